//! What a search proposes, after some or all of its steps.

use crate::errors::excerpt;
use crate::network::scores;
use crate::prelude::*;
use crate::widgets::graph::Scene;
use bayes::score::ties;
use bayes::search::Step;
use bayes::{Dag, Move};
use gloo::utils::{document_element, window};
use kit::Language;
use network::HasNetwork;
use network::search::{Method, Outcome};
use network::{NetworkLab, editing};

/// Up to this many nodes stand where the editor has them. More need a layout of their own, and more room.
const SMALL_GRAPH: usize = 8;
const SMALL_WIDTH: f64 = 380.0;

#[derive(Properties)]
pub struct FiguresProps {
    pub app: Shared<App>,
    pub method: Method,
    pub outcome: Rc<Outcome>,
    pub step_count: usize,
    #[prop_or_else(look)]
    look: (Language, Option<String>, bool),
}

/// What the figures' words and colours depend on.
fn look() -> (Language, Option<String>, bool) {
    let printing = window().match_media("print").ok().flatten().is_some_and(|query| query.matches());
    (crate::i18n::language(), document_element().get_attribute("data-theme"), printing)
}

/// Drawing a large proposal again at each toggle in the editor would take more than a frame.
impl PartialEq for FiguresProps {
    fn eq(&self, other: &Self) -> bool {
        let (study, other_study) = (self.app.network().study(), other.app.network().study());
        Rc::ptr_eq(&self.outcome, &other.outcome)
            && (self.step_count, &self.look, self.app.view) == (other.step_count, &other.look, other.app.view)
            && study.scoring.base == other_study.scoring.base
            && (study.positions.len() > SMALL_GRAPH || study.positions == other_study.positions)
    }
}

#[component]
pub fn Figures(props: &FiguresProps) -> Html {
    Shown::new(props.app.network(), props.method, &props.outcome, props.step_count).figures()
}

pub struct Shown<'a> {
    lab: &'a NetworkLab,
    method: Method,
    outcome: &'a Outcome,
    step_count: usize,
    dag: Dag,
    score: f64,
}

impl<'a> Shown<'a> {
    pub fn new(lab: &'a NetworkLab, method: Method, outcome: &'a Outcome, step_count: usize) -> Self {
        let (dag, score) = outcome.after(step_count);
        Self { lab, method, outcome, step_count, dag, score }
    }

    fn is_final(&self) -> bool {
        self.step_count == self.outcome.steps.len()
    }

    fn step(&self) -> Option<&Step> {
        self.outcome.steps.get(self.step_count.checked_sub(1)?)
    }

    fn name(&self, node: usize) -> String {
        excerpt(self.lab.study().table().name(node))
    }

    fn in_base(&self, ln: f64) -> f64 {
        self.lab.study().scoring.base.convert(ln)
    }

    fn gain(&self, gain: f64) -> String {
        scores::gain(&self.lab.study().scoring, if ties(self.score + gain, self.score) { 0.0 } else { gain })
    }

    fn describe(&self, step: Move) -> String {
        let (Move::Add(edge) | Move::Remove(edge) | Move::Reverse(edge)) = step;
        let edge = format!("{} → {}", self.name(edge.from), self.name(edge.to));
        match step {
            Move::Add(_) => t!("search.add", edge = edge),
            Move::Remove(_) => t!("search.remove", edge = edge),
            Move::Reverse(_) => t!("search.reverse", edge = edge),
        }
    }

    /// The variable whose parents K2 is choosing.
    fn turn(&self) -> Option<usize> {
        self.step().filter(|_| self.method == Method::K2)?.leaders.first()?.step.added().map(|edge| edge.to)
    }

    /// What has just happened, or why the search stopped and what that proves.
    pub fn verdict(&self) -> String {
        match (self.method, self.step().and_then(|step| step.taken), self.turn()) {
            (Method::HillClimb, ..) if self.is_final() => t!("search.stopped-climb"),
            (Method::K2, ..) if self.is_final() => t!("search.stopped-k2"),
            (Method::Harder, ..) => t!("search.stopped-harder"),
            (Method::Exact, ..) => t!("search.stopped-exact"),
            (_, Some(taken), _) => t!("search.took", action = self.describe(taken)),
            (.., Some(child)) => t!("search.turn-over", node = self.name(child)),
            _ => t!("search.at-start"),
        }
    }

    fn figures(&self) -> Html {
        html! {
            <div class={classes!("columns", (self.dag.node_count() > SMALL_GRAPH).then_some("search-large"))}>
                {self.picture()}
                if self.method.has_steps() {
                    <div class="stack">{for self.step().map(|step| self.moves(step))}</div>
                    {self.plot()}
                }
            </div>
        }
    }

    pub fn summary(&self) -> Html {
        let drawn = &self.lab.study().graph;
        let (score, milliseconds) = (format::score(self.in_base(self.score)), self.outcome.milliseconds);
        let change = self.gain(self.score - self.lab.scorer().total(drawn));
        let accept = on(editing::Action::Replace(self.dag.clone()));
        html! {
            <>
                <div class="row search-summary">
                    <span class="big">
                        if self.is_final() { {readout("search-score", self.score, score)} } else { {score} }
                    </span>
                    if self.method == Method::Exact { <span class="tag">{t!("search.proven")}</span> }
                    {button(t!("search.accept"), accept).primary().disabled(self.dag == *drawn).test_id("search-accept")}
                    <span class="note">
                        {if self.dag == *drawn { t!("search.is-drawn") } else { t!("search.against-drawn", change = change) }}
                    </span>
                    <span class="note detail search-caption">{scores::caption(&self.lab.study().scoring)}</span>
                    if self.is_final() {
                        <span class="note detail">
                            {readout("search-ms", milliseconds, t!("search.time", ms = format::fixed(milliseconds.ceil().max(1.0), 0)))}
                        </span>
                    }
                </div>
                <p class="search-verdict">{self.verdict()}</p>
            </>
        }
    }

    fn picture(&self) -> Html {
        let study = self.lab.study();
        let is_small = self.dag.node_count() <= SMALL_GRAPH;
        let positions = if is_small { study.positions.clone() } else { self.outcome.positions.clone() };
        let taken = self.step().and_then(|step| step.taken);
        let changed = taken.map(|step| match step {
            Move::Add(edge) => (edge, "added"),
            Move::Remove(edge) => (edge, "missing"),
            Move::Reverse(edge) => (edge.reversed(), "reversed"),
        });
        let unchanged = self.dag.edges().filter(|&edge| taken.and_then(Move::added) != Some(edge));
        let edges: Vec<_> = unchanged.map(|edge| (edge, "")).chain(changed).collect();
        let key = taken.zip(changed).map(|(step, (_, class))| (class, self.describe(step)));
        let turn = self.turn().filter(|_| !self.is_final());
        let node_class = |node| if Some(node) == turn { "lit" } else { "" };
        let scene = Scene::of(study.table(), &positions);
        let scene = if is_small { scene.squeezed(SMALL_WIDTH) } else { scene };
        scene.figure(&edges, &node_class, key.into_iter().collect())
    }

    fn moves(&self, step: &Step) -> Html {
        let row = |(place, leader): (usize, &bayes::search::ScoredMove)| {
            let tag = match step.taken {
                Some(_) if place == 0 => Some(t!("search.taken")),
                Some(_) if place < step.tied => Some(t!("search.tied")),
                _ => None,
            };
            let name = html! { <>{self.describe(leader.step)} if let Some(tag) = tag { {" "}<span class="tag">{tag}</span> }</> };
            vec![name, self.gain(leader.gain).into()]
        };
        let considered = t!("search.considered", n = format::count(step.considered as u64));
        let head = vec![considered.clone().into(), t!("search.gain").into()];
        html! {
            <>
                {table(considered, head, step.leaders.iter().enumerate().map(row).collect())}
                if step.taken.is_some() && step.tied > 1 { {note(t!("search.ties", n = step.tied))} }
            </>
        }
    }

    fn plot(&self) -> Html {
        let mut points: Vec<_> =
            (0..).map(f64::from).zip(self.outcome.scores().map(|score| self.in_base(score))).collect();
        let x = Axis::whole(t!("search.steps"), 0.0, self.outcome.steps.len().max(1) as f64);
        let y = Axis::around(t!("search.score"), points.iter().map(|point| point.1));
        points.truncate(self.step_count + 1);
        let (first, last) = (points[0], points[self.step_count]);
        let description = t!(
            "search.plot",
            n = self.step_count,
            first = format::score(first.1),
            last = format::score(last.1)
        );
        let marks = vec![
            Mark::new(Shape::Line(points), Ink::Series(0)),
            Mark::new(Shape::Dots(vec![last]), Ink::Series(0)),
        ];
        chart(Plot { x, y, marks }, description)
    }
}
