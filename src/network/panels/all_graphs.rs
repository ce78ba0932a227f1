//! The All graphs panel: the posterior over every DAG.

use super::thumbnail::{self, Thumbnail};
use super::{edges, turn_page};
use crate::browser::worker::use_job;
use crate::network::scores;
use crate::prelude::*;
use bayes::Constraints;
use bayes::all_graphs::{MAX_LISTED, MAX_SUMMED};
use kit::job::ByAddress;
use network::HasNetwork;
use network::all_graphs::{RankGraphs, Ranked, Ranking};
use network::{NetworkLab, editing};

/// All 25 DAGs on three nodes fit one page, except on a projector.
fn graphs_per_page(app: &App) -> usize {
    if app.view == Some(kit::View::Projector) { 6 } else { 25 }
}

/// A probability from its log, as a percentage while that is readable.
fn percent(ln: f64) -> String {
    match ln.exp() {
        ..1e-4 => format::exp(ln),
        nearly_all @ 0.9995.. if nearly_all <= 1.0 => "> 99.9%".into(),
        probability => format!("{}%", format::significant(100.0 * probability, 3)),
    }
}

fn drawn_graph(lab: &NetworkLab, ranking: &Ranking, per_page: usize) -> Html {
    let graph = &lab.study().graph;
    let score = lab.scorer().total(graph);
    let count = ranking.posterior.graph_count;
    let count = if count < 1e15 { format::fixed(count, 0) } else { format::significant(count, 3) };
    let position = ranking.position(graph);
    let standing = match position
        .map(|position| ranking.graphs[position].rank)
        .map(|rank| (format::count(rank as u64), ranking.ties(rank)))
    {
        Some((rank, 0)) => t!("all.rank", rank = rank, count = count),
        Some((rank, ties)) => t!("all.rank-tied", rank = rank, count = count, n = ties),
        None => t!("all.unranked", count = count, most = MAX_LISTED),
    };
    let page = lab.table_page(per_page, ranking.graphs.len());
    html! {
        <>
            <span class="big">{readout("graph-posterior", ranking.posterior.graph(score), percent(ranking.ln_posterior(score)))}</span>
            <span>{standing}</span>
            if let Some(its_page) = position.map(|position| position / per_page) {
                // It stays on its own page too, or the pager below would move.
                {button(t!("all.find"), on(network::Action::TurnTo(its_page))).quiet().disabled(its_page == page)}
            }
        </>
    }
}

fn classes(lab: &NetworkLab, ranking: &Ranking, per_page: usize) -> Html {
    let study = lab.study();
    let page = lab.table_page(per_page, ranking.graphs.len());
    let shown = ranking.graphs.chunks(per_page).nth(page).unwrap_or_default();
    let member = |ranked: &Ranked| {
        let graph = ranked.graph(study.graph.node_count());
        html! {
            <button type="button" class="thumbnail" aria-pressed={(graph == study.graph).to_string()} onclick={on(editing::Action::Replace(graph.clone()))}>
                <Thumbnail table={ByAddress(study.table().clone())} {graph} />
                <span><span class="note">{t!("all.place", rank = format::count(ranked.rank as u64))}{" "}</span>{percent(ranking.ln_posterior(ranked.score))}</span>
            </button>
        }
    };
    let class = |members: &[Ranked]| {
        let class = &ranking.classes[members[0].class];
        let posterior = percent(class.ln_posterior);
        html! {
            <li>
                <p class="note">{if class.size == 1 { t!("all.alone", posterior = posterior) } else { t!("all.class", n = class.size, posterior = posterior) }}</p>
                <div class="row">{for members.iter().map(member)}</div>
            </li>
        }
    };
    html! {
        <>
            <h3 class="detail">{t!("all.classes", n = format::count(ranking.classes.len() as u64))}</h3>
            {thumbnail::key(study.table())}
            {pager(page, per_page, ranking.graphs.len(), turn_page())}
            <ul class="classes">{for shown.chunk_by(|left, right| left.class == right.class).map(class)}</ul>
        </>
    }
}

fn edge_posteriors(lab: &NetworkLab, ranking: &Ranking) -> Html {
    let cell = |edge| {
        let probability = ranking.posterior.edge(edge);
        html! {
            <div class={classes!("cell", lab.study().graph.has(edge).then_some("drawn"))}>
                {format::fixed(probability, 3)}
                <progress aria-hidden="true" max="1000" value={((probability * 1000.0) as u32).to_string()} />
            </div>
        }
    };
    html! { <><h3>{t!("all.edges")}</h3>{edges::matrix(lab, t!("all.edges"), &cell)}</> }
}

#[component]
pub fn AllGraphsPanel(AppProps { app }: &AppProps) -> Html {
    let (lab, study) = (app.network(), app.network().study());
    let (nodes, is_bayesian) = (study.graph.node_count(), lab.scorer().score().is_bayesian());
    let ranking =
        use_job(RankGraphs::of(study), |job| (is_bayesian && nodes <= MAX_SUMMED).then(|| job.clone()));
    if nodes > MAX_SUMMED {
        let search = on(network::Action::ShowPanel(Some(network::Panel::Search)));
        return html! { <>{message(t!("all.too-many", most = MAX_SUMMED, n = nodes))}{button(t!("all.search-instead"), search)}</> };
    } else if !is_bayesian {
        return scores::offer_bd(&study.scoring);
    }
    let ranking = ranking.as_deref().and_then(Option::as_ref);
    let prior = if study.constraints == Constraints::default() {
        t!("all.prior")
    } else {
        t!("all.prior-constrained")
    };
    html! {
        <div class={classes!("stack", "all-graphs", ranking.is_none().then_some("waiting"))}>
            <div class="row standing">
                <span>{t!("all.drawn")}{" P(G | D) ="}</span>
                {ranking.map_or_else(|| pending(Some("graph-posterior")), |ranking| drawn_graph(lab, ranking, graphs_per_page(app)))}
            </div>
            <p class="note">
                {t!("all.under", score = scores::full_name(&study.scoring, study.scoring.kind))}{" "}{prior}{" "}
                <span class="detail">{lesson_link("network/posterior", t!("all.lesson"))}</span>
            </p>
            if let Some(ranking) = ranking {
                if !ranking.graphs.is_empty() { {classes(lab, ranking, graphs_per_page(app))} }
                <div class={classes!("stack", (!ranking.graphs.is_empty()).then_some("detail"))}>{edge_posteriors(lab, ranking)}</div>
            }
        </div>
    }
}
