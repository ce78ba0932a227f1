//! The latest flips, and the controls that move through them.

use super::{on_value, words};
use crate::prelude::*;
use crate::store;
use kit::Language;
use kit::number::Bounds;
use models::coin::HasCoin;
use models::coin::{Action, CoinLab, Setting};

const CHIPS: u32 = 20;
const SPEEDS: [u32; 4] = [1, 4, 15, 60];

pub fn view(lab: &CoinLab, playing: bool, set_playing: Callback<bool>) -> Html {
    let (shown, total) = (lab.shown(), lab.flips().len());
    let toggle = set_playing.reform(move |_| {
        if !playing {
            start_playing();
        }
        !playing
    });
    let first = shown.saturating_sub(CHIPS);
    let heads: Vec<_> = (first..shown).map(|index| lab.flips().is_head(index)).collect();
    let (label, picture) =
        if playing { (t!("app.pause"), Icon::Pause) } else { (t!("app.play"), Icon::Play) };
    let rewind = on_value(|n: f64| Action::Rewind(n as u32));
    let (n, max) = (f64::from(shown), f64::from(total));
    html! {
        <section class="card coin-strip" aria-label={t!("coin.flips")}>
            <Chips {first} {heads} has_flips={total > 0} language={crate::i18n::language()} />
            <div class="coin-transport">
                {button(t!("coin.back"), on(Action::Back)).icon(Icon::Back).repeats().key("back").disabled(shown == 0)}
                {button(label, toggle).icon(picture)}
                {button(t!("coin.forward"), on(Action::Forward)).icon(Icon::Next).repeats().key("next").disabled(shown == total)}
                <span class="detail">{speed_menu(lab.settings.speed)}</span>
                <div class="coin-scrub">
                    {slider(t!("coin.shown"), n, Scale::Linear { min: 0.0, max, step: 1.0 }, rewind.clone())}
                    {number_field(t!("coin.shown"), n, Bounds::whole(0.0, max), rewind)}
                    <span class="note">{t!("coin.of-total", n = words::count(total))}</span>
                </div>
            </div>
            {words::shuffle_note(lab)}
        </section>
    }
}

/// Each run is an undo step of its own. At the end of given data, Play replays it.
fn start_playing() {
    dispatch(kit::Action::EndGesture);
    if !store::app().coin().can_play() {
        dispatch(Action::Rewind(0));
    }
}

#[derive(PartialEq, Properties)]
struct ChipsProps {
    first: u32,
    heads: Vec<bool>,
    has_flips: bool,
    language: Language,
}

/// A component, so that moving a slider does not render every chip again.
#[component]
fn Chips(ChipsProps { first, heads, has_flips, .. }: &ChipsProps) -> Html {
    let chip = |(index, &head): (u32, &bool)| {
        let name = t!("coin.turn-over", position = words::count(index + 1), side = words::side(head));
        let side = if head { "head" } else { "tail" };
        button(words::face(head), on(Action::TurnOver(index)))
            .described_as(name)
            .class("coin-face")
            .class(side)
    };
    html! {
        <div class="coin-chips">
            if *first > 0 { <span aria-hidden="true">{"…"}</span> }
            {for (*first..).zip(heads).map(chip)}
            if heads.is_empty() { {note(if *has_flips { t!("coin.rewound") } else { t!("coin.no-flips") })} }
        </div>
    }
}

fn speed_menu(current: u32) -> Html {
    // A link may ask for a speed between the usual ones.
    let mut speeds = SPEEDS.to_vec();
    let selected = speeds.partition_point(|&speed| speed < current);
    speeds.insert(selected, current);
    speeds.dedup();
    let options: Vec<_> =
        speeds.iter().map(|speed| (speed.to_string(), t!("coin.per-second", n = speed))).collect();
    let onchange = on_value(move |chosen: usize| Setting::Speed(speeds[chosen]).into());
    html! { <Select label={t!("coin.speed")} {options} {selected} {onchange} /> }
}
