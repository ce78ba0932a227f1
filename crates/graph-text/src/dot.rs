//! Graphviz's DOT. The parser also reads DAGitty's dialect, which adds arrows and bare attributes.

use crate::graph::{Builder, Joint, include};
use crate::scanner::{Scanner, quote};
use crate::{Fault, NamedGraph, TextError};

const MAX_DEPTH: usize = 32;

/// Longer marks first. A circle (`@`) says that an end is unknown.
const JOINTS: [(&str, Joint); 10] = [
    ("<->", Joint::TwoHeaded),
    ("<-@", Joint::Undirected),
    ("@->", Joint::Undirected),
    ("@-@", Joint::Undirected),
    ("@--", Joint::Undirected),
    ("--@", Joint::Undirected),
    ("->", Joint::Forward),
    ("→", Joint::Forward),
    ("<-", Joint::Backward),
    ("--", Joint::Undirected),
];

pub fn write(graph: &NamedGraph) -> String {
    let mut text = String::from("digraph {\n");
    for name in &graph.nodes {
        // Graphviz would show "&lt;" in a label as "<".
        let label = name.contains('&').then(|| format!(" [label={}]", quote(&name.replace('&', "&amp;"))));
        text += &format!("  {}{};\n", quote(name), label.unwrap_or_default());
    }
    for edge in &graph.edges {
        text += &format!("  {} -> {};\n", quote(&graph.nodes[edge.from]), quote(&graph.nodes[edge.to]));
    }
    text + "}\n"
}

/// The graph, and the label of each node that has one.
pub fn parse(text: &str) -> Result<(NamedGraph, Vec<(usize, String)>), TextError> {
    let mut parser = Parser { scanner: Scanner::new(text), builder: Builder::new(), labels: Vec::new() };
    parser.keyword("strict")?;
    parser.id()?;
    if !parser.sees("{")? {
        parser.id()?;
    }
    parser.block(Look::default(), 0)?;
    while parser.eat(";")? {}
    if parser.scanner.peek().is_some() {
        return Err(parser.scanner.error(Fault::Trailing, ""));
    }
    Ok((parser.builder.finish()?, parser.labels))
}

/// The attributes that change what an edge means.
#[derive(Clone, Copy, Default)]
struct Look {
    direction: Option<Joint>,
    headless: bool,
    /// An invisible edge only steers the layout.
    invisible: bool,
}

impl Look {
    fn with(mut self, attributes: &[(String, String)]) -> Self {
        for (key, value) in attributes {
            match (key.as_str(), value.as_str()) {
                ("dir", "forward") => self.direction = Some(Joint::Forward),
                ("dir", "back") => self.direction = Some(Joint::Backward),
                ("dir", "both") => self.direction = Some(Joint::TwoHeaded),
                ("dir", "none") => self.direction = Some(Joint::Undirected),
                ("arrowhead", shape) => self.headless = shape == "none",
                ("style", style) => self.invisible = style.contains("invis"),
                _ => {}
            }
        }
        self
    }

    fn joint(self, written: Joint) -> Joint {
        match self.direction.unwrap_or(written) {
            Joint::Forward if self.headless => Joint::Undirected,
            Joint::TwoHeaded if self.headless => Joint::Backward,
            joint => joint,
        }
    }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    builder: Builder,
    labels: Vec<(usize, String)>,
}

impl Parser<'_> {
    /// Reads `{ … }`, and gives the nodes named inside.
    fn block(&mut self, mut look: Look, depth: usize) -> Result<Vec<usize>, TextError> {
        self.scanner.skip_trivia()?;
        let opening = self.scanner;
        self.scanner.expect("{")?;
        if depth == MAX_DEPTH {
            return Err(opening.error(Fault::TooDeep, ""));
        }
        let mut members = Vec::new();
        while !self.eat("}")? {
            if self.scanner.peek().is_none() {
                return Err(opening.error(Fault::Unclosed, "{"));
            } else if self.eat(";")? || self.setting()? {
            } else if self.defaults("edge")? {
                look = look.with(&self.attributes()?);
            } else if self.defaults("node")? || self.defaults("graph")? {
                self.attributes()?;
            } else {
                self.statement(look, depth, &mut members)?;
            }
        }
        Ok(members)
    }

    /// Passes `name = value`, if that comes next.
    fn setting(&mut self) -> Result<bool, TextError> {
        let start = self.scanner;
        let found = self.optional_id()?.is_some() && self.eat("=")?;
        if found {
            self.id()?;
        } else {
            self.scanner = start;
        }
        Ok(found)
    }

    /// Passes the keyword of `edge [...]` and its like.
    fn defaults(&mut self, keyword: &str) -> Result<bool, TextError> {
        let start = self.scanner;
        let found = self.keyword(keyword)? && self.sees("[")?;
        if !found {
            self.scanner = start;
        }
        Ok(found)
    }

    /// Nodes, or a chain of edges, with their attributes.
    fn statement(&mut self, look: Look, depth: usize, members: &mut Vec<usize>) -> Result<(), TextError> {
        let mut ends = vec![self.end(look, depth)?];
        let mut joints = Vec::new();
        loop {
            self.scanner.skip_trivia()?;
            let place = self.scanner;
            let Some(&(_, joint)) = JOINTS.iter().find(|(mark, _)| self.scanner.eat(mark)) else { break };
            joints.push((joint, place));
            ends.push(self.end(look, depth)?);
        }
        let attributes = self.attributes()?;
        let look = look.with(&attributes);
        for ((joint, place), pair) in joints.iter().zip(ends.windows(2)).filter(|_| !look.invisible) {
            self.builder.join_all(&pair[0], look.joint(*joint), &pair[1], place);
        }
        if let ([ends], Some((_, label))) = (&ends[..], attributes.iter().rfind(|(key, _)| key == "label")) {
            self.labels.retain(|(node, _)| !ends.contains(node));
            self.labels.extend(ends.iter().map(|&node| (node, label.clone())));
        }
        ends.into_iter().flatten().for_each(|node| include(members, node));
        Ok(())
    }

    /// One end of an edge: a subgraph, or nodes separated by commas.
    fn end(&mut self, look: Look, depth: usize) -> Result<Vec<usize>, TextError> {
        let start = self.scanner;
        if self.keyword("subgraph")? {
            self.optional_id()?;
        }
        if self.sees("{")? {
            return self.block(look, depth + 1);
        }
        self.scanner = start;
        let mut nodes = Vec::new();
        loop {
            let name = self.id()?;
            include(&mut nodes, self.builder.node(&name, &self.scanner)?);
            // A port says only where the edge touches the node.
            while self.eat(":")? {
                self.id()?;
            }
            if !self.eat(",")? {
                return Ok(nodes);
            }
        }
    }

    fn attributes(&mut self) -> Result<Vec<(String, String)>, TextError> {
        let mut attributes = Vec::new();
        while self.eat("[")? {
            while !self.eat("]")? {
                let key = self.optional_id()?.ok_or_else(|| self.scanner.error(Fault::Expected, "]"))?;
                if self.eat("=")? {
                    attributes.push((key, self.id()?));
                }
                while self.eat(",")? || self.eat(";")? {}
            }
        }
        Ok(attributes)
    }

    fn id(&mut self) -> Result<String, TextError> {
        self.optional_id()?.ok_or_else(|| self.scanner.error(Fault::ExpectedName, ""))
    }

    fn optional_id(&mut self) -> Result<Option<String>, TextError> {
        if self.sees("\"")? {
            let mut id = self.scanner.quoted('"')?;
            while self.eat("+")? {
                if !self.sees("\"")? {
                    return Err(self.scanner.error(Fault::Expected, "\""));
                }
                id += &self.scanner.quoted('"')?;
            }
            Ok(Some(id))
        } else if self.sees("<")? && !self.sees("<-")? {
            self.html().map(Some)
        } else {
            let start = self.scanner;
            self.scanner.eat("-");
            if self.scanner.take_while(is_bare).is_empty() {
                self.scanner = start;
                return Ok(None);
            }
            Ok(Some(self.scanner.since(start.at).to_owned()))
        }
    }

    fn html(&mut self) -> Result<String, TextError> {
        let start = self.scanner;
        let mut depth = 0_usize;
        loop {
            match self.scanner.bump() {
                None => return Err(start.error(Fault::Unclosed, "<")),
                Some('<') => depth += 1,
                Some('>') if depth > 1 => depth -= 1,
                Some('>') => {
                    let id = self.scanner.since(start.at);
                    return Ok(id[1..id.len() - 1].to_owned());
                }
                Some(_) => {}
            }
        }
    }

    fn keyword(&mut self, keyword: &str) -> Result<bool, TextError> {
        self.scanner.skip_trivia()?;
        let mut ahead = self.scanner;
        let found = ahead.take_while(is_bare).eq_ignore_ascii_case(keyword);
        if found {
            self.scanner = ahead;
        }
        Ok(found)
    }

    fn sees(&mut self, mark: &str) -> Result<bool, TextError> {
        self.scanner.skip_trivia()?;
        Ok(self.scanner.rest().starts_with(mark))
    }

    fn eat(&mut self, mark: &str) -> Result<bool, TextError> {
        Ok(self.sees(mark)? && self.scanner.eat(mark))
    }
}

fn is_bare(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || matches!(character, '_' | '.')
        || !(character.is_ascii() || crate::scanner::is_blank(character) || character == '→')
}
