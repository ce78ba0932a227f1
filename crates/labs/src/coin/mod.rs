//! The coin lab's state.

use crate::link::{Reader, Writer};

/// The default is the example that a bare `#/coin` opens.
#[derive(Clone, Default)]
pub struct CoinLab {}

#[derive(Clone)]
pub enum Action {}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {}

impl CoinLab {
    pub fn update(&mut self, action: Action) -> Result<(), Error> {
        match action {}
    }

    pub fn read(&mut self, _reader: &mut Reader) {}

    pub fn write(&self, _writer: &mut Writer) {}
}
