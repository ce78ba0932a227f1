//! The Scores panel: all seven scores, and pinned graphs compared under them.

use super::thumbnail::{self, Thumbnail};
use crate::browser::worker::use_computed;
use crate::network::scores;
use crate::prelude::*;
use crate::widgets::graph::Scene;
use bayes::Dag;
use kit::job::ByAddress;
use kit::link::Keyword;
use network::HasNetwork;
use network::compare::{self, ESS_DECADES, ScoreGraphs, Standing};
use network::scoring::{self, LogBase, ScoreKind};
use network::{NetworkLab, Study, editing};

fn chooser(study: &Study) -> Html {
    let scoring = &study.scoring;
    let choice = |&kind: &ScoreKind| {
        html! {
            <label class="check">
                <input type="radio" name="score" checked={kind == scoring.kind} onchange={on(scoring::Action::Choose(kind))} />
                <span><b>{scores::name(kind)}</b>{" "}<span class="note">{scores::about(kind)}</span></span>
            </label>
        }
    };
    let base = |&base: &LogBase| {
        (scores::log_symbol(base).into(), base == scoring.base, on(scoring::Action::SetBase(base)))
    };
    html! {
        <div class="stack detail">
            <div class="score-choices" role="radiogroup" aria-label={t!("score.score")}>{for ScoreKind::ALL.iter().map(choice)}</div>
            {labelled(t!("compare.base"), segmented(t!("compare.base"), LogBase::ALL.iter().map(base).collect()))}
        </div>
    }
}

/// Pins are lettered, and the drawn graph is named as such.
fn graph_name(study: &Study, index: usize) -> String {
    if index < study.pins.len() { char::from(b'A' + index as u8).into() } else { t!("compare.drawn") }
}

fn graph_cell(study: &Study, index: usize, graph: &Dag) -> Html {
    let picture = if graph.node_count() <= thumbnail::MAX_NODES {
        html! { <Thumbnail table={ByAddress(study.table().clone())} graph={graph.clone()} /> }
    } else {
        let edges = graph.edges().count();
        html! { <span title={Scene::of(study.table(), &study.positions).describe(graph.edges())}>{t!("compare.edge-count", n = edges)}</span> }
    };
    let name = graph_name(study, index);
    html! {
        <div class="row pin">
            <button type="button" class="thumbnail" aria-pressed={(*graph == study.graph).to_string()} onclick={on(editing::Action::Replace(graph.clone()))}>
                <b>{&name}</b>{picture}
            </button>
            if index < study.pins.len() { {button(t!("compare.unpin", name = name), on(editing::Action::Unpin(graph.clone()))).icon(Icon::Close)} }
        </div>
    }
}

fn standings_table(study: &Study, standings: Option<&Vec<Vec<Standing>>>, projecting: bool) -> Html {
    let (scoring, graphs) = (&study.scoring, compare::graphs(study));
    // A projector has room for the common scores and the chosen one.
    let is_rare =
        |kind| matches!(kind, ScoreKind::Bd | ScoreKind::Bds | ScoreKind::Aic) && kind != scoring.kind;
    let shown =
        ScoreKind::ALL.iter().copied().enumerate().filter(|&(_, kind)| !(projecting && is_rare(kind)));
    let name = |(_, kind)| scores::full_name(scoring, kind).replace(" = ", "\u{a0}=\u{a0}");
    let head = [t!("network.graph")].into_iter().chain(shown.clone().map(name));
    let cell = |score: usize, graph: usize| {
        let Some(column) = standings.map(|standings| &standings[score]) else { return pending(None) };
        let Standing { score, gap } = column[graph];
        let verdict = match column.iter().filter(|standing| standing.gap == 0.0).count() {
            _ if column.len() == 1 => String::new(),
            _ if gap != 0.0 => scores::gain(scoring, gap),
            1 => t!("compare.best"),
            _ => t!("compare.tied-best"),
        };
        html! { <>{scores::value(scoring, score)}<div class={if gap == 0.0 { "good" } else { "note" }}>{verdict}</div></> }
    };
    let row = |(index, graph)| {
        [graph_cell(study, index, graph)]
            .into_iter()
            .chain(shown.clone().map(|(score, _)| cell(score, index)))
            .collect()
    };
    table(t!("compare.title"), head.map(Html::from).collect(), graphs.iter().enumerate().map(row).collect())
}

fn ess_chart(lab: &NetworkLab, curves: &[Vec<Standing>]) -> Html {
    let (study, gaps) = (lab.study(), lab.panels.compare.gaps);
    let (scoring, graphs) = (&study.scoring, curves[0].len());
    let height = |standing: &Standing| scoring.base.convert(if gaps { standing.gap } else { standing.score });
    let (low, high) = (10f64.powi(ESS_DECADES.0), 10f64.powi(ESS_DECADES.1));
    let line = |graph: usize| {
        let points = compare::ess_grid()
            .zip(curves)
            .map(|(ess, standings)| (ess, height(&standings[graph])))
            .collect();
        let mark = Mark::new(
            Shape::Line(points),
            if graph < study.pins.len() { Ink::Series(graph) } else { Ink::Text },
        );
        let mark = mark.label_at(low * 2f64.powi(graph as i32 + 1), graph_name(study, graph));
        match graph % 3 {
            0 => mark,
            1 => mark.dashed(),
            _ => mark.dotted(),
        }
    };
    let now = Mark::new(Shape::Vertical(scoring.ess), Ink::Muted)
        .weight(0.5)
        .label(format!("ess = {}", format::plain(scoring.ess)));
    let score = scores::name(compare::plotted_kind(study));
    let quantity = format!("{} P(D | G)", scores::log_symbol(scoring.base));
    let y_title = if gaps {
        t!("compare.gap-axis", score = score, quantity = quantity)
    } else {
        format!("{score}: {quantity}")
    };
    let winners = |standings: &[Standing]| {
        crate::i18n::list(
            (0..graphs).filter(|&graph| standings[graph].gap == 0.0).map(|graph| graph_name(study, graph)),
        )
    };
    let (first, last) = (winners(&curves[0]), winners(&curves[curves.len() - 1]));
    let description = t!(
        "compare.chart",
        score = score,
        low = format::plain(low),
        first = first,
        high = format::plain(high),
        last = last
    );
    let (x, y) = (
        Axis::log(t!("compare.ess-axis"), low, high),
        Axis::around(y_title, curves.iter().flatten().map(height)),
    );
    chart(Plot { x, y, marks: [now].into_iter().chain((0..graphs).map(line)).collect() }, description)
}

#[component]
pub fn ComparePanel(AppProps { app }: &AppProps) -> Html {
    let (lab, study) = (app.network(), app.network().study());
    let standings = use_computed(Some(ScoreGraphs::under_every_score(study)), lab.is_small());
    let curves =
        use_computed((!study.pins.is_empty()).then(|| ScoreGraphs::against_ess(study)), lab.is_small());
    let show_gaps = Callback::from(|gaps| _ = dispatch(network::compare::ShowGaps(gaps)));
    html! {
        <>
            <div class="row">
                {button(t!("compare.pin"), on(editing::Action::Pin)).primary().disabled(study.pins.contains(&study.graph))}
                <span class="note detail">{t!("compare.intro", log = scores::log_name(study.scoring.base))}</span>
            </div>
            <div class="standings">{standings_table(study, standings.as_deref(), app.view == Some(kit::View::Projector))}</div>
            if study.graph.node_count() <= thumbnail::MAX_NODES { {thumbnail::key(study.table())} }
            <div class="columns">
                if !study.pins.is_empty() {
                    <div class="stack">
                        {curves.map_or_else(|| html! { <div class="chart">{pending(None)}</div> }, |curves| ess_chart(lab, &curves))}
                        {checkbox(t!("compare.gaps"), lab.panels.compare.gaps, show_gaps)}
                    </div>
                }
                {chooser(study)}
            </div>
        </>
    }
}
