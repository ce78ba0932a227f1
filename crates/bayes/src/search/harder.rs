//! Escapes local optima: a tabu search, then rounds that shake the graph around a few nodes and climb again.

use super::{Landscape, beats, first_best};
use crate::{Constraints, Dag, Dataset, Edge, Move, NodeSet, Scorer};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const MAX_ROUNDS: f64 = 15_000.0;
/// The rows × edges at which a single round is left.
const ONE_ROUND_AT: f64 = 1.1e8;
/// How many recent graphs the tabu search avoids, and for how many steps it goes on without a new best.
const TABU_LENGTH: usize = 12;
/// The search also ends after this many fruitless rounds for each pair of variables.
const PATIENCE: usize = 20;
/// The loss of score that a round may keep, on average, at the start. It falls to 0 by the last round.
const TEMPERATURE: f64 = 3.0;

/// The best graph found, which is never worse than `hill_climb`'s from the same allowed `start`.
/// The result depends on the arguments alone. `progress` hears the share done and the best score.
pub fn harder(
    scorer: &Scorer,
    constraints: &Constraints,
    start: Dag,
    seed: u64,
    progress: &mut dyn FnMut(f64, f64),
) -> Dag {
    let nodes = start.node_count();
    let mut best = tabu(Landscape::new(scorer, constraints, start), progress);
    let mut current = best.clone();
    let mut random = Pcg32::seed_from_u64(seed);
    let rounds = rounds(scorer.data(), best.dag());
    let mut fruitless = 0;
    for round in 0..rounds {
        if fruitless >= PATIENCE * nodes * nodes.saturating_sub(1) / 2 {
            break;
        }
        let done = f64::from(round) / f64::from(rounds);
        progress(done, best.score());
        let mut trial = current.clone();
        shake_and_climb(&mut trial, constraints, &mut random);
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

/// As many rounds as take a second or two, starting from `dag`. Early rounds meet the most new families,
/// so their number falls faster than the table grows. Past two parents a node, each is far longer too.
fn rounds(data: &Dataset, dag: &Dag) -> u32 {
    let (nodes, edges) = (dag.node_count() as f64, dag.edges().count() as f64);
    let room = ONE_ROUND_AT / (data.row_count() as f64 * edges.max(nodes));
    let crowding = (edges / (2.0 * nodes)).max(1.0);
    ((room * room).min(MAX_ROUNDS) / (crowding * crowding * crowding)).ceil() as u32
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
fn shake_and_climb(landscape: &mut Landscape, constraints: &Constraints, random: &mut Pcg32) {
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
    landscape.climb(&|step| step.added().is_none_or(|edge| !cut.contains(&edge)));
    landscape.climb(&|_| true);
}
