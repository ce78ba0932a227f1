//! The network lab.

pub mod data;
mod editor;
pub mod errors;
pub mod explain;
mod recover;
mod score_card;
pub mod scores;
mod search;
mod source;
mod text;

use crate::parts::{self, Part};
use crate::prelude::*;
use labs::link::Keyword;
use labs::network::{Action, Panel, editing};

fn panel_name(panel: Panel) -> String {
    match panel {
        Panel::Family => t!("network.panel-family"),
        Panel::Cases => t!("network.panel-cases"),
        Panel::Edges => t!("network.panel-edges"),
        Panel::Compare => t!("network.panel-compare"),
        Panel::AllGraphs => t!("network.panel-all-graphs"),
        Panel::Search => t!("network.panel-search"),
        Panel::Sample => t!("network.panel-sample"),
        Panel::Data => t!("network.panel-data"),
        Panel::Text => t!("network.panel-text"),
    }
}

pub fn panel_content(app: Shared<App>) -> Html {
    match app.network.panel {
        None => Html::default(),
        Some(Panel::Family) => explain::family::panel(&app),
        Some(Panel::Cases) => html! { <explain::cases::CasesPanel {app} /> },
        Some(Panel::Edges) => html! { <explain::edges::EdgesPanel {app} /> },
        Some(Panel::Compare) => html! { <explain::compare::ComparePanel {app} /> },
        Some(Panel::AllGraphs) => html! { <explain::all_graphs::AllGraphsPanel {app} /> },
        Some(Panel::Search) => html! { <search::SearchPanel {app} /> },
        Some(Panel::Sample) => html! { <recover::SamplePanel {app} /> },
        Some(Panel::Data) => html! { <data::DataPanel {app} /> },
        Some(Panel::Text) => html! { <text::TextPanel {app} /> },
    }
}

#[component]
pub fn NetworkPage(AppProps { app }: &AppProps) -> Html {
    let lab = &app.network;
    let tab = |&panel: &Panel| Tab {
        word: panel.keyword(),
        name: panel_name(panel),
        is_open: lab.panel == Some(panel),
        open: on(Action::ShowPanel(Some(panel))),
    };
    let content = lab.panel.map(|_| parts::view(Part::Panels, app)).unwrap_or_default();
    let has_edges = lab.study().graph.edges().next().is_some();
    html! {
        <>
            {data::notices(app)}
            <div class={classes!("lab", "network-lab", (lab.study().graph.node_count() > 12).then_some("large"))}>
                <section class="card stage" aria-label={t!("network.graph")}>
                    <div class="card-head">
                        {source::menu(app)}
                        {button(t!("app.undo"), on(Action::Undo)).icon(Icon::Undo).key("undo").disabled(!lab.history().can_undo())}
                        {button(t!("app.redo"), on(Action::Redo)).icon(Icon::Redo).key("redo").disabled(!lab.history().can_redo())}
                        {button(t!("network.tidy"), on(editing::Action::Tidy)).quiet()}
                        {button(t!("network.clear"), on(editing::Action::Clear)).quiet().class("detail").disabled(!has_edges)}
                    </div>
                    <editor::Editor app={app.clone()} />
                </section>
                {score_card::card(lab)}
                {source::description(app)}
            </div>
            {panels(Panel::ALL.iter().map(tab).collect(), on(Action::ShowPanel(None)), content)}
        </>
    }
}
