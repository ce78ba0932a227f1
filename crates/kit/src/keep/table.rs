//! A table as this device keeps it, and the id that names it. Later releases must read both unchanged.

use crate::hash::Hash;
use bayes::{Dataset, Variable};
use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;
use std::rc::Rc;

const VERSION: u8 = 1;

#[derive(Clone)]
pub struct Stored {
    /// The file's name. Empty for typed and pasted cells.
    pub name: String,
    pub id: String,
    /// How the file was read, as a link has it.
    pub decisions: String,
    /// The file's cases, if some were left out as incomplete.
    pub all_cases: Option<u64>,
    pub table: Rc<Dataset>,
}

/// The order of the fields, here and in `Column`, is the format.
#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u8,
    name: &'a str,
    id: &'a str,
    decisions: &'a str,
    all_cases: Option<u64>,
    columns: Vec<Column<'a>>,
    counts: Option<Vec<u32>>,
}

#[derive(Serialize, Deserialize)]
struct Column<'a> {
    name: &'a str,
    states: Vec<&'a str>,
    cases: &'a Bytes,
}

impl Stored {
    pub fn encode(&self) -> Vec<u8> {
        let Self { name, id, decisions, all_cases, table } = self;
        let columns = table.variables().iter().enumerate().map(|(position, variable)| Column {
            name: &variable.name,
            states: variable.states.iter().map(String::as_str).collect(),
            cases: Bytes::new(table.column(position)),
        });
        let (columns, counts) = (columns.collect(), table.weights().map(<[u32]>::to_vec));
        let record = Record { version: VERSION, name, id, decisions, all_cases: *all_cases, columns, counts };
        postcard::to_allocvec(&record).expect("a record is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let record = postcard::from_bytes::<Record>(bytes).ok().filter(|record| record.version == VERSION)?;
        let (mut variables, mut columns) = (Vec::new(), Vec::new());
        for Column { name, states, cases } in record.columns {
            variables
                .push(Variable { name: name.into(), states: states.into_iter().map(String::from).collect() });
            columns.push(cases.to_vec());
        }
        Some(Self {
            name: record.name.into(),
            id: record.id.into(),
            decisions: record.decisions.into(),
            all_cases: record.all_cases,
            table: Dataset::new(variables, columns, record.counts).ok()?.into(),
        })
    }
}

/// The first name of a variable or a state that is empty or repeated. No table may have one.
pub fn bad_name(variables: &[Variable]) -> Option<&String> {
    fn among(names: Vec<&String>) -> Option<&String> {
        let bad = (0..names.len()).find(|&at| names[at].is_empty() || names[..at].contains(&names[at]))?;
        Some(names[bad])
    }
    among(variables.iter().map(|variable| &variable.name).collect())
        .or_else(|| variables.iter().find_map(|variable| among(variable.states.iter().collect())))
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
