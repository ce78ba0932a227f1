//! The model labs, one folder each.

pub mod coin;
