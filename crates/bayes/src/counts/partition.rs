//! Rows grouped by their states. No step needs a table of all configurations, so any number of
//! variables will do.

use super::SpectrumBuilder;
use crate::{Dataset, NodeSet};
use std::borrow::Cow;
use std::mem::take;

const BYTE: usize = 256;
const STREAMS: usize = 4;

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
        let first =
            digits.next().unwrap_or_else(|| Self { values: vec![0; table.row_count()].into(), base: 1 });
        digits.fold(first, Self::followed_by)
    }

    /// Whether values repeat enough in `cell` to repay several streams.
    fn is_dense_in(&self, cell: &[u32]) -> bool {
        cell.len() >= 32 * self.base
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
    pub fn whole(rows: usize) -> Self {
        let ends = if rows == 0 { Vec::new() } else { vec![rows as u32] };
        Self { rows: (0..rows as u32).collect(), ends, lone_cases: 0 }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn cell_count(&self) -> usize {
        self.ends.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = &[u32]> {
        self.ends
            .iter()
            .scan(0, |start, &end| Some(&self.rows[std::mem::replace(start, end) as usize..end as usize]))
    }

    /// Sorts each cell by one more digit.
    pub fn split(&self, digit: &Digit) -> Self {
        let mut sorter = Sorter {
            digit,
            rows: vec![0; self.rows.len()],
            ends: Vec::with_capacity(self.rows.len().min(self.ends.len() * digit.base)),
            sizes: [[0; BYTE]; STREAMS],
            next: [[0; BYTE]; STREAMS],
        };
        for cell in self.cells() {
            if digit.is_dense_in(cell) { sorter.sort::<STREAMS>(cell) } else { sorter.sort::<1>(cell) }
        }
        Self { rows: sorter.rows, ends: sorter.ends, lone_cases: self.lone_cases }
    }

    #[must_use]
    pub fn without_lone_cases(mut self, table: &Dataset) -> Self {
        let (mut start, mut dropped) = (0, 0);
        self.ends.retain_mut(|end| {
            let cell = std::mem::replace(&mut start, *end as usize)..*end as usize;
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

    /// Adds the cases in each cell of `self.split(digit)` to `builder`. Returns the work done.
    pub fn tally(&self, table: &Dataset, digit: &Digit, builder: &mut SpectrumBuilder) -> usize {
        let values = &digit.values[..];
        let value = |row: u32| usize::from(values[row as usize]);
        let mut streams = [[0u32; BYTE]; STREAMS];
        let mut work = 0;
        builder.add_lone_cases(self.lone_cases);
        for cell in self.cells() {
            work += 8 + cell.len() + 2 * cell.len().min(digit.base);
            match table.weights() {
                Some(weights) => cell.iter().for_each(|&row| streams[0][value(row)] += weights[row as usize]),
                None if digit.is_dense_in(cell) => {
                    interleave::<STREAMS>(cell, |stream, row| streams[stream][value(row)] += 1);
                    for value in 0..digit.base {
                        streams[0][value] = streams.iter_mut().map(|counts| take(&mut counts[value])).sum();
                    }
                }
                None => cell.iter().for_each(|&row| streams[0][value(row)] += 1),
            }
            if digit.base <= 2 * cell.len() {
                streams[0][..digit.base].iter_mut().for_each(|count| builder.add(take(count)));
            } else {
                cell.iter().for_each(|&row| builder.add(take(&mut streams[0][value(row)])));
            }
        }
        work
    }
}

/// A counting sort, which appends one cell after another to its output.
struct Sorter<'a> {
    digit: &'a Digit<'a>,
    rows: Vec<u32>,
    ends: Vec<u32>,
    sizes: [[u32; BYTE]; STREAMS],
    next: [[u32; BYTE]; STREAMS],
}

impl Sorter<'_> {
    #[inline]
    fn sort<const N: usize>(&mut self, cell: &[u32]) {
        let Self { digit, rows, ends, sizes, next } = self;
        let (values, rows) = (&digit.values[..], &mut rows[..]);
        let value = |row: u32| usize::from(values[row as usize]);
        interleave::<N>(cell, |stream, row| sizes[stream][value(row)] += 1);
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
        if digit.base <= 8 * cell.len() {
            (0..digit.base).for_each(&mut open);
        } else {
            let mut present = [NodeSet::EMPTY; BYTE / 64];
            for value in cell.iter().map(|&row| value(row)) {
                present[value / 64] = present[value / 64].with(value % 64);
            }
            for (block, bits) in present.iter().enumerate() {
                bits.iter().for_each(|bit| open(block * 64 + bit));
            }
        }
        interleave::<N>(cell, |stream, row| {
            let place = &mut next[stream][value(row)];
            rows[*place as usize] = row;
            *place += 1;
        });
    }
}

/// Visits `N` stretches of `rows` side by side. With counters for each, a run of equal values does
/// not make every increment wait for the one before.
#[inline]
fn interleave<const N: usize>(rows: &[u32], mut visit: impl FnMut(usize, u32)) {
    let length = rows.len() / N;
    let stretches: [&[u32]; N] = std::array::from_fn(|stream| &rows[stream * length..][..length]);
    for index in 0..length {
        stretches.iter().enumerate().for_each(|(stream, rows)| visit(stream, rows[index]));
    }
    rows[N * length..].iter().for_each(|&row| visit(N - 1, row));
}
