//! The importer, text in and text out.

mod arff;
mod columns;
mod cross;
mod doubts;
mod export;
mod files;
mod outlines;
mod properties;
mod rows;
mod scores;
mod summaries;
mod workbooks;

use tables::{Importer, Preview, Problem, Role, Settings};

fn read_with(file: impl AsRef<[u8]>, decide: impl FnOnce(&mut Settings)) -> Preview {
    let mut settings = Settings::default();
    decide(&mut settings);
    Importer::new(file.as_ref().to_vec()).preview(&settings, &mut |_| {})
}

fn read(file: impl AsRef<[u8]>) -> Preview {
    read_with(file, |_| {})
}

/// Each variable's cases by state, counted from the data set: `rain: yes 3, no 4; late: …`.
fn tallies(preview: &Preview) -> String {
    let Some(table) = &preview.dataset else { return format!("{:?}", preview.problems) };
    let variable = |(position, variable): (usize, &bayes::Variable)| {
        let state = |(state, label): (u8, &String)| {
            let rows = (0..table.row_count()).filter(|&row| table.column(position)[row] == state);
            format!("{label} {}", rows.map(|row| table.weight(row)).sum::<u32>())
        };
        format!(
            "{}: {}",
            variable.name,
            (0..=255).zip(&variable.states).map(state).collect::<Vec<_>>().join(", ")
        )
    };
    table.variables().iter().enumerate().map(variable).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn check(file: &str, expected: &str) {
    assert_eq!(tallies(&read(file)), expected, "{file}");
}

#[track_caller]
fn check_problem(file: impl AsRef<[u8]>, expected: Problem) {
    let preview = read(file);
    assert_eq!(preview.problems, [expected]);
    assert_eq!(preview.dataset, None);
}

/// The one question that holds the file back.
#[track_caller]
fn question(file: impl AsRef<[u8]>) -> Problem {
    let preview = read(&file);
    assert!(preview.problems.len() == 1, "{}: {}", String::from_utf8_lossy(file.as_ref()), tallies(&preview));
    assert_eq!(preview.dataset, None);
    preview.problems[0].clone()
}

/// The columns that are not in use, each with its reason.
fn left_out(preview: &Preview) -> String {
    let unused = preview.columns.iter().filter(|column| column.role == Role::LeftOut);
    unused
        .map(|column| format!("{} {:?}", column.name, column.reason.unwrap()))
        .collect::<Vec<_>>()
        .join(", ")
}

const COMMUTE: &str = "rain,late\nyes,yes\nyes,yes\nyes,no\nno,no\nno,no\nno,yes\nno,no\n";
const COMMUTE_TALLIES: &str = "rain: yes 3, no 4; late: yes 3, no 4";
