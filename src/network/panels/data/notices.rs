//! What the network lab says about its data, whichever panel is open.

use super::{file_button, hand_in, kept};
use crate::errors::excerpt;
use crate::i18n;
use crate::prelude::*;
use network::HasNetwork;
use network::data::Action;
use network::{self, Dropped};

pub fn notices(app: &App) -> Html {
    let is_waiting = app.network().panels.data.awaited.is_some();
    let above =
        request(app).or_else(|| kept::warning(app)).or_else(|| kept::resume(app).filter(|_| !is_waiting));
    html! { <>{above}{app.network().dropped().map(dropped)}</> }
}

/// A link asks for its file, or did not fit the one that it got.
fn request(app: &App) -> Option<Html> {
    let state = &app.network().panels.data;
    let (text, chooser) = match &state.awaited {
        Some(awaited) if awaited.is_missing => {
            let text = match &*awaited.name {
                "" => t!("data.link-needs-table"),
                name => t!("data.link-needs-file", name = excerpt(name)),
            };
            (text, file_button(t!("data.choose-file"), None, None, hand_in))
        }
        _ if state.problems.is_empty() => return None,
        _ => (kit::Error::Link(state.problems.clone()).explain(), Html::default()),
    };
    Some(html! {
        <div class="notice" data-testid="message">
            <span class="data-request" role="alert">{text}</span>
            {chooser}
            {button(t!("app.close"), on(Action::Dismiss)).icon(Icon::Close)}
        </div>
    })
}

/// It floats, so that nothing moves under the pointer.
fn dropped(Dropped { edges, pins, alphas, constraints }: Dropped) -> Html {
    let lost = [
        edges.then(|| t!("keep.dropped-edges")),
        pins.then(|| t!("keep.dropped-pins")),
        alphas.then(|| t!("keep.dropped-alphas")),
        constraints.then(|| t!("keep.dropped-constraints")),
    ];
    html! {
        <div class="notice data-dropped" data-testid="dropped">
            <span role="status">{t!("keep.dropped", what = i18n::list(lost.into_iter().flatten()))}</span>
            {button(t!("keep.go-back"), on(network::Action::Undo))}
            {button(t!("app.close"), on(network::Action::Acknowledge)).icon(Icon::Close)}
        </div>
    }
}
