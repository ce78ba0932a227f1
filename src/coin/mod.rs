//! The coin lab.

use crate::prelude::*;

#[component]
pub fn CoinPage(AppProps { app: _app }: &AppProps) -> Html {
    Html::default()
}

/// What to offer when the flips are too many for a link.
pub fn too_long_offer(_app: &Shared<App>) -> Html {
    Html::default()
}

impl Explain for labs::coin::Error {
    fn explain(&self) -> String {
        String::new()
    }
}
