//! The network lab without a browser: the study, its undo history and its panels.

/// Lets a view dispatch `$action`, which `$update` carries out on the lab.
macro_rules! action {
    ($action:ty, $update:expr) => {
        impl From<$action> for kit::Action {
            fn from(action: $action) -> Self {
                Self::change(move |app| $crate::Outcome::finish($update(app.edit(), action.clone())))
            }
        }
    };
}

mod cell;
pub mod editing;
pub mod examples;
pub mod flips;
mod kept;
pub mod layout;
mod link;
pub mod names;
mod panels;
pub mod scoring;
mod study;
pub mod summary;
mod timeline;

pub use cell::Cell;
pub use panels::*;
pub use study::{Data, Dropped, Origin, Study};
pub use timeline::Timeline;

use bayes::{Dag, Dataset, Edge, Illegal, Scorer};
use examples::Example;
use kit::keep::{Keeper, Standing};
use kit::link::{Keyword, Reader, Writer};
use kit::{App, Page, Role, nest};
use std::rc::Rc;
use timeline::Change;

pub const PAGE: Page = Page { name: "network", role: Role::Lab };

pub trait HasNetwork {
    fn network(&self) -> &NetworkLab;
}

impl HasNetwork for App {
    fn network(&self) -> &NetworkLab {
        self.get()
    }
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
    pub panels: Panels,
    /// Of the open panel's long table, from 0.
    table_page: usize,
    /// The node that the arrow keys moved last.
    nudged: Option<usize>,
}

#[derive(Clone)]
pub enum Action {
    Undo,
    Redo,
    ShowPanel(Option<Panel>),
    UseExample(Example),
    /// The learner has seen what was dropped.
    Acknowledge,
    /// Shows this page of the open panel's long table.
    TurnTo(usize),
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
    /// An action that was made for data which is no longer in the lab.
    Stale,
    TooManyPins,
    Data(data::Error),
    Sample(sample::Error),
    Search(search::Error),
    Text(text::Error),
}

action!(Action, NetworkLab::update);
nest!(Error: data::Error => Error::Data, sample::Error => Error::Sample, search::Error => Error::Search, text::Error => Error::Text);

impl kit::Reason for Error {}

/// What an update returns: nothing, unless it can refuse.
trait Outcome {
    fn finish(self) -> Result<(), kit::Error>;
}

impl Outcome for () {
    fn finish(self) -> Result<(), kit::Error> {
        Ok(())
    }
}

impl<R: kit::Reason> Outcome for Result<(), R> {
    fn finish(self) -> Result<(), kit::Error> {
        Ok(self?)
    }
}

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
            panels: Panels::default(),
            table_page: 0,
            nudged: None,
        }
    }

    pub fn study(&self) -> &Study {
        self.history.present()
    }

    pub fn history(&self) -> &Timeline {
        &self.history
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

    /// The page in view, of the open panel's table of `total` entries.
    pub fn table_page(&self, per_page: usize, total: usize) -> usize {
        self.table_page.min(total.saturating_sub(1) / per_page)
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
        self.panels.data.move_on();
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

    fn update(&mut self, action: Action) {
        match action {
            Action::Undo if self.history.can_undo() => self.retrace(Timeline::undo),
            Action::Redo if self.history.can_redo() => self.retrace(Timeline::redo),
            Action::Undo | Action::Redo => {}
            Action::Acknowledge => self.dropped = None,
            Action::ShowPanel(panel) if panel == self.panel => {}
            Action::ShowPanel(panel) => (self.panel, self.dropped, self.table_page) = (panel, None, 0),
            Action::UseExample(example) => self.commit(self.study().with_data(example.into())),
            Action::TurnTo(page) => self.table_page = page,
        }
    }
}

impl kit::State for NetworkLab {
    fn page() -> Page {
        PAGE
    }

    fn read(&mut self, reader: &mut Reader, _: &mut App) {
        self.read_link(reader);
    }

    fn write(&self, writer: &mut Writer, _: &App) {
        self.write_link(writer);
    }

    fn open_panel(&self) -> Option<&'static str> {
        self.panel.map(Keyword::keyword)
    }

    fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    fn forget_history(&mut self) {
        self.history.forget();
        if let Some(awaited) = &mut self.panels.data.awaited {
            awaited.is_first = true;
        }
    }

    fn forget(&mut self) {
        data::close(self);
    }

    fn keeper(&self) -> Option<&dyn Keeper> {
        Some(self)
    }

    fn keeper_mut(&mut self) -> Option<&mut dyn Keeper> {
        Some(self)
    }
}
