//! Counting. Results are kept with the data set, so a change of score or prior counts nothing again.
//!
//! Scores read `Spectrum`s, which belong to a set of variables. People read `FamilyCounts`.
//! Merging equal rows stays because it makes hill climbing on 100,000 cases of Asia 25 times as fast.

mod family;
mod labels;
mod one_hot;
mod partition;
mod spectrum;

pub use family::FamilyCounts;
pub(crate) use labels::{Labels, Splitter};
pub(crate) use spectrum::{Run, Spectrum, SpectrumBuilder};

use crate::{Dataset, NodeSet};
use one_hot::OneHot;
use partition::{Digit, Partition};
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

/// Past this many bytes, kept spectra are dropped, and so are kept families.
const KEPT_BYTES: usize = 16 << 20;
const KEPT_FAMILIES: usize = 2 * crate::dataset::MAX_VARIABLES;
/// Fewer sets than this are counted one by one, and build no index.
const SMALLEST_BATCH: usize = 3;

struct KeptFamily {
    child: usize,
    parents: NodeSet,
    counts: Rc<FamilyCounts>,
}

/// What a data set remembers. It is no part of its value: a copy starts empty, and all are equal.
#[derive(Default)]
pub(crate) struct Cache {
    spectra: RefCell<FxHashMap<NodeSet, Spectrum>>,
    spectra_bytes: Cell<usize>,
    families: RefCell<Vec<KeptFamily>>,
    merged: OnceCell<Option<Box<Dataset>>>,
    one_hot: OnceCell<OneHot>,
    builder: RefCell<Box<SpectrumBuilder>>,
}

impl Clone for Cache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Cache {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("..")
    }
}

impl Dataset {
    pub fn counts(&self, child: usize, parents: NodeSet) -> Rc<FamilyCounts> {
        let mut kept = self.cache.families.borrow_mut();
        if let Some(family) = kept.iter().find(|family| family.child == child && family.parents == parents) {
            return family.counts.clone();
        }
        let bytes: usize = kept.iter().map(|family| family.counts.bytes()).sum();
        if kept.len() == KEPT_FAMILIES || bytes > KEPT_BYTES {
            kept.clear();
        }
        let counts = Rc::new(FamilyCounts::new(self.shortest(), child, parents));
        kept.push(KeptFamily { child, parents, counts: counts.clone() });
        counts
    }

    /// The states of `parents` in one row.
    pub fn configuration(&self, parents: NodeSet, row: usize) -> Vec<u8> {
        parents.iter().map(|parent| self.column(parent)[row]).collect()
    }

    /// q, seen or not. A float, since it can pass any integer type.
    pub fn configuration_count(&self, parents: NodeSet) -> f64 {
        parents.iter().map(|parent| self.arity(parent) as f64).product()
    }

    /// The size of the kept spectra. It grows whenever a set of variables is counted.
    pub fn counted_bytes(&self) -> usize {
        self.cache.spectra_bytes.get()
    }

    pub(crate) fn spectrum(&self, set: NodeSet) -> Spectrum {
        if let Some(spectrum) = self.cache.spectra.borrow().get(&set) {
            return spectrum.clone();
        }
        let table = self.shortest();
        let mut digits = Digit::spelling(table, set);
        let last = digits.pop().expect("a set has at least one digit");
        let mut builder = self.cache.builder.borrow_mut();
        match &digits[..] {
            [] => last.tally(table, &mut builder),
            leading => self.partition(leading).tally(table, &last, &mut builder),
        }
        self.keep(set, &mut builder)
    }

    /// Counts `base` with each one of `extras` added, all from one partition of the rows.
    pub(crate) fn prepare_spectra(&self, base: NodeSet, extras: NodeSet) {
        let is_missing = |&extra: &usize| !self.cache.spectra.borrow().contains_key(&base.with(extra));
        let mut missing: NodeSet = extras.iter().filter(is_missing).collect();
        if missing.len() < SMALLEST_BATCH {
            return;
        }
        self.cache.merged.get_or_init(|| self.merged(self.rows_worth_merging()).map(Box::new));
        let table = self.shortest();
        let partition = self.partition(&Digit::spelling(table, base));
        let mut builder = self.cache.builder.borrow_mut();
        if table.weights().is_none() && OneHot::suits(&partition) {
            let one_hot = self.cache.one_hot.get_or_init(|| OneHot::new(table));
            one_hot.tally(&partition, missing, &mut builder, &mut |extra, builder| {
                self.keep(base.with(extra), builder);
            });
            missing = missing - one_hot.variables();
        }
        for extra in missing.iter() {
            partition.tally(table, &Digit::of(table, extra), &mut builder);
            self.keep(base.with(extra), &mut builder);
        }
    }

    /// The same cases with equal rows merged, in the order of their states, if that leaves at most `most` rows.
    pub fn merged(&self, most: usize) -> Option<Self> {
        let groups = Digit::groups(self, NodeSet::all(self.variables().len()));
        let mut partition = Partition::by(&Digit::joint(self, groups[0]));
        for &group in &groups[1..] {
            if partition.cell_count() <= most {
                partition = partition.split(&Digit::joint(self, group));
            }
        }
        if partition.cell_count() > most {
            return None;
        }
        let column =
            |variable| partition.cells().map(|cell| self.column(variable)[cell[0] as usize]).collect();
        let weight = |cell: &[u32]| cell.iter().map(|&row| self.weight(row as usize)).sum();
        let columns = (0..self.variables().len()).map(column).collect();
        Self::new(self.variables().to_vec(), columns, Some(partition.cells().map(weight).collect())).ok()
    }

    /// Weighted rows are counted one variable at a time, so merging must make up for losing `OneHot`.
    fn rows_worth_merging(&self) -> usize {
        self.row_count() / if self.weights().is_some() { 2 } else { 2 + self.variables().len() / 3 }
    }

    /// The merged rows, once a batch has found them worth making.
    fn shortest(&self) -> &Self {
        if let Some(Some(merged)) = self.cache.merged.get() { merged } else { self }
    }

    fn partition(&self, digits: &[Digit]) -> Partition {
        let table = self.shortest();
        let mut partition = Partition::by(&digits[0]).without_lone_cases(table);
        for digit in &digits[1..] {
            partition = partition.split(digit).without_lone_cases(table);
        }
        partition
    }

    fn keep(&self, set: NodeSet, builder: &mut SpectrumBuilder) -> Spectrum {
        let spectrum = builder.take();
        let mut spectra = self.cache.spectra.borrow_mut();
        if self.cache.spectra_bytes.get() > KEPT_BYTES {
            spectra.clear();
            self.cache.spectra_bytes.set(0);
        }
        self.cache.spectra_bytes.update(|bytes| bytes + size_of_val(&*spectrum) + 64);
        spectra.insert(set, spectrum.clone());
        spectrum
    }
}
