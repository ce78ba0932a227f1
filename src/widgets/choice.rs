//! Choosing one of a few things.

use super::button;
use crate::store::dispatch;
use kit::Action;
use kit::link::Keyword;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    /// The accessible name. Wrap the menu in `labelled` to show it too.
    pub label: String,
    /// Each option's value and text.
    pub options: Vec<(String, String)>,
    pub selected: usize,
    pub onchange: Callback<usize>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let (node, selected) = (use_node_ref(), props.selected);
    // The `selected` attribute stops counting once the learner has chosen, so set the element itself.
    let select = node.clone();
    use_effect(move || {
        _ = select.cast::<HtmlSelectElement>().map(|select| select.set_selected_index(selected as i32))
    });
    let onchange = props
        .onchange
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    html! {
        <select ref={node} aria-label={props.label.clone()} {onchange}>
            for (value, text) in &props.options {
                <option value={value.clone()}>{text}</option>
            }
        </select>
    }
}

/// A menu of a keyword's values, which dispatches the action for the one chosen.
pub fn menu<K: Keyword, A: Into<Action> + 'static>(
    label: String,
    current: K,
    name: fn(K) -> String,
    action: fn(K) -> A,
) -> Html {
    let options = K::ALL.iter().map(|&choice| (choice.keyword().to_owned(), name(choice))).collect();
    let selected = K::ALL.iter().position(|&choice| choice == current).unwrap_or(0);
    select(
        label,
        options,
        selected,
        Callback::from(move |chosen: usize| _ = dispatch(action(K::ALL[chosen]))),
    )
}

fn select(label: String, options: Vec<(String, String)>, selected: usize, onchange: Callback<usize>) -> Html {
    html! { <Select {label} {options} {selected} {onchange} /> }
}

/// Two to four choices side by side: each one's text, whether it is the current one, and its handler.
pub fn segmented(label: String, choices: Vec<(String, bool, Callback<MouseEvent>)>) -> Html {
    html! {
        <div class="segmented" role="group" aria-label={label}>
            {for choices.into_iter().map(|(text, current, onclick)| button(text, onclick).pressed(current))}
        </div>
    }
}

pub fn checkbox(label: String, checked: bool, onchange: Callback<bool>) -> Html {
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label}</label> }
}
