use crate::support::*;
use bayes::all_graphs::{enumerate, posterior, ranked};
use bayes::{Constraints, Dag, Edge, Score, Scorer};
use rand::RngExt;
use std::collections::HashSet;

fn without_cases(nodes: usize) -> Scorer {
    Scorer::new(from_columns(&vec![2; nodes], vec![Vec::new(); nodes], None), Score::K2)
}

#[test]
fn dags_are_as_many_as_robinson_counted() {
    let free = Constraints::default();
    for (nodes, count) in [(0, 1), (1, 1), (2, 3), (3, 25), (4, 543), (5, 29_281)] {
        assert_eq!(enumerate(nodes, &free).unwrap().len(), count);
    }
    assert_eq!(posterior(&without_cases(9), &free).unwrap().graph_count, 1_213_442_454_842_881.0);
    assert_near(
        posterior(&without_cases(10), &free).unwrap().ln_sum,
        4.175_098_976_430_598e18f64.ln(),
        1e-12,
    );
}

#[test]
fn more_variables_than_the_limits_are_refused() {
    assert_eq!(ranked(&without_cases(6), &Constraints::default()), None);
    assert_eq!(posterior(&without_cases(11), &Constraints::default()), None);
}

#[test]
fn equivalent_graphs_share_a_rank() {
    let scorer = Scorer::new(table("cooper-herskovits"), Score::Bdeu { ess: 1.0 });
    let graphs = ranked(&scorer, &Constraints::default()).unwrap();
    assert_eq!(graphs[..4].iter().map(|graph| graph.rank).collect::<Vec<_>>(), [1, 1, 1, 4]);
    assert!(graphs.is_sorted_by(|better, worse| better.score > worse.score - 1e-10));
}

#[test]
fn the_list_and_the_sums_equal_brute_force_under_constraints() {
    for_seeds(150, |random| {
        let nodes = random.random_range(1..=4);
        let (scorer, constraints) = (random_scorer(random, nodes), random_constraints(random, nodes));
        let dags = brute_force_dags(nodes, &constraints);
        let listed: HashSet<Dag> = enumerate(nodes, &constraints).unwrap().into_iter().collect();
        assert_eq!(listed, dags.iter().cloned().collect());

        let best = dags.iter().map(|dag| scorer.total(dag)).fold(f64::MIN, f64::max);
        let weight = |has: &dyn Fn(&Dag) -> bool| -> f64 {
            dags.iter().filter(|dag| has(dag)).map(|dag| (scorer.total(dag) - best).exp()).sum()
        };
        let sums = posterior(&scorer, &constraints).unwrap();
        let tolerance = 1e-12 + 1e-15 * best.abs();
        assert_eq!(sums.graph_count, dags.len() as f64);
        assert_near(sums.ln_sum, best + weight(&|_| true).ln(), tolerance);
        for edge in (0..nodes * nodes).map(|pair| Edge::new(pair / nodes, pair % nodes)) {
            assert_near(sums.edge(edge), weight(&|dag| dag.has(edge)) / weight(&|_| true), tolerance);
        }
    });
}

#[test]
fn a_billion_cases_of_ten_independent_coins_lose_no_digits() {
    let columns = (0..10).map(|bit| (0..1024).map(|row: u32| (row >> bit & 1) as u8).collect()).collect();
    let scorer = Scorer::new(from_columns(&[2; 10], columns, Some(vec![976_562; 1024])), Score::Bic);
    // No edge fits better, and each costs a factor of √m. Graphs of two or more edges shift this by 0.1%.
    let expected = 1.0 / ((scorer.data().case_count() as f64).sqrt() + 2.0);
    let sums = posterior(&scorer, &Constraints::default()).unwrap();
    for edge in [Edge::new(0, 9), Edge::new(9, 0), Edge::new(4, 5)] {
        assert_near(sums.edge(edge) / expected, 1.0, 1e-3);
    }
}
