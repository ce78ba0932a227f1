//! The workspace file, by way of the worker.

use super::import;
use crate::browser::worker::{self, Event, Ticket};
use crate::prelude::*;
use crate::shell::address;
use crate::{browser, i18n, keeping, store};
use labs::app::Page;
use labs::job::{Job, Program};
use labs::keep::{Bundle, Item, Summary, open_link};
use labs::network::own::workspace::{Open, Save, Saved, Workspace};
use std::cell::RefCell;
use tables::{Limit, MAX_BYTES};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

thread_local! {
    static TICKET: RefCell<Option<Ticket>> = const { RefCell::new(None) };
}

pub(super) fn run<J: Job>(job: J, finish: impl Fn(J::Output) + 'static) {
    TICKET.set(Some(worker::run(job, move |event| {
        if let Event::<J>::Done(output) = event {
            // The worker has held a copy of the data, and its memory never shrinks.
            worker::release(Program::Files);
            finish(output);
        }
    })));
}

/// Both labs and nothing else, to pass on.
pub fn save_screen() {
    save(Workspace::of(&store::app()), Vec::new());
}

/// Both labs and every kept study.
pub fn save_workspace() {
    address::flush(&store::app());
    let mut workspace = Workspace::of(&store::app());
    spawn_local(async move {
        keeping::look().await;
        let entries: Vec<Item> = keeping::shelf(|shelf| shelf.studies().into_iter().cloned().collect());
        let mut bytes = 0;
        for entry in &entries {
            // No more would fit, and the page's memory never shrinks.
            if bytes > MAX_BYTES {
                break;
            }
            if let Some(bundle) = bundle(entry).await {
                bytes += bundle.table.as_ref().map_or(0, |table| table.len());
                workspace.kept.push(bundle);
            }
        }
        save(workspace, entries.iter().filter_map(Item::summary).collect());
    });
}

async fn bundle(entry: &Item) -> Option<Bundle> {
    let summary = entry.summary()?;
    let link = open_link(entry, &keeping::read(entry).await?);
    let table = keeping::table(&summary.table).await.map(Into::into);
    Some(Bundle { summary, time: entry.time, link, table })
}

fn save(workspace: Workspace, wanted: Vec<Summary>) {
    run(Save(workspace), move |saved| match saved {
        Ok(Saved { json, kept }) => {
            browser::download("bayes-lab-workspace.json", &browser::blob(&json, "application/json"));
            let left_out: Vec<_> = wanted.iter().filter(|study| !kept.contains(study)).cloned().collect();
            if !left_out.is_empty() {
                let names = move || i18n::list(left_out.iter().map(|study| super::kept::title(&study.title)));
                report(move || t!("keep.left-out", names = names(), most = MAX_BYTES / 1_000_000));
            }
        }
        Err(limit) => report(limit),
    });
}

pub fn open_workspace(file: Blob) {
    if file.size() > MAX_BYTES as f64 {
        return report(Limit::Bytes);
    }
    spawn_local(async move {
        let Some(bytes) = browser::read(&file).await else { return report(|| t!("data.unreadable")) };
        run(Open(bytes.into()), |opened| match opened {
            Ok(workspace) => spawn_local(apply(workspace)),
            Err(fault) => report(fault),
        });
    });
}

async fn apply(mut workspace: Workspace) {
    let kept = std::mem::take(&mut workspace.kept);
    let has_others = !kept.is_empty();
    address::flush(&store::app());
    let added = keeping::change(|shelf| shelf.add(kept)).await;
    let before = store::app();
    import::close();
    store::show(None);
    for action in workspace.actions() {
        store::dispatch_quietly(action);
    }
    keeping::supply_table().await;
    // The study is kept even if the workspace opens on the coin.
    keeping::keep(&App { page: Page::Network, ..App::clone(&store::app()) }, None);
    address::follow(&before);
    if let Some(refusal) = added.err().filter(|_| has_others) {
        report(move || t!("keep.not-added", reason = refusal.explain()));
    }
}
