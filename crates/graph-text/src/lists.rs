//! In arrows a comma ends a chain, but people also write `a, b -> c` for two edges.

use crate::arrows::{arrow, is_separator, name};
use crate::graph::{Builder, Joint};
use crate::scanner::{Scanner, is_blank};
use crate::{NamedGraph, TextError};
use bayes::Edge;

/// The edges that `graph`, which `arrows::parse` read from `text`, lacks if its commas make lists.
pub fn further_edges(text: &str, graph: &NamedGraph) -> Result<Vec<Edge>, TextError> {
    let mut scanner = Scanner::new(text);
    let mut builder = Builder::from(graph);
    loop {
        scanner.take_while(|character| is_blank(character) || is_separator(character));
        if scanner.peek().is_none() {
            let mut further = builder.finish()?.edges.split_off(graph.edges.len());
            further.retain(|edge| edge.from != edge.to);
            return Ok(further);
        }
        statement(&mut scanner, &mut builder)?;
    }
}

fn is_comma(character: char) -> bool {
    matches!(character, ',' | '，' | '、')
}

/// Reads the chains that commas join.
fn statement(scanner: &mut Scanner, builder: &mut Builder) -> Result<(), TextError> {
    // The names before the first arrow, and then those before the latest.
    let mut lefts = Vec::new();
    let mut latest: Option<Joint> = None;
    while scanner.peek().is_some_and(|next| !is_separator(next)) {
        let mut node = builder.node(&name(scanner)?, scanner)?;
        let starts_chain = arrow(&mut { *scanner }).is_some();
        match latest {
            Some(_) if starts_chain => lefts = vec![node],
            Some(joint) => builder.join_all(&lefts, joint, &[node], scanner),
            None if lefts.contains(&node) => {}
            None => lefts.push(node),
        }
        let mut is_first = true;
        while let Some(joint) = arrow(scanner) {
            if !std::mem::take(&mut is_first) {
                lefts = vec![node];
            }
            node = builder.node(&name(scanner)?, scanner)?;
            builder.join_all(&lefts, joint, &[node], scanner);
            latest = Some(joint);
        }
        // After a comma, a list may go on in the next line.
        if scanner.peek().is_some_and(is_comma) {
            scanner.take_while(|character| is_blank(character) || is_comma(character));
        }
    }
    // A line of an edge list, among arrows.
    if let (None, &[parent, child]) = (latest, &lefts[..]) {
        builder.join(parent, Joint::Forward, child, scanner);
    }
    Ok(())
}
