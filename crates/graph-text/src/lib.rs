//! Graphs and networks as text.

pub mod arrows;

use bayes::Edge;

/// A graph as a text gives it, before its names are matched to variables.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NamedGraph {
    pub nodes: Vec<String>,
    /// Positions in `nodes`.
    pub edges: Vec<Edge>,
}
