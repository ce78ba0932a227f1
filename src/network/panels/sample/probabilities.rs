//! The true network's tables, one variable at a time, for editing.

use crate::errors::excerpt;
use crate::i18n;
use crate::prelude::*;
use kit::number::PROBABILITY;
use network::sample::{Action, Origin};

/// Fields on one page.
const PAGE_CELLS: usize = 32;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub origin: Origin,
    /// Left to its default, it makes a change of language render the table again.
    #[prop_or_else(i18n::language)]
    pub language: kit::Language,
}

#[component]
pub fn Probabilities(Props { origin, .. }: &Props) -> Html {
    let network = &origin.truth.network;
    let place = use_state(|| (0, 0));
    let child = place.0.min(network.variables.len() - 1);
    let (variable, arity) = (&network.variables[child], network.arity(child));
    let (rows, per_page) = (network.rows(child).len(), (PAGE_CELLS / arity).max(1));
    let page = place.1.min((rows - 1) / per_page);

    let mut body = Vec::new();
    for row in page * per_page..rows.min((page + 1) * per_page) {
        let mut given = Vec::new();
        for (parent, state) in network.dag.parents(child).iter().zip(network.configuration(child, row)) {
            let parent = &network.variables[parent];
            given
                .push([&excerpt(&parent.name), " = ", &excerpt(&parent.states[usize::from(state)])].concat());
        }
        let given = if given.is_empty() { t!("sample.no-parents") } else { i18n::list(given) };
        let mut cells = vec![Html::from(&given)];
        for (cell, state) in (row * arity..).zip(&variable.states) {
            let label =
                t!("sample.cell", name = excerpt(&variable.name), state = excerpt(state), given = given);
            let onchange =
                Callback::from(move |value| _ = dispatch(Action::SetProbability { child, cell, value }));
            cells.push(number_field(label, network.tables[child][cell], PROBABILITY, onchange));
        }
        body.push(cells);
    }
    let mut head = vec![Html::from(t!("sample.given"))];
    head.extend(variable.states.iter().map(|state| Html::from(excerpt(state))));
    let options: Vec<_> = network.variables.iter().map(|v| (v.name.clone(), excerpt(&v.name))).collect();
    let (choose, turn) = (place.setter(), place.setter());
    let onchange = Callback::from(move |child| choose.set((child, 0)));
    html! {
        <>
            {labelled(t!("sample.variable"), html! { <Select label={t!("sample.variable")} {options} selected={child} {onchange} /> })}
            {pager(page, per_page, rows, Callback::from(move |page| turn.set((child, page))))}
            {table(t!("sample.probabilities"), head, body)}
            {note(t!("sample.about-probabilities"))}
        </>
    }
}
