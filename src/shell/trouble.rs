//! What the page says after a failure, or after a save that may have failed.

use super::address;
use crate::browser::failure::{self, Cause, Failure};
use crate::browser::saving::{self, Saved};
use crate::prelude::*;
use crate::{browser, store};
use std::cell::Cell;

thread_local! {
    static HAS_RETRIED: Cell<bool> = const { Cell::new(false) };
    static OPEN_DIALOGS: Cell<i32> = const { Cell::new(0) };
}

pub fn count_dialogs(change: i32) {
    OPEN_DIALOGS.set(OPEN_DIALOGS.get() + change);
    store::redraw();
}

/// An open dialog makes the page inert, so it shows the notices itself.
pub fn page_notices() -> Html {
    html! { if OPEN_DIALOGS.get() == 0 { {notices()} } }
}

pub fn notices() -> Html {
    html! {
        <>
            if let Some(failure) = failure::present() { {failure_message(failure)} }
            if let Some(saved) = saving::last().filter(|saved| !saved.is_missed) { {save_notice(saved)} }
        </>
    }
}

fn failure_message(Failure { cause, is_optional }: Failure) -> Html {
    let text = match cause {
        Cause::Download => t!("app.download-failed"),
        Cause::Crash => t!("app.worker-failed"),
    };
    let onclick = Callback::from(move |_| wasm_bindgen_futures::spawn_local(try_again(cause)));
    html! {
        <div class="message page-message failure" data-testid="message">
            <span role="alert">{text}</span>
            <div class="row">
                {button(t!("app.retry"), onclick).primary().test_id("retry")}
                if HAS_RETRIED.get() { {button(t!("app.reload"), Callback::from(|_| reload()))} }
                if is_optional { {button(t!("app.close"), Callback::from(|_| failure::give_up())).icon(Icon::Close)} }
            </div>
        </div>
    }
}

/// A new deploy has removed this version's files for good, and only a reload brings its own.
async fn try_again(cause: Cause) {
    if cause == Cause::Download && browser::is_outdated().await {
        return reload();
    }
    HAS_RETRIED.set(true);
    failure::retry();
}

fn reload() {
    address::flush(&store::app());
    _ = gloo::utils::window().location().reload();
}

fn save_notice(saved: Saved) -> Html {
    let text = t!("app.saving", name = saved.name);
    let missed = Callback::from(move |_| saving::set_last(Some(Saved { is_missed: true, ..saved.clone() })));
    html! {
        <div class="notice saving">
            <span role="status">{text}</span>
            {button(t!("app.not-saved"), missed).quiet().test_id("not-saved")}
            {button(t!("app.close"), Callback::from(|_| saving::set_last(None))).icon(Icon::Close)}
        </div>
    }
}
