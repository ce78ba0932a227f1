//! A table as this device keeps it, and the id that names it. Later releases must read both unchanged.

use super::Origin;
use crate::hash::Hash;
use crate::network::Data;
use bayes::{Dataset, Variable};
use serde_bytes::Bytes;

const VERSION: u8 = 1;

/// The version; the name, id and decisions; all cases; each variable's name, states and column; the counts.
type Record<'a> = (u8, [&'a str; 3], Option<u64>, Vec<(&'a str, Vec<&'a str>, &'a Bytes)>, Option<Vec<u32>>);

pub fn encode(origin: &Origin, table: &Dataset) -> Vec<u8> {
    let variables = table.variables().iter().enumerate().map(|(position, variable)| {
        (
            &*variable.name,
            variable.states.iter().map(String::as_str).collect(),
            Bytes::new(table.column(position)),
        )
    });
    let texts = [&*origin.name, &origin.id, &origin.decisions];
    let record: Record =
        (VERSION, texts, origin.all_cases, variables.collect(), table.weights().map(<[u32]>::to_vec));
    postcard::to_allocvec(&record).expect("a record is plain data")
}

/// Only a table that its link does not spell out is stored.
pub fn decode(bytes: &[u8]) -> Option<Data> {
    let (VERSION, [name, id, decisions], all_cases, parts, weights): Record =
        postcard::from_bytes(bytes).ok()?
    else {
        return None;
    };
    let (mut variables, mut columns) = (Vec::new(), Vec::new());
    for (name, states, column) in parts {
        variables
            .push(Variable { name: name.into(), states: states.into_iter().map(String::from).collect() });
        columns.push(column.to_vec());
    }
    let origin =
        Origin { name: name.into(), id: id.into(), in_link: false, all_cases, decisions: decisions.into() };
    Some(origin.with(Dataset::new(variables, columns, weights).ok()?))
}

/// Twelve hex digits of a hash of the names, the states and the cases.
pub fn id(table: &Dataset) -> String {
    let mut hash = Hash::default();
    for (position, variable) in table.variables().iter().enumerate() {
        hash.bytes(variable.name.as_bytes());
        hash.word(variable.states.len() as u64);
        variable.states.iter().for_each(|state| hash.bytes(state.as_bytes()));
        hash.bytes(table.column(position));
    }
    table.weights().unwrap_or_default().iter().for_each(|&cases| hash.word(cases.into()));
    hash.word(table.weights().is_some().into());
    hash.finish()
}
