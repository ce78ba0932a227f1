//! Every allowed DAG at once, under a uniform prior over them.

mod posterior;
mod wide;

pub use posterior::{MAX_SUMMED, Posterior, posterior};

use crate::score::ties;
use crate::{Constraints, Dag, Scorer};
use serde::{Deserialize, Serialize};

/// The most variables for which every DAG is listed.
pub const MAX_LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoredGraph {
    pub dag: Dag,
    pub score: f64,
    /// One more than the number of better graphs. Graphs that tie share a rank.
    pub rank: usize,
}

/// Every allowed DAG. `None` past `MAX_LISTED` nodes.
pub fn enumerate(nodes: usize, constraints: &Constraints) -> Option<Vec<Dag>> {
    if nodes > MAX_LISTED {
        return None;
    }
    let mut dags = vec![Dag::empty(nodes)];
    for child in 0..nodes {
        let rule = constraints.parent_rule(child, nodes);
        for dag in std::mem::take(&mut dags) {
            let ancestors = dag.ancestors();
            let descendants = (0..nodes).filter(|&node| ancestors[node].contains(child)).collect();
            for parents in (rule.allowed - descendants).subsets().filter(|&parents| rule.accepts(parents)) {
                let mut grown = dag.clone();
                grown.set_parents(child, parents);
                dags.push(grown);
            }
        }
    }
    Some(dags)
}

/// Every allowed DAG, best first, with ties in the order of `enumerate`. `None` past `MAX_LISTED` variables.
pub fn ranked(scorer: &Scorer, constraints: &Constraints) -> Option<Vec<ScoredGraph>> {
    let dags = enumerate(scorer.data().variables().len(), constraints)?;
    let scores: Vec<f64> = dags.iter().map(|dag| scorer.total(dag)).collect();
    let mut order: Vec<u32> = (0..dags.len() as u32).collect();
    let score = |graph: u32| scores[graph as usize];
    order.sort_unstable_by(|&a, &b| score(b).total_cmp(&score(a)));
    let mut graphs = Vec::with_capacity(dags.len());
    for tied in order.chunk_by_mut(|&a, &b| ties(score(a), score(b))) {
        tied.sort_unstable();
        let rank = graphs.len() + 1;
        graphs.extend(tied.iter().map(|&graph| ScoredGraph {
            dag: dags[graph as usize].clone(),
            score: score(graph),
            rank,
        }));
    }
    Some(graphs)
}
