//! The score as a product of predictions, one case at a time.

use crate::family::{Family, Row};
use bayes::network::nth_configuration;
use bayes::{Dag, Dataset, NodeSet, Scorer};
use kit::fraction::Fraction;
use std::rc::Rc;

/// A table of more rows than this shows only the row of the case at hand.
const MAX_ROWS_SHOWN: f64 = 6.0;
/// Exact fractions are tried for this many cases.
const MAX_EXACT: usize = 40;

/// Which row of one family's table each case falls in. It depends on no score.
struct Track {
    parents: NodeSet,
    /// Rows are numbered as they first occur.
    row_of_case: Vec<u16>,
    state_of_case: Vec<u8>,
    configurations: Vec<Vec<u8>>,
}

impl Track {
    fn new(table: &Dataset, order: &[u32], child: usize, parents: NodeSet) -> Self {
        let mut row_of_case = vec![0u16; order.len()];
        let mut configurations = vec![Vec::new()];
        for parent in parents.iter() {
            let (column, arity) = (table.column(parent), table.arity(parent));
            let mut refined = vec![u16::MAX; configurations.len() * arity];
            let coarser = std::mem::take(&mut configurations);
            for (row, &case) in row_of_case.iter_mut().zip(order) {
                let state = column[case as usize];
                let slot = &mut refined[usize::from(*row) * arity + usize::from(state)];
                if *slot == u16::MAX {
                    *slot = configurations.len() as u16;
                    configurations.push([&coarser[usize::from(*row)][..], &[state]].concat());
                }
                *row = *slot;
            }
        }
        let column = table.column(child);
        Self {
            parents,
            row_of_case,
            state_of_case: order.iter().map(|&case| column[case as usize]).collect(),
            configurations,
        }
    }

    fn cases(&self, count: usize) -> impl Iterator<Item = (usize, usize)> {
        self.row_of_case[..count]
            .iter()
            .zip(&self.state_of_case)
            .map(|(&row, &state)| (row.into(), state.into()))
    }
}

/// One data set in one order. It keeps each family's track until that family changes.
pub struct Replay {
    table: Rc<Dataset>,
    shuffle: Option<u32>,
    order: Vec<u32>,
    tracks: Vec<Option<Track>>,
}

/// One node's part in predicting the case at hand.
pub struct NodeStep {
    /// With the counts from before the case.
    pub rows: Vec<Row>,
    /// The position in `rows` and the state of the case's cell. There is none before the first case.
    pub lit: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
pub struct Probability {
    pub ln: f64,
    pub exact: Option<Fraction>,
}

/// The replay after some number of cases.
pub struct Step {
    /// The data's row for the latest case.
    pub data_row: Option<usize>,
    pub nodes: Vec<NodeStep>,
    /// The product of the predictions before the latest case.
    pub before: Probability,
    pub prediction: Probability,
    /// The product of all predictions so far, computed with no Γ.
    pub product: Probability,
    /// ln of the Γ formula on the cases so far.
    pub ln_formula: f64,
}

impl Replay {
    pub fn new(table: Rc<Dataset>, shuffle: Option<u32>) -> Self {
        let tracks = table.variables().iter().map(|_| None).collect();
        Self { order: super::order::rows(&table, shuffle), table, shuffle, tracks }
    }

    pub fn is_for(&self, table: &Rc<Dataset>, shuffle: Option<u32>) -> bool {
        Rc::ptr_eq(&self.table, table) && self.shuffle == shuffle
    }

    /// `None` for the scores without α.
    pub fn step(&mut self, scorer: &Scorer, graph: &Dag, position: usize) -> Option<Step> {
        if !scorer.score().is_bayesian() {
            return None;
        }
        let one = Probability { ln: 0.0, exact: (position <= MAX_EXACT).then_some(Fraction::ONE) };
        let data_row = position.checked_sub(1).map(|case| self.order[case] as usize);
        let prediction = Probability { exact: Some(Fraction::ONE), ..one };
        let mut step =
            Step { data_row, nodes: Vec::new(), before: one, prediction, product: one, ln_formula: 0.0 };
        for (child, track) in self.tracks.iter_mut().enumerate() {
            let parents = graph.parents(child);
            track.take_if(|track| track.parents != parents);
            let track = track.get_or_insert_with(|| Track::new(&self.table, &self.order, child, parents));
            step.add_family(&self.table, &Family::new(scorer, child, parents), track, position);
        }
        step.product = step.before;
        step.product.multiply(step.prediction.ln, || step.prediction.exact);
        Some(step)
    }
}

impl Probability {
    fn multiply(&mut self, ln: f64, exact: impl FnOnce() -> Option<Fraction>) {
        self.ln += ln;
        self.exact = self.exact.and_then(|product| product.times(exact()?));
    }
}

impl Step {
    fn add_family(&mut self, table: &Dataset, family: &Family, track: &Track, position: usize) {
        let arity = table.arity(family.child);
        let unseen = vec![0; arity];
        let mut rows: Vec<Row> = track
            .configurations
            .iter()
            .map(|configuration| family.row_with(configuration, &unseen))
            .collect();
        let mut totals: Vec<f64> = rows.iter().map(Row::alpha).collect();
        // Logs are slow, so predictions are multiplied until the product nears underflow.
        let mut pending = 1.0;
        for (row, state) in track.cases(position.saturating_sub(1)) {
            let cells = &mut rows[row].cells;
            pending *= (cells[state].0 + f64::from(cells[state].1)) / totals[row];
            if pending < 1e-100 || self.before.exact.is_some() {
                self.before.multiply(std::mem::replace(&mut pending, 1.0).ln(), || {
                    Fraction::prediction(cells, state)
                });
            }
            cells[state].1 += 1;
            totals[row] += 1.0;
        }
        self.before.ln += pending.ln();

        let latest = position
            .checked_sub(1)
            .map(|case| (usize::from(track.row_of_case[case]), usize::from(track.state_of_case[case])));
        if let Some((row, state)) = latest {
            let Probability { ln, exact } = rows[row].prediction(state);
            self.prediction.multiply(ln, || exact);
        }
        let counts = |index: usize, with_latest: bool| -> Vec<u32> {
            let count = |(state, cell): (usize, &(f64, u32))| {
                cell.1 + u32::from(with_latest && latest == Some((index, state)))
            };
            rows[index].cells.iter().enumerate().map(count).collect()
        };
        for (index, row) in rows.iter().enumerate() {
            self.ln_formula += family.row_with(&row.configuration, &counts(index, true)).ln_factor;
        }

        let lit_configuration = latest.map(|(row, _)| &track.configurations[row]);
        let shown: Vec<Vec<u8>> = match table.configuration_count(family.parents) {
            all @ ..=MAX_ROWS_SHOWN => (0..all as usize)
                .map(|index| nth_configuration(table.variables(), family.parents, index))
                .collect(),
            _ => lit_configuration.into_iter().cloned().collect(),
        };
        let row = |configuration: &Vec<u8>| {
            let index = track.configurations.iter().position(|seen| seen == configuration);
            family
                .row_with(configuration, &index.map_or_else(|| unseen.clone(), |index| counts(index, false)))
        };
        let lit = shown
            .iter()
            .position(|configuration| Some(configuration) == lit_configuration)
            .zip(latest.map(|cell| cell.1));
        self.nodes.push(NodeStep { rows: shown.iter().map(row).collect(), lit });
    }
}
