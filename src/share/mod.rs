//! Sharing a link, and saving a figure.

use crate::prelude::*;

#[component]
pub fn Share(AppProps { app: _app }: &AppProps) -> Html {
    Html::default()
}

/// The save control of a chart. `as_svg` gives it as a standalone document.
pub fn chart_export(_as_svg: Callback<(), Option<String>>) -> Html {
    Html::default()
}

/// The save control of the `svg.graph` and `.legend` in the same `.figure`.
pub fn graph_export() -> Html {
    Html::default()
}
