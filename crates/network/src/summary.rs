//! The numbers on the lab's first screen.

use super::NetworkLab;
use bayes::score::ties;
use bayes::{Edge, Illegal, NodeSet};

pub struct FamilyShare {
    pub child: usize,
    pub parents: NodeSet,
    pub score: f64,
    /// Its part of the total, from 0 to 1.
    pub share: f64,
    /// Present if the last change of edges changed this family.
    pub change: Option<f64>,
}

pub struct Summary {
    pub total: f64,
    /// Against the graph before the last change of edges.
    pub change: Option<f64>,
    pub families: Vec<FamilyShare>,
}

/// `after − before`, and exactly 0 for a tie.
pub fn difference(after: f64, before: f64) -> f64 {
    if ties(after, before) { 0.0 } else { after - before }
}

impl NetworkLab {
    pub fn summary(&self) -> Summary {
        let (graph, scorer) = (&self.study().graph, self.scorer());
        let total = scorer.total(graph);
        let family = |child| {
            let (parents, before) =
                (graph.parents(child), self.previous_graph().map(|graph| graph.parents(child)));
            let score = scorer.family(child, parents);
            let change = before
                .filter(|&before| before != parents)
                .map(|before| difference(score, scorer.family(child, before)));
            FamilyShare {
                child,
                parents,
                score,
                share: if total < 0.0 { score / total } else { 0.0 },
                change,
            }
        };
        let families = (0..graph.node_count()).map(family).collect();
        Summary {
            total,
            change: self.previous_graph().map(|before| difference(total, scorer.total(before))),
            families,
        }
    }

    /// What toggling an edge would add to the score, or why it would be refused.
    pub fn gain(&self, edge: Edge) -> Result<f64, Illegal> {
        crate::edges::gain(self.scorer(), &self.study().constraints, &self.study().graph, edge)
    }

    /// Whether scoring a family for every pair of variables fits well within a frame.
    pub fn is_small(&self) -> bool {
        let table = self.study().table();
        let variables = table.variables().len();
        variables <= 12
            && table.row_count() * variables * variables <= 200_000
            && (0..variables).all(|variable| table.arity(variable) <= 12)
    }
}
