//! Constraints as the learner adds and removes them, one at a time.

use crate::editing::check_nodes;
use crate::{Error, Study};
use bayes::{Constraints, Dag, Edge, Illegal};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Required(Edge),
    Forbidden(Edge),
    NoParents(usize),
    NoChildren(usize),
    MaxParents(usize),
}

impl Rule {
    pub(super) fn check(self, study: &Study) -> Result<(), Error> {
        match self {
            Self::Required(edge) | Self::Forbidden(edge) => check_nodes(study, &[edge.from, edge.to]),
            Self::NoParents(node) | Self::NoChildren(node) => check_nodes(study, &[node]),
            Self::MaxParents(_) => Ok(()),
        }
    }

    fn rules_out(self, edge: Edge) -> bool {
        match self {
            Self::Required(required) => edge == required.reversed(),
            Self::Forbidden(forbidden) => edge == forbidden,
            Self::NoParents(node) => edge.to == node,
            Self::NoChildren(node) => edge.from == node,
            Self::MaxParents(_) => false,
        }
    }
}

pub fn list(constraints: &Constraints) -> Vec<Rule> {
    let mut rules: Vec<Rule> = constraints.required.iter().copied().map(Rule::Required).collect();
    rules.extend(constraints.forbidden.iter().copied().map(Rule::Forbidden));
    rules.extend(constraints.roots.iter().map(Rule::NoParents));
    rules.extend(constraints.leaves.iter().map(Rule::NoChildren));
    rules.extend(constraints.max_parents.map(Rule::MaxParents));
    rules
}

/// Adds the rule, draws an edge that it requires, and erases those that it names as ruled out.
/// Refuses a rule that contradicts the others, or that leaves a choice of which edges to erase.
pub fn imposed(study: &Study, rule: Rule) -> Result<Study, Error> {
    impose(study, rule, &|edge| rule.rules_out(edge))
}

/// As `imposed`, but refuses to erase anything.
pub(super) fn imposed_on_drawing(study: &Study, rule: Rule) -> Result<Study, Error> {
    impose(study, rule, &|_| false)
}

fn impose(study: &Study, rule: Rule, erases: &dyn Fn(Edge) -> bool) -> Result<Study, Error> {
    rule.check(study)?;
    // A refusal names the rule that stands in the way, not the one that is refused.
    if let Some(&edge) = study.constraints.required.iter().find(|&&edge| rule.rules_out(edge)) {
        return Err(Error::illegal(study.table(), Illegal::Required(edge)));
    }
    let mut study = lifted(study, rule);
    let constraints = &mut study.constraints;
    let insert =
        |edges: &mut Vec<Edge>, edge| edges.insert(edges.partition_point(|&other| other < edge), edge);
    match rule {
        Rule::Required(edge) => insert(&mut constraints.required, edge),
        Rule::Forbidden(edge) => insert(&mut constraints.forbidden, edge),
        Rule::NoParents(node) => constraints.roots = constraints.roots.with(node),
        Rule::NoChildren(node) => constraints.leaves = constraints.leaves.with(node),
        Rule::MaxParents(cap) => constraints.max_parents = Some(cap),
    }
    let kept = study.graph.edges().filter(|&edge| !erases(edge));
    let graph = Dag::from_edges(study.graph.node_count(), kept.chain(constraints.required.iter().copied()))
        .map_err(Illegal::Cycle)
        .and_then(|graph| constraints.check_graph(&graph).map(|()| graph));
    study.graph = graph.map_err(|illegal| Error::illegal(study.table(), illegal))?;
    Ok(study)
}

pub fn lifted(study: &Study, rule: Rule) -> Study {
    let mut study = study.clone();
    let constraints = &mut study.constraints;
    match rule {
        Rule::Required(edge) => constraints.required.retain(|&other| other != edge),
        Rule::Forbidden(edge) => constraints.forbidden.retain(|&other| other != edge),
        Rule::NoParents(node) => constraints.roots = constraints.roots.without(node),
        Rule::NoChildren(node) => constraints.leaves = constraints.leaves.without(node),
        Rule::MaxParents(_) => constraints.max_parents = None,
    }
    study
}
