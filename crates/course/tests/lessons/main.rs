//! The lessons' links, and the numbers in their figures.

mod figures;
mod links;
