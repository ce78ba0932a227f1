//! The learner's last prediction in each challenge, kept on this device.

use crate::browser::storage;
use crate::prelude::*;
use crate::store;
use course::challenges::{Challenge, Choice};
use kit::link::Keyword;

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

/// Gives what it has removed.
fn clear() -> Vec<(Challenge, Choice)> {
    let cleared =
        Challenge::ALL.iter().filter_map(|&challenge| Some((challenge, guess(challenge)?))).collect();
    Challenge::ALL.iter().for_each(|&challenge| storage::LOCAL.remove(&name(challenge)));
    cleared
}

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    pub done: usize,
}

/// How many challenges are done, and the way to clear that and to undo the clearing.
#[component]
pub fn Progress(&ProgressProps { done }: &ProgressProps) -> Html {
    let cleared = use_state(Vec::new);
    let can_undo = done == 0 && !cleared.is_empty();
    let onclick = Callback::from(move |_| {
        if can_undo {
            cleared.iter().for_each(|&(challenge, guess)| record(challenge, guess));
        } else {
            cleared.set(clear());
        }
        store::redraw();
    });
    html! {
        <div class="row detail">
            <span class="note" role="status" data-testid="challenges-done" data-value={done.to_string()}>
                {t!("quiz.progress", done = done, all = Challenge::ALL.len())}
            </span>
            if done > 0 || can_undo {
                {button(if can_undo { t!("quiz.restore") } else { t!("quiz.clear") }, onclick).quiet()}
            }
        </div>
    }
}
