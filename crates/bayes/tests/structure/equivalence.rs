use crate::support::{brute_force_dags, for_seeds, from_csv, graph, random_table};
use bayes::equivalence::{Cpdag, is_covered};
use bayes::score::ties;
use bayes::{Constraints, Dag, Edge, Move, Score, Scorer};
use std::collections::{BTreeSet, HashMap, HashSet};

/// All DAGs, grouped by skeleton and unshielded colliders (Verma and Pearl 1990).
fn classes(nodes: usize) -> Vec<Vec<Dag>> {
    let mut classes = HashMap::<_, Vec<Dag>>::new();
    for dag in brute_force_dags(nodes, &Constraints::default()) {
        let skeleton: BTreeSet<Edge> = dag.edges().flat_map(|edge| [edge, edge.reversed()]).collect();
        let colliders: BTreeSet<(Edge, usize)> = dag
            .edges()
            .flat_map(|edge| dag.parents(edge.to).without(edge.from).iter().map(move |other| (edge, other)))
            .filter(|&(edge, other)| !skeleton.contains(&Edge::new(edge.from, other)))
            .collect();
        classes.entry((skeleton, colliders)).or_default().push(dag);
    }
    classes.into_values().collect()
}

#[test]
fn each_class_has_one_cpdag_of_its_own() {
    for (nodes, count) in [(3, 11), (4, 185), (5, 8782)] {
        let mut keys = HashSet::new();
        for class in classes(nodes) {
            let key = Cpdag::of(&class[0]);
            assert!(class.iter().all(|dag| Cpdag::of(dag) == key));
            for edge in class[0].edges() {
                assert_eq!(key.is_compelled(edge), class.iter().all(|dag| dag.has(edge)));
            }
            keys.insert(key);
        }
        assert_eq!(keys.len(), count);
    }
}

#[test]
fn an_edge_is_covered_just_when_its_reversal_stays_in_the_class() {
    for class in classes(4) {
        for (dag, edge) in class.iter().flat_map(|dag| dag.edges().map(move |edge| (dag, edge))) {
            let mut reversed = dag.clone();
            let stays = reversed.apply(Move::Reverse(edge)).is_ok() && class.contains(&reversed);
            assert_eq!(is_covered(dag, edge), stays);
        }
    }
}

#[test]
fn equivalent_graphs_tie_under_bdeu_and_the_likelihood_scores_only() {
    let classes = classes(4);
    for_seeds(4, |random| {
        for heaviest in [None, Some(9000), Some(5_000_000)] {
            let data = random_table(random, &[2, 3, 4, 3], 200, heaviest);
            let tied = |score| {
                let scorer = Scorer::new(data.clone(), score);
                classes
                    .iter()
                    .all(|class| class.iter().all(|dag| ties(scorer.total(dag), scorer.total(&class[0]))))
            };
            assert!(
                [Score::Bdeu { ess: 0.001 }, Score::Bdeu { ess: 1.0 }, Score::Bdeu { ess: 1e6 }]
                    .into_iter()
                    .all(tied)
            );
            assert!([Score::Bic, Score::Aic, Score::Loglik].into_iter().all(tied));
            assert!(!tied(Score::K2));
        }
    });
}

#[test]
fn distance_counts_the_pairs_on_which_classes_differ() {
    let data = from_csv("a,b,c;0,0,0");
    let class = |text| Cpdag::of(&graph(&data, text));
    for (other, distance) in
        [("c->b,b->a", 0), ("a->b", 1), ("a->b,b->c,a->c", 1), ("a->b,c->b", 2), ("a->c", 3)]
    {
        assert_eq!(class("a->b,b->c").distance(&class(other)), distance, "{other}");
    }
}
