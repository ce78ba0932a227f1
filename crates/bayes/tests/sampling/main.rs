//! Networks: their posterior means, and samples from them.

use bayes::network::Network;
use bayes::score::AlphaEdit;
use bayes::{Dag, Dataset, Edge, NodeSet, Score, Scorer, Variable};
use std::rc::Rc;

fn variables(arities: &[usize]) -> Vec<Variable> {
    let states = |arity| (0..arity).map(|state| format!("s{state}")).collect();
    arities
        .iter()
        .enumerate()
        .map(|(i, &arity)| Variable { name: format!("v{i}"), states: states(arity) })
        .collect()
}

/// v0 ← v1, v2. The child comes first, and the last state of v2 never occurs.
fn collider() -> Network {
    Network {
        variables: variables(&[2, 2, 3]),
        dag: Dag::from_edges(3, [Edge::new(1, 0), Edge::new(2, 0)]).unwrap(),
        tables: vec![
            vec![0.9, 0.1, 0.0, 1.0, 0.5, 0.5, 0.3, 0.7, 1.0, 0.0, 0.5, 0.5],
            vec![0.6, 0.4],
            vec![0.25, 0.75, 0.0],
        ],
    }
}

#[test]
fn frequencies_follow_the_joint_distribution() {
    let sample = collider().sample(7, 100_000);
    for (case, probability) in [
        ([0, 0, 0], 0.9 * 0.6 * 0.25),
        ([0, 0, 1], 0.0),
        ([1, 0, 1], 0.6 * 0.75),
        ([0, 1, 0], 0.3 * 0.4 * 0.25),
        ([0, 1, 1], 0.4 * 0.75),
        ([1, 1, 1], 0.0_f64),
    ] {
        let seen = (0..100_000).filter(|&row| sample.configuration(NodeSet::all(3), row) == case).count();
        let deviation = (probability * (1.0 - probability) / 1e5).sqrt();
        assert!((seen as f64 / 1e5 - probability).abs() <= 4.0 * deviation, "{case:?}: {seen}");
    }
    assert!(!sample.column(2).contains(&2));
    assert_eq!(sample.arity(2), 3);
}

#[test]
fn a_larger_sample_extends_a_smaller_one_and_another_seed_does_not() {
    let [small, large, other] =
        [(1, 50), (1, 500), (2, 50)].map(|(seed, cases)| collider().sample(seed, cases));
    for variable in 0..3 {
        assert_eq!(small.column(variable), &large.column(variable)[..50]);
        assert_ne!(small.column(variable), other.column(variable));
    }
    assert_eq!(collider().sample(1, 0).case_count(), 0);
}

/// From a separate implementation of PCG32 and of its seeding, in Python.
#[test]
fn the_stream_of_a_seed_is_frozen() {
    let sample = collider().sample(1, 16);
    assert_eq!(sample.column(0), [1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    assert_eq!(sample.column(1), [0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1]);
    assert_eq!(sample.column(2), [1, 0, 1, 1, 1, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1]);
}

#[test]
fn posterior_means_use_the_scores_own_alpha() {
    // v1 | v0: counts (2, 1) under v0 = s0, and v0 = s1 is never seen.
    let data = Rc::new(Dataset::new(variables(&[2, 2]), vec![vec![0, 0, 0], vec![0, 0, 1]], None).unwrap());
    let dag = Dag::from_edges(2, [Edge::new(0, 1)]).unwrap();
    let table =
        |score| Network::posterior_mean(&Scorer::new(data.clone(), score), &dag).unwrap().tables.remove(1);
    assert_eq!(table(Score::K2), [0.6, 0.4, 0.5, 0.5]);
    assert_eq!(table(Score::Bic), [0.6, 0.4, 0.5, 0.5]);
    assert_eq!(table(Score::Bdeu { ess: 2.0 }), [0.625, 0.375, 0.5, 0.5]);
    let edit = AlphaEdit { child: 1, parents: dag.parents(1), configuration: vec![1], state: 0, alpha: 3.0 };
    assert_eq!(table(Score::Bd { alpha: 1.0, edits: vec![edit] }), [0.6, 0.4, 0.75, 0.25]);
}

#[test]
fn a_huge_table_is_refused_before_it_is_built() {
    let data = Rc::new(Dataset::new(variables(&[2; 64]), vec![vec![0]; 64], None).unwrap());
    let dag = Dag::from_edges(64, (1..64).map(|parent| Edge::new(parent, 0))).unwrap();
    assert_eq!(Network::posterior_mean(&Scorer::new(data, Score::K2), &dag), None);
}

#[test]
fn damaged_networks_are_not_well_formed() {
    assert!(collider().is_well_formed());
    let damages: [fn(&mut Network); 5] = [
        |network| network.tables[1] = vec![0.6, 0.5],
        |network| network.tables[1] = vec![1.5, -0.5],
        |network| network.tables[1] = vec![f64::NAN, 1.0],
        |network| network.tables[0].truncate(10),
        |network| network.variables[1].name = "v0".into(),
    ];
    for damage in damages {
        let mut network = collider();
        damage(&mut network);
        assert!(!network.is_well_formed(), "{network:?}");
    }
}
