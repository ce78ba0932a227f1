//! Taking the learner's data off this device, in every tab.

use super::Refusal;
use crate::browser::{saving, storage, worker};
use crate::shell::address;
use crate::store::{self, dispatch, report};
use gloo::events::EventListener;
use kit::Action;
use wasm_bindgen::JsCast;
use web_sys::{Event, StorageEvent};

const FORGOTTEN: &str = "forgotten";

/// Takes the learner's data out of the labs with `action`, and out of the address, this tab's storage and the workers.
pub fn clear_labs(action: Action) {
    store::let_go();
    worker::stop_all();
    saving::set_last(None);
    dispatch(action);
    address::keep_labs(&store::app());
    address::flush(&store::app());
}

/// Follows `clear_labs(Action::Forget)`.
pub async fn forget_everything() -> Result<(), Refusal> {
    let outcome = super::clear().await;
    // Other tabs hear of the change, and nothing stays behind.
    storage::LOCAL.set(FORGOTTEN, "now");
    storage::LOCAL.remove(FORGOTTEN);
    outcome
}

/// Another tab would otherwise keep what it shows again at its next change.
pub fn follow_other_tabs() {
    let hear = |event: &Event| {
        let event: &StorageEvent = event.unchecked_ref();
        if event.key() == Some(storage::scoped(FORGOTTEN)) && event.new_value().is_some() {
            clear_labs(Action::Forget);
            report(|| t!("keep.forgotten-elsewhere"));
            if let Some(storage) = crate::parts::storage() {
                wasm_bindgen_futures::spawn_local((storage.look)());
            }
        }
    };
    EventListener::new(&gloo::utils::window(), "storage", hear).forget();
}
