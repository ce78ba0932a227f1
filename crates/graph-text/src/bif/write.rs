//! Writes the BIF that bnlearn, pgmpy and pyAgrum all read.

use crate::{Written, rename};
use bayes::network::Network;
use bayes::{Dag, Variable};

pub const MAX_WRITTEN_CELLS: usize = 200_000;

const KEYWORDS: [&str; 8] =
    ["network", "variable", "probability", "property", "type", "discrete", "table", "default"];

/// pyAgrum refuses a variable of one state, and bnlearn drops it.
fn written_arity(variable: &Variable) -> usize {
    variable.states.len().max(2)
}

/// Whether the tables are small enough to write.
pub fn fits(variables: &[Variable], dag: &Dag) -> bool {
    let cells = |child| -> f64 {
        dag.parents(child).with(child).iter().map(|node| written_arity(&variables[node]) as f64).product()
    };
    (0..variables.len()).map(cells).sum::<f64>() <= MAX_WRITTEN_CELLS as f64
}

/// pyAgrum reads and saves ASCII words only. Other letters become their code points, which keeps a
/// variable's spelling the same wherever its column stands.
fn identifier(name: &str) -> String {
    let mut word = String::new();
    for character in name.chars() {
        match character {
            'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => word.push(character),
            '<' => word += "lt_",
            '>' => word += "gt_",
            '=' => word += "eq_",
            '+' => word += "_plus",
            '-' if word.is_empty() => word += "minus_",
            _ if character.is_ascii() => word.extend((!word.ends_with('_')).then_some('_')),
            _ => word += &format!("u{:04X}", u32::from(character)),
        }
    }
    if !word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
        word.insert(0, 'x');
    } else if KEYWORDS.contains(&word.as_str()) {
        word.push('_');
    }
    word
}

/// pgmpy takes `a` and `A` for one variable.
pub fn spellings(names: &[String]) -> Vec<String> {
    rename::without_collisions(names, identifier, str::eq_ignore_ascii_case)
}

fn state_spellings(states: &[String]) -> Vec<String> {
    let label = |state: &str| {
        let whole = (1..10).contains(&state.len()) && state.bytes().all(|digit| digit.is_ascii_digit());
        if whole { state.to_owned() } else { identifier(state) }
    };
    rename::without_collisions(states, label, str::eq)
}

/// Call it only where `fits`.
pub fn write(network: &Network) -> Written {
    let originals: Vec<String> = network.variables.iter().map(|variable| variable.name.clone()).collect();
    let names = spellings(&originals);
    let mut written = Written { renamed: rename::changes(&originals, &names), ..Written::default() };
    written.text += "network unknown {\n}\n";

    let mut labels = Vec::new();
    for (variable, name) in network.variables.iter().zip(&names) {
        let mut states = variable.states.clone();
        if states.len() < written_arity(variable) {
            states.push("never".to_owned());
            written.padded.push(variable.name.clone());
        }
        let states = state_spellings(&states);
        for change in rename::changes(&variable.states, &states) {
            if !written.renamed.contains(&change) {
                written.renamed.push(change);
            }
        }
        let (size, list) = (states.len(), states.join(", "));
        written.text += &format!("variable {name} {{\n  type discrete [ {size} ] {{ {list} }};\n}}\n");
        labels.push(states);
    }
    for child in 0..names.len() {
        written.text += &family(network, child, &names, &labels);
    }
    written
}

fn family(network: &Network, child: usize, names: &[String], labels: &[Vec<String>]) -> String {
    let arity = network.arity(child);
    let numbers = |row: usize| {
        let row = network.tables[child][row * arity..][..arity].iter().copied();
        let padded = row.chain([0.0]).take(labels[child].len());
        padded.map(|probability| format!("{probability:?}")).collect::<Vec<_>>().join(", ")
    };
    let parents: Vec<usize> = network.dag.parents(child).iter().collect();
    if parents.is_empty() {
        return format!("probability ( {} ) {{\n  table {};\n}}\n", names[child], numbers(0));
    }
    let given: Vec<&str> = parents.iter().map(|&parent| names[parent].as_str()).collect();
    let mut text = format!("probability ( {} | {} ) {{\n", names[child], given.join(", "));
    let count: usize = parents.iter().map(|&parent| labels[parent].len()).product();
    for index in 0..count {
        let (mut stride, mut row, mut states) = (count, 0, Vec::new());
        for &parent in &parents {
            stride /= labels[parent].len();
            let state = index / stride % labels[parent].len();
            states.push(labels[parent][state].as_str());
            // A state that was added shares the row of the only real one.
            row = row * network.arity(parent) + state % network.arity(parent);
        }
        text += &format!("  ({}) {};\n", states.join(", "), numbers(row));
    }
    text + "}\n"
}
