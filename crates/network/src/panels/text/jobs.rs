//! Reading and writing every format but arrows, which keeps those parsers out of the page.

use super::{Error, Format};
use crate::Study;
use crate::layout::Point;
use bayes::network::Network;
use bayes::{Dag, Dataset, Score, Scorer};
use graph_text::{
    NamedGraph, Reading, TextError, Written, arrows, bif, dagitty, dot, edge_list, model_string, r, tikz,
};
use kit::job::{Context, Job, Program};
use kit::link::Keyword;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

fn names(table: &Dataset) -> Vec<String> {
    table.variables().iter().map(|variable| variable.name.clone()).collect()
}

#[derive(Serialize, Deserialize)]
pub struct Import {
    text: String,
    variables: Vec<String>,
}

impl Import {
    pub fn new(text: &str, study: &Study) -> Result<Self, Error> {
        super::check_size(text.len() as f64)?;
        Ok(Self { text: text.to_owned(), variables: names(study.table()) })
    }

    /// Arrows between the data's own variables need no worker.
    pub fn at_once(&self) -> Option<Reading> {
        if self.text.len() < 100_000 { graph_text::read_simple(&self.text, &self.variables) } else { None }
    }
}

impl Job for Import {
    const NAME: &'static str = "import-graph";
    const PROGRAM: Program = Program::Files;
    type Progress = ();
    type Output = Result<Reading, TextError>;

    fn run(self, _: &mut Context<()>) -> Self::Output {
        graph_text::read(&self.text, &self.variables)
    }
}

/// Holds only what its format depends on, so that two equal jobs give one text.
#[derive(Serialize, Deserialize)]
pub struct Export {
    format: String,
    names: Vec<String>,
    graph: Dag,
    positions: Vec<(i32, i32)>,
    scored: Option<(Rc<Dataset>, Score)>,
}

impl PartialEq for Export {
    fn eq(&self, other: &Self) -> bool {
        // Tables are compared by address: they can be large, and are never changed in place.
        fn scored(export: &Export) -> Option<(*const Dataset, &Score)> {
            export.scored.as_ref().map(|(table, score)| (Rc::as_ptr(table), score))
        }
        (&self.format, &self.names, &self.graph, &self.positions, scored(self))
            == (&other.format, &other.names, &other.graph, &other.positions, scored(other))
    }
}

impl Export {
    pub fn new(format: Format, study: &Study) -> Self {
        let placed = matches!(format, Format::Dagitty | Format::Tikz);
        let scored = matches!(format, Format::Bif | Format::R);
        Self {
            format: format.keyword().to_owned(),
            names: names(study.table()),
            graph: study.graph.clone(),
            positions: study.positions.iter().filter(|_| placed).map(|&Point { x, y }| (x, y)).collect(),
            scored: scored.then(|| (study.table().clone(), study.scoring.score())),
        }
    }

    fn named(&self) -> NamedGraph {
        NamedGraph { nodes: self.names.clone(), edges: self.graph.edges().collect() }
    }

    /// Arrows need no worker.
    pub fn at_once(&self) -> Option<Written> {
        (self.format == Format::Arrows.keyword()).then(|| arrows::write(&self.named()).into())
    }
}

impl Job for Export {
    const NAME: &'static str = "export-graph";
    const PROGRAM: Program = Program::Files;
    type Progress = ();
    /// `None` if the text would be huge.
    type Output = Option<Written>;

    fn run(self, _: &mut Context<()>) -> Option<Written> {
        let named = self.named();
        match Format::from_keyword(&self.format)? {
            Format::Arrows => self.at_once(),
            Format::EdgeList => Some(edge_list::write(&named).into()),
            Format::ModelString => Some(model_string::write(&named)),
            Format::Dot => Some(dot::write(&named).into()),
            Format::Dagitty => Some(dagitty::write(&named, &self.positions)),
            Format::Tikz => Some(tikz::write(&named, &self.positions).into()),
            Format::Bif => {
                let (table, score) =
                    self.scored.filter(|(table, _)| bif::fits(table.variables(), &self.graph))?;
                Some(bif::write(&Network::posterior_mean(&Scorer::new(table, score), &self.graph)?))
            }
            Format::R => {
                let (table, score) = self.scored?;
                r::write(&table, &self.graph, &score).map(Written::from)
            }
        }
    }
}
