//! The order in which a replay meets the cases.

use bayes::Dataset;
use rand::Rng;
use rand_pcg::Pcg32;

/// A replay covers at most this many cases.
pub const MAX_CASES: usize = 10_000;

pub fn length(table: &Dataset) -> usize {
    table.case_count().min(MAX_CASES as u64) as usize
}

/// Each case's row in the data. Counts have no order, so they are dealt out with a fixed seed.
/// A shuffle permutes the same cases, and so ends at the same product.
pub fn rows(table: &Dataset, shuffle: Option<u32>) -> Vec<u32> {
    let mut rows = table
        .weights()
        .map_or_else(|| (0..length(table) as u32).collect(), |weights| deal(weights, length(table)));
    if let Some(seed) = shuffle {
        let mut below = dice(seed);
        for last in (1..rows.len()).rev() {
            rows.swap(last, below(last as u32 + 1) as usize);
        }
    }
    rows
}

/// Draws numbers below a bound, from the generator's raw stream, which no library update changes.
fn dice(seed: u32) -> impl FnMut(u32) -> u32 {
    let mut generator = Pcg32::new(seed.into(), 0);
    move |bound| (generator.next_u64() % u64::from(bound)) as u32
}

/// Draws `count` cases without replacement, through a Fenwick tree of the cases left in each row.
fn deal(weights: &[u32], count: usize) -> Vec<u32> {
    let size = weights.len().next_power_of_two();
    let mut tree = vec![0; size + 1];
    tree[1..=weights.len()].copy_from_slice(weights);
    for node in 1..size {
        tree[node + (1 << node.trailing_zeros())] += tree[node];
    }
    let (mut below, total) = (dice(0), tree[size]);
    let draw = |dealt| {
        let (mut case, mut row, mut step) = (below(total - dealt), 0, size / 2);
        while step > 0 {
            if tree[row + step] <= case {
                case -= tree[row + step];
                row += step;
            } else {
                tree[row + step] -= 1;
            }
            step /= 2;
        }
        row as u32
    };
    (0..count as u32).map(draw).collect()
}
