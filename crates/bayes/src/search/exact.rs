//! The best of all allowed DAGs, by dynamic programming over sets (Silander and Myllymäki 2006).

use crate::counts::{Labels, Run, SpectrumBuilder, Splitter};
use crate::score::{rounding, seen};
use crate::terms::{Term, Terms};
use crate::{Constraints, Dag, Dataset, NodeSet, Scorer};

/// The most variables that the search takes.
pub const MAX_EXACT: usize = 16;

/// `None` past `MAX_EXACT` variables, or if the constraints allow no graph. `progress` hears the share done.
pub fn exact(scorer: &Scorer, constraints: &Constraints, progress: &mut dyn FnMut(f64)) -> Option<Dag> {
    let nodes = scorer.data().variables().len();
    if nodes > MAX_EXACT {
        return None;
    }
    let slack = rounding(scorer.total(&constraints.smallest_graph(nodes).ok()?));
    let cap = constraints.max_parents.unwrap_or(nodes).min(nodes);
    let mut best_parents = Vec::new();
    for (child, mut scores) in all_families(scorer, cap, progress).into_iter().enumerate() {
        let rule = constraints.parent_rule(child, nodes);
        for (parents, score) in NodeSet::all(nodes).subsets().zip(&mut scores) {
            *score = if rule.accepts(parents) {
                *score - scorer.penalty(child, parents)
            } else {
                f64::NEG_INFINITY
            };
        }
        for edit in scorer.edits().iter().filter(|edit| edit.child == child && rule.accepts(edit.parents)) {
            scores[index(edit.parents)] = scorer.family(child, edit.parents);
        }
        best_parents.push(best_within(scores, nodes, slack));
    }
    Some(best_dag(&best_parents, slack))
}

fn index(set: NodeSet) -> usize {
    set.0 as usize
}

/// For each set, the best score among its subsets and the subset that has it. Ties go to fewer parents.
fn best_within(scores: Vec<f64>, nodes: usize, slack: f64) -> Vec<(f64, NodeSet)> {
    let mut best: Vec<(f64, NodeSet)> = Vec::with_capacity(scores.len());
    for (set, score) in NodeSet::all(nodes).subsets().zip(scores) {
        let smaller = set.iter().map(|node| best[index(set.without(node))]);
        let better = |held: (f64, NodeSet), next: (f64, NodeSet)| {
            let margin = if next.1.len() < held.1.len() { -slack } else { slack };
            if next.0 > held.0 + margin { next } else { held }
        };
        best.push(smaller.fold((score, set), better));
    }
    best
}

/// Finds the best last node for each set, then peels those off. Ties go to the later position.
fn best_dag(best_parents: &[Vec<(f64, NodeSet)>], slack: f64) -> Dag {
    let mut rest = NodeSet::all(best_parents.len());
    let mut best = vec![(0.0, 0)];
    for set in rest.subsets().skip(1) {
        let ending_in = |last: usize| {
            let before = index(set.without(last));
            (best[before].0 + best_parents[last][before].0, last)
        };
        let choice =
            set.iter().map(ending_in).reduce(|held, next| if held.0 > next.0 + slack { held } else { next });
        best.extend(choice);
    }
    let mut dag = Dag::empty(best_parents.len());
    while !rest.is_empty() {
        let last = best[index(rest)].1;
        rest = rest.without(last);
        dag.set_parents(last, best_parents[last][index(rest)].1);
    }
    dag
}

/// By child and parent set, the score of each family of up to `cap` parents, before penalties and edits.
fn all_families(scorer: &Scorer, cap: usize, progress: &mut dyn FnMut(f64)) -> Vec<Vec<f64>> {
    let data = scorer.data();
    let nodes = data.variables().len();
    let merged = data.merged(data.row_count() * 3 / 4);
    let table = merged.as_ref().unwrap_or(data);
    let mut walk = Walk {
        scorer,
        table,
        largest: cap + 1,
        splitter: Splitter::default(),
        builder: SpectrumBuilder::default(),
        terms: Terms::default(),
        seen: vec![0; 1 << nodes],
        scores: vec![vec![0.0; 1 << nodes]; nodes],
        progress,
    };
    walk.record(NodeSet::EMPTY, &data.spectrum(NodeSet::EMPTY));
    walk.extend(NodeSet::EMPTY, &Labels::whole(table));
    walk.scores
}

/// Counts each set once, from the cells of a set with one member less. Sets come in numeric
/// order, so each comes after all of its subsets.
struct Walk<'a> {
    scorer: &'a Scorer,
    table: &'a Dataset,
    largest: usize,
    splitter: Splitter,
    builder: SpectrumBuilder,
    terms: Terms,
    seen: Vec<u32>,
    scores: Vec<Vec<f64>>,
    progress: &'a mut dyn FnMut(f64),
}

impl Walk<'_> {
    fn extend(&mut self, set: NodeSet, labels: &Labels) {
        for node in 0..set.iter().next().unwrap_or(self.scores.len()) {
            let grown = set.with(node);
            let grows_further = node > 0 && grown.len() < self.largest;
            let labels = self.splitter.split(labels, self.table, node, &mut self.builder, grows_further);
            let spectrum = self.builder.take();
            self.record(grown, &spectrum);
            if let Some(labels) = labels {
                self.extend(grown, &labels);
            }
        }
    }

    /// A set holds the cells of its members' families, and the rows of everyone else's.
    fn record(&mut self, set: NodeSet, spectrum: &[Run]) {
        self.seen[index(set)] = seen(spectrum);
        let mut sums: Vec<(Term, f64)> = Vec::new();
        for (child, scores) in self.scores.iter_mut().enumerate() {
            let parents = set.without(child);
            let [cell, row] = self.scorer.terms_of(child, parents, || self.seen[index(parents)]);
            let (term, sign) = if set.contains(child) { (cell, 1.0) } else { (row, -1.0) };
            let known = sums.iter().position(|&(known, _)| known == term).unwrap_or_else(|| {
                sums.push((term, self.terms.sum(term, spectrum)));
                sums.len() - 1
            });
            scores[index(parents)] += sign * sums[known].1;
        }
        if index(set).is_multiple_of(16) {
            (self.progress)(index(set) as f64 / self.seen.len() as f64);
        }
    }
}
