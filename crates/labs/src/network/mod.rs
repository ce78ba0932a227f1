//! The network lab's state. Each topic has a module with its actions and its part of the link.

mod cell;
pub mod editing;
pub mod examples;
pub mod explain;
pub mod layout;
mod link;
pub mod names;
pub mod own;
pub mod recover;
pub mod scoring;
pub mod search;
mod study;
pub mod summary;
pub mod text;

pub use cell::Cell;
pub use study::{Data, Origin, Study};

use crate::history::History;
use crate::{keywords, nest};
use bayes::{Dag, Dataset, Edge, Illegal, Scorer};
use examples::Example;
use std::rc::Rc;

/// Undo forgets its oldest steps before the data sets that they hold pass this many cells.
const UNDO_CELLS: usize = 32_000_000;

keywords! {
    pub enum Panel {
        Family = "family",
        Cases = "cases",
        Edges = "edges",
        Compare = "compare",
        AllGraphs = "all-graphs",
        Search = "search",
        Sample = "sample",
        Data = "data",
        Text = "text",
    }
}

#[derive(Clone)]
pub struct NetworkLab {
    history: History<Study>,
    scorer: Rc<Scorer>,
    /// The graph before the last change of edges, while the data is the same.
    previous_graph: Option<Dag>,
    pub panel: Option<Panel>,
    pub explain: explain::State,
    pub own: own::State,
    pub recover: recover::State,
    pub search: search::State,
    pub text: text::State,
}

#[derive(Clone)]
pub enum Action {
    Undo,
    Redo,
    ShowPanel(Option<Panel>),
    UseExample(Example),
    Edit(editing::Action),
    Score(scoring::Action),
    Explain(explain::Action),
    Own(own::Action),
    Recover(recover::Action),
    Search(search::Action),
    Text(text::Action),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// `names` are the variables that `illegal` refers to by position.
    Illegal {
        illegal: Illegal,
        names: Vec<String>,
    },
    UnknownVariables(Vec<String>),
    UnknownState(String),
    /// A graph that was made for data which is no longer in the lab.
    OtherData,
    TooManyPins,
    Own(own::Error),
    Recover(recover::Error),
    Search(search::Error),
    Text(text::Error),
}

nest!(Action: editing::Action => Action::Edit, scoring::Action => Action::Score, explain::Action => Action::Explain, own::Action => Action::Own, recover::Action => Action::Recover, search::Action => Action::Search, text::Action => Action::Text);
nest!(Error: own::Error => Error::Own, recover::Error => Error::Recover, search::Error => Error::Search, text::Error => Error::Text);

nest!(crate::Action:
    editing::Action => crate::Action::Network,
    scoring::Action => crate::Action::Network,
    explain::Action => crate::Action::Network,
    own::Action => crate::Action::Network,
    recover::Action => crate::Action::Network,
    search::Action => crate::Action::Network,
    text::Action => crate::Action::Network,
);

impl Error {
    pub fn illegal(table: &Dataset, illegal: Illegal) -> Self {
        Self::Illegal {
            illegal,
            names: table.variables().iter().map(|variable| variable.name.clone()).collect(),
        }
    }
}

/// What a bare `#/network` opens: the ten cases, with x1→x2.
fn opening_example() -> Study {
    let graph = Dag::from_edges(3, [Edge::new(0, 1)]).expect("one edge is no cycle");
    Study { graph, ..Study::new(Example::CooperHerskovits.into()) }
}

impl Default for NetworkLab {
    fn default() -> Self {
        Self::new(opening_example())
    }
}

impl NetworkLab {
    pub fn new(study: Study) -> Self {
        Self {
            scorer: Rc::new(Scorer::new(study.table().clone(), study.scoring.score())),
            history: History::new(study),
            previous_graph: None,
            panel: None,
            explain: explain::State::default(),
            own: own::State::default(),
            recover: recover::State::default(),
            search: search::State::default(),
            text: text::State::default(),
        }
    }

    pub fn study(&self) -> &Study {
        self.history.present()
    }

    pub fn history(&self) -> &History<Study> {
        &self.history
    }

    /// For the present data and score.
    pub fn scorer(&self) -> &Scorer {
        &self.scorer
    }

    pub fn previous_graph(&self) -> Option<&Dag> {
        self.previous_graph.as_ref()
    }

    pub fn commit(&mut self, study: Study) {
        self.travel(|history| history.commit(study));
    }

    /// A run of calls with one name is a single undo step.
    pub fn commit_gesture(&mut self, gesture: &'static str, study: Study) {
        self.travel(|history| history.commit_gesture(gesture, study));
    }

    pub fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    /// Drops every undo step, and with them any data that they hold.
    pub fn forget_history(&mut self) {
        self.history = History::new(self.study().clone());
    }

    /// Every change of the study passes here, which keeps the scorer in step with it.
    fn travel(&mut self, change: impl FnOnce(&mut History<Study>)) {
        self.own.move_on();
        let graph_before = self.study().graph.clone();
        change(&mut self.history);
        self.history.trim(UNDO_CELLS, |old, new| {
            let shared = Rc::ptr_eq(old.table(), new.table());
            if shared { 0 } else { old.table().row_count() * old.table().variables().len() }
        });
        let study = self.history.present();
        let same_data = Rc::ptr_eq(study.table(), self.scorer.data());
        if !same_data {
            self.previous_graph = None;
        } else if study.graph != graph_before {
            self.previous_graph = Some(graph_before);
        }
        let score = study.scoring.score();
        if !same_data || score != *self.scorer.score() {
            self.scorer = Rc::new(Scorer::new(study.table().clone(), score));
        }
    }

    pub fn update(&mut self, action: Action) -> Result<(), Error> {
        match action {
            Action::Undo => self.travel(History::undo),
            Action::Redo => self.travel(History::redo),
            Action::ShowPanel(panel) if panel == self.panel => {}
            Action::ShowPanel(panel) => {
                self.panel = panel;
                self.explain.first_page();
            }
            Action::UseExample(example) => self.commit(self.study().with_data(example.into())),
            Action::Edit(action) => editing::update(self, action)?,
            Action::Score(action) => scoring::update(self, action),
            Action::Explain(action) => explain::update(self, action),
            Action::Own(action) => own::update(self, action)?,
            Action::Recover(action) => recover::update(self, action)?,
            Action::Search(action) => search::update(self, action)?,
            Action::Text(action) => text::update(self, action)?,
        }
        Ok(())
    }
}

pub(crate) fn serve(request: &mut crate::job::Request) {
    explain::serve(request);
    own::serve(request);
    recover::serve(request);
    search::serve(request);
    text::serve(request);
}
