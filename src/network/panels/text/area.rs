//! The text box. A textarea takes seconds to lay out a long text, so such a text never enters it.

use crate::prelude::*;
use js_sys::JsString;
use network::text::{Action, check_size};
use web_sys::HtmlTextAreaElement;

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
    let is_long = |text: &JsString| text.length() as usize > MAX_BYTES || !fits(&String::from(text));
    // It becomes the whole draft, since nothing could be edited around it. It is measured before it is copied.
    let take = Callback::from(|text: JsString| match check_size(text.length().into()) {
        Ok(()) => set_draft(&String::from(text)),
        Err(error) => report(error),
    });
    use_long_insertions(node.clone(), is_long, take);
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

fn set_draft(text: &str) {
    match check_size(text.len() as f64) {
        Ok(()) => _ = dispatch(Action::Type(text.into())),
        Err(error) => report(error),
    }
}
