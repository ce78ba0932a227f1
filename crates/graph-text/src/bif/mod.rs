//! The Bayesian Interchange Format, which holds a graph with its probabilities.

mod assembly;
mod read;
mod words;
mod write;
pub mod xml;

pub use assembly::Contents;
pub use read::parse;
pub(crate) use write::spellings;
pub use write::{MAX_WRITTEN_CELLS, fits, write};
