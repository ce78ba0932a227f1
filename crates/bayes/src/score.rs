//! Decomposable scores of a graph, in natural logs. Higher is better.

use crate::counts::Run;
use crate::gamma::ln_evidence;
use crate::terms::{Term, Terms};
use crate::{Dag, Dataset, Move, NodeSet};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

const KEPT_FAMILIES: usize = 900_000;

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
    terms: RefCell<Terms>,
}

impl Scorer {
    pub fn new(data: Rc<Dataset>, score: Score) -> Self {
        Self { data, score, cache: RefCell::default(), terms: RefCell::default() }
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
        let [Term::Dirichlet(common), _] =
            self.terms_of(child, parents, || seen(&self.data.spectrum(parents)))
        else {
            return None;
        };
        let edits =
            self.edits().iter().filter(|edit| edit.child == child && edit.parents == parents).collect();
        Some(FamilyPrior { common, edits })
    }

    pub fn family(&self, child: usize, parents: NodeSet) -> f64 {
        let mut cache = self.cache.borrow_mut();
        if cache.len() > KEPT_FAMILIES {
            cache.clear();
        }
        *cache.entry((child, parents)).or_insert_with(|| self.compute(child, parents))
    }

    /// Counts at once, which is far quicker, for `parents` with each one of `extras` added.
    /// It changes no result.
    pub fn prepare(&self, child: usize, parents: NodeSet, extras: NodeSet) {
        let is_new = |&extra: &usize| !self.cache.borrow().contains_key(&(child, parents.with(extra)));
        let extras = extras.iter().filter(is_new).collect();
        self.data.prepare_spectra(parents.with(child), extras);
        self.data.prepare_spectra(parents, extras);
    }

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
        let parameters = || self.data.configuration_count(parents) * (self.data.arity(child) - 1) as f64;
        match self.score {
            _ if self.data.case_count() == 0 => 0.0,
            Score::Bic => parameters() * (self.data.case_count() as f64).ln() / 2.0,
            Score::Aic => parameters(),
            _ => 0.0,
        }
    }

    pub(crate) fn edits(&self) -> &[AlphaEdit] {
        match &self.score {
            Score::Bd { edits, .. } => edits,
            _ => &[],
        }
    }

    /// What each cell of a family adds and each row takes away, before any edit.
    pub(crate) fn terms_of(&self, child: usize, parents: NodeSet, seen: impl FnOnce() -> u32) -> [Term; 2] {
        let r = self.data.arity(child) as f64;
        let per_cell = |alpha: f64| [alpha, r * alpha].map(Term::Dirichlet);
        let spread = |ess: f64, rows: f64| [ess / (r * rows), ess / rows].map(Term::Dirichlet);
        match self.score {
            Score::K2 => per_cell(1.0),
            Score::Bd { alpha, .. } => per_cell(alpha),
            Score::Bdeu { ess } => spread(ess, self.data.configuration_count(parents)),
            Score::Bds { ess } => spread(ess, f64::from(seen().max(1))),
            Score::Bic | Score::Aic | Score::Loglik => [Term::Likelihood; 2],
        }
    }

    fn compute(&self, child: usize, parents: NodeSet) -> f64 {
        let (cells, rows) = (self.data.spectrum(parents.with(child)), self.data.spectrum(parents));
        let terms = self.terms_of(child, parents, || seen(&rows));
        let unedited = self.terms.borrow_mut().difference(terms, &cells, &rows);
        unedited + self.effect_of_edits(child, parents) - self.penalty(child, parents)
    }

    fn effect_of_edits(&self, child: usize, parents: NodeSet) -> f64 {
        let Some(prior) = (!self.edits().is_empty()).then(|| self.prior(child, parents)).flatten() else {
            return 0.0;
        };
        let unedited = FamilyPrior { common: prior.common, edits: Vec::new() };
        let mut effect = 0.0;
        for (index, AlphaEdit { configuration, .. }) in prior.edits.iter().enumerate() {
            if prior.edits[..index].iter().all(|earlier| earlier.configuration != *configuration)
                && let Some(counts) = self.data.counts(child, parents).row(configuration)
            {
                effect += prior.ln_row(configuration, counts) - unedited.ln_row(configuration, counts);
            }
        }
        effect
    }
}

/// How many configurations occur.
pub(crate) fn seen(spectrum: &[Run]) -> u32 {
    spectrum.iter().map(|run| run.times).sum()
}

/// Σ_k m_k ln(m_k / m_*) for one configuration.
pub fn log_likelihood(counts: &[u32]) -> f64 {
    let total: f64 = counts.iter().map(|&m| f64::from(m)).sum();
    counts.iter().filter(|&&m| m > 0).map(|&m| f64::from(m) * (f64::from(m) / total).ln()).sum()
}
