//! A graph with its probabilities, and seeded samples from it.

use crate::dataset::{MAX_STATES, MAX_VARIABLES};
use crate::{Dag, Dataset, NodeSet, Score, Scorer, Variable};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// The most probabilities that a network may hold.
pub const MAX_CELLS: usize = 1_000_000;

/// How far from 1 a stored row may sum. Files hold single-precision numbers.
pub const ROW_TOLERANCE: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub variables: Vec<Variable>,
    pub dag: Dag,
    /// For each variable, r probabilities per parent configuration, in lexicographic order.
    pub tables: Vec<Vec<f64>>,
}

/// How many probabilities a family has. A float, since it can pass any integer type.
pub fn cell_count(variables: &[Variable], child: usize, parents: NodeSet) -> f64 {
    parents.with(child).iter().map(|node| variables[node].states.len() as f64).product()
}

/// The parents' states in one row of a full table, whose rows are in lexicographic order.
pub fn nth_configuration(variables: &[Variable], parents: NodeSet, mut row: usize) -> Vec<u8> {
    let arities: Vec<usize> = parents.iter().map(|parent| variables[parent].states.len()).collect();
    let mut configuration = vec![0; arities.len()];
    for (state, arity) in configuration.iter_mut().zip(arities).rev() {
        *state = (row % arity) as u8;
        row /= arity;
    }
    configuration
}

impl Network {
    /// Each probability is the mean of its posterior, (α_ijk + m_ijk) / (α_ij* + m_ij*).
    /// A score without α borrows K2's. `None` past `MAX_CELLS`.
    pub fn posterior_mean(scorer: &Scorer, dag: &Dag) -> Option<Self> {
        let data = scorer.data();
        let nodes = 0..dag.node_count();
        let cells = nodes.clone().map(|child| cell_count(data.variables(), child, dag.parents(child)));
        if cells.sum::<f64>() > MAX_CELLS as f64 {
            return None;
        }
        let k2 = Scorer::new(data.clone(), Score::K2);
        let mut network = Self { variables: data.variables().to_vec(), dag: dag.clone(), tables: Vec::new() };
        for child in nodes {
            let parents = dag.parents(child);
            let prior = scorer.prior(child, parents).or_else(|| k2.prior(child, parents))?;
            let counts = data.counts(child, parents);
            let mut table = vec![0.0; cell_count(data.variables(), child, parents) as usize];
            for (index, row) in table.chunks_mut(data.arity(child)).enumerate() {
                let configuration = network.configuration(child, index);
                let seen = counts.row(&configuration);
                for (state, cell) in row.iter_mut().enumerate() {
                    *cell = prior.alpha(&configuration, state) + seen.map_or(0.0, |m| f64::from(m[state]));
                }
                let total: f64 = row.iter().sum();
                row.iter_mut().for_each(|cell| *cell /= total);
            }
            network.tables.push(table);
        }
        Some(network)
    }

    pub fn arity(&self, variable: usize) -> usize {
        self.variables[variable].states.len()
    }

    pub fn rows(&self, child: usize) -> std::slice::Chunks<'_, f64> {
        self.tables[child].chunks(self.arity(child))
    }

    /// The parents' states in one row of a table, by parent position.
    pub fn configuration(&self, child: usize, row: usize) -> Vec<u8> {
        nth_configuration(&self.variables, self.dag.parents(child), row)
    }

    /// Whether it is within the limits, with distinct names, and every row is a distribution.
    pub fn is_well_formed(&self) -> bool {
        let count = self.variables.len();
        let is_distribution = |row: &[f64]| {
            row.iter().all(|&p| p >= 0.0) && (row.iter().sum::<f64>() - 1.0).abs() <= ROW_TOLERANCE
        };
        let family = |child: usize| {
            let Variable { name, states } = &self.variables[child];
            (1..=MAX_STATES).contains(&states.len())
                && self.variables[..child].iter().all(|earlier| earlier.name != *name)
                && (0..states.len()).all(|state| !states[..state].contains(&states[state]))
                && self.tables[child].len() as f64
                    == cell_count(&self.variables, child, self.dag.parents(child))
                && self.rows(child).all(is_distribution)
        };
        (1..=MAX_VARIABLES).contains(&count)
            && self.dag.node_count() == count
            && self.tables.len() == count
            && self.tables.iter().map(Vec::len).sum::<usize>() <= MAX_CELLS
            && (0..count).all(family)
    }

    /// Draws cases, parents first. Links store only the seed, so this stream must never change.
    ///
    /// Each variable has its own generator and takes one number per case. A larger sample therefore
    /// extends a smaller one, and an edited table changes only its variable and the descendants.
    pub fn sample(&self, seed: u32, cases: usize) -> Dataset {
        let mut columns = vec![Vec::new(); self.variables.len()];
        let mut rows = vec![0; cases];
        for child in self.dag.topological_order() {
            rows.fill(0);
            for parent in self.dag.parents(child).iter() {
                let arity = self.arity(parent);
                let states: &[u8] = &columns[parent];
                rows.iter_mut()
                    .zip(states)
                    .for_each(|(row, &state)| *row = *row * arity + usize::from(state));
            }
            let mut generator = Pcg32::seed_from_u64(u64::from(seed) << 32 | child as u64);
            let (thresholds, width) = (self.thresholds(child), self.arity(child) - 1);
            let draw = |&row: &usize| {
                let number = u64::from(generator.next_u32());
                thresholds[row * width..][..width].iter().filter(|&&passed| passed <= number).count() as u8
            };
            columns[child] = rows.iter().map(draw).collect();
        }
        Dataset::new(self.variables.clone(), columns, None).expect("a well-formed network gives valid cases")
    }

    /// For each row, where every state but the last ends among the 2³² numbers of a draw.
    fn thresholds(&self, child: usize) -> Vec<u64> {
        let mut thresholds = Vec::new();
        for row in self.rows(child) {
            let total: f64 = row.iter().sum();
            let mut below = 0.0;
            for probability in &row[..row.len() - 1] {
                below += probability;
                thresholds.push((below / total * 2f64.powi(32)).round() as u64);
            }
        }
        thresholds
    }
}
