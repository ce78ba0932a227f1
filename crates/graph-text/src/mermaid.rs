//! Mermaid's flowcharts: `graph TD`, then lines such as `a[Rain] & b --> c`.

use crate::arrows::{self, is_space};
use crate::graph::{Builder, Joint, include};
use crate::scanner::{Scanner, is_blank, is_line_break};
use crate::{Fault, NamedGraph, TextError};

/// Statements that draw no node or edge.
const DECORATIONS: [&str; 10] = [
    "subgraph",
    "end",
    "direction",
    "style",
    "class",
    "classDef",
    "linkStyle",
    "click",
    "accTitle",
    "accDescr",
];

pub fn starts(text: &str) -> bool {
    past_header(text).is_some()
}

/// The graph, whose nodes are named as they are shown, and each node's id.
pub fn parse(text: &str) -> Result<(NamedGraph, Vec<(usize, String)>), TextError> {
    let scanner = past_header(text).ok_or_else(|| TextError::new(text, 0, Fault::Expected, "graph TD"))?;
    let mut parser = Parser { scanner, builder: Builder::new(), labels: Vec::new() };
    loop {
        skip_gap(&mut parser.scanner);
        if parser.scanner.peek().is_none() {
            break;
        }
        parser.statement()?;
    }
    let mut graph = parser.builder.finish()?;
    let ids = graph.nodes.iter().cloned().enumerate().collect();
    for label in &parser.labels {
        graph.nodes[label.node] = label.text.to_owned();
    }
    for label in parser.labels.iter().rev() {
        if graph.nodes.iter().filter(|name| *name == label.text).count() > 1 {
            return Err(TextError::new(text, label.at, Fault::Repeated, label.text));
        }
    }
    Ok((graph, ids))
}

fn past_header(text: &str) -> Option<Scanner<'_>> {
    let mut scanner = Scanner::new(text);
    scanner.take_while(is_blank);
    if scanner.eat("---") {
        scanner.at += scanner.rest().find("---")? + 3;
    }
    skip_gap(&mut scanner);
    let keyword = scanner.take_while(|letter| letter.is_ascii_alphabetic());
    scanner.take_while(is_space);
    let is_directed = ["TD", "TB", "BT", "LR", "RL"].iter().any(|direction| scanner.eat(direction));
    let gap = scanner.take_while(is_blank);
    let is_ended = gap.contains(is_line_break) || scanner.peek().is_none_or(ends_statement);
    // In DOT a brace follows, and in arrows an arrow.
    let is_header = (is_ended || (is_directed && !gap.is_empty()))
        && scanner.peek() != Some('{')
        && arrows::arrow(&mut { scanner }).is_none();
    (matches!(keyword, "graph" | "flowchart") && is_header).then_some(scanner)
}

/// Passes whatever may stand between two statements.
fn skip_gap(scanner: &mut Scanner) {
    loop {
        scanner.take_while(|character| is_blank(character) || character == ';');
        if !scanner.eat("%%") {
            return;
        }
        let comment = scanner.take_line();
        // A directive may take several lines.
        if comment.starts_with('{') && !comment.contains("%%") {
            scanner.at += scanner.rest().find("%%").map_or(scanner.rest().len(), |end| end + 2);
        }
    }
}

fn ends_statement(character: char) -> bool {
    is_line_break(character) || character == ';'
}

fn is_in_id(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_stroke(character: char) -> bool {
    matches!(character, '-' | '=' | '.' | '~')
}

struct Label<'a> {
    node: usize,
    at: usize,
    text: &'a str,
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    builder: Builder,
    labels: Vec<Label<'a>>,
}

impl<'a> Parser<'a> {
    fn statement(&mut self) -> Result<(), TextError> {
        let mut past = self.scanner;
        let (word, rest) = (past.take_while(is_in_id), past.take_while(|next| !ends_statement(next)));
        // A variable may be called "class".
        let is_node = rest.trim_start().starts_with(|mark| is_stroke(mark) || "[({&".contains(mark))
            || arrows::find(rest).is_some();
        if DECORATIONS.contains(&word) && !is_node {
            self.scanner = past;
            return Ok(());
        }
        let mut lefts = self.nodes()?;
        while self.scanner.peek().is_some_and(|next| !ends_statement(next))
            && !self.scanner.rest().starts_with("%%")
        {
            let place = self.scanner;
            let joint = self.link()?;
            let rights = self.nodes()?;
            if let Some(joint) = joint {
                self.builder.join_all(&lefts, joint, &rights, &place);
            }
            lefts = rights;
        }
        Ok(())
    }

    /// Reads nodes joined by `&`, with the spaces around them.
    fn nodes(&mut self) -> Result<Vec<usize>, TextError> {
        let mut nodes = Vec::new();
        loop {
            self.scanner.take_while(is_blank);
            let at = self.scanner.at;
            let node = self.builder.node(id(&mut self.scanner)?, &self.scanner)?;
            if let Some(text) = self.shape()?.filter(|text| !text.is_empty()) {
                self.labels.retain(|label| label.node != node);
                self.labels.push(Label { node, at, text });
            }
            if self.scanner.eat(":::") {
                id(&mut self.scanner)?;
            }
            include(&mut nodes, node);
            self.scanner.take_while(is_space);
            if !self.scanner.eat("&") {
                return Ok(nodes);
            }
        }
    }

    /// Reads a node's shape, if it has one, and gives the text inside.
    fn shape(&mut self) -> Result<Option<&'a str>, TextError> {
        let scanner = &mut self.scanner;
        let opening = *scanner;
        if scanner.eat("@{") {
            let settings = scanner.take_while(|character| character != '}');
            scanner.expect("}")?;
            let label = settings.split_once("label:").map(|(_, label)| label.trim_start());
            return Ok(label.and_then(|label| match label.strip_prefix('"') {
                Some(quoted) => quoted.split('"').next(),
                None => label.split(',').next().map(str::trim),
            }));
        }
        let marks = scanner.take_while(|mark| matches!(mark, '[' | '(' | '{' | '>'));
        let closing = |mark| match mark {
            '(' => ')',
            '{' => '}',
            _ => ']',
        };
        let closing: String = marks.chars().rev().take(3).map(closing).collect();
        if closing.is_empty() {
            return Ok(None);
        }
        let start = scanner.at;
        if scanner.eat("\"") {
            scanner.take_while(|character| character != '"');
        }
        // Never past the line, where a bracket left open would swallow edges.
        while !scanner.rest().starts_with(&closing) {
            if scanner.bump().is_none_or(is_line_break) {
                return Err(opening.error(Fault::Unclosed, marks));
            }
        }
        let text = scanner.since(start).trim_matches(|mark| is_blank(mark) || "/\\\"`".contains(mark));
        scanner.eat(&closing);
        Ok(Some(text))
    }

    /// Reads a link with its text. `None` for an invisible one, which only steers the layout.
    fn link(&mut self) -> Result<Option<Joint>, TextError> {
        let scanner = &mut self.scanner;
        let place = *scanner;
        let mut past_id = place;
        if !past_id.take_while(is_in_id).is_empty() && past_id.eat("@") {
            *scanner = past_id;
        }
        let tail = ["<", "o", "x"].into_iter().find(|mark| scanner.eat(mark));
        let stroke = scanner.take_while(is_stroke);
        if stroke.is_empty() {
            return Err(place.error(Fault::Expected, "-->"));
        }
        // The text of `-- text -->` stands between two strokes.
        if matches!(stroke, "--" | "==" | "-.")
            && ![">", "o ", "x "].iter().any(|head| scanner.rest().starts_with(head))
        {
            let second = if stroke == "-." { ".-" } else { stroke };
            let mut ahead = *scanner;
            while !ahead.rest().starts_with(second) && ahead.bump().is_some_and(|next| !ends_statement(next))
            {
            }
            if ahead.rest().starts_with(second) {
                *scanner = ahead;
                scanner.take_while(is_stroke);
            } else {
                return Err(place.error(Fault::Expected, "-->"));
            }
        }
        let head = [">", "o", "x"].into_iter().find(|mark| scanner.eat(mark));
        scanner.take_while(is_space);
        if scanner.eat("|") {
            scanner.take_while(|character| character != '|' && !is_line_break(character));
            if !scanner.eat("|") {
                return Err(place.error(Fault::Unclosed, "|"));
            }
        }
        Ok(match (tail, head) {
            (None, None) if stroke.starts_with('~') => None,
            (None, Some(">")) => Some(Joint::Forward),
            (Some("<"), None) => Some(Joint::Backward),
            (Some("<"), Some(">")) => Some(Joint::TwoHeaded),
            _ => Some(Joint::Undirected),
        })
    }
}

/// Words, with single hyphens or periods between them.
fn id<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str, TextError> {
    let start = scanner.at;
    while !scanner.take_while(is_in_id).is_empty() {
        let mut ahead = *scanner;
        if (ahead.eat("-") || ahead.eat(".")) && ahead.peek().is_some_and(is_in_id) {
            *scanner = ahead;
        }
    }
    match scanner.since(start) {
        "" => Err(scanner.error(Fault::ExpectedName, "")),
        id => Ok(id),
    }
}
