use crate::{open, origin};
use labs::App;
use labs::job::{Memory, run_here};
use labs::network::recover::{Comparison, Learned, Relearn, Verdict, curve_sizes, learned_at_once};

/// Missing, extra and reversed edges, then the distance.
fn judge(truth: &str, graph: &str) -> [usize; 4] {
    let app = open(&format!("truth={truth}&graph={graph}"));
    let comparison = Comparison::new(&origin(&app).truth.network.dag, &app.network.study().graph);
    let [missing, extra, reversed] =
        [Verdict::Missing, Verdict::Extra, Verdict::Reversed].map(|v| comparison.count(v));
    [missing, extra, reversed, comparison.distance]
}

fn relearn(app: &App, sizes: Vec<u32>) -> Vec<Learned> {
    run_here(Relearn::new(origin(app), &app.network, sizes), &mut Memory::default())
}

#[test]
fn a_reversed_edge_counts_only_if_it_leaves_the_class() {
    assert_eq!(judge("ten-cases", "x1->x2->x3"), [0, 0, 0, 0]);
    assert_eq!(judge("ten-cases", "x3->x2->x1"), [0, 0, 2, 0]);
    assert_eq!(judge("ten-cases", "x1->x2<-x3"), [0, 0, 1, 2]);
    assert_eq!(judge("ten-cases", "x1->x2,x1->x3"), [1, 1, 0, 2]);
    assert_eq!(judge("asia", ""), [8, 0, 0, 8]);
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
    let edges = |method| learned_at_once(&open(&format!("truth=xor&score=bic&recover-by={method}")).network);
    assert_eq!(edges("hill-climb").unwrap().edges().count(), 0);
    assert_eq!(edges("exact").unwrap().edges().count(), 2);
}

#[test]
fn the_page_and_the_curve_agree() {
    for method in ["exact", "hill-climb"] {
        let query = format!("truth=asia&score=bdeu&sample-seed=5&recover-by={method}");
        for point in relearn(&open(&query), curve_sizes(3)) {
            let app = open(&format!("{query}&cases={}", point.cases));
            assert_eq!(learned_at_once(&app.network), Some(point.graph));
        }
    }
}

#[test]
fn no_cases_give_no_edges() {
    assert_eq!(learned_at_once(&open("truth=asia&cases=0").network).unwrap().edges().count(), 0);
}
