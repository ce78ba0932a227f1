//! The site: Yew views and browser glue over the crates that need no browser.

#[macro_use]
mod i18n;

mod browser;
mod course;
mod errors;
mod format;
mod keeping;
mod models;
mod network;
mod parts;
mod prelude;
mod share;
mod shell;
mod store;
mod widgets;

fn main() {
    wasm_bindgen_futures::spawn_local(shell::start());
}
