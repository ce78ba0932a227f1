//! Rows as bits, one for each state. Adding up a cell's rows counts dozens of variables at once.
//!
//! It stays because it makes hill climbing 4 to 5 times as fast on the benchmark's tables.

use super::{Partition, SpectrumBuilder};
use crate::{Dataset, NodeSet};
use std::ops::Range;
use wide::u64x2;

const LANES: usize = u64::BITS as usize;
/// At most 64 bytes a row, which is what the widest data set takes.
const MAX_GROUPS: usize = 8;
/// A variable with more states is quicker to count on its own.
const MAX_STATES: usize = 33;

type LaneCounts = [u32; LANES];

struct Member {
    variable: usize,
    /// Its bits. The first state has none: that count is what the others leave.
    lanes: Range<usize>,
}

/// Variables that share one word per row.
#[derive(Default)]
struct Group {
    members: Vec<Member>,
    words: Vec<u64>,
    /// The counts of all rows.
    totals: Vec<u32>,
}

/// An index of unweighted rows.
pub struct OneHot {
    groups: Vec<Group>,
}

impl OneHot {
    /// Reading out the lanes has a price per cell, which small cells do not repay.
    pub fn suits(partition: &Partition) -> bool {
        partition.row_count() > 3 * partition.cell_count()
    }

    pub fn new(table: &Dataset) -> Self {
        let mut groups: [Group; MAX_GROUPS] = Default::default();
        for variable in (0..table.variables().len()).filter(|&variable| table.arity(variable) <= MAX_STATES) {
            let width = table.arity(variable) - 1;
            if let Some(group) = groups.iter_mut().find(|group| group.lanes() + width <= LANES) {
                group.push(variable, width, table.column(variable));
            }
        }
        let all_rows: Vec<u32> = (0..table.row_count() as u32).collect();
        for group in groups.iter_mut().filter(|group| !group.members.is_empty()) {
            group.totals = count_bits(&group.words, &all_rows).into();
        }
        Self { groups: groups.into() }
    }

    pub fn variables(&self) -> NodeSet {
        self.groups.iter().fold(NodeSet::EMPTY, |all, group| all | group.variables())
    }

    /// As `Partition::tally` for each wanted variable of the index, with a call to `done` after each.
    pub fn tally(
        &self,
        partition: &Partition,
        wanted: NodeSet,
        builder: &mut SpectrumBuilder,
        done: &mut dyn FnMut(usize, &mut SpectrumBuilder),
    ) {
        for group in self.groups.iter().filter(|group| !(group.variables() & wanted).is_empty()) {
            let counts = group.count(partition);
            for Member { variable, lanes } in
                group.members.iter().filter(|member| wanted.contains(member.variable))
            {
                builder.add_lone_cases(partition.lone_cases);
                for (cell, counts) in partition.cells().zip(&counts) {
                    let mut first_state = cell.len() as u32;
                    for &count in &counts[lanes.clone()] {
                        builder.add(count);
                        first_state -= count;
                    }
                    builder.add(first_state);
                }
                done(*variable, builder);
            }
        }
    }
}

impl Group {
    fn lanes(&self) -> usize {
        self.members.last().map_or(0, |member| member.lanes.end)
    }

    fn variables(&self) -> NodeSet {
        self.members.iter().map(|member| member.variable).collect()
    }

    /// By cell. The largest is what the others leave, unless cases have been dropped.
    fn count(&self, partition: &Partition) -> Vec<LaneCounts> {
        let mut cells: Vec<&[u32]> = partition.cells().collect();
        let largest = (0..cells.len()).max_by_key(|&cell| cells[cell].len());
        let Some(largest) = largest.filter(|_| partition.lone_cases == 0) else {
            return cells.iter().map(|rows| count_bits(&self.words, rows)).collect();
        };
        cells[largest] = &[];
        let mut counts: Vec<_> = cells.iter().map(|rows| count_bits(&self.words, rows)).collect();
        let mut others = [0; LANES];
        for cell in &counts {
            others.iter_mut().zip(cell).for_each(|(sum, count)| *sum += count);
        }
        counts[largest] = std::array::from_fn(|lane| self.totals[lane] - others[lane]);
        counts
    }

    fn push(&mut self, variable: usize, width: usize, column: &[u8]) {
        let lanes = self.lanes()..self.lanes() + width;
        let mut bit_of = [0u64; 256];
        lanes.clone().zip(&mut bit_of[1..]).for_each(|(lane, bit)| *bit = 1 << lane);
        self.words.resize(column.len(), 0);
        self.words.iter_mut().zip(column).for_each(|(word, &state)| *word |= bit_of[usize::from(state)]);
        self.members.push(Member { variable, lanes });
    }
}

/// For each bit, in how many of `rows` it is set. Sums grow through fields of 2, 4 and 8 bits,
/// which hold 3, 15 and 255 rows. Each half of a vector takes every other row, until the last step.
fn count_bits(words: &[u64], rows: &[u32]) -> LaneCounts {
    let mut counts = [0; LANES];
    let [every_2nd, every_2nd_pair, every_2nd_nibble] =
        [0x55, 0x33, 0x0f].map(|byte| u64x2::splat(u64::from_le_bytes([byte; 8])));
    let word = |row: u32| words[row as usize];
    for rows in rows.chunks(8 * 30) {
        let mut bytes = [u64x2::ZERO; 8];
        for rows in rows.chunks(30) {
            let mut nibbles = [u64x2::ZERO; 4];
            let mut add = |six: [u64; 6]| {
                let [a, b, c] = [0, 2, 4].map(|at| u64x2::from([six[at], six[at + 1]]));
                let (ones, twos) = (a ^ b ^ c, a & b | (a ^ b) & c);
                let pairs = [
                    ones & every_2nd | (twos << 1) & !every_2nd,
                    (ones >> 1) & every_2nd | twos & !every_2nd,
                ];
                for (offset, pair) in pairs.into_iter().enumerate() {
                    nibbles[offset] += pair & every_2nd_pair;
                    nibbles[offset + 2] += (pair >> 2) & every_2nd_pair;
                }
            };
            let (sixes, rest) = rows.as_chunks();
            sixes.iter().for_each(|six| add(six.map(word)));
            if !rest.is_empty() {
                add(std::array::from_fn(|at| rest.get(at).map_or(0, |&row| word(row))));
            }
            for (offset, nibble) in nibbles.into_iter().enumerate() {
                bytes[offset] += nibble & every_2nd_nibble;
                bytes[offset + 4] += (nibble >> 4) & every_2nd_nibble;
            }
        }
        for (offset, halves) in bytes.into_iter().enumerate() {
            for (byte, count) in halves.to_array().iter().sum::<u64>().to_le_bytes().into_iter().enumerate() {
                counts[8 * byte + offset] += u32::from(count);
            }
        }
    }
    counts
}
