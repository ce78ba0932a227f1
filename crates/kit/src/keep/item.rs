//! What storage holds. A key describes its value, so the keys alone tell what is there.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

/// Starts each key of this version. The order of fields and variants below is part of the format.
const VERSION: &str = "2/";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    /// Shared by all that goes when a study is deleted: the id of its first table.
    pub owner: String,
    /// Milliseconds since 1970, or 0 if that is not known.
    pub time: u64,
    pub bytes: u64,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    /// The table with this id, as `Stored` has it.
    Table(String),
    /// The file that the table with this id was read from.
    File(String),
    /// The link with this id, which no address could hold.
    Link(String),
    /// The link of a study in the list.
    Study(Summary),
    /// The link of the study that was last on screen.
    Last(Summary),
    /// A table under its key of version 1, where it stays.
    FirstTable { id: String, cases: u64, name: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub title: Title,
    /// 0 if that is not known.
    pub variables: u32,
    pub cases: u64,
    pub edges: u32,
    /// The id of the table, if it is the learner's own.
    pub table: String,
    /// The id of the link.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Title {
    /// A file's name, or the names of a typed table's variables.
    Own(String),
    /// A built-in table's word in a link.
    Example(String),
    Sample,
}

impl Item {
    pub fn key(&self) -> String {
        if let Content::FirstTable { id, cases, name } = &self.content {
            return format!("{id} {cases} {name}");
        }
        VERSION.to_owned() + &URL_SAFE_NO_PAD.encode(postcard::to_allocvec(self).expect("plain data"))
    }

    /// `None` for a later release's key, which is then left alone.
    pub fn from_key(key: &str) -> Option<Self> {
        if let Some(code) = key.strip_prefix(VERSION) {
            return postcard::from_bytes(&URL_SAFE_NO_PAD.decode(code).ok()?).ok();
        }
        let (id, rest) = key.split_once(' ')?;
        let (cases, name) = rest.split_once(' ')?;
        let content = Content::FirstTable { id: id.into(), cases: cases.parse().ok()?, name: name.into() };
        Some(Self { owner: id.into(), time: 0, bytes: 0, content })
    }

    pub fn holds_table(&self, wanted: &str) -> bool {
        matches!(&self.content, Content::Table(id) | Content::FirstTable { id, .. } if id == wanted)
    }

    pub fn is_study(&self) -> bool {
        matches!(self.content, Content::Study(_))
    }

    /// What a list shows of it, if it can be opened as a study.
    pub fn summary(&self) -> Option<Summary> {
        match &self.content {
            Content::Study(summary) | Content::Last(summary) => Some(summary.clone()),
            Content::FirstTable { id, cases, name } => Some(Summary {
                title: Title::Own(name.clone()),
                variables: 0,
                cases: *cases,
                edges: 0,
                table: id.clone(),
                link: String::new(),
            }),
            Content::Table(_) | Content::File(_) | Content::Link(_) => None,
        }
    }
}
