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

impl Constraints {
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
