//! The workspace file, by way of the worker.

use super::import;
use crate::browser::worker::{self, Event, Ticket};
use crate::prelude::*;
use crate::shell::address;
use crate::{browser, store};
use labs::job::Job;
use labs::network::own::workspace::{Open, Save, Workspace};
use std::cell::RefCell;
use tables::{Limit, MAX_BYTES};
use web_sys::Blob;

thread_local! {
    static TICKET: RefCell<Option<Ticket>> = const { RefCell::new(None) };
}

const LANE: &str = "files";

pub(super) fn run<J: Job>(job: J, finish: impl Fn(J::Output) + 'static) {
    TICKET.set(Some(worker::run(LANE, job, move |event| {
        if let Event::<J>::Done(output) = event {
            // The worker has held a copy of the data, and its memory never shrinks.
            worker::stop(LANE);
            finish(output);
        }
    })));
}

pub fn save_workspace() {
    run(Save(Workspace::of(&store::app())), |json| match json {
        Ok(json) => browser::download("bayes-lab-workspace.json", &browser::blob(&json, "application/json")),
        Err(limit) => report(limit),
    });
}

pub fn open_workspace(file: Blob) {
    if file.size() > MAX_BYTES as f64 {
        return report(Limit::Bytes);
    }
    wasm_bindgen_futures::spawn_local(async move {
        let Some(bytes) = browser::read(&file).await else { return report(|| t!("data.unreadable")) };
        run(Open(bytes.into()), |opened| match opened {
            Ok(workspace) => {
                let before = store::app();
                import::close();
                store::show(None);
                for action in workspace.actions(&before) {
                    store::dispatch_quietly(action);
                }
                address::follow(&before);
            }
            Err(fault) => report(fault),
        });
    });
}
