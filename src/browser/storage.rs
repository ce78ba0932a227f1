//! Small values kept by the browser, which may refuse to keep them.

use gloo::utils::window;
use web_sys::Storage;

pub struct Area {
    lasting: bool,
}

/// Kept on this device.
pub const LOCAL: Area = Area { lasting: true };
/// Kept while this tab is open.
pub const TAB: Area = Area { lasting: false };

/// A name that another copy of the site on the same host does not share.
pub fn scoped(name: &str) -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("bayes-lab:{}/:{name}", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

impl Area {
    fn storage(&self) -> Option<Storage> {
        if self.lasting { window().local_storage() } else { window().session_storage() }.ok()?
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.storage()?.get_item(&scoped(name)).ok()?
    }

    /// False if the browser refused.
    pub fn set(&self, name: &str, value: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(&scoped(name), value).is_ok())
    }

    pub fn remove(&self, name: &str) {
        if let Some(storage) = self.storage() {
            _ = storage.remove_item(&scoped(name));
        }
    }
}
