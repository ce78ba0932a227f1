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

/// The parent sets that one child may have.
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
}

/// The one test of a move, for a click and for a search. A search keeps `ancestors` and the rules at hand.
#[inline(always)]
pub(crate) fn is_legal(
    dag: &Dag,
    ancestors: &[NodeSet],
    rule: impl Fn(usize) -> ParentRule,
    step: Move,
) -> bool {
    !dag.closes_cycle(step, ancestors)
        && dag.families_after(step).all(|(child, parents)| rule(child).accepts(parents))
}

impl Constraints {
    /// The required edges alone, where every search starts. Fails if the constraints conflict.
    pub fn smallest_graph(&self, nodes: usize) -> Result<Dag, Illegal> {
        let dag = Dag::from_edges(nodes, self.required.iter().copied()).map_err(Illegal::Cycle)?;
        self.check_graph(&dag).map(|()| dag)
    }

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

    pub fn check_graph(&self, dag: &Dag) -> Result<(), Illegal> {
        for child in 0..dag.node_count() {
            self.check_family(dag, child, dag.parents(child))?;
        }
        Ok(())
    }

    /// `is_legal`, with the reason for a refusal.
    pub fn check_move(&self, dag: &Dag, step: Move) -> Result<(), Illegal> {
        if is_legal(dag, &dag.ancestors(), |child| self.parent_rule(child, dag.node_count()), step) {
            return Ok(());
        }
        for (child, parents) in dag.families_after(step) {
            // An edge from a node to itself is named as a cycle.
            self.check_family(dag, child, parents.without(child))?;
        }
        Err(Illegal::Cycle(dag.cycle_closed_by(step).expect("no constraint refused the move")))
    }

    /// `ParentRule::accepts`, with the reason for a refusal.
    fn check_family(&self, dag: &Dag, child: usize, parents: NodeSet) -> Result<(), Illegal> {
        let rule = self.parent_rule(child, dag.node_count());
        if rule.accepts(parents) {
            return Ok(());
        }
        let first_edge = |tails: NodeSet| tails.iter().next().map(|tail| Edge::new(tail, child));
        Err(match (first_edge(rule.required - parents), first_edge(parents - rule.allowed)) {
            (Some(missing), _) => Illegal::Required(missing),
            (_, Some(edge)) if self.forbidden.contains(&edge) => Illegal::Forbidden(edge),
            (_, Some(edge)) if self.roots.contains(child) => Illegal::IntoRoot(edge),
            (_, Some(edge)) => Illegal::OutOfLeaf(edge),
            (None, None) => Illegal::TooManyParents { node: child, cap: rule.cap },
        })
    }
}
