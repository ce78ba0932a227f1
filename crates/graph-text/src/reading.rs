//! Reads a text in whichever format it has.

use crate::{
    NamedGraph, TextError, arrows, bif, dagitty, dot, edge_list, fence, lists, mermaid, model_string,
    recognise, script, strangers, tetrad,
};
use bayes::Edge;
use bayes::network::Network;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Arrows,
    EdgeList,
    ModelString,
    Dot,
    Dagitty,
    Bif,
    XmlBif,
    Mermaid,
    Tetrad,
    Pairs,
}

impl Notation {
    /// What this notation's writer calls each of these variables.
    fn spellings(self, names: &[String]) -> Vec<String> {
        match self {
            Self::ModelString => model_string::spellings(names),
            Self::Dagitty => dagitty::spellings(names),
            // Another tool may have turned the site's BIF into XMLBIF.
            Self::Bif | Self::XmlBif => bif::spellings(names),
            _ => names.to_vec(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub notation: Notation,
    pub graph: NamedGraph,
    /// Further edges that the text may mean, as `a, b -> c` may mean a → c. Only its writer knows.
    pub doubtful: Vec<Edge>,
    /// BIF and XMLBIF alone have probabilities.
    pub network: Option<Network>,
}

impl Reading {
    pub(crate) fn new(notation: Notation, graph: NamedGraph) -> Self {
        Self { notation, graph, doubtful: Vec::new(), network: None }
    }

    /// Settles the doubt, with the doubtful edges or without them.
    pub fn settled(mut self, are_meant: bool) -> Self {
        let doubtful = std::mem::take(&mut self.doubtful);
        if are_meant {
            self.graph.edges.extend(doubtful);
        }
        self
    }

    fn names_only(&self, variables: &[String]) -> bool {
        self.graph.nodes.iter().all(|name| variables.contains(name))
    }

    /// Spells each node that stands for one of `variables` as that variable is spelt.
    ///
    /// A node matches by its own name; or by the name that this notation's writer gives the variable;
    /// or, failing those, apart from width and how accents are stored; or by its alias.
    pub(crate) fn over(mut self, variables: &[String], aliases: &[(usize, String)]) -> Self {
        let written = self.notation.spellings(variables);
        let find = |name: &str| {
            let mut alike = variables.iter().filter(|variable| variable.nfkc().eq(name.nfkc()));
            let exact = variables.iter().find(|variable| *variable == name);
            exact
                .or_else(|| written.iter().position(|spelling| spelling == name).map(|at| &variables[at]))
                .or_else(|| alike.next().filter(|_| alike.next().is_none()))
        };
        let by_alias = |node| aliases.iter().find(|alias| alias.0 == node).and_then(|alias| find(&alias.1));
        let nodes = &mut self.graph.nodes;
        for node in 0..nodes.len() {
            // Two nodes never become one.
            if let Some(variable) = find(&nodes[node]).or_else(|| by_alias(node))
                && !nodes.contains(variable)
            {
                nodes[node] = variable.clone();
            }
        }
        self
    }
}

/// The text's graph, with each node that stands for one of `variables` spelt as that variable is.
pub fn read(text: &str, variables: &[String]) -> Result<Reading, TextError> {
    let unwrapped = read_unwrapped(text, variables);
    if unwrapped.as_ref().is_ok_and(|reading| reading.names_only(variables)) {
        unwrapped
    } else if let Some(code) = fence::code(text)? {
        read(&code, variables)
    } else if recognise::announced(text) == Ok(None)
        && let Some(reading) = script::read(text, variables)?
    {
        Ok(reading)
    } else {
        unwrapped
    }
}

/// What `read` gives for arrows between exactly spelt variables. It needs none of the other parsers.
pub fn read_simple(text: &str, variables: &[String]) -> Option<Reading> {
    let graph = arrows::parse(text).ok().filter(|graph| !graph.edges.is_empty())?;
    let reading = with_lists(text, graph).ok()?;
    reading.names_only(variables).then_some(reading)
}

/// Reads a text that is a graph and nothing else.
pub(crate) fn read_unwrapped(text: &str, variables: &[String]) -> Result<Reading, TextError> {
    // A variable may be called anything, so this goes before what the text seems to announce.
    let plain = read_plain(text, variables).map(|reading| reading.over(variables, &[]));
    if plain.as_ref().is_ok_and(|reading| reading.names_only(variables)) {
        return plain;
    }
    let Some(notation) = recognise::announced(text)? else {
        let reading = plain?;
        strangers::check(text, &reading, variables)?;
        return Ok(reading);
    };
    let (mut aliases, mut network) = (Vec::new(), None);
    let graph;
    match notation {
        Notation::Bif => bif::Contents { graph, network } = bif::parse(text)?,
        Notation::XmlBif => bif::Contents { graph, network } = bif::xml::parse(text)?,
        Notation::Mermaid => (graph, aliases) = mermaid::parse(text)?,
        Notation::Tetrad => graph = tetrad::parse(text)?,
        _ => (graph, aliases) = dot::parse(text)?,
    }
    Ok(Reading { network, ..Reading::new(notation, graph) }.over(variables, &aliases))
}

/// Reads the formats that do not announce themselves.
fn read_plain(text: &str, variables: &[String]) -> Result<Reading, TextError> {
    if recognise::past_comments(text).peek() == Some('[') {
        return Ok(Reading::new(Notation::ModelString, model_string::parse(text)?));
    }
    match arrows::parse(text) {
        Ok(graph) if !graph.edges.is_empty() => with_lists(text, graph),
        edgeless => match edge_list::parse(text, variables)? {
            Some(graph) => Ok(Reading::new(Notation::EdgeList, graph)),
            None => Ok(Reading::new(Notation::Arrows, edgeless?)),
        },
    }
}

fn with_lists(text: &str, graph: NamedGraph) -> Result<Reading, TextError> {
    Ok(Reading { doubtful: lists::further_edges(text, &graph)?, ..Reading::new(Notation::Arrows, graph) })
}
