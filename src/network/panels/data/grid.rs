//! The cases, a page at a time, to read or to edit.

use super::{choice, click, focus_soon, show, shown};
use crate::errors::excerpt;
use crate::prelude::*;
use crate::store;
use bayes::Dataset;
use network::HasNetwork;
use network::data::edit::Edit;
use network::data::{Action, CASES};

const PER_PAGE: usize = 10;
const PER_PROJECTED_PAGE: usize = 5;
/// A page that is being edited has fewer rows before its menus hold more options than this.
const MAX_OPTIONS: usize = 500;

fn next_case(data: &Dataset) -> Vec<u8> {
    let states = shown().next_case;
    let chosen = |variable| states.get(variable).copied();
    let state =
        |variable| chosen(variable).filter(|&state| usize::from(state) < data.arity(variable)).unwrap_or(0);
    (0..data.variables().len()).map(state).collect()
}

fn edit(edit: Edit) {
    dispatch(Action::Edit(edit));
}

pub fn view(data: &Dataset, editing: bool, projected: bool) -> Html {
    let variables = data.variables();
    let options: usize = variables.iter().map(|variable| variable.states.len()).sum();
    let most = if projected { PER_PROJECTED_PAGE } else { PER_PAGE };
    let per_page = if editing { (MAX_OPTIONS / options.max(1)).clamp(1, most) } else { most };
    let page = shown().case_page.min(data.row_count().saturating_sub(1) / per_page);

    let mut head = vec![t!("data.row").into()];
    head.extend(variables.iter().map(|variable| Html::from(excerpt(&variable.name))));
    head.extend(data.weights().map(|_| t!("data.count").into()));
    let mut rows: Vec<_> =
        (page * per_page..data.row_count()).take(per_page).map(|row| cells(data, row, editing)).collect();
    if editing {
        head.push(html! { <span class="visually-hidden">{t!("data.row-action")}</span> });
        // First, so that Add stays under the pointer as the table grows.
        rows.insert(0, entry(data));
    }
    html! {
        <>
            <div class={classes!("data-grid", editing.then_some("editing"))}>{table(t!("data.grid"), head, rows)}</div>
            if editing || data.row_count() > per_page {
                <div class="row">
                    {pager(page, per_page, data.row_count(), Callback::from(|page| show(|shown| shown.case_page = page)))}
                    if editing && data.weights().is_none() {
                        {button(t!("data.as-counts"), on(Action::Edit(Edit::Count)))}
                    }
                </div>
            }
        </>
    }
}

fn cells(data: &Dataset, row: usize, editing: bool) -> Vec<Html> {
    let number = format::count(row as u64 + 1);
    let mut cells = vec![Html::from(&number)];
    for (variable, about) in data.variables().iter().enumerate() {
        let state = usize::from(data.column(variable)[row]);
        cells.push(if editing {
            let label = t!("data.cell", name = excerpt(&about.name), row = number);
            choice(label, about.states.clone(), state, move |state| {
                edit(Edit::SetCell { row, variable, state: state as u8 })
            })
        } else {
            excerpt(&about.states[state]).into()
        });
    }
    if data.weights().is_some() {
        let set = Callback::from(move |cases: f64| edit(Edit::SetCount { row, cases: cases as u32 }));
        cells.push(if editing {
            number_field(
                t!("data.cell", name = t!("data.count"), row = number),
                data.weight(row).into(),
                CASES,
                set,
            )
        } else {
            format::count(data.weight(row).into()).into()
        });
    }
    if editing {
        cells.push(
            button(t!("data.delete-row", row = number), on(Action::Edit(Edit::DeleteRow(row))))
                .icon(Icon::Close)
                .into(),
        );
    }
    cells
}

/// The row in which the next case is chosen. A menu takes the first letters of a state as keys.
fn entry(data: &Dataset) -> Vec<Html> {
    let states = next_case(data);
    let mut cells = vec![t!("data.new-row").into()];
    for (variable, about) in data.variables().iter().enumerate() {
        let drawn = states.clone();
        let choose = move |state| {
            let mut states = drawn.clone();
            states[variable] = state as u8;
            show(|shown| shown.next_case = states);
        };
        let label = t!("data.new-cell", name = excerpt(&about.name));
        cells.push(choice(label, about.states.clone(), states[variable].into(), choose));
    }
    cells.extend(data.weights().map(|_| Html::default()));
    let add = || {
        edit(Edit::AddCase(next_case(store::app().network().study().table())));
        show(|shown| shown.case_page = usize::MAX);
        focus_soon(".data-grid tr:first-child > td:nth-child(2) select");
    };
    cells.push(button(t!("data.add-case"), click(add)).primary().repeats().into());
    cells
}
