//! Reading a table's file again with other decisions. A variable follows its column, whatever its name.

use super::{Action, Origin, decisions};
use crate::network::{Data, Study};
use tables::{Preview, Role, Settings};

/// How a table came from its file.
pub struct FirstReading {
    id: String,
    pub settings: Settings,
    /// Each variable's column, once a preview has given the same table again.
    columns: Option<Vec<usize>>,
}

impl FirstReading {
    pub fn of(origin: &Origin) -> Self {
        let settings = decisions::read(&origin.decisions).unwrap_or_default();
        Self { id: origin.id.clone(), settings, columns: None }
    }

    /// Called with each preview, and the id of its table.
    pub fn recognise(&mut self, id: &str, preview: &Preview) {
        if id == self.id && self.columns.is_none() {
            self.columns = Some(columns(preview));
        }
    }

    /// What puts the new reading into the lab.
    pub fn action(&self, study: &Study, data: Data, settings: &Settings, preview: &Preview) -> Action {
        if Origin::of(&study.data).is_none_or(|origin| origin.id != self.id) {
            return Action::Accept(data);
        }
        let (old, new) = (&self.settings.source, &settings.source);
        let same_columns = (old.sheet, old.separator) == (new.sheet, new.separator);
        let moved = match self.columns.as_ref().filter(|_| same_columns) {
            Some(old) => {
                let new = columns(preview);
                old.iter().map(|column| new.iter().position(|other| other == column)).collect()
            }
            None => study.table().variables().iter().map(|old| data.table.position(&old.name)).collect(),
        };
        Action::Reread(data, moved)
    }
}

fn columns(preview: &Preview) -> Vec<usize> {
    let variables = preview.columns.iter().filter(|view| matches!(view.role, Role::States | Role::Bins(_)));
    variables.map(|view| view.column).collect()
}
