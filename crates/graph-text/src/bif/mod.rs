//! The Bayesian Interchange Format, which holds a graph with its probabilities.

mod read;
mod words;
mod write;

pub use read::parse;
pub(crate) use write::spellings;
pub use write::{MAX_WRITTEN_CELLS, fits, write};
