//! From a text or a file to the drawing.

use crate::browser::worker::{self, Event as JobEvent, Ticket};
use crate::prelude::*;
use crate::store;
use graph_text::{Reading, TextError};
use network::HasNetwork;
use network::text::{self, Action, Error, Import};
use network::{self, Panel};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};

/// Held outside the panel, so that closing it does not cancel the reading.
#[derive(Default)]
struct Underway(Option<Ticket>);

/// `then` runs if the text is accepted.
pub fn apply(text: &str, then: fn()) {
    let underway = store::held::<Underway>();
    underway.take();
    match Import::new(text, store::app().network().study()) {
        Err(error) => report(error),
        Ok(job) => match job.at_once() {
            Some(reading) => finish(Ok(reading), then),
            None => {
                underway.borrow_mut().0 = Some(worker::run(job, move |event| {
                    if let JobEvent::Done(reading) = event {
                        finish(reading, then);
                    }
                }))
            }
        },
    }
}

pub fn finish(reading: Result<Reading, TextError>, then: fn()) {
    let is_doubtful = reading.as_ref().is_ok_and(|reading| !reading.doubtful.is_empty());
    let graph = reading.as_ref().ok().map(|reading| reading.graph.clone());
    if !dispatch(Action::Apply(reading)) {
        if let Some(graph) = graph {
            store::dispatch_quietly(Action::Remember(graph).into());
        }
    } else if is_doubtful {
        // The question is in this panel, and a file may have been opened from another.
        dispatch(network::Action::ShowPanel(Some(Panel::Text)));
    } else {
        then();
    }
}

async fn read(file: File, then: fn()) -> Result<(), Error> {
    text::check_size(file.size())?;
    let Some(bytes) = crate::browser::read(&file).await else {
        report(|| t!("app.unreadable"));
        return Ok(());
    };
    let text = text::file_text(bytes)?;
    if text.trim().is_empty() {
        report(|| t!("text.empty-file"));
        return Ok(());
    }
    // Shown, so that an error's line and column can be found.
    dispatch(Action::Type(text.as_str().into()));
    apply(&text, then);
    Ok(())
}

pub fn open(file: File, then: fn()) {
    spawn_local(async move { read(file, then).await.unwrap_or_else(report) });
}

pub fn file_button(label: String, then: fn()) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open(file, then);
        }
        // The same file can then be chosen again.
        input.set_value("");
    };
    html! {
        <label class="button graph-file">
            {label}<input type="file" class="visually-hidden" data-testid="graph-file" {onchange} />
        </label>
    }
}
