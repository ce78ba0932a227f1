//! The search lesson's figures.

use super::{dial, picture, stepper, texts};
use crate::prelude::*;
use bayes::search::ScoredMove;
use bayes::{Edge, Move, Scorer};
use course::lessons::{Knob, State, search};

const GRAPHS_A_SECOND: f64 = 1e6;
const YEAR: f64 = 365.25 * 24.0 * 3600.0;

pub fn count(state: &State) -> Html {
    let counts = search::dag_counts(state.get(Knob::Variables));
    let seconds = counts[1] / GRAPHS_A_SECOND;
    let time = if seconds < YEAR {
        t!("figure.seconds", time = format::short(seconds, 2))
    } else {
        t!("figure.years", time = format::short(seconds / YEAR, 2))
    };
    let [least, exact, most] = counts.map(|count| format::fixed(count, 0));
    html! {
        <>
            {dial(t!("figure.variables"), state, Knob::Variables, 1.0)}
            <dl class="facts">
                <dt>{t!("figure.at-most")}</dt><dd>{most}</dd>
                <dt>{t!("figure.dags")}</dt><dd class="big">{exact}</dd>
                <dt>{t!("figure.at-least")}</dt><dd>{least}</dd>
            </dl>
            <p class="meaning">{time}</p>
        </>
    }
}

pub fn climb(state: &State, knob: Knob, scorer: &Scorer) -> Html {
    let Some((dag, next)) = search::after_steps(scorer, state.get(knob)) else { return Html::default() };
    let name = |edge: Edge| format!("{} → {}", scorer.data().name(edge.from), scorer.data().name(edge.to));
    let row = |&ScoredMove { step, gain }: &ScoredMove| {
        let action = match step {
            Move::Add(edge) => t!("figure.add", edge = name(edge)),
            Move::Remove(edge) => t!("figure.remove", edge = name(edge)),
            Move::Reverse(edge) => t!("figure.reverse", edge = name(edge)),
        };
        texts([action, format::gain(if bayes::score::ties(gain, 0.0) { 0.0 } else { gain })])
    };
    let score = format::score(scorer.total(&dag));
    let verdict = if next.taken.is_some() {
        t!("figure.climbing", score = score)
    } else {
        t!("figure.stopped", score = score)
    };
    let downhill = next.taken.is_none() && state.get(knob) < *knob.range().end();
    html! {
        <>
            {picture(scorer.data(), &dag, &|_| "")}
            <p class="meaning" aria-live="polite">{verdict}</p>
            {stepper(if downhill { t!("figure.go-downhill") } else { t!("figure.take-step") }, state, knob)}
            {table(t!("figure.move"), texts([t!("figure.move"), t!("figure.gain")]), next.leaders.iter().map(row).collect())}
        </>
    }
}
