//! The panels that explain the score.

pub mod all_graphs;
pub mod cases;
pub mod compare;
pub mod edges;
pub mod family;
pub mod player;
mod row_detail;
mod thumbnail;

use crate::prelude::*;
use bayes::{Dataset, NodeSet};
use labs::fraction::Fraction;
use labs::network::explain::Action;

pub fn state_name(table: &Dataset, variable: usize, state: usize) -> &str {
    &table.variables()[variable].states[state]
}

/// "present, absent", for a row's heading.
pub fn configuration_name(table: &Dataset, parents: NodeSet, configuration: &[u8]) -> String {
    let states: Vec<_> = parents
        .iter()
        .zip(configuration)
        .map(|(parent, &state)| state_name(table, parent, state.into()))
        .collect();
    if states.is_empty() { t!("family.all-cases") } else { states.join(", ") }
}

/// An α or a sum with one: a short decimal, a simple fraction such as 1/12, or else six digits.
pub fn alpha_text(alpha: f64) -> String {
    match Fraction::of(alpha) {
        Some(exact) if 1000 % exact.denominator == 0 => format::plain(alpha),
        Some(exact) if exact.numerator < 1000 && exact.denominator < 1000 => exact.to_string(),
        _ => format::short(alpha, if alpha < 1000.0 { 6 } else { 10 }),
    }
}

/// One thing over another.
pub fn stacked(above: String, below: String) -> Html {
    html! { <span class="stacked"><span>{above}</span><span class="visually-hidden">{" / "}</span><span>{below}</span></span> }
}

fn turn_page() -> Callback<usize> {
    Callback::from(|page| _ = dispatch(Action::TurnTo(page)))
}
