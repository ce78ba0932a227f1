//! A graph together with the gains of the moves around it.

use super::{ScoredMove, beats, first_best};
use crate::constraints::{ParentRule, is_legal};
use crate::{Constraints, Dag, Edge, Move, NodeSet, Scorer};

#[derive(Clone)]
pub struct Landscape<'a> {
    scorer: &'a Scorer,
    rules: Vec<ParentRule>,
    dag: Dag,
    families: Vec<f64>,
    /// At `child * n + parent`, the gain from toggling that parent, where the child's rule allows it.
    gains: Vec<f64>,
    /// The children whose gains are out of date.
    stale: NodeSet,
}

impl<'a> Landscape<'a> {
    /// The constraints must allow `dag`.
    pub fn new(scorer: &'a Scorer, constraints: &Constraints, dag: Dag) -> Self {
        let nodes = dag.node_count();
        scorer.data().prepare_spectra(NodeSet::EMPTY, NodeSet::all(nodes));
        Self {
            scorer,
            rules: (0..nodes).map(|child| constraints.parent_rule(child, nodes)).collect(),
            families: (0..nodes).map(|child| scorer.family(child, dag.parents(child))).collect(),
            gains: vec![0.0; nodes * nodes],
            stale: NodeSet::all(nodes),
            dag,
        }
    }

    pub fn dag(&self) -> &Dag {
        &self.dag
    }

    /// The same bits as `Scorer::total`.
    pub fn score(&self) -> f64 {
        self.families.iter().fold(0.0, |total, family| total + family)
    }

    /// Makes a legal move.
    pub fn apply(&mut self, step: Move) {
        for (child, parents) in self.dag.families_after(step) {
            self.dag.set_parents(child, parents);
            self.families[child] = self.scorer.family(child, parents);
            self.stale = self.stale.with(child);
        }
    }

    /// The legal additions of one of `candidates` to a child's parents.
    pub fn additions(&self, child: usize, candidates: NodeSet) -> Vec<ScoredMove> {
        let (parents, ancestors) = (self.dag.parents(child), self.dag.ancestors());
        let add = |parent| Move::Add(Edge::new(parent, child));
        let is_open =
            |&parent: &usize| is_legal(&self.dag, &ancestors, |child| self.rules[child], add(parent));
        let extras = (candidates - parents).iter().filter(is_open).collect();
        self.scorer.prepare(child, parents, extras);
        extras
            .iter()
            .map(add)
            .map(|step| ScoredMove { step, gain: self.scorer.gain(&self.dag, step) })
            .collect()
    }

    /// Every legal move, in the order that breaks ties.
    pub fn moves(&mut self) -> Vec<ScoredMove> {
        self.moves_above(f64::NEG_INFINITY)
    }

    /// Takes the best move that `admits`, until none improves the score.
    pub fn climb(&mut self, admits: &dyn Fn(Move) -> bool) {
        loop {
            let (mut moves, score) = (self.moves_above(0.0), self.score());
            moves.retain(|candidate| admits(candidate.step));
            match first_best(&moves, score).map(|best| moves[best]) {
                Some(best) if beats(score + best.gain, score) => self.apply(best.step),
                _ => return,
            }
        }
    }

    fn moves_above(&mut self, floor: f64) -> Vec<ScoredMove> {
        self.refresh();
        let nodes = self.dag.node_count();
        let ancestors = self.dag.ancestors();
        let gain = |edge: Edge| self.gains[edge.to * nodes + edge.from];
        let is_offered =
            |step, gain| gain > floor && is_legal(&self.dag, &ancestors, |child| self.rules[child], step);
        let (mut moves, mut drawn) = (Vec::with_capacity(nodes * nodes), Vec::new());
        for from in 0..nodes {
            for edge in (0..nodes).map(|to| Edge::new(from, to)) {
                if self.dag.has(edge) {
                    drawn.push(edge);
                } else if is_offered(Move::Add(edge), gain(edge)) {
                    moves.push(ScoredMove { step: Move::Add(edge), gain: gain(edge) });
                }
            }
        }
        let removals = drawn.iter().map(|&edge| ScoredMove { step: Move::Remove(edge), gain: gain(edge) });
        let reversals = drawn
            .iter()
            .map(|&edge| ScoredMove { step: Move::Reverse(edge), gain: gain(edge) + gain(edge.reversed()) });
        moves.extend(removals.chain(reversals).filter(|scored| is_offered(scored.step, scored.gain)));
        moves
    }

    fn refresh(&mut self) {
        let nodes = self.dag.node_count();
        for child in std::mem::take(&mut self.stale).iter() {
            let (parents, rule) = (self.dag.parents(child), self.rules[child]);
            let toggles: NodeSet = (0..nodes).filter(|&node| rule.accepts(parents.toggled(node))).collect();
            self.scorer.prepare(child, parents, toggles - parents);
            for parent in toggles.iter() {
                self.gains[child * nodes + parent] =
                    self.scorer.family(child, parents.toggled(parent)) - self.families[child];
            }
        }
    }
}
