//! The Sample panel.

use crate::prelude::*;

#[component]
pub fn SamplePanel(AppProps { app: _app }: &AppProps) -> Html {
    Html::default()
}

/// The name of the data in the lab's menu, and a line on it with its credit.
pub fn describe(_app: &App, _origin: &labs::network::recover::Origin) -> (String, String) {
    (String::new(), String::new())
}

impl Explain for labs::network::recover::Error {
    fn explain(&self) -> String {
        String::new()
    }
}
