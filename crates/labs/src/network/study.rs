//! What undo restores: the data, the drawing and the score.

use super::examples::Example;
use super::layout::{self, Point};
use super::scoring::Scoring;
use super::{own, recover};
use bayes::{Constraints, Dag, Dataset, Edge, NodeSet};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Example(Example),
    Own(own::Origin),
    Sample(recover::Origin),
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
        self.with_data_mapped(data, &moved)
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
        if moved.len() == count && moved.iter().all(Option::is_some) {
            moved.iter().flatten().zip(&self.positions).for_each(|(&new, &point)| positions[new] = point);
        }
        let mut pins = Vec::new();
        for pin in self.pins.iter().map(dag).filter(|_| moved.iter().any(Option::is_some)) {
            if !pins.contains(&pin) {
                pins.push(pin);
            }
        }
        let constraints = Constraints {
            required: edges(&self.constraints.required),
            forbidden: edges(&self.constraints.forbidden),
            roots: nodes(self.constraints.roots),
            leaves: nodes(self.constraints.leaves),
            max_parents: self.constraints.max_parents,
        };
        let scoring = self.scoring.carried_over(self.table(), &data.table, moved);
        Self { data, graph, positions, scoring, constraints, pins }
    }
}
