//! Light or dark: the learner's choice, or else the system's.

use crate::browser::storage;
use crate::store;
use gloo::events::EventListener;
use gloo::utils::{document_element, window};

pub fn start() {
    let follow = || {
        let dark = window()
            .match_media("(prefers-color-scheme: dark)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches());
        set(&storage::LOCAL.get("theme").unwrap_or_else(|| if dark { "dark" } else { "light" }.into()));
    };
    follow();
    // Printing changes the colours too.
    for query in ["(prefers-color-scheme: dark)", "print"] {
        if let Ok(Some(query)) = window().match_media(query) {
            EventListener::new(&query, "change", move |_| follow()).forget();
        }
    }
}

pub fn toggle() {
    let is_dark = document_element().get_attribute("data-theme").is_some_and(|theme| theme == "dark");
    let theme = if is_dark { "light" } else { "dark" };
    storage::LOCAL.set("theme", theme);
    set(theme);
}

fn set(theme: &str) {
    _ = document_element().set_attribute("data-theme", theme);
    // Charts take their colours from the styles when they are drawn.
    store::redraw();
}
