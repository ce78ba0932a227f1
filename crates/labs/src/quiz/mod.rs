//! Where the learner is in the challenges and exercises.

use crate::App;
use crate::link::{Reader, Writer};

#[derive(Clone, Default)]
pub struct State {}

#[derive(Clone)]
pub enum Action {}

pub fn update(_app: &mut App, action: Action) {
    match action {}
}

pub fn read(_app: &mut App, _reader: &mut Reader) {}

pub fn write(_app: &App, _page: crate::app::Page, _writer: &mut Writer) {}
