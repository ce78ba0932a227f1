//! The network lab.

mod editor;
mod errors;
mod panels;
mod score_card;
pub mod scores;
mod source;

use crate::parts::{self, Code};
use crate::prelude::*;
use kit::link::Keyword;
use network::{Action, Error, HasNetwork, NetworkLab, Panel, editing};
use panels::data;

pub const PAGE: Code = Code {
    wake: App::wake::<NetworkLab>,
    explain: |refusal| refusal.reason().map(Error::explain),
    link_contents: data::link_contents,
    shorten_link: data::shorten_link,
    storage: Some(crate::keeping::STORAGE),
    ..Code::of(|app| html! { <NetworkPage {app} /> })
};
pub const SEARCH_PANEL: Code = Code { _builds_on: &[PAGE], ..Code::of(panels::search_panel) };
pub const SCORE_PANELS: Code = Code { _builds_on: &[PAGE], ..Code::of(panels::score_panel) };
pub const FILE_PANELS: Code = Code {
    address_of: crate::share::DIALOG.address_of,
    _builds_on: &[PAGE, crate::share::DIALOG],
    ..Code::of(panels::file_panel)
};
pub const COLUMN_PICKER: Code = Code {
    wake: PAGE.wake,
    storage: PAGE.storage,
    _builds_on: &[PAGE],
    ..Code::of(|app| data::column_as_flips(&app))
};

#[component]
fn NetworkPage(AppProps { app }: &AppProps) -> Html {
    use_memo((), |()| data::accept_drops());
    let lab = app.network();
    // The opening example is not what the learner came back for.
    if lab.panels.data.awaited.as_ref().is_some_and(|awaited| awaited.is_first && !awaited.is_missing) {
        return parts::loading();
    }
    let tab = |&panel: &Panel| Tab {
        word: panel.keyword(),
        name: panels::name(panel),
        is_open: lab.panel == Some(panel),
        open: on(Action::ShowPanel(Some(panel))),
    };
    let content = parts::panel(app);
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
