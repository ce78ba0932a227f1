//! Complete categorical data, stored by column.

use crate::counts::Cache;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub const MAX_VARIABLES: usize = 64;
pub const MAX_STATES: usize = 255;
pub const MAX_ROWS: usize = 1_000_000;
pub const MAX_CASES: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    /// A state counts in r whether or not a case has it.
    pub states: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DatasetError {
    TooManyVariables,
    TooManyStates {
        variable: String,
    },
    TooManyRows,
    TooManyCases,
    /// Columns of unequal length, a variable without states, or a value that is no state.
    Malformed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dataset {
    variables: Vec<Variable>,
    columns: Vec<ByteBuf>,
    weights: Option<Vec<u32>>,
    cases: u64,
    #[serde(skip)]
    pub(crate) cache: Cache,
}

impl Dataset {
    /// Each column holds state positions. With `weights`, a row stands for that many cases.
    pub fn new(
        variables: Vec<Variable>,
        columns: Vec<Vec<u8>>,
        weights: Option<Vec<u32>>,
    ) -> Result<Self, DatasetError> {
        let rows = columns.first().map_or(0, Vec::len);
        let cases =
            weights.as_ref().map_or(rows as u64, |weights| weights.iter().map(|&w| u64::from(w)).sum());
        let fits = |(variable, column): (&Variable, &Vec<u8>)| {
            column.len() == rows
                && usize::from(column.iter().copied().max().unwrap_or(0)) < variable.states.len()
        };
        if variables.len() > MAX_VARIABLES {
            Err(DatasetError::TooManyVariables)
        } else if let Some(variable) = variables.iter().find(|variable| variable.states.len() > MAX_STATES) {
            Err(DatasetError::TooManyStates { variable: variable.name.clone() })
        } else if rows > MAX_ROWS {
            Err(DatasetError::TooManyRows)
        } else if cases > MAX_CASES {
            Err(DatasetError::TooManyCases)
        } else if variables.len() != columns.len()
            || !variables.iter().zip(&columns).all(fits)
            || weights.as_ref().is_some_and(|weights| weights.len() != rows)
        {
            Err(DatasetError::Malformed)
        } else {
            let columns = columns.into_iter().map(ByteBuf::from).collect();
            Ok(Self { variables, columns, weights, cases, cache: Cache::default() })
        }
    }

    pub fn forget_counts(&mut self) {
        self.cache = Cache::default();
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    pub fn name(&self, variable: usize) -> &str {
        &self.variables[variable].name
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.variables.iter().position(|variable| variable.name == name)
    }

    /// r, the number of states.
    pub fn arity(&self, variable: usize) -> usize {
        self.variables[variable].states.len()
    }

    pub fn column(&self, variable: usize) -> &[u8] {
        &self.columns[variable]
    }

    pub fn row_count(&self) -> usize {
        self.columns.first().map_or(0, |column| column.len())
    }

    /// Present when the data came as counts, and so has no order.
    pub fn weights(&self) -> Option<&[u32]> {
        self.weights.as_deref()
    }

    pub fn weight(&self, row: usize) -> u32 {
        self.weights().map_or(1, |weights| weights[row])
    }

    /// m, the number of cases.
    pub fn case_count(&self) -> u64 {
        self.cases
    }
}
