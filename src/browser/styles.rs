//! A part's style sheet, fetched when the part is first shown.

use super::failure;
use crate::store;
use gloo::events::EventListener;
use gloo::utils::{document, head};

/// Whether the sheet has arrived. If not, fetches it, and the page renders again when it does.
pub fn is_ready(bundle: &str) -> bool {
    let id = format!("styles-{bundle}");
    if let Some(link) = document().get_element_by_id(&id) {
        return link.has_attribute("data-loaded");
    }
    if !failure::is_stalled()
        && let Ok(link) = document().create_element("link")
    {
        for (name, value) in
            [("id", &*id), ("rel", "stylesheet"), ("href", &super::asset_url(&format!("{bundle}.css")))]
        {
            _ = link.set_attribute(name, value);
        }
        let (loaded, failed) = (link.clone(), link.clone());
        let on_load = move |_: &_| {
            _ = loaded.set_attribute("data-loaded", "");
            store::redraw();
        };
        let on_error = move |_: &_| {
            failed.remove();
            failure::stall();
        };
        EventListener::once(&link, "load", on_load).forget();
        EventListener::once(&link, "error", on_error).forget();
        _ = head().append_child(&link);
    }
    false
}
