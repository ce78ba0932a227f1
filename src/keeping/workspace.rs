//! The workspace file, by way of the worker.

use crate::browser::worker::{self, Event, Ticket};
use crate::errors::excerpt;
use crate::parts::{self, Part};
use crate::prelude::*;
use crate::shell::address;
use crate::{browser, i18n, keeping, store};
use kit::job::{Job, Program};
use kit::keep::{Bundle, Item, Summary, Title, open_link};
use kit::workspace::{Fault, Open, Save, Saved, Workspace};
use tables::MAX_BYTES;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

/// The file that is being written or read.
#[derive(Default)]
struct Underway(Option<Ticket>);

/// Runs a job on all of the data, in place of the last such.
pub fn run<J: Job>(job: J, finish: impl Fn(J::Output) + 'static) {
    let ticket = worker::run(job, move |event| {
        if let Event::<J>::Done(output) = event {
            // The worker has held a copy of the data, and its memory never shrinks.
            worker::release(Program::Files);
            finish(output);
        }
    });
    store::held::<Underway>().borrow_mut().0.replace(ticket);
}

/// A lab that has not been shown since a reload has a link, but not yet the table that it names.
async fn on_screen() -> Option<Workspace> {
    let labs: Vec<_> = store::app().labs().map(Part::of_page).collect();
    parts::fetch(&labs).await.then_some(())?;
    keeping::supply_table().await;
    Some(Workspace::of(&store::app()))
}

/// Saves the labs alone. The whole workspace would pass on every other kept study too.
pub fn save_button() -> Html {
    let onclick = Callback::from(|_| {
        spawn_local(async {
            if let Some(workspace) = on_screen().await {
                save(workspace, Vec::new());
            }
        });
    });
    button(t!("keep.save-file"), onclick).into()
}

/// The labs and every kept study.
pub fn save_workspace() {
    address::flush(&store::app());
    spawn_local(async move {
        let Some(mut workspace) = on_screen().await else { return };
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
    let value = keeping::read(entry).await?;
    let link = open_link(store::app().keeper()?.1, entry, &value);
    let table = keeping::table(&summary.table).await.map(Into::into);
    Some(Bundle { summary, time: entry.time, link, table })
}

fn save(workspace: Workspace, wanted: Vec<Summary>) {
    run(Save(workspace), move |saved| match saved {
        Ok(Saved { json, kept }) => {
            browser::download("bayes-lab-workspace.json", &browser::blob(&json, "application/json"));
            let name = |study: &Summary| match &study.title {
                Title::Own(name) => Some(excerpt(name)),
                Title::Example(_) | Title::Sample => None,
            };
            let left_out: Vec<_> =
                wanted.iter().filter(|study| !kept.contains(study)).filter_map(name).collect();
            if !left_out.is_empty() {
                let names = move || i18n::list(&left_out);
                report(move || t!("keep.left-out", names = names(), most = MAX_BYTES / 1_000_000));
            }
        }
        Err(_) => report_too_large(),
    });
}

pub fn open_workspace(file: Blob) {
    if file.size() > MAX_BYTES as f64 {
        return report_too_large();
    }
    spawn_local(async move {
        let Some(bytes) = browser::read(&file).await else { return report(|| t!("app.unreadable")) };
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
    store::let_go();
    store::show(None);
    for action in workspace.actions() {
        store::dispatch_quietly(action);
    }
    keeping::supply_table().await;
    // The study is kept even if the workspace opens on another lab.
    let mut app = App::clone(&store::app());
    app.page = app.keeper().map_or(app.page, |(page, _)| page);
    keeping::keep(&app, None);
    address::follow(&before);
    if let Some(refusal) = added.err().filter(|_| has_others) {
        report(move || t!("keep.not-added", reason = refusal.explain()));
    }
}

impl Explain for Fault {
    fn explain(&self) -> String {
        match self {
            Self::NotAWorkspace => t!("keep.not-a-workspace"),
            Self::Newer => t!("keep.newer-workspace"),
            Self::Damaged => t!("keep.damaged-workspace"),
        }
    }
}

fn report_too_large() {
    report(|| t!("keep.too-large", most = MAX_BYTES / 1_000_000));
}
