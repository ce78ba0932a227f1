//! The coin lab.

mod controls;
pub mod curves;
mod next_flip;
mod panels;
mod stage;
mod strip;
pub mod words;

pub use panels::evidence::factors;

use crate::parts::Code;
use crate::prelude::*;
use models::coin::HasCoin;
use models::coin::{Action, CoinLab, Error, MAX_RIVALS};

pub const PAGE: Code = Code {
    wake: App::wake::<CoinLab>,
    explain: |refusal| refusal.reason().map(Error::explain),
    shorten_link: |_| button(t!("coin.keep-counts"), on(Action::ForgetOrder)).into(),
    ..Code::of(|app| html! { <CoinPage {app} /> })
};
pub const PANELS: Code =
    Code { _builds_on: &[PAGE], ..Code::of(|app| fitted(&app, panels::content(&app), [0, 0])) };

#[component]
fn CoinPage(AppProps { app }: &AppProps) -> Html {
    let (lab, playing_since) = (app.coin(), use_state_eq(|| None));
    let (readout, setter, interruptions) = (lab.readout(), playing_since.setter(), lab.interruptions());
    let playing = *playing_since == Some(interruptions);
    let set_playing = Callback::from(move |playing: bool| setter.set(playing.then_some(interruptions)));
    // Playing stops at the end of given data, and at the limit, where the flip is refused.
    let tick = set_playing.reform(|()| dispatch(Action::Play) && crate::store::app().coin().can_play());
    use_ticker(playing.then(|| 1000 / lab.settings.speed), tick);
    html! {
        <>
            <div class="lab coin-lab">
                {controls::prior(lab)}
                {controls::coin(lab)}
                {stage::view(lab, &readout)}
                {next_flip::view(&readout)}
                {strip::view(lab, playing, set_playing)}
            </div>
            {panels::view(app)}
            <Announce text={if playing { String::new() } else { words::result(&readout) }} />
        </>
    }
}

/// A handler that dispatches the action for a control's new value.
fn on_value<T: 'static>(action: impl Fn(T) -> Action + 'static) -> Callback<T> {
    Callback::from(move |value| _ = dispatch(action(value)))
}

/// A link to one of the textbook's equations in the lesson.
fn equation(number: &str) -> Html {
    lesson_link(&format!("coin/{number}"), format!("({number})"))
}

impl Explain for Error {
    fn explain(&self) -> String {
        match *self {
            Self::Excess(excess) => excess.explain(),
            Self::Stray { character, line, column } => {
                // The code point identifies a character that cannot be seen.
                let code = format!("U+{:04X}", u32::from(character));
                t!("coin.stray", character = character, code = code, line = line, column = column)
            }
            Self::NoFlips => t!("coin.nothing-typed"),
            Self::LooksLikeCounts => t!("sequence.looks-like-counts"),
            Self::TwoCoins => t!("coin.two-coins"),
            Self::TooManyRivals => t!("coin.too-many-rivals", most = MAX_RIVALS),
        }
    }
}
