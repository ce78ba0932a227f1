//! A graph with its probabilities.

use crate::{Dag, Variable};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub variables: Vec<Variable>,
    pub dag: Dag,
    /// For each variable, r probabilities per parent configuration, in lexicographic order.
    pub tables: Vec<Vec<f64>>,
}
