//! Where nodes are drawn.

use bayes::{Dag, Edge, NodeSet};
use std::cell::RefCell;

pub use kit::Point;

/// Up to this many nodes start on a ring, where no edge passes through a third node.
const MAX_ON_RING: usize = 8;

/// Half the size of the widest node, with a margin.
const REACH: Point = Point { x: 68, y: 27 };

/// A layer with more nodes spills into the next.
const MAX_IN_LAYER: usize = 24;

const CROSSING_COST: i32 = 400;
const COVERING_COST: i32 = 1500;

/// Bounds the pairs of edges and nodes that refining may compare, which keeps it within a frame.
const EFFORT: usize = 160_000;
const MAX_ROUNDS: usize = 60;
/// The rise in cost that the first trials may get away with.
const HEAT: i32 = 600;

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
    let (nodes, edges) = (grid.joined.len(), grid.edges.len());
    let rounds = (EFFORT / ((edges + nodes) * (2 * edges + nodes)).max(1)).min(MAX_ROUNDS);
    grid.start(rounds.max(1).min(nodes));
    grid.refine(rounds as i32);

    let mut points: Vec<Point> = (0..dag.node_count()).map(|node| grid.point(node)).collect();
    let (mut left, mut right, mut bottom) = (i32::MAX, i32::MIN, i32::MIN);
    for Point { x, y } in grid.joined.iter().map(|&node| points[node]) {
        (left, right, bottom) = (left.min(x), right.max(x), bottom.max(y));
    }
    if grid.joined.is_empty() {
        (left, right, bottom) = (0, 0, 0);
    }
    let loose = NodeSet::all(dag.node_count()) - grid.joined.iter().copied().collect();
    let columns = ((right - left) / 150 + 1).max(loose.len().isqrt() as i32);
    for (index, node) in (0..).zip(loose.iter()) {
        points[node] = Point { x: left + index % columns * 150, y: bottom + 80 * (1 + index / columns) };
    }
    points
}

/// A node is two slots wide.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    layer: i32,
    slot: i32,
}

/// The nodes that have edges, each in a place.
struct Grid {
    edges: Vec<Edge>,
    joined: Vec<usize>,
    neighbours: Vec<NodeSet>,
    places: Vec<Place>,
    /// How many layers and slots there are.
    size: Place,
    /// Pixels from one layer, and from one slot, to the next.
    pitch: Place,
    sideways: bool,
}

impl Grid {
    fn new(dag: &Dag) -> Self {
        let edges: Vec<Edge> = dag.edges().collect();
        let mut neighbours = vec![NodeSet::EMPTY; dag.node_count()];
        for &Edge { from, to } in &edges {
            neighbours[from] = neighbours[from].with(to);
            neighbours[to] = neighbours[to].with(from);
        }
        let mut joined = dag.topological_order();
        joined.retain(|&node| !neighbours[node].is_empty());

        // Each node goes to the first layer below its parents, then sinks if that shortens its edges.
        let mut layer = vec![0; dag.node_count()];
        let mut filled = vec![0; dag.node_count() + 1];
        for &node in &joined {
            let mut depth = dag.parents(node).iter().map(|parent| layer[parent] + 1).max().unwrap_or(0);
            while filled[depth] == MAX_IN_LAYER {
                depth += 1;
            }
            layer[node] = depth;
            filled[depth] += 1;
        }
        for &node in joined.iter().rev() {
            let children = neighbours[node] - dag.parents(node);
            let lowest = children.iter().map(|child| layer[child] - 1).min().unwrap_or(0);
            if children.len() > dag.parents(node).len() && filled[lowest] < MAX_IN_LAYER {
                filled[layer[node]] -= 1;
                filled[lowest] += 1;
                layer[node] = lowest;
            }
        }

        let layers = layer.iter().max().map_or(1, |&last| last as i32 + 1);
        let widest = filled.iter().max().map_or(0, |&most| most as i32);
        // The width of the smallest canvas of 5 by 3 that holds a drawing.
        let canvas = |width: i32, height: i32| width.max(5 * height / 3).max(800);
        let (lying, standing) = (canvas(190 * layers, 68 * widest), canvas(148 * widest, 90 * layers));
        let sideways = lying <= standing;
        let (length, breadth, mut pitch) = if sideways {
            (lying, lying * 3 / 5, Place { layer: 190, slot: 34 })
        } else {
            (standing * 3 / 5, standing, Place { layer: 90, slot: 74 })
        };
        // Room that the canvas has anyway goes to longer edges, more slots, and then wider ones.
        pitch.layer = (length / layers).min(pitch.layer.max(32 * widest));
        let slots = (breadth / pitch.slot).clamp(2 * widest + 1, 3 * widest + 2);
        pitch.slot = (breadth / slots).clamp(pitch.slot, pitch.slot * 4 / 3);

        let places = layer.iter().map(|&layer| Place { layer: layer as i32, slot: 0 }).collect();
        Self {
            edges,
            joined,
            neighbours,
            places,
            size: Place { layer: layers, slot: slots },
            pitch,
            sideways,
        }
    }

    fn point(&self, node: usize) -> Point {
        let Place { layer, slot } = self.places[node];
        let (along, across) = (layer * self.pitch.layer, slot * self.pitch.slot);
        if self.sideways { Point { x: along, y: across } } else { Point { x: across, y: along } }
    }

    /// Keeps the best of some first drawings. Each goes depth first from another node, so that the
    /// branches of a tree do not interleave.
    fn start(&mut self, attempts: usize) {
        let mut best = (i32::MAX, self.places.clone());
        for attempt in 0..attempts {
            let (mut seen, mut stack) = (NodeSet::EMPTY, self.joined.clone());
            stack.push(self.joined[attempt * self.joined.len() / attempts]);
            while let Some(node) = stack.pop() {
                if !seen.contains(node) {
                    self.places[node].slot = seen.len() as i32 * self.size.slot / self.joined.len() as i32;
                    seen = seen.with(node);
                    stack.extend(self.neighbours[node].iter());
                }
            }
            (0..4).for_each(|_| self.follow_neighbours());
            // Covered nodes are left to `refine`, so they count for little here.
            let cost = |&node: &usize| 2 * self.stretch(node) + self.clutter(node, 2 * COVERING_COST) / 4;
            let cost = self.joined.iter().map(cost).sum();
            if cost < best.0 {
                best = (cost, self.places.clone());
            }
        }
        self.places = best.1;
    }

    /// Orders each layer by the mean slot of its nodes' neighbours, and packs it around those means.
    fn follow_neighbours(&mut self) {
        for layer in 0..self.size.layer {
            let mut queue: Vec<(i32, usize)> = Vec::new();
            for &node in self.joined.iter().filter(|&&node| self.places[node].layer == layer) {
                let around = self.neighbours[node].with(node);
                let sum: i32 = around.iter().map(|other| self.places[other].slot).sum();
                let entry = (16 * sum / around.len() as i32, node);
                queue.insert(queue.partition_point(|earlier| *earlier < entry), entry);
            }
            let mut free = 0;
            for (index, &(wish, node)) in queue.iter().enumerate() {
                let last = self.size.slot - 2 * (queue.len() - index) as i32 + 1;
                self.places[node].slot = ((wish + 8) / 16).max(free).min(last);
                free = self.places[node].slot + 2;
            }
        }
    }

    /// Tries small moves and swaps. At first one may raise the cost a little, which frees tangles.
    fn refine(&mut self, rounds: i32) {
        let mut state = 1_u32;
        let mut below = |bound: i32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            ((u64::from(state) * bound as u64) >> 32) as i32
        };
        for round in 0..rounds {
            let heat = (rounds * 2 / 3 - round).max(0) * HEAT / rounds;
            for index in 0..self.joined.len() {
                let node = self.joined[index];
                let mut clutter = self.clutter(node, i32::MAX);
                // A node that is in nobody's way has less to gain.
                for _ in 0..if clutter > 0 { 8 } else { 3 } {
                    let Place { layer, slot } = self.places[node];
                    let reach = if below(4) == 0 { self.size.slot } else { 2 };
                    let slot = (slot + below(2 * reach + 1) - reach).clamp(0, self.size.slot - 1);
                    let wished = layer + below(3) - 1;
                    let layer = if self.may_enter(node, wished) { wished } else { layer };
                    clutter = self.try_move(node, Place { layer, slot }, clutter, below(heat + 1));
                }
            }
        }
    }

    /// Whether the node's edges would keep their direction in a layer next to its own.
    fn may_enter(&self, node: usize, layer: i32) -> bool {
        (0..self.size.layer).contains(&layer)
            && self.neighbours[node].iter().all(|other| self.places[other].layer != layer)
    }

    /// Moves a node, swapping it with any in the way, unless the cost rises by `tolerated`.
    /// Takes the node's clutter, and gives what it is afterwards.
    fn try_move(&mut self, node: usize, mut target: Place, clutter: i32, tolerated: i32) -> i32 {
        let home = self.places[node];
        let mut partner = node;
        for &other in &self.joined {
            let place = self.places[other];
            if other != node && place.layer == target.layer && (place.slot - target.slot).abs() < 2 {
                (partner, target) = (other, place);
                break;
            }
        }
        let is_swap = partner != node;
        if target == home || (is_swap && target.layer != home.layer) {
            return clutter;
        }
        let stretch = |grid: &Self| grid.stretch(node) + if is_swap { grid.stretch(partner) } else { 0 };
        let partners = |grid: &Self, limit| if is_swap { grid.clutter(partner, limit) } else { 0 };
        let mut allowed = stretch(self) + clutter + partners(self, i32::MAX) + tolerated;
        self.places[partner] = home;
        self.places[node] = target;
        allowed -= stretch(self);
        let moved = self.clutter(node, allowed);
        if moved + partners(self, allowed - moved) < allowed {
            return moved;
        }
        self.places[partner] = target;
        self.places[node] = home;
        clutter
    }

    /// The cost of the slant and length of a node's edges.
    fn stretch(&self, node: usize) -> i32 {
        let here = self.places[node];
        let cost = |there: Place| 8 * (here.slot - there.slot).pow(2) + 40 * (here.layer - there.layer).abs();
        self.neighbours[node].iter().map(|other| cost(self.places[other])).sum()
    }

    /// The cost of the crossings and covered nodes that one node takes part in, counted up to `limit`.
    fn clutter(&self, node: usize, limit: i32) -> i32 {
        let places = &self.places[..];
        let mut cost = 0;
        for &Edge { from, to } in &self.edges {
            let line = [places[from], places[to]];
            if cost >= limit {
                break;
            } else if from != node && to != node {
                cost += self.covering(line, places[node]);
                continue;
            }
            for other in &self.edges {
                let other = [places[other.from], places[other.to]];
                if line[0].layer < other[1].layer
                    && other[0].layer < line[1].layer
                    && side(line, other[0]) * side(line, other[1]) < 0
                    && side(other, line[0]) * side(other, line[1]) < 0
                {
                    cost += CROSSING_COST;
                }
            }
            for &other in &self.joined {
                if other != from && other != to {
                    cost += self.covering(line, places[other]);
                }
            }
        }
        cost
    }

    /// The cost of an edge's passing through a third node, if it does.
    #[inline(always)]
    fn covering(&self, [from, to]: [Place; 2], node: Place) -> i32 {
        if node.layer < from.layer || node.layer > to.layer {
            return 0;
        }
        let (along, across) = if self.sideways { (REACH.x, REACH.y) } else { (REACH.y, REACH.x) };
        let (layers, slots) = (to.layer - from.layer, (to.slot - from.slot).abs());
        let is_covered = (2 * node.slot - from.slot - to.slot).abs() <= slots + 2
            && side([from, to], node).abs() * self.pitch.layer * self.pitch.slot
                < layers * self.pitch.layer * across + slots * self.pitch.slot * along;
        if is_covered { COVERING_COST } else { 0 }
    }
}

/// Which side of a line a place is on, scaled by its distance.
#[inline(always)]
fn side([from, to]: [Place; 2], place: Place) -> i32 {
    (to.layer - from.layer) * (place.slot - from.slot) - (to.slot - from.slot) * (place.layer - from.layer)
}
