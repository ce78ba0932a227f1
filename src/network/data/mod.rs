//! The Data panel, and keeping the learner's data.

use crate::prelude::*;

#[component]
pub fn DataPanel(AppProps { app: _app }: &AppProps) -> Html {
    Html::default()
}

/// Shown above the lab, as when a link asks for its file.
pub fn notice(_app: &Shared<App>) -> Html {
    Html::default()
}

/// What to offer when the state is too large for a link.
pub fn too_long_offer(_app: &Shared<App>) -> Html {
    Html::default()
}

/// The name of the data in the lab's menu, and a line on it, such as "183 of 891 cases".
pub fn describe(_app: &App, _origin: &labs::network::own::Origin) -> (String, String) {
    (String::new(), String::new())
}

/// Called once, after the first link has been read and before the first render.
pub fn start() {}

/// Called after each render of the page.
pub fn after_change(_app: &Shared<App>) {}

impl Explain for labs::network::own::Error {
    fn explain(&self) -> String {
        String::new()
    }
}
