//! Interface strings, fetched one language and one bundle at a time.

use crate::browser::{self, failure};
use crate::store;
use js_sys::{JSON, Object, Reflect};
use kit::Language;
use kit::link::Keyword;
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use wasm_bindgen::{JsCast, JsValue};

/// A string in the reader's language: `t!("app.saving", name = "flips.csv")`. An unknown key fails the build.
macro_rules! t {
    ($key:literal $(, $slot:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text($key, &[$((stringify!($slot), &$value as &dyn ::std::fmt::Display)),*])
    };
}

const SITE: &str = "site";

/// One bundle in one language.
struct File {
    bundle: &'static str,
    language: Language,
    /// `None` while it is on its way.
    table: Option<JsValue>,
}

thread_local! {
    static SHOWN: Cell<Language> = const { Cell::new(Language::ALL[0]) };
    static FILES: RefCell<Vec<File>> = const { RefCell::new(Vec::new()) };
}

/// The language of the strings on screen.
pub fn language() -> Language {
    SHOWN.get()
}

/// The language that static/boot.js chose for this reader.
pub fn preferred() -> Language {
    let tag = gloo::utils::document_element().get_attribute("data-language");
    tag.and_then(|tag| Language::from_keyword(&tag)).unwrap_or_else(language)
}

pub fn text(key: &str, slots: &[(&str, &dyn Display)]) -> String {
    let singular = slots.iter().any(|(name, value)| *name == "n" && value.to_string() == "1");
    let template = singular.then(|| lookup(&format!("{key}#one"))).flatten().or_else(|| lookup(key));
    let template = template.unwrap_or_else(|| {
        web_sys::console::error_1(&format!("no loaded bundle has the string {key}").into());
        key.to_owned()
    });
    // One pass, so that braces in a learner's name are never taken for a slot.
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.map(|piece| piece.split_once('}').unwrap_or(("", piece))) {
        filled.extend(slots.iter().find(|slot| slot.0 == name).map(|slot| slot.1.to_string()));
        filled.push_str(rest);
    }
    filled
}

pub fn lookup(key: &str) -> Option<String> {
    let key = JsValue::from(key);
    FILES.with_borrow(|files| {
        let mut shown = files.iter().filter(|file| file.language == language());
        shown.find_map(|file| Reflect::get(file.table.as_ref()?, &key).ok()?.as_string())
    })
}

/// Items joined as the language lists them.
pub fn list(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    items.into_iter().map(Into::into).collect::<Vec<String>>().join(&t!("language.list-separator"))
}

/// Whether a lazy bundle has arrived. If not, fetches it, and the page renders again when it does.
pub fn bundle_ready(bundle: &'static str) -> bool {
    is_ready(bundle, language())
}

/// Changes to `wanted` once it has every bundle that is in use.
pub fn switch_to(wanted: Language) {
    let in_use: Vec<_> = FILES.with_borrow(|files| {
        let shown = files.iter().filter(|file| file.language == language() && file.table.is_some());
        shown.map(|file| file.bundle).collect()
    });
    let mut has_all = true;
    for bundle in in_use {
        has_all &= is_ready(bundle, wanted);
    }
    if has_all {
        SHOWN.set(wanted);
    }
}

/// False if the strings that every page needs did not arrive.
pub fn start(language: Language) -> impl Future<Output = bool> {
    SHOWN.set(language);
    fetch(SITE, language)
}

fn is_ready(bundle: &'static str, language: Language) -> bool {
    let has_arrived = FILES.with_borrow(|files| {
        let file = files.iter().find(|file| (file.bundle, file.language) == (bundle, language));
        file.map(|file| file.table.is_some())
    });
    if has_arrived.is_none() && !failure::is_stalled() {
        FILES.with_borrow_mut(|files| files.push(File { bundle, language, table: None }));
        wasm_bindgen_futures::spawn_local(async move { _ = fetch(bundle, language).await });
    }
    has_arrived == Some(true)
}

async fn fetch(bundle: &'static str, language: Language) -> bool {
    let json = browser::fetch_text(&format!("text/{bundle}.{}.json", language.keyword())).await;
    let table = json.and_then(|json| JSON::parse(&json)).ok().filter(is_bundle);
    FILES.with_borrow_mut(|files| files.retain(|file| (file.bundle, file.language) != (bundle, language)));
    if table.is_none() {
        failure::stall();
        return false;
    }
    FILES.with_borrow_mut(|files| files.push(File { bundle, language, table }));
    store::redraw();
    true
}

/// A Wi-Fi network's sign-in service may answer in JSON too, but not with keys like `topic.name`.
fn is_bundle(json: &JsValue) -> bool {
    let first_key = json.dyn_ref().and_then(|table: &Object| Object::keys(table).get(0).as_string());
    first_key.is_some_and(|key| key.contains('.'))
}
