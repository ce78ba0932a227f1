//! Where nodes are drawn. One unit is a pixel at natural size; y grows downward.

use bayes::{Dag, Edge, NodeSet};
use std::cell::RefCell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// Up to this many nodes start on a ring, where no edge passes through a third node.
const MAX_ON_RING: usize = 8;

/// Half the size of the widest node, with a margin.
const REACH: Point = Point { x: 66, y: 24 };

/// A layer with more nodes spills into the next.
const MAX_IN_LAYER: usize = 14;

const CROSSING_COST: i32 = 400;
const HIT_COST: i32 = 1500;

/// Bounds the pairs of edges and nodes that refining may compare, which keeps it within a frame.
const EFFORT: usize = 1_500_000;

/// The layout of a graph that nobody has arranged.
pub fn initial(dag: &Dag) -> Vec<Point> {
    if dag.node_count() <= MAX_ON_RING { ring(dag.node_count()) } else { layered(dag) }
}

/// Clockwise from the left, symmetric about the vertical.
pub fn ring(count: usize) -> Vec<Point> {
    let radius = 110.0 + 9.0 * count as f64;
    let before_top = count.div_ceil(2) as f64 / 2.0;
    let point = |node: usize| {
        let (sin, cos) = ((node as f64 - before_top) * std::f64::consts::TAU / count as f64).sin_cos();
        Point { x: (1.7 * radius * sin).round() as i32, y: (-radius * cos).round() as i32 }
    };
    (0..count).map(point).collect()
}

/// Every edge points down, or every edge points right if that fits a wide canvas better.
/// Nodes without edges stand in rows underneath. Integers only, so every machine agrees.
pub fn layered(dag: &Dag) -> Vec<Point> {
    thread_local! {
        // Writing a link asks again and again for the layout of one graph.
        static LAST: RefCell<(Dag, Vec<Point>)> = RefCell::default();
    }
    LAST.with_borrow_mut(|(known, points)| {
        if known != dag {
            (*known, *points) = (dag.clone(), arrange(dag));
        }
        points.clone()
    })
}

fn arrange(dag: &Dag) -> Vec<Point> {
    let mut grid = Grid::new(dag);
    for _ in 0..8 {
        grid.follow_neighbours();
    }
    grid.refine();

    let mut points: Vec<Point> = (0..dag.node_count()).map(|node| grid.point(node)).collect();
    let (mut left, mut right, mut bottom) = (i32::MAX, i32::MIN, i32::MIN);
    for Point { x, y } in grid.joined.iter().map(|node| points[node]) {
        (left, right, bottom) = (left.min(x), right.max(x), bottom.max(y));
    }
    if grid.joined.is_empty() {
        (left, right, bottom) = (0, 0, 0);
    }
    let loose = NodeSet(NodeSet::all(dag.node_count()).0 & !grid.joined.0);
    let columns = ((right - left) / 150 + 1).max(loose.len().isqrt() as i32);
    for (index, node) in (0..).zip(loose.iter()) {
        points[node] = Point { x: left + index % columns * 150, y: bottom + 80 * (1 + index / columns) };
    }
    points
}

/// The nodes that have edges, each in a layer and a slot. A node is two slots wide.
struct Grid {
    edges: Vec<Edge>,
    joined: NodeSet,
    neighbours: Vec<NodeSet>,
    layer: Vec<i32>,
    slot: Vec<i32>,
    slots: i32,
    sideways: bool,
    /// From one layer to the next in x, and from one slot to the next in y.
    pitch: Point,
}

impl Grid {
    fn new(dag: &Dag) -> Self {
        let edges: Vec<Edge> = dag.edges().collect();
        let mut neighbours = vec![NodeSet::EMPTY; dag.node_count()];
        for &Edge { from, to } in &edges {
            neighbours[from] = neighbours[from].with(to);
            neighbours[to] = neighbours[to].with(from);
        }
        let mut order = dag.topological_order();
        order.retain(|&node| !neighbours[node].is_empty());

        // Each node goes to the first layer below its parents, then sinks if that shortens its edges.
        let mut layer = vec![0; dag.node_count()];
        let mut filled = vec![0; dag.node_count() + 1];
        for &node in &order {
            let mut depth = dag.parents(node).iter().map(|parent| layer[parent] + 1).max().unwrap_or(0);
            while filled[depth] == MAX_IN_LAYER {
                depth += 1;
            }
            layer[node] = depth;
            filled[depth] += 1;
        }
        for &node in order.iter().rev() {
            let children = NodeSet(neighbours[node].0 & !dag.parents(node).0);
            let lowest = children.iter().map(|child| layer[child] - 1).min().unwrap_or(0);
            if children.len() > dag.parents(node).len() && filled[lowest] < MAX_IN_LAYER {
                filled[layer[node]] -= 1;
                filled[lowest] += 1;
                layer[node] = lowest;
            }
        }

        let layers = layer.iter().max().map_or(0, |&last| last as i32 + 1);
        let widest = filled.iter().max().map_or(0, |&most| most as i32);
        // How far a drawing of this size must shrink on a canvas of 5 by 3.
        let shrinkage = |width: i32, height: i32| (3 * width).max(5 * height).max(2400);
        let sideways = shrinkage(190 * layers, 68 * widest) <= shrinkage(148 * widest, 90 * layers);
        Self {
            joined: order.iter().copied().collect(),
            slot: depth_first_ranks(&neighbours),
            layer: layer.into_iter().map(|depth| depth as i32).collect(),
            slots: 2 * widest + 3,
            pitch: if sideways { Point { x: 190, y: 34 } } else { Point { x: 90, y: 74 } },
            sideways,
            edges,
            neighbours,
        }
    }

    fn point(&self, node: usize) -> Point {
        let (along, across) = (self.layer[node] * self.pitch.x, self.slot[node] * self.pitch.y);
        if self.sideways { Point { x: along, y: across } } else { Point { x: across, y: along } }
    }

    fn members(&self, layer: i32) -> NodeSet {
        self.joined.iter().filter(|&node| self.layer[node] == layer).collect()
    }

    /// Orders each layer by the mean slot of its nodes' neighbours, and packs it around those means.
    fn follow_neighbours(&mut self) {
        for layer in 0..self.layer.len() as i32 {
            let members = self.members(layer);
            let wish = |node: usize| {
                let around = self.neighbours[node].with(node);
                16 * around.iter().map(|other| self.slot[other]).sum::<i32>() / around.len() as i32
            };
            let mut queue: Vec<(i32, usize)> = Vec::new();
            for entry in members.iter().map(|node| (wish(node), node)) {
                queue.insert(queue.partition_point(|earlier| *earlier < entry), entry);
            }
            let mut free = 0;
            for (index, &(wish, node)) in queue.iter().enumerate() {
                let last = self.slots - 2 * (queue.len() - index) as i32 + 1;
                self.slot[node] = ((wish + 8) / 16).max(free).min(last);
                free = self.slot[node] + 2;
            }
        }
    }

    /// Moves or swaps nodes within their layers while that lowers the cost of the straight drawing.
    fn refine(&mut self) {
        let mut spent = 0;
        loop {
            let mut improved = false;
            for node in self.joined.iter() {
                let others = self.members(self.layer[node]).without(node);
                let mut present = self.cost(node);
                for slot in 0..self.slots {
                    spent += (self.neighbours[node].len() + 1) * (self.edges.len() + self.layer.len());
                    if spent > EFFORT {
                        return;
                    }
                    let in_the_way: NodeSet =
                        others.iter().filter(|&other| (self.slot[other] - slot).abs() < 2).collect();
                    let partner = in_the_way.iter().next();
                    let home = self.slot[node];
                    if slot == home || partner.is_some_and(|other| self.slot[other] != slot) {
                        continue;
                    }
                    let before = present + partner.map_or(0, |other| self.cost(other));
                    self.exchange(node, slot, partner, home);
                    let moved = self.cost(node);
                    if moved + partner.map_or(0, |other| self.cost(other)) < before {
                        (present, improved) = (moved, true);
                    } else {
                        self.exchange(node, home, partner, slot);
                    }
                }
            }
            if !improved {
                return;
            }
        }
    }

    fn exchange(&mut self, node: usize, slot: i32, partner: Option<usize>, partner_slot: i32) {
        self.slot[node] = slot;
        if let Some(partner) = partner {
            self.slot[partner] = partner_slot;
        }
    }

    /// The part of the drawing's cost that depends on one node: slant, crossings and nodes passed through.
    fn cost(&self, node: usize) -> i32 {
        let mut cost = 0;
        for &edge in &self.edges {
            if edge.from == node || edge.to == node {
                cost += 8 * (self.slot[edge.from] - self.slot[edge.to]).pow(2);
                cost += CROSSING_COST * self.edges.iter().filter(|&&e| self.cross(edge, e)).count() as i32;
                cost += HIT_COST * self.joined.iter().filter(|&other| self.hits(edge, other)).count() as i32;
            } else if self.hits(edge, node) {
                cost += HIT_COST;
            }
        }
        cost
    }

    /// Which side of the edge's line a node is on, scaled by its distance.
    fn side(&self, Edge { from, to }: Edge, node: usize) -> i32 {
        (self.layer[to] - self.layer[from]) * (self.slot[node] - self.slot[from])
            - (self.slot[to] - self.slot[from]) * (self.layer[node] - self.layer[from])
    }

    fn cross(&self, one: Edge, other: Edge) -> bool {
        self.layer[one.from] < self.layer[other.to]
            && self.layer[other.from] < self.layer[one.to]
            && self.side(one, other.from) * self.side(one, other.to) < 0
            && self.side(other, one.from) * self.side(other, one.to) < 0
    }

    fn hits(&self, edge: Edge, node: usize) -> bool {
        if self.layer[node] < self.layer[edge.from] || self.layer[node] > self.layer[edge.to] {
            return false;
        }
        let (from, to, at) = (self.point(edge.from), self.point(edge.to), self.point(node));
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        node != edge.from
            && node != edge.to
            && (2 * at.x - from.x - to.x).abs() < dx.abs() + 2 * REACH.x
            && (2 * at.y - from.y - to.y).abs() < dy.abs() + 2 * REACH.y
            && (dx * (at.y - from.y) - dy * (at.x - from.x)).abs() < dx.abs() * REACH.y + dy.abs() * REACH.x
    }
}

/// A first order in which the branches of a tree do not interleave.
fn depth_first_ranks(neighbours: &[NodeSet]) -> Vec<i32> {
    let mut ranks = vec![0; neighbours.len()];
    let mut seen = NodeSet::EMPTY;
    let mut stack: Vec<usize> = (0..neighbours.len()).rev().collect();
    while let Some(node) = stack.pop() {
        if !seen.contains(node) {
            ranks[node] = seen.len() as i32;
            seen = seen.with(node);
            let start = stack.len();
            stack.extend(neighbours[node].iter());
            stack[start..].reverse();
        }
    }
    ranks
}
