//! Interface strings, fetched one language and one bundle at a time.

use crate::browser::{self, storage};
use crate::store;
use js_sys::{JSON, Object, Reflect};
use labs::app::Language;
use labs::link::Keyword;
use std::cell::RefCell;
use std::fmt::Display;
use wasm_bindgen::{JsCast, JsValue};

/// A string in the reader's language: `t!("network.too-many-pins", most = 6)`. An unknown key fails the build.
macro_rules! t {
    ($key:literal $(, $slot:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text($key, &[$((stringify!($slot), &$value as &dyn ::std::fmt::Display)),*])
    };
}

const SITE: &str = "site";

struct Strings {
    language: Language,
    bundles: Vec<&'static str>,
    table: Object,
}

thread_local! {
    static SHOWN: RefCell<Option<Strings>> = const { RefCell::new(None) };
    /// The language and bundles last asked for. Only their download may replace `SHOWN`.
    static WANTED: RefCell<(Option<Language>, Vec<&'static str>)> = RefCell::new((None, vec![SITE]));
}

/// The language of the strings on screen.
pub fn language() -> Language {
    SHOWN.with_borrow(|shown| shown.as_ref().map_or(Language::English, |strings| strings.language))
}

/// The language last chosen on this device, or else the browser's.
pub fn preferred() -> Language {
    let tags = gloo::utils::window().navigator().languages();
    let mut tags =
        storage::LOCAL.get("language").into_iter().chain(tags.iter().filter_map(|tag| tag.as_string()));
    tags.find_map(|tag| Language::from_keyword(tag.split('-').next()?)).unwrap_or(Language::English)
}

pub fn text(key: &str, slots: &[(&str, &dyn Display)]) -> String {
    let singular = slots.iter().any(|(name, value)| *name == "n" && value.to_string() == "1");
    let template = singular.then(|| lookup(&format!("{key}#one"))).flatten().or_else(|| lookup(key));
    let template = template.unwrap_or_else(|| key.to_owned());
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
    SHOWN.with_borrow(|shown| Reflect::get(&shown.as_ref()?.table, &key.into()).ok()?.as_string())
}

/// Items joined as the language lists them.
pub fn list(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let separator = if language() == Language::English { ", " } else { "、" };
    items.into_iter().map(Into::into).collect::<Vec<String>>().join(separator)
}

/// Whether a lazy bundle has arrived. If not, fetches it, and the page renders again when it does.
pub fn bundle_ready(bundle: &'static str) -> bool {
    if WANTED
        .with_borrow_mut(|(_, bundles)| (!bundles.contains(&bundle)).then(|| bundles.push(bundle)))
        .is_some()
    {
        fetch_in_background();
    }
    SHOWN.with_borrow(|shown| shown.as_ref().is_some_and(|strings| strings.bundles.contains(&bundle)))
}

/// Changes to `language` once its strings arrive.
pub fn switch_to(language: Language) {
    if WANTED.with_borrow_mut(|wanted| wanted.0.replace(language)) != Some(language) {
        fetch_in_background();
    }
}

pub async fn start(language: Language) -> Result<(), JsValue> {
    WANTED.with_borrow_mut(|wanted| wanted.0 = Some(language));
    fetch_wanted().await
}

fn fetch_in_background() {
    wasm_bindgen_futures::spawn_local(async {
        match fetch_wanted().await {
            Ok(()) => store::redraw(),
            Err(_) => store::report(|| t!("app.download-failed")),
        }
    });
}

async fn fetch_wanted() -> Result<(), JsValue> {
    let wanted = WANTED.with_borrow(Clone::clone);
    let (language, table) = (wanted.0.unwrap_or(Language::English), Object::new());
    for bundle in &wanted.1 {
        let json = browser::fetch_text(&format!("text/{bundle}.{}.json", language.keyword())).await?;
        Object::assign(&table, JSON::parse(&json)?.unchecked_ref());
    }
    if WANTED.with_borrow(|latest| *latest == wanted) {
        SHOWN.set(Some(Strings { language, bundles: wanted.1, table }));
    }
    Ok(())
}
