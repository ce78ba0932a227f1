//! Keeps the address bar, and what this device keeps, in step with the state.

use crate::browser::{self, storage};
use crate::{keeping, store};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use labs::app::Page;
use labs::link::{Address, Keyword};
use labs::{Action, App};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

/// Safari throws after 100 changes of address in 10 s.
const WRITE_EVERY_MS: f64 = 300.0;
const LABS: [Page; 2] = [Page::Coin, Page::Network];

/// A history entry that the learner left before its address had caught up.
struct Outrun {
    fragment: String,
    link: String,
}

thread_local! {
    /// The fragment as it was last written or loaded.
    static FRAGMENT: RefCell<String> = RefCell::default();
    static OUTRUN: RefCell<Option<Outrun>> = const { RefCell::new(None) };
    static PENDING_WRITE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static LAST_WRITE: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    static IS_TOO_LARGE: Cell<bool> = const { Cell::new(false) };
}

pub fn is_too_large() -> bool {
    IS_TOO_LARGE.get()
}

pub async fn start() {
    // The address holds one lab. The other comes back from this tab's storage after a reload.
    let mut app = App::default();
    for link in LABS.iter().filter_map(|lab| storage::TAB.get(lab.keyword())) {
        _ = app.update(Action::Load(link));
    }
    store::replace(App { page: Page::default(), language: None, view: None, ..app });
    load(Action::Load).await;
    let mut app = App::clone(&store::app());
    app.forget_history();
    store::replace(app);

    let listen = |event, handler: fn()| EventListener::new(&window(), event, move |_| handler()).forget();
    listen("hashchange", || {
        // The address has moved on, but the state that was left is still to be kept.
        if PENDING_WRITE.take().is_some() {
            keeping::keep(&store::app(), None);
            OUTRUN.set(Some(Outrun { fragment: FRAGMENT.take(), link: store::app().link() }));
        }
        keep_labs(&store::app());
        spawn_local(load(Action::Return));
    });
    listen("pagehide", || {
        flush(&store::app());
        keep_labs(&store::app());
    });
    // A phone may end a hidden page without a word.
    listen("visibilitychange", || flush(&store::app()));
}

pub fn keep_labs(app: &App) {
    for lab in LABS {
        storage::TAB.set(lab.keyword(), &app.link_to(lab, None));
    }
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Opens what the address holds or names. `revisit` is the action for an entry that was visited before.
async fn load(revisit: fn(String) -> Action) {
    let (opened, entry) = (fragment(), history().state().unwrap_or_default());
    let address = Address::read(&opened);
    let is_visited = !entry.is_null_or_undefined();
    let outrun =
        OUTRUN.with_borrow_mut(|outrun| outrun.take_if(|outrun| is_visited && outrun.fragment == opened));
    let link = match &address {
        _ if let Some(outrun) = &outrun => Some(outrun.link.clone()),
        Address::Whole(link) => Some(link.clone()),
        Address::TooLarge { .. } if entry.is_string() => entry.as_string(),
        Address::TooLarge { id, .. } => keeping::link(id).await,
    };
    if fragment() != opened {
        return;
    }
    store::show(None);
    let before = store::app();
    PENDING_WRITE.take();
    FRAGMENT.set(opened);
    let too_large = link.clone().filter(|_| matches!(address, Address::TooLarge { .. }));
    IS_TOO_LARGE.set(too_large.is_some());
    if let Some(link) = link {
        store::dispatch_quietly(if is_visited { revisit(link) } else { Action::Load(link) });
    } else if let Address::TooLarge { path, .. } = address {
        store::dispatch_quietly(Action::Load(path));
        store::report(|| t!("link.state-missing"));
    }
    if store::app().page != before.page || store::app().open_panel() != before.open_panel() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        arrive();
    }
    let has_labs_numbers = is_visited && store::app().page == Page::Lessons && before.page == Page::Coin;
    if outrun.is_some() || (has_labs_numbers && store::message().is_none()) {
        write(&store::app(), false);
    } else if !is_visited {
        _ = history().replace_state(&entry_state(too_large.as_deref()), "");
    }
    keeping::supply_table().await;
    keeping::look_and_keep(&store::app(), too_large.as_deref());
}

/// Opens a link that the site offers, such as a kept study's.
pub async fn open(link: String) {
    let before = store::app();
    flush(&before);
    store::show(None);
    store::dispatch_quietly(Action::Open(link));
    keeping::supply_table().await;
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
        if app.quiz.notice(app.page).is_some() {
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
    let address = Address::of(&link);
    let too_large = matches!(address, Address::TooLarge { .. }).then_some(&*link);
    let (state, shown) = (entry_state(too_large), address.fragment());
    // A sandboxed frame may refuse. The page works on without its address.
    _ = if new_entry {
        history().push_state_with_url(&state, "", Some(&shown))
    } else {
        history().replace_state_with_url(&state, "", Some(&shown))
    };
    FRAGMENT.set(fragment());
    keeping::keep(app, too_large);
    if IS_TOO_LARGE.replace(too_large.is_some()) != too_large.is_some() {
        store::redraw();
    }
}
