//! Hill climbing: add, remove or reverse the one edge that gains most, until none gains.

use super::{Landscape, Step, decide};
use crate::{Constraints, Dag, Scorer};

/// The steps of a climb. The last one takes no move, and shows that none would help.
pub struct HillClimb<'a> {
    landscape: Landscape<'a>,
    finished: bool,
}

impl<'a> HillClimb<'a> {
    /// The constraints must allow `start`, as they do `Constraints::smallest_graph`.
    pub fn new(scorer: &'a Scorer, constraints: &Constraints, start: Dag) -> Self {
        Self { landscape: Landscape::new(scorer, constraints, start), finished: false }
    }

    /// The graph after the steps taken so far.
    pub fn dag(&self) -> &Dag {
        self.landscape.dag()
    }
}

impl Iterator for HillClimb<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.finished {
            return None;
        }
        let moves = self.landscape.moves();
        let step = decide(&mut self.landscape, moves);
        self.finished = step.taken.is_none();
        Some(step)
    }
}

/// Where `HillClimb` ends, without the record of its steps.
pub fn hill_climb(scorer: &Scorer, constraints: &Constraints, start: Dag) -> Dag {
    let mut landscape = Landscape::new(scorer, constraints, start);
    landscape.climb(&|_| true);
    landscape.dag().clone()
}
