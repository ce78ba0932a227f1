//! Changes to the drawing.

use super::layout::{self, Point};
use super::{Error, NetworkLab, Study, names};
use bayes::{Dag, Edge, Illegal};
use kit::link::{Cause, Reader, Writer, escape, unescape};
use kit::number::Bounds;

pub const MAX_PINS: usize = 6;
const COORDINATE: Bounds = Bounds::whole(-20_000.0, 20_000.0);

#[derive(Clone)]
pub enum Action {
    /// Adds or removes the edge, or reverses its opposite.
    Toggle(Edge),
    /// Replaces every edge, as one undo step.
    Replace(Dag),
    /// Removes every edge that is not required.
    Clear,
    Place(usize, Point),
    /// `Place`, where a run of key presses on one node is one undo step.
    Nudge(usize, Point),
    Tidy,
    Pin,
    Unpin(Dag),
}

action!(Action, update);

fn update(lab: &mut NetworkLab, action: Action) -> Result<(), Error> {
    let mut study = lab.study().clone();
    let table = study.table().clone();
    let refused = |illegal| Error::illegal(&table, illegal);
    match action {
        Action::Toggle(edge) => {
            check_nodes(&study, &[edge.from, edge.to])?;
            let step = study.graph.toggle(edge);
            study.constraints.check_move(&study.graph, step).map_err(refused)?;
            study.graph.apply(step).map_err(Illegal::Cycle).map_err(refused)?;
            lab.panels.family.focus(step.added().unwrap_or(edge).to);
        }
        Action::Replace(graph) => replace(&mut study, graph)?,
        Action::Clear => study.graph = names::dag(&table, study.constraints.required.clone())?,
        Action::Place(node, point) => place(&mut study, node, point)?,
        Action::Nudge(node, point) => {
            place(&mut study, node, point)?;
            if lab.nudged.replace(node) != Some(node) {
                lab.history.end_gesture();
            }
            lab.commit_gesture("nudge", study);
            return Ok(());
        }
        Action::Tidy => study.positions = layout::layered(&study.graph),
        Action::Pin if study.pins.contains(&study.graph) => {}
        Action::Pin if study.pins.len() == MAX_PINS => return Err(Error::TooManyPins),
        Action::Pin => study.pins.push(study.graph.clone()),
        Action::Unpin(graph) => {
            let pin = study.pins.iter().position(|pin| *pin == graph).ok_or(Error::Stale)?;
            study.pins.remove(pin);
        }
    }
    lab.commit(study);
    Ok(())
}

/// Refuses positions that a handler captured before the data changed.
pub(super) fn check_nodes(study: &Study, nodes: &[usize]) -> Result<(), Error> {
    if nodes.iter().all(|&node| node < study.graph.node_count()) { Ok(()) } else { Err(Error::Stale) }
}

fn place(study: &mut Study, node: usize, Point { x, y }: Point) -> Result<(), Error> {
    let inside = |value: i32| value.clamp(COORDINATE.min as i32, COORDINATE.max as i32);
    *study.positions.get_mut(node).ok_or(Error::Stale)? = Point { x: inside(x), y: inside(y) };
    Ok(())
}

/// Draws another graph. Nodes that nobody has arranged take the new graph's layout.
pub fn replace(study: &mut Study, graph: Dag) -> Result<(), Error> {
    if graph.node_count() != study.graph.node_count() {
        return Err(Error::Stale);
    }
    study.constraints.check_graph(&graph).map_err(|illegal| Error::illegal(study.table(), illegal))?;
    if study.positions == layout::initial(&study.graph) {
        study.positions = layout::initial(&graph);
    }
    study.graph = graph;
    Ok(())
}

pub(super) fn read(study: &mut Study, reader: &mut Reader) {
    let table = study.table().clone();
    if let Some(graph) = reader.parsed("graph", |text| names::read_dag(&table, text)) {
        study.positions = layout::initial(&graph);
        study.graph = graph;
    }
    let read_position = |item: &str| {
        let [name, x, y] = item.split(':').collect::<Vec<_>>()[..] else { return Err(Cause::Malformed) };
        let coordinate =
            |text| COORDINATE.read(text).map(|value| value as i32).ok_or(Cause::NotIn(COORDINATE));
        Ok((names::variable(&table, &unescape(name))?, Point { x: coordinate(x)?, y: coordinate(y)? }))
    };
    match reader.text("at").as_deref() {
        Some("tidy") => study.positions = layout::layered(&study.graph),
        text => {
            for item in text.into_iter().flat_map(|text| text.split(',')) {
                match read_position(item) {
                    Ok((node, point)) => study.positions[node] = point,
                    Err(cause) => reader.reject("at", item, cause),
                }
            }
        }
    }
    for text in reader.all("pin") {
        match names::read_dag(&table, &text) {
            Ok(_) if study.pins.len() == MAX_PINS => reader.reject("pin", &text, Error::TooManyPins.into()),
            Ok(pin) => study.pins.push(pin),
            Err(cause) => reader.reject("pin", &text, cause),
        }
    }
}

pub(super) fn write(study: &Study, writer: &mut Writer) {
    let table = study.table();
    if study.graph.edges().next().is_some() {
        writer.text("graph", &names::write_edges(table, study.graph.edges()));
    }
    let initial = layout::initial(&study.graph);
    if study.positions != initial {
        if study.positions == layout::layered(&study.graph) {
            writer.text("at", "tidy");
        } else {
            let moved = study.positions.iter().enumerate().filter(|&(node, point)| *point != initial[node]);
            let items: Vec<_> =
                moved.map(|(node, at)| format!("{}:{}:{}", escape(table.name(node)), at.x, at.y)).collect();
            writer.text("at", &items.join(","));
        }
    }
    for pin in &study.pins {
        writer.text("pin", &names::write_edges(table, pin.edges()));
    }
}
