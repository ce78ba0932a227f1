//! Carries out what `kit::keep` decides, and reads back what it kept.

mod database;
mod forgetting;
mod storage;
pub mod workspace;

pub use database::Refusal;
pub use forgetting::{clear_labs, follow_other_tabs, forget_everything};
pub use storage::{STORAGE, Storage};

use crate::errors::Explain;
use crate::store;
use js_sys::Uint8Array;
use kit::App;
use kit::keep::{self, Content, Item, Shelf, Stored, Writes};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persist() -> Result<JsValue, JsValue>;
}

#[derive(Default)]
struct Device {
    shelf: Shelf,
    has_looked: bool,
    /// Why the last write failed, if it did.
    refusal: Option<Refusal>,
    /// Whether a view has looked at the shelf since it was last drawn for a write.
    is_shown: bool,
    writes_begun: u32,
    has_asked_to_persist: bool,
}

impl Explain for Refusal {
    fn explain(&self) -> String {
        match self {
            Self::Denied => t!("keep.denied"),
            Self::Full => t!("keep.full"),
        }
    }
}

thread_local! {
    static DEVICE: RefCell<Device> = RefCell::default();
}

/// For a view, which is drawn again after the next write.
pub fn show_shelf<T>(look: impl FnOnce(&Shelf) -> T) -> T {
    DEVICE.with_borrow_mut(|device| device.is_shown = true);
    shelf(look)
}

pub fn shelf<T>(look: impl FnOnce(&Shelf) -> T) -> T {
    DEVICE.with_borrow(|device| look(&device.shelf))
}

pub fn refusal() -> Option<Refusal> {
    DEVICE.with_borrow(|device| device.refusal)
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Finds out what the storage holds, which other tabs change too, and shows it.
pub async fn look() {
    look_quietly().await;
    store::redraw();
}

async fn look_quietly() {
    let begun = DEVICE.with_borrow(|device| device.writes_begun);
    let keys = database::keys().await.unwrap_or_default();
    DEVICE.with_borrow_mut(|device| {
        // Otherwise these keys lack a write that began meanwhile, and that write looks again.
        if device.writes_begun == begun {
            device.shelf.see(&keys);
        }
        device.has_looked = true;
    });
}

/// Keeps what is on screen. `too_large` is its link, if the address only names that.
pub fn keep(app: &App, too_large: Option<&str>) {
    if !DEVICE.with_borrow(|device| device.has_looked) {
        return look_and_keep(app, too_large);
    }
    let writes = plan(app, too_large);
    if writes.is_empty() {
        return;
    }
    let writing = write(writes);
    spawn_local(async move {
        if writing.await.is_ok() {
            // Another tab may have deleted the table that these writes counted on.
            _ = write(plan(&store::app(), None)).await;
        }
    });
}

/// As `keep`, on arriving from elsewhere.
fn look_and_keep(app: &App, too_large: Option<&str>) {
    if app.keeper().is_some_and(|(page, _)| page == app.page) || too_large.is_some() {
        let (app, too_large) = (app.clone(), too_large.map(String::from));
        spawn_local(async move {
            look().await;
            _ = write(plan(&app, too_large.as_deref())).await;
        });
    }
}

fn plan(app: &App, too_large: Option<&str>) -> Writes {
    DEVICE.with_borrow_mut(|device| device.shelf.keep(app, too_large, now()))
}

/// The write counts as begun at once, since the shelf already has it.
fn write(writes: Writes) -> impl Future<Output = Result<(), Refusal>> {
    if !writes.is_empty() {
        begin_write();
    }
    async move { if writes.is_empty() { Ok(()) } else { end_write(database::write(&writes).await).await } }
}

/// Changes the shelf, and the storage with it.
pub async fn change(change: impl FnOnce(&mut Shelf) -> Writes) -> Result<(), Refusal> {
    look_quietly().await;
    let outcome = write(DEVICE.with_borrow_mut(|device| change(&mut device.shelf))).await;
    store::redraw();
    outcome
}

fn begin_write() {
    DEVICE.with_borrow_mut(|device| device.writes_begun += 1);
}

async fn end_write(outcome: Result<(), Refusal>) -> Result<(), Refusal> {
    let before = DEVICE.with_borrow_mut(|device| std::mem::replace(&mut device.refusal, outcome.err()));
    look_quietly().await;
    if before != outcome.err() || DEVICE.with_borrow_mut(|device| std::mem::take(&mut device.is_shown)) {
        store::redraw();
    }
    if shelf(|shelf| !shelf.studies().is_empty()) {
        ask_to_persist();
    }
    outcome
}

/// Without this, a browser that is short of space may clear the site. Firefox puts the question to the learner.
fn ask_to_persist() {
    if !DEVICE.with_borrow_mut(|device| std::mem::replace(&mut device.has_asked_to_persist, true)) {
        // Plain HTTP has no storage manager, and the call then throws.
        spawn_local(async { _ = persist().await });
    }
}

/// Keeps a table's file too, so that it can be read in another way later. Nothing is lost if that fails.
pub async fn keep_file(table: String, file: Blob) {
    let key = DEVICE.with_borrow_mut(|device| device.shelf.keep_file(&table, file.size() as u64, now()));
    if let Some(key) = key {
        begin_write();
        _ = database::put(&key, &file).await;
        look().await;
    }
}

async fn clear() -> Result<(), Refusal> {
    DEVICE.with_borrow_mut(|device| device.shelf.see(&[]));
    begin_write();
    end_write(database::clear().await).await
}

pub async fn read(item: &Item) -> Option<Vec<u8>> {
    Some(database::get::<Uint8Array>(&item.key()).await?.to_vec())
}

pub async fn table(id: &str) -> Option<Vec<u8>> {
    read(&shelf(|shelf| shelf.table(id).cloned())?).await
}

pub async fn file(table: &str) -> Option<Blob> {
    database::get(&shelf(|shelf| Some(shelf.find(&Content::File(table.into()))?.key()))?).await
}

/// The link that an address names.
async fn link(id: &str) -> Option<String> {
    look().await;
    let item = shelf(|shelf| shelf.find(&Content::Link(id.into())).cloned())?;
    String::from_utf8(read(&item).await?).ok()
}

/// Gives the link that awaits a table its table, if this device has it.
pub async fn supply_table() {
    let awaited = || Some(store::app().keeper()?.1.awaited_table()?.to_owned());
    let Some(id) = awaited() else { return };
    look().await;
    let table = table(&id).await.and_then(|bytes| Stored::decode(&bytes));
    if awaited() == Some(id) {
        store::dispatch_quietly(keep::supply(table));
    }
}
