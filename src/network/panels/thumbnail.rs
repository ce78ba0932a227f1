//! A small picture of a graph.

use crate::prelude::*;
use crate::widgets::graph::Scene;
use bayes::{Dag, Dataset};
use kit::job::ByAddress;
use network::layout::{Point, ring};

/// Past this many nodes a thumbnail would be a blur.
pub const MAX_NODES: usize = 8;

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    pub table: ByAddress<Dataset>,
    pub graph: Dag,
}

/// The shortest beginnings that tell the names apart, or else numbers.
pub fn initials(table: &Dataset) -> Vec<String> {
    let cut = |length| {
        table.variables().iter().map(|variable| variable.name.chars().take(length).collect()).collect()
    };
    let distinct =
        |names: &Vec<String>| names.iter().enumerate().all(|(index, name)| !names[..index].contains(name));
    (2..=3)
        .map(cut)
        .find(distinct)
        .unwrap_or_else(|| (1..=table.variables().len()).map(|number| number.to_string()).collect())
}

/// "Sp = Species, …", where the initials are not the names themselves.
pub fn key(table: &Dataset) -> Html {
    let pairs = initials(table)
        .into_iter()
        .zip(table.variables())
        .filter(|(initial, variable)| *initial != variable.name);
    let pairs: Vec<_> = pairs.map(|(initial, variable)| format!("{initial} = {}", variable.name)).collect();
    html! { if !pairs.is_empty() { {note(crate::i18n::list(pairs))} } }
}

#[component]
pub fn Thumbnail(ThumbnailProps { table, graph }: &ThumbnailProps) -> Html {
    let closer = |point: &Point| Point { x: point.x * 3 / 8, y: point.y * 11 / 20 };
    let positions: Vec<Point> = ring(graph.node_count()).iter().map(closer).collect();
    let edges: Vec<_> = graph.edges().map(|edge| (edge, "")).collect();
    let mut scene = Scene::new(initials(&table.0).iter().map(String::as_str), &positions);
    scene
        .nodes
        .iter_mut()
        .zip(table.0.variables())
        .for_each(|(node, variable)| node.name.clone_from(&variable.name));
    scene.picture(&edges, &|_| "")
}
