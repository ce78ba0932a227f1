//! The learner's own data: typed, imported and kept.

mod decisions;
pub mod edit;
pub mod jobs;
mod link;
mod reread;

pub use link::{Awaited, CASES};
pub(crate) use link::{DATA_WORDS, read_data, supply, write_data};
pub use reread::FirstReading;

use super::PanelState;
use crate::examples::Example;
use crate::timeline::Change;
use crate::{Data, NetworkLab, Study};
use bayes::Dataset;
use bayes::dataset::DatasetError;
use edit::Edit;
use kit::job::Request;
use kit::keep::{Standing, Stored, table};
use kit::link::Problem;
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
    /// The table for the awaited link, while the link is read again.
    supplied: Option<Data>,
}

impl State {
    /// The study has changed, so no earlier link is the latest thing that happened.
    pub(crate) fn move_on(&mut self) {
        *self = Self::default();
    }
}

#[derive(Clone)]
pub enum Action {
    /// Puts a table into the lab. If a link awaits its table, the whole link applies.
    Accept(Data),
    /// The present table's file, read with other decisions, and each old variable's position in the result.
    Reread(Data, Vec<Option<usize>>),
    /// Gives up the awaited link.
    Dismiss,
    StartBlank,
    Edit(Edit),
    PutInLink(bool),
    /// Removes the learner's data from the lab, and from its undo history.
    Close,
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

impl From<DatasetError> for crate::Error {
    fn from(error: DatasetError) -> Self {
        Self::Data(Error::Table(error))
    }
}

impl Origin {
    pub(crate) fn typed(table: &Dataset) -> Self {
        Self {
            name: String::new(),
            id: table::id(table),
            in_link: true,
            all_cases: None,
            decisions: String::new(),
        }
    }

    pub fn of(data: &Data) -> Option<&Self> {
        match &data.origin {
            crate::Origin::Own(origin) => Some(origin),
            _ => None,
        }
    }

    /// For a table whose id the worker has computed.
    pub fn imported(name: &str, id: String, settings: &Settings, preview: &tables::Preview) -> Self {
        let all_cases = (preview.all_cases > preview.cases).then_some(preview.all_cases);
        Self { name: name.into(), id, in_link: false, all_cases, decisions: decisions::write(settings) }
    }

    pub fn with(self, table: impl Into<Rc<Dataset>>) -> Data {
        Data { origin: crate::Origin::Own(self), table: table.into() }
    }

    pub fn stored(&self, table: &Rc<Dataset>) -> Stored {
        let Self { name, id, decisions, all_cases, .. } = self.clone();
        Stored { name, id, decisions, all_cases, table: table.clone() }
    }

    /// Whether a link holds the table itself, and not only its id.
    pub fn is_spelled_out(&self, table: &Dataset) -> bool {
        self.in_link && can_be_spelled_out(table)
    }
}

/// Only a table that its link does not spell out is stored.
impl From<Stored> for Data {
    fn from(Stored { name, id, decisions, all_cases, table }: Stored) -> Self {
        Origin { name, id, in_link: false, all_cases, decisions }.with(table)
    }
}

pub fn can_be_spelled_out(table: &Dataset) -> bool {
    table.row_count() * table.variables().len() <= MAX_LINK_CELLS
}

action!(Action, update);

fn update(lab: &mut NetworkLab, action: Action) -> Result<(), crate::Error> {
    let study = lab.study();
    let origin = Origin::of(&study.data).cloned();
    match action {
        Action::Accept(data) => {
            match lab.panels.data.awaited.clone() {
                Some(awaited) => link::resume(lab, &awaited, data),
                None => lab.commit(study.with_data(data)),
            }
            lab.standing = Standing::Brought;
        }
        Action::Reread(data, moved) => {
            let count = data.table.variables().len();
            if moved.len() != study.graph.node_count() || moved.iter().flatten().any(|&new| new >= count) {
                return Err(crate::Error::Stale);
            }
            lab.change(study.with_data_mapped(data, &moved), Change::Reread);
        }
        Action::Dismiss => lab.panels.data.move_on(),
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
            let edited = match origin {
                Some(origin) => Origin {
                    id: table::id(&table),
                    all_cases: origin.all_cases.filter(|_| same_cases),
                    ..origin
                },
                None => Origin::typed(&table),
            };
            let data = edited.with(table);
            let next = match edit {
                // Every position stays, whereas α values would be carried over by the state's old label.
                Edit::RenameState { .. } => Study { data, ..study.clone() },
                _ => study.with_data_mapped(data, &moved),
            };
            lab.change(next, Change::Edit(edit));
        }
        Action::PutInLink(in_link) => {
            if let Some(origin) = origin {
                let data = Origin { in_link, ..origin }.with(study.table().clone());
                lab.commit(Study { data, ..study.clone() });
            }
        }
        Action::Close => close(lab),
    }
    Ok(())
}

pub(crate) fn close(lab: &mut NetworkLab) {
    let is_public = match &lab.study().data.origin {
        crate::Origin::Example(_) => true,
        crate::Origin::Sample(sample) => sample.truth.preset.is_some(),
        crate::Origin::Own(_) => false,
    };
    if !is_public {
        lab.commit(afresh(lab.study(), Example::CooperHerskovits.into()));
    }
    lab.history.forget();
    // A new lab, since a search's result or a typed graph may name the learner's variables too.
    let mut fresh =
        NetworkLab { history: lab.history.clone(), panel: lab.panel, ..NetworkLab::new(lab.study().clone()) };
    fresh.panels.sample = lab.panels.sample.clone();
    *lab = fresh;
}

/// Keeps the score and nothing that concerns a variable, even one of the same name.
pub(crate) fn afresh(study: &Study, data: Data) -> Study {
    study.with_data_mapped(data, &vec![None; study.table().variables().len()])
}

impl PanelState for State {
    fn handle_files(request: &mut Request) {
        request.offer::<jobs::ReadTable>();
        request.offer::<jobs::WriteCsv>();
    }
}
