//! The Edges panel: every single change, with its gain.

use super::turn_page;
use crate::browser::worker::use_computed;
use crate::network::scores;
use crate::prelude::*;
use bayes::{Dataset, Edge, Move};
use network::HasNetwork;
use network::NetworkLab;
use network::edges::{AllGains, Gains};
use network::editing::Action;

/// A matrix shows about this many cells at once, and pages through its columns.
const CELLS_PER_PAGE: usize = 150;

/// Tails down the side and heads along the top.
pub fn matrix(lab: &NetworkLab, label: String, cell: &dyn Fn(Edge) -> Html) -> Html {
    let data: &Dataset = lab.study().table();
    let nodes = data.variables().len();
    let per_page = (CELLS_PER_PAGE / nodes.max(1)).max(2);
    let page = lab.table_page(per_page, nodes);
    let heads = (0..nodes).skip(page * per_page).take(per_page);
    let head = [t!("edges.corner")]
        .into_iter()
        .chain(heads.clone().map(|to| format!("→ {}", data.name(to))))
        .map(Html::from)
        .collect();
    let row = |from| {
        let cells =
            heads.clone().map(|to| if from == to { Html::default() } else { cell(Edge::new(from, to)) });
        [data.name(from).into()].into_iter().chain(cells).collect()
    };
    html! {
        <>
            {pager(page, per_page, nodes, turn_page())}
            <div class="matrix">{table(label, head, (0..nodes).map(row).collect())}</div>
        </>
    }
}

fn toggle_button(lab: &NetworkLab, gains: Option<&Gains>, best: Option<f64>, edge: Edge) -> Html {
    let study = lab.study();
    let (verb, class) = match study.graph.toggle(edge) {
        Move::Add(_) => (t!("edges.add"), None),
        Move::Remove(_) => (t!("editor.remove"), Some("drawn")),
        Move::Reverse(_) => (t!("editor.reverse"), None),
    };
    let gain = gains.map(|gains| gains.matrix[edge.from][edge.to]);
    let text = match gain {
        None => "…".into(),
        Some(None) => t!("editor.not-allowed"),
        Some(Some(gain)) => scores::gain(&study.scoring, gain),
    };
    let is_best = best.zip(gain.flatten()).is_some_and(|(best, gain)| bayes::score::ties(best, gain));
    let tone = gain.flatten().map_or(Some("note"), scores::gain_class);
    html! {
        <button type="button" class={classes!("cell", class, is_best.then_some("best"))} onclick={on(Action::Toggle(edge))}>
            <span class="note">{verb}</span><b class={classes!(tone)}>{is_best.then_some("★ ")}{text}</b>
        </button>
    }
}

#[component]
pub fn EdgesPanel(AppProps { app }: &AppProps) -> Html {
    let lab = app.network();
    let gains = use_computed(Some(AllGains::of(lab)), lab.is_small());
    let best = gains.as_ref().and_then(|gains| gains.best());
    let status = match (&gains, best) {
        (None, _) => pending(None),
        (Some(_), Some(_)) => t!("edges.best").into(),
        (Some(_), None) => t!("edges.no-gain").into(),
    };
    html! {
        <>
            <p>{t!("edges.intro")}{" "}{status}</p>
            {matrix(lab, t!("network.panel-edges"), &|edge| toggle_button(lab, gains.as_deref(), best, edge))}
            {note(scores::caption(&lab.study().scoring))}
            <p class="note detail">{t!("edges.equivalence")}{" "}{lesson_link("network/equivalence", t!("edges.lesson"))}</p>
        </>
    }
}
