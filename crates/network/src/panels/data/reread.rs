//! Reading a table's file again with other decisions. A variable follows its column, whatever its name.

use super::{Action, Origin, decisions};
use crate::{Data, Study};
use tables::{Preview, Role, Settings};

/// How a table came from its file.
pub struct FirstReading {
    id: String,
    pub settings: Settings,
    /// Known once a preview has given the same table again.
    columns: Option<Columns>,
}

/// Where the variables stand in the file.
struct Columns {
    of_variables: Vec<usize>,
    /// A cross table's columns are numbered afresh when it is unfolded.
    is_unfolded: bool,
}

impl Columns {
    fn of(preview: &Preview) -> Self {
        let variables =
            preview.columns.iter().filter(|view| matches!(view.role, Role::States | Role::Bins(_)));
        let of_variables = variables.map(|view| view.column).collect();
        Self { of_variables, is_unfolded: preview.unfolded == Some(true) }
    }
}

impl FirstReading {
    pub fn of(origin: &Origin) -> Self {
        let settings = decisions::read(&origin.decisions).unwrap_or_default();
        Self { id: origin.id.clone(), settings, columns: None }
    }

    /// Called with each preview, and the id of its table.
    pub fn recognise(&mut self, id: &str, preview: &Preview) {
        if id == self.id && self.columns.is_none() {
            self.columns = Some(Columns::of(preview));
        }
    }

    /// What puts the new reading into the lab.
    pub fn action(&self, study: &Study, data: Data, settings: &Settings, preview: &Preview) -> Action {
        if Origin::of(&study.data).is_none_or(|origin| origin.id != self.id) {
            return Action::Accept(data);
        }
        let (old, new) = (&self.settings.source, &settings.source);
        let same_cells = (old.sheet, old.separator) == (new.sheet, new.separator);
        let new = Columns::of(preview);
        let moved = match self.columns.as_ref().filter(|old| same_cells && old.is_unfolded == new.is_unfolded)
        {
            Some(old) => {
                let position = |column| new.of_variables.iter().position(|other| other == column);
                old.of_variables.iter().map(position).collect()
            }
            None => study.table().variables().iter().map(|old| data.table.position(&old.name)).collect(),
        };
        Action::Reread(data, moved)
    }
}
