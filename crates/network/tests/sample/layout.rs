use bayes::{Dag, Edge};
use network::layout::{Point, initial, layered};
use network::sample::{Preset, Truth};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn overlap(one: Point, other: Point) -> bool {
    (one.x - other.x).abs() < 140 && (one.y - other.y).abs() < 48
}

/// How many times a straight edge passes through a third node of 120 by 40.
fn covered(dag: &Dag, points: &[Point]) -> usize {
    let passes = |edge: Edge, node: usize| {
        let (from, to, at) = (points[edge.from], points[edge.to], points[node]);
        (0..=100).any(|step| {
            (from.x + (to.x - from.x) * step / 100 - at.x).abs() < 60
                && (from.y + (to.y - from.y) * step / 100 - at.y).abs() < 20
        })
    };
    let others = |edge: Edge| (0..points.len()).filter(move |&node| node != edge.from && node != edge.to);
    dag.edges().map(|edge| others(edge).filter(|&node| passes(edge, node)).count()).sum()
}

fn complete(nodes: usize) -> Dag {
    Dag::from_edges(nodes, (0..nodes).flat_map(|to| (0..to).map(move |from| Edge::new(from, to)))).unwrap()
}

#[test]
fn three_nodes_start_as_a_triangle() {
    let [left, top, right] = initial(&Dag::empty(3))[..] else { panic!("three nodes") };
    assert!(left.x < top.x && top.x < right.x && top.y < left.y && left.y == right.y);
}

#[test]
fn no_edge_of_a_small_graph_passes_through_a_node() {
    for nodes in 0..=7 {
        assert_eq!(covered(&complete(nodes), &initial(&complete(nodes))), 0, "{nodes} on a ring");
    }
    for dag in [complete(3), complete(4), Truth::from(Preset::Asia).network.dag] {
        assert_eq!(covered(&dag, &layered(&dag)), 0, "{dag:?}");
    }
}

#[test]
fn the_extremes_stay_within_what_a_link_can_place() {
    let star = Dag::from_edges(64, (1..64).map(|child| Edge::new(0, child))).unwrap();
    for dag in [Dag::empty(0), Dag::empty(64), complete(64), star] {
        assert!(layered(&dag).iter().all(|point| point.x.abs().max(point.y.abs()) < 20_000));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn edges_run_one_way_and_nodes_stay_apart(nodes in 1..=64_usize, pairs in prop::collection::vec((0..64_usize, 0..64_usize), 0..120)) {
        let mut dag = Dag::empty(nodes);
        for (from, to) in pairs {
            // An edge that would close a cycle is left out.
            _ = dag.apply(bayes::Move::Add(Edge::new(from % nodes, to % nodes)));
        }
        let points = layered(&dag);
        let runs = |axis: fn(Point) -> i32| dag.edges().all(|edge| axis(points[edge.from]) < axis(points[edge.to]));
        prop_assert!(runs(|point| point.x) || runs(|point| point.y));
        for node in 0..nodes {
            prop_assert!(!points[..node].iter().any(|&other| overlap(points[node], other)));
        }
        // Another graph in between, so that the second answer is computed afresh.
        layered(&Dag::empty(0));
        prop_assert_eq!(layered(&dag), points);
    }
}
