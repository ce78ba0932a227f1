//! The text box. A textarea takes seconds to lay out a long text, so such a text never enters it.

use crate::prelude::*;
use gloo::events::{EventListener, EventListenerOptions};
use labs::network::text::{Action, check_size};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};

const MAX_BYTES: usize = 300_000;
const MAX_LINES: usize = 10_000;

pub fn fits(text: &str) -> bool {
    text.len() <= MAX_BYTES && text.lines().count() <= MAX_LINES
}

#[derive(PartialEq, Properties)]
pub struct AreaProps {
    pub text: Rc<str>,
    pub is_pending: bool,
}

#[component]
pub fn Area(AreaProps { text, is_pending }: &AreaProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let area: HtmlTextAreaElement = node.cast().expect("the box is always rendered");
        // A drop, and a phone's keyboard, insert with `beforeinput` alone.
        let listeners = ["paste", "beforeinput"].map(|name| {
            EventListener::new_with_options(
                &area,
                name,
                EventListenerOptions::enable_prevent_default(),
                take_if_long,
            )
        });
        move || drop(listeners)
    });
    let oninput =
        |event: InputEvent| set_draft(&event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            super::apply();
        }
    };
    let value = if fits(text) { text.clone().into() } else { AttrValue::default() };
    html! {
        <textarea ref={node} data-testid="graph-text" aria-label={t!("text.area")} rows="9" wrap="off" spellcheck="false"
            autocapitalize="off" autocomplete="off" aria-busy={is_pending.then_some("true")}
            placeholder="A -> B" {value} {oninput} {onkeydown} />
    }
}

/// A long insertion becomes the whole draft, since nothing could be edited around it.
fn take_if_long(event: &Event) {
    let inserted = match event.dyn_ref::<ClipboardEvent>() {
        Some(paste) => paste.clipboard_data().and_then(|clipboard| clipboard.get_data("text/plain").ok()),
        None => event.unchecked_ref::<InputEvent>().data(),
    };
    if let Some(text) = inserted.filter(|text| !fits(text)) {
        event.prevent_default();
        set_draft(&text);
    }
}

fn set_draft(text: &str) {
    match check_size(text.len() as f64) {
        Ok(()) => _ = dispatch(Action::Type(text.into())),
        Err(error) => report(error),
    }
}
