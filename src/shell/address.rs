//! Keeps the address bar and the state in step.

use crate::browser::{self, storage};
use crate::store;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use labs::app::Page;
use labs::link::{Keyword, MAX_LENGTH};
use labs::{Action, App};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;

/// Safari throws after 100 changes of address in 10 s.
const WRITE_EVERY_MS: f64 = 300.0;
/// Stands in the address for a state that no link can hold, so that no stale link is copied.
/// The state itself stays in the history entry, for a reload.
const TOO_LARGE: &str = "?state=too-large";
const LABS: [Page; 2] = [Page::Coin, Page::Network];

thread_local! {
    static PENDING_WRITE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static LAST_WRITE: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    static IS_TOO_LARGE: Cell<bool> = const { Cell::new(false) };
}

pub fn is_too_large() -> bool {
    IS_TOO_LARGE.get()
}

pub fn start() {
    // The address holds one lab. The other comes back from this tab's storage after a reload.
    let mut app = App::default();
    for link in LABS.iter().filter_map(|lab| storage::TAB.get(lab.keyword())) {
        _ = app.update(Action::Load(link));
    }
    store::replace(App { page: Page::default(), language: None, view: None, ..app });
    load();
    let mut app = App::clone(&store::app());
    app.forget_history();
    store::replace(app);

    EventListener::new(&window(), "hashchange", |_| {
        keep_labs(&store::app());
        load();
    })
    .forget();
    EventListener::new(&window(), "pagehide", |_| keep_labs(&store::app())).forget();
}

pub fn keep_labs(app: &App) {
    for lab in LABS {
        storage::TAB.set(lab.keyword(), &app.link_to(lab, None));
    }
}

fn load() {
    PENDING_WRITE.take();
    store::show(None);
    let mut fragment = window().location().hash().unwrap_or_default();
    IS_TOO_LARGE.set(false);
    if let Some(page) = fragment.strip_suffix(TOO_LARGE) {
        let kept = history().state().ok().and_then(|state| state.as_string());
        IS_TOO_LARGE.set(kept.is_some());
        fragment = kept.unwrap_or_else(|| {
            store::report(|| t!("link.state-missing"));
            page.to_owned()
        });
    }
    let before = store::app();
    store::dispatch_quietly(Action::Load(fragment));
    if store::app().page != before.page || store::app().open_panel() != before.open_panel() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        arrive();
    }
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
    if PENDING_WRITE.take().is_some() {
        write(app, false);
    }
}

fn write(app: &App, new_entry: bool) {
    LAST_WRITE.set(browser::now());
    let link = app.link();
    let too_large = link.len() > MAX_LENGTH;
    let (shown, kept) = match link.split_once('?') {
        Some((path, _)) if too_large => (format!("{path}{TOO_LARGE}"), JsValue::from(&link)),
        _ => (link, JsValue::NULL),
    };
    // A sandboxed frame may refuse. The page works on without its address.
    _ = if new_entry {
        history().push_state_with_url(&kept, "", Some(&shown))
    } else {
        history().replace_state_with_url(&kept, "", Some(&shown))
    };
    if IS_TOO_LARGE.replace(too_large) != too_large {
        store::redraw();
    }
}
