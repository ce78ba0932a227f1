//! A graph with named nodes, and how a parser gathers one.

use crate::scanner::Scanner;
use crate::{Fault, TextError};
use bayes::dataset::MAX_VARIABLES;
use bayes::{Dag, Edge, Variable};
use serde::{Deserialize, Serialize};

/// Above the limit on variables, so that misspelt names in a large graph can still be listed.
const MAX_NAMES: usize = 4 * MAX_VARIABLES;
const MAX_LISTED_EDGES: usize = 12;

/// A graph as a text gives it, before its names are matched to variables.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NamedGraph {
    pub nodes: Vec<String>,
    /// Positions in `nodes`.
    pub edges: Vec<Edge>,
}

impl NamedGraph {
    pub fn new(variables: &[Variable], dag: &Dag) -> Self {
        Self {
            nodes: variables.iter().map(|variable| variable.name.clone()).collect(),
            edges: dag.edges().collect(),
        }
    }

    pub fn is_isolated(&self, node: usize) -> bool {
        self.edges.iter().all(|edge| edge.from != node && edge.to != node)
    }
}

/// How a text joins two nodes, left to right.
#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    Forward,
    Backward,
    Undirected,
    TwoHeaded,
}

pub struct Builder {
    graph: NamedGraph,
    joined: Vec<bool>,
    /// The first edge that a DAG cannot hold, and the others of its kind.
    refusal: Option<TextError>,
    listed: usize,
}

impl Builder {
    pub fn new() -> Self {
        let joined = vec![false; MAX_NAMES * MAX_NAMES];
        Self { graph: NamedGraph::default(), joined, refusal: None, listed: 0 }
    }

    pub fn node(&mut self, name: &str, scanner: &Scanner) -> Result<usize, TextError> {
        let nodes = &mut self.graph.nodes;
        if let Some(known) = nodes.iter().position(|known| known == name) {
            Ok(known)
        } else if nodes.len() == MAX_NAMES {
            Err(scanner.error(Fault::TooManyVariables, ""))
        } else {
            nodes.push(name.to_owned());
            Ok(nodes.len() - 1)
        }
    }

    /// `place` stands at the arrow.
    pub fn join(&mut self, left: usize, joint: Joint, right: usize, place: &Scanner) {
        let (fault, mark) = match joint {
            Joint::Forward => return self.add(Edge::new(left, right)),
            Joint::Backward => return self.add(Edge::new(right, left)),
            Joint::Undirected => (Fault::Undirected, " -- "),
            Joint::TwoHeaded => (Fault::TwoHeaded, " <-> "),
        };
        let refusal = self.refusal.get_or_insert_with(|| place.error(fault, ""));
        if refusal.fault == fault && self.listed <= MAX_LISTED_EDGES {
            let nodes = &self.graph.nodes;
            refusal.subject += if self.listed > 0 { ", " } else { "" };
            if self.listed < MAX_LISTED_EDGES {
                refusal.subject.extend([&nodes[left], mark, &nodes[right]]);
            } else {
                refusal.subject.push('…');
            }
            self.listed += 1;
        }
    }

    pub fn join_all(&mut self, lefts: &[usize], joint: Joint, rights: &[usize], place: &Scanner) {
        for &left in lefts {
            rights.iter().for_each(|&right| self.join(left, joint, right, place));
        }
    }

    fn add(&mut self, edge: Edge) {
        if !std::mem::replace(&mut self.joined[edge.from * MAX_NAMES + edge.to], true) {
            self.graph.edges.push(edge);
        }
    }

    pub fn finish(self) -> Result<NamedGraph, TextError> {
        self.refusal.map_or(Ok(self.graph), Err)
    }
}

/// Goes on from a graph that another builder gave.
impl From<&NamedGraph> for Builder {
    fn from(graph: &NamedGraph) -> Self {
        let mut builder = Self::new();
        builder.graph.nodes.clone_from(&graph.nodes);
        graph.edges.iter().for_each(|&edge| builder.add(edge));
        builder
    }
}

pub fn include(nodes: &mut Vec<usize>, node: usize) {
    if !nodes.contains(&node) {
        nodes.push(node);
    }
}
