//! The rows of a table of counts that only add up other rows.

use crate::column::Column;
use crate::counts::{Counts, is_quantity};
use crate::layout::is_total_word;
use crate::propose::{self, Table};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// A total is among the largest counts, so only the labels of so many rows are tried.
const LARGEST: usize = 3;
/// Smaller counts often add up by chance.
const LEAST_SUM: u64 = 20;

pub struct Totals {
    pub labels: Vec<String>,
    /// The other rows.
    pub body: Vec<u32>,
    /// Each is called a total and adds up exactly.
    pub are_certain: bool,
}

#[derive(Clone, Copy)]
struct Row {
    position: u32,
    count: u64,
}

/// Rows that have the label on trial, and the rows that they should add up.
#[derive(Default)]
struct Group {
    total: Option<u128>,
    sum: u128,
    parts: usize,
}

#[derive(Clone, Copy)]
struct Label<'a> {
    column: &'a Column<'a>,
    code: usize,
}

impl Label<'_> {
    fn is_on(self, row: &Row) -> bool {
        self.column.code(row.position) == self.code
    }

    fn is_word(self) -> bool {
        is_total_word(self.column.label(self.code))
    }

    fn add(self, row: &Row, group: &mut Group) {
        if self.is_on(row) {
            *group.total.get_or_insert(0) += u128::from(row.count);
        } else {
            group.sum += u128::from(row.count);
            group.parts += 1;
        }
    }

    /// Whether each of its rows adds up the rows since the one before, or those until the next.
    fn sums_runs(self, rows: &[Row]) -> bool {
        let adds_up = |run: &[Row]| {
            let mut group = Group::default();
            run.iter().for_each(|row| self.add(row, &mut group));
            group.parts > 1 && group.total == Some(group.sum)
        };
        self.is_on(&rows[rows.len() - 1]) && rows.split_inclusive(|row| self.is_on(row)).all(adds_up)
            || self.is_on(&rows[0]) && rows.chunk_by(|_, next| !self.is_on(next)).all(adds_up)
    }

    /// Among rows that agree in the other variables: how often it adds up several, and whether exactly.
    /// `None` if it ever fails to.
    fn sums_groups(self, rows: &[Row], keys: &[&Column]) -> Option<Fit> {
        let mut groups = FxHashMap::<Vec<usize>, Group>::default();
        for row in rows {
            let others = keys.iter().filter(|key| key.position != self.column.position);
            self.add(row, groups.entry(others.map(|key| key.code(row.position)).collect()).or_default());
        }
        let (mut fit, is_word) = (Fit { groups: 0, is_exact: true }, self.is_word());
        for group in groups.values().filter(|group| group.parts > 0) {
            match group.total {
                // Published counts are rounded, and their totals hold cases that are not listed.
                Some(total) if total.abs_diff(group.sum) * 50 <= total || is_word && total > group.sum => {
                    fit.groups += usize::from(group.parts > 1);
                    fit.is_exact &= total == group.sum;
                }
                None if is_word || group.parts == 1 => {}
                _ => return None,
            }
        }
        (fit.groups > 0).then_some(fit)
    }
}

struct Fit {
    groups: usize,
    is_exact: bool,
}

pub fn beside(counts: Counts, columns: &[Column], table: &Table) -> Option<Totals> {
    let (Counts::In(position) | Counts::Doubtful(position)) = counts else { return None };
    if table.sheet.plan.is_some() && !table.is_unfolded {
        return None;
    }
    let counts = columns.iter().find(|column| column.position == position)?;
    let counted = Table { has_counts: true, variables: table.variables.saturating_sub(1), ..*table };
    // Percentages would tell all rows apart.
    let is_key = |column: &&Column| {
        let has_words = column.values.iter().any(|&code| column.numbers[code].is_none());
        column.position != position
            && (has_words || !is_quantity(column))
            && propose::reason_to_leave_out(column, &counted).is_none()
    };
    let keys: Vec<_> = columns.iter().filter(is_key).collect();
    let by_code = counts.counts(table.sheet.semicolons);
    let row = |&position: &u32| Row { position, count: by_code[counts.code(position)].unwrap_or(0) };
    let mut rows: Vec<_> = table.body.iter().map(row).collect();
    let (mut labels, mut are_certain) = (Vec::<String>::new(), true);
    while let Some((label, is_exact)) = next(&keys, &rows) {
        let text = label.column.label(label.code);
        if !labels.iter().any(|known| known == text) {
            labels.push(text.into());
        }
        are_certain &= is_exact && label.is_word();
        rows.retain(|row| !label.is_on(row));
    }
    if let Some(totals) = ending_runs(rows.iter()).or_else(|| ending_runs(rows.iter().rev())) {
        for &total in &totals {
            let cells: Vec<_> = keys.iter().map(|key| key.label(key.code(total))).collect();
            labels.push(cells.join(" ").trim().into());
        }
        rows.retain(|row| totals.binary_search(&row.position).is_err());
        are_certain = false;
    }
    let body = rows.iter().map(|row| row.position);
    (!labels.is_empty()).then(|| Totals { labels, body: body.collect(), are_certain })
}

/// The totals, ascending, if the table is nothing but runs of rows that each end in one, whatever it is called.
fn ending_runs<'a>(rows: impl Iterator<Item = &'a Row>) -> Option<Vec<u32>> {
    let (mut totals, mut run, mut all, mut last) = (Vec::new(), Group::default(), 0, 0);
    for row in rows {
        if run.parts > 1 && run.sum > 0 && run.sum == row.count.into() {
            totals.push(row.position);
            all += std::mem::take(&mut run).sum;
        } else {
            (run.sum, run.parts, last) = (run.sum + u128::from(row.count), run.parts + 1, row.position);
        }
    }
    let has_grand_total = run.parts == 1 && run.sum == all;
    let fits = totals.len() > 1 && all >= LEAST_SUM.into() && (run.parts == 0 || has_grand_total);
    totals.extend(has_grand_total.then_some(last));
    totals.sort_unstable();
    fits.then_some(totals)
}

/// A label of totals, and whether they are exact.
fn next<'a>(keys: &[&'a Column<'a>], rows: &[Row]) -> Option<(Label<'a>, bool)> {
    if rows.len() < LARGEST {
        return None;
    }
    let mut largest = rows.to_vec();
    largest.select_nth_unstable_by_key(LARGEST - 1, |row| Reverse(row.count));
    for top in &largest[..LARGEST] {
        // The few rows that differ from it in one variable rule out most labels, and spare a large table the rest.
        let is_near = |row: &Row| {
            keys.iter().filter(|key| key.code(row.position) != key.code(top.position)).nth(1).is_none()
        };
        let near: Vec<_> = rows.iter().copied().filter(is_near).collect();
        for &column in keys {
            let label = Label { column, code: column.code(top.position) };
            if column.label(label.code).is_empty() || top.count < LEAST_SUM && !label.is_word() {
                continue;
            } else if label.sums_runs(rows) {
                return Some((label, true));
            }
            let in_line = |row: &Row| row.position == top.position || !label.is_on(row);
            let line: Vec<_> = near.iter().copied().filter(in_line).collect();
            if label.sums_groups(&line, keys).is_some()
                && let Some(fit) = label.sums_groups(rows, keys)
                && (fit.groups > 1 || label.is_word())
            {
                return Some((label, fit.is_exact));
            }
        }
    }
    None
}
