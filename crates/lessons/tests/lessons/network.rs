//! Every formula of the network's lesson, against the scorer.

use crate::evaluate::{Scope, World, text};
use crate::formulas::{displayed, open};
use bayes::coin::{Beta, Counts};
use bayes::network::nth_configuration;
use bayes::{Constraints, Dag, Dataset, Score, Scorer, all_graphs};
use course::lessons::network::{CHAIN, COMPLETE, switched, ten_cases};
use roxmltree::Document;
use std::rc::Rc;

/// The first `m` of the ten cases, with the next one about to arrive.
struct Network {
    all: Scorer,
    before: Scorer,
    after: Scorer,
    dag: Dag,
    m: usize,
    graphs: Vec<Dag>,
}

/// The row that a case falls in, and whether it is heads there.
fn cell(data: &Dataset, dag: &Dag, child: usize, case: usize) -> (usize, bool) {
    let row = dag.parents(child).iter().fold(0, |row, parent| 2 * row + data.column(parent)[case]);
    (row.into(), data.column(child)[case] == 0)
}

impl Network {
    fn new(score: &Score, edges: u8, m: usize) -> Self {
        let all = ten_cases(score.clone());
        let first = |cases: usize| {
            let columns = (0..3).map(|node| all.data().column(node)[..cases].to_vec()).collect();
            Scorer::new(
                Rc::new(Dataset::new(all.data().variables().to_vec(), columns, None).unwrap()),
                score.clone(),
            )
        };
        let graphs = all_graphs::enumerate(3, &Constraints::default()).unwrap();
        Self { before: first(m), after: first(m + 1), all, dag: switched(edges), m, graphs }
    }

    fn rows(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..3).flat_map(|i| (0..1 << self.dag.parents(i).len()).map(move |j| (i, j)))
    }

    /// A row's distribution after some cases.
    fn belief(&self, (i, j): (usize, usize), cases: usize) -> Beta {
        let (data, parents) = (self.all.data(), self.dag.parents(i));
        let (row, prior) =
            (nth_configuration(data.variables(), parents, j), self.all.prior(i, parents).unwrap());
        let count =
            |head| (0..cases).filter(|&case| cell(data, &self.dag, i, case) == (j, head)).count() as u32;
        Beta::new(prior.alpha(&row, 0), prior.alpha(&row, 1))
            .posterior(Counts::new(count(true), count(false)))
    }

    /// Outside an integral, each row has its own θ, and all move with μ.
    fn theta(&self, (i, j): (usize, usize), head: bool, scope: &Scope) -> f64 {
        let free = || scope.get("μ").powf(0.4 + (i + 3 * j) as f64 / 7.0);
        let theta = scope.bound(&format!("θ{i}{j}")).unwrap_or_else(free);
        if head { theta } else { 1.0 - theta }
    }

    fn density(&self, cases: usize, scope: &Scope) -> f64 {
        self.rows().map(|row| self.belief(row, cases).density(self.theta(row, true, scope))).product()
    }
}

/// In one distribution that the chain describes, the probability that the variables named are all present.
fn joint(names: &str) -> f64 {
    let present: Vec<_> = names.chars().filter_map(|digit| Some(digit.to_digit(10)? - 1)).collect();
    let chance = |state: usize| {
        let [x1, x2, x3] = [0, 1, 2].map(|node| state >> node & 1);
        [0.4, 0.6][x1] * [[0.7, 0.3], [0.2, 0.8]][x1][x2] * [[0.85, 0.15], [0.1, 0.9]][x2][x3]
    };
    (0..8).filter(|state| present.iter().all(|node| state >> node & 1 == 1)).map(chance).sum()
}

impl World for Network {
    fn meaning(&self, name: &str, scope: &Scope) -> f64 {
        let (data, dag) = (self.all.data(), &self.dag);
        let [i, j, k] = ["i", "j", "k"].map(|index| scope.index(index));
        let head = k == 0;
        let side = |beta: Beta| if head { beta.a } else { beta.b };
        let falls = |case| cell(data, dag, i, case);
        let count = |scorer: &Scorer, states: std::ops::Range<usize>| {
            let counts = scorer.data().counts(i, dag.parents(i));
            let row = counts.row(&nth_configuration(data.variables(), dag.parents(i), j));
            row.map_or(0.0, |row| row[states].iter().sum::<u32>().into())
        };
        let evidence = |scorer: &Scorer, dag: &Dag| scorer.total(dag).exp();
        let posterior = |scorer: &Scorer, dag: &Dag| {
            all_graphs::posterior(scorer, &Constraints::default()).unwrap().graph(scorer.total(dag))
        };
        match name {
            "n" => 3.0,
            "m" => self.m as f64,
            "qi" => data.configuration_count(dag.parents(i)),
            "ri" => data.arity(i) as f64,
            "ess" => 3.0,
            "αijk" => side(self.belief((i, j), 0)),
            "αij*" => self.belief((i, j), 0).strength(),
            "Cij" => self.belief((i, j), 0).density(0.5) * 2f64.powf(scope.get("αij*") - 2.0),
            "mijk" => count(&self.before, k..k + 1),
            "mij*" => count(&self.before, 0..2),
            "mijk′" => count(&self.after, k..k + 1),
            "mij*′" => count(&self.after, 0..2),
            "χ(i,j,k:Dl)" => (falls(scope.index("l")) == (j, head)).into(),
            "χ(i,j,k:Dm+1)" | "χijk" => (falls(self.m) == (j, head)).into(),
            "χij*" => (falls(self.m).0 == j).into(),
            "θijk" => self.theta((i, j), head, scope),
            "p(θ|G)" => self.density(0, scope),
            "p(θ|G,D)" => self.density(self.m, scope),
            "𝔼[θijk|G,D]" => self.belief((i, j), self.m).predictive(head),
            "P(D|θ,G)" => {
                let cells = (0..self.m).flat_map(|case| (0..3).map(move |i| (i, cell(data, dag, i, case))));
                cells.map(|(i, (j, head))| self.theta((i, j), head, scope)).product()
            }
            "P(D|G)" | "L(G|D)" => evidence(&self.before, dag),
            "l(G|D)" => self.before.total(dag),
            "s(Xi,π(Xi))" => self.before.family(i, dag.parents(i)),
            "P(∅|G)" => evidence(&Self::new(self.all.score(), CHAIN, 0).before, dag),
            "P(D,Dm+1|G)" => evidence(&self.after, dag),
            "P(Dm+1|G,D)" => evidence(&self.after, dag) / evidence(&self.before, dag),
            "every H" => self.graphs.len() as f64,
            "P(G)" | "P(H)" => 1.0 / self.graphs.len() as f64,
            "P(D|H)" => evidence(&self.before, &self.graphs[scope.index("H")]),
            "P(G|D)" => posterior(&self.before, dag),
            "P(D|Gchain)" => evidence(&ten_cases(Score::K2), &switched(CHAIN)),
            "P(D|Gextra)" => evidence(&ten_cases(Score::K2), &switched(COMPLETE)),
            "P(Gchain|D)" => posterior(&ten_cases(Score::K2), &switched(CHAIN)),
            _ if name.starts_with("P(x") => {
                joint(name) / joint(name.split_once('|').map_or("", |parts| parts.1))
            }
            _ => panic!("the network has no {name}"),
        }
    }

    fn thetas(&self) -> Vec<String> {
        self.rows().map(|(i, j)| format!("θ{i}{j}")).collect()
    }
}

#[test]
fn both_sides_of_every_formula_agree() {
    let xml = crate::xml("network", "en");
    let document = Document::parse(&xml).unwrap();
    let bd = |alpha| Score::Bd { alpha, edits: Vec::new() };
    let runs = (0..10).map(|m| (Score::K2, CHAIN, m));
    let others = [(Score::Bdeu { ess: 3.0 }, COMPLETE, 6), (bd(0.5), COMPLETE, 9), (bd(2.0), 0b001, 2)];
    for (score, edges, m) in runs.chain(others) {
        let world = Network::new(&score, edges, m);
        for formula in displayed(&document, &open(&format!("#/lessons/network?case={}", m + 1))) {
            // The page puts in the numbers of the chain under K2.
            let other_numbers = formula.has_values && score != Score::K2;
            let other_prior = formula.id == "bdeu" && !matches!(score, Score::Bdeu { .. });
            // The quadrature over θ is exact only for polynomials of low degree.
            let hard_integral = text(&formula.tokens).contains("dθ") && m > 4;
            if other_numbers || other_prior || hard_integral {
                continue;
            }
            let binds_indices = text(&formula.tokens).contains("i=1") || formula.id == "marginal-likelihood";
            let cells = world.rows().flat_map(|(i, j)| [(i, j, 0), (i, j, 1)]);
            for (i, j, k) in cells.take(if binds_indices { 1 } else { usize::MAX }) {
                let [i, j, k] = [i, j, k].map(|index| index as f64 + 1.0);
                let variables = [("i", i), ("j", j), ("k", k), ("μ", 0.3), ("z", 2.7), ("χ", k - 1.0)];
                assert_eq!(formula.check(&world, &variables), Ok(()), "{score:?}, {m} cases");
            }
        }
    }
}
