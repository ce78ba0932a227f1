//! The model labs without a browser, one folder each.

pub mod coin;
