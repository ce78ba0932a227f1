//! One family's table: each parent configuration as a coin or a die.

use crate::Cell;
use crate::cases::replay::Probability;
use bayes::coin::Beta;
use bayes::counts::FamilyCounts;
use bayes::network::nth_configuration;
use bayes::score::{FamilyPrior, log_likelihood};
use bayes::{Dag, Dataset, NodeSet, Scorer};
use kit::fraction::Fraction;
use kit::limits::{self, Excess};
use std::rc::Rc;

/// Past this many configurations, only those that occur are listed.
const MAX_LISTED_IN_FULL: f64 = 200.0;
/// Past this many cases, no exact fraction would be short enough to show.
const MAX_EXACT_CASES: u64 = 200;

pub struct Family<'a> {
    pub child: usize,
    pub parents: NodeSet,
    table: &'a Dataset,
    counts: Rc<FamilyCounts>,
    prior: Option<FamilyPrior<'a>>,
    /// The state that is heads when a two-state row opens as a coin.
    pub heads: u8,
}

pub struct Row {
    pub configuration: Vec<u8>,
    /// Each state's (α, m). α is 0 for the scores that have none.
    pub cells: Vec<(f64, u32)>,
    /// ln of the row's factor, or its log-likelihood for the scores without α.
    pub ln_factor: f64,
}

impl Row {
    pub fn count(&self) -> u32 {
        self.cells.iter().map(|cell| cell.1).sum()
    }

    pub fn alpha(&self) -> f64 {
        self.cells.iter().map(|cell| cell.0).sum()
    }

    /// (α_ijk + m_ijk, α_ij* + m_ij*).
    pub fn weight(&self, state: usize) -> (f64, f64) {
        (self.cells[state].0 + f64::from(self.cells[state].1), self.alpha() + f64::from(self.count()))
    }

    /// The posterior mean, or without α the observed frequency, which an unseen row lacks.
    pub fn probability(&self, state: usize) -> Option<f64> {
        let (weight, total) = self.weight(state);
        (total > 0.0).then_some(weight / total)
    }

    /// `probability`, for a row with α.
    pub fn prediction(&self, state: usize) -> Probability {
        let (weight, total) = self.weight(state);
        Probability { ln: (weight / total).ln(), exact: Fraction::prediction(&self.cells, state) }
    }

    /// One state against all the others, before and after the data. A constant has none.
    pub fn marginal(&self, state: usize) -> Option<(Beta, Beta)> {
        let others = self.cells.iter().enumerate().filter(|&(other, _)| other != state).map(|(_, cell)| cell);
        let (b, tails) = others.fold((0.0, 0.0), |(b, tails), cell| (b + cell.0, tails + f64::from(cell.1)));
        let (a, heads) = self.cells[state];
        (b > 0.0).then_some((Beta { a, b }, Beta { a: a + f64::from(heads), b: b + tails }))
    }

    pub fn exact_factor(&self) -> Option<Fraction> {
        Fraction::evidence(&self.cells)
    }
}

impl<'a> Family<'a> {
    pub fn new(scorer: &'a Scorer, child: usize, parents: NodeSet) -> Self {
        let table = scorer.data();
        Self {
            child,
            parents,
            table,
            counts: table.counts(child, parents),
            prior: scorer.prior(child, parents),
            heads: 0,
        }
    }

    pub fn with_heads(self, heads: u8) -> Self {
        Self { heads, ..self }
    }

    fn is_listed_in_full(&self) -> bool {
        self.table.configuration_count(self.parents) <= MAX_LISTED_IN_FULL
    }

    pub fn row_count(&self) -> usize {
        if self.is_listed_in_full() {
            self.table.configuration_count(self.parents) as usize
        } else {
            self.counts.seen()
        }
    }

    /// How many configurations are left out of the list. None of them has a case.
    pub fn unlisted(&self) -> f64 {
        self.table.configuration_count(self.parents) - self.row_count() as f64
    }

    pub fn rows(&self, skip: usize, take: usize) -> Vec<Row> {
        if self.is_listed_in_full() {
            (0..self.row_count())
                .skip(skip)
                .take(take)
                .map(|index| self.row(&nth_configuration(self.table.variables(), self.parents, index)))
                .collect()
        } else {
            self.counts
                .rows()
                .skip(skip)
                .take(take)
                .map(|(configuration, counts)| self.row_with(configuration, counts))
                .collect()
        }
    }

    pub fn row(&self, configuration: &[u8]) -> Row {
        let unseen = vec![0; self.table.arity(self.child)];
        self.row_with(configuration, self.counts.row(configuration).unwrap_or(&unseen))
    }

    /// A row of this family under other counts, such as those part of the way through a replay.
    pub fn row_with(&self, configuration: &[u8], counts: &[u32]) -> Row {
        let alpha = |state| self.prior.as_ref().map_or(0.0, |prior| prior.alpha(configuration, state));
        Row {
            configuration: configuration.to_vec(),
            cells: counts.iter().enumerate().map(|(state, &count)| (alpha(state), count)).collect(),
            ln_factor: self
                .prior
                .as_ref()
                .map_or_else(|| log_likelihood(counts), |prior| prior.ln_row(configuration, counts)),
        }
    }

    pub fn cell(&self, row: &Row, state: usize) -> Cell {
        Cell {
            child: self.child,
            parents: self.parents,
            configuration: row.configuration.clone(),
            state: state as u8,
        }
    }

    pub fn exact_factor(&self) -> Option<Fraction> {
        if self.prior.is_none() || self.table.case_count() > MAX_EXACT_CASES {
            return None;
        }
        Fraction::product(
            self.counts
                .rows()
                .map(|(configuration, counts)| self.row_with(configuration, counts).exact_factor()),
        )
    }

    /// The data's rows that have this configuration.
    fn data_rows(&self, configuration: &[u8]) -> impl Iterator<Item = usize> {
        let given: Vec<(&[u8], u8)> = self
            .parents
            .iter()
            .map(|parent| self.table.column(parent))
            .zip(configuration.iter().copied())
            .collect();
        (0..self.table.row_count()).filter(move |&row| {
            given.iter().all(|(column, state)| column[row] == *state) && self.table.weight(row) > 0
        })
    }

    /// The data's rows that are counted in a cell.
    pub fn cases(&self, cell: &Cell) -> impl Iterator<Item = usize> {
        let (column, state) = (self.table.column(self.child), cell.state);
        self.data_rows(&cell.configuration).filter(move |&row| column[row] == state)
    }

    /// A two-state row's (α, m) for heads and for tails.
    fn sides(&self, row: &Row) -> [(f64, u32); 2] {
        let heads = usize::from(self.heads);
        [row.cells[heads], row.cells[1 - heads]]
    }

    /// Why a two-state row cannot open in the coin lab, if it cannot.
    pub fn coin_refusal(&self, row: &Row) -> Option<Excess> {
        let [(a, _), (b, _)] = self.sides(row);
        limits::checked_prior(a, b).and(limits::check_observations(row.count().into())).err()
    }

    /// The link that sends a two-state row to the coin lab.
    pub fn as_coin(&self, row: &Row) -> String {
        let [(a, _), (b, _)] = self.sides(row);
        let mut writer =
            crate::flips::link(self.table, self.child, self.heads, self.data_rows(&row.configuration));
        writer.number("a", a);
        writer.number("b", b);
        writer.finish()
    }
}

/// P(D | G) as a fraction, where that is short.
pub fn exact_score(scorer: &Scorer, graph: &Dag) -> Option<Fraction> {
    if scorer.data().case_count() > MAX_EXACT_CASES {
        return None;
    }
    Fraction::product(
        (0..graph.node_count()).map(|child| Family::new(scorer, child, graph.parents(child)).exact_factor()),
    )
}
