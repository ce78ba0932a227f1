//! The network mathematics: scores, counts, equivalence, sums over graphs and searches.

mod all_graphs;
mod counting;
mod equivalence;
mod figures;
mod reference;
mod searches;
mod support;
