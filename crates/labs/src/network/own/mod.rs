//! The learner's own data: typed, imported and kept.

mod decisions;
mod digits;
pub mod edit;
pub mod jobs;
mod link;
mod reread;
pub mod stored;
pub mod workspace;

pub use link::{Awaited, CASES, DATA_WORDS, read_data, write_awaited, write_data};
pub use reread::FirstReading;

use super::examples::Example;
use super::timeline::Change;
use super::{Data, NetworkLab, Standing, Study};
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
    /// The table for the awaited link, while the link is read again.
    supplied: Option<Data>,
}

impl State {
    /// The study has changed, so no earlier link is the latest thing that happened.
    pub(super) fn move_on(&mut self) {
        *self = Self::default();
    }
}

#[derive(Clone)]
pub enum Action {
    /// Puts a table into the lab. If a link awaits its table, the whole link applies.
    Accept(Data),
    /// Gives the awaited link its table, from this device. `None` if it is not there.
    Found(Option<Data>),
    /// The present table's file, read with other decisions, and each old variable's position in the result.
    Reread(Data, Vec<Option<usize>>),
    /// Counts the study of a link as the learner's own work, as when it came in their workspace.
    Adopt,
    /// Gives up the awaited link.
    Dismiss,
    StartBlank,
    Edit(Edit),
    PutInLink(bool),
    /// Removes the learner's data from the lab, and from its undo history.
    Close,
    /// As `Close`, and resets the coin too.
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
            lab.standing = Standing::Brought;
        }
        Action::Found(data) => match (lab.own.awaited.clone(), data) {
            (Some(awaited), Some(data)) => link::resume(lab, &awaited, awaited.describe(data)),
            (Some(awaited), None) => lab.own.awaited = Some(Awaited { is_missing: true, ..awaited }),
            (None, _) => {}
        },
        Action::Reread(data, moved) => {
            let count = data.table.variables().len();
            if moved.len() != study.graph.node_count() || moved.iter().flatten().any(|&new| new >= count) {
                return Err(super::Error::OtherData);
            }
            lab.change(study.with_data_mapped(data, &moved), Change::Reread);
        }
        Action::Adopt if lab.standing == Standing::Opened => lab.standing = Standing::Brought,
        Action::Adopt => {}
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
            let edited = match origin {
                Some(origin) => Origin {
                    id: stored::id(&table),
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
        Action::Close | Action::Forget => {
            let is_public = match &study.data.origin {
                super::Origin::Example(_) => true,
                super::Origin::Sample(sample) => sample.truth.preset.is_some(),
                super::Origin::Own(_) => false,
            };
            if !is_public {
                lab.commit(afresh(study, Example::CooperHerskovits.into()));
            }
            lab.forget_history();
            // A new lab, since a search's result or a typed graph may name the learner's variables too.
            let NetworkLab { history, recover, panel, .. } = lab.clone();
            *lab = NetworkLab { history, recover, panel, ..NetworkLab::new(lab.study().clone()) };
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
