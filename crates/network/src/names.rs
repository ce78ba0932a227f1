//! Between variable positions and the names that links and texts use.

use super::Error;
use bayes::{Dag, Dataset, Edge, Illegal};
use graph_text::{NamedGraph, arrows};
use kit::link::Cause;

pub fn variable(table: &Dataset, name: &str) -> Result<usize, Error> {
    table.position(name).ok_or_else(|| Error::UnknownVariables(vec![name.to_owned()]))
}

/// A text's edges, by position in `table`. Fails with every name that matches no variable.
pub fn matched_edges(table: &Dataset, graph: &NamedGraph) -> Result<Vec<Edge>, Error> {
    let positions: Vec<usize> = graph.nodes.iter().filter_map(|name| table.position(name)).collect();
    if positions.len() < graph.nodes.len() {
        let unknown = graph.nodes.iter().filter(|name| table.position(name).is_none());
        return Err(Error::UnknownVariables(unknown.cloned().collect()));
    }
    Ok(graph.edges.iter().map(|edge| Edge::new(positions[edge.from], positions[edge.to])).collect())
}

pub fn dag(table: &Dataset, edges: Vec<Edge>) -> Result<Dag, Error> {
    Dag::from_edges(table.variables().len(), edges)
        .map_err(|cycle| Error::illegal(table, Illegal::Cycle(cycle)))
}

pub fn read_edges(table: &Dataset, text: &str) -> Result<Vec<Edge>, Cause> {
    Ok(matched_edges(table, &arrows::parse(text).map_err(|_| Cause::Malformed)?)?)
}

pub fn read_dag(table: &Dataset, text: &str) -> Result<Dag, Cause> {
    Ok(dag(table, read_edges(table, text)?)?)
}

pub fn write_edges(table: &Dataset, edges: impl Iterator<Item = Edge>) -> String {
    arrows::compact(edges.map(|edge| (table.name(edge.from), table.name(edge.to))))
}
