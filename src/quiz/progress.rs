//! The learner's last prediction in each challenge, kept on this device.

use crate::browser::storage;
use labs::link::Keyword;
use labs::quiz::{Challenge, Choice};

/// One entry each, so that two tabs never overwrite each other.
fn name(challenge: Challenge) -> String {
    format!("challenge.v1.{}", challenge.keyword())
}

pub fn guess(challenge: Challenge) -> Option<Choice> {
    Choice::from_keyword(&storage::LOCAL.get(&name(challenge))?)
}

pub fn record(challenge: Challenge, guess: Choice) {
    storage::LOCAL.set(&name(challenge), guess.keyword());
}

pub fn clear() {
    Challenge::ALL.iter().for_each(|&challenge| storage::LOCAL.remove(&name(challenge)));
}
