//! The truth, the search's result and the learner's graph, side by side as the sample grows.

use super::probabilities::Probabilities;
use crate::browser::failure;
use crate::browser::worker::use_job;
use crate::errors::excerpt;
use crate::network::{errors, scores};
use crate::prelude::*;
use bayes::Dag;
use labs::network::recover::{
    self, Action, Comparison, Learned, MAX_EXACT_VARIABLES, Method, Origin, Preset, Relearn, Verdict,
};
use labs::network::{NetworkLab, editing};

/// With more nodes, each picture needs the panel's whole width.
const MAX_SIDE_BY_SIDE: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub app: Shared<App>,
    pub origin: Origin,
}

#[component]
pub fn Results(Props { app, origin }: &Props) -> Html {
    let lab = &app.network;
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
    let at_once = use_memo(key(vec![origin.cases]), |_| recover::learned_at_once(lab));
    let later = use_job(key(if at_once.is_some() { Vec::new() } else { vec![origin.cases] }), job);
    let sizes = if hidden { Vec::new() } else { recover::curve_sizes(origin.curve_decades()) };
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
        <div class={classes!("recover", is_small.then_some("side-by-side"))}>
            <div class="recover-slider">{super::cases_slider(origin)}</div>
            <div class="recover-settings">{super::settings(origin, hidden)}</div>
            <div class="recover-graphs">
                if hidden {
                    <div class="recover-card">
                        <div class="card-head"><h3 class="truth">{t!("recover.truth")}</h3></div>
                        <p>{t!("recover.hidden")}</p>
                    </div>
                    {more(t!("recover.hint"), found_card)}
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
                if let Some(reason) = &obstacle { <p class="notice">{t!("recover.ruled-out", reason = reason)}</p> }
                <div class="columns">
                    {distance_chart(origin, method, curve.as_deref().map(|curve| &curve[..]), distance)}
                    <div class="stack detail">
                        <p>{t!("recover.about-distance")}</p>
                        if origin.truth.preset == Some(Preset::Xor) { <p>{t!("recover.about-xor")}</p> }
                        if origin.truth.preset == Some(Preset::Asia) { <p>{t!("recover.asia-caveat")}</p> }
                        if obstacle.is_none() {
                            {note(if method == Method::Exact { t!("recover.about-exact") } else { t!("recover.about-climb") })}
                        }
                        {more(t!("recover.probabilities"), html! { <Probabilities origin={origin.clone()} /> })}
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
            Card::Truth => (t!("recover.truth"), ["truth-score", ""]),
            Card::Found => (method_name(Method::in_use(self.lab)), ["found-score", "found-distance"]),
            Card::Drawn => (t!("recover.drawn"), ["drawn-score", "drawn-distance"]),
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
            Html::from(button(t!("recover.draw"), onclick).quiet().class("detail").disabled(!is_new))
        });
        html! {
            <section class="recover-card" aria-label={title.clone()}>
                <div class="card-head">
                    if card == Card::Found && self.scene.nodes.len() <= MAX_EXACT_VARIABLES {
                        {menu(t!("recover.method"), Method::in_use(self.lab), method_name, Action::SetMethod)}
                    } else {
                        <h3 class={(card == Card::Truth).then_some("truth")}>{title}</h3>
                    }
                    {draw}
                </div>
                {self.scene.picture(&edges, &|_| "")}
                <p class="recover-score">
                    <span class="note">{t!("recover.score")}</span>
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
        (edge_class(Verdict::Missing), t!("recover.missing")),
        (edge_class(Verdict::Extra), t!("recover.extra")),
        (edge_class(Verdict::Reversed), t!("recover.reversed")),
    ];
    let comparisons: Vec<_> =
        graphs.into_iter().flatten().map(|graph| Comparison::new(truth, graph)).collect();
    for (verdict, meaning) in [
        (Verdict::FixedInOne, t!("recover.fixed-in-one")),
        (Verdict::ReversedFreely, t!("recover.reversed-freely")),
    ] {
        if comparisons.iter().any(|comparison| comparison.count(verdict) > 0) {
            entries.push((edge_class(verdict), meaning));
        }
    }
    entries
}

fn method_name(method: Method) -> String {
    match method {
        Method::Exact => t!("recover.exact-search"),
        Method::HillClimb => t!("recover.hill-climb"),
    }
}

fn verdict(comparison: &Comparison, test_id: &'static str) -> Html {
    let [missing, extra, reversed, fixed] =
        [Verdict::Missing, Verdict::Extra, Verdict::Reversed, Verdict::FixedInOne]
            .map(|verdict| comparison.count(verdict));
    let parts = if fixed == 0 {
        t!("recover.errors", missing = missing, extra = extra, reversed = reversed)
    } else {
        t!("recover.errors-with-fixed", missing = missing, extra = extra, reversed = reversed, fixed = fixed)
    };
    let text = match (comparison.distance, comparison.count(Verdict::ReversedFreely)) {
        (0, 0) => t!("recover.exact"),
        (0, _) => t!("recover.equivalent"),
        (distance, _) => t!("recover.distance", n = distance),
    };
    html! {
        <>
            <p class={classes!("recover-verdict", (comparison.distance == 0).then_some("good"))}>
                {readout(test_id, comparison.distance as f64, text)}
            </p>
            {note(parts)}
        </>
    }
}

fn now(origin: &Origin, distance: usize) -> String {
    t!("recover.now", n = format::count(origin.cases.into()), distance = distance)
}

fn distance_chart(
    origin: &Origin,
    method: Method,
    curve: Option<&[Learned]>,
    distance: Option<usize>,
) -> Html {
    let points: Vec<(f64, f64)> =
        curve.unwrap_or_default().iter().map(|point| (point.cases.into(), point.distance as f64)).collect();
    let waiting = if failure::present().is_some() { t!("recover.not-computed") } else { t!("app.pending") };
    let description = match curve {
        Some([first, .., last]) => t!(
            "recover.chart",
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
    let x = Axis::log(t!("recover.cases"), 10.0, 10_u32.pow(origin.curve_decades()).into());
    let y = Axis::whole(t!("recover.distance-axis"), -0.06 * highest, 1.2 * highest);
    chart(Plot { x, y, marks }, description)
}
