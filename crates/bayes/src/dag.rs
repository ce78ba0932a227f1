//! Directed acyclic graphs over variable positions, and the moves between them.

use crate::NodeSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
}

impl Edge {
    pub fn new(from: usize, to: usize) -> Self {
        Self { from, to }
    }

    #[must_use]
    pub fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }
}

/// A click in the editor or a step of a search. `Reverse` names the edge as it stands before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    Add(Edge),
    Remove(Edge),
    Reverse(Edge),
}

impl Move {
    /// The move that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        match self {
            Self::Add(edge) => Self::Remove(edge),
            Self::Remove(edge) => Self::Add(edge),
            Self::Reverse(edge) => Self::Reverse(edge.reversed()),
        }
    }

    /// The edge that the move puts into the graph.
    pub fn added(self) -> Option<Edge> {
        match self {
            Self::Add(edge) => Some(edge),
            Self::Remove(_) => None,
            Self::Reverse(edge) => Some(edge.reversed()),
        }
    }

    /// The edge that the move takes out of the graph.
    pub fn removed(self) -> Option<Edge> {
        match self {
            Self::Add(_) => None,
            Self::Remove(edge) | Self::Reverse(edge) => Some(edge),
        }
    }
}

/// The nodes of a directed cycle, in order. The last points back to the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cycle(pub Vec<usize>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dag {
    parents: Vec<NodeSet>,
}

impl Dag {
    pub fn empty(nodes: usize) -> Self {
        Self { parents: vec![NodeSet::EMPTY; nodes] }
    }

    pub fn from_edges(nodes: usize, edges: impl IntoIterator<Item = Edge>) -> Result<Self, Cycle> {
        let mut dag = Self::empty(nodes);
        for edge in edges {
            dag.apply(Move::Add(edge))?;
        }
        Ok(dag)
    }

    /// For callers that have already ruled out cycles.
    pub(crate) fn set_parents(&mut self, child: usize, parents: NodeSet) {
        self.parents[child] = parents;
    }

    pub fn node_count(&self) -> usize {
        self.parents.len()
    }

    pub fn parents(&self, node: usize) -> NodeSet {
        self.parents[node]
    }

    pub fn has(&self, edge: Edge) -> bool {
        self.parents[edge.to].contains(edge.from)
    }

    /// Ordered by child, then by parent.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + '_ {
        (0..self.node_count()).flat_map(|to| self.parents[to].iter().map(move |from| Edge { from, to }))
    }

    /// Removes `edge` if present, reverses its opposite if that is present, and adds it otherwise.
    pub fn toggle(&self, edge: Edge) -> Move {
        if self.has(edge) {
            Move::Remove(edge)
        } else if self.has(edge.reversed()) {
            Move::Reverse(edge.reversed())
        } else {
            Move::Add(edge)
        }
    }

    /// The one or two families that a move changes, each with its new parents.
    pub fn families_after(&self, step: Move) -> impl Iterator<Item = (usize, NodeSet)> + use<> {
        let removed = step.removed().map(|edge| (edge.to, self.parents[edge.to].without(edge.from)));
        let added = step.added().map(|edge| (edge.to, self.parents[edge.to].with(edge.from)));
        removed.into_iter().chain(added)
    }

    /// Makes the move, unless it would close a cycle.
    pub fn apply(&mut self, step: Move) -> Result<(), Cycle> {
        if let Some(cycle) = self.cycle_closed_by(step) {
            return Err(cycle);
        }
        for (child, parents) in self.families_after(step) {
            self.parents[child] = parents;
        }
        Ok(())
    }

    /// Whether the move leaves a path from the head of its new edge to the tail, given `ancestors()`.
    #[inline]
    pub(crate) fn closes_cycle(&self, step: Move, ancestors: &[NodeSet]) -> bool {
        match step {
            Move::Add(Edge { from, to }) => from == to || ancestors[from].contains(to),
            Move::Remove(_) => false,
            Move::Reverse(Edge { from, to }) => {
                self.parents[to].iter().any(|parent| ancestors[parent].contains(from))
            }
        }
    }

    /// A shortest cycle that the move would close, starting at the head of the new edge.
    pub fn cycle_closed_by(&self, step: Move) -> Option<Cycle> {
        let added = step.added().filter(|_| self.closes_cycle(step, &self.ancestors()))?;
        // Breadth first through the ancestors of the tail, looking for the head.
        let mut toward_tail = [0; 64];
        let mut seen = NodeSet::EMPTY.with(added.from);
        let mut frontier = seen;
        while !seen.contains(added.to) {
            for child in std::mem::take(&mut frontier).iter() {
                for parent in (self.parents[child] - seen).iter() {
                    if step.removed() != Some(Edge::new(parent, child)) {
                        toward_tail[parent] = child;
                        seen = seen.with(parent);
                        frontier = frontier.with(parent);
                    }
                }
            }
        }
        let next = |&node: &usize| (node != added.from).then(|| toward_tail[node]);
        Some(Cycle(std::iter::successors(Some(added.to), next).collect()))
    }

    /// For each node, those from which a directed path leads to it.
    pub fn ancestors(&self) -> Vec<NodeSet> {
        let mut ancestors = self.parents.clone();
        let mut open = NodeSet::all(self.node_count());
        while !open.is_empty() {
            for node in open.iter() {
                let parents = self.parents[node];
                if (parents & open).is_empty() {
                    ancestors[node] = parents.iter().fold(parents, |found, parent| found | ancestors[parent]);
                    open = open.without(node);
                }
            }
        }
        ancestors
    }

    /// Parents before children; otherwise by position.
    pub fn topological_order(&self) -> Vec<usize> {
        let mut placed = NodeSet::EMPTY;
        std::iter::from_fn(|| {
            let ready = |&node: &usize| !placed.contains(node) && self.parents[node].is_subset(placed);
            let node = (0..self.node_count()).find(ready)?;
            placed = placed.with(node);
            Some(node)
        })
        .collect()
    }
}
