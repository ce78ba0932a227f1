//! The flips, with enough of where they came from to keep their link short.

use super::{Error, check_observations};
use bayes::coin::{Counts, Flips};
use std::ops::Range;

/// Three runs, each of which may be empty: counts in a seeded order, flips that have to be
/// spelled out, and draws from the present coin.
#[derive(Clone, Debug, Default)]
pub struct Record {
    flips: Flips,
    unordered: Counts,
    shuffle: u32,
    draws: u32,
}

/// After other flips, `draws` only says that the last ones have a shorter spelling.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.flips == other.flips
            && self.shuffled() == other.shuffled()
            && self.is_drawn() == other.is_drawn()
    }
}

impl Record {
    pub(super) fn ordered(flips: Flips) -> Self {
        Self { flips, ..Self::default() }
    }

    pub(super) fn unordered(counts: Counts, shuffle: u32) -> Self {
        Self { flips: Flips::shuffled(counts, shuffle), unordered: counts, shuffle, draws: 0 }
    }

    pub fn flips(&self) -> &Flips {
        &self.flips
    }

    /// The counts at the start whose order is a shuffle, and its seed.
    pub fn shuffled(&self) -> Option<(Counts, u32)> {
        (self.unordered.total() > 0).then_some((self.unordered, self.shuffle))
    }

    /// Whether this is the present coin's own run, with no other flip in it. An empty record is.
    pub fn is_drawn(&self) -> bool {
        self.draws == self.flips.len()
    }

    /// The positions that neither the counts nor the draws account for.
    pub(super) fn spelled(&self) -> Range<u32> {
        self.unordered.total()..self.flips.len() - self.draws
    }

    fn check_room(&self, more: u64) -> Result<(), Error> {
        Ok(check_observations(u64::from(self.flips.len()) + more)?)
    }

    pub(super) fn append(&mut self, flips: &[bool]) -> Result<(), Error> {
        self.check_room(flips.len() as u64)?;
        self.flips.extend(flips.iter().copied());
        self.end_draws();
        Ok(())
    }

    pub(super) fn draw(&mut self, count: u32, mu: f64, seed: u32) -> Result<(), Error> {
        self.check_room(count.into())?;
        self.flips.draw(count, mu, seed);
        self.draws += count;
        Ok(())
    }

    /// The flips so far can no longer be drawn again from the coin.
    pub(super) fn end_draws(&mut self) {
        self.draws = 0;
    }

    pub(super) fn turn_over(&mut self, index: u32) {
        self.flips.turn_over(index);
        self.draws = self.draws.min(self.flips.len() - 1 - index);
        if index < self.unordered.total() {
            self.unordered = Counts::default();
        }
    }

    /// Gives the first `count` flips a different order, if there is one. The others stay in place.
    pub(super) fn shuffle(&mut self, count: u32) {
        let (before, counts) = (self.clone(), self.flips.counts_of_first(count));
        while counts.heads > 0 && counts.tails > 0 && self.flips == before.flips {
            *self = Self::unordered(counts, self.shuffle.wrapping_add(1));
            self.flips.extend((count..before.flips.len()).map(|index| before.flips.is_head(index)));
            self.draws = before.draws.min(before.flips.len() - count);
        }
    }
}
