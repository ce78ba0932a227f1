//! K2 (Cooper and Herskovits 1992): each variable in turn takes the best parent from those before it,
//! until none improves the score.

use super::{Landscape, Step, decide};
use crate::{Constraints, Dag, Edge, NodeSet, Scorer};

/// The steps of a K2 search. One that takes no move ends a variable's turn.
pub struct K2<'a> {
    landscape: Landscape<'a>,
    waiting: &'a [usize],
    earlier: NodeSet,
}

/// An edge that points from a later variable to an earlier one.
pub fn against_order(dag: &Dag, order: &[usize]) -> Option<Edge> {
    let place = |node| order.iter().position(|&other| other == node);
    dag.edges().find(|edge| place(edge.from) > place(edge.to))
}

impl<'a> K2<'a> {
    /// `order` lists each variable once. The constraints must allow `start`, with no edge `against_order`.
    pub fn new(scorer: &'a Scorer, constraints: &Constraints, start: Dag, order: &'a [usize]) -> Self {
        Self {
            landscape: Landscape::new(scorer, constraints, start),
            waiting: order,
            earlier: NodeSet::EMPTY,
        }
    }

    /// The graph after the steps taken so far.
    pub fn dag(&self) -> &Dag {
        self.landscape.dag()
    }
}

impl Iterator for K2<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        loop {
            let (&child, later) = self.waiting.split_first()?;
            let moves = self.landscape.additions(child, self.earlier);
            let step = decide(&mut self.landscape, moves);
            if step.taken.is_none() {
                (self.waiting, self.earlier) = (later, self.earlier.with(child));
            }
            if step.considered > 0 {
                return Some(step);
            }
        }
    }
}
