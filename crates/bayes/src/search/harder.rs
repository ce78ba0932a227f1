//! Escapes local optima: a tabu search, then rounds that shake the graph around a few nodes and climb again.

use super::{Landscape, beats, first_best};
use crate::{Constraints, Dag, Edge, Move, NodeSet, Scorer};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::rc::Rc;

/// The work after which no round starts, in the steps of `Dataset::counting_work`: a second or two.
pub const DEFAULT_EFFORT: u64 = 2_000_000_000;
/// How many recent graphs the tabu search avoids, and for how many steps it goes on without a new best.
const TABU_LENGTH: usize = 12;
/// The search also ends after this many fruitless rounds for each pair of variables.
const PATIENCE: usize = 20;
/// The loss of score that a round may keep, on average, at the start. It falls to 0 as the effort is spent.
const TEMPERATURE: f64 = 3.0;

/// The best graph found, which is never worse than `hill_climb`'s from the same allowed `start`.
/// The result depends on the arguments alone. `progress` hears the share done and the best score.
pub fn harder(
    scorer: &Scorer,
    constraints: &Constraints,
    start: Dag,
    seed: u64,
    effort: u64,
    progress: &mut dyn FnMut(f64, f64),
) -> Dag {
    // Counts kept from earlier would make the same effort reach further.
    let scorer = &Scorer::new(Rc::new((**scorer.data()).clone()), scorer.score().clone());
    let nodes = start.node_count();
    let mut best = tabu(Landscape::new(scorer, constraints, start), progress);
    let mut current = best.clone();
    let mut random = Pcg32::seed_from_u64(seed);
    let (mut fruitless, mut climbing_work) = (0, 0);
    while fruitless < PATIENCE * nodes * nodes.saturating_sub(1) / 2 {
        let done = (scorer.data().counting_work() + climbing_work) as f64 / effort.max(1) as f64;
        if done >= 1.0 {
            break;
        }
        progress(done, best.score());
        let mut trial = current.clone();
        let steps = shake_and_climb(&mut trial, constraints, &mut random);
        climbing_work += (steps * nodes * (nodes + 100)) as u64;
        fruitless += 1;
        if beats(trial.score(), best.score()) {
            (best, fruitless) = (trial.clone(), 0);
        }
        let tolerated_loss = -TEMPERATURE * (1.0 - done) * random.random::<f64>().ln();
        if trial.score() > current.score() - tolerated_loss {
            current = trial;
        }
    }
    best.dag().clone()
}

/// Takes the best move that leads to no recent graph, even downhill.
fn tabu<'a>(mut landscape: Landscape<'a>, progress: &mut dyn FnMut(f64, f64)) -> Landscape<'a> {
    let mut best = landscape.clone();
    let mut recent: Vec<Move> = Vec::new();
    let mut fruitless = 0;
    while fruitless < TABU_LENGTH {
        let mut moves = landscape.moves();
        let mut earlier = landscape.dag().clone();
        for &step in recent.iter().rev().take(TABU_LENGTH) {
            earlier.apply(step.inverse()).expect("the search came from there");
            if let Some(back) = only_difference(landscape.dag(), &earlier) {
                moves.retain(|candidate| candidate.step != back);
            }
        }
        let Some(chosen) = first_best(&moves, landscape.score()) else { break };
        landscape.apply(moves[chosen].step);
        recent.push(moves[chosen].step);
        fruitless += 1;
        if beats(landscape.score(), best.score()) {
            (best, fruitless) = (landscape.clone(), 0);
            progress(0.0, best.score());
        }
    }
    best
}

/// The move that turns `from` into `to`, if one does.
fn only_difference(from: &Dag, to: &Dag) -> Option<Move> {
    let edge =
        to.edges().find(|&edge| !from.has(edge)).or_else(|| from.edges().find(|&edge| !to.has(edge)))?;
    let (step, mut reached) = (from.toggle(edge), from.clone());
    (reached.apply(step).is_ok() && reached == *to).then_some(step)
}

/// Cuts edges around a few linked nodes, climbs without them, then climbs freely.
/// Returns about how many moves it made.
fn shake_and_climb(landscape: &mut Landscape, constraints: &Constraints, random: &mut Pcg32) -> usize {
    let mut pick = |count: usize| random.random_range(0..count as u32) as usize;
    let dag = landscape.dag();
    let mut cluster = NodeSet::EMPTY.with(pick(dag.node_count()));
    for _ in 0..pick(3) {
        let crosses = |edge: &Edge| cluster.contains(edge.from) != cluster.contains(edge.to);
        let border: Vec<Edge> = dag.edges().filter(crosses).collect();
        if !border.is_empty() {
            let edge = border[pick(border.len())];
            cluster = cluster.with(edge.from).with(edge.to);
        }
    }
    let (tails, heads) = [(cluster, NodeSet::EMPTY), (NodeSet::EMPTY, cluster), (cluster, cluster)][pick(3)];
    let is_cut = |edge: &Edge| {
        (tails.contains(edge.from) || heads.contains(edge.to)) && !constraints.required.contains(edge)
    };
    let cut: Vec<Edge> = dag.edges().filter(is_cut).collect();
    cut.iter().for_each(|&edge| landscape.apply(Move::Remove(edge)));
    let detour = landscape.climb(&|step| step.added().is_none_or(|edge| !cut.contains(&edge)));
    2 + cut.len() + detour + landscape.climb(&|_| true)
}
