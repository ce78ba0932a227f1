//! Graphs and networks as text: one module for each format.
//!
//! Links use `arrows`, so it is in the page. Only the worker calls `read`.

pub mod arrows;
pub mod bif;
pub mod dagitty;
pub mod dot;
pub mod edge_list;
mod error;
mod fence;
mod graph;
mod lists;
mod mermaid;
pub mod model_string;
pub mod r;
mod reading;
mod recognise;
mod rename;
mod scanner;
mod script;
mod strangers;
mod tetrad;
pub mod tikz;

pub use error::{Fault, TextError};
pub use graph::NamedGraph;
pub use reading::{Notation, Reading, read, read_simple};

/// A text, with whatever its format could not hold as it was.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Written {
    pub text: String,
    /// Each name or label that was changed, then what it became.
    pub renamed: Vec<(String, String)>,
    /// Variables of one state, which were given a second of probability 0.
    pub padded: Vec<String>,
}

impl From<String> for Written {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}
