//! One cell of the ten cases, with each symbol's meaning lit in the graph, the table and the data.

use super::network::dot;
use super::{choice, picture, texts};
use crate::course::lessons::places;
use crate::prelude::*;
use crate::store;
use bayes::Score;
use course::HasCourse;
use course::lessons::network::{CHAIN, switched, ten_cases};
use course::lessons::{Action, Knob, State};
use network::family::Family;

/// In the order of `Knob::Symbol`.
const SYMBOLS: [&str; 6] = ["i", "j", "k", "q", "r", "χ"];
const PARENT: usize = 0;
const CHILD: usize = 1;

/// A pointer on one of the symbols in the text.
pub fn point_at_symbol(event: &Event) {
    let name = places::around(event, "[data-symbol]").and_then(|symbol| symbol.get_attribute("data-symbol"));
    let symbol = SYMBOLS.iter().position(|&symbol| Some(symbol) == name.as_deref()).map(|index| index as u8);
    if let Some(symbol) = symbol.filter(|&symbol| symbol != store::app().lessons().get(Knob::Symbol)) {
        dispatch(Action::Turn(Knob::Symbol, symbol));
    }
}

fn marked(lit: bool, text: String) -> Html {
    if lit {
        html! { <mark>{text}</mark> }
    } else {
        text.into()
    }
}

pub fn view(state: &State) -> Html {
    let (scorer, dag) = (ten_cases(Score::K2), switched(CHAIN));
    let (data, symbol) = (scorer.data(), SYMBOLS[usize::from(state.get(Knob::Symbol))]);
    // Whether the symbol concerns this state of this variable.
    let concerns = |node: usize, state: u8| match symbol {
        "i" | "r" => node == CHILD,
        "j" => node == PARENT && state == 0,
        "k" => node == CHILD && state == 0,
        "q" => node == PARENT,
        _ => node <= CHILD && state == 0,
    };
    let lights_cell = |j: u8, k: u8| match symbol {
        "i" => true,
        "j" => j == 0,
        "k" => k == 0,
        "χ" => j == 0 && k == 0,
        _ => false,
    };
    let heading = |index: &str, node: usize, state: u8| {
        marked(concerns(node, state), format!("{index} = {}: {}{}", state + 1, data.name(node), dot(state)))
    };
    let family = Family::new(&scorer, CHILD, dag.parents(CHILD));
    let row = |j: u8| {
        let cells = family.row(&[j]).cells;
        let cell = |k: u8| marked(lights_cell(j, k), cells[usize::from(k)].1.to_string());
        vec![heading("j", PARENT, j), cell(0), cell(1)]
    };
    let head = vec![marked(symbol == "i", "i = 2".into()), heading("k", CHILD, 0), heading("k", CHILD, 1)];

    let in_cell = |case: usize| data.column(PARENT)[case] == 0 && data.column(CHILD)[case] == 0;
    let across = |name: &str, cell: &dyn Fn(usize) -> Html| -> Vec<Html> {
        texts([name.to_owned()]).into_iter().chain((0..data.row_count()).map(cell)).collect()
    };
    let variable = |node: usize| {
        across(data.name(node), &|case| {
            let state = data.column(node)[case];
            marked(concerns(node, state) && (symbol != "χ" || in_cell(case)), dot(state).into())
        })
    };
    let chi =
        across("χ", &|case| marked(symbol == "χ" && in_cell(case), u8::from(in_cell(case)).to_string()));
    let meaning = match symbol {
        "i" => t!("figure.symbol-i"),
        "j" => t!("figure.symbol-j"),
        "k" => t!("figure.symbol-k"),
        "q" => t!("figure.symbol-q"),
        "r" => t!("figure.symbol-r"),
        _ => t!("figure.symbol-chi"),
    };
    html! {
        <>
            {choice(t!("figure.symbol"), state, Knob::Symbol, &SYMBOLS)}
            <p class="meaning" aria-live="polite">{meaning}</p>
            {picture(data, &dag, &|node| if concerns(node, 0) { "lit" } else { "" })}
            {table(t!("figure.counts"), head, vec![row(0), row(1)])}
            <div class="cases">
                {table(t!("figure.cases"), across("l", &|case| (case + 1).into()), (0..3).map(variable).chain([chi]).collect())}
            </div>
            {note(t!("figure.key"))}
        </>
    }
}
