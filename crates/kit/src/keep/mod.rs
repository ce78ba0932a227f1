//! What this device keeps, as a function of what is on screen. The site only carries out the writes.

mod item;
mod shelf;
pub mod table;

pub use item::{Content, Item, Summary, Title};
pub use shelf::{EARLIER_BYTES, EARLIER_ITEMS, Shelf, Writes};
pub use table::Stored;

use crate::Action;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A lab whose studies, each a table with its settings, this device keeps.
pub trait Keeper {
    /// The same for every step of one study, and for no other study of this lab.
    fn serial(&self) -> u32;

    fn standing(&self) -> Standing;

    /// The study's link, without what the panels happen to show.
    fn study_link(&self) -> String;

    /// `link_id` is that of `study_link`.
    fn summary(&self, link_id: String) -> Summary;

    /// The table's id, if it is the learner's own.
    fn own_table(&self) -> Option<&str>;

    /// The table, if links only name it.
    fn private_table(&self) -> Option<Stored>;

    /// The link of a new study on this table.
    fn link_for(&self, table: Stored) -> String;

    /// The id of the table that the last link named, while the lab lacks it.
    fn awaited_table(&self) -> Option<&str>;

    /// Gives the awaited link its table. `None` if this device does not have it.
    fn supply(&mut self, table: Option<Stored>);

    /// Gives up the awaited link.
    fn dismiss(&mut self);

    /// Counts the study of a link as the learner's own work, as when it came in their workspace.
    fn adopt(&mut self);
}

/// How the present study came to be on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The opening example, which nobody asked for.
    Untouched,
    /// By a link, or by undoing another study.
    Opened,
    /// With a table that the learner has just brought or begun.
    Brought,
    Changed,
}

/// A key holds the title, so it must be short.
const TITLE_CHARACTERS: usize = 80;

/// A study that needs nothing else.
#[derive(Serialize, Deserialize)]
pub struct Bundle {
    pub summary: Summary,
    pub time: u64,
    pub link: String,
    /// As `Stored` has it, if the link only names it.
    pub table: Option<ByteBuf>,
}

impl Title {
    pub fn own(name: &str) -> Self {
        Self::Own(name.chars().take(TITLE_CHARACTERS).collect())
    }
}

/// The link that opens a study, from its item and the value stored under it.
pub fn open_link(lab: &dyn Keeper, item: &Item, value: &[u8]) -> String {
    match (&item.content, Stored::decode(value)) {
        (Content::FirstTable { .. }, Some(table)) => lab.link_for(table),
        _ => String::from_utf8_lossy(value).into(),
    }
}

/// `Keeper::supply`, as an action.
pub fn supply(table: Option<Stored>) -> Action {
    Action::change(move |app| {
        if let Some(lab) = app.keeper_mut() {
            lab.supply(table.clone());
        }
        Ok(())
    })
}
