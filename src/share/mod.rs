//! Sharing a link, and saving a figure.

mod dialog;
mod export;
pub mod other_ways;

pub use export::{chart_export, graph_export};

use crate::parts::{Code, Part};
use crate::prelude::*;
use crate::shell::address;
use crate::{keeping, store};

pub const DIALOG: Code = Code {
    storage: Some(keeping::STORAGE),
    address_of: Some(kit::link::Address::of),
    ..Code::of(|app| html! { <dialog::ShareDialog {app} /> })
};

#[derive(Default)]
struct IsOpen(bool);

fn set_open(is_open: bool) {
    store::held().replace(IsOpen(is_open));
    store::redraw();
}

/// The Share button, and its dialog once that has arrived.
pub fn control(app: &Shared<App>) -> Html {
    let open = Callback::from(|_| {
        address::flush(&store::app());
        set_open(true);
    });
    let is_open = store::held::<IsOpen>().borrow().0;
    html! {
        <>
            {button(t!("share.share"), open).test_id("share")}
            if is_open && let Some(code) = Part::Share.code() { {(code.view)(app.clone())} }
        </>
    }
}
