//! The row of panels under a lab, of which at most one is open.

use super::{Icon, button};
use crate::browser;
use gloo::utils::window;
use yew::prelude::*;

pub struct Tab {
    /// The panel's word in a link. Its button has the test id `open-<word>`.
    pub word: &'static str,
    pub name: String,
    pub is_open: bool,
    pub open: Callback<MouseEvent>,
}

/// Scrolls until the panel has the lower half of the window, leaving the lab's picture in view.
pub fn reveal_panel() {
    reveal_if_below(0.45);
}

/// The same, unless the top of the panel already shows.
pub fn reveal_hidden_panel() {
    reveal_if_below(0.75);
}

fn reveal_if_below(share: f64) {
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    let top = browser::find(".tabs").map(|tabs| tabs.get_bounding_client_rect().top());
    if let Some(top) = top.filter(|&top| top > share * height) {
        window().scroll_by_with_x_and_y(0.0, top - 0.45 * height);
    }
}

/// `content` is the open panel's.
pub fn panels(tabs: Vec<Tab>, close: Callback<MouseEvent>, content: Html) -> Html {
    let open = tabs.iter().find(|tab| tab.is_open).map(|tab| (tab.word, tab.name.clone()));
    let tab = |tab: Tab| {
        let onclick = tab.open.reform(|event| {
            browser::after_render(reveal_panel);
            event
        });
        html! {
            <button type="button" aria-expanded={tab.is_open.to_string()} data-testid={format!("open-{}", tab.word)} {onclick}>
                {tab.name}
            </button>
        }
    };
    html! {
        <>
            <div class="tabs" role="group" aria-label={t!("app.panels")}>{for tabs.into_iter().map(tab)}</div>
            if let Some((word, name)) = open {
                <section class="panel card" data-panel={word} aria-label={name.clone()}>
                    <h2 class="visually-hidden">{name}</h2>
                    {button(t!("app.close-panel"), close.reform(move |event| {
                        browser::find(".tabs [aria-expanded=true]").map(|tab| tab.focus());
                        event
                    })).icon(Icon::Close).class("close-panel")}
                    {content}
                </section>
            }
        </>
    }
}
