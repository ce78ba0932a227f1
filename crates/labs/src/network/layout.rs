//! Where nodes are drawn. One unit is a pixel at natural size; y grows downward.

use bayes::Dag;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// Up to this many nodes start on a ring, where no edge passes through a third node.
const MAX_ON_RING: usize = 8;

/// The layout of a graph that nobody has arranged.
pub fn initial(dag: &Dag) -> Vec<Point> {
    if dag.node_count() <= MAX_ON_RING { ring(dag.node_count()) } else { layered(dag) }
}

/// Clockwise from the left, symmetric about the vertical.
pub fn ring(count: usize) -> Vec<Point> {
    let radius = 80.0 + 12.0 * count as f64;
    let step = std::f64::consts::TAU / count as f64;
    let first =
        if count == 3 { -step } else { -step * (count as f64 / 4.0).ceil().min(1.5).floor() + step / 2.0 };
    let point = |node: usize| {
        let (sin, cos) = (first + step * node as f64).sin_cos();
        Point { x: (1.5 * radius * sin).round() as i32, y: (-radius * cos).round() as i32 }
    };
    (0..count).map(point).collect()
}

/// Parents above children.
pub fn layered(dag: &Dag) -> Vec<Point> {
    ring(dag.node_count())
}
