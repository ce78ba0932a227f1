//! Stepping and playing through a greedy search.

use crate::prelude::*;
use crate::widgets::player::Player;
use network::search::{Action, Outcome, Run};

const STEP_MS: u32 = 900;
/// A long search plays faster, to end within about this time.
const WHOLE_MS: u32 = 20_000;

#[derive(Clone, Copy)]
pub struct Stepper {
    step: Option<usize>,
    /// How many steps there are, once the worker has said.
    count: Option<usize>,
}

impl Stepper {
    pub fn new(run: Option<&Run>, outcome: Option<&Outcome>) -> Self {
        Self { step: run.map_or(Some(0), |run| run.step), count: outcome.map(|outcome| outcome.steps.len()) }
    }

    pub fn shown(self) -> usize {
        self.step.into_iter().chain(self.count).min().unwrap_or(0)
    }

    pub fn is_at_end(self) -> bool {
        self.step.is_none() || self.count == Some(self.shown())
    }

    /// The last step is kept as "the end", so that it stays the end if the search changes.
    fn go_to(self, step: usize) -> Action {
        Action::Show(Some(step).filter(|&step| self.count.is_none_or(|count| step < count)))
    }

    pub fn period(self) -> Option<u32> {
        self.count.map(|count| STEP_MS.min(WHOLE_MS / (count as u32 + 1)))
    }

    pub fn tick(self) -> Callback<()> {
        on(self.go_to(self.shown() + 1))
    }

    pub fn view(self, player: &Player) -> Html {
        let (shown, at_end) = (self.shown(), self.is_at_end());
        let (play_label, play) = if player.is_playing {
            (t!("app.pause"), player.on(self.go_to(shown), false))
        } else {
            (t!("app.play"), player.on(self.go_to(if at_end { 0 } else { shown }), true))
        };
        let (back, next) =
            (player.on(self.go_to(shown.saturating_sub(1)), false), player.on(self.go_to(shown + 1), false));
        let player = player.clone();
        let scrub = Callback::from(move |step: f64| player.go(self.go_to(step as usize), false));
        html! {
            <div class="row search-stepper">
                {button(t!("search.back"), back).key("back").repeats().disabled(shown == 0)}
                {button(t!("search.step"), next).key("next").repeats().disabled(at_end).test_id("search-step")}
                {button(play_label, play).test_id("search-play")}
                if let Some(count) = self.count.filter(|&count| count > 0) {
                    {slider(t!("search.steps"), shown as f64, Scale::Linear { min: 0.0, max: count as f64, step: 1.0 }, scrub)}
                    <span class="note">{t!("search.step-of", step = shown, count = count)}</span>
                }
            </div>
        }
    }
}
