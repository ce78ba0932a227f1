//! The text of Tetrad and causal-learn: `Graph Nodes:`, then `Graph Edges:` and lines such as `1. A --> B`.

use crate::graph::{Builder, Joint};
use crate::scanner::{Scanner, is_blank};
use crate::{Fault, NamedGraph, TextError};

const NODES: &str = "Graph Nodes:";
const EDGES: &str = "Graph Edges:";

/// A circle says that an end is unknown.
const JOINTS: [(&str, Joint); 9] = [
    (" --> ", Joint::Forward),
    (" <-- ", Joint::Backward),
    (" <-> ", Joint::TwoHeaded),
    (" --- ", Joint::Undirected),
    (" o-> ", Joint::Undirected),
    (" <-o ", Joint::Undirected),
    (" o-o ", Joint::Undirected),
    (" o-- ", Joint::Undirected),
    (" --o ", Joint::Undirected),
];

/// Whether an edge is surely direct, and surely free of hidden causes.
const PROPERTIES: [&str; 4] = ["dd", "pd", "nl", "pl"];

/// The edges are often copied without their heading.
pub fn starts(text: &str) -> bool {
    let first = Scanner::new(text.trim_start_matches(is_blank)).take_line();
    let is_edge = |edge: Line| first.starts_with("1. ") || edge.mark.contains('o');
    first.starts_with(NODES) || first.starts_with(EDGES) || Line::of(first).is_some_and(is_edge)
}

pub fn parse(text: &str) -> Result<NamedGraph, TextError> {
    let mut scanner = Scanner::new(text);
    let mut builder = Builder::new();
    let (mut section, mut has_edges) = (EDGES, false);
    loop {
        scanner.take_while(is_blank);
        let place = scanner;
        if let Some(heading) = [NODES, EDGES].into_iter().find(|heading| scanner.eat(heading)) {
            if has_edges {
                return Err(place.error(Fault::Outside, ""));
            }
            section = heading;
            continue;
        }
        let line = scanner.take_line().trim_end_matches(is_blank);
        match (section, Line::of(line)) {
            _ if line.is_empty() => return builder.finish(),
            (EDGES, Some(Line { left, joint, right, .. })) => {
                let (left, right) = (builder.node(left, &place)?, builder.node(right, &place)?);
                builder.join(left, joint, right, &place);
                has_edges = true;
            }
            (_, Some(_)) => return Err(place.error(Fault::Outside, "")),
            // Scores and lists of triples follow the edges.
            _ if line.ends_with(':') => section = line,
            (EDGES, None) => return Err(place.error(Fault::Expected, "-->")),
            (NODES, None) => {
                for name in line.split([';', ',']).map(str::trim).filter(|name| !name.is_empty()) {
                    builder.node(name, &place)?;
                }
            }
            _ => {}
        }
    }
}

struct Line<'a> {
    left: &'a str,
    mark: &'static str,
    joint: Joint,
    right: &'a str,
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let found = JOINTS.iter().filter_map(|&(mark, joint)| Some((line.find(mark)?, mark, joint)));
        let (at, mark, joint) = found.min_by_key(|&(at, ..)| at)?;
        let mut left = &line[..at];
        if let Some((number, name)) = left.split_once(". ")
            && number.parse::<u32>().is_ok()
        {
            left = name;
        }
        // A bootstrap adds how often each kind of edge was found, in brackets.
        let mut right = line[at + mark.len()..].split(" [").next()?.trim();
        while let Some((name, last)) = right.rsplit_once(' ')
            && PROPERTIES.contains(&last)
        {
            right = name.trim_end();
        }
        Some(Self { left: left.trim(), mark, joint, right })
    }
}
