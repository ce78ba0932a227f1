//! The truth, the search's result and the learner's graph, side by side as the sample grows.

use super::probabilities::Probabilities;
use crate::browser::worker::use_job;
use crate::prelude::*;
use bayes::Dag;
use labs::link::Keyword;
use labs::network::recover::{self, Comparison, Learned, Origin, Preset, Relearn, Verdict};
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
    let (study, hidden) = (lab.study(), lab.recover.hidden);
    let truth = &origin.truth.network.dag;

    // No sizes means that no job is needed.
    let key = |sizes: Vec<u32>| {
        (origin.truth.clone(), origin.seed, study.scoring.score(), study.constraints.clone(), sizes)
    };
    let job = |key: &(_, _, _, _, Vec<u32>)| {
        (!key.4.is_empty()).then(|| Relearn::new(origin, study, key.4.clone()))
    };
    let at_once = recover::learned_at_once(lab);
    let later = use_job("relearn", key(if at_once.is_some() { Vec::new() } else { vec![origin.cases] }), job);
    let sizes = if hidden { Vec::new() } else { recover::curve_sizes(origin.curve_decades()) };
    let curve = use_job("recovery-curve", key(sizes), job);
    let found = at_once.as_ref().or(later.as_ref().map(|learned| &learned[0].graph));

    let is_small = truth.node_count() <= MAX_SIDE_BY_SIDE;
    let scene = graph::Scene::of(study.table(), &study.positions);
    let scene = if is_small { scene.squeezed(400.0) } else { scene };
    let cards = Cards { lab, scene, truth: (!hidden).then_some(truth) };
    let found_card = cards.judged(Card::Found, found);
    let distance = found.map(|found| Comparison::new(truth, found).distance);
    let key = ["missing", "extra", "reversed"].into_iter();
    let key = key.zip([t!("recover.missing"), t!("recover.extra"), t!("recover.reversed")]).collect();
    html! {
        <div class={classes!("recover", is_small.then_some("side-by-side"))}>
            <div class="recover-slider">{super::cases_slider(origin)}</div>
            <div class="recover-settings">{super::settings(origin, hidden)}</div>
            <div class="recover-graphs">
                if hidden {
                    <div class="stack"><h3 class="truth">{t!("recover.truth")}</h3><p>{t!("recover.hidden")}</p></div>
                    {more(t!("recover.hint"), found_card)}
                } else {
                    {cards.judged(Card::Truth, Some(truth))}
                    {found_card}
                }
                {cards.judged(Card::Drawn, Some(&study.graph))}
            </div>
            if !hidden {
                {graph::legend(key)}
                <div class="columns">
                    {distance_chart(origin, curve.as_deref().map(|curve| &curve[..]), distance)}
                    <div class="stack detail">
                        <p>{t!("recover.about-distance")}</p>
                        if origin.truth.preset == Some(Preset::Xor) { <p>{t!("recover.about-xor")}</p> }
                        {note(t!("recover.about-search"))}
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
            Card::Found => (t!("recover.found"), ["found-score", "found-distance"]),
            Card::Drawn => (t!("recover.drawn"), ["drawn-score", "drawn-distance"]),
        };
        let comparison = graph.map(|graph| Comparison::new(self.truth.unwrap_or(graph), graph));
        let class = |verdict| match verdict {
            Verdict::Right => "",
            Verdict::Missing => "missing",
            Verdict::Extra => "extra",
            Verdict::Reversed => "reversed",
        };
        let edges: Vec<_> =
            comparison.iter().flat_map(|c| &c.edges).map(|&(edge, v)| (edge, class(v))).collect();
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
                <div class="card-head"><h3 class={(card == Card::Truth).then_some("truth")}>{title}</h3>{draw}</div>
                {self.scene.picture(&edges, &|_| "")}
                <p class="recover-score">
                    <span class="note">{t!("recover.score", name = self.lab.study().scoring.kind.keyword())}</span>
                    {score.map_or_else(|| pending(Some(score_id)), |score| {
                        readout(score_id, score, format::score(self.lab.study().scoring.base.convert(score)))
                    })}
                </p>
                {verdict}
            </section>
        }
    }
}

fn verdict(comparison: &Comparison, test_id: &'static str) -> Html {
    let [missing, extra, reversed] =
        [Verdict::Missing, Verdict::Extra, Verdict::Reversed].map(|verdict| comparison.count(verdict));
    let text = match (comparison.distance, reversed) {
        (0, 0) => t!("recover.exact"),
        (0, _) => t!("recover.equivalent"),
        (distance, _) => t!("recover.distance", n = distance),
    };
    html! {
        <>
            <p class={classes!("recover-verdict", (comparison.distance == 0).then_some("good"))}>
                {readout(test_id, comparison.distance as f64, text)}
            </p>
            {note(t!("recover.errors", missing = missing, extra = extra, reversed = reversed))}
        </>
    }
}

fn now(origin: &Origin, distance: usize) -> String {
    t!("recover.now", n = format::count(origin.cases.into()), distance = distance)
}

fn distance_chart(origin: &Origin, curve: Option<&[Learned]>, distance: Option<usize>) -> Html {
    let points: Vec<(f64, f64)> =
        curve.unwrap_or_default().iter().map(|point| (point.cases.into(), point.distance as f64)).collect();
    let description = match curve {
        Some([first, .., last]) => t!(
            "recover.chart",
            first = first.distance,
            last = last.distance,
            most = format::count(last.cases.into())
        ),
        _ => t!("app.pending"),
    };
    let here = distance.map(|distance| (f64::from(origin.cases), distance as f64));
    let highest = points.iter().chain(&here).map(|point| point.1).fold(1.0, f64::max);
    let marks = vec![
        Mark::new(Shape::Vertical(origin.cases.max(1).into()), Ink::Muted).dotted(),
        Mark::new(Shape::Line(points), Ink::Series(0)).label(match curve {
            Some(_) => t!("recover.found"),
            None => t!("app.pending"),
        }),
        Mark::new(Shape::Dots(here.into_iter().collect()), Ink::Text).weight(1.4),
    ];
    let x = Axis::log(t!("recover.cases"), 10.0, 10_u32.pow(origin.curve_decades()).into());
    let y = Axis::whole(t!("recover.distance-axis"), -0.06 * highest, 1.2 * highest);
    chart(Plot { x, y, marks }, description)
}
