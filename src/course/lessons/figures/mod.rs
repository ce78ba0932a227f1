//! The live part of each figure. Its title, caption and formulas are in the compiled text.

mod coin;
mod network;
mod notation;
mod search;

pub use notation::point_at_symbol;

use crate::prelude::*;
use crate::widgets::graph::Scene;
use bayes::{Dag, Dataset, Score};
use course::HasCourse;
use course::lessons::network::ten_cases;
use course::lessons::{Action, Knob, State};
use kit::Point;

pub fn view(name: &str, app: &App) -> Html {
    let state = app.lessons();
    match name {
        "prior" => coin::prior(app),
        "area" => coin::area(app),
        "const" => coin::constant(state),
        "exponents" => coin::add_flips(),
        "integral" => coin::integral(app),
        "cancel" => coin::cancel(state),
        "predictive" => coin::predictive(app),
        "evidence" => coin::evidence(app),
        "coins" => network::coins(state),
        "notation" => notation::view(state),
        "rows" => network::rows(state),
        "replay" => network::replay(state),
        "families" => network::families(state),
        "ranking" => network::ranking(),
        "extra-edge" => network::extra_edge(),
        "equivalence" => network::equivalence(),
        "count" => search::count(state),
        "climb" => search::climb(state, Knob::Climb, &ten_cases(Score::K2)),
        "xor" => search::climb(state, Knob::Xor, &course::lessons::search::xor()),
        _ => Html::default(),
    }
}

fn turn(knob: Knob, value: u8) -> Callback<MouseEvent> {
    on(Action::Turn(knob, value))
}

fn switch(label: String, state: &State, knob: Knob) -> Html {
    checkbox(
        label,
        state.is_on(knob),
        Callback::from(move |on: bool| _ = dispatch(Action::Turn(knob, on.into()))),
    )
}

/// One button for each of a knob's values, in order.
fn choice(label: String, state: &State, knob: Knob, names: &[&str]) -> Html {
    let button =
        |(value, name): (u8, &&str)| ((*name).to_owned(), state.get(knob) == value, turn(knob, value));
    segmented(label, knob.range().zip(names).map(button).collect())
}

/// A slider over a knob's values divided by `unit`.
fn dial(label: String, state: &State, knob: Knob, unit: f64) -> Html {
    let [min, max, value] =
        [*knob.range().start(), *knob.range().end(), state.get(knob)].map(|n| f64::from(n) / unit);
    let onchange =
        Callback::from(move |value: f64| _ = dispatch(Action::Turn(knob, (value * unit).round() as u8)));
    html! {
        <div class="slider-field">
            <span aria-hidden="true">{&label}</span>
            {slider(label, value, Scale::Linear { min, max, step: 1.0 / unit }, onchange)}
            <span aria-hidden="true" class="dial-value">{format::plain(value)}</span>
        </div>
    }
}

/// Back and forward through a knob's values.
fn stepper(forward: String, state: &State, knob: Knob) -> Html {
    let (value, range) = (state.get(knob), knob.range());
    html! {
        <div class="row" data-stage={value.to_string()}>
            {button(t!("figure.back"), turn(knob, value.saturating_sub(1))).repeats().disabled(value == *range.start())}
            {button(forward, turn(knob, value + 1)).primary().repeats().disabled(value == *range.end())}
        </div>
    }
}

/// Three nodes in a row.
fn picture(data: &Dataset, dag: &Dag, node_class: &dyn Fn(usize) -> &'static str) -> Html {
    let edges: Vec<_> = dag.edges().map(|edge| (edge, "")).collect();
    Scene::of(data, &[0, 115, 230].map(|x| Point { x, y: 0 })).picture(&edges, node_class)
}

fn texts<const N: usize>(cells: [String; N]) -> Vec<Html> {
    cells.into_iter().map(Html::from).collect()
}
