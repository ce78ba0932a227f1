//! Structure search and its constraints.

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
