//! Changes made in the grid.

use super::Error;
use bayes::dataset::DatasetError;
use bayes::{Dataset, Variable};

#[derive(Clone, Debug)]
pub enum Edit {
    /// With the states 0 and 1. The cases that exist take the first.
    AddVariable,
    RenameVariable {
        variable: usize,
        name: String,
    },
    DeleteVariable(usize),
    AddState(usize),
    RenameState {
        variable: usize,
        state: u8,
        label: String,
    },
    DeleteState {
        variable: usize,
        state: u8,
    },
    /// One state for each variable.
    AddCase(Vec<u8>),
    SetCell {
        row: usize,
        variable: usize,
        state: u8,
    },
    SetCount {
        row: usize,
        cases: u32,
    },
    DeleteRow(usize),
    /// Makes one row, with a count, of the rows that are equal.
    Count,
}

pub fn blank() -> Dataset {
    Dataset::new(vec![binary("A".into()), binary("B".into())], vec![Vec::new(); 2], None)
        .expect("two empty columns are a table")
}

fn binary(name: String) -> Variable {
    Variable { name, states: vec!["0".into(), "1".into()] }
}

/// A variable's name, and a state's label within its variable, must tell it from the others.
pub(super) fn check_names(variables: &[Variable]) -> Result<(), Error> {
    match kit::keep::table::bad_name(variables) {
        None => Ok(()),
        Some(name) if name.is_empty() => Err(Error::EmptyName),
        Some(name) => Err(Error::NameTaken(name.clone())),
    }
}

impl Edit {
    /// A field commits when it loses the focus, by which time the lab may hold another table.
    fn fits(&self, table: &Dataset) -> bool {
        let (variable, state, row) = match *self {
            Self::RenameVariable { variable, .. }
            | Self::DeleteVariable(variable)
            | Self::AddState(variable) => (variable, 0, None),
            Self::RenameState { variable, state, .. } | Self::DeleteState { variable, state } => {
                (variable, state, None)
            }
            Self::SetCell { row, variable, state } => (variable, state, Some(row)),
            Self::SetCount { row, .. } | Self::DeleteRow(row) => (0, 0, Some(row)),
            Self::AddVariable | Self::AddCase(_) | Self::Count => return true,
        };
        variable < table.variables().len()
            && usize::from(state) < table.arity(variable)
            && row.is_none_or(|row| row < table.row_count())
    }

    /// Whether making it again costs less than keeping its result.
    pub(crate) fn is_quick(&self) -> bool {
        !matches!(self, Self::Count)
    }

    /// The new table, and each old variable's position in it.
    pub(super) fn apply(&self, table: &Dataset) -> Result<(Dataset, Vec<Option<usize>>), crate::Error> {
        let mut parts = Parts::of(table);
        let mut moved: Vec<_> = (0..parts.variables.len()).map(Some).collect();
        if self.fits(table) {
            parts.edit(self)?;
            if let Self::DeleteVariable(variable) = *self {
                moved.pop();
                moved.insert(variable, None);
            }
        }
        check_names(&parts.variables)?;
        Ok((parts.table()?, moved))
    }
}

/// The table after edits that have been made on it before.
pub(crate) fn replay(table: &Dataset, edits: &[Edit]) -> Dataset {
    let mut parts = Parts::of(table);
    for edit in edits {
        parts.edit(edit).expect("the edit was accepted before");
    }
    parts.table().expect("the result was a table before")
}

#[derive(Default)]
struct Parts {
    variables: Vec<Variable>,
    columns: Vec<Vec<u8>>,
    weights: Option<Vec<u32>>,
}

impl Parts {
    fn of(table: &Dataset) -> Self {
        let variables = table.variables().to_vec();
        let columns = (0..variables.len()).map(|variable| table.column(variable).to_vec()).collect();
        Self { variables, columns, weights: table.weights().map(<[u32]>::to_vec) }
    }

    fn table(self) -> Result<Dataset, DatasetError> {
        Dataset::new(self.variables, self.columns, self.weights)
    }

    fn edit(&mut self, edit: &Edit) -> Result<(), Error> {
        let Self { variables, columns, weights } = self;
        let rows = columns.first().map_or(0, Vec::len);
        match edit.clone() {
            Edit::AddVariable => {
                let letters = (b'A'..=b'Z').map(|letter| char::from(letter).to_string());
                let mut names = letters.chain((27..).map(|number: usize| format!("V{number}")));
                let name = names.find(|name| variables.iter().all(|variable| variable.name != *name));
                variables.extend(name.map(binary));
                columns.push(vec![0; rows]);
            }
            Edit::RenameVariable { variable, name } => variables[variable].name = name.trim().into(),
            Edit::DeleteVariable(_) if variables.len() == 1 => return Err(Error::LastVariable),
            Edit::DeleteVariable(variable) => {
                variables.remove(variable);
                columns.remove(variable);
            }
            Edit::AddState(variable) => {
                let states = &mut variables[variable].states;
                let label =
                    (states.len()..).map(|number| number.to_string()).find(|label| !states.contains(label));
                states.extend(label);
            }
            Edit::RenameState { variable, state, label } => {
                variables[variable].states[usize::from(state)] = label.trim().into()
            }
            Edit::DeleteState { variable, .. } if variables[variable].states.len() == 1 => {
                return Err(Error::LastState);
            }
            Edit::DeleteState { variable, state } => {
                let label = variables[variable].states.remove(usize::from(state));
                if columns[variable].contains(&state) {
                    return Err(Error::StateInUse(label));
                }
                columns[variable].iter_mut().for_each(|cell| *cell -= u8::from(*cell > state));
            }
            Edit::AddCase(states) => {
                columns.iter_mut().zip(states).for_each(|(column, state)| column.push(state));
                weights.iter_mut().for_each(|weights| weights.push(1));
            }
            Edit::SetCell { row, variable, state } => columns[variable][row] = state,
            Edit::SetCount { row, cases } => weights.get_or_insert_with(|| vec![1; rows])[row] = cases,
            Edit::DeleteRow(row) => {
                columns.iter_mut().for_each(|column| _ = column.remove(row));
                weights.iter_mut().for_each(|weights| _ = weights.remove(row));
            }
            Edit::Count => {
                let table = std::mem::take(self).table().expect("every edit starts from a table");
                *self = Self::of(&table.merged(table.row_count()).expect("merging adds no row"));
            }
        }
        Ok(())
    }
}
