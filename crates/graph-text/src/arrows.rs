//! The notation of links and tests: `A->B,B->C`.

use crate::NamedGraph;
use bayes::Edge;

#[derive(Clone, Debug, PartialEq)]
pub struct SyntaxError;

pub fn parse(text: &str) -> Result<NamedGraph, SyntaxError> {
    let mut graph = NamedGraph::default();
    for chain in text.split(',').filter(|chain| !chain.trim().is_empty()) {
        let mut previous = None;
        for name in chain.split("->").map(str::trim) {
            if name.is_empty() {
                return Err(SyntaxError);
            }
            let node = graph.nodes.iter().position(|known| known == name).unwrap_or_else(|| {
                graph.nodes.push(name.to_owned());
                graph.nodes.len() - 1
            });
            graph.edges.extend(previous.replace(node).map(|from| Edge::new(from, node)));
        }
    }
    Ok(graph)
}

/// The edges alone, on one line and without spaces, as a link holds them.
pub fn compact<'a>(edges: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    edges.map(|(from, to)| format!("{from}->{to}")).collect::<Vec<_>>().join(",")
}
