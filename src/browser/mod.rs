//! Glue to the browser.

pub mod failure;
pub mod saving;
pub mod storage;
pub mod styles;
pub mod worker;

pub use saving::download;

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, HtmlScriptElement, Response};

/// The address of this build's folder, wherever the site is hosted.
fn assets_folder() -> String {
    let boot =
        document().get_element_by_id("boot").map(|script| script.unchecked_into::<HtmlScriptElement>().src());
    boot.as_deref().and_then(|src| src.rsplit_once('/')).map_or(".", |(folder, _)| folder).into()
}

pub fn asset_url(path: &str) -> String {
    format!("{}/{path}", assets_folder())
}

pub async fn fetch_text(path: &str) -> Result<String, JsValue> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&asset_url(path))).await?.unchecked_into();
    let text = JsFuture::from(response.text()?).await?;
    text.as_string().filter(|_| response.ok()).ok_or(JsValue::NULL)
}

/// Whether the host's index page now names another build's folder.
pub async fn is_outdated() -> bool {
    let folder = assets_folder();
    let name = folder.rsplit('/').next().unwrap_or_default();
    // The query gets past caches. A Wi-Fi network's sign-in page has no loader.
    let index = fetch_text(&format!("../index.html?{}", fresh_seed())).await;
    index.is_ok_and(|index| index.contains("/boot.js") && !index.contains(name))
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// For "another coin" and the like. Everything after the seed is repeatable.
pub fn fresh_seed() -> u32 {
    (js_sys::Math::random() * 1e6) as u32
}

pub fn blob(bytes: &[u8], mime: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    Blob::new_with_u8_array_sequence_and_options(&parts, &options).expect("bytes make a blob")
}

/// `None` if the file has been moved or changed since it was chosen.
pub async fn read(file: &Blob) -> Option<Vec<u8>> {
    Some(js_sys::Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

/// False where the clipboard is denied, or absent as on plain HTTP.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// The last element of the page that matches.
pub fn find(selector: &str) -> Option<HtmlElement> {
    let matches = document().query_selector_all(selector).ok()?;
    Some(matches.item(matches.length().checked_sub(1)?)?.unchecked_into())
}

/// Runs once the page has rendered what was just dispatched.
pub fn after_render(task: impl FnOnce() + 'static) {
    fn wait(task: Box<dyn FnOnce()>) {
        // Yew pauses a slow render, and timers run meanwhile.
        let check = move || if crate::store::is_drawn() { task() } else { wait(task) };
        gloo::timers::callback::Timeout::new(0, check).forget();
    }
    wait(Box::new(task));
}

/// Moves the focus once the page has rendered, as when the control that had it is gone.
pub fn focus_soon(selector: &'static str) {
    after_render(move || _ = find(selector).map(|element| element.focus()));
}
