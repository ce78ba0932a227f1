//! Text in, text out.

mod bif;
mod graphs;
mod properties;

use graph_text::{Fault, NamedGraph};

/// Each edge as `A>B`, then each isolated node, joined by `|`.
fn outline(graph: &NamedGraph) -> String {
    let edges = graph.edges.iter().map(|edge| format!("{}>{}", graph.nodes[edge.from], graph.nodes[edge.to]));
    let is_isolated = |&node: &usize| graph.edges.iter().all(|edge| edge.from != node && edge.to != node);
    let isolated = (0..graph.nodes.len()).filter(is_isolated).map(|node| graph.nodes[node].clone());
    edges.chain(isolated).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(outline(&graph_text::read(text).unwrap().graph), expected, "{text}");
}

#[track_caller]
fn check_error(text: &str, place: (usize, usize), fault: Fault, subject: &str) {
    let error = graph_text::read(text).unwrap_err();
    assert_eq!(((error.line, error.column), error.fault, &*error.subject), (place, fault, subject), "{text}");
}

fn strings(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
