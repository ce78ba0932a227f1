//! Text in, text out.

mod bif;
mod graphs;
mod lists;
mod properties;
mod tools;
mod wrapped;
mod xml_bif;

use graph_text::{Fault, NamedGraph, Reading, TextError};

/// The data that every text is opened over. A text of other names is read as it stands.
const VARIABLES: [&str; 6] = ["frost", "bus", "late", "M. Work", "天候", "class"];

fn read(text: &str) -> Result<Reading, TextError> {
    graph_text::read(text, &strings(&VARIABLES))
}

/// Each edge as `A>B`, then each isolated node, joined by `|`.
fn outline(graph: &NamedGraph) -> String {
    let edges = graph.edges.iter().map(|edge| format!("{}>{}", graph.nodes[edge.from], graph.nodes[edge.to]));
    let isolated =
        (0..graph.nodes.len()).filter(|&node| graph.is_isolated(node)).map(|node| graph.nodes[node].clone());
    edges.chain(isolated).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(outline(&read(text).unwrap().graph), expected, "{text}");
}

#[track_caller]
fn check_error(text: &str, place: (usize, usize), fault: Fault, subject: &str) {
    let error = read(text).unwrap_err();
    assert_eq!(((error.line, error.column), error.fault, &*error.subject), (place, fault, subject), "{text}");
}

fn strings(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
