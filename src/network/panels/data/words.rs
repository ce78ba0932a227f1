//! The importer's findings and the grid's refusals, in the reader's language.

use crate::errors::excerpt;
use crate::i18n::list;
use crate::prelude::*;
use bayes::dataset::{DatasetError, MAX_CASES, MAX_ROWS, MAX_STATES, MAX_VARIABLES};
use network::data::Error;
use tables::{Aside, AsideKind, Format, Limit, Loss, Preview, Problem, Reason, Separator};

/// Such as "6 variables, 183 of 891 cases".
pub fn size(variables: usize, cases: u64, all_cases: Option<u64>) -> String {
    let cases = match all_cases.filter(|&all| all > cases) {
        Some(all) => t!("data.cases-of", cases = format::count(cases), all = format::count(all)),
        None => t!("data.cases", n = format::count(cases)),
    };
    list([t!("data.variables", n = variables), cases])
}

pub fn separators() -> [(Separator, String); 8] {
    [
        (Separator::Comma, t!("import.comma")),
        (Separator::Semicolon, t!("import.semicolon")),
        (Separator::Tab, t!("import.tab")),
        (Separator::Spaces, t!("import.spaces")),
        (Separator::Gaps, t!("import.gaps")),
        (Separator::Bar, t!("import.bar")),
        (Separator::WideComma, t!("import.wide-comma")),
        (Separator::Nothing, t!("import.one-column")),
    ]
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Id => t!("import.is-id"),
        Reason::Measurement => t!("import.is-measurement"),
        Reason::Share => t!("import.is-share"),
        Reason::FreeText => t!("import.is-free-text"),
        Reason::TooManyStates => t!("import.has-many-states", most = MAX_STATES),
        Reason::MostlyMissing => t!("import.is-mostly-missing"),
        Reason::Empty => t!("import.is-empty"),
    }
}

pub fn aside(aside: &Aside) -> String {
    let (line, text) = (aside.line.number, excerpt(&aside.line.text));
    match aside.kind {
        AsideKind::Title => t!("import.aside-title", line = line, text = text),
        AsideKind::Heading => t!("import.aside-heading", line = line, text = text),
        AsideKind::Total => t!("import.aside-total", line = line, text = text),
        AsideKind::Note => t!("import.aside-note", line = line, text = text),
    }
}

/// The first three.
pub fn some_of(labels: &[String]) -> String {
    list(labels.iter().take(3).map(|label| excerpt(label))) + if labels.len() > 3 { " …" } else { "" }
}

pub fn problem(problem: &Problem, preview: &Preview) -> String {
    let names = |columns: &[usize]| {
        let views = preview.columns.iter().filter(|view| columns.contains(&view.column));
        some_of(&views.map(|view| view.name.clone()).collect::<Vec<_>>())
    };
    match problem {
        Problem::Empty => t!("import.empty"),
        Problem::OtherFormat(Format::Xls) => t!("import.old-workbook"),
        Problem::OtherFormat(Format::Bif) => t!("import.bif"),
        Problem::OtherFormat(format) => t!("import.other-format", format = format.name()),
        Problem::DamagedWorkbook => t!("import.damaged-workbook"),
        Problem::NotInEncoding { line, encoding } => {
            t!("import.not-in-encoding", line = line, encoding = encoding)
        }
        Problem::UnclosedQuote { line } => t!("import.unclosed-quote", line = line),
        Problem::BadArff { line } => t!("import.bad-arff", line = line),
        Problem::Undeclared { name, line, text } => {
            t!("import.undeclared", name = excerpt(name), line = line, text = text)
        }
        Problem::HiddenRows => t!("import.hidden-rows", n = format::count(preview.hidden_rows as u64)),
        Problem::NamesOrCase(line) => {
            t!("import.names-or-case", line = line.number, text = excerpt(&line.text))
        }
        Problem::MoreHeader { lines, .. } => {
            let numbers = list(lines.iter().map(|line| line.number.to_string()));
            let text = lines.first().map(|line| excerpt(&line.text)).unwrap_or_default();
            if lines.len() == 1 {
                t!("import.more-header-line", line = numbers, text = text)
            } else {
                t!("import.more-header-lines", lines = numbers, text = text)
            }
        }
        Problem::CrossTable { headings, cases } => {
            t!("import.cross-table", headings = some_of(headings), cases = format::count(*cases))
        }
        Problem::PerhapsCounts { name, .. } => t!("import.perhaps-counts", name = excerpt(name)),
        Problem::PerhapsTotals => t!("import.perhaps-totals", labels = some_of(&preview.totals)),
        Problem::Outline { columns } => t!("import.outline", names = names(columns)),
        Problem::OddLabel { label, columns, cells } => {
            t!("import.odd-label", label = excerpt(label), names = names(columns), n = format::count(*cells))
        }
        Problem::Units { name, labels, .. } => {
            t!("import.units", name = excerpt(name), labels = some_of(labels))
        }
        Problem::Ragged { line, fields, expected } if preview.header.is_some() => {
            t!("import.ragged", expected = expected, line = line, n = fields)
        }
        Problem::Ragged { line, fields, expected } => {
            t!("import.ragged-headless", expected = expected, line = line, n = fields)
        }
        Problem::DuplicateName { name, line, columns } => {
            let columns = list(columns.iter().take(10).map(|column| (column + 1).to_string()));
            t!("import.duplicate-name", name = excerpt(name), line = line.unwrap_or(1), columns = columns)
        }
        Problem::LookAlikes { name, groups, .. } => {
            let group = |group: &Vec<String>| {
                group.iter().take(6).map(|label| excerpt(label)).collect::<Vec<_>>().join(" / ")
            };
            let labels = list(groups.iter().take(8).map(group)) + if groups.len() > 8 { " …" } else { "" };
            t!("import.look-alikes", name = excerpt(name), labels = labels)
        }
        Problem::BadCount { name, line, text, .. } => {
            t!("import.bad-count", name = excerpt(name), line = line, text = text)
        }
        Problem::NoUsableColumn if preview.all_cases == 0 => t!("import.no-rows"),
        Problem::NoUsableColumn => t!("import.no-usable-column"),
        Problem::NoCompleteRow => t!("import.no-complete-row"),
        Problem::TooManyStates { name, states } => {
            t!(
                "import.too-many-values",
                name = excerpt(name),
                states = format::count(*states as u64),
                most = MAX_STATES
            )
        }
        Problem::Past(limit) => limit.explain(),
    }
}

impl Explain for Loss {
    fn explain(&self) -> String {
        match self {
            Self::NoCases => t!("import.csv-no-cases"),
            Self::Spelling => t!("import.csv-spelling"),
            Self::UnusedStates { name, states } => {
                t!("import.csv-unused-states", name = excerpt(name), states = some_of(states))
            }
            Self::StateOrder { name } => t!("import.csv-state-order", name = excerpt(name)),
        }
    }
}

impl Explain for Limit {
    fn explain(&self) -> String {
        let count = |most: usize| format::count(most as u64);
        match self {
            Self::Bytes => t!("keep.too-large", most = tables::MAX_BYTES / 1_000_000),
            Self::Rows => t!("data.past-rows", most = count(MAX_ROWS)),
            Self::Columns => t!("data.past-columns", most = count(tables::MAX_COLUMNS)),
            Self::Cells => t!("data.past-cells", most = count(tables::MAX_CELLS)),
            Self::Cases => t!("data.past-cases", most = format::count(MAX_CASES)),
            Self::Variables => t!("data.past-variables", most = MAX_VARIABLES),
        }
    }
}

impl Explain for Error {
    fn explain(&self) -> String {
        match self {
            Self::Table(DatasetError::TooManyVariables) => Limit::Variables.explain(),
            Self::Table(DatasetError::TooManyRows) => Limit::Rows.explain(),
            Self::Table(DatasetError::TooManyCases) => Limit::Cases.explain(),
            Self::Table(DatasetError::TooManyStates { variable }) => {
                t!("data.past-states", name = excerpt(variable), most = MAX_STATES)
            }
            Self::Table(DatasetError::Malformed) | Self::CasesMismatch => t!("data.cases-mismatch"),
            Self::EmptyName => t!("data.empty-name"),
            Self::NameTaken(name) => t!("data.name-taken", name = excerpt(name)),
            Self::LastVariable => t!("data.last-variable"),
            Self::LastState => t!("data.last-state"),
            Self::StateInUse(label) => t!("data.state-in-use", label = excerpt(label)),
        }
    }
}
