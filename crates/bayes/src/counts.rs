//! The counts m_ijk of one family. Only configurations that occur are stored.

use crate::{Dataset, NodeSet};
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct FamilyCounts {
    rows: Vec<(Vec<u8>, Vec<u32>)>,
}

impl FamilyCounts {
    /// How many parent configurations occur.
    pub fn seen(&self) -> usize {
        self.rows.len()
    }

    /// Each configuration that occurs (its parents' states, by parent position) with its r counts,
    /// in lexicographic order.
    pub fn rows(&self) -> impl Iterator<Item = (&[u8], &[u32])> {
        self.rows.iter().map(|(configuration, counts)| (&configuration[..], &counts[..]))
    }

    /// The r counts of a configuration, if it occurs.
    pub fn row(&self, configuration: &[u8]) -> Option<&[u32]> {
        let found = self.rows.binary_search_by(|(seen, _)| seen[..].cmp(configuration)).ok()?;
        Some(&self.rows[found].1)
    }
}

impl Dataset {
    pub fn counts(&self, child: usize, parents: NodeSet) -> Rc<FamilyCounts> {
        let mut rows = BTreeMap::<Vec<u8>, Vec<u32>>::new();
        for row in (0..self.row_count()).filter(|&row| self.weight(row) > 0) {
            let counts =
                rows.entry(self.configuration(parents, row)).or_insert_with(|| vec![0; self.arity(child)]);
            counts[usize::from(self.column(child)[row])] += self.weight(row);
        }
        Rc::new(FamilyCounts { rows: rows.into_iter().collect() })
    }

    /// The states of `parents` in one row.
    pub fn configuration(&self, parents: NodeSet, row: usize) -> Vec<u8> {
        parents.iter().map(|parent| self.column(parent)[row]).collect()
    }

    /// q, seen or not. A float, since it can pass any integer type.
    pub fn configuration_count(&self, parents: NodeSet) -> f64 {
        parents.iter().map(|parent| self.arity(parent) as f64).product()
    }
}
