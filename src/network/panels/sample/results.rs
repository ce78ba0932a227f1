//! The truth, the search's result and the learner's graph, side by side as the sample grows.

use super::probabilities::Probabilities;
use crate::browser::failure;
use crate::browser::worker::use_job;
use crate::errors::excerpt;
use crate::network::{errors, scores};
use crate::prelude::*;
use bayes::Dag;
use network::HasNetwork;
use network::sample::{
    self, Action, Comparison, Learned, MAX_EXACT_VARIABLES, Method, Origin, Preset, Relearn, Verdict,
};
use network::{NetworkLab, editing};

/// With more nodes, each picture needs the panel's whole width.
const MAX_SIDE_BY_SIDE: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub app: Shared<App>,
    pub origin: Origin,
}

#[component]
pub fn Results(Props { app, origin }: &Props) -> Html {
    let lab = app.network();
    let (study, hidden) = (lab.study(), origin.hidden);
    let truth = &origin.truth.network.dag;

    // No sizes means that no job is needed.
    let method = Method::in_use(lab);
    let key = |sizes: Vec<u32>| {
        (sizes, origin.truth.clone(), origin.seed, method, study.scoring.score(), study.constraints.clone())
    };
    let job = |(sizes, ..): &(Vec<u32>, _, _, _, _, _)| {
        (!sizes.is_empty()).then(|| Relearn::new(origin, lab, sizes.clone()))
    };
    let at_once = use_memo(key(vec![origin.cases]), |_| sample::learned_at_once(lab));
    let later = use_job(key(if at_once.is_some() { Vec::new() } else { vec![origin.cases] }), job);
    let sizes = if hidden { Vec::new() } else { sample::curve_sizes(origin.curve_decades()) };
    let curve = use_job(key(sizes), job);
    let found = (*at_once).as_ref().or(later.as_ref().map(|learned| &learned[0].graph));

    let is_small = truth.node_count() <= MAX_SIDE_BY_SIDE;
    let mut scene = graph::Scene::of(study.table(), &study.positions);
    if is_small {
        // Closer together, so that names stay readable in a third of the panel.
        scene = scene.flattened(260.0).squeezed(460.0);
    }
    let cards = Cards { lab, scene, truth: (!hidden).then_some(truth) };
    let found_card = cards.judged(Card::Found, found);
    let distance = found.map(|found| Comparison::new(truth, found).distance);
    let obstacle = study.constraints.check_graph(truth).err();
    let obstacle =
        obstacle.map(|illegal| errors::why_illegal(&illegal, &|node| excerpt(study.table().name(node))));
    let key = legend(truth, [found, Some(&study.graph)]);
    html! {
        <div class={classes!("sample", is_small.then_some("side-by-side"))}>
            <div class="sample-slider">{super::cases_slider(origin)}</div>
            <div class="sample-settings">{super::settings(origin, hidden)}</div>
            <div class="sample-graphs">
                if hidden {
                    <div class="sample-card">
                        <div class="card-head"><h3 class="truth">{t!("sample.truth")}</h3></div>
                        <p>{t!("sample.hidden")}</p>
                    </div>
                    {more(t!("sample.hint"), found_card)}
                } else {
                    {cards.judged(Card::Truth, Some(truth))}
                    {found_card}
                }
                {cards.judged(Card::Drawn, Some(&study.graph))}
            </div>
            <div class="row recover-key">
                {note(scores::caption(&study.scoring))}
                if !hidden { {graph::legend(key)} }
            </div>
            if !hidden {
                if let Some(reason) = &obstacle { <p class="notice">{t!("sample.ruled-out", reason = reason)}</p> }
                <div class="columns">
                    {distance_chart(origin, method, curve.as_deref().map(|curve| &curve[..]), distance)}
                    <div class="stack detail">
                        <p>{t!("sample.about-distance")}</p>
                        if origin.truth.preset == Some(Preset::Xor) { <p>{t!("sample.about-xor")}</p> }
                        if origin.truth.preset == Some(Preset::Asia) { <p>{t!("sample.asia-caveat")}</p> }
                        if obstacle.is_none() {
                            {note(if method == Method::Exact { t!("sample.about-exact") } else { t!("sample.about-climb") })}
                        }
                        {more(t!("sample.probabilities"), html! { <Probabilities origin={origin.clone()} /> })}
                    </div>
                </div>
                <Announce text={distance.map_or_else(String::new, |distance| now(origin, distance))} />
            }
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Truth,
    Found,
    Drawn,
}

struct Cards<'a> {
    lab: &'a NetworkLab,
    scene: graph::Scene,
    /// `None` while it is hidden.
    truth: Option<&'a Dag>,
}

impl Cards<'_> {
    /// `graph` is `None` while the search runs.
    fn judged(&self, card: Card, graph: Option<&Dag>) -> Html {
        let (title, [score_id, distance_id]) = match card {
            Card::Truth => (t!("sample.truth"), ["truth-score", ""]),
            Card::Found => (method_name(Method::in_use(self.lab)), ["found-score", "found-distance"]),
            Card::Drawn => (t!("sample.drawn"), ["drawn-score", "drawn-distance"]),
        };
        let comparison = graph.map(|graph| Comparison::new(self.truth.unwrap_or(graph), graph));
        let edges: Vec<_> =
            comparison.iter().flat_map(|c| &c.edges).map(|&(edge, v)| (edge, edge_class(v))).collect();
        let score = graph.map(|graph| self.lab.scorer().total(graph));
        let verdict = match &comparison {
            _ if self.truth.is_none() || card == Card::Truth => Html::default(),
            None => html! { <><p>{pending(Some(distance_id))}</p>{note("\u{a0}".into())}</> },
            Some(comparison) => verdict(comparison, distance_id),
        };
        let draw = (card != Card::Drawn).then(|| {
            let onclick = graph.map(|graph| on(editing::Action::Replace(graph.clone()))).unwrap_or_default();
            let is_new = graph.is_some_and(|graph| *graph != self.lab.study().graph);
            Html::from(button(t!("sample.draw"), onclick).quiet().class("detail").disabled(!is_new))
        });
        html! {
            <section class="sample-card" aria-label={title.clone()}>
                <div class="card-head">
                    if card == Card::Found && self.scene.nodes.len() <= MAX_EXACT_VARIABLES {
                        {menu(t!("sample.method"), Method::in_use(self.lab), method_name, Action::SetMethod)}
                    } else {
                        <h3 class={(card == Card::Truth).then_some("truth")}>{title}</h3>
                    }
                    {draw}
                </div>
                {self.scene.picture(&edges, &|_| "")}
                <p class="sample-score">
                    <span class="note">{t!("sample.score")}</span>
                    {score.map_or_else(|| pending(Some(score_id)), |score| {
                        readout(score_id, score, scores::value(&self.lab.study().scoring, score))
                    })}
                </p>
                {verdict}
            </section>
        }
    }
}

fn edge_class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "",
        Verdict::ReversedFreely => "loose",
        Verdict::Missing => "missing",
        Verdict::Extra => "extra",
        Verdict::Reversed => "reversed",
        Verdict::FixedInOne => "fixed-in-one",
    }
}

/// The two subtler kinds of edge are named only while a graph has them.
fn legend(truth: &Dag, graphs: [Option<&Dag>; 2]) -> Vec<(&'static str, String)> {
    let mut entries = vec![
        (edge_class(Verdict::Missing), t!("sample.missing")),
        (edge_class(Verdict::Extra), t!("sample.extra")),
        (edge_class(Verdict::Reversed), t!("sample.reversed")),
    ];
    let comparisons: Vec<_> =
        graphs.into_iter().flatten().map(|graph| Comparison::new(truth, graph)).collect();
    for (verdict, meaning) in [
        (Verdict::FixedInOne, t!("sample.fixed-in-one")),
        (Verdict::ReversedFreely, t!("sample.reversed-freely")),
    ] {
        if comparisons.iter().any(|comparison| comparison.count(verdict) > 0) {
            entries.push((edge_class(verdict), meaning));
        }
    }
    entries
}

fn method_name(method: Method) -> String {
    match method {
        Method::Exact => t!("sample.exact-search"),
        Method::HillClimb => t!("sample.hill-climb"),
    }
}

fn verdict(comparison: &Comparison, test_id: &'static str) -> Html {
    let [missing, extra, reversed, fixed] =
        [Verdict::Missing, Verdict::Extra, Verdict::Reversed, Verdict::FixedInOne]
            .map(|verdict| comparison.count(verdict));
    let parts = if fixed == 0 {
        t!("sample.errors", missing = missing, extra = extra, reversed = reversed)
    } else {
        t!("sample.errors-with-fixed", missing = missing, extra = extra, reversed = reversed, fixed = fixed)
    };
    let text = match (comparison.distance, comparison.count(Verdict::ReversedFreely)) {
        (0, 0) => t!("sample.exact"),
        (0, _) => t!("sample.equivalent"),
        (distance, _) => t!("sample.distance", n = distance),
    };
    html! {
        <>
            <p class={classes!("sample-verdict", (comparison.distance == 0).then_some("good"))}>
                {readout(test_id, comparison.distance as f64, text)}
            </p>
            {note(parts)}
        </>
    }
}

fn now(origin: &Origin, distance: usize) -> String {
    t!("sample.now", n = format::count(origin.cases.into()), distance = distance)
}

fn distance_chart(
    origin: &Origin,
    method: Method,
    curve: Option<&[Learned]>,
    distance: Option<usize>,
) -> Html {
    let points: Vec<(f64, f64)> =
        curve.unwrap_or_default().iter().map(|point| (point.cases.into(), point.distance as f64)).collect();
    let waiting = if failure::present().is_some() { t!("sample.not-computed") } else { t!("app.pending") };
    let description = match curve {
        Some([first, .., last]) => t!(
            "sample.chart",
            first = first.distance,
            last = last.distance,
            most = format::count(last.cases.into())
        ),
        _ => waiting.clone(),
    };
    let here = distance.map(|distance| (f64::from(origin.cases), distance as f64));
    let highest = points.iter().chain(&here).map(|point| point.1).fold(1.0, f64::max);
    let marker = Mark::new(Shape::Vertical(origin.cases.max(1).into()), Ink::Muted).dotted();
    let marks = vec![
        if curve.is_some() { marker } else { marker.label(waiting) },
        Mark::new(Shape::Line(points), Ink::Series(0)).label(method_name(method)),
        Mark::new(Shape::Dots(here.into_iter().collect()), Ink::Text).weight(1.4),
    ];
    let x = Axis::log(t!("sample.cases"), 10.0, 10_u32.pow(origin.curve_decades()).into());
    let y = Axis::whole(t!("sample.distance-axis"), -0.06 * highest, 1.2 * highest);
    chart(Plot { x, y, marks }, description)
}
