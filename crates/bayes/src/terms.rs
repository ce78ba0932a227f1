//! A family's score as two sums over spectra: one term for each cell, less one for each row.

use crate::counts::Run;
use crate::gamma::{LeadingState, Rising};
use rustc_hash::FxHashMap;

/// Counts below this are looked up, since they recur from family to family.
const TABULATED: usize = 256;
const KEPT_TABLES: usize = 2048;

/// A function of a count m.
#[derive(Clone, Copy, PartialEq)]
pub enum Term {
    /// ln Γ(α + m) − ln Γ(α)
    Dirichlet(f64),
    /// m ln m
    Likelihood,
}

struct Table {
    rising: Option<Rising>,
    /// NaN until first needed.
    values: Vec<f64>,
}

#[derive(Default)]
pub struct Terms {
    tables: FxHashMap<u64, Table>,
}

impl Terms {
    pub fn sum(&mut self, term: Term, runs: &[Run]) -> f64 {
        if self.tables.len() > KEPT_TABLES {
            self.tables.clear();
        }
        let alpha = match term {
            Term::Dirichlet(alpha) => Some(alpha),
            Term::Likelihood => None,
        };
        let Table { rising, values } = self
            .tables
            .entry(alpha.map_or(0, f64::to_bits))
            .or_insert_with(|| Table { rising: alpha.map(Rising::new), values: vec![f64::NAN; TABULATED] });
        let compute =
            |m: u32| rising.map_or_else(|| f64::from(m) * f64::from(m).ln(), |rising| rising.ln(m.into()));
        runs.iter().rev().fold(0.0, |sum, run| {
            let value = match values.get_mut(run.count as usize) {
                Some(value) if value.is_nan() => {
                    *value = compute(run.count);
                    *value
                }
                Some(value) => *value,
                None => compute(run.count),
            };
            sum + f64::from(run.times) * value
        })
    }

    /// The sum over `cells` less the sum over `rows`.
    ///
    /// When one state takes nearly all of a large row, the two terms nearly cancel. So the largest
    /// cells are first matched with the largest rows, and each pair is computed as one quantity.
    pub fn difference(&mut self, [cell, row]: [Term; 2], cells: &[Run], rows: &[Run]) -> f64 {
        let (mut pairs, mut paired, mut leading) = (0, 0.0, None);
        for (small, large) in cells.iter().zip(rows) {
            let (m, total) = (f64::from(small.count), f64::from(large.count));
            paired += match (cell, row) {
                _ if small.count.min(large.count) < Run::LARGE => break,
                (Term::Dirichlet(_), Term::Dirichlet(row_alpha)) if row_alpha > m => break,
                (Term::Dirichlet(alpha), Term::Dirichlet(row_alpha)) => leading
                    .get_or_insert_with(|| LeadingState::new(alpha, row_alpha - alpha))
                    .ln(m, total - m),
                _ => (m - total) * total.ln() - m * ((total - m) / m).ln_1p(),
            };
            pairs += 1;
        }
        paired + (self.sum(cell, &cells[pairs..]) - self.sum(row, &rows[pairs..]))
    }
}
