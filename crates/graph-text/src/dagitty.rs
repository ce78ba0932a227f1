//! DAGitty's dialect of DOT. `dot::parse` reads it.

use crate::{NamedGraph, Written, rename};

/// Its strings have an escape for the quote alone, and three names are keywords even when quoted.
pub(crate) fn spellings(names: &[String]) -> Vec<String> {
    let clean = |name: &str| match name {
        "" | "graph" | "node" | "edge" => format!("{name}_"),
        _ => name.replace(|character: char| character.is_control() || character == '\\', "_"),
    };
    rename::without_collisions(names, clean, str::eq)
}

/// `positions` are in pixels, with y growing downward.
pub fn write(graph: &NamedGraph, positions: &[(i32, i32)]) -> Written {
    let names = spellings(&graph.nodes);
    let id = |node: usize| {
        let name = &names[node];
        let bare = name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_');
        if bare { name.clone() } else { crate::scanner::quote(name) }
    };
    let mut text = String::from("dag {\n");
    for (node, &(x, y)) in positions.iter().enumerate() {
        text += &format!("{} [pos=\"{},{}\"]\n", id(node), f64::from(x) / 100.0, f64::from(y) / 100.0);
    }
    for edge in &graph.edges {
        text += &format!("{} -> {}\n", id(edge.from), id(edge.to));
    }
    Written { renamed: rename::changes(&graph.nodes, &names), ..(text + "}\n").into() }
}
