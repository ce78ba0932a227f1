//! Following the score down to its rows and cases, and up to all graphs.

pub mod compare;
pub mod family;
pub mod gains;
pub mod order;
pub mod ranking;
pub mod replay;

use super::{Cell, NetworkLab, Panel, Study, names};
use crate::link::{Reader, Writer};
use crate::number::{Bounds, SEED};
use bayes::Dataset;
use std::rc::{Rc, Weak};

const PAGE: Bounds = Bounds::whole(1.0, 1_000_000.0);

/// Where the learner is looking. It outlives changes of data and graph, so it is read through the
/// lab's methods, which fit it to the present ones.
#[derive(Clone, Debug, Default)]
pub struct State {
    node: Option<usize>,
    cell: Option<Cell>,
    /// Of the open panel's long table, from 0.
    page: usize,
    replay: ReplayPlace,
    /// The node that the arrow keys moved last.
    pub(super) nudged: Option<usize>,
    /// Whether the plot against ess shows each graph's gap to the best, not its score.
    pub gaps: bool,
}

/// It lapses with its data, so that other data starts at its first case, in its own order.
#[derive(Clone, Debug, Default)]
struct ReplayPlace {
    table: Weak<Dataset>,
    /// How many cases have been used.
    case: usize,
    shuffle: Option<u32>,
}

impl State {
    pub(super) fn focus(&mut self, node: usize) {
        self.node = Some(node);
    }

    pub(super) fn first_page(&mut self) {
        self.page = 0;
    }

    /// The page, of a table with `total` entries.
    pub fn page(&self, per_page: usize, total: usize) -> usize {
        self.page.min(total.saturating_sub(1) / per_page)
    }
}

#[derive(Clone)]
pub enum Action {
    Focus(usize),
    /// Focuses a node and opens its table.
    OpenFamily(usize),
    Select(Cell),
    TurnTo(usize),
    GoToCase(usize),
    Shuffle(Option<u32>),
    ShowGaps(bool),
}

pub fn update(lab: &mut NetworkLab, action: Action) {
    let (replay, state) = (lab.replay_place(), &mut lab.explain);
    match action {
        Action::Focus(node) => {
            state.focus(node);
            if lab.panel == Some(Panel::Family) {
                state.first_page();
            }
        }
        Action::OpenFamily(node) => {
            lab.panel = Some(Panel::Family);
            update(lab, Action::Focus(node));
        }
        Action::Select(cell) => (state.node, state.cell) = (Some(cell.child), Some(cell)),
        Action::TurnTo(page) => state.page = page,
        Action::GoToCase(case) => state.replay = ReplayPlace { case, ..replay },
        Action::Shuffle(shuffle) => state.replay = ReplayPlace { shuffle, ..replay },
        Action::ShowGaps(gaps) => state.gaps = gaps,
    }
}

impl NetworkLab {
    /// The node whose family is shown: the one last chosen, or else the first with a parent.
    pub fn focused_node(&self) -> Option<usize> {
        let graph = &self.study().graph;
        let chosen = self.explain.node.filter(|&node| node < graph.node_count());
        chosen.or_else(|| graph.edges().next().map(|edge| edge.to)).or((graph.node_count() > 0).then_some(0))
    }

    /// The chosen cell, while it is in the family that is shown.
    pub fn selected_cell(&self) -> Option<&Cell> {
        let (cell, study) = (self.explain.cell.as_ref()?, self.study());
        let is_shown =
            self.focused_node() == Some(cell.child) && study.graph.parents(cell.child) == cell.parents;
        (is_shown && cell.exists_in(study.table())).then_some(cell)
    }

    /// How many cases the replay has used.
    pub fn replay_position(&self) -> usize {
        self.replay_place().case.min(order::length(self.study().table()))
    }

    pub fn replay_shuffle(&self) -> Option<u32> {
        self.replay_place().shuffle
    }

    fn replay_place(&self) -> ReplayPlace {
        let (place, table) = (&self.explain.replay, Rc::downgrade(self.study().table()));
        if place.table.ptr_eq(&table) { place.clone() } else { ReplayPlace { table, case: 1, shuffle: None } }
    }
}

pub(super) fn read(study: &Study, reader: &mut Reader) -> State {
    let table = study.table();
    let cell = reader.parsed("cell", |text| Cell::read(table, text));
    let node = reader.parsed("node", |name| Ok(names::variable(table, name)?));
    State {
        node: node.or(cell.as_ref().map(|cell| cell.child)),
        cell,
        page: reader.number("page", PAGE).map_or(0, |page| page as usize - 1),
        nudged: None,
        replay: ReplayPlace {
            table: Rc::downgrade(table),
            case: reader
                .number("case", Bounds::whole(0.0, order::length(table) as f64))
                .map_or(1, |case| case as usize),
            shuffle: reader.number("shuffle", SEED).map(|seed| seed as u32),
        },
        gaps: reader.flag("gaps"),
    }
}

pub(super) fn write(lab: &NetworkLab, writer: &mut Writer) {
    let (state, table) = (&lab.explain, lab.study().table());
    match (lab.selected_cell(), lab.focused_node()) {
        (Some(cell), _) => writer.text("cell", &cell.write(table)),
        (None, Some(node)) if lab.panel == Some(Panel::Family) => writer.text("node", table.name(node)),
        _ => {}
    }
    writer.number_unless("page", state.page as f64 + 1.0, 1.0);
    writer.number_unless("case", lab.replay_position() as f64, order::length(table).min(1) as f64);
    if let Some(seed) = lab.replay_shuffle() {
        writer.number("shuffle", seed.into());
    }
    writer.flag("gaps", state.gaps);
}

pub(super) fn serve(request: &mut crate::job::Request) {
    request.offer::<gains::AllGains>();
    request.offer::<compare::ScoreGraphs>();
    request.offer::<ranking::RankGraphs>();
}
