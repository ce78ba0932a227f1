//! Which graphs are allowed. The editor, the gains and every search ask here.

use crate::dag::Cycle;
use crate::{Dag, Edge, Move, NodeSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Constraints {
    pub required: Vec<Edge>,
    pub forbidden: Vec<Edge>,
    /// Variables that have no parents.
    pub roots: NodeSet,
    /// Variables that have no children.
    pub leaves: NodeSet,
    pub max_parents: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Illegal {
    Cycle(Cycle),
    Required(Edge),
    Forbidden(Edge),
    IntoRoot(Edge),
    OutOfLeaf(Edge),
    TooManyParents { node: usize, cap: usize },
}

#[derive(Clone, Copy)]
pub(crate) struct ParentRule {
    pub required: NodeSet,
    pub allowed: NodeSet,
    pub cap: usize,
}

impl ParentRule {
    pub fn accepts(self, parents: NodeSet) -> bool {
        self.required.is_subset(parents) && parents.is_subset(self.allowed) && parents.len() <= self.cap
    }

    /// The nodes that may join or leave `parents`.
    pub fn toggles(self, parents: NodeSet) -> NodeSet {
        (if parents.len() < self.cap { self.allowed } else { parents }) - self.required
    }
}

impl Constraints {
    /// The required edges alone, where every search starts. Fails if the constraints conflict.
    pub fn smallest_graph(&self, nodes: usize) -> Result<Dag, Illegal> {
        let dag = Dag::from_edges(nodes, self.required.iter().copied()).map_err(Illegal::Cycle)?;
        self.check_graph(&dag).map(|()| dag)
    }

    /// The parent sets that `check_family` accepts, in the form that a search needs.
    pub(crate) fn parent_rule(&self, child: usize, nodes: usize) -> ParentRule {
        let tails = |edges: &[Edge]| -> NodeSet {
            edges.iter().filter(|edge| edge.to == child).map(|edge| edge.from).collect()
        };
        let others =
            if self.roots.contains(child) { NodeSet::EMPTY } else { NodeSet::all(nodes).without(child) };
        ParentRule {
            required: tails(&self.required),
            allowed: others - self.leaves - tails(&self.forbidden),
            cap: self.max_parents.unwrap_or(nodes),
        }
    }

    pub fn check_family(&self, child: usize, parents: NodeSet) -> Result<(), Illegal> {
        if let Some(&edge) =
            self.required.iter().find(|edge| edge.to == child && !parents.contains(edge.from))
        {
            return Err(Illegal::Required(edge));
        }
        for edge in parents.iter().map(|parent| Edge::new(parent, child)) {
            if self.forbidden.contains(&edge) {
                return Err(Illegal::Forbidden(edge));
            } else if self.roots.contains(child) {
                return Err(Illegal::IntoRoot(edge));
            } else if self.leaves.contains(edge.from) {
                return Err(Illegal::OutOfLeaf(edge));
            }
        }
        match self.max_parents {
            Some(cap) if parents.len() > cap => Err(Illegal::TooManyParents { node: child, cap }),
            _ => Ok(()),
        }
    }

    pub fn check_graph(&self, dag: &Dag) -> Result<(), Illegal> {
        (0..dag.node_count()).try_for_each(|child| self.check_family(child, dag.parents(child)))
    }

    pub fn check_move(&self, dag: &Dag, step: Move) -> Result<(), Illegal> {
        dag.families_after(step).try_for_each(|(child, parents)| self.check_family(child, parents))?;
        dag.cycle_closed_by(step).map_or(Ok(()), |cycle| Err(Illegal::Cycle(cycle)))
    }
}
