//! The counts m_ijk of one family, as a table to read. Only configurations that occur are stored.

use super::{Digit, Partition};
use crate::{Dataset, NodeSet};
use std::cell::OnceCell;

/// Rows are written out with their zeros a page at a time. A million rows of 255 would take 1 GB.
const PAGE_ROWS: usize = 64;

struct Cell {
    state: u8,
    count: u32,
}

pub struct FamilyCounts {
    parent_count: usize,
    arity: usize,
    /// The parents' states, one row after another.
    configurations: Vec<u8>,
    /// The cells that have cases. A row's lie between two neighbours of `bounds`.
    cells: Vec<Cell>,
    bounds: Vec<u32>,
    pages: Vec<OnceCell<Vec<u32>>>,
}

impl FamilyCounts {
    pub(super) fn new(table: &Dataset, child: usize, parents: NodeSet) -> Self {
        let digits = Digit::spelling(table, parents);
        let partition =
            digits[1..].iter().fold(Partition::by(&digits[0]), |partition, digit| partition.split(digit));
        let (mut configurations, mut cells, mut bounds) = (Vec::new(), Vec::new(), vec![0]);
        let states = table.column(child);
        let mut counts = [0; 256];
        for rows in partition.cells() {
            let state = |row: u32| states[row as usize];
            rows.iter().for_each(|&row| counts[usize::from(state(row))] += table.weight(row as usize));
            let start = cells.len();
            for state in rows.iter().map(|&row| state(row)) {
                if counts[usize::from(state)] > 0 {
                    cells.push(Cell { state, count: std::mem::take(&mut counts[usize::from(state)]) });
                }
            }
            if cells.len() > start {
                configurations.extend(parents.iter().map(|parent| table.column(parent)[rows[0] as usize]));
                bounds.push(cells.len() as u32);
            }
        }
        let pages = vec![OnceCell::new(); bounds.len().div_ceil(PAGE_ROWS)];
        Self { parent_count: parents.len(), arity: table.arity(child), configurations, cells, bounds, pages }
    }

    /// How many parent configurations occur.
    pub fn seen(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Each configuration that occurs (its parents' states, by parent position) with its r counts,
    /// in lexicographic order. Skipping rows costs nothing.
    pub fn rows(&self) -> impl Iterator<Item = (&[u8], &[u32])> {
        Rows { family: self, rest: 0..self.seen() }
    }

    /// Where a configuration comes in `rows`, if it occurs.
    pub fn position(&self, configuration: &[u8]) -> Option<usize> {
        let (mut low, mut high) = (0, self.seen());
        while low < high {
            let middle = low.midpoint(high);
            match self.configuration(middle).cmp(configuration) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// The r counts of a configuration, if it occurs.
    pub fn row(&self, configuration: &[u8]) -> Option<&[u32]> {
        self.position(configuration).map(|row| self.counts(row))
    }

    pub(super) fn bytes(&self) -> usize {
        self.configurations.len() + size_of_val(&self.cells[..]) + size_of_val(&self.bounds[..])
    }

    fn configuration(&self, row: usize) -> &[u8] {
        &self.configurations[row * self.parent_count..][..self.parent_count]
    }

    fn counts(&self, row: usize) -> &[u32] {
        let page = self.pages[row / PAGE_ROWS].get_or_init(|| {
            let bounds = self.bounds[row - row % PAGE_ROWS..].windows(2).take(PAGE_ROWS);
            let mut page = vec![0; bounds.len() * self.arity];
            for (counts, bounds) in page.chunks_mut(self.arity).zip(bounds) {
                for &Cell { state, count } in &self.cells[bounds[0] as usize..bounds[1] as usize] {
                    counts[usize::from(state)] = count;
                }
            }
            page
        });
        &page[row % PAGE_ROWS * self.arity..][..self.arity]
    }
}

struct Rows<'a> {
    family: &'a FamilyCounts,
    rest: std::ops::Range<usize>,
}

impl<'a> Iterator for Rows<'a> {
    type Item = (&'a [u8], &'a [u32]);

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.rest.nth(skipped).map(|row| (self.family.configuration(row), self.family.counts(row)))
    }
}
