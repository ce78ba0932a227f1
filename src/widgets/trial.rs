//! One edit of one number: tried out at each keystroke, and taken back without a trace.

use crate::errors::Explain;
use crate::shell::address;
use crate::store::{self, Message, Shared};
use kit::{Action, App};
use std::rc::Rc;
use yew::Callback;

/// What changes while this lives joins no undo step from before or after it.
pub struct Gesture(());

impl Gesture {
    pub fn begin() -> Self {
        store::dispatch_quietly(Action::EndGesture);
        Self(())
    }
}

impl Drop for Gesture {
    fn drop(&mut self) {
        store::dispatch_quietly(Action::EndGesture);
    }
}

pub struct Trial {
    original: f64,
    applied: Option<f64>,
    /// Absent for a number outside the app, or once something else has changed the app, as Play does.
    change: Option<Change>,
    _gesture: Gesture,
}

struct Change {
    before: Shared<App>,
    after: Shared<App>,
}

impl Trial {
    pub fn begin(original: f64) -> Self {
        Self { original, applied: None, change: None, _gesture: Gesture::begin() }
    }

    /// Whether the edit itself may have given the number this value.
    pub fn accounts_for(&self, value: f64) -> bool {
        value == self.original || Some(value) == self.applied
    }

    /// Puts `value` in place of the one tried last. If `set` refuses it, the original is back.
    pub fn apply(&mut self, value: f64, set: &Callback<f64>) -> Result<(), Rc<dyn Explain>> {
        self.restore_app();
        let before = store::app();
        store::show(None);
        set.emit(value);
        if let Some(refusal) = store::message() {
            store::show(None);
            self.withdraw(set);
            return Err(match refusal {
                Message::Refused(error) => Rc::new(error),
                Message::Reported(problem) => problem,
            });
        }
        let after = store::app();
        if self.applied.is_none() && !Rc::ptr_eq(&before.0, &after.0) {
            self.change = Some(Change { before, after });
        }
        self.applied = Some(value);
        Ok(())
    }

    pub fn withdraw(&mut self, set: &Callback<f64>) {
        self.restore_app();
        if self.applied.take().is_some() {
            set.emit(self.original);
        }
    }

    /// Brings back the whole app, with its undo and redo, unless that would lose another change.
    fn restore_app(&mut self) {
        if let Some(Change { before, after }) = self.change.take()
            && Rc::ptr_eq(&after.0, &store::app().0)
        {
            store::replace(App::clone(&before));
            address::follow(&after);
            self.applied = None;
        }
    }
}
