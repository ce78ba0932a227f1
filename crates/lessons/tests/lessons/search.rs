//! Every formula of the search lesson, against the list of all graphs and the scorer.

use crate::evaluate::{Scope, World};
use crate::formulas::{displayed, open};
use bayes::{Constraints, Dag, Edge, all_graphs};
use course::lessons::search::xor;
use roxmltree::Document;

struct Search;

impl World for Search {
    fn meaning(&self, name: &str, scope: &Scope) -> f64 {
        let scorer = xor();
        let [a, b, c] = ["A", "B", "C"].map(|name| scorer.data().position(name).unwrap());
        let graph = |edges: usize| {
            Dag::from_edges(3, [a, b][..edges].iter().map(|&from| Edge::new(from, c))).unwrap()
        };
        match name {
            "f" => all_graphs::enumerate(scope.get("first") as usize, &Constraints::default()).unwrap().len()
                as f64,
            "l(G0|D)" => scorer.total(&graph(0)),
            "l(G1|D)" | "l(G|D)" => scorer.total(&graph(1)),
            "l(G2|D)" | "l(G′|D)" => scorer.total(&graph(2)),
            "s(Xi,π(Xi))" => scorer.family(c, graph(1).parents(c)),
            "s(Xi,π′(Xi))" => scorer.family(c, graph(2).parents(c)),
            _ => panic!("the search has no {name}"),
        }
    }
}

#[test]
fn both_sides_of_every_formula_agree() {
    let xml = crate::xml("search", "en");
    for formula in displayed(&Document::parse(&xml).unwrap(), &open("#/lessons/search")) {
        for n in 1..=5 {
            assert_eq!(formula.check(&Search, &[("n", n.into())]), Ok(()), "{n} variables");
        }
    }
}
