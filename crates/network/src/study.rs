//! What undo restores: the data, the drawing and the score.

use super::examples::Example;
use super::layout::{self, Point};
use super::scoring::Scoring;
use super::{data, sample};
use bayes::{Constraints, Dag, Dataset, Edge, NodeSet};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Example(Example),
    Own(data::Origin),
    Sample(sample::Origin),
}

#[derive(Clone, Debug)]
pub struct Data {
    pub origin: Origin,
    pub table: Rc<Dataset>,
}

impl PartialEq for Data {
    fn eq(&self, other: &Self) -> bool {
        self.origin == other.origin && (Rc::ptr_eq(&self.table, &other.table) || self.table == other.table)
    }
}

impl From<Example> for Data {
    fn from(example: Example) -> Self {
        Self { origin: Origin::Example(example), table: Rc::new(example.dataset()) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub data: Data,
    /// Always allowed by `constraints`.
    pub graph: Dag,
    pub positions: Vec<Point>,
    pub scoring: Scoring,
    pub constraints: Constraints,
    /// Graphs kept for comparison.
    pub pins: Vec<Dag>,
}

impl Study {
    pub fn new(data: Data) -> Self {
        let graph = Dag::empty(data.table.variables().len());
        let positions = layout::initial(&graph);
        Self {
            data,
            graph,
            positions,
            scoring: Scoring::default(),
            constraints: Constraints::default(),
            pins: Vec::new(),
        }
    }

    pub fn table(&self) -> &Rc<Dataset> {
        &self.data.table
    }

    /// The same study on other data. Whatever concerns a variable follows its name.
    #[must_use]
    pub fn with_data(&self, data: Data) -> Self {
        let moved: Vec<_> =
            self.table().variables().iter().map(|old| data.table.position(&old.name)).collect();
        let mut study = self.with_data_mapped(data, &moved);
        // The cap names no variable, so nothing on screen would show that it had come along.
        if moved.len() != study.graph.node_count() || moved.contains(&None) {
            study.constraints.max_parents = None;
        }
        study
    }

    /// As `with_data`, with each old variable's new position given, so that a renamed one keeps its edges.
    #[must_use]
    pub fn with_data_mapped(&self, data: Data, moved: &[Option<usize>]) -> Self {
        let count = data.table.variables().len();
        let edge = |edge: Edge| Some(Edge::new(moved[edge.from]?, moved[edge.to]?));
        let edges = |edges: &[Edge]| edges.iter().copied().filter_map(edge).collect();
        let nodes = |nodes: NodeSet| nodes.iter().filter_map(|node| moved[node]).collect();
        let dag = |dag: &Dag| {
            Dag::from_edges(count, dag.edges().filter_map(edge)).expect("part of a DAG has no cycle")
        };

        let graph = dag(&self.graph);
        let mut positions = layout::initial(&graph);
        let is_arranged = moved.len() == count || self.positions != layout::initial(&self.graph);
        if is_arranged && moved.iter().flatten().count() == count {
            for (new, &point) in moved.iter().zip(&self.positions) {
                if let Some(new) = *new {
                    positions[new] = point;
                }
            }
        }
        let is_related = moved.iter().any(Option::is_some);
        let mut pins = Vec::new();
        for old in self.pins.iter().filter(|_| is_related) {
            let pin = dag(old);
            let is_emptied = pin.edges().next().is_none() && old.edges().next().is_some();
            if !is_emptied && !pins.contains(&pin) {
                pins.push(pin);
            }
        }
        let constraints = Constraints {
            required: edges(&self.constraints.required),
            forbidden: edges(&self.constraints.forbidden),
            roots: nodes(self.constraints.roots),
            leaves: nodes(self.constraints.leaves),
            max_parents: self.constraints.max_parents.filter(|_| is_related),
        };
        let scoring = self.scoring.carried_over(self.table(), &data.table, moved);
        Self { data, graph, positions, scoring, constraints, pins }
    }
}

/// What a study had, and lost on its way to another table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dropped {
    pub edges: bool,
    pub pins: bool,
    pub alphas: bool,
    pub constraints: bool,
}

impl Dropped {
    pub(super) fn between(old: &Study, new: &Study) -> Option<Self> {
        if Rc::ptr_eq(old.table(), new.table()) {
            return None;
        }
        let fewer = |count: fn(&Study) -> usize| count(new) < count(old);
        let dropped = Self {
            edges: fewer(|study| study.graph.edges().count()),
            pins: fewer(|study| study.pins.iter().map(|pin| 1 + pin.edges().count()).sum()),
            alphas: fewer(|study| study.scoring.edits.len()),
            constraints: fewer(|Study { constraints: rules, .. }| {
                let nodes = rules.roots.len() + rules.leaves.len();
                rules.required.len()
                    + rules.forbidden.len()
                    + nodes
                    + usize::from(rules.max_parents.is_some())
            }),
        };
        (dropped != Self::default()).then_some(dropped)
    }
}
