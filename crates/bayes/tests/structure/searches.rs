use crate::support::*;
use bayes::score::{AlphaEdit, ties};
use bayes::search::{self, HillClimb, K2, against_order, beats, exact, hill_climb, legal_moves};
use bayes::{Constraints, Dag, Edge, Illegal, NodeSet, Score, Scorer};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::HashSet;

/// Calls `check` with random data, a score, constraints, and the graph of the required edges.
fn for_problems(seeds: u64, most_nodes: usize, check: impl Fn(&Scorer, &Constraints, Dag)) {
    for_seeds(seeds, |random| {
        let nodes = random.random_range(1..=most_nodes);
        let (scorer, constraints) = (random_scorer(random, nodes), random_constraints(random, nodes));
        check(&scorer, &constraints, constraints.smallest_graph(nodes).unwrap());
    });
}

#[test]
fn legal_moves_are_those_that_the_editor_allows() {
    for_problems(200, 7, |scorer, constraints, start| {
        let (dag, nodes) = (hill_climb(scorer, constraints, start.clone()), start.node_count());
        let edges = (0..nodes * nodes).map(|pair| Edge::new(pair / nodes, pair % nodes));
        let mut allowed = HashSet::new();
        for step in edges.map(|edge| dag.toggle(edge)) {
            let after: Vec<_> =
                dag.edges().filter(|&edge| Some(edge) != step.removed()).chain(step.added()).collect();
            assert_eq!(constraints.check_move(&dag, step).is_ok(), is_allowed(&after, constraints));
            if is_allowed(&after, constraints) {
                allowed.insert(step);
            }
        }
        let moves = legal_moves(scorer, constraints, &dag);
        assert_eq!(moves.len(), allowed.len());
        for legal in moves {
            assert!(allowed.contains(&legal.step));
            assert_eq!(legal.gain, scorer.gain(&dag, legal.step));
        }
    });
}

#[test]
fn each_step_of_a_climb_is_a_best_move_and_the_last_finds_none() {
    for_problems(200, 7, |scorer, constraints, start| {
        let mut dag = start.clone();
        for step in HillClimb::new(scorer, constraints, start.clone()) {
            let (moves, before) = (legal_moves(scorer, constraints, &dag), scorer.total(&dag));
            if let Some(taken) = step.taken {
                constraints.check_move(&dag, taken).unwrap();
                dag.apply(taken).unwrap();
                assert!(step.score > before);
            }
            assert_eq!((step.score, step.considered), (scorer.total(&dag), moves.len()));
            assert!(moves.iter().all(|other| !beats(before + other.gain, step.score + 1e-10)));
        }
        assert_eq!(dag, hill_climb(scorer, constraints, start));
    });
}

#[test]
fn a_tie_goes_to_the_earlier_column_whatever_it_is_called() {
    for header in ["a,b", "b,a"] {
        let data = from_csv(&format!("{header},count;0,0,30;0,1,2;1,1,9;2,1,14"));
        let scorer = Scorer::new(data, Score::Bdeu { ess: 1.0 });
        let first = HillClimb::new(&scorer, &Constraints::default(), Dag::empty(2)).next().unwrap();
        assert_eq!((first.taken.unwrap().added(), first.tied), (Some(Edge::new(0, 1)), 2));
    }
}

#[test]
fn k2_keeps_to_its_order_and_stops_when_no_earlier_variable_helps() {
    for_problems(200, 7, |scorer, constraints, start| {
        let order = start.topological_order();
        let mut k2 = K2::new(scorer, constraints, start, &order);
        k2.by_ref().for_each(drop);
        let (dag, score) = (k2.dag(), scorer.total(k2.dag()));
        assert_eq!((constraints.check_graph(dag), against_order(dag, &order)), (Ok(()), None));
        for legal in
            legal_moves(scorer, constraints, dag).iter().filter(|legal| legal.step.removed().is_none())
        {
            let mut grown = dag.clone();
            grown.apply(legal.step).unwrap();
            assert!(against_order(&grown, &order).is_some() || !beats(score + legal.gain, score + 1e-6));
        }
    });
}

#[test]
fn exact_search_equals_brute_force_under_constraints() {
    for_problems(200, 5, |scorer, constraints, start| {
        let dags = brute_force_dags(start.node_count(), constraints);
        let best = dags.iter().map(|dag| scorer.total(dag)).fold(f64::MIN, f64::max);
        let found = exact(scorer, constraints, &mut |_| {}).unwrap();
        assert!(dags.contains(&found));
        assert!(ties(scorer.total(&found), best), "{} against {best}", scorer.total(&found));
    });
}

#[test]
fn exact_search_equals_brute_force_with_many_states() {
    for_seeds(18, |random| {
        let score = every_score()[random.random_range(0..9)].clone();
        let scorer = Scorer::new(random_table(random, &[255, 3, 17, 40], 2000, None), score);
        let best = brute_force_dags(4, &Default::default())
            .iter()
            .map(|dag| scorer.total(dag))
            .fold(f64::MIN, f64::max);
        assert!(ties(scorer.total(&exact(&scorer, &Default::default(), &mut |_| {}).unwrap()), best));
    });
}

#[test]
fn exact_search_sees_an_edited_alpha() {
    let data = from_csv("a,b,count;0,0,6;0,1,4;1,0,4;1,1,6");
    let edit = |row, state, alpha| AlphaEdit {
        child: 0,
        parents: NodeSet::EMPTY.with(1),
        configuration: vec![row],
        state,
        alpha,
    };
    let best = |edits| {
        exact(&Scorer::new(data.clone(), Score::Bd { alpha: 1.0, edits }), &Default::default(), &mut |_| {})
    };
    assert_eq!(best(Vec::new()), Some(graph(&data, "")));
    assert_eq!(best(vec![edit(0, 0, 600.0), edit(0, 1, 400.0)]), Some(graph(&data, "b->a")));
}

#[test]
fn exact_search_takes_sixteen_variables_and_no_more() {
    for_seeds(1, |random| {
        let free = Constraints::default();
        let mut scorer = |nodes| Scorer::new(random_table(random, &vec![2; nodes], 60, None), Score::K2);
        assert_eq!(exact(&scorer(17), &free, &mut |_| {}), None);
        let (scorer, mut shares) = (scorer(16), Vec::new());
        let best = scorer.total(&exact(&scorer, &free, &mut |share| shares.push(share)).unwrap());
        assert!(beats(best, scorer.total(&hill_climb(&scorer, &free, Dag::empty(16)))));
        assert!(shares.is_sorted() && (0.99..1.0).contains(shares.last().unwrap()));
    });
}

#[test]
fn searching_harder_is_allowed_repeatable_and_never_below_a_climb() {
    for_problems(60, 9, |scorer, constraints, start| {
        let run = || search::harder(scorer, constraints, start.clone(), 7, &mut |_, _| {});
        let found = run();
        assert_eq!(constraints.check_graph(&found), Ok(()));
        assert!(!beats(scorer.total(&hill_climb(scorer, constraints, start.clone())), scorer.total(&found)));
        // The climb has filled the caches, which must not matter.
        assert_eq!(run(), found);
    });
}

fn reports_of_searching_harder(scorer: &Scorer, constraints: &Constraints) -> usize {
    let (start, mut reports) = (constraints.smallest_graph(scorer.data().variables().len()).unwrap(), 0);
    search::harder(scorer, constraints, start, 7, &mut |_, _| reports += 1);
    reports
}

/// No move helps on constant columns, so each report is a round.
#[test]
fn a_large_table_or_a_crowded_graph_gets_fewer_rounds() {
    let rounds = |rows, nodes, required| {
        let data = from_columns(&vec![1; nodes], vec![vec![0; rows]; nodes], None);
        let constraints = Constraints { required, ..Default::default() };
        reports_of_searching_harder(&Scorer::new(data, Score::K2), &constraints)
    };
    let complete = (0..17).flat_map(|to| (0..to).map(move |from| Edge::new(from, to))).collect();
    assert_eq!(rounds(10, 11, Vec::new()), 20 * 55);
    assert_eq!(rounds(1_000_000, 11, Vec::new()), 10 * 10);
    assert_eq!(rounds(10, 17, complete), 15_000usize.div_ceil(4 * 4 * 4));
}

/// A link gives the same graph in every release only while the rounds go as they do now.
#[test]
fn the_course_of_searching_harder_is_frozen() {
    let shapes: [(&[usize], _, _); 4] =
        [(&[3; 12], 3000, None), (&[2; 6], 20_000, None), (&[40; 8], 2000, None), (&[4; 10], 500, Some(9))];
    let reports = shapes.map(|(arities, rows, heaviest)| {
        let data = random_table(&mut Pcg32::seed_from_u64(1), arities, rows, heaviest);
        reports_of_searching_harder(&Scorer::new(data, Score::K2), &Constraints::default())
    });
    assert_eq!(reports, [1343, 303, 571, 1200]);
}

#[test]
fn conflicting_constraints_are_named() {
    let (edge, node) = (Edge::new(0, 1), |node| NodeSet::EMPTY.with(node));
    let required = || Constraints { required: vec![edge], ..Default::default() };
    for (constraints, conflict) in [
        (Constraints { forbidden: vec![edge], ..required() }, Illegal::Forbidden(edge)),
        (Constraints { roots: node(1), ..required() }, Illegal::IntoRoot(edge)),
        (Constraints { leaves: node(0), ..required() }, Illegal::OutOfLeaf(edge)),
        (Constraints { max_parents: Some(0), ..required() }, Illegal::TooManyParents { node: 1, cap: 0 }),
    ] {
        assert_eq!(constraints.smallest_graph(2), Err(conflict));
    }
    let both_ways = Constraints { required: vec![edge, edge.reversed()], ..Default::default() };
    assert!(matches!(both_ways.smallest_graph(2), Err(Illegal::Cycle(_))));
}
