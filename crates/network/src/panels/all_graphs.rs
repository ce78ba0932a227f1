//! The posterior over all DAGs, with every DAG ranked where there are few enough.

use super::PanelState;
use crate::Study;
use bayes::all_graphs::{self, Posterior};
use bayes::equivalence::Cpdag;
use bayes::{Constraints, Dag, Dataset, Edge, Score, Scorer};
use kit::job::{ByAddress, Context, Job, Request};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RankGraphs {
    #[serde(skip)]
    table: ByAddress<Dataset>,
    score: Score,
    constraints: Constraints,
}

#[derive(Serialize, Deserialize)]
pub struct Ranking {
    pub posterior: Posterior,
    /// In the order of their best graphs. Empty where the DAGs are too many to list.
    pub classes: Vec<Class>,
    /// Class by class, and best first within each.
    pub graphs: Vec<Ranked>,
}

#[derive(Serialize, Deserialize)]
pub struct Class {
    pub size: usize,
    pub ln_posterior: f64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ranked {
    /// One bit for each ordered pair of at most five nodes.
    edges: u32,
    pub class: usize,
    pub score: f64,
    /// Graphs that tie share a rank.
    pub rank: usize,
}

fn bits(graph: &Dag) -> u32 {
    graph.edges().map(|edge| 1 << (edge.to * all_graphs::MAX_LISTED + edge.from)).sum()
}

impl Ranked {
    pub fn graph(&self, nodes: usize) -> Dag {
        let bits = (0..u32::BITS as usize).filter(|bit| self.edges >> bit & 1 == 1);
        let edges = bits.map(|bit| Edge::new(bit % all_graphs::MAX_LISTED, bit / all_graphs::MAX_LISTED));
        Dag::from_edges(nodes, edges).expect("only DAGs are ranked")
    }
}

impl Ranking {
    /// ln P(G | D) of a graph with this score.
    pub fn ln_posterior(&self, score: f64) -> f64 {
        (score - self.posterior.ln_sum).min(0.0)
    }

    /// Where a graph stands in `graphs`.
    pub fn position(&self, graph: &Dag) -> Option<usize> {
        let edges = (!self.graphs.is_empty()).then(|| bits(graph))?;
        self.graphs.iter().position(|ranked| ranked.edges == edges)
    }

    /// How many other graphs share a rank.
    pub fn ties(&self, rank: usize) -> usize {
        self.graphs.iter().filter(|ranked| ranked.rank == rank).count() - 1
    }
}

impl RankGraphs {
    pub fn of(study: &Study) -> Self {
        Self {
            table: ByAddress(study.table().clone()),
            score: study.scoring.score(),
            constraints: study.constraints.clone(),
        }
    }
}

impl Job for RankGraphs {
    const NAME: &'static str = "ranking";
    type Progress = ();
    /// `None` past the limit on variables.
    type Output = Option<Ranking>;

    fn kept_table(&mut self) -> Option<&mut Rc<Dataset>> {
        Some(&mut self.table.0)
    }

    fn run(self, _: &mut Context<()>) -> Option<Ranking> {
        let scorer = Scorer::new(self.table.0, self.score);
        let posterior = all_graphs::posterior(&scorer, &self.constraints)?;
        let mut known = HashMap::new();
        let mut groups: Vec<(f64, Vec<Ranked>)> = Vec::new();
        for scored in all_graphs::ranked(&scorer, &self.constraints).unwrap_or_default() {
            let class = *known.entry(Cpdag::of(&scored.dag)).or_insert_with(|| {
                groups.push((f64::NEG_INFINITY, Vec::new()));
                groups.len() - 1
            });
            // Summed in logs, since most classes are too unlikely for a float.
            let (high, low) = (groups[class].0.max(scored.score), groups[class].0.min(scored.score));
            groups[class].0 = high + (low - high).exp().ln_1p();
            groups[class].1.push(Ranked {
                edges: bits(&scored.dag),
                class,
                score: scored.score,
                rank: scored.rank,
            });
        }
        let classes = groups
            .iter()
            .map(|(ln_sum, members)| Class {
                size: members.len(),
                ln_posterior: (ln_sum - posterior.ln_sum).min(0.0),
            })
            .collect();
        let graphs = groups.into_iter().flat_map(|group| group.1).collect();
        Some(Ranking { posterior, classes, graphs })
    }
}

#[derive(Clone, Default)]
pub struct State;

impl PanelState for State {
    fn compute(request: &mut Request) {
        request.offer::<RankGraphs>();
    }
}
