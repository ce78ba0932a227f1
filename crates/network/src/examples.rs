//! The built-in data sets. The site gives each one's credit.

use super::{Origin, Study};
use bayes::{Dataset, Variable};
use kit::keywords;
use kit::link::{Reader, Writer};
use kit::number::Bounds;

keywords! {
    pub enum Example {
        CooperHerskovits = "cooper-herskovits",
        Lizards = "lizards",
        UcbAdmissions = "ucb-admissions",
        Titanic = "titanic",
        Reinis = "reinis",
        Coronary = "coronary",
    }
}

impl Example {
    pub fn dataset(self) -> Dataset {
        plain_table(match self {
            Self::CooperHerskovits => include_str!("../../../content/data/cooper-herskovits.csv"),
            Self::Lizards => include_str!("../../../content/data/lizards.csv"),
            Self::UcbAdmissions => include_str!("../../../content/data/ucb-admissions.csv"),
            Self::Titanic => include_str!("../../../content/data/titanic.csv"),
            Self::Reinis => include_str!("../../../content/data/reinis.csv"),
            Self::Coronary => include_str!("../../../content/data/coronary.csv"),
        })
    }
}

const LIZARDS: Origin = Origin::Example(Example::Lizards);

/// Version 1 of the lizards had `Height`'s two labels swapped. An α in a link of that version stays with
/// its cases, so that the link keeps its score.
pub(super) fn read_labels(study: &mut Study, reader: &mut Reader) {
    if study.data.origin != LIZARDS || reader.number("labels", Bounds::whole(1.0, 2.0)) == Some(2.0) {
        return;
    }
    let height = study.table().position("Height");
    for edit in &mut study.scoring.edits {
        let parents = edit.parents.iter().zip(&mut edit.configuration);
        for (variable, state) in parents.chain([(edit.child, &mut edit.state)]) {
            if Some(variable) == height {
                *state = 1 - *state;
            }
        }
    }
}

pub(super) fn write_labels(study: &Study, writer: &mut Writer) {
    if study.data.origin == LIZARDS && !study.scoring.edits.is_empty() {
        writer.number("labels", 2.0);
    }
}

/// Reads a table that ships with the project: plain commas, and perhaps a last column `count`.
/// Learners' files go through the `tables` crate, which stays out of the first download.
pub fn plain_table(text: &str) -> Dataset {
    let mut lines = text.lines();
    let header = lines.next().unwrap_or_default();
    let names = header.strip_suffix(",count");
    let mut weights = names.map(|_| Vec::new());
    let mut variables: Vec<Variable> = names
        .unwrap_or(header)
        .split(',')
        .map(|name| Variable { name: name.into(), states: Vec::new() })
        .collect();
    let mut columns = vec![Vec::new(); variables.len()];
    for line in lines {
        let mut cells = line.split(',');
        for ((variable, column), cell) in variables.iter_mut().zip(&mut columns).zip(&mut cells) {
            let states = &mut variable.states;
            let state = states.iter().position(|state| state == cell).unwrap_or_else(|| {
                states.push(cell.into());
                states.len() - 1
            });
            column.push(state as u8);
        }
        if let Some(weights) = &mut weights {
            weights.extend(cells.next().and_then(|count| count.parse::<u32>().ok()));
        }
    }
    // Variables with the same states list them in the same order.
    for later in 1..variables.len() {
        let own = variables[later].states.clone();
        let is_alike = |states: &&Vec<String>| {
            states.len() == own.len() && own.iter().all(|state| states.contains(state))
        };
        if let Some(states) = variables[..later].iter().map(|earlier| &earlier.states).find(is_alike).cloned()
        {
            for value in &mut columns[later] {
                *value = states.iter().take_while(|&state| *state != own[usize::from(*value)]).count() as u8;
            }
            variables[later].states = states;
        }
    }
    Dataset::new(variables, columns, weights).expect("tables that ship with the project are well formed")
}
