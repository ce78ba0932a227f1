//! A study on its way into or out of storage.

use super::{Content, Item, Summary, Title};
use crate::hash::Hash;
use crate::link::Keyword;
use crate::network::own::stored;
use crate::network::{NetworkLab, Origin, Study};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A key holds the title, so it must be short.
const TITLE_CHARACTERS: usize = 80;

/// A study that needs nothing else.
#[derive(Serialize, Deserialize)]
pub struct Bundle {
    pub summary: Summary,
    pub time: u64,
    pub link: String,
    /// As `own::stored` has it, if the link only names it.
    pub table: Option<ByteBuf>,
}

impl Title {
    pub fn own(name: &str) -> Self {
        Self::Own(name.chars().take(TITLE_CHARACTERS).collect())
    }
}

impl Summary {
    pub fn of(study: &Study, link: &str) -> Self {
        let table = study.table();
        let (title, id) = match &study.data.origin {
            Origin::Example(example) => (Title::Example(example.keyword().into()), ""),
            Origin::Sample(_) => (Title::Sample, ""),
            Origin::Own(origin) => {
                let variables = table.variables().iter().map(|variable| &*variable.name);
                let name = match &*origin.name {
                    "" => variables.collect::<Vec<_>>().join(", "),
                    name => name.into(),
                };
                (Title::own(&name), &*origin.id)
            }
        };
        let edges = study.graph.edges().count() as u32;
        let variables = table.variables().len() as u32;
        Self { title, variables, cases: table.case_count(), edges, table: id.into(), link: Hash::of(link) }
    }
}

/// The link that opens a study, from its item and the value stored under it.
pub fn open_link(item: &Item, value: &[u8]) -> String {
    match (&item.content, stored::decode(value)) {
        (Content::FirstTable { .. }, Some(data)) => NetworkLab::new(Study::new(data)).study_link(),
        _ => String::from_utf8_lossy(value).into(),
    }
}
