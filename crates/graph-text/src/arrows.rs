//! The notation of links, tests and the text panel: `A -> B -> C, "D, E" <- A`.

use crate::graph::{Builder, Joint};
use crate::scanner::{Scanner, is_blank, quote};
use crate::{Fault, NamedGraph, TextError};

pub fn parse(text: &str) -> Result<NamedGraph, TextError> {
    let mut scanner = Scanner::new(text);
    let mut builder = Builder::new();
    loop {
        scanner.take_while(|character| is_blank(character) || is_separator(character));
        if scanner.peek().is_none() {
            return builder.finish();
        }
        let mut left = builder.node(&name(&mut scanner)?, &scanner)?;
        while scanner.peek().is_some_and(|next| !is_separator(next)) {
            let place = scanner;
            let joint = arrow(&mut scanner).ok_or_else(|| place.error(Fault::Expected, "->"))?;
            let right = builder.node(&name(&mut scanner)?, &scanner)?;
            builder.join(left, joint, right, &place);
            left = right;
        }
    }
}

/// The edges alone, on one line and without spaces, as a link holds them.
pub fn compact<'a>(edges: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let mut text = String::new();
    for (from, to) in edges {
        text.extend([&spelled(from), "->", &spelled(to), ","]);
    }
    text.pop();
    text
}

/// One edge a line, then each node that has none.
pub fn write(graph: &NamedGraph) -> String {
    let mut text = String::new();
    for edge in &graph.edges {
        text.extend([&spelled(&graph.nodes[edge.from]), " -> ", &spelled(&graph.nodes[edge.to]), "\n"]);
    }
    for (node, name) in graph.nodes.iter().enumerate() {
        if graph.is_isolated(node) {
            text.extend([&spelled(name), "\n"]);
        }
    }
    text
}

/// Bare where that reads back as the same name between two arrows, and as no other format.
pub(crate) fn spelled(name: &str) -> String {
    let framed = ["->", name, "->"].concat();
    let mut scanner = Scanner::new(&framed);
    arrow(&mut scanner);
    let survives = self::name(&mut scanner).is_ok_and(|read| read == name) && scanner.rest() == "->";
    if survives && name.starts_with(char::is_alphanumeric) && !name.contains(['{', '[', '"', '\'']) {
        name.to_owned()
    } else {
        quote(name)
    }
}

pub(crate) fn is_separator(character: char) -> bool {
    matches!(character, '\n' | '\r' | ',' | ';' | '，' | '；' | '、')
}

pub(crate) fn is_space(character: char) -> bool {
    is_blank(character) && !is_separator(character)
}

pub(crate) fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' | '`' | '＂' | '”' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        '「' => Some('」'),
        _ => None,
    }
}

/// Reads a name with the spaces around it.
pub(crate) fn name(scanner: &mut Scanner) -> Result<String, TextError> {
    scanner.take_while(is_space);
    if let Some(close) = scanner.peek().and_then(closing_quote) {
        let name = scanner.quoted(close)?;
        scanner.take_while(is_space);
        return Ok(name);
    }
    let start = scanner.at;
    while scanner.peek().is_some_and(|next| !is_separator(next)) && arrow(&mut { *scanner }).is_none() {
        scanner.bump();
    }
    match scanner.since(start).trim_end_matches(is_blank) {
        "" => Err(scanner.error_at(start, Fault::ExpectedName, "")),
        name => Ok(name.to_owned()),
    }
}

/// Reads an arrow in either width, or leaves the scanner where it is.
pub(crate) fn arrow(scanner: &mut Scanner) -> Option<Joint> {
    let mut ahead = *scanner;
    let joint = match ahead.bump()? {
        '→' | '⟶' | '⇒' | '➔' | '➝' => Joint::Forward,
        '←' | '⟵' | '⇐' => Joint::Backward,
        '↔' | '⟷' | '⇔' => Joint::TwoHeaded,
        // A Japanese keyboard types the long vowel for a hyphen. Elsewhere it belongs to a name.
        'ー' | '=' | '＝' if ahead.eat(">") || ahead.eat("＞") => Joint::Forward,
        first => {
            let tail = matches!(first, '<' | '＜');
            if !tail {
                ahead = *scanner;
            }
            let dashes =
                ahead.take_while(|dash| matches!(dash, '-' | '－' | '−' | '–' | '—')).chars().count();
            match (tail, dashes, ahead.eat(">") || ahead.eat("＞")) {
                (_, 0, _) | (false, 1, false) => return None,
                (true, _, true) => Joint::TwoHeaded,
                (true, _, false) => Joint::Backward,
                (false, _, true) => Joint::Forward,
                (false, _, false) => Joint::Undirected,
            }
        }
    };
    *scanner = ahead;
    Some(joint)
}

/// Where the first arrow with a head stands, whether or not in quotes. Dashes alone are common in prose.
pub(crate) fn find(text: &str) -> Option<usize> {
    let mut scanner = Scanner::new(text);
    loop {
        let start = scanner.at;
        match arrow(&mut scanner) {
            Some(Joint::Undirected) => {}
            Some(_) => return Some(start),
            None => _ = scanner.bump()?,
        }
    }
}
