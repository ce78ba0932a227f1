//! Graphs and networks as text.

pub mod arrows;
mod error;
mod graph;
mod scanner;

pub use error::{Fault, TextError};
pub use graph::NamedGraph;
