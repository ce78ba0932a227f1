//! The network lab.

pub mod data;
pub mod errors;
mod recover;
mod search;
mod text;

use crate::prelude::*;
use labs::link::Keyword;
use labs::network::{Action, Panel};

#[component]
pub fn NetworkPage(AppProps { app }: &AppProps) -> Html {
    let (lab, app) = (&app.network, app.clone());
    let tab = |&panel: &Panel| Tab {
        word: panel.keyword(),
        name: panel.keyword().into(),
        is_open: lab.panel == Some(panel),
        open: on(Action::ShowPanel(Some(panel))),
    };
    let total = lab.scorer().total(&lab.study().graph);
    let cases = lab.study().table().case_count();
    let notice = data::notice(&app);
    let content = match lab.panel {
        Some(Panel::Search) => html! { <search::SearchPanel {app} /> },
        Some(Panel::Sample) => html! { <recover::SamplePanel {app} /> },
        Some(Panel::Data) => html! { <data::DataPanel {app} /> },
        Some(Panel::Text) => html! { <text::TextPanel {app} /> },
        _ => Html::default(),
    };
    html! {
        <>
            {notice}
            {readout("score", total, format::score(total))}
            {readout("rows", cases as f64, format::count(cases))}
            {panels(Panel::ALL.iter().map(tab).collect(), on(Action::ShowPanel(None)), content)}
        </>
    }
}
