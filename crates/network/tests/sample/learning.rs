use crate::{open, origin};
use kit::App;
use kit::job::{Memory, run_here};
use network::HasNetwork;
use network::sample::{Comparison, Learned, Relearn, Verdict, curve_sizes, learned_at_once};

const COUNTED: [Verdict; 4] = [Verdict::Missing, Verdict::Extra, Verdict::Reversed, Verdict::FixedInOne];

/// The edges that count, those reversed at no cost, and the distance.
fn judge(truth: &str, graph: &str) -> ([usize; 4], usize, usize) {
    let app = open(&format!("truth={truth}&graph={graph}"));
    let comparison = Comparison::new(&origin(&app).truth.network.dag, &app.network().study().graph);
    (
        COUNTED.map(|verdict| comparison.count(verdict)),
        comparison.count(Verdict::ReversedFreely),
        comparison.distance,
    )
}

fn relearn(app: &App, sizes: Vec<u32>) -> Vec<Learned> {
    run_here(Relearn::new(origin(app), app.network(), sizes), &mut Memory::default())
}

#[test]
fn a_reversed_edge_counts_only_if_it_leaves_the_class() {
    assert_eq!(judge("ten-cases", "x1->x2->x3"), ([0, 0, 0, 0], 0, 0));
    assert_eq!(judge("ten-cases", "x3->x2->x1"), ([0, 0, 0, 0], 2, 0));
    assert_eq!(judge("ten-cases", "x1->x2<-x3"), ([0, 0, 1, 1], 0, 2));
    assert_eq!(judge("ten-cases", "x1->x2,x1->x3"), ([1, 1, 0, 0], 0, 2));
    assert_eq!(judge("asia", ""), ([8, 0, 0, 0], 0, 8));
}

#[test]
fn the_counts_under_a_distance_add_up_to_it() {
    // The truth is the collider A → C ← B. Without B → C, nothing fixes the direction of A → C.
    assert_eq!(judge("xor", "A->C,A->B"), ([1, 1, 0, 1], 0, 3));
    for seed in 1..=10 {
        let app = open(&format!("truth=asia&sample-seed={seed}"));
        for point in relearn(&app, vec![10, 50, 300]) {
            let comparison = Comparison::new(&origin(&app).truth.network.dag, &point.graph);
            assert_eq!(
                COUNTED.map(|verdict| comparison.count(verdict)).iter().sum::<usize>(),
                point.distance
            );
        }
    }
}

#[test]
fn the_true_class_emerges_with_enough_cases() {
    for truth in ["ten-cases", "sprinkler", "asia"] {
        let curve = relearn(&open(&format!("truth={truth}&score=bic")), vec![10, 100_000]);
        assert_eq!((curve[0].distance > 0, curve[1].distance), (true, 0), "{truth}");
    }
}

#[test]
fn xor_defeats_hill_climbing_but_not_exact_search() {
    let edges = |method| learned_at_once(open(&format!("truth=xor&score=bic&recover-by={method}")).network());
    assert_eq!(edges("hill-climb").unwrap().edges().count(), 0);
    assert_eq!(edges("exact").unwrap().edges().count(), 2);
}

#[test]
fn the_page_and_the_curve_agree() {
    for method in ["exact", "hill-climb"] {
        let query = format!("truth=asia&score=bdeu&sample-seed=5&recover-by={method}");
        for point in relearn(&open(&query), curve_sizes(3)) {
            let app = open(&format!("{query}&cases={}", point.cases));
            assert_eq!(learned_at_once(app.network()), Some(point.graph));
        }
    }
}

#[test]
fn no_cases_give_no_edges() {
    assert_eq!(learned_at_once(open("truth=asia&cases=0").network()).unwrap().edges().count(), 0);
}
