//! The site: Yew views and browser glue over the `labs` crate.

#[macro_use]
mod i18n;

mod browser;
mod coin;
mod errors;
mod format;
mod keeping;
mod lesson;
mod network;
mod parts;
mod prelude;
mod quiz;
mod share;
mod shell;
mod store;
mod widgets;

fn main() {
    wasm_bindgen_futures::spawn_local(shell::start());
}
