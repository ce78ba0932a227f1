//! Sums over all DAGs without listing them, by inclusion–exclusion over sinks (Tian and He 2009).

use super::wide::Wide;
use crate::{Constraints, Edge, NodeSet, Scorer};
use serde::{Deserialize, Serialize};

/// The most variables for which the sums are taken.
pub const MAX_SUMMED: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posterior {
    /// ln Σ_G P(D | G), over the allowed DAGs.
    pub ln_sum: f64,
    /// How many DAGs are allowed. Exact below 2⁵³, which is up to nine variables.
    pub graph_count: f64,
    /// By child, then by parent.
    edges: Vec<Vec<f64>>,
}

impl Posterior {
    /// P(the graph has this edge | D).
    pub fn edge(&self, edge: Edge) -> f64 {
        self.edges[edge.to][edge.from]
    }

    /// P(G | D) of an allowed graph with this score.
    pub fn graph(&self, score: f64) -> f64 {
        (score - self.ln_sum).exp().min(1.0)
    }
}

/// `None` past `MAX_SUMMED` variables, or if the constraints allow no graph.
pub fn posterior(scorer: &Scorer, constraints: &Constraints) -> Option<Posterior> {
    let nodes = scorer.data().variables().len();
    if nodes > MAX_SUMMED {
        return None;
    }
    let smallest = constraints.smallest_graph(nodes).ok()?;
    // The weight of each child's parent sets, given its log.
    let weigh = |ln_weight: &dyn Fn(usize, NodeSet) -> f64| -> Vec<Vec<Wide>> {
        let of_child = |child| {
            let rule = constraints.parent_rule(child, nodes);
            let weight = |parents| {
                if rule.accepts(parents) { Wide::exp(ln_weight(child, parents)) } else { Wide::ZERO }
            };
            NodeSet::all(nodes).subsets().map(weight).collect()
        };
        (0..nodes).map(of_child).collect()
    };
    let sum_within = |weights: &[Vec<Wide>]| weights.iter().cloned().map(subset_sums).collect::<Vec<_>>();
    let graph_count = sum_over_dags(&sum_within(&weigh(&|_, _| 0.0))).value();

    // Relative to one allowed graph, since a BIC penalty can outgrow even a `Wide` exponent.
    let weights = weigh(&|child, parents| {
        scorer.family(child, parents) - scorer.family(child, smallest.parents(child))
    });
    let mut within = sum_within(&weights);
    let total = sum_over_dags(&within);
    let mut edges = vec![vec![0.0; nodes]; nodes];
    for child in 0..nodes {
        let unrestricted = within[child].clone();
        for parent in constraints.parent_rule(child, nodes).allowed.iter() {
            let having =
                |(parents, &weight)| if parents >> parent & 1 == 1usize { weight } else { Wide::ZERO };
            within[child] = subset_sums(weights[child].iter().enumerate().map(having).collect());
            edges[child][parent] = sum_over_dags(&within).share_of(total).min(1.0);
        }
        within[child] = unrestricted;
    }
    Some(Posterior { ln_sum: scorer.total(&smallest) + total.ln(), graph_count, edges })
}

/// Replaces the value of each set by the sum over its subsets.
fn subset_sums(mut values: Vec<Wide>) -> Vec<Wide> {
    for node in 0..values.len().ilog2() {
        for set in (0..values.len()).filter(|set| set >> node & 1 == 1) {
            values[set] = values[set] + values[set ^ 1 << node];
        }
    }
    values
}

/// `within[child][set]` is the weight of all the child's parent sets that lie within `set`.
///
/// Each term is the weight of some of the DAGs that its sum counts, so none is larger than that sum.
fn sum_over_dags(within: &[Vec<Wide>]) -> Wide {
    let all = NodeSet::all(within.len());
    let mut dags_on = vec![Wide::ZERO; 1 << within.len()];
    let mut terms = dags_on.clone();
    dags_on[0] = Wide::ONE;
    for rest in all.subsets() {
        terms[0] = -dags_on[rest.0 as usize];
        for sinks in (all - rest).subsets().skip(1) {
            let (sinks, rest) = (sinks.0 as usize, rest.0 as usize);
            terms[sinks] = -terms[sinks & (sinks - 1)] * within[sinks.trailing_zeros() as usize][rest];
            dags_on[rest | sinks] = dags_on[rest | sinks] + terms[sinks];
        }
    }
    dags_on[all.0 as usize]
}
