//! Sampling from a true network, and recovering it.

use super::NetworkLab;
use crate::link::{Reader, Writer};

/// What this topic keeps outside the undo history.
#[derive(Clone, Default)]
pub struct State {}

#[derive(Clone)]
pub enum Action {}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {}

pub fn update(_lab: &mut NetworkLab, action: Action) -> Result<(), super::Error> {
    match action {}
}

/// Reads this topic's parameters, once `study` has its data, graph and score.
pub fn read(_state: &mut State, _study: &mut super::Study, _reader: &mut Reader) {}

pub fn write(_lab: &NetworkLab, _writer: &mut Writer) {}

pub fn serve(_request: &mut crate::job::Request) {}

/// Where the data came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {}

/// The values of `data=` that `read_data` understands.
pub const DATA_WORDS: &[&str] = &[];

/// The data that a link names. On `None` the lab keeps what it had, and the rest of the link is passed over.
pub fn read_data(_state: &mut State, _word: &str, _reader: &mut Reader) -> Option<super::Data> {
    None
}

/// Writes `data=` and whatever else describes the data.
pub fn write_data(_lab: &NetworkLab, origin: &Origin, _writer: &mut Writer) {
    match *origin {}
}
