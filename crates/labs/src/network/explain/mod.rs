//! Following the score down to its rows and cases.

use super::NetworkLab;
use crate::link::{Reader, Writer};

#[derive(Clone, Default)]
pub struct State {}

#[derive(Clone)]
pub enum Action {}

pub fn update(_lab: &mut NetworkLab, action: Action) {
    match action {}
}

pub fn read(_state: &mut State, _study: &mut super::Study, _reader: &mut Reader) {}

pub fn write(_lab: &NetworkLab, _writer: &mut Writer) {}

pub fn serve(_request: &mut crate::job::Request) {}
