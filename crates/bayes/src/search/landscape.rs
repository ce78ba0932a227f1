//! A graph together with the gains of the moves around it.

use super::ScoredMove;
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

    /// The nodes that the constraints let join or leave the child's parents.
    pub fn toggles(&self, child: usize) -> NodeSet {
        self.rules[child].toggles(self.dag.parents(child))
    }

    /// Every legal move, in the order that breaks ties.
    pub fn moves(&mut self) -> Vec<ScoredMove> {
        self.refresh();
        let nodes = self.dag.node_count();
        let ancestors = self.dag.ancestors();
        let toggles: Vec<NodeSet> = (0..nodes).map(|child| self.toggles(child)).collect();
        let mut additions = Vec::with_capacity(nodes * nodes);
        let (mut removals, mut reversals) = (Vec::new(), Vec::new());
        for from in 0..nodes {
            for to in (NodeSet::all(nodes) - ancestors[from]).iter().filter(|&to| toggles[to].contains(from))
            {
                let (edge, gain) = (Edge::new(from, to), self.gains[to * nodes + from]);
                if !self.dag.has(edge) {
                    additions.push(ScoredMove { step: Move::Add(edge), gain });
                    continue;
                }
                removals.push(ScoredMove { step: Move::Remove(edge), gain });
                let has_detour = self.dag.parents(to).iter().any(|parent| ancestors[parent].contains(from));
                if !has_detour && toggles[from].contains(to) {
                    let gain = gain + self.gains[from * nodes + to];
                    reversals.push(ScoredMove { step: Move::Reverse(edge), gain });
                }
            }
        }
        additions.append(&mut removals);
        additions.append(&mut reversals);
        additions
    }

    fn refresh(&mut self) {
        let nodes = self.dag.node_count();
        for child in std::mem::take(&mut self.stale).iter() {
            let (parents, toggles) = (self.dag.parents(child), self.toggles(child));
            self.scorer.prepare(child, parents, toggles);
            for parent in toggles.iter() {
                self.gains[child * nodes + parent] =
                    self.scorer.family(child, parents.toggled(parent)) - self.families[child];
            }
        }
    }
}
