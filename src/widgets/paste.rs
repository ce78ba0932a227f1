//! A box for text of any length. A textarea takes seconds and gigabytes to lay out a million lines,
//! so a long paste never enters it.

use crate::format;
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// In UTF-16 units.
const MAX_SHOWN: u32 = 20_000;

// web-sys would copy each of these texts into wasm.
#[wasm_bindgen]
extern "C" {
    type TextArea;
    #[wasm_bindgen(method, getter)]
    fn value(this: &TextArea) -> JsString;

    type Insertion;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Insertion) -> Option<JsString>;
    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn clipboard_data(this: &Insertion) -> Option<Transfer>;
    #[wasm_bindgen(method, getter, js_name = dataTransfer)]
    fn data_transfer(this: &Insertion) -> Option<Transfer>;

    type Transfer;
    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &Transfer, format: &str) -> JsString;
}

#[derive(PartialEq, Properties)]
pub struct PasteBoxProps {
    /// The accessible name.
    pub label: String,
    pub placeholder: String,
    /// Gets the whole text, typed or pasted, at each change.
    pub ontext: Callback<JsString>,
}

/// Its string is in the `panels` bundle.
#[component]
pub fn PasteBox(props: &PasteBoxProps) -> Html {
    let (node, length_taken) = (use_node_ref(), use_state_eq(|| None));
    let take = {
        let (node, ontext, length_taken) = (node.clone(), props.ontext.clone(), length_taken.setter());
        Callback::from(move |inserted: JsString| {
            let Some(text) = node.cast().and_then(|area| drain_around(&area, &inserted)) else { return };
            length_taken.set(Some(text.length()));
            ontext.emit(text);
        })
    };
    use_long_insertions(node.clone(), |text| text.length() > MAX_SHOWN, take);
    let oninput = {
        let length_taken = length_taken.setter();
        props.ontext.reform(move |event: InputEvent| {
            length_taken.set(None);
            event.target_unchecked_into::<HtmlTextAreaElement>().unchecked_ref::<TextArea>().value()
        })
    };
    let taken = length_taken.map(|length| t!("paste.taken", n = format::count(length.into())));
    let placeholder = if taken.is_some() { t!("paste.replace") } else { props.placeholder.clone() };
    html! {
        <div class="paste-box">
            <textarea ref={node} rows="4" spellcheck="false" autocapitalize="off" aria-label={props.label.clone()}
                {placeholder} {oninput} />
            <p class="note" role="status">{taken.unwrap_or_default()}</p>
        </div>
    }
}

/// Keeps a long paste or drop out of a textarea. `take` gets it instead.
#[hook]
pub fn use_long_insertions(node: NodeRef, is_long: fn(&JsString) -> bool, take: Callback<JsString>) {
    use_effect_with((node, take), move |(node, take)| {
        let area: HtmlTextAreaElement = node.cast().expect("the box is always rendered");
        // A phone's keyboard pastes with `beforeinput` alone.
        let listeners = ["paste", "drop", "beforeinput"].map(|name| {
            let (take, options) = (take.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&area, name, options, move |event| {
                if let Some(text) = intercept(event, is_long) {
                    take.emit(text);
                }
            })
        });
        move || drop(listeners)
    });
}

fn intercept(event: &Event, is_long: fn(&JsString) -> bool) -> Option<JsString> {
    let insertion: &Insertion = event.unchecked_ref();
    let inserted = match insertion.clipboard_data().or_else(|| insertion.data_transfer()) {
        Some(transfer) => transfer.get_data("text/plain"),
        None => insertion.data()?,
    };
    if !is_long(&inserted) {
        return None;
    }
    event.prevent_default();
    Some(inserted)
}

/// Empties the box, and returns the text that it would have held after the insertion.
fn drain_around(area: &HtmlTextAreaElement, inserted: &JsString) -> Option<JsString> {
    let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
    let present = area.unchecked_ref::<TextArea>().value();
    area.set_value("");
    Some(present.slice(0, start).concat(inserted).concat(&present.slice(end, present.length())))
}
