//! The mathematics of both labs. No DOM, clock, entropy or sentences.

pub mod all_graphs;
pub mod coin;
pub mod constraints;
pub mod counts;
pub mod dag;
pub mod dataset;
pub mod equivalence;
pub mod gamma;
pub mod network;
pub mod nodes;
pub mod score;
pub mod search;
mod terms;

pub use constraints::{Constraints, Illegal};
pub use dag::{Dag, Edge, Move};
pub use dataset::{Dataset, Variable};
pub use nodes::NodeSet;
pub use score::{Score, Scorer};
