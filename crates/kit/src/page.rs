//! What the site knows of a page before its code has arrived, and what it asks of it afterwards.

use crate::App;
use crate::keep::Keeper;
use crate::link::{Reader, Writer};
use std::any::Any;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// The first word of its links.
    pub name: &'static str,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It outlives a reload on another page, and a workspace holds it.
    Lab,
    /// It may put a notice over a lab, whose link then has `link::NOTICE_PARAMETERS`.
    Guide,
    Text,
}

impl Page {
    pub fn is_lab(self) -> bool {
        self.role == Role::Lab
    }
}

/// A page's state. In each method, `app` has every page but this one.
pub trait State: Any + Duplicate {
    fn page() -> Page
    where
        Self: Sized;

    /// Opens a link, as one undo step.
    fn read(&mut self, reader: &mut Reader, app: &mut App);

    fn write(&self, writer: &mut Writer, app: &App);

    /// Takes the data of a link that another lab has sent, and keeps its own settings.
    fn receive(&mut self, _: &mut Reader) {}

    /// For a guide: its parameters in a lab's link.
    fn read_notice(&mut self, _: &mut Reader, _: &mut App) {}

    fn write_notice(&self, _: &mut Writer) {}

    /// Its link in the header has been followed while it was open.
    fn reopen(&mut self) {}

    /// The open panel's word in a link.
    fn open_panel(&self) -> Option<&'static str> {
        None
    }

    /// The word after the page's own, where it chooses a text to download.
    fn place(&self) -> Option<&'static str> {
        None
    }

    /// Keeps the next change from joining the last undo step.
    fn end_gesture(&mut self) {}

    /// Makes the present the start, with nothing to undo.
    fn forget_history(&mut self) {}

    /// Drops whatever may hold the learner's data.
    fn forget(&mut self) {}

    fn keeper(&self) -> Option<&dyn Keeper> {
        None
    }

    fn keeper_mut(&mut self) -> Option<&mut dyn Keeper> {
        None
    }
}

/// `Clone`, for a state of unknown type.
pub trait Duplicate {
    fn duplicate(&self) -> Rc<dyn State>;
}

impl<S: State + Clone> Duplicate for S {
    fn duplicate(&self) -> Rc<dyn State> {
        Rc::new(self.clone())
    }
}
