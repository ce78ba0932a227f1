//! The latest flips, and the controls that move through them.

use super::{on_value, words};
use crate::prelude::*;
use labs::app::Language;
use labs::coin::{Action, Coin, Setting};
use labs::number::Bounds;

const CHIPS: u32 = 20;
const SPEEDS: [u32; 4] = [1, 4, 15, 60];

pub fn view(app: &App, playing: bool, set_playing: Callback<bool>) -> Html {
    let lab = &app.coin;
    let (shown, total) = (lab.shown(), lab.flips().len());
    // At the last flip, a clicker must not add to data that a challenge or a panel is discussing.
    let is_given = app.quiz.notice(app.page).is_some()
        || (lab.settings.panel.is_some() && lab.experiment().coin == Coin::Unstated);
    let forward = button(t!("coin.forward"), on(Action::Forward)).icon(Icon::Next);
    let forward = if shown < total || !is_given { forward.key("next") } else { forward };
    let first = shown.saturating_sub(CHIPS);
    let heads: Vec<_> = (first..shown).map(|index| lab.flips().is_head(index)).collect();
    let (label, picture) =
        if playing { (t!("app.pause"), Icon::Pause) } else { (t!("app.play"), Icon::Play) };
    let rewind = on_value(|n: f64| Action::Rewind(n as u32));
    let (n, max) = (f64::from(shown), f64::from(total));
    html! {
        <section class="card coin-strip" aria-label={t!("coin.flips")}>
            <Chips {first} {heads} language={crate::i18n::language()} />
            <div class="coin-transport">
                {button(t!("coin.back"), on(Action::Back)).icon(Icon::Back).key("back").disabled(shown == 0)}
                {button(label, set_playing.reform(move |_| !playing)).icon(picture)}
                {forward}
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

#[derive(PartialEq, Properties)]
struct ChipsProps {
    first: u32,
    heads: Vec<bool>,
    language: Language,
}

/// A component, so that moving a slider does not render every chip again.
#[component]
fn Chips(ChipsProps { first, heads, .. }: &ChipsProps) -> Html {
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
            if heads.is_empty() { {note(t!("coin.no-flips"))} }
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
