//! Searches for a graph with a high score. Each honours `Constraints` and breaks ties by position.

mod climb;
mod exact;
mod harder;
mod k2;
mod landscape;

pub use climb::{HillClimb, hill_climb};
pub use exact::{MAX_EXACT, exact};
pub use harder::harder;
pub use k2::{K2, against_order};

use crate::score::ties;
use crate::{Constraints, Dag, Move, Scorer};
use landscape::Landscape;
use serde::{Deserialize, Serialize};

/// How many of the best moves a `Step` keeps.
pub const LEADERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoredMove {
    pub step: Move,
    pub gain: f64,
}

/// One decision of a greedy search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The best few moves, best first.
    pub leaders: Vec<ScoredMove>,
    /// How many moves were compared.
    pub considered: usize,
    /// How many of them share the best gain.
    pub tied: usize,
    /// The first leader, unless it does not improve the score.
    pub taken: Option<Move>,
    /// The score after the decision.
    pub score: f64,
}

/// Every legal move from an allowed graph: additions, removals, then reversals, each by tail and head.
pub fn legal_moves(scorer: &Scorer, constraints: &Constraints, dag: &Dag) -> Vec<ScoredMove> {
    Landscape::new(scorer, constraints, dag.clone()).moves()
}

/// Whether `score` is higher than `other` by more than rounding.
pub fn beats(score: f64, other: f64) -> bool {
    score > other && !ties(score, other)
}

/// Where the first move lies that ties with the best, from a graph that scores `score`.
fn first_best(moves: &[ScoredMove], score: f64) -> Option<usize> {
    let best =
        moves.iter().fold(f64::NEG_INFINITY, |best, next| if next.gain > best { next.gain } else { best });
    let floor = best - crate::score::rounding(score + best);
    moves.iter().position(|candidate| candidate.gain >= floor)
}

/// Takes the best of `moves` if it improves the score.
fn decide(landscape: &mut Landscape, mut moves: Vec<ScoredMove>) -> Step {
    let (score, considered) = (landscape.score(), moves.len());
    let mut leaders = Vec::new();
    while leaders.len() < LEADERS
        && let Some(best) = first_best(&moves, score)
    {
        leaders.push(moves.remove(best));
    }
    let best = leaders.first();
    let is_tied = |other: &&ScoredMove| best.is_some_and(|best| ties(score + best.gain, score + other.gain));
    let tied = leaders.iter().chain(&moves).filter(is_tied).count();
    let taken = best.filter(|best| beats(score + best.gain, score)).map(|best| best.step);
    if let Some(step) = taken {
        landscape.apply(step);
    }
    Step { leaders, considered, tied, taken, score: landscape.score() }
}
