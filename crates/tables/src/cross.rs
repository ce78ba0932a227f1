//! A cross table: one variable's states head the columns, and each cell counts cases.

use crate::column::{Column, are_codes};
use crate::counts::Hint;
use crate::headings::Headings;
use crate::layout::{Layout, is_total_word};
use crate::number::is_number;
use crate::sheet::{EMPTY, Plan, Sheet};
use crate::{AsideKind, Problem, propose, shares};
use bayes::dataset::MAX_STATES;
use rustc_hash::FxHashSet;

/// A longer table is a list of cases, whatever else it looks like.
pub const MAX_ROWS: usize = 1000;
/// States may count up from row to row, as months do. More such rows are cases.
const MAX_NUMBERED: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Likelihood {
    /// Only if the learner says so.
    Possible,
    Doubtful,
    Certain,
}

pub struct Cross<'a> {
    sheet: &'a Sheet,
    layout: &'a Layout,
    /// The leading columns, which hold the labels of the rows.
    stubs: &'a [Column<'a>],
    /// Without totals.
    columns: Vec<Counted<'a>>,
    rows: Vec<Row<'a>>,
    /// The labels of the rows and columns that are left out: totals, and whatever follows the counts.
    pub margins: Vec<String>,
    pub likelihood: Likelihood,
}

struct Counted<'a> {
    column: &'a Column<'a>,
    /// One for each row of headings.
    labels: Vec<&'a str>,
}

struct Row<'a> {
    position: usize,
    labels: Vec<&'a str>,
    counts: Vec<u64>,
}

/// The first or last of the lines, if it is the sum of two or more others.
fn summing(lines: &[Vec<u64>]) -> Option<usize> {
    let sums = |&total: &usize| {
        let all = |place: usize| lines.iter().map(|line| u128::from(line[place])).sum::<u128>();
        lines[total].iter().enumerate().all(|(place, &count)| all(place) == 2 * u128::from(count))
    };
    [lines.len().checked_sub(1)?, 0].into_iter().filter(|_| lines.len() > 2).find(sums)
}

fn is_zero(label: &str) -> bool {
    matches!(label, "" | "-" | "–" | "—" | "－" | "." | "·")
}

impl<'a> Cross<'a> {
    /// Whether it is worth looking for one.
    pub fn fits(sheet: &Sheet, layout: &Layout) -> bool {
        sheet.plan.is_none() && layout.header.is_some() && (2..=MAX_ROWS).contains(&layout.body.len())
    }

    #[inline(never)]
    pub fn find(sheet: &'a Sheet, layout: &'a Layout, columns: &'a [Column<'a>]) -> Option<Self> {
        let counts: Vec<_> = columns.iter().map(|column| column.counts(sheet.semicolons)).collect();
        let count = |place: usize, row: u32| {
            let code = columns[place].code(row);
            counts[place][code].or(is_zero(columns[place].label(code)).then_some(0))
        };
        let labels = |place: usize| match &layout.headings {
            Some(headings) => headings.labels(sheet, columns[place].position),
            None => vec![columns[place].heading],
        };
        let body = shares::rows_of_counts(sheet, &layout.body);
        let gives_percentages = |place: usize| labels(place).into_iter().any(shares::names_percentages);
        // One slip in a column is reported once the table is unfolded.
        let holds_counts = |&place: &usize| {
            let slips = body.iter().filter(|&&row| count(place, row).is_none()).count();
            let has_numbers =
                !columns[place].distinct_numbers().is_empty() || columns[place].unit().is_some();
            slips <= 1 && has_numbers && labels(place).last() != Some(&"") && !gives_percentages(place)
        };
        let end = (1..columns.len()).rfind(holds_counts)? + 1;
        // `20代` before `12人` is a label.
        let is_alike =
            |place: &usize| holds_counts(place) && columns[*place].unit() == columns[end - 1].unit();
        let first = (1..end)
            .rev()
            .take_while(|place| is_alike(place) || gives_percentages(*place))
            .filter(is_alike)
            .last()?;
        let (percentages, counted): (Vec<_>, Vec<_>) =
            (first..end).partition(|&place| gives_percentages(place));
        let (stubs, has_remarks) = (&columns[..first], !(end..columns.len()).all(gives_percentages));

        let mut rows: Vec<Row> = Vec::new();
        for &row in &body {
            let mut labels: Vec<_> = stubs.iter().map(|stub| stub.cells.label(row as usize)).collect();
            // An outer label is written only where it changes.
            let above = rows.last().map_or(&[][..], |above| &above.labels[..first - 1]);
            for (label, above) in labels.iter_mut().zip(above).take_while(|(label, _)| label.is_empty()) {
                *label = above;
            }
            let counts = counted.iter().map(|&place| count(place, row).unwrap_or(0)).collect();
            rows.push(Row { position: row as usize, labels, counts });
        }
        let mut margins: Vec<_> =
            percentages.into_iter().chain(end..columns.len()).map(|place| labels(place).join(" ")).collect();
        for &row in layout.body.iter().filter(|row| body.binary_search(row).is_err()) {
            let label = sheet.first_label(row as usize).to_owned();
            margins.extend((!margins.contains(&label)).then_some(label));
        }
        let is_whole = margins.is_empty();
        // A list of counts, each with its percentage.
        let has_shares = matches!(counted[..], [counts, share] if shares::is_share(&columns[share], &columns[counts], stubs, &body))
            && stubs.len() > 1;
        let columns =
            counted.iter().map(|&place| Counted { column: &columns[place], labels: labels(place) }).collect();
        let likelihood = Likelihood::Possible;
        let mut cross = Self { sheet, layout, stubs, columns, rows, margins, likelihood };
        let has_total_row = cross.drop_total_rows();
        let has_total_column = cross.drop_total_column();
        let different: FxHashSet<_> = cross.rows.iter().map(|row| &row.labels).collect();
        let headings: FxHashSet<_> = cross.columns.iter().map(|column| &column.labels).collect();
        if !(2..=MAX_STATES).contains(&cross.columns.len())
            || cross.rows.len() < 2
            || different.len() < cross.rows.len()
            || headings.len() < cross.columns.len()
            || headings.iter().any(|labels| labels.contains(&""))
        {
            return None;
        }
        let is_marked = has_total_row && has_total_column || cross.corner().contains(['\\', '＼']);
        // Other columns after the numbers are more likely to be variables than remarks.
        cross.likelihood = match (!has_remarks && !has_shares && cross.looks_like_one(), is_marked) {
            (true, true) if is_whole => Likelihood::Certain,
            (false, false) if !cross.repeats_headings() => Likelihood::Possible,
            _ => Likelihood::Doubtful,
        };
        Some(cross)
    }

    fn drop_total_rows(&mut self) -> bool {
        let is_total = |row: &mut Row| row.labels.iter().any(|label| is_total_word(label));
        let mut dropped: Vec<_> = self.rows.extract_if(.., is_total).collect();
        let has_aside = self.layout.asides.iter().any(|&(_, kind)| kind == AsideKind::Total);
        if dropped.is_empty() && !has_aside {
            let lines: Vec<_> = self.rows.iter().map(|row| row.counts.clone()).collect();
            // Two columns of small counts can add up by chance.
            let total = summing(&lines).filter(|&total| lines[total].iter().sum::<u64>() >= 20);
            dropped.extend(total.map(|total| self.rows.remove(total)));
        }
        self.margins.extend(dropped.iter().map(|row| row.labels.join(" ").trim().to_owned()));
        has_aside || !dropped.is_empty()
    }

    /// Whether there was one that adds up.
    fn drop_total_column(&mut self) -> bool {
        let line = |place: usize| self.rows.iter().map(|row| row.counts[place]).collect();
        let summing = summing(&(0..self.columns.len()).map(line).collect::<Vec<_>>());
        for place in (0..self.columns.len()).rev() {
            let is_named = self.columns[place].labels.iter().any(|label| is_total_word(label));
            if summing.map_or(is_named, |total| total == place) {
                let mut labels = self.columns.remove(place).labels;
                labels.dedup();
                self.margins.push(labels.join(" "));
                self.rows.iter_mut().for_each(|row| _ = row.counts.remove(place));
            }
        }
        summing.is_some()
    }

    /// A list of cases can have the same shape: a name or an id, and then whole numbers.
    fn looks_like_one(&self) -> bool {
        let names_cases = |stub: &Column| match self.name(stub) {
            // pandas numbers its rows from 0 and R from 1, under no name.
            "" => stub.is_numeric() && !self.columns.iter().all(|column| is_number(column.labels[0])),
            heading => propose::is_named_id(heading) || propose::is_named_text(heading),
        };
        let combinations: f64 = self.stubs.iter().map(|stub| stub.values.len() as f64).product();
        let mut cells: Vec<_> =
            self.rows.iter().flat_map(|row| &row.counts).map(|&count| count as f64).collect();
        let cell_count = cells.len();
        cells.sort_by(f64::total_cmp);
        cells.dedup();
        let numbers_cases =
            |stub| self.rows.len() > MAX_NUMBERED && propose::numbers_rows(stub, &self.layout.body);
        !self.stubs.iter().any(|stub| names_cases(stub) || numbers_cases(stub))
            && combinations <= 2.0 * self.rows.len() as f64
            && self.stubs.iter().all(|stub| stub.values.len() <= MAX_STATES)
            && cells.last().is_some_and(|&most| most > 2.0)
            && (self.columns[0].column.unit().is_none() || cells.len() * 2 > cell_count)
            && !are_codes(&cells, cell_count as u64)
            && self.columns.iter().filter(|counted| counted.column.holds_codes()).count() * 2
                < self.columns.len()
            && self.columns.iter().all(|column| Hint::of(column.labels[0]) < Hint::Likely)
    }

    /// Whether the same states stand under several outer headings.
    fn repeats_headings(&self) -> bool {
        let inner: FxHashSet<_> = self.columns.iter().map(|column| column.labels.last()).collect();
        inner.len() * 2 <= self.columns.len() && !inner.iter().flatten().any(|label| is_number(label))
    }

    fn name(&self, stub: &Column<'a>) -> &'a str {
        let Some(headings) = &self.layout.headings else { return stub.heading };
        let rows = headings.names.map_or(headings.levels.clone(), |names| names..names + 1);
        rows.map(|row| stub.cells.label(row)).rfind(|name| !name.is_empty()).unwrap_or_default()
    }

    fn corner(&self) -> &'a str {
        self.name(&self.stubs[self.stubs.len() - 1])
    }

    /// The states that head the columns.
    pub fn headings(&self) -> impl Iterator<Item = String> {
        self.columns.iter().map(|column| column.labels.join(" "))
    }

    /// One row for each cell: the row's labels, the column's, and the count.
    pub fn unfolded(&self) -> Result<Sheet, Problem> {
        let header = self.layout.header.unwrap_or(0);
        // The corner may name both variables, or the name of the second stands alone over its states.
        let over_states = header.checked_sub(1).filter(|&above| {
            self.sheet.rows[above].filled == 1
                && self.columns.iter().any(|counted| counted.column.cells.codes[above] != EMPTY)
        });
        let (down, across) = self.corner().split_once(['\\', '＼', '/', '／']).unwrap_or_else(|| {
            (self.corner(), over_states.map_or("", |above| self.sheet.first_label(above)))
        });
        let mut names: Vec<_> =
            self.stubs[..self.stubs.len() - 1].iter().map(|stub| self.name(stub)).collect();
        match &self.layout.headings {
            Some(Headings { levels, names: Some(_) }) => {
                names.push(self.corner());
                let name =
                    |row| self.stubs.iter().map(|stub| stub.cells.label(row)).find(|name| !name.is_empty());
                names.extend(levels.clone().map(|row| name(row).unwrap_or_default()));
            }
            headings => {
                names.push(down);
                names
                    .extend(headings.iter().flat_map(|headings| headings.levels.clone().skip(1)).map(|_| ""));
                names.push(across);
            }
        }
        names.push("count");
        // A label of every row or column, such as "Count", is no variable.
        let row_varies =
            |place: usize| self.rows.iter().any(|row| row.labels[place] != self.rows[0].labels[place]);
        let column_varies = |place: usize| {
            self.columns.iter().any(|column| column.labels[place] != self.columns[0].labels[place])
        };
        let varies =
            (0..self.stubs.len()).map(row_varies).chain((0..self.columns[0].labels.len()).map(column_varies));
        let kept: Vec<_> = varies
            .chain([true])
            .enumerate()
            .filter(|&(place, varies)| varies || !names[place].is_empty())
            .map(|(place, _)| place)
            .collect();

        let mut sheet = Sheet::default();
        sheet.semicolons = self.sheet.semicolons;
        let mut add_row = |position: usize, cells: &[&str]| {
            kept.iter().enumerate().try_for_each(|(column, &place)| sheet.push(column, cells[place]))?;
            sheet.end_row(self.sheet.rows[position].line, kept.len())
        };
        add_row(header, &names)?;
        for row in &self.rows {
            for Counted { column, labels } in &self.columns {
                let count = column.cells.label(row.position);
                add_row(
                    row.position,
                    &[&row.labels[..], labels, &[if is_zero(count) { "0" } else { count }]].concat(),
                )?;
            }
        }
        sheet.plan = Some(Plan { counts: Some(kept.len() - 1), keeps_zero_counts: false });
        Ok(sheet.finished())
    }
}
