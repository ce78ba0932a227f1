//! Keeps the address bar, and what this device keeps, in step with the state.

use crate::browser::{self, storage};
use crate::keeping::Storage;
use crate::parts::{self, Part};
use crate::store;
use crate::store::Shared;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use kit::link::{self, Address, Reader};
use kit::{Action, App};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

/// Safari throws after 100 changes of address in 10 s.
const WRITE_EVERY_MS: f64 = 300.0;

/// A history entry that the learner left before its address had caught up.
struct Outrun {
    fragment: String,
    link: String,
}

/// Code that had not arrived when the address was written. It is written again once that has.
#[derive(Clone, Copy, PartialEq)]
enum Lacked {
    Page,
    Shortener,
}

thread_local! {
    /// The fragment as it was last written or loaded.
    static FRAGMENT: RefCell<String> = RefCell::default();
    static OUTRUN: RefCell<Option<Outrun>> = const { RefCell::new(None) };
    static PENDING_WRITE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static LAST_WRITE: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    static LACKED: Cell<Option<Lacked>> = const { Cell::new(None) };
    static IS_TOO_LARGE: Cell<bool> = const { Cell::new(false) };
}

pub fn is_too_large() -> bool {
    IS_TOO_LARGE.get()
}

/// Called at each render, so that a retry fetches it too.
pub fn ask_for_shortener() {
    if LACKED.get() == Some(Lacked::Shortener) {
        Part::Share.code();
    }
}

pub async fn start() -> Option<Visit> {
    // The address holds one lab. The other comes back from this tab's storage after a reload.
    let (first, mut app) = (store::app(), App::clone(&store::app()));
    for link in first.labs().filter_map(|lab| storage::TAB.get(lab.name)) {
        _ = app.update(Action::Load(link));
    }
    (app.page, app.language, app.view) = (first.page, None, None);
    store::replace(app);
    let visit = load(Action::Load).await;
    let mut app = App::clone(&store::app());
    app.forget_history();
    store::replace(app);

    let listen = |event, handler: fn()| EventListener::new(&window(), event, move |_| handler()).forget();
    listen("hashchange", || {
        // The address has moved on, but the state that was left is still to be kept.
        if PENDING_WRITE.take().is_some() {
            keep(&store::app(), None);
            OUTRUN.set(Some(Outrun { fragment: FRAGMENT.take(), link: store::app().link() }));
        }
        keep_labs(&store::app());
        spawn_local(async {
            if let Some(visit) = load(Action::Return).await {
                visit.settle().await;
            }
        });
    });
    listen("pagehide", || {
        flush(&store::app());
        keep_labs(&store::app());
    });
    // A phone may end a hidden page without a word.
    listen("visibilitychange", || flush(&store::app()));
    visit
}

pub fn keep_labs(app: &App) {
    for lab in app.labs() {
        storage::TAB.set(lab.name, &app.link_to(lab, None));
    }
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Whether the address is compressed, or only names its link.
pub fn needs_storage() -> bool {
    Reader::new(&fragment()).has(link::PACKED)
        || matches!(Address::read(&fragment()), Address::TooLarge { .. })
}

/// After a failed download it waits for the learner to try again.
async fn fetch_storage() -> &'static Storage {
    loop {
        if let Some(storage) = parts::storage() {
            return storage;
        }
        Part::Share.code();
        store::next_redraw().await;
    }
}

/// Until the storage's code has arrived, nothing on screen needs keeping.
fn keep(app: &App, too_large: Option<&str>) {
    if let Some(storage) = parts::storage() {
        (storage.keep)(app, too_large);
    }
}

/// Opens what the address holds or names. `revisit` is the action for an entry that was visited before.
async fn load(revisit: fn(String) -> Action) -> Option<Visit> {
    let (opened, entry) = (fragment(), history().state().unwrap_or_default());
    let address = Address::read(&opened);
    let is_visited = !entry.is_null_or_undefined();
    let outrun =
        OUTRUN.with_borrow_mut(|outrun| outrun.take_if(|outrun| is_visited && outrun.fragment == opened));
    let link = match &address {
        _ if let Some(outrun) = &outrun => Some(outrun.link.clone()),
        Address::Whole(link) if !needs_storage() => Some(link.clone()),
        Address::TooLarge { .. } if entry.is_string() => entry.as_string(),
        _ => (fetch_storage().await.link_of)(address.clone()).await,
    };
    if fragment() != opened {
        return None;
    }
    store::show(None);
    let before = store::app();
    PENDING_WRITE.take();
    FRAGMENT.set(opened.clone());
    LACKED.set(None);
    let panel = link.as_deref().and_then(|link| Reader::new(link).text("panel"));
    let too_large = link.clone().filter(|_| matches!(address, Address::TooLarge { .. }));
    IS_TOO_LARGE.set(too_large.is_some());
    if let Some(link) = link {
        store::dispatch_quietly(if is_visited { revisit(link) } else { Action::Load(link) });
    } else if let Address::TooLarge { path, .. } = address {
        store::dispatch_quietly(Action::Load(path));
        store::report(|| t!("link.state-missing"));
    }
    if !is_visited {
        _ = history().replace_state(&entry_state(too_large.as_deref()), "");
    }
    let app = store::app();
    let parts = [
        Some(Part::of_page(app.page)),
        panel.and_then(|word| Part::of_panel(app.page, &word)),
        app.guided.and(app.guide()).map(Part::of_page),
    ];
    let parts = parts.into_iter().flatten().collect();
    Some(Visit { parts, fragment: opened, before, too_large, is_visited, was_outrun: outrun.is_some() })
}

/// An address that has been opened, though its page may still be on its way.
pub struct Visit {
    /// What its screen needs.
    pub parts: Vec<Part>,
    fragment: String,
    before: Shared<App>,
    too_large: Option<String>,
    is_visited: bool,
    was_outrun: bool,
}

impl Visit {
    pub async fn settle(self) {
        parts::fetch(&self.parts).await;
        if FRAGMENT.with_borrow(|fragment| *fragment == self.fragment) {
            let app = store::app();
            if app.page != self.before.page || app.open_panel() != self.before.open_panel() {
                window().scroll_to_with_x_and_y(0.0, 0.0);
                arrive();
            }
            // A lesson goes on with the numbers of the lab that the learner comes back from.
            let is_back_from_lab = self.is_visited && self.before.page.is_lab() && !app.page.is_lab();
            if self.was_outrun || (is_back_from_lab && store::message().is_none()) {
                write(&app, false);
            }
        }
        if let Some(storage) = parts::storage() {
            (storage.arrive)(self.too_large).await;
        }
    }
}

/// Does what had to wait for a part that has just arrived.
pub async fn catch_up() {
    if let Some(storage) = parts::storage() {
        (storage.arrive)(None).await;
    }
    if LACKED.get().is_some() {
        write(&store::app(), false);
    }
}

/// Opens a link that the site offers, such as a kept study's.
pub async fn open(link: String) {
    let before = store::app();
    flush(&before);
    store::show(None);
    store::dispatch_quietly(Action::Open(link));
    crate::keeping::supply_table().await;
    follow(&before);
    flush(&store::app());
}

/// Marks a history entry as visited. It holds a link that is too large, so that a reload works without storage.
fn entry_state(too_large: Option<&str>) -> JsValue {
    too_large.map_or(JsValue::TRUE, JsValue::from)
}

/// A link that names a panel is about that panel, so it must not open out of sight.
pub fn arrive() {
    if store::app().open_panel().is_some() && store::app().view.is_none() && store::message().is_none() {
        browser::after_render(crate::widgets::reveal_hidden_panel);
    }
}

/// Another page is a new history entry at once. Any other change rewrites this entry shortly.
pub fn follow(before: &App) {
    let app = store::app();
    if app.page != before.page {
        flush(before);
        write(&app, true);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if app.guided == Some(app.page) {
            arrive();
        }
    } else if PENDING_WRITE.with_borrow(Option::is_none) {
        // A lone edit is written at once, so that a reload straight after it keeps it.
        let wait = if is_too_large() {
            WRITE_EVERY_MS
        } else {
            (LAST_WRITE.get() + WRITE_EVERY_MS - browser::now()).max(0.0)
        };
        PENDING_WRITE.set(Some(Timeout::new(wait as u32, || flush(&store::app()))));
    }
}

/// Writes a pending change now.
pub fn flush(app: &App) {
    // An address that has just moved on must not be overwritten before its `hashchange` arrives.
    if FRAGMENT.with_borrow(|written| *written == fragment()) && PENDING_WRITE.take().is_some() {
        write(app, false);
    }
}

fn write(app: &App, new_entry: bool) {
    LAST_WRITE.set(browser::now());
    let link = app.link();
    let address_of = parts::address_of();
    // The address holds a long link as it is, until the code that shortens it has arrived.
    let lacked = if address_of.is_none() && link.len() > link::MAX_LENGTH {
        Some(Lacked::Shortener)
    } else {
        (!app.is_awake(app.page)).then_some(Lacked::Page)
    };
    if LACKED.replace(lacked) != lacked {
        store::redraw();
    }
    let address = address_of.map_or_else(|| Address::Whole(link.clone()), |address_of| address_of(&link));
    let too_large = matches!(address, Address::TooLarge { .. }).then_some(&*link);
    let (state, shown) = (entry_state(too_large), address.fragment());
    // A sandboxed frame may refuse. The page works on without its address.
    _ = if new_entry {
        history().push_state_with_url(&state, "", Some(&shown))
    } else {
        history().replace_state_with_url(&state, "", Some(&shown))
    };
    FRAGMENT.set(fragment());
    keep(app, too_large);
    if IS_TOO_LARGE.replace(too_large.is_some()) != too_large.is_some() {
        store::redraw();
    }
}
