//! The learner's own data: typed, imported and kept.

mod decisions;
mod digits;
pub mod edit;
pub mod jobs;
mod link;
pub mod stored;
pub mod workspace;

pub use link::{Awaited, CASES, DATA_WORDS, read_data, write_awaited, write_data};

use super::examples::Example;
use super::{Data, NetworkLab, Study};
use crate::coin;
use crate::link::Problem;
use bayes::Dataset;
use bayes::dataset::DatasetError;
use edit::Edit;
use std::rc::Rc;
use tables::Settings;

/// A larger table is never spelled out in a link, not even in one that is too long to share.
const MAX_LINK_CELLS: usize = 20_000;

/// Where the data came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// The file's name. Empty for typed and pasted cells.
    pub name: String,
    /// Equal for equal tables. Links and this device's storage know a table by it.
    pub id: String,
    /// Whether links spell the table out. Imported data waits for the learner to ask.
    pub in_link: bool,
    /// The file's cases, if some were left out as incomplete.
    pub all_cases: Option<u64>,
    /// How the file was read, as a link has it.
    pub decisions: String,
}

/// What this topic keeps outside the undo history.
#[derive(Clone, Default)]
pub struct State {
    /// The link that was opened last, if it still lacks its table.
    pub awaited: Option<Awaited>,
    /// What was wrong with that link, once it had its table.
    pub problems: Vec<Problem>,
    /// How the present table was made, if that happened just now.
    pub fresh: Option<Fresh>,
    /// The table for the awaited link, while the link is read again.
    supplied: Option<Data>,
}

#[derive(Clone, PartialEq)]
pub enum Fresh {
    Imported,
    /// With the id of the table that was edited, if it was the learner's own.
    Edited(Option<String>),
}

impl State {
    /// The study has changed, so no earlier link or edit is the latest thing that happened.
    pub(super) fn move_on(&mut self) {
        *self = Self::default();
    }
}

#[derive(Clone)]
pub enum Action {
    /// Puts a table into the lab. If a link awaits its table, the whole link applies.
    Accept(Data),
    /// Gives up the awaited link.
    Dismiss,
    StartBlank,
    Edit(Edit),
    PutInLink(bool),
    /// Removes the learner's data from the lab, and from its undo history.
    Forget,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Table(DatasetError),
    EmptyName,
    NameTaken(String),
    LastVariable,
    LastState,
    StateInUse(String),
    /// A link's cases that do not fit its variables.
    CasesMismatch,
}

impl From<DatasetError> for super::Error {
    fn from(error: DatasetError) -> Self {
        Self::Own(Error::Table(error))
    }
}

impl Origin {
    pub(super) fn typed(table: &Dataset) -> Self {
        Self {
            name: String::new(),
            id: stored::id(table),
            in_link: true,
            all_cases: None,
            decisions: String::new(),
        }
    }

    pub fn of(data: &Data) -> Option<&Self> {
        match &data.origin {
            super::Origin::Own(origin) => Some(origin),
            _ => None,
        }
    }

    /// For a table whose id the worker has computed.
    pub fn imported(name: &str, id: String, settings: &Settings, preview: &tables::Preview) -> Self {
        let all_cases = (preview.all_cases > preview.cases).then_some(preview.all_cases);
        Self { name: name.into(), id, in_link: false, all_cases, decisions: decisions::write(settings) }
    }

    pub fn with(self, table: impl Into<Rc<Dataset>>) -> Data {
        Data { origin: super::Origin::Own(self), table: table.into() }
    }

    /// Whether a link holds the table itself, and not only its id.
    pub fn is_spelled_out(&self, table: &Dataset) -> bool {
        self.in_link && can_be_spelled_out(table)
    }
}

pub fn can_be_spelled_out(table: &Dataset) -> bool {
    table.row_count() * table.variables().len() <= MAX_LINK_CELLS
}

pub fn update(lab: &mut NetworkLab, action: Action) -> Result<(), super::Error> {
    let study = lab.study();
    let origin = Origin::of(&study.data).cloned();
    match action {
        Action::Accept(data) => {
            match lab.own.awaited.clone() {
                Some(awaited) => link::resume(lab, &awaited, data),
                None => lab.commit(study.with_data(data)),
            }
            lab.own.fresh = Some(Fresh::Imported);
        }
        Action::Dismiss => lab.own.move_on(),
        Action::StartBlank => {
            let table = edit::blank();
            lab.commit(afresh(study, Origin::typed(&table).with(table)));
        }
        Action::Edit(edit) => {
            let (table, moved) = edit.apply(study.table())?;
            if table == **study.table() {
                return Ok(());
            }
            let same_cases = table.case_count() == study.table().case_count();
            let edited = match origin.clone() {
                Some(origin) => Origin {
                    id: stored::id(&table),
                    all_cases: origin.all_cases.filter(|_| same_cases),
                    ..origin
                },
                None => Origin::typed(&table),
            };
            lab.commit(study.with_data_mapped(edited.with(table), &moved));
            lab.own.fresh = Some(Fresh::Edited(origin.map(|origin| origin.id)));
        }
        Action::PutInLink(in_link) => {
            if let Some(origin) = origin {
                let data = Origin { in_link, ..origin }.with(study.table().clone());
                lab.commit(Study { data, ..study.clone() });
            }
        }
        Action::Forget if origin.is_some() => {
            // A new lab, since a search's result or a typed graph may name the variables too.
            let (study, panel) = (afresh(study, Example::CooperHerskovits.into()), lab.panel);
            *lab = NetworkLab::new(study);
            lab.panel = panel;
        }
        Action::Forget => {
            lab.forget_history();
            lab.own.move_on();
        }
    }
    Ok(())
}

/// Keeps the score and nothing that concerns a variable, even one of the same name.
pub(super) fn afresh(study: &Study, data: Data) -> Study {
    study.with_data_mapped(data, &vec![None; study.table().variables().len()])
}

/// A two-valued variable as the coin's flips. Data that came as counts has no order to pass on.
pub fn flips(table: &Dataset, variable: usize, heads: u8) -> coin::Data {
    let flips = table.column(variable).iter().map(|&state| state == heads);
    let Some(weights) = table.weights() else { return coin::Data::Sequence(flips.collect()) };
    let heads = flips.zip(weights).filter(|&(is_head, _)| is_head).map(|(_, &cases)| u64::from(cases)).sum();
    coin::Data::Counts { heads, tails: table.case_count() - heads }
}

pub fn serve(request: &mut crate::job::Request) {
    request.offer::<jobs::ReadTable>();
    request.offer::<jobs::WriteCsv>();
    request.offer::<workspace::Save>();
    request.offer::<workspace::Open>();
}
