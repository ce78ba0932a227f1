//! Changes made in the grid.

use super::Error;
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
    fn check(names: Vec<&String>) -> Result<(), Error> {
        for (position, &name) in names.iter().enumerate() {
            if name.is_empty() {
                return Err(Error::EmptyName);
            } else if names[..position].contains(&name) {
                return Err(Error::NameTaken(name.clone()));
            }
        }
        Ok(())
    }
    check(variables.iter().map(|variable| &variable.name).collect())?;
    variables.iter().try_for_each(|variable| check(variable.states.iter().collect()))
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

    /// The new table, and each old variable's position in it.
    pub(super) fn apply(
        self,
        table: &Dataset,
    ) -> Result<(Dataset, Vec<Option<usize>>), crate::network::Error> {
        let mut variables = table.variables().to_vec();
        let mut columns: Vec<_> =
            (0..variables.len()).map(|variable| table.column(variable).to_vec()).collect();
        let mut weights = table.weights().map(<[u32]>::to_vec);
        let mut moved: Vec<_> = (0..variables.len()).map(Some).collect();
        match self {
            _ if !self.fits(table) => {}
            Self::AddVariable => {
                let letters = (b'A'..=b'Z').map(|letter| char::from(letter).to_string());
                let mut names = letters.chain((27..).map(|number: usize| format!("V{number}")));
                variables.extend(names.find(|name| table.position(name).is_none()).map(binary));
                columns.push(vec![0; table.row_count()]);
            }
            Self::RenameVariable { variable, name } => variables[variable].name = name.trim().into(),
            Self::DeleteVariable(_) if variables.len() == 1 => return Err(Error::LastVariable.into()),
            Self::DeleteVariable(variable) => {
                variables.remove(variable);
                columns.remove(variable);
                moved.pop();
                moved.insert(variable, None);
            }
            Self::AddState(variable) => {
                let states = &mut variables[variable].states;
                let label =
                    (states.len()..).map(|number| number.to_string()).find(|label| !states.contains(label));
                states.extend(label);
            }
            Self::RenameState { variable, state, label } => {
                variables[variable].states[usize::from(state)] = label.trim().into()
            }
            Self::DeleteState { variable, .. } if table.arity(variable) == 1 => {
                return Err(Error::LastState.into());
            }
            Self::DeleteState { variable, state } => {
                let label = variables[variable].states.remove(usize::from(state));
                if columns[variable].contains(&state) {
                    return Err(Error::StateInUse(label).into());
                }
                columns[variable].iter_mut().for_each(|cell| *cell -= u8::from(*cell > state));
            }
            Self::AddCase(states) => {
                columns.iter_mut().zip(states).for_each(|(column, state)| column.push(state));
                weights.iter_mut().for_each(|weights| weights.push(1));
            }
            Self::SetCell { row, variable, state } => columns[variable][row] = state,
            Self::SetCount { row, cases } => {
                weights.get_or_insert_with(|| vec![1; table.row_count()])[row] = cases
            }
            Self::DeleteRow(row) => {
                columns.iter_mut().for_each(|column| _ = column.remove(row));
                weights.iter_mut().for_each(|weights| _ = weights.remove(row));
            }
            Self::Count => (columns, weights) = counted(table),
        }
        check_names(&variables)?;
        Ok((Dataset::new(variables, columns, weights)?, moved))
    }
}

/// Each different row once, in the order of its states, with its cases.
fn counted(table: &Dataset) -> (Vec<Vec<u8>>, Option<Vec<u32>>) {
    let source: Vec<_> = (0..table.variables().len()).map(|variable| table.column(variable)).collect();
    // A radix sort, from the last variable to the first.
    let mut rows: Vec<usize> = (0..table.row_count()).collect();
    for (variable, column) in source.iter().enumerate().rev() {
        let mut by_state = vec![Vec::new(); table.arity(variable)];
        rows.iter().for_each(|&row| by_state[usize::from(column[row])].push(row));
        rows = by_state.concat();
    }
    let (mut columns, mut weights) = (vec![Vec::new(); source.len()], Vec::new());
    for equal in rows.chunk_by(|&left, &right| source.iter().all(|column| column[left] == column[right])) {
        columns.iter_mut().zip(&source).for_each(|(column, source)| column.push(source[equal[0]]));
        weights.push(equal.iter().map(|&row| table.weight(row)).sum());
    }
    (columns, Some(weights))
}
