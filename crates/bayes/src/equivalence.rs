//! Markov equivalence: DAGs with the same skeleton and the same colliders say the same things.

use crate::{Dag, Edge, NodeSet};
use serde::{Deserialize, Serialize};

/// An equivalence class, as its completed partially directed graph. Equal for equivalent DAGs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cpdag {
    /// For each node, those that are its parent in at least one member of the class.
    possible_parents: Vec<NodeSet>,
}

/// What a class says about one pair of variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Absent,
    /// The members of the class disagree on the direction.
    Undirected,
    Compelled(Edge),
}

impl Cpdag {
    /// Labels the edges as Chickering (1995) does.
    pub fn of(dag: &Dag) -> Self {
        let order = dag.topological_order();
        let mut compelled = vec![NodeSet::EMPTY; order.len()];
        let mut possible_parents: Vec<_> = (0..order.len()).map(|node| dag.parents(node)).collect();
        for &child in &order {
            let parents = dag.parents(child);
            let Some(&last) = order.iter().rfind(|&&node| parents.contains(node)) else { continue };
            let shielded = parents.without(last).is_subset(dag.parents(last));
            compelled[child] =
                if shielded && compelled[last].is_subset(parents) { compelled[last] } else { parents };
            for parent in (parents - compelled[child]).iter() {
                possible_parents[parent] = possible_parents[parent].with(child);
            }
        }
        Self { possible_parents }
    }

    pub fn link(&self, one: usize, other: usize) -> Link {
        match (self.possible_parents[other].contains(one), self.possible_parents[one].contains(other)) {
            (false, false) => Link::Absent,
            (true, true) => Link::Undirected,
            (true, false) => Link::Compelled(Edge::new(one, other)),
            (false, true) => Link::Compelled(Edge::new(other, one)),
        }
    }

    /// Whether every member of the class has this edge, in this direction.
    pub fn is_compelled(&self, edge: Edge) -> bool {
        self.link(edge.from, edge.to) == Link::Compelled(edge)
    }

    /// The structural Hamming distance: on how many pairs of variables two classes differ.
    pub fn distance(&self, other: &Self) -> usize {
        let differing = |b| (0..b).filter(|&a| self.link(a, b) != other.link(a, b)).count();
        (0..self.possible_parents.len()).map(differing).sum()
    }
}

/// Whether `dag` has this edge, and reversing it alone gives an equivalent DAG.
pub fn is_covered(dag: &Dag, edge: Edge) -> bool {
    dag.parents(edge.to) == dag.parents(edge.from).with(edge.from)
}
