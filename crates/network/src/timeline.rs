//! The network lab's undo history. An edited table is remembered as its edits, so that a step on a
//! large table costs no more than one on a small table.

use super::data::edit::{self, Edit};
use super::{Data, Study};
use kit::history::History;
use std::rc::Rc;

/// Undo forgets its oldest steps before the other data sets that they hold pass this many cells.
const UNDO_CELLS: usize = 32_000_000;
/// Past this many edits a step holds its table again, which bounds the time that an undo takes.
const MAX_EDITS: usize = 200;

/// How a study follows from the one before.
pub enum Change {
    /// The same study if it has the same table, and otherwise another.
    Plain,
    /// As `Plain`, where a run of changes with one name is a single step.
    Gesture(&'static str),
    Edit(Edit),
    /// The same study, with its file read in another way.
    Reread,
    /// Another study, even on the same table.
    Link,
}

#[derive(Clone)]
struct Step {
    /// With the table as it was before `edits`. Its origin has the id of the edited one.
    study: Study,
    edits: Rc<[Edit]>,
    serial: u32,
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.study == other.study
    }
}

#[derive(Clone)]
pub struct Timeline {
    steps: History<Step>,
    present: Rc<Study>,
    last_serial: u32,
}

impl Timeline {
    pub(super) fn new(study: Study) -> Self {
        let step = Step { study: study.clone(), edits: Rc::default(), serial: 0 };
        Self { steps: History::new(step), present: Rc::new(study), last_serial: 0 }
    }

    pub fn present(&self) -> &Study {
        &self.present
    }

    /// The same for every step of one study, and for no other study of this lab.
    pub fn serial(&self) -> u32 {
        self.steps.present().serial
    }

    pub fn can_undo(&self) -> bool {
        self.steps.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.steps.can_redo()
    }

    pub(super) fn commit(&mut self, study: Study, change: Change) {
        if study == *self.present {
            return;
        }
        let last = self.steps.present();
        let same_table = Rc::ptr_eq(study.table(), self.present.table());
        let (table, edits) = match &change {
            _ if same_table => (last.study.table().clone(), last.edits.clone()),
            Change::Edit(edit) if edit.is_quick() && last.edits.len() < MAX_EDITS => {
                (last.study.table().clone(), last.edits.iter().chain([edit]).cloned().collect())
            }
            _ => (study.table().clone(), Rc::default()),
        };
        let goes_on = match change {
            Change::Plain | Change::Gesture(_) => same_table,
            Change::Edit(_) | Change::Reread => true,
            Change::Link => false,
        };
        self.last_serial += u32::from(!goes_on);
        let step = Step {
            study: Study { data: Data { origin: study.data.origin.clone(), table }, ..study.clone() },
            edits,
            serial: if goes_on { last.serial } else { self.last_serial },
        };
        match change {
            Change::Gesture(name) => self.steps.commit_gesture(name, step),
            _ => self.steps.commit(step),
        }
        self.steps.trim(UNDO_CELLS, |old, new| {
            let table = old.study.table();
            if Rc::ptr_eq(table, new.study.table()) { 0 } else { table.row_count() * table.variables().len() }
        });
        self.present = Rc::new(study);
    }

    pub(super) fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub(super) fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn travel(&mut self, go: fn(&mut History<Step>)) {
        let left = self.steps.present().clone();
        go(&mut self.steps);
        let Step { study, edits, .. } = self.steps.present();
        let mut study = study.clone();
        if !edits.is_empty() {
            let same_table = Rc::ptr_eq(edits, &left.edits);
            study.data.table = if same_table {
                self.present.table().clone()
            } else {
                edit::replay(study.table(), edits).into()
            };
        }
        self.present = Rc::new(study);
    }

    pub(super) fn end_gesture(&mut self) {
        self.steps.end_gesture();
    }

    /// Drops every step, and with them any data that they hold.
    pub(super) fn forget(&mut self) {
        let step = Step { study: self.present().clone(), edits: Rc::default(), serial: self.serial() };
        self.steps = History::new(step);
    }
}
