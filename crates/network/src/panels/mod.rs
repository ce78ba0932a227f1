//! The lab's panels. Each has a module with its state, its actions, its part of the link and its jobs.

pub mod all_graphs;
pub mod cases;
pub mod compare;
pub mod data;
pub mod edges;
pub mod family;
pub mod sample;
pub mod search;
pub mod text;

use crate::{NetworkLab, Study};
use kit::job::Request;
use kit::link::{Reader, Writer};

/// What a panel keeps outside the undo history.
pub(crate) trait PanelState: Clone + Default {
    /// Reads its parameters, once `study` has its data, graph and score.
    fn read(&mut self, _: &mut Study, _: &mut Reader) {}

    /// Writes what belongs to the study, and is kept with it.
    fn write_study(&self, _: &NetworkLab, _: &mut Writer) {}

    /// Writes what it happens to show.
    fn write(&self, _: &NetworkLab, _: &mut Writer) {}

    /// Offers its jobs of `Program::Compute`.
    fn compute(_: &mut Request) {}

    /// Offers its jobs of `Program::Files`.
    fn handle_files(_: &mut Request) {}
}

macro_rules! panels {
    ($($panel:ident = $word:literal in $module:ident,)+) => {
        kit::keywords! { pub enum Panel { $($panel = $word),+ } }

        #[derive(Clone, Default)]
        pub struct Panels { $(pub $module: $module::State),+ }

        impl Panels {
            pub(crate) fn read(&mut self, study: &mut Study, reader: &mut Reader) {
                $(self.$module.read(study, reader);)+
            }

            pub(crate) fn write_study(&self, lab: &NetworkLab, writer: &mut Writer) {
                $(self.$module.write_study(lab, writer);)+
            }

            pub(crate) fn write(&self, lab: &NetworkLab, writer: &mut Writer) {
                $(self.$module.write(lab, writer);)+
            }
        }

        pub fn compute(request: &mut Request) {
            $($module::State::compute(request);)+
        }

        pub fn handle_files(request: &mut Request) {
            $($module::State::handle_files(request);)+
        }
    };
}

// In the order of the tabs.
panels! {
    Family = "family" in family,
    Cases = "cases" in cases,
    Edges = "edges" in edges,
    Compare = "compare" in compare,
    AllGraphs = "all-graphs" in all_graphs,
    Search = "search" in search,
    Sample = "sample" in sample,
    Data = "data" in data,
    Text = "text" in text,
}
