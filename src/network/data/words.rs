//! The importer's findings and the grid's refusals, in the reader's language.

use crate::errors::excerpt;
use crate::i18n::list;
use crate::prelude::*;
use bayes::dataset::{DatasetError, MAX_CASES, MAX_ROWS, MAX_STATES, MAX_VARIABLES};
use labs::network::own::Error;
use labs::network::own::workspace::Fault;
use tables::{Aside, AsideKind, Format, Limit, Preview, Problem, Reason, Separator};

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
        (Separator::Comma, t!("data.comma")),
        (Separator::Semicolon, t!("data.semicolon")),
        (Separator::Tab, t!("data.tab")),
        (Separator::Spaces, t!("data.spaces")),
        (Separator::Gaps, t!("data.gaps")),
        (Separator::Bar, t!("data.bar")),
        (Separator::WideComma, t!("data.wide-comma")),
        (Separator::Nothing, t!("data.one-column")),
    ]
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Id => t!("data.is-id"),
        Reason::Measurement => t!("data.is-measurement"),
        Reason::FreeText => t!("data.is-free-text"),
        Reason::TooManyStates => t!("data.has-many-states", most = MAX_STATES),
        Reason::MostlyMissing => t!("data.is-mostly-missing"),
        Reason::Empty => t!("data.is-empty"),
    }
}

pub fn aside(aside: &Aside) -> String {
    let (line, text) = (aside.line.number, excerpt(&aside.line.text));
    match aside.kind {
        AsideKind::Title => t!("data.aside-title", line = line, text = text),
        AsideKind::Heading => t!("data.aside-heading", line = line, text = text),
        AsideKind::Total => t!("data.aside-total", line = line, text = text),
        AsideKind::Note => t!("data.aside-note", line = line, text = text),
    }
}

pub fn problem(problem: &Problem, preview: &Preview) -> String {
    match problem {
        Problem::Empty => t!("data.empty"),
        Problem::OtherFormat(Format::Xls) => t!("data.old-workbook"),
        Problem::OtherFormat(Format::Bif) => t!("data.bif"),
        Problem::OtherFormat(format) => t!("data.other-format", format = format.name()),
        Problem::DamagedWorkbook => t!("data.damaged-workbook"),
        Problem::NotInEncoding { line, encoding } => {
            t!("data.not-in-encoding", line = line, encoding = encoding)
        }
        Problem::UnclosedQuote { line } => t!("data.unclosed-quote", line = line),
        Problem::Ragged { line, fields, expected } if preview.header.is_some() => {
            t!("data.ragged", expected = expected, line = line, n = fields)
        }
        Problem::Ragged { line, fields, expected } => {
            t!("data.ragged-headless", expected = expected, line = line, n = fields)
        }
        Problem::DuplicateName { name, line, columns } => {
            let columns = list(columns.iter().take(10).map(|column| (column + 1).to_string()));
            t!("data.duplicate-name", name = excerpt(name), line = line.unwrap_or(1), columns = columns)
        }
        Problem::LookAlikes { name, groups, .. } => {
            let group = |group: &Vec<String>| {
                group.iter().take(6).map(|label| excerpt(label)).collect::<Vec<_>>().join(" / ")
            };
            let labels = list(groups.iter().take(8).map(group)) + if groups.len() > 8 { " …" } else { "" };
            t!("data.look-alikes", name = excerpt(name), labels = labels)
        }
        Problem::BadCount { name, line, text, .. } => {
            t!("data.bad-count", name = excerpt(name), line = line, text = text)
        }
        Problem::NoUsableColumn if preview.all_cases == 0 => t!("data.no-rows"),
        Problem::NoUsableColumn => t!("data.no-usable-column"),
        Problem::NoCompleteRow => t!("data.no-complete-row"),
        Problem::TooManyStates { name, states } => {
            t!(
                "data.too-many-values",
                name = excerpt(name),
                states = format::count(*states as u64),
                most = MAX_STATES
            )
        }
        Problem::Past(limit) => limit.explain(),
    }
}

impl Explain for Limit {
    fn explain(&self) -> String {
        let count = |most: usize| format::count(most as u64);
        match self {
            Self::Bytes => t!("data.past-bytes", most = tables::MAX_BYTES / 1_000_000),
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

impl Explain for Fault {
    fn explain(&self) -> String {
        match self {
            Self::NotAWorkspace => t!("data.not-a-workspace"),
            Self::Newer => t!("data.newer-workspace"),
            Self::Damaged => t!("data.damaged-workspace"),
        }
    }
}
