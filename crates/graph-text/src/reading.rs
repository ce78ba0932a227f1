//! Reads a text in whichever format it announces.

use crate::scanner::{Scanner, is_blank};
use crate::{Fault, NamedGraph, TextError, arrows, bif, dagitty, dot, model_string};
use bayes::network::Network;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Arrows,
    ModelString,
    Dot,
    Dagitty,
    Bif,
}

impl Notation {
    /// What this notation's writer calls each of these variables.
    fn spellings(self, names: &[String]) -> Vec<String> {
        match self {
            Self::Arrows | Self::Dot => names.to_vec(),
            Self::ModelString => model_string::spellings(names),
            Self::Dagitty => dagitty::spellings(names),
            Self::Bif => bif::spellings(names),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub notation: Notation,
    pub graph: NamedGraph,
    /// Nodes that DOT shows under another name, as `0 [label="Rain"]` does.
    pub labels: Vec<(usize, String)>,
    /// BIF alone has probabilities.
    pub network: Option<Network>,
}

impl Reading {
    /// The graph, with each node that stands for one of `variables` spelt as that variable is.
    ///
    /// A node matches by its own name; or by the name that this notation's writer gives the variable;
    /// or, failing those, apart from width and how accents are stored; or by its label.
    pub fn graph_over(&self, variables: &[String]) -> NamedGraph {
        let written = self.notation.spellings(variables);
        let find = |name: &str| {
            let mut alike = variables.iter().filter(|variable| variable.nfkc().eq(name.nfkc()));
            let exact = variables.iter().find(|variable| *variable == name);
            exact
                .or_else(|| written.iter().position(|spelling| spelling == name).map(|at| &variables[at]))
                .or_else(|| alike.next().filter(|_| alike.next().is_none()))
        };
        let by_label =
            |node| self.labels.iter().find(|label| label.0 == node).and_then(|label| find(&label.1));
        let mut graph = self.graph.clone();
        for (node, name) in self.graph.nodes.iter().enumerate() {
            // Two nodes never become one.
            if let Some(variable) = find(name).or_else(|| by_label(node))
                && !graph.nodes.contains(variable)
            {
                graph.nodes[node] = variable.clone();
            }
        }
        graph
    }
}

pub fn read(text: &str) -> Result<Reading, TextError> {
    let notation = recognise(text).map_err(|format| TextError::new(text, 0, Fault::OtherFormat, format))?;
    let plain = |graph| Reading { notation, graph, labels: Vec::new(), network: None };
    Ok(match notation {
        Notation::Arrows => plain(arrows::parse(text)?),
        Notation::ModelString => plain(model_string::parse(text)?),
        Notation::Dot | Notation::Dagitty => {
            let (graph, labels) = dot::parse(text)?;
            Reading { labels, ..plain(graph) }
        }
        Notation::Bif => {
            let network = bif::parse(text)?;
            let graph = NamedGraph::new(&network.variables, &network.dag);
            Reading { network: Some(network), ..plain(graph) }
        }
    })
}

/// Fails with the name of a format that is known and not read.
fn recognise(text: &str) -> Result<Notation, &'static str> {
    let mut scanner = Scanner::new(text);
    // ARFF, Hugin and TeX comment with a percent sign.
    while scanner.skip_trivia().is_ok() && scanner.eat("%") {
        scanner.take_while(|character| !matches!(character, '\n' | '\r'));
    }
    let start = scanner.rest();
    let opening: String = start.chars().take(2000).flat_map(char::to_lowercase).collect();
    let word = opening.split(|character: char| !character.is_alphanumeric()).next().unwrap_or_default();
    let opens_block = opens_block(scanner);
    let starts = |prefix| opening.starts_with(prefix);
    match word {
        "network" | "variable" | "probability" if opens_block => Ok(Notation::Bif),
        "digraph" | "graph" | "strict" if opens_block => Ok(Notation::Dot),
        "dag" | "pdag" | "mag" | "pag" if opens_block => Ok(Notation::Dagitty),
        "net" | "node" if opens_block => Err("Hugin NET"),
        _ if starts("belief network \"") => Err("DSC"),
        _ if starts("@relation") => Err("ARFF"),
        _ if starts("<?xml") || starts("<!") || starts("<bif") || starts("<smile") || starts("<graphml") => {
            let kinds =
                [("<bif", "XMLBIF"), ("doctype bif", "XMLBIF"), ("<smile", "XDSL"), ("<graphml", "GraphML")];
            Err(kinds.iter().find(|(tag, _)| opening.contains(tag)).map_or("XML", |kind| kind.1))
        }
        _ if starts("\\begin{") || starts("\\documentclass") || starts("\\use") => Err("TikZ"),
        _ if starts("library(bnlearn)") || starts("states <- list(") => Err("R"),
        _ if starts("{") && opening[1..].trim_start_matches(is_blank).starts_with('"') => Err("JSON"),
        _ if model_string::starts(start) => Ok(Notation::ModelString),
        _ => Ok(Notation::Arrows),
    }
}

/// Whether a brace comes before any arrow. If not, the first word is a variable called "network" or the like.
fn opens_block(mut scanner: Scanner) -> bool {
    while scanner.skip_trivia().is_ok() {
        match scanner.peek() {
            Some('{') => return true,
            Some('"') if scanner.quoted('"').is_ok() => {}
            None | Some('"' | '>' | '<' | '→' | '←' | ',') => break,
            Some(_) => _ = scanner.bump(),
        }
    }
    false
}
