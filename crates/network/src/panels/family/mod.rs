//! Following the score down to one family's rows and cells.

mod table;

pub use table::{Family, Row, exact_score};

use super::{Panel, PanelState};
use crate::{Cell, NetworkLab, Study, names};
use kit::link::{Reader, Writer};

/// It outlives changes of data and graph, so it is read through the lab's methods, which fit it to the present ones.
#[derive(Clone, Default)]
pub struct State {
    node: Option<usize>,
    cell: Option<Cell>,
}

impl State {
    pub(crate) fn focus(&mut self, node: usize) {
        self.node = Some(node);
    }
}

#[derive(Clone)]
pub enum Action {
    Focus(usize),
    /// Focuses a node and opens its table.
    OpenFamily(usize),
    Select(Cell),
}

action!(Action, update);

fn update(lab: &mut NetworkLab, action: Action) {
    match action {
        Action::Focus(node) => {
            lab.panels.family.focus(node);
            if lab.panel == Some(Panel::Family) {
                lab.table_page = 0;
            }
        }
        Action::OpenFamily(node) => {
            lab.panel = Some(Panel::Family);
            update(lab, Action::Focus(node));
        }
        Action::Select(cell) => lab.panels.family = State { node: Some(cell.child), cell: Some(cell) },
    }
}

impl NetworkLab {
    /// The node whose family is shown: the one last chosen, or else the first with a parent.
    pub fn focused_node(&self) -> Option<usize> {
        let graph = &self.study().graph;
        let chosen = self.panels.family.node.filter(|&node| node < graph.node_count());
        chosen.or_else(|| graph.edges().next().map(|edge| edge.to)).or((graph.node_count() > 0).then_some(0))
    }

    /// The chosen cell, while it is in the family that is shown.
    pub fn selected_cell(&self) -> Option<&Cell> {
        let (cell, study) = (self.panels.family.cell.as_ref()?, self.study());
        let is_shown =
            self.focused_node() == Some(cell.child) && study.graph.parents(cell.child) == cell.parents;
        (is_shown && cell.exists_in(study.table())).then_some(cell)
    }
}

impl PanelState for State {
    fn read(&mut self, study: &mut Study, reader: &mut Reader) {
        let cell = reader.parsed("cell", |text| Cell::read(study.table(), text));
        let node = reader.parsed("node", |name| Ok(names::variable(study.table(), name)?));
        *self = Self { node: node.or(cell.as_ref().map(|cell| cell.child)), cell };
    }

    fn write(&self, lab: &NetworkLab, writer: &mut Writer) {
        let table = lab.study().table();
        match (lab.selected_cell(), lab.focused_node()) {
            (Some(cell), _) => writer.text("cell", &cell.write(table)),
            (None, Some(node)) if lab.panel == Some(Panel::Family) => writer.text("node", table.name(node)),
            _ => {}
        }
    }
}
