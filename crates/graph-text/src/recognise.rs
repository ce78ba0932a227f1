//! Which format a text announces by how it opens.

use crate::scanner::{Scanner, is_blank};
use crate::{Fault, Notation, TextError, mermaid, tetrad};

/// `None` for the formats that have no opening of their own. Fails on one that is known and not read.
pub fn announced(text: &str) -> Result<Option<Notation>, TextError> {
    let scanner = past_comments(text);
    let opening: String = scanner.rest().chars().take(2000).flat_map(char::to_lowercase).collect();
    let word = opening.split(|character: char| !character.is_alphanumeric()).next().unwrap_or_default();
    let opens_block = opens_block(scanner);
    let starts = |prefix| opening.starts_with(prefix);
    let other = |format| Err(TextError::new(text, 0, Fault::OtherFormat, format));
    match word {
        _ if mermaid::starts(text) => Ok(Some(Notation::Mermaid)),
        _ if tetrad::starts(text) => Ok(Some(Notation::Tetrad)),
        "network" | "variable" | "probability" if opens_block => Ok(Some(Notation::Bif)),
        "digraph" | "graph" | "strict" if opens_block => Ok(Some(Notation::Dot)),
        "dag" | "pdag" | "mag" | "pag" if opens_block => Ok(Some(Notation::Dagitty)),
        "net" | "node" if opens_block => other("Hugin NET"),
        _ if starts("belief network \"") => other("DSC"),
        _ if starts("@relation") => other("ARFF"),
        // The root may come after any length of comments, so the XML reader names the other kinds.
        _ if ["<?xml", "<!", "<bif", "<smile", "<graphml"].into_iter().any(starts) => {
            Ok(Some(Notation::XmlBif))
        }
        _ if starts("\\begin{") || starts("\\documentclass") || starts("\\use") => other("TikZ"),
        _ if starts("states <- list(") => other("R"),
        _ if starts("{") && opening[1..].trim_start_matches(is_blank).starts_with('"') => other("JSON"),
        _ => Ok(None),
    }
}

pub fn past_comments(text: &str) -> Scanner<'_> {
    let mut scanner = Scanner::new(text);
    // ARFF, Hugin and TeX comment with a percent sign.
    while scanner.skip_trivia().is_ok() && scanner.eat("%") {
        scanner.take_line();
    }
    scanner
}

/// Whether a brace comes before any arrow. If not, the first word names a variable, of the data or of a script.
fn opens_block(mut scanner: Scanner) -> bool {
    while scanner.skip_trivia().is_ok() {
        match scanner.peek() {
            Some('{') => return true,
            Some('"') if scanner.quoted('"').is_ok() => {}
            None | Some('"' | '>' | '<' | '→' | '←' | ',' | '=' | '(') => break,
            Some(_) => _ = scanner.bump(),
        }
    }
    false
}
