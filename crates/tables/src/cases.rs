//! From a table's columns and the decisions to a data set: columns are chosen first, and then rows.

use crate::column::{Column, States, tally};
use crate::counts::{self, Counts};
use crate::layout::Layout;
use crate::propose::{self, Table};
use crate::sheet::Sheet;
use crate::{
    ColumnView, Limit, Preview, Problem, Reason, Role, Settings, StateView, bins, label, odd, shares, totals,
};
use bayes::dataset::{MAX_CASES, MAX_STATES, MAX_VARIABLES};
use bayes::{Dataset, Variable};

const STATES_SHOWN: usize = 12;
const LABEL_SHOWN: usize = 60;

/// Rows of the sheet, each with its cases if there is a count column.
struct Cases {
    rows: Vec<u32>,
    weights: Option<Vec<u64>>,
}

impl Cases {
    fn count(&self) -> u64 {
        self.weights.as_ref().map_or(self.rows.len() as u64, |weights| weights.iter().sum())
    }

    fn tally(&self, column: &Column) -> Vec<u64> {
        tally(column.cells, &self.rows, self.weights.as_deref())
    }

    fn retain(&mut self, keep: impl Fn(u32) -> bool) {
        if let Some(weights) = &mut self.weights {
            let mut rows = self.rows.iter();
            weights.retain(|_| rows.next().is_some_and(|&row| keep(row)));
        }
        self.rows.retain(|&row| keep(row));
    }
}

/// Returns the question of counts or of totals, if one is open.
pub fn gather(
    sheet: &Sheet,
    layout: &Layout,
    columns: &[Column],
    settings: &Settings,
    preview: &mut Preview,
) -> Option<Problem> {
    let is_id = |column| layout.header.is_some() && propose::holds_ids(column);
    let mut table = Table {
        sheet,
        body: &layout.body,
        has_header: layout.header.is_some(),
        has_counts: false,
        is_unfolded: preview.unfolded == Some(true),
        variables: columns.iter().filter(|column| !column.values.is_empty() && !is_id(column)).count(),
    };
    let found = counts::find(columns, &table, settings);
    let totals = totals::beside(found, columns, &table);
    table.has_counts = matches!(found, Counts::In(_));
    table.variables = table.variables.saturating_sub(table.has_counts.into());
    let rows = layout.body.len() as u64;
    preview.totals = totals.as_ref().map(|totals| totals.labels.clone()).unwrap_or_default();
    let Some(totals) = totals.filter(|_| !settings.keeps_totals()) else {
        return count(&table, columns, found, rows, settings, preview);
    };
    let columns: Vec<_> = columns
        .iter()
        .map(|column| {
            Column::new(column.heading, column.cells, column.choice.clone(), &totals.body, sheet.semicolons)
        })
        .collect();
    let question = count(&Table { body: &totals.body, ..table }, &columns, found, rows, settings, preview);
    question.or((!totals.are_certain && settings.drops_totals.is_none()).then_some(Problem::PerhapsTotals))
}

/// While the counts are in doubt, the preview has each row as one case. There are `rows` with the totals.
fn count(
    table: &Table,
    columns: &[Column],
    found: Counts,
    rows: u64,
    settings: &Settings,
    preview: &mut Preview,
) -> Option<Problem> {
    let sheet = table.sheet;
    let counts = columns.iter().find(|column| found == Counts::In(column.position));
    let mut views: Vec<_> = columns.iter().map(|column| view(column, columns, counts, table)).collect();
    let doubtful = columns.iter().zip(&views).find(|(column, _)| found == Counts::Doubtful(column.position));
    let question = doubtful.map(|(column, view)| {
        let counts = column.counts(sheet.semicolons);
        let cases =
            counts.iter().zip(&column.rows).map(|(count, &rows)| count.unwrap_or(0).saturating_mul(rows));
        let cases = cases.fold(0, u64::saturating_add);
        Problem::PerhapsCounts { column: column.position, name: view.name.clone(), cases, rows }
    });

    let all = match columns.iter().zip(&views).find(|(_, view)| view.role == Role::Counts) {
        Some((column, view)) => weighted(sheet, table.body, column, &view.name, settings, preview),
        None => Cases { rows: table.body.to_vec(), weights: None },
    };
    let mut complete = Cases { rows: all.rows.clone(), weights: all.weights.clone() };
    for (column, view) in columns.iter().zip(&views) {
        if is_variable(view) && view.markers.iter().any(|marker| !marker.is_state) {
            let missing: Vec<_> = (0..column.rows.len()).map(|code| column.is_missing(code)).collect();
            complete.retain(|row| !missing[column.code(row)]);
        }
    }
    (preview.all_cases, preview.cases) = (all.count(), complete.count());

    let mut variables = Vec::new();
    for (column, view) in columns.iter().zip(&mut views) {
        if !is_variable(view) {
            view.state_count = column.values.len();
            let shown = |&code: &usize| StateView {
                label: label::shortened(column.label(code), LABEL_SHOWN),
                cases: 0,
                all_cases: column.rows[code],
            };
            view.states = column.values.iter().take(3).map(shown).collect();
            continue;
        }
        let all_cases = if all.weights.is_none() { column.rows.clone() } else { all.tally(column) };
        let cases =
            if complete.rows.len() == all.rows.len() { all_cases.clone() } else { complete.tally(column) };
        odd::ask(column, &view.name, &view.role, &mut preview.problems);
        view.labels = labels(column);
        let states = states(column, &cases, &all_cases, view, &mut preview.problems);
        variables.push((column, view.name.clone(), states));
    }
    preview.columns = views;
    check(variables.len(), preview);
    if preview.problems.is_empty() && question.is_none() {
        preview.dataset = Some(dataset(variables, &complete));
    }
    question
}

fn is_variable(view: &ColumnView) -> bool {
    matches!(view.role, Role::States | Role::Bins(_))
}

/// Those that the learner can mark as missing. A mark among measurements is a word or an extreme.
fn labels(column: &Column) -> Vec<String> {
    let mut codes = column.values.clone();
    column.sort(&mut codes);
    if codes.len() > MAX_STATES {
        codes.drain(MAX_STATES / 2..codes.len() - MAX_STATES / 2);
    }
    codes.into_iter().map(|code| column.label(code).into()).collect()
}

fn view(column: &Column, columns: &[Column], counts: Option<&Column>, table: &Table) -> ColumnView {
    let is_counts = counts.is_some_and(|counts| counts.position == column.position);
    let reason = match counts {
        _ if is_counts => None,
        Some(counts)
            if table.sheet.plan.is_none()
                && table.variables > 1
                && shares::is_share(column, counts, columns, table.body) =>
        {
            Some(Reason::Share)
        }
        _ => propose::reason_to_leave_out(column, table),
    };
    let role = match (&column.choice.role, reason) {
        _ if is_counts => Role::Counts,
        (Some(Role::Counts), _) | (None, Some(_)) => Role::LeftOut,
        (Some(role), _) => role.clone(),
        (None, None) => Role::States,
    };
    let chosen = column.choice.name.as_deref().map(label::clean).filter(|name| !name.is_empty());
    let name = chosen.unwrap_or_else(|| match column.heading {
        "" => {
            let mut name =
                format!("V{}", 1 + columns.partition_point(|other| other.position < column.position));
            while columns.iter().any(|other| other.heading == name) {
                name.push('_');
            }
            name
        }
        heading => heading.into(),
    });
    let numbers = column.distinct_numbers();
    ColumnView {
        column: column.position,
        name,
        role,
        reason,
        numeric: column.is_numeric(),
        range: numbers.first().copied().unwrap_or(0.0)..numbers.last().copied().unwrap_or(0.0),
        cuts: Vec::new(),
        states: Vec::new(),
        state_count: 0,
        markers: column.markers(),
        labels: Vec::new(),
        has_look_alikes: false,
    }
}

/// The rows that stand for at least one case.
fn weighted(
    sheet: &Sheet,
    body: &[u32],
    column: &Column,
    name: &str,
    settings: &Settings,
    preview: &mut Preview,
) -> Cases {
    let counts = column.counts(sheet.semicolons);
    let count = |row: u32| counts[column.code(row)];
    // A row whose count is missing is incomplete, and left out like any other.
    let mut bad = body.iter().filter(|&&row| count(row).is_none());
    preview.bad_counts = bad.clone().count();
    if let Some(&row) = bad
        .find(|&&row| !label::marks_missing(column.label(column.code(row))))
        .filter(|_| !settings.skip_bad_counts)
    {
        preview.problems.push(Problem::BadCount {
            column: column.position,
            name: name.into(),
            line: sheet.rows[row as usize].line,
            text: label::shortened(column.label(column.code(row)), LABEL_SHOWN),
        });
    }
    let least = u64::from(!sheet.plan.is_some_and(|plan| plan.keeps_zero_counts));
    let counted = body
        .iter()
        .filter_map(|&row| Some((row, count(row).filter(|&cases| cases >= least)?.min(MAX_CASES + 1))));
    let (rows, weights) = counted.unzip();
    Cases { rows, weights: Some(weights) }
}

fn states(
    column: &Column,
    cases: &[u64],
    all_cases: &[u64],
    view: &mut ColumnView,
    problems: &mut Vec<Problem>,
) -> States {
    let cuts = if let Role::Bins(bins) = &view.role {
        let values =
            column.numbers.iter().zip(cases).filter_map(|(number, &cases)| Some(((*number)?, cases)));
        view.cuts = bins::cuts(bins, values.filter(|&(_, cases)| cases > 0).collect());
        Some(&*view.cuts)
    } else {
        None
    };
    let states = column.states(cases, cuts);
    let all = (cases != all_cases).then(|| column.states(all_cases, cuts));
    let shown = |(label, &cases): (&String, &u64)| {
        let in_all =
            all.iter().flat_map(|all| all.labels.iter().zip(&all.cases)).find(|(other, _)| *other == label);
        let all_cases = in_all.map_or(cases, |(_, &cases)| cases);
        StateView { label: label::shortened(label, LABEL_SHOWN), cases, all_cases }
    };
    view.states = states.labels.iter().zip(&states.cases).take(STATES_SHOWN).map(shown).collect();
    view.state_count = states.labels.len();
    view.has_look_alikes = !states.look_alikes.is_empty();
    let name = view.name.clone();
    if view.has_look_alikes && column.choice.merge.is_none() {
        problems.push(Problem::LookAlikes {
            column: column.position,
            name,
            groups: states.look_alikes.clone(),
        });
    } else if view.state_count > MAX_STATES {
        problems.push(Problem::TooManyStates { name, states: view.state_count });
    }
    states
}

fn check(variables: usize, preview: &mut Preview) {
    let used: Vec<_> = preview.columns.iter().filter(|view| view.role != Role::LeftOut).collect();
    for view in &used {
        let columns: Vec<_> =
            used.iter().filter(|other| other.name == view.name).map(|other| other.column).collect();
        if columns.len() > 1 && columns[0] == view.column {
            preview.problems.push(Problem::DuplicateName {
                name: view.name.clone(),
                line: preview.header,
                columns,
            });
        }
    }
    if variables == 0 {
        preview.problems.push(Problem::NoUsableColumn);
    } else if variables > MAX_VARIABLES {
        preview.problems.push(Problem::Past(Limit::Variables));
    } else if preview.cases > MAX_CASES {
        preview.problems.push(Problem::Past(Limit::Cases));
    } else if preview.cases == 0 && preview.problems.is_empty() {
        preview.problems.push(Problem::NoCompleteRow);
    }
}

fn dataset(variables: Vec<(&Column, String, States)>, cases: &Cases) -> Dataset {
    let split = |(column, name, states): (&Column, String, States)| {
        let values = values(&column.cells.codes, &states.of_code, &cases.rows);
        (Variable { name, states: states.labels }, values)
    };
    let (variables, columns) = variables.into_iter().map(split).unzip();
    let weights = cases.weights.as_ref().map(|weights| weights.iter().map(|&weight| weight as u32).collect());
    Dataset::new(variables, columns, weights).expect("every limit has been checked")
}

#[inline(never)]
fn values(codes: &[u32], state_of_code: &[u32], rows: &[u32]) -> Vec<u8> {
    rows.iter().map(|&row| state_of_code[codes[row as usize] as usize] as u8).collect()
}
