//! Learning a graph back from its sample, and how far the result is from the truth.

use super::Origin;
use crate::NetworkLab;
use bayes::equivalence::Cpdag;
use bayes::network::Network;
use bayes::search::{exact, hill_climb};
use bayes::{Constraints, Dag, Edge, NodeSet, Score, Scorer};
use kit::job::{Context, Job};
use kit::keywords;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_EXACT_VARIABLES: usize = 11;

/// The sample sizes of one decade at which the curve has a point, in tenths.
const CURVE_STOPS: [u32; 6] = [10, 15, 22, 30, 50, 70];

/// What a pair of variables adds to the distance: one for each of the last four, and otherwise nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Reversed, but both equivalence classes leave its direction open.
    ReversedFreely,
    Missing,
    Extra,
    Reversed,
    /// Drawn the right way, but only one of the two classes fixes its direction.
    FixedInOne,
}

pub struct Comparison {
    /// The graph's own edges, then the true ones that it lacks in either direction.
    pub edges: Vec<(Edge, Verdict)>,
    /// Between the two equivalence classes.
    pub distance: usize,
}

impl Comparison {
    pub fn new(truth: &Dag, graph: &Dag) -> Self {
        let (true_class, class) = (Cpdag::of(truth), Cpdag::of(graph));
        let judge = |edge: Edge| {
            let classes_agree = true_class.link(edge.from, edge.to) == class.link(edge.from, edge.to);
            let verdict = match (truth.has(edge), truth.has(edge.reversed()), classes_agree) {
                (true, _, true) => Verdict::Right,
                (true, _, false) => Verdict::FixedInOne,
                (_, true, true) => Verdict::ReversedFreely,
                (_, true, false) => Verdict::Reversed,
                _ => Verdict::Extra,
            };
            (edge, verdict)
        };
        let missing = truth.edges().filter(|&edge| !graph.has(edge) && !graph.has(edge.reversed()));
        Self {
            edges: graph.edges().map(judge).chain(missing.map(|edge| (edge, Verdict::Missing))).collect(),
            distance: true_class.distance(&class),
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.edges.iter().filter(|edge| edge.1 == verdict).count()
    }
}

keywords! {
    #[derive(Default, Serialize, Deserialize)]
    pub enum Method {
        /// With this, every error is the data's doing. Greedy search often stays wrong at any size.
        #[default]
        Exact = "exact",
        HillClimb = "hill-climb",
    }
}

impl Method {
    /// The chosen method, as far as it is quick enough for every point of the curve.
    pub fn in_use(lab: &NetworkLab) -> Self {
        if lab.study().graph.node_count() <= MAX_EXACT_VARIABLES {
            lab.panels.sample.method
        } else {
            Self::HillClimb
        }
    }

    fn learn(self, scorer: &Scorer, constraints: &Constraints) -> Dag {
        let start = || constraints.smallest_graph(scorer.data().variables().len()).ok();
        let found = match self {
            Self::Exact => exact(scorer, constraints, &mut |_| {}),
            Self::HillClimb => start().map(|start| hill_climb(scorer, constraints, start)),
        };
        found.expect("the drawn graph shows that the constraints can be met")
    }
}

/// What the search finds, where that takes a small part of a frame. Otherwise `Relearn` finds it.
pub fn learned_at_once(lab: &NetworkLab) -> Option<Dag> {
    let table = lab.study().table();
    // Equal rows are merged, so the work is bounded by how many different cases there can be.
    let kinds = table.configuration_count(NodeSet::all(table.variables().len()));
    let is_small = table.variables().len() <= 8 && kinds <= 256.0 && table.row_count() <= 20_000;
    is_small.then(|| Method::in_use(lab).learn(lab.scorer(), &lab.study().constraints))
}

/// A search on the first so many cases of one sample, for each of several sizes.
#[derive(Serialize, Deserialize)]
pub struct Relearn {
    network: Network,
    seed: u32,
    method: Method,
    score: Score,
    constraints: Constraints,
    sizes: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Learned {
    pub cases: u32,
    pub graph: Dag,
    pub distance: usize,
}

impl Relearn {
    pub fn new(origin: &Origin, lab: &NetworkLab, sizes: Vec<u32>) -> Self {
        let study = lab.study();
        Self {
            network: origin.truth.network.clone(),
            seed: origin.seed,
            method: Method::in_use(lab),
            score: study.scoring.score(),
            constraints: study.constraints.clone(),
            sizes,
        }
    }
}

/// From 10 to 10^`decades`, about evenly on a log axis. The slider stops at each.
pub fn curve_sizes(decades: u32) -> Vec<u32> {
    let sizes = (0..decades - 1).flat_map(|decade| CURVE_STOPS.map(|stop| stop * 10_u32.pow(decade)));
    sizes.chain([10_u32.pow(decades)]).collect()
}

impl Job for Relearn {
    const NAME: &'static str = "relearn";
    type Progress = ();
    type Output = Vec<Learned>;

    fn run(self, _: &mut Context<()>) -> Vec<Learned> {
        let learn = |&cases: &u32| {
            let sample = Rc::new(self.network.sample(self.seed, cases as usize));
            let graph = self.method.learn(&Scorer::new(sample, self.score.clone()), &self.constraints);
            Learned { cases, distance: Comparison::new(&self.network.dag, &graph).distance, graph }
        };
        self.sizes.iter().map(learn).collect()
    }
}
