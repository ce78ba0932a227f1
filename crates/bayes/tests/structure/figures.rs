//! The figures that the lessons quote, and those of Cooper and Herskovits (1992).

use crate::support::{assert_near, from_csv, graph, predictions, table, total};
use bayes::score::ties;
use bayes::{Constraints, Dag, Score, Scorer, all_graphs, search};

const CHAIN: &str = "x1->x2,x2->x3";
const REVERSED_CHAIN: &str = "x3->x2,x2->x1";

fn ten_cases(score: Score) -> Scorer {
    Scorer::new(table("cooper-herskovits"), score)
}

#[test]
fn the_three_graphs_of_the_paper() {
    let scorer = ten_cases(Score::K2);
    let posterior = all_graphs::posterior(&scorer, &Constraints::default()).unwrap();
    for (text, one_in, share) in [
        (CHAIN, 449_064_000.0, 0.109),
        ("x1->x2,x1->x3", 4_490_640_000.0, 0.011),
        (REVERSED_CHAIN, 436_590_000.0, 0.112),
    ] {
        let score = scorer.total(&graph(scorer.data(), text));
        assert_near(score.exp() * one_in, 1.0, 1e-13);
        assert_near(posterior.graph(score), share, 0.0005);
    }
}

#[test]
fn the_chain_family_by_family_and_case_by_case() {
    let scorer = ten_cases(Score::K2);
    let chain = graph(scorer.data(), CHAIN);
    let mut cases = [1.0; 10];
    for (child, one_in) in [2772.0, 900.0, 180.0].into_iter().enumerate() {
        let parents = chain.parents(child);
        assert_near((-scorer.family(child, parents)).exp(), one_in, 1e-9);
        let prior = scorer.prior(child, parents).unwrap();
        let factors = predictions(scorer.data(), child, parents, |row, state| prior.alpha(row, state));
        cases.iter_mut().zip(factors).for_each(|(case, factor)| *case *= factor);
    }
    let fractions = [(1, 8), (1, 9), (1, 24), (1, 5), (1, 9), (9, 112), (6, 25), (4, 25), (5, 18), (20, 99)];
    for (case, (above, below)) in cases.into_iter().zip(fractions) {
        assert_near(case, f64::from(above) / f64::from(below), 1e-15);
    }
}

#[test]
fn an_extra_edge_fits_better_and_scores_worse() {
    let scorer = ten_cases(Score::K2);
    let (data, complete) = (scorer.data(), "x1->x2,x2->x3,x1->x3");
    assert_near(total(data, Score::Loglik, CHAIN), -14.44, 0.005);
    assert_near(total(data, Score::Loglik, complete), -14.18, 0.005);
    assert_near((-scorer.family(2, graph(data, complete).parents(2))).exp(), 400.0, 1e-9);
}

#[test]
fn the_winner_under_bdeu_depends_on_ess() {
    let winner = |ess| {
        let best =
            all_graphs::ranked(&ten_cases(Score::Bdeu { ess }), &Constraints::default()).unwrap().remove(0);
        let mut pairs: Vec<_> =
            best.dag.edges().map(|edge| (edge.from.min(edge.to), edge.from.max(edge.to))).collect();
        pairs.sort_unstable();
        pairs
    };
    assert_eq!(winner(0.1), [(1, 2)]);
    assert_eq!(winner(1.0), [(0, 1), (1, 2)]);
}

#[test]
fn bdeu_tells_only_the_collider_from_the_chain() {
    let bdeu = |text| total(&table("cooper-herskovits"), Score::Bdeu { ess: 1.0 }, text);
    assert!(ties(bdeu(CHAIN), bdeu(REVERSED_CHAIN)) && ties(bdeu(CHAIN), bdeu("x2->x1,x2->x3")));
    assert!(!ties(bdeu(CHAIN), bdeu("x1->x2,x3->x2")));
}

#[test]
fn a_weak_association_earns_its_edge_only_with_enough_cases() {
    for (times, bayes_factor) in [(1, 0.73), (5, 1.76), (10, 9.44)] {
        let (same, other) = (6 * times, 4 * times);
        let data = from_csv(&format!("a,b,count;0,0,{same};0,1,{other};1,0,{other};1,1,{same}"));
        assert_near(
            (total(&data, Score::K2, "a->b") - total(&data, Score::K2, "")).exp(),
            bayes_factor,
            0.005,
        );
    }
}

#[test]
fn xor_defeats_hill_climbing_but_not_the_other_searches() {
    let data = from_csv("a,b,c,count;0,0,0,10;0,1,1,10;1,0,1,10;1,1,0,10");
    let (scorer, free) = (Scorer::new(data.clone(), Score::K2), Constraints::default());
    let steps: Vec<_> = search::HillClimb::new(&scorer, &free, Dag::empty(3)).collect();
    let [stop] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!((stop.taken, stop.considered, stop.tied), (None, 6, 6));
    assert_near(stop.score, -88.09, 0.005);
    assert_near(stop.score + stop.leaders[0].gain, -89.07, 0.005);
    for collider in ["a->c,b->c", "a->b,c->b", "b->a,c->a"] {
        assert_near(total(&data, Score::K2, collider), -68.32, 0.005);
    }
    let harder = search::harder(&scorer, &free, Dag::empty(3), 1, &mut |_, _| {});
    assert_near(scorer.total(&harder), -68.32, 0.005);
    assert_near(scorer.total(&search::exact(&scorer, &free, &mut |_| {}).unwrap()), -68.32, 0.005);
}

#[test]
fn k2_recovers_the_chain_from_the_ten_cases() {
    let scorer = ten_cases(Score::K2);
    let mut k2 = search::K2::new(&scorer, &Constraints::default(), Dag::empty(3), &[0, 1, 2]);
    let steps: Vec<_> = k2.by_ref().map(|step| (step.considered, step.taken.is_some())).collect();
    assert_eq!(steps, [(1, true), (2, true), (1, false)]);
    assert_eq!(*k2.dag(), graph(scorer.data(), CHAIN));
}

#[test]
fn two_wrong_counts_give_bnlearns_copy_of_reinis_three_more_edges() {
    for (id, empty, edges) in [("reinis", -7089.021983657451, 5), ("coronary", -7063.069686550104, 8)] {
        let scorer = Scorer::new(table(id), Score::Bdeu { ess: 1.0 });
        assert_near(scorer.total(&Dag::empty(6)), empty, 1e-10);
        let best = search::exact(&scorer, &Constraints::default(), &mut |_| {}).unwrap();
        assert_eq!(best.edges().count(), edges, "{id}");
    }
}

/// Schoener's counts: of 164 sagrei, 32 + 11 perched above 4.75 feet; of 245 distichus, 61 + 41.
#[test]
fn most_lizards_perch_low() {
    let data = table("lizards");
    let (species, height) = (data.position("Species").unwrap(), data.position("Height").unwrap());
    assert_eq!(data.variables()[height].states, ["high", "low"]);
    let counts = data.counts(height, bayes::NodeSet::default().with(species));
    assert_eq!([counts.row(&[0]).unwrap(), counts.row(&[1]).unwrap()], [[102, 143], [43, 121]]);
}
