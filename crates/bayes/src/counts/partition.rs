//! Rows grouped by their states. No step needs a table of all configurations, so any number of
//! variables will do.
//!
//! It stays because no other engine takes every table. Joint digits make it up to 5 times as fast on
//! alarm, and streams 2.8 times; dropping lone cases gains 2 to 4 times on parents with many states.

use super::SpectrumBuilder;
use crate::{Dataset, NodeSet};
use std::borrow::Cow;
use std::mem::take;
use std::ops::RangeTo;

const BYTE: usize = 256;
const STREAMS: usize = 4;

/// By stream and value.
type Counters = [[u32; BYTE]; STREAMS];

/// One byte per row: the state of a variable, or the joint state of a few.
pub struct Digit<'a> {
    values: Cow<'a, [u8]>,
    base: usize,
}

impl<'a> Digit<'a> {
    pub fn of(table: &'a Dataset, variable: usize) -> Self {
        Self { values: table.column(variable).into(), base: table.arity(variable) }
    }

    /// Digits that spell each row's configuration, most significant first. There is at least one.
    pub fn spelling(table: &'a Dataset, variables: NodeSet) -> Vec<Self> {
        Self::groups(table, variables).into_iter().map(|group| Self::joint(table, group)).collect()
    }

    /// Cuts `variables` into stretches whose joint state fits in a byte.
    pub fn groups(table: &Dataset, variables: NodeSet) -> Vec<NodeSet> {
        let mut groups = Vec::new();
        let (mut group, mut base) = (NodeSet::EMPTY, 1);
        for variable in variables.iter() {
            if base * table.arity(variable) > BYTE {
                groups.push(take(&mut group));
                base = 1;
            }
            group = group.with(variable);
            base *= table.arity(variable);
        }
        groups.push(group);
        groups
    }

    pub fn joint(table: &'a Dataset, group: NodeSet) -> Self {
        let mut digits = group.iter().map(|variable| Self::of(table, variable));
        match digits.next() {
            Some(first) => digits.fold(first, Self::followed_by),
            None => Self { values: vec![0; table.row_count()].into(), base: 1 },
        }
    }

    /// Adds the cases of each value to `builder`.
    pub fn tally(&self, table: &Dataset, builder: &mut SpectrumBuilder) {
        self.tally_cell(table, ..self.values.len(), &mut [[0; BYTE]; STREAMS], builder)
    }

    /// `counts` is all zeros, before and after.
    #[inline]
    fn tally_cell(
        &self,
        table: &Dataset,
        cell: impl Rows,
        counts: &mut Counters,
        builder: &mut SpectrumBuilder,
    ) {
        let values = &self.values[..];
        let value = |row: u32| usize::from(values[row as usize]);
        match table.weights() {
            Some(weights) => cell.visit::<1>(|_, row| counts[0][value(row)] += weights[row as usize]),
            None if self.repeats_in(&cell) => {
                cell.visit::<STREAMS>(|stream, row| counts[stream][value(row)] += 1);
                for value in 0..self.base {
                    counts[0][value] = counts.iter_mut().map(|counts| take(&mut counts[value])).sum();
                }
            }
            None => cell.visit::<1>(|_, row| counts[0][value(row)] += 1),
        }
        if self.base <= 2 * cell.size() {
            counts[0][..self.base].iter_mut().for_each(|count| builder.add(take(count)));
        } else {
            cell.visit::<1>(|_, row| builder.add(take(&mut counts[0][value(row)])));
        }
    }

    /// Whether values repeat enough in `cell` to repay several streams.
    fn repeats_in(&self, cell: &impl Rows) -> bool {
        cell.size() >= 32 * self.base
    }

    /// Works on eight rows at once. No byte can carry into the next.
    fn followed_by(mut self, low: Self) -> Self {
        let (words, rest) = self.values.to_mut().as_chunks_mut();
        let (low_words, low_rest) = low.values.as_chunks();
        for (word, &low_word) in words.iter_mut().zip(low_words) {
            *word =
                (u64::from_le_bytes(*word) * low.base as u64 + u64::from_le_bytes(low_word)).to_le_bytes();
        }
        for (value, low_value) in rest.iter_mut().zip(low_rest) {
            *value = *value * low.base as u8 + low_value;
        }
        self.base *= low.base;
        self
    }
}

/// Cells of rows, in the lexicographic order of their configurations. No cell is empty.
pub struct Partition {
    rows: Vec<u32>,
    /// Where each cell ends in `rows`.
    ends: Vec<u32>,
    /// Cases that were alone in their cell, and were dropped because no split can change that.
    pub lone_cases: u32,
}

impl Partition {
    pub fn by(digit: &Digit) -> Self {
        let mut sorter = Sorter::new(digit, digit.values.len());
        sorter.add(..digit.values.len());
        Self { rows: sorter.rows, ends: sorter.ends, lone_cases: 0 }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn cell_count(&self) -> usize {
        self.ends.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = &[u32]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| {
            let cell = &self.rows[start..end as usize];
            start = end as usize;
            cell
        })
    }

    /// Sorts each cell by one more digit.
    pub fn split(&self, digit: &Digit) -> Self {
        let mut sorter = Sorter::new(digit, self.rows.len());
        self.cells().for_each(|cell| sorter.add(cell));
        Self { rows: sorter.rows, ends: sorter.ends, lone_cases: self.lone_cases }
    }

    #[must_use]
    pub fn without_lone_cases(mut self, table: &Dataset) -> Self {
        let (mut start, mut dropped) = (0, 0);
        self.ends.retain_mut(|end| {
            let cell = start..*end as usize;
            start = cell.end;
            let is_lone = cell.len() == 1 && table.weight(self.rows[cell.start] as usize) == 1;
            if is_lone {
                dropped += 1;
            } else if dropped > 0 {
                self.rows.copy_within(cell.clone(), cell.start - dropped);
                *end -= dropped as u32;
            }
            !is_lone
        });
        self.rows.truncate(self.rows.len() - dropped);
        self.lone_cases += dropped as u32;
        self
    }

    /// Adds the cases in each cell of `self.split(digit)` to `builder`.
    pub fn tally(&self, table: &Dataset, digit: &Digit, builder: &mut SpectrumBuilder) {
        let counts = &mut [[0; BYTE]; STREAMS];
        builder.add_lone_cases(self.lone_cases);
        self.cells().for_each(|cell| digit.tally_cell(table, cell, counts, builder));
    }
}

/// A counting sort, which appends one cell after another to its output.
struct Sorter<'a> {
    digit: &'a Digit<'a>,
    rows: Vec<u32>,
    ends: Vec<u32>,
    sizes: Counters,
    next: Counters,
}

impl<'a> Sorter<'a> {
    fn new(digit: &'a Digit, rows: usize) -> Self {
        Self { digit, rows: vec![0; rows], ends: Vec::new(), sizes: [[0; _]; _], next: [[0; _]; _] }
    }

    #[inline]
    fn add(&mut self, cell: impl Rows) {
        if self.digit.repeats_in(&cell) { self.sort::<STREAMS>(cell) } else { self.sort::<1>(cell) }
    }

    #[inline]
    fn sort<const N: usize>(&mut self, cell: impl Rows) {
        let Self { digit, rows, ends, sizes, next } = self;
        let (values, rows) = (&digit.values[..], &mut rows[..]);
        let value = |row: u32| usize::from(values[row as usize]);
        cell.visit::<N>(|stream, row| sizes[stream][value(row)] += 1);
        let mut end = ends.last().copied().unwrap_or(0);
        let mut open = |value: usize| {
            let start = end;
            for stream in 0..N {
                next[stream][value] = end;
                end += take(&mut sizes[stream][value]);
            }
            if end > start {
                ends.push(end);
            }
        };
        if digit.base <= 8 * cell.size() {
            (0..digit.base).for_each(&mut open);
        } else {
            let mut present = [NodeSet::EMPTY; BYTE / 64];
            cell.visit::<1>(|_, row| present[value(row) / 64].0 |= 1 << (value(row) % 64));
            for (block, bits) in present.iter().enumerate() {
                bits.iter().for_each(|bit| open(block * 64 + bit));
            }
        }
        cell.visit::<N>(|stream, row| {
            let place = &mut next[stream][value(row)];
            rows[*place as usize] = row;
            *place += 1;
        });
    }
}

/// The rows of a cell: a list, or all of the table, which needs none.
trait Rows {
    fn size(&self) -> usize;

    fn at(&self, index: usize) -> u32;

    /// Visits `N` stretches side by side. With counters for each, a run of equal values does not
    /// make every increment wait for the one before.
    #[inline]
    fn visit<const N: usize>(&self, mut visit: impl FnMut(usize, u32)) {
        let length = self.size() / N;
        for index in 0..length {
            (0..N).for_each(|stream| visit(stream, self.at(stream * length + index)));
        }
        (N * length..self.size()).for_each(|index| visit(N - 1, self.at(index)));
    }
}

impl Rows for &[u32] {
    fn size(&self) -> usize {
        self.len()
    }

    fn at(&self, index: usize) -> u32 {
        self[index]
    }
}

impl Rows for RangeTo<usize> {
    fn size(&self) -> usize {
        self.end
    }

    fn at(&self, index: usize) -> u32 {
        index as u32
    }
}
