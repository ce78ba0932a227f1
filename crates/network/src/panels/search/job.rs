//! A search, as the worker runs it.

use super::Method;
use crate::layout::{self, Point};
use bayes::search::{self, HillClimb, K2, Step};
use bayes::{Constraints, Dag, Dataset, Score, Scorer};
use kit::job::{Context, Job};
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

#[derive(Serialize, Deserialize)]
pub struct Search {
    #[serde(skip)]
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
    /// A layout for the final graph.
    pub positions: Vec<Point>,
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
}

impl Job for Search {
    const NAME: &'static str = "search";
    type Progress = Progress;
    type Output = Outcome;

    fn kept_table(&mut self) -> Option<&mut Rc<Dataset>> {
        Some(&mut self.table)
    }

    fn run(mut self, context: &mut Context<Progress>) -> Outcome {
        // The time shown is for comparing methods, so none gains from another's counts.
        // The worker lets go of the table meanwhile, so that it is not copied.
        *context.memory.slot() = Rc::<Dataset>::default();
        Rc::make_mut(&mut self.table).forget_counts();
        *context.memory.slot() = self.table.clone();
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
        let positions = layout::initial(&dag);
        Outcome { dag, score, steps, start_score, milliseconds, positions }
    }
}
