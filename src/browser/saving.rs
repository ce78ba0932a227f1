//! Saving a file.
//!
//! The browser inside an app such as LINE or WeChat may ignore a download, and a page cannot tell.
//! So the file stays at hand for a while, for the shell to offer other ways.

use crate::store;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlAnchorElement, Url};

const AT_HAND_MS: u32 = 20_000;

#[derive(Clone, PartialEq)]
pub struct Saved {
    pub name: String,
    pub blob: Blob,
    /// The learner has said that it did not arrive.
    pub is_missed: bool,
}

thread_local! {
    static LAST: RefCell<Option<Saved>> = const { RefCell::new(None) };
}

pub fn download(name: &str, blob: &Blob) {
    let (Ok(url), Ok(anchor)) = (Url::create_object_url_with_blob(blob), document().create_element("a"))
    else {
        return;
    };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    let saved = Some(Saved { name: name.into(), blob: blob.clone(), is_missed: false });
    set_last(saved.clone());
    let release = move || {
        _ = Url::revoke_object_url(&url);
        if last() == saved {
            set_last(None);
        }
    };
    Timeout::new(AT_HAND_MS, release).forget();
}

pub fn last() -> Option<Saved> {
    LAST.with_borrow(Clone::clone)
}

pub fn set_last(saved: Option<Saved>) {
    LAST.set(saved);
    store::redraw();
}
