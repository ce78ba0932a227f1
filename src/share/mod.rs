//! Sharing a link, and saving a figure.

mod dialog;
mod export;
pub mod other_ways;

pub use dialog::Share;
pub use export::{chart_export, graph_export};
