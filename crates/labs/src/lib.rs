//! The application without a browser: state, undo, links and jobs.
//! No DOM, clock, entropy or sentences. Errors are enums that the site translates.

pub mod app;
pub mod coin;
pub mod fraction;
mod hash;
pub mod history;
pub mod job;
pub mod keep;
pub mod language;
pub mod lesson;
pub mod link;
pub mod network;
pub mod number;
pub mod quiz;
pub mod share;

pub use app::{Action, App};
