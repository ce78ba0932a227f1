//! The ten cases, on which the network's lesson runs. Every variable has two states, so every row is a coin.

use bayes::all_graphs;
use bayes::{Constraints, Dag, Dataset, Edge, Score, Scorer};
use kit::fraction::Fraction;
use network::cases::replay::{NodeStep, Probability, Replay};
use network::examples::Example;
use std::rc::Rc;

/// The edges that a figure can switch, one bit each. No choice of them has a cycle.
pub const SWITCHES: [Edge; 3] = [Edge { from: 0, to: 1 }, Edge { from: 1, to: 2 }, Edge { from: 0, to: 2 }];
/// x1 → x2 → x3.
pub const CHAIN: u8 = 0b011;
/// The chain and x1 → x3.
pub const COMPLETE: u8 = 0b111;

pub fn ten_cases(score: Score) -> Scorer {
    Scorer::new(Rc::new(Example::CooperHerskovits.dataset()), score)
}

pub fn switched(bits: u8) -> Dag {
    let on = (0..SWITCHES.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| SWITCHES[bit]);
    Dag::from_edges(3, on).unwrap_or_default()
}

/// Both chains, the fork and the collider.
pub fn through_the_middle() -> [Dag; 4] {
    let (first, second) = (SWITCHES[0], SWITCHES[1]);
    [
        [first, second],
        [first.reversed(), second.reversed()],
        [first.reversed(), second],
        [first, second.reversed()],
    ]
    .map(|edges| Dag::from_edges(3, edges).unwrap_or_default())
}

/// Every graph with its posterior probability under K2, best first.
pub fn ranking() -> Vec<(Dag, f64)> {
    let ranked = all_graphs::ranked(&ten_cases(Score::K2), &Constraints::default()).unwrap_or_default();
    let total: f64 = ranked.iter().map(|graph| graph.score.exp()).sum();
    ranked.into_iter().map(|graph| (graph.dag, graph.score.exp() / total)).collect()
}

/// One step of the induction, on the chain under K2.
pub struct Induction {
    /// Each node's table before the new case, and the cell that the case falls in.
    pub nodes: Vec<NodeStep>,
    /// The product of the earlier cases' predictions.
    pub before: Fraction,
    /// Each node's prediction of the new case, not cancelled, so that its counts show.
    pub factors: Vec<Fraction>,
    pub prediction: Fraction,
    /// `before` times `prediction`.
    pub after: Fraction,
    /// The theorem's formula, with the new case counted.
    pub formula: Fraction,
}

impl Induction {
    /// `case` counts from 0.
    pub fn at(data: &Dataset, case: usize) -> Self {
        let scorer = Scorer::new(Rc::new(data.clone()), Score::K2);
        let mut replay = Replay::new(scorer.data().clone(), None);
        let step = replay.step(&scorer, &switched(CHAIN), case + 1).expect("K2 has an α");
        let exact = |probability: Probability| probability.exact.expect("ten cases are few");
        let factor = |node: &NodeStep| {
            let (row, state) = node.lit.expect("there is a case");
            let (weight, total) = node.rows[row].weight(state);
            Fraction { numerator: weight as u64, denominator: total as u64 }
        };
        Self {
            before: exact(step.before),
            factors: step.nodes.iter().map(factor).collect(),
            prediction: exact(step.prediction),
            after: exact(step.product),
            // Under K2 a coin's evidence is h! t! / (h + t + 1)!, which is one over a whole number.
            formula: Fraction { numerator: 1, denominator: (-step.ln_formula).exp().round() as u64 },
            nodes: step.nodes,
        }
    }
}
