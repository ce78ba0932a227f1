//! The score as the product of each case's prediction.

pub mod order;
pub mod replay;

use super::PanelState;
use crate::{NetworkLab, Study};
use bayes::Dataset;
use kit::link::{Reader, Writer};
use kit::number::{Bounds, SEED};
use std::rc::{Rc, Weak};

/// It lapses with its data, so that other data starts at its first case, in its own order.
#[derive(Clone, Default)]
pub struct State {
    table: Weak<Dataset>,
    /// How many cases have been used.
    case: usize,
    shuffle: Option<u32>,
}

#[derive(Clone)]
pub enum Action {
    GoToCase(usize),
    Shuffle(Option<u32>),
}

action!(Action, update);

fn update(lab: &mut NetworkLab, action: Action) {
    lab.panels.cases = match action {
        Action::GoToCase(case) => State { case, ..lab.replay_place() },
        Action::Shuffle(shuffle) => State { shuffle, ..lab.replay_place() },
    };
}

impl NetworkLab {
    /// How many cases the replay has used.
    pub fn replay_position(&self) -> usize {
        self.replay_place().case.min(order::length(self.study().table()))
    }

    pub fn replay_shuffle(&self) -> Option<u32> {
        self.replay_place().shuffle
    }

    fn replay_place(&self) -> State {
        let (place, table) = (&self.panels.cases, Rc::downgrade(self.study().table()));
        if place.table.ptr_eq(&table) { place.clone() } else { State { table, case: 1, shuffle: None } }
    }
}

impl PanelState for State {
    fn read(&mut self, study: &mut Study, reader: &mut Reader) {
        let cases = Bounds::whole(0.0, order::length(study.table()) as f64);
        *self = Self {
            table: Rc::downgrade(study.table()),
            case: reader.number("case", cases).map_or(1, |case| case as usize),
            shuffle: reader.number("shuffle", SEED).map(|seed| seed as u32),
        };
    }

    fn write(&self, lab: &NetworkLab, writer: &mut Writer) {
        let first = order::length(lab.study().table()).min(1);
        writer.number_unless("case", lab.replay_position() as f64, first as f64);
        if let Some(seed) = lab.replay_shuffle() {
            writer.number("shuffle", seed.into());
        }
    }
}
