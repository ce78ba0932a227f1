//! The ten cases, on which the network's lesson runs. Every variable has two states, so every row is a coin.

use crate::network::examples::Example;
use bayes::all_graphs;
use bayes::coin::{Beta, Counts};
use bayes::{Constraints, Dag, Dataset, Edge, Score, Scorer};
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

/// A numerator and a denominator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fraction(pub u64, pub u64);

impl Fraction {
    /// Under K2 a coin's evidence is h! t! / (h + t + 1)!, which is one over a whole number.
    pub fn of_evidence(ln: f64) -> Self {
        Self(1, (-ln).exp().round() as u64)
    }

    /// In lowest terms.
    pub fn product(factors: &[Self]) -> Self {
        factors.iter().fold(Self(1, 1), |product, factor| {
            let (top, bottom) = (product.0 * factor.0, product.1 * factor.1);
            let (mut divisor, mut rest) = (top, bottom);
            while rest > 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
            Self(top / divisor, bottom / divisor)
        })
    }
}

/// One row of a family's table. The first state is its coin's heads.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub configuration: Vec<u8>,
    pub counts: Counts,
}

impl Row {
    /// Its factor in the K2 score.
    pub fn factor(&self) -> Fraction {
        Fraction::of_evidence(Beta::FLAT.ln_evidence(self.counts))
    }
}

/// The row that a case falls in, and whether it is heads there.
pub fn cell(data: &Dataset, dag: &Dag, child: usize, case: usize) -> (usize, bool) {
    let configuration = data.configuration(dag.parents(child), case);
    (configuration.iter().fold(0, |row, &state| 2 * row + usize::from(state)), data.column(child)[case] == 0)
}

/// A family's table after the first `cases` cases.
pub fn table(data: &Dataset, dag: &Dag, child: usize, cases: usize) -> Vec<Row> {
    let parents = dag.parents(child).len();
    let empty = |row: usize| Row {
        configuration: (0..parents).rev().map(|bit| (row >> bit & 1) as u8).collect(),
        counts: Counts::default(),
    };
    let mut rows: Vec<_> = (0..1 << parents).map(empty).collect();
    for (row, head) in (0..cases).map(|case| cell(data, dag, child, case)) {
        rows[row].counts = rows[row].counts.and(head);
    }
    rows
}

/// One step of the induction, on the chain under K2.
#[derive(Clone, Debug, PartialEq)]
pub struct Induction {
    /// The product of the earlier cases' predictions.
    pub before: Fraction,
    /// Each node's prediction of the new case.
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
        let dag = switched(CHAIN);
        let factors = |case: usize| -> Vec<Fraction> {
            let predict = |child| {
                let (row, head) = cell(data, &dag, child, case);
                let belief = Beta::FLAT.posterior(table(data, &dag, child, case)[row].counts);
                Fraction((if head { belief.a } else { belief.b }) as u64, belief.strength() as u64)
            };
            (0..3).map(predict).collect()
        };
        let before = Fraction::product(&(0..case).flat_map(factors).collect::<Vec<_>>());
        let (factors, rows) = (factors(case), (0..3).flat_map(|child| table(data, &dag, child, case + 1)));
        let prediction = Fraction::product(&factors);
        let formula = Fraction::product(&rows.map(|row| row.factor()).collect::<Vec<_>>());
        Self { before, factors, prediction, after: Fraction::product(&[before, prediction]), formula }
    }
}
