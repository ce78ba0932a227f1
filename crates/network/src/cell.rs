//! One cell of one family's table, and its form in a link.

use super::{Error, names};
use bayes::{Dataset, NodeSet};
use kit::link::{Cause, escape, unescape};

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub child: usize,
    pub parents: NodeSet,
    pub configuration: Vec<u8>,
    pub state: u8,
}

impl Cell {
    /// The child with its state, then each parent with its state.
    fn assignments(&self) -> impl Iterator<Item = (usize, u8)> {
        [(self.child, self.state)]
            .into_iter()
            .chain(self.parents.iter().zip(self.configuration.iter().copied()))
    }

    /// The inverse of `assignments`, with parents in any order. `None` if a variable occurs twice.
    fn from_assignments(assignments: &[(usize, u8)]) -> Option<Self> {
        let (&(child, state), given) = assignments.split_first()?;
        let parents: NodeSet = given.iter().map(|&(parent, _)| parent).collect();
        let state_of = |parent| given.iter().find(|pair| pair.0 == parent).map(|pair| pair.1);
        let configuration = parents.iter().filter_map(state_of).collect();
        (parents.without(child).len() == given.len()).then_some(Self { child, parents, configuration, state })
    }

    pub fn exists_in(&self, table: &Dataset) -> bool {
        self.assignments().all(|(variable, state)| {
            variable < table.variables().len() && usize::from(state) < table.arity(variable)
        })
    }

    /// The same cell in other data, if its variables and the labels of its states are there.
    pub fn carried_over(&self, old: &Dataset, new: &Dataset, moved: &[Option<usize>]) -> Option<Self> {
        let find = |(variable, state): (usize, u8)| {
            assignment(new, moved[variable]?, &old.variables()[variable].states[usize::from(state)])
        };
        Self::from_assignments(&self.assignments().map(find).collect::<Option<Vec<_>>>()?)
    }

    /// `x2:present,x1:absent` is x2 = present, given x1 = absent.
    pub fn read(table: &Dataset, text: &str) -> Result<Self, Cause> {
        let read_pair = |pair: &str| {
            let (name, label) = pair.split_once(':').ok_or(Cause::Malformed)?;
            let variable = names::variable(table, &unescape(name))?;
            assignment(table, variable, &unescape(label))
                .ok_or_else(|| Error::UnknownState(unescape(label)).into())
        };
        Self::from_assignments(&text.split(',').map(read_pair).collect::<Result<Vec<_>, Cause>>()?)
            .ok_or(Cause::Malformed)
    }

    pub fn write(&self, table: &Dataset) -> String {
        let pair = |(variable, state): (usize, u8)| {
            let variable = &table.variables()[variable];
            format!("{}:{}", escape(&variable.name), escape(&variable.states[usize::from(state)]))
        };
        self.assignments().map(pair).collect::<Vec<_>>().join(",")
    }
}

fn assignment(table: &Dataset, variable: usize, label: &str) -> Option<(usize, u8)> {
    Some((variable, table.variables()[variable].states.iter().position(|state| state == label)? as u8))
}
