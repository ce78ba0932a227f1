//! Adding, renaming and deleting variables and their states.

use super::field::text_field;
use crate::browser;
use crate::errors::excerpt;
use crate::prelude::*;
use bayes::{Dataset, Variable};
use network::data::Action;
use network::data::edit::Edit;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

fn on_edit(edit: Edit) -> Callback<MouseEvent> {
    on(Action::Edit(edit))
}

/// Adds a name, and selects it for typing over. It is the last of `fields`.
fn adding(edit: Edit, fields: String) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        if dispatch(Action::Edit(edit.clone())) {
            let fields = fields.clone();
            browser::after_render(move || {
                if let Some(field) = browser::find(&fields) {
                    _ = field.focus();
                    field.unchecked_into::<HtmlInputElement>().select();
                }
            });
        }
    })
}

pub fn view(table: &Dataset) -> Html {
    html! {
        <>
            <ul class="data-variables">{for table.variables().iter().enumerate().map(row)}</ul>
            <div class="row">
                {button(t!("data.add-variable"), adding(Edit::AddVariable, ".data-variables li > .data-name input".into()))}
                <span class="note">{t!("data.declared-help")}</span>
            </div>
        </>
    }
}

fn row((variable, Variable { name, states }): (usize, &Variable)) -> Html {
    let short = excerpt(name);
    let state = |(state, label): (u8, &String)| {
        let rename = move |label| _ = dispatch(Action::Edit(Edit::RenameState { variable, state, label }));
        let delete = t!("data.delete-state", label = excerpt(label), name = short);
        html! {
            <span class="data-name">
                {text_field(t!("data.state-name", state = usize::from(state) + 1, name = short), label, rename)}
                {button(delete, on_edit(Edit::DeleteState { variable, state })).icon(Icon::Close)}
            </span>
        }
    };
    let rename = move |name| _ = dispatch(Action::Edit(Edit::RenameVariable { variable, name }));
    html! {
        <li>
            <span class="data-name">
                {text_field(t!("data.variable-name", variable = variable + 1), name, rename)}
                {button(t!("data.delete-variable", name = short), on_edit(Edit::DeleteVariable(variable))).icon(Icon::Close)}
            </span>
            <div class="row">
                <span class="note">{t!("data.states")}</span>
                {for (0..=u8::MAX).zip(states).map(state)}
                {button(t!("data.add-state", name = short), adding(Edit::AddState(variable), format!(".data-variables li:nth-child({}) .row input", variable + 1))).icon(Icon::Plus)}
            </div>
        </li>
    }
}
