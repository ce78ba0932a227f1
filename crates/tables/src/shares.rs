//! Percentages that stand beside counts, and say nothing more than they do.

use crate::column::Column;
use crate::number::{Mark, rounds_to};
use crate::sheet::Sheet;

/// In a larger table they have so many values that they are left out as measurements.
const MAX_ROWS: usize = 1000;
const MAX_COLUMNS: usize = 20;

/// Such as `%` or `% within sex`. The label `10%` is a state.
pub fn names_percentages(label: &str) -> bool {
    label.contains(['%', '％']) && !label.contains(char::is_numeric)
}

/// Whether a column is each count's share of all cases, of those with one of its labels, or a running share.
pub fn is_share(column: &Column, counts: &Column, columns: &[Column], body: &[u32]) -> bool {
    if body.len() > MAX_ROWS
        || columns.len() > MAX_COLUMNS
        || column.position == counts.position
        || !column.is_numeric()
        || column.distinct_numbers().len() < 2
        || column.holds_codes()
    {
        return false;
    }
    let by_code = counts.counts(false);
    let count = |row: u32| by_code[counts.code(row)].unwrap_or(0) as f64;
    let shows = |row: u32, share: f64| {
        let label = column.label(column.code(row));
        rounds_to(100.0 * share, label)
            || label.contains(['.', ',']) && rounds_to(share, label)
            || label == "1" && share == 1.0
    };
    let within = |key: &Column| {
        let mut sums = vec![0.0; key.rows.len()];
        body.iter().for_each(|&row| sums[key.code(row)] += count(row));
        body.iter().all(|&row| shows(row, count(row) / sums[key.code(row)]))
    };
    let (all, mut so_far) = (body.iter().map(|&row| count(row)).sum::<f64>(), 0.0);
    body.iter().all(|&row| shows(row, count(row) / all))
        || columns.iter().any(within)
        || body.iter().all(|&row| {
            so_far += count(row);
            shows(row, so_far / all)
        })
}

/// The rows of a cross table without those that give percentages.
pub fn rows_of_counts(sheet: &Sheet, body: &[u32]) -> Vec<u32> {
    let labels = |row: u32| sheet.filled(row as usize).map(|(_, label)| label);
    let numbers = |row: u32| labels(row).skip(1).filter_map(|label| Some((Mark::Point.read(label)?, label)));
    // With or without a total at the end.
    let is_pair = |pair: &[u32]| {
        let &[above, below] = pair else { return false };
        let sum: f64 = numbers(above).map(|(count, _)| count).sum();
        let fits = |all: f64| {
            numbers(above)
                .zip(numbers(below))
                .all(|((count, _), (_, label))| rounds_to(100.0 * count / all, label))
        };
        numbers(above).count() > 1
            && numbers(above).count() == numbers(below).count()
            && labels(below).count() < labels(above).count()
            && (fits(sum) || fits(sum / 2.0))
    };
    if body.chunks(2).all(is_pair) {
        return body.iter().copied().step_by(2).collect();
    }
    let gives_percentages = |row: u32| {
        labels(row).any(names_percentages)
            || numbers(row).count() > 0 && numbers(row).all(|(_, label)| label.ends_with(['%', '％']))
    };
    body.iter().copied().filter(|&row| !gives_percentages(row)).collect()
}
