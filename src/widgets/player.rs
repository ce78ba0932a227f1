//! Playing through steps, for the replay and the search.

use crate::prelude::*;

#[derive(Clone)]
pub struct Player {
    pub is_playing: bool,
    wanted: UseStateSetter<bool>,
}

/// Calls `tick` every `period` milliseconds while playing. Playing ends for good once nothing
/// `is_ahead`, or with its component, so only the Play button ever starts it.
#[hook]
pub fn use_player(is_ahead: bool, period: Option<u32>, tick: Callback<()>) -> Player {
    let wanted = use_state_eq(|| false);
    let player = Player { is_playing: *wanted && is_ahead, wanted: wanted.setter() };
    use_ticker(period.filter(|_| player.is_playing), tick);
    use_effect(move || {
        if !is_ahead {
            wanted.set(false);
        }
    });
    player
}

impl Player {
    /// Goes to a step, and plays on from there or pauses.
    pub fn go(&self, step: impl Into<kit::Action>, plays_on: bool) {
        dispatch(step);
        self.wanted.set(plays_on);
    }

    /// `go`, as a button's handler.
    pub fn on(&self, step: impl Into<kit::Action>, plays_on: bool) -> Callback<MouseEvent> {
        let (player, step) = (self.clone(), step.into());
        Callback::from(move |_| player.go(step.clone(), plays_on))
    }
}
