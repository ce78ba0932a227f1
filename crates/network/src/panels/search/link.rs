//! The constraints and the search, in a link.

use super::rules::{Rule, imposed_on_drawing};
use super::{DEFAULT_SEED, Start, State, run};
use crate::{NetworkLab, Study, names};
use bayes::Dataset;
use bayes::dataset::MAX_VARIABLES;
use kit::link::{Cause, Reader, Writer, escape, unescape};
use kit::number::{Bounds, SEED};

const CAP: Bounds = Bounds::whole(0.0, (MAX_VARIABLES - 1) as f64);
const STEP: Bounds = Bounds::whole(0.0, 100_000.0);

/// Reads this topic's parameters, once `study` has its data, graph and score.
pub fn read(state: &mut State, study: &mut Study, reader: &mut Reader) {
    let table = study.table().clone();
    let edges = |text: &str, rule: fn(_) -> Rule| {
        Ok(names::read_edges(&table, text)?.into_iter().map(rule).collect())
    };
    let nodes =
        |text: &str, rule: fn(_) -> Rule| Ok(read_nodes(&table, text)?.into_iter().map(rule).collect());
    let cap = |text: &str| Ok(vec![Rule::MaxParents(CAP.read(text).ok_or(Cause::NotIn(CAP))? as usize)]);
    read_rules(study, reader, "require", &|text| edges(text, Rule::Required));
    read_rules(study, reader, "forbid", &|text| edges(text, Rule::Forbidden));
    read_rules(study, reader, "no-parents", &|text| nodes(text, Rule::NoParents));
    read_rules(study, reader, "no-children", &|text| nodes(text, Rule::NoChildren));
    read_rules(study, reader, "max-parents", &cap);

    let order = reader.parsed("search-order", |text| read_nodes(&table, text)).unwrap_or_default();
    state.order = order.iter().map(|&node| table.name(node).to_owned()).collect();
    state.start = reader.keyword("search-from").unwrap_or(Start::Empty);
    state.seed = reader.number("search-seed", SEED).map_or(DEFAULT_SEED, |seed| seed as u32);
    state.run = None;
    if let Some(method) = reader.keyword("search") {
        state.request(method, &table);
        let step = method.has_steps().then(|| reader.number("search-step", STEP)).flatten();
        if let Some(run) = &mut state.run {
            run.step = step.map(|step| step as usize);
        }
    }
}

fn read_rules(
    study: &mut Study,
    reader: &mut Reader,
    name: &str,
    parse: &dyn Fn(&str) -> Result<Vec<Rule>, Cause>,
) {
    let impose_all = |text: &str| {
        parse(text)?.into_iter().try_fold(study.clone(), |study, rule| Ok(imposed_on_drawing(&study, rule)?))
    };
    if let Some(constrained) = reader.parsed(name, impose_all) {
        *study = constrained;
    }
}

fn read_nodes(table: &Dataset, text: &str) -> Result<Vec<usize>, Cause> {
    let mut nodes = Vec::new();
    for item in text.split(',').filter(|item| !item.is_empty()) {
        let name = unescape(item);
        let node = names::variable(table, &name).or_else(|_| names::variable(table, name.trim()))?;
        if nodes.contains(&node) {
            return Err(Cause::Malformed);
        }
        nodes.push(node);
    }
    Ok(nodes)
}

pub fn write(lab: &NetworkLab, writer: &mut Writer) {
    let (state, table, constraints) = (&lab.panels.search, lab.study().table(), &lab.study().constraints);
    let nodes = |nodes: &mut dyn Iterator<Item = usize>| {
        nodes.map(|node| escape(table.name(node))).collect::<Vec<_>>().join(",")
    };
    for (name, text) in [
        ("require", names::write_edges(table, constraints.required.iter().copied())),
        ("forbid", names::write_edges(table, constraints.forbidden.iter().copied())),
        ("no-parents", nodes(&mut constraints.roots.iter())),
        ("no-children", nodes(&mut constraints.leaves.iter())),
        ("max-parents", constraints.max_parents.map(|cap| cap.to_string()).unwrap_or_default()),
        ("search-order", nodes(&mut state.order.iter().filter_map(|name| table.position(name)))),
    ] {
        if !text.is_empty() {
            writer.text(name, &text);
        }
    }
    if state.start != Start::Empty {
        writer.keyword("search-from", state.start);
    }
    writer.number_unless("search-seed", state.seed.into(), DEFAULT_SEED.into());
    if let Some(run) = run(lab) {
        writer.keyword("search", run.method);
        if let Some(step) = run.step.filter(|_| run.method.has_steps()) {
            writer.number("search-step", step as f64);
        }
    }
}
