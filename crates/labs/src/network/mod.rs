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
mod timeline;

pub use cell::Cell;
pub use study::{Data, Dropped, Origin, Study};
pub use timeline::Timeline;

use crate::{keywords, nest};
use bayes::{Dag, Dataset, Edge, Illegal, Scorer};
use examples::Example;
use std::rc::Rc;
use timeline::Change;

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

/// How the present study came to be on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The opening example, which nobody asked for.
    Untouched,
    /// By a link, or by undoing another study.
    Opened,
    /// With a table that the learner has just brought or begun.
    Brought,
    Changed,
}

#[derive(Clone)]
pub struct NetworkLab {
    history: Timeline,
    standing: Standing,
    /// What the last step could not take along to its new table.
    dropped: Option<Dropped>,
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
    /// The learner has seen what was dropped.
    Acknowledge,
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
            history: Timeline::new(study),
            standing: Standing::Untouched,
            dropped: None,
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

    pub fn history(&self) -> &Timeline {
        &self.history
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn dropped(&self) -> Option<Dropped> {
        self.dropped
    }

    /// For the present data and score.
    pub fn scorer(&self) -> &Scorer {
        &self.scorer
    }

    pub fn previous_graph(&self) -> Option<&Dag> {
        self.previous_graph.as_ref()
    }

    pub fn commit(&mut self, study: Study) {
        self.change(study, Change::Plain);
    }

    /// A run of calls with one name is a single undo step.
    pub fn commit_gesture(&mut self, gesture: &'static str, study: Study) {
        self.change(study, Change::Gesture(gesture));
    }

    pub fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    /// Drops every undo step, and with them any data that they hold.
    pub fn forget_history(&mut self) {
        self.history.forget();
    }

    fn change(&mut self, study: Study, change: Change) {
        let is_link = matches!(change, Change::Link);
        let is_work = !is_link && self.standing != Standing::Untouched;
        let dropped = Dropped::between(self.study(), &study).filter(|_| is_work);
        let (is_change, serial) = (study != *self.study(), self.history.serial());
        self.travel(|history| history.commit(study, change));
        self.dropped = dropped;
        if is_link && *self.study() == opening_example() {
            self.standing = Standing::Untouched;
        } else if is_change && is_link {
            self.standing = Standing::Opened;
        } else if is_change {
            self.standing =
                if serial == self.history.serial() { Standing::Changed } else { Standing::Brought };
        }
    }

    fn retrace(&mut self, go: fn(&mut Timeline)) {
        let serial = self.history.serial();
        self.travel(go);
        self.dropped = None;
        self.standing = if serial == self.history.serial() { Standing::Changed } else { Standing::Opened };
    }

    /// Every change of the study passes here, which keeps the scorer in step with it.
    fn travel(&mut self, change: impl FnOnce(&mut Timeline)) {
        self.own.move_on();
        let graph_before = self.study().graph.clone();
        change(&mut self.history);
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
            Action::Undo if self.history.can_undo() => self.retrace(Timeline::undo),
            Action::Redo if self.history.can_redo() => self.retrace(Timeline::redo),
            Action::Undo | Action::Redo => {}
            Action::Acknowledge => self.dropped = None,
            Action::ShowPanel(panel) if panel == self.panel => {}
            Action::ShowPanel(panel) => {
                (self.panel, self.dropped) = (panel, None);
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

pub(crate) fn compute(request: &mut crate::job::Request) {
    explain::serve(request);
    recover::serve(request);
    search::serve(request);
}

pub(crate) fn handle_files(request: &mut crate::job::Request) {
    own::serve(request);
    text::serve(request);
}
