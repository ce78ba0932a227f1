//! Rows labelled with their cell, for counting every set of variables in turn.
//!
//! Most such sets have thousands of tiny cells. A `Partition` branches on each; these loops do not.
//! It stays because that makes exact search 1.6 to 2 times as fast on the benchmark's tables.

use super::SpectrumBuilder;
use crate::Dataset;

/// A variable with more states is taken in two steps, so that a table never far outgrows the rows.
const BASE: u32 = 16;
/// The label of the rows that are dropped.
const LONE: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Entry {
    row: u32,
    label: u32,
    weight: u32,
}

#[derive(Default)]
pub struct Labels {
    entries: Vec<Entry>,
    cell_count: u32,
    /// Cases that were alone in their cell, and were dropped because no split can change that.
    lone_cases: u32,
}

/// Room to work in, kept from one split to the next.
#[derive(Default)]
pub struct Splitter {
    /// By old cell and state: first the count, then the new label.
    table: Vec<u32>,
    keys: Vec<u32>,
    sizes: Vec<u32>,
}

impl Labels {
    pub fn whole(table: &Dataset) -> Self {
        let entry = |row| Entry { row: row as u32, label: 0, weight: table.weight(row) };
        let entries = (0..table.row_count()).map(entry).collect();
        Self { entries, cell_count: 1, lone_cases: 0 }
    }
}

impl Splitter {
    /// Splits each cell by a variable, and adds the new cells to `builder`. Labels them if asked.
    pub fn split(
        &mut self,
        labels: &Labels,
        table: &Dataset,
        variable: usize,
        builder: &mut SpectrumBuilder,
        relabel: bool,
    ) -> Option<Labels> {
        let (column, arity) = (table.column(variable), table.arity(variable) as u32);
        let state = |row: u32| u32::from(column[row as usize]);
        let coarse = (arity > BASE).then(|| {
            let counted = self.count(labels, arity.div_ceil(BASE), |row| state(row) / BASE);
            self.relabel(labels, counted)
        });
        let labels = coarse.as_ref().unwrap_or(labels);
        let counted = self.count(labels, arity.min(BASE), |row| state(row) % BASE);
        builder.add_lone_cases(counted.lone_cases);
        self.sizes[..counted.cell_count as usize].iter().for_each(|&size| builder.add(size));
        relabel.then(|| self.relabel(labels, counted))
    }

    /// The new labels, as yet without their entries.
    fn count(&mut self, labels: &Labels, base: u32, digit: impl Fn(u32) -> u32) -> Labels {
        let length = (labels.cell_count * base) as usize;
        self.table.clear();
        self.table.resize(length, 0);
        self.sizes.resize(self.sizes.len().max(length), 0);
        self.keys.resize(self.keys.len().max(labels.entries.len()), 0);
        let (table, sizes) = (&mut self.table[..], &mut self.sizes[..]);
        for (entry, key) in labels.entries.iter().zip(&mut self.keys) {
            *key = entry.label * base + digit(entry.row);
            table[*key as usize] += entry.weight;
        }
        let (mut cell_count, mut lone_cases) = (0, labels.lone_cases);
        for slot in table {
            let size = std::mem::replace(slot, cell_count);
            sizes[cell_count as usize] = size;
            *slot |= LONE * u32::from(size < 2);
            cell_count += u32::from(size > 1);
            lone_cases += u32::from(size == 1);
        }
        Labels { entries: Vec::new(), cell_count, lone_cases }
    }

    fn relabel(&self, labels: &Labels, counted: Labels) -> Labels {
        let mut entries = labels.entries.clone();
        let mut kept = 0;
        for (&entry, &key) in labels.entries.iter().zip(&self.keys) {
            let label = self.table[key as usize];
            entries[kept] = Entry { label, ..entry };
            kept += usize::from(label != LONE);
        }
        entries.truncate(kept);
        entries.shrink_to_fit();
        Labels { entries, ..counted }
    }
}
