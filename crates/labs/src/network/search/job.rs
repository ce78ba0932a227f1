//! A search, as the worker runs it.

use super::Method;
use crate::job::{Context, Job, Request};
use crate::network::layout::{self, Point};
use bayes::search::{self, HillClimb, K2, Step};
use bayes::{Constraints, Dag, Dataset, Score, Scorer};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const REPORT_EVERY_MS: f64 = 100.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub method: Method,
    pub score: Score,
    pub constraints: Constraints,
    pub start: Dag,
    /// For K2 only.
    pub order: Vec<usize>,
    pub seed: u32,
}

/// The table travels without its counts, so every search starts cold.
#[derive(Serialize, Deserialize)]
pub struct Search {
    pub table: Rc<Dataset>,
    pub plan: Plan,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The share done, for the methods that know it.
    pub done: Option<f64>,
    /// The best score so far, for the methods that have one.
    pub score: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub dag: Dag,
    pub score: f64,
    /// Empty unless the method `has_steps`.
    pub steps: Vec<Step>,
    pub start_score: f64,
    /// The whole search, with all its counting and indexing.
    pub milliseconds: f64,
    layout: Vec<(i32, i32)>,
}

impl Outcome {
    /// The graph and its score after the first `count` steps.
    pub fn after(&self, count: usize) -> (Dag, f64) {
        let mut dag = self.dag.clone();
        for step in self.steps.iter().skip(count).rev().filter_map(|step| step.taken) {
            dag.apply(step.inverse()).expect("the search came from there");
        }
        (dag, self.scores().nth(count).filter(|_| count < self.steps.len()).unwrap_or(self.score))
    }

    /// At the start, and after each step.
    pub fn scores(&self) -> impl Iterator<Item = f64> {
        [self.start_score].into_iter().chain(self.steps.iter().map(|step| step.score))
    }

    /// A layout for the final graph.
    pub fn positions(&self) -> Vec<Point> {
        self.layout.iter().map(|&(x, y)| Point { x, y }).collect()
    }
}

impl Job for Search {
    const NAME: &'static str = "search";
    type Progress = Progress;
    type Output = Outcome;

    fn run(self, context: &mut Context<Progress>) -> Outcome {
        let Plan { method, score, constraints, start, order, seed } = self.plan;
        let clock = context.clock;
        let began = clock();
        let mut reported = began;
        let mut report = |done, score| {
            if clock() >= reported + REPORT_EVERY_MS {
                (context.report)(&Progress { done, score });
                reported = clock();
            }
        };
        let scorer = Scorer::new(self.table, score);
        let mut steps = Vec::new();
        let mut record = |step: Step| {
            report(None, Some(step.score));
            steps.push(step);
        };
        let dag = match method {
            Method::HillClimb => {
                let mut climb = HillClimb::new(&scorer, &constraints, start.clone());
                climb.by_ref().for_each(&mut record);
                climb.dag().clone()
            }
            Method::K2 => {
                let mut k2 = K2::new(&scorer, &constraints, start.clone(), &order);
                k2.by_ref().for_each(&mut record);
                k2.dag().clone()
            }
            Method::Harder => {
                let progress = &mut |done, best| report(Some(done), Some(best));
                search::harder(&scorer, &constraints, start.clone(), seed.into(), progress)
            }
            Method::Exact => search::exact(&scorer, &constraints, &mut |done| report(Some(done), None))
                .expect("a plan keeps to the limit and has an allowed graph"),
        };
        let (start_score, score) = (scorer.total(&start), scorer.total(&dag));
        let milliseconds = clock() - began;
        let layout = layout::initial(&dag).iter().map(|point| (point.x, point.y)).collect();
        Outcome { dag, score, steps, start_score, milliseconds, layout }
    }
}

pub fn serve(request: &mut Request) {
    request.offer::<Search>();
}
