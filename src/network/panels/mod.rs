//! The lab's panels, and what they share.

mod all_graphs;
mod cases;
mod compare;
pub mod data;
mod edges;
mod family;
pub mod sample;
mod search;
mod text;
mod thumbnail;

use crate::prelude::*;
use bayes::{Dataset, NodeSet};
use kit::fraction::Fraction;
use network::HasNetwork;
use network::{Action, Panel};

/// Each group is one part, so that a search does not download the importer's views.
macro_rules! panels {
    ($($group:ident { $($panel:ident $name:literal $view:ty,)+ })+) => {
        pub fn name(panel: Panel) -> String {
            match panel { $($(Panel::$panel => t!($name),)+)+ }
        }

        $(pub fn $group(app: Shared<App>) -> Html {
            let content = match app.network().panel {
                $(Some(Panel::$panel) => html! { <$view app={app.clone()} /> },)+
                _ => Html::default(),
            };
            let graph = &app.network().study().graph;
            fitted(&app, content, [graph.node_count(), graph.edges().count()])
        })+
    };
}

panels! {
    score_panel {
        Family "network.panel-family" family::FamilyPanel,
        Cases "network.panel-cases" cases::CasesPanel,
        Edges "network.panel-edges" edges::EdgesPanel,
        Compare "network.panel-compare" compare::ComparePanel,
        AllGraphs "network.panel-all-graphs" all_graphs::AllGraphsPanel,
        Sample "network.panel-sample" sample::SamplePanel,
    }
    search_panel {
        Search "network.panel-search" search::SearchPanel,
    }
    file_panel {
        Data "network.panel-data" data::DataPanel,
        Text "network.panel-text" text::TextPanel,
    }
}

pub fn state_name(table: &Dataset, variable: usize, state: usize) -> &str {
    &table.variables()[variable].states[state]
}

/// "present, absent", for a row's heading.
pub fn configuration_name(table: &Dataset, parents: NodeSet, configuration: &[u8]) -> String {
    let states: Vec<_> = parents
        .iter()
        .zip(configuration)
        .map(|(parent, &state)| state_name(table, parent, state.into()))
        .collect();
    if states.is_empty() { t!("family.all-cases") } else { states.join(", ") }
}

/// An α or a sum with one: a short decimal, a simple fraction such as 1/12, or else six digits.
pub fn alpha_text(alpha: f64) -> String {
    match Fraction::of(alpha) {
        Some(exact) if 1000 % exact.denominator == 0 => format::plain(alpha),
        Some(exact) if exact.numerator < 1000 && exact.denominator < 1000 => exact.to_string(),
        _ => format::short(alpha, if alpha < 1000.0 { 6 } else { 10 }),
    }
}

/// One thing over another.
pub fn stacked(above: String, below: String) -> Html {
    html! { <span class="stacked"><span>{above}</span><span class="visually-hidden">{" / "}</span><span>{below}</span></span> }
}

fn turn_page() -> Callback<usize> {
    Callback::from(|page| _ = dispatch(Action::TurnTo(page)))
}
