//! The graph as text.

mod jobs;

pub use jobs::{Export, Import};

use super::PanelState;
use crate::sample::{self, Truth};
use crate::{NetworkLab, Study, data, editing, layout, names};
use bayes::{Dag, Dataset, Variable};
use graph_text::{NamedGraph, Notation, Reading, TextError};
use kit::job::Request;
use kit::keywords;
use kit::link::{Reader, Writer};
use std::rc::Rc;

pub const MAX_MEGABYTES: usize = 20;

keywords! {
    #[derive(Default)]
    pub enum Format {
        #[default]
        Arrows = "arrows",
        EdgeList = "edge-list",
        ModelString = "bnlearn",
        Dot = "dot",
        Dagitty = "dagitty",
        Tikz = "tikz",
        Bif = "bif",
        R = "r",
    }
}

#[derive(Clone, Default)]
pub struct State {
    pub format: Format,
    /// What the learner typed and has not applied. It outlives the panel.
    draft: Option<Rc<str>>,
    /// The drawing that the draft stands in for. Once that changes, the panel follows the drawing.
    draft_over: Option<Dag>,
    /// The network of the last text applied, if that had probabilities, with the drawing that it gave.
    network: Option<(Rc<Truth>, Dag)>,
    /// The draft's graph, once it has been read and refused.
    unmatched: Option<NamedGraph>,
    /// The draft's reading, while it waits to hear whether its doubtful edges are meant.
    question: Option<Reading>,
}

impl State {
    pub fn shown_draft(&self, study: &Study) -> Option<&Rc<str>> {
        self.draft.as_ref().filter(|_| self.draft_over.as_ref() == Some(&study.graph))
    }

    pub fn hidden_draft(&self, study: &Study) -> Option<&Rc<str>> {
        self.draft.as_ref().filter(|_| self.shown_draft(study).is_none())
    }

    pub fn question(&self, study: &Study) -> Option<&Reading> {
        self.question.as_ref().filter(|_| self.shown_draft(study).is_some())
    }

    pub fn can_start_table(&self, study: &Study) -> bool {
        let is_foreign =
            |graph: &NamedGraph| graph.nodes.iter().all(|name| study.table().position(name).is_none());
        self.unmatched.as_ref().is_some_and(is_foreign)
    }

    pub fn applied_network(&self, study: &Study) -> Option<&Rc<Truth>> {
        self.network.as_ref().filter(|(_, drawn)| *drawn == study.graph).map(|(truth, _)| truth)
    }
}

#[derive(Clone)]
pub enum Action {
    /// Shows the drawing in this format. A draft is kept aside.
    Show(Format),
    Type(Rc<str>),
    /// Replaces every edge. A network over other variables brings its own sample.
    /// A reading with doubtful edges changes nothing yet, and becomes the question.
    Apply(Result<Reading, TextError>),
    /// Follows a refused `Apply`, so that a table can be started for the graph.
    Remember(NamedGraph),
    /// Draws that graph on a new table of two-valued variables, with no cases.
    StartTable,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Syntax(TextError),
    TooLarge,
    NotUtf8,
    Compressed,
}

pub fn check_size(bytes: f64) -> Result<(), Error> {
    if bytes > MAX_MEGABYTES as f64 * 1e6 { Err(Error::TooLarge) } else { Ok(()) }
}

pub fn file_text(bytes: Vec<u8>) -> Result<String, Error> {
    // The bnlearn repository hands out its networks gzipped.
    let is_gzip = bytes.starts_with(&[0x1f, 0x8b]);
    String::from_utf8(bytes).map_err(|_| if is_gzip { Error::Compressed } else { Error::NotUtf8 })
}

action!(Action, update);

fn update(lab: &mut NetworkLab, action: Action) -> Result<(), crate::Error> {
    match action {
        Action::Show(format) => (lab.panels.text.format, lab.panels.text.draft_over) = (format, None),
        Action::Type(text) => {
            let draft_over = Some(lab.study().graph.clone());
            lab.panels.text =
                State { format: lab.panels.text.format, draft: Some(text), draft_over, ..State::default() };
        }
        Action::Apply(reading) => apply(lab, reading.map_err(Error::Syntax)?)?,
        Action::Remember(graph) => {
            (lab.panels.text.unmatched, lab.panels.text.question) = (Some(graph), None)
        }
        Action::StartTable => start_table(lab)?,
    }
    Ok(())
}

fn start_table(lab: &mut NetworkLab) -> Result<(), crate::Error> {
    let Some(graph) = lab.panels.text.unmatched.clone() else { return Ok(()) };
    if graph.nodes.iter().any(String::is_empty) {
        return Err(data::Error::EmptyName.into());
    }
    let binary = |name: &String| Variable { name: name.clone(), states: vec!["0".into(), "1".into()] };
    let table =
        Dataset::new(graph.nodes.iter().map(binary).collect(), vec![Vec::new(); graph.nodes.len()], None)?;
    let dag = names::dag(&table, graph.edges)?;
    let mut study = data::afresh(lab.study(), data::Origin::typed(&table).with(table));
    (study.positions, study.graph) = (layout::layered(&dag), dag);
    lab.commit(study);
    lab.panels.text = State { format: lab.panels.text.format, ..State::default() };
    Ok(())
}

fn apply(lab: &mut NetworkLab, reading: Reading) -> Result<(), crate::Error> {
    if !reading.doubtful.is_empty() {
        // A misspelt name is mended first. A graph of other names altogether may yet start a table.
        let table = lab.study().table();
        if reading.graph.nodes.iter().any(|name| table.position(name).is_some()) {
            names::matched_edges(table, &reading.graph)?;
        }
        (lab.panels.text.question, lab.panels.text.unmatched) = (Some(reading), None);
        return Ok(());
    }
    let network = reading.network.map(|network| Rc::new(Truth::from(network)));
    let mut study = lab.study().clone();
    match (names::matched_edges(study.table(), &reading.graph), &network) {
        (Err(_), Some(truth)) => sample::update(lab, sample::Action::Load(truth.clone()))?,
        (edges, _) => {
            let graph = names::dag(study.table(), edges?)?;
            editing::replace(&mut study, graph)?;
            lab.commit(study);
        }
    }
    let format = match reading.notation {
        Notation::EdgeList => Format::EdgeList,
        Notation::ModelString => Format::ModelString,
        Notation::Dot => Format::Dot,
        Notation::Dagitty => Format::Dagitty,
        // The drawing's BIF has posterior means, which would pass for the file's own probabilities.
        Notation::Bif | Notation::XmlBif => Format::Arrows,
        Notation::Arrows | Notation::Mermaid | Notation::Tetrad | Notation::Pairs => Format::Arrows,
    };
    let network = network.map(|truth| (truth, lab.study().graph.clone()));
    lab.panels.text = State { format, network, ..State::default() };
    Ok(())
}

impl PanelState for State {
    fn read(&mut self, _: &mut Study, reader: &mut Reader) {
        self.format = reader.keyword("format").unwrap_or_default();
        (self.draft_over, self.network) = (None, None);
    }

    fn write(&self, _: &NetworkLab, writer: &mut Writer) {
        if self.format != Format::default() {
            writer.keyword("format", self.format);
        }
    }

    fn handle_files(request: &mut Request) {
        request.offer::<Import>();
        request.offer::<Export>();
    }
}
