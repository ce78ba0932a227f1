//! The Text panel.

use crate::prelude::*;

#[component]
pub fn TextPanel(AppProps { app: _app }: &AppProps) -> Html {
    Html::default()
}

impl Explain for labs::network::text::Error {
    fn explain(&self) -> String {
        String::new()
    }
}
