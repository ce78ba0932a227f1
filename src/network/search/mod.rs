//! The Search panel.

use crate::prelude::*;

#[component]
pub fn SearchPanel(AppProps { app: _app }: &AppProps) -> Html {
    Html::default()
}

impl Explain for labs::network::search::Error {
    fn explain(&self) -> String {
        String::new()
    }
}
