//! Decomposable scores of a graph, in natural logs. Higher is better.

use crate::gamma::ln_evidence;
use crate::{Dag, Dataset, Move, NodeSet};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

/// One α_ijk set by hand. It belongs to a child with exactly these parents.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AlphaEdit {
    pub child: usize,
    pub parents: NodeSet,
    pub configuration: Vec<u8>,
    pub state: u8,
    pub alpha: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Score {
    K2,
    Bd { alpha: f64, edits: Vec<AlphaEdit> },
    Bdeu { ess: f64 },
    Bds { ess: f64 },
    Bic,
    Aic,
    Loglik,
}

impl Score {
    /// Whether the score is ln P(D | G), and so has an α and Bayes factors.
    pub fn is_bayesian(&self) -> bool {
        !matches!(self, Self::Bic | Self::Aic | Self::Loglik)
    }
}

/// Whether two scores differ by no more than rounding.
pub fn ties(left: f64, right: f64) -> bool {
    (left - right).abs() <= rounding(left.abs().max(right.abs()))
}

/// A bound on the rounding error of a score of this size.
pub(crate) fn rounding(score: f64) -> f64 {
    1e-10 + 1e-13 * score.abs()
}

/// The α of one family.
pub struct FamilyPrior<'a> {
    common: f64,
    edits: Vec<&'a AlphaEdit>,
}

impl FamilyPrior<'_> {
    pub fn alpha(&self, configuration: &[u8], state: usize) -> f64 {
        let edit = self
            .edits
            .iter()
            .find(|edit| usize::from(edit.state) == state && edit.configuration == configuration);
        edit.map_or(self.common, |edit| edit.alpha)
    }

    /// ln of one configuration's factor in the BD score.
    pub fn ln_row(&self, configuration: &[u8], counts: &[u32]) -> f64 {
        ln_evidence(counts.iter().enumerate().map(|(k, &m)| (self.alpha(configuration, k), f64::from(m))))
    }
}

/// One score on one data set, with each family computed once. Replace it when either changes.
pub struct Scorer {
    data: Rc<Dataset>,
    score: Score,
    cache: RefCell<FxHashMap<(usize, NodeSet), f64>>,
}

impl Scorer {
    pub fn new(data: Rc<Dataset>, score: Score) -> Self {
        Self { data, score, cache: RefCell::default() }
    }

    pub fn data(&self) -> &Rc<Dataset> {
        &self.data
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    /// How many families have been computed.
    pub fn computed(&self) -> usize {
        self.cache.borrow().len()
    }

    /// `None` for the scores that have no α.
    pub fn prior(&self, child: usize, parents: NodeSet) -> Option<FamilyPrior<'_>> {
        let r = self.data.arity(child) as f64;
        let uniform = |common| Some(FamilyPrior { common, edits: Vec::new() });
        match &self.score {
            Score::K2 => uniform(1.0),
            Score::Bd { alpha, edits } => {
                let edits =
                    edits.iter().filter(|edit| edit.child == child && edit.parents == parents).collect();
                Some(FamilyPrior { common: *alpha, edits })
            }
            Score::Bdeu { ess } => uniform(ess / (r * self.data.configuration_count(parents))),
            Score::Bds { ess } => uniform(ess / (r * self.data.counts(child, parents).seen().max(1) as f64)),
            Score::Bic | Score::Aic | Score::Loglik => None,
        }
    }

    pub fn family(&self, child: usize, parents: NodeSet) -> f64 {
        *self.cache.borrow_mut().entry((child, parents)).or_insert_with(|| self.compute(child, parents))
    }

    /// Says that `family` will be asked for `parents` with each one of `toggles` added or removed.
    pub fn prepare(&self, _child: usize, _parents: NodeSet, _toggles: NodeSet) {}

    /// Summed afresh each time, so that the same graph always gives the same bits.
    pub fn total(&self, dag: &Dag) -> f64 {
        (0..dag.node_count()).fold(0.0, |total, child| total + self.family(child, dag.parents(child)))
    }

    /// What a move would add to the total.
    pub fn gain(&self, dag: &Dag, step: Move) -> f64 {
        let change = |(child, parents)| self.family(child, parents) - self.family(child, dag.parents(child));
        dag.families_after(step).map(change).sum()
    }

    /// What `bic` or `aic` takes from a family's log-likelihood; 0 for the other scores.
    pub fn penalty(&self, child: usize, parents: NodeSet) -> f64 {
        let parameters = self.data.configuration_count(parents) * (self.data.arity(child) - 1) as f64;
        match self.score {
            _ if self.data.case_count() == 0 => 0.0,
            Score::Bic => parameters * (self.data.case_count() as f64).ln() / 2.0,
            Score::Aic => parameters,
            _ => 0.0,
        }
    }

    fn compute(&self, child: usize, parents: NodeSet) -> f64 {
        let counts = self.data.counts(child, parents);
        let prior = self.prior(child, parents);
        let row = |(configuration, counts)| match &prior {
            Some(prior) => prior.ln_row(configuration, counts),
            None => log_likelihood(counts),
        };
        counts.rows().map(row).fold(0.0, |sum, term| sum + term) - self.penalty(child, parents)
    }
}

/// Σ_k m_k ln(m_k / m_*) for one configuration.
pub fn log_likelihood(counts: &[u32]) -> f64 {
    let total: f64 = counts.iter().map(|&m| f64::from(m)).sum();
    counts.iter().filter(|&&m| m > 0).map(|&m| f64::from(m) * (f64::from(m) / total).ln()).sum()
}
