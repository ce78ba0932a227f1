//! A graph together with the gains of the moves around it.

use super::{ScoredMove, beats, first_best};
use crate::constraints::ParentRule;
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

    /// The legal additions of one of `candidates` to a child that is no ancestor of theirs.
    pub fn additions(&self, child: usize, candidates: NodeSet) -> Vec<ScoredMove> {
        let parents = self.dag.parents(child);
        let extras = (candidates & self.toggles(child)) - parents;
        self.scorer.prepare(child, parents, extras);
        let steps = extras.iter().map(|parent| Move::Add(Edge::new(parent, child)));
        steps.map(|step| ScoredMove { step, gain: self.scorer.gain(&self.dag, step) }).collect()
    }

    /// The nodes that the constraints let join or leave the child's parents.
    fn toggles(&self, child: usize) -> NodeSet {
        self.rules[child].toggles(self.dag.parents(child))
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
        let toggles: Vec<NodeSet> = (0..nodes).map(|child| self.toggles(child)).collect();
        let mut by_kind: [Vec<ScoredMove>; 3] = Default::default();
        let mut offer = |kind: usize, step, gain| {
            if gain > floor {
                by_kind[kind].push(ScoredMove { step, gain });
            }
        };
        for from in 0..nodes {
            for to in (NodeSet::all(nodes) - ancestors[from]).iter().filter(|&to| toggles[to].contains(from))
            {
                let (edge, gain) = (Edge::new(from, to), self.gains[to * nodes + from]);
                if !self.dag.has(edge) {
                    offer(0, Move::Add(edge), gain);
                    continue;
                }
                offer(1, Move::Remove(edge), gain);
                let has_detour = self.dag.parents(to).iter().any(|parent| ancestors[parent].contains(from));
                if !has_detour && toggles[from].contains(to) {
                    offer(2, Move::Reverse(edge), gain + self.gains[from * nodes + to]);
                }
            }
        }
        by_kind.concat()
    }

    fn refresh(&mut self) {
        let nodes = self.dag.node_count();
        for child in std::mem::take(&mut self.stale).iter() {
            let (parents, toggles) = (self.dag.parents(child), self.toggles(child));
            self.scorer.prepare(child, parents, toggles - parents);
            for parent in toggles.iter() {
                self.gains[child * nodes + parent] =
                    self.scorer.family(child, parents.toggled(parent)) - self.families[child];
            }
        }
    }
}
