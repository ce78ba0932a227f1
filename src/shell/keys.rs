//! Keyboard shortcuts. Each presses the page's last button marked with its `data-key`, so an open
//! panel takes the clicker over from its lab.

use crate::prelude::*;
use crate::{browser, store};
use gloo::events::{EventListener, EventListenerOptions};
use kit::View;
use wasm_bindgen::JsCast;
use web_sys::Element;

pub fn start() {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::window(), "keydown", options, |event| {
        let button =
            event.dyn_ref().and_then(shortcut).and_then(|name| browser::find(&format!("[data-key={name}]")));
        if let Some(button) = button {
            event.prevent_default();
            button.click();
        }
    })
    .forget();
}

fn shortcut(event: &KeyboardEvent) -> Option<&'static str> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    let typing = within("textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])");
    let has_arrows = within("input, select, textarea, .scroll");
    let command = event.ctrl_key() || event.meta_key();
    let projecting = store::app().view == Some(View::Projector);
    if event.default_prevented() || event.alt_key() || event.is_composing() || within("dialog") {
        return None;
    }
    Some(match (event.key().as_str(), command) {
        ("PageDown", false) if projecting => "next",
        ("PageUp", false) if projecting => "back",
        _ if typing => return None,
        ("ArrowRight", false) if !has_arrows => "next",
        ("ArrowLeft", false) if !has_arrows => "back",
        ("z" | "Z", true) if !event.shift_key() => "undo",
        ("z" | "Z" | "y", true) => "redo",
        ("?" | "？", false) => "help",
        _ => return None,
    })
}

pub fn help() -> Html {
    let rows = [
        ("→ / ←", t!("app.key-step")),
        ("Page Down / Page Up", t!("app.key-clicker")),
        ("Ctrl+Z / Ctrl+Y", t!("app.key-undo")),
        ("Tab, Enter", t!("app.key-toggle")),
        ("← ↑ → ↓", t!("app.key-move")),
        ("Delete / R", t!("app.key-edge")),
        ("Esc", t!("app.key-escape")),
        ("?", t!("app.key-help")),
    ];
    html! {
        <dl class="shortcuts">
            for (keys, effect) in rows {
                <dt><kbd>{keys}</kbd></dt><dd>{effect}</dd>
            }
        </dl>
    }
}
