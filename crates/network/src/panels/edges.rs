//! What each single change of an edge would gain, and which changes keep the equivalence class.

use super::PanelState;
use crate::NetworkLab;
use crate::summary::difference;
use bayes::equivalence::{Cpdag, is_covered};
use bayes::{Constraints, Dag, Dataset, Edge, Illegal, Score, Scorer};
use kit::job::{ByAddress, Context, Job, Request};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What toggling `edge` would add to the score. A tie is exactly 0.
pub fn gain(scorer: &Scorer, constraints: &Constraints, graph: &Dag, edge: Edge) -> Result<f64, Illegal> {
    let step = graph.toggle(edge);
    constraints.check_move(graph, step)?;
    let changed = graph.families_after(step);
    let (after, before) = changed.fold((0.0, 0.0), |(after, before), (child, parents)| {
        (after + scorer.family(child, parents), before + scorer.family(child, graph.parents(child)))
    });
    Ok(difference(after, before))
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AllGains {
    #[serde(skip)]
    table: ByAddress<Dataset>,
    score: Score,
    constraints: Constraints,
    graph: Dag,
}

#[derive(Serialize, Deserialize)]
pub struct Gains {
    /// By tail, then by head. `None` where the toggle would be refused.
    pub matrix: Vec<Vec<Option<f64>>>,
}

impl AllGains {
    pub fn of(lab: &NetworkLab) -> Self {
        let study = lab.study();
        Self {
            table: ByAddress(study.table().clone()),
            score: study.scoring.score(),
            constraints: study.constraints.clone(),
            graph: study.graph.clone(),
        }
    }
}

impl Job for AllGains {
    const NAME: &'static str = "gains";
    type Progress = ();
    type Output = Gains;

    fn kept_table(&mut self) -> Option<&mut Rc<Dataset>> {
        Some(&mut self.table.0)
    }

    fn run(self, _: &mut Context<()>) -> Gains {
        let scorer = Scorer::new(self.table.0, self.score);
        let nodes = 0..self.graph.node_count();
        let row = |from| {
            nodes
                .clone()
                .map(|to| gain(&scorer, &self.constraints, &self.graph, Edge::new(from, to)).ok())
                .collect()
        };
        Gains { matrix: nodes.clone().map(row).collect() }
    }
}

impl Gains {
    /// The largest gain, if any toggle improves the score.
    pub fn best(&self) -> Option<f64> {
        self.matrix.iter().flatten().flatten().copied().filter(|&gain| gain > 0.0).reduce(f64::max)
    }
}

/// What the equivalence class says about an edge's direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    /// Reversing it alone keeps the class.
    Free,
    /// Some graph of the class has it reversed, along with other edges.
    FreeWithOthers,
    Compelled,
}

pub fn directions(graph: &Dag) -> Vec<(Edge, Direction)> {
    let class = Cpdag::of(graph);
    let direction = |edge| match (is_covered(graph, edge), class.is_compelled(edge)) {
        (true, _) => Direction::Free,
        (false, false) => Direction::FreeWithOthers,
        (false, true) => Direction::Compelled,
    };
    graph.edges().map(|edge| (edge, direction(edge))).collect()
}

#[derive(Clone, Default)]
pub struct State;

impl PanelState for State {
    fn compute(request: &mut Request) {
        request.offer::<AllGains>();
    }
}
