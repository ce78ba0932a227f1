//! Almost any text parses as names. This tells a name that the data lacks from text that is no name at all.

use crate::arrows::closing_quote;
use crate::{Fault, Notation, Reading, TextError};

const MAX_NAME_CHARACTERS: usize = 300;

pub fn check(text: &str, reading: &Reading, variables: &[String]) -> Result<(), TextError> {
    let graph = &reading.graph;
    for (node, name) in graph.nodes.iter().enumerate() {
        if variables.contains(name) {
            continue;
        }
        let start: String = name.chars().take(MAX_NAME_CHARACTERS).collect();
        // A name that is not in the text had escapes, and so quotes.
        let at = text.find(&start);
        let is_quoted = at.is_none_or(|at| text[..at].chars().next_back().and_then(closing_quote).is_some());
        let is_name = if start != *name {
            false
        } else if graph.edges.is_empty() && reading.notation == Notation::Arrows {
            graph.nodes.len() > 1 && is_plain(name, 1) && !is_syntax(name, variables)
        } else {
            let has_arrow = reading.notation != Notation::EdgeList && !graph.is_isolated(node);
            is_quoted || (!is_syntax(name, variables) && (has_arrow || is_plain(name, 3)))
        };
        if !is_name {
            return Err(TextError::new(text, at.unwrap_or(0), Fault::NotUnderstood, &start));
        }
    }
    Ok(())
}

/// A few words, and no sentence.
fn is_plain(name: &str, most_words: usize) -> bool {
    name.split_whitespace().count() <= most_words
        && name.chars().all(|character| character.is_alphanumeric() || " _-.".contains(character))
        && !name.ends_with('.')
}

/// Whether it has the marks of some notation, or says something about the variables.
fn is_syntax(name: &str, variables: &[String]) -> bool {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let is_mentioned = |variable: &&String| {
        name.match_indices(variable.as_str()).any(|(at, found)| {
            !name[..at].ends_with(is_in_word) && !name[at + found.len()..].starts_with(is_in_word)
        })
    };
    let says_something = match variables.iter().filter(is_mentioned).count() {
        0 => false,
        // "Age group" may be another name for Age.
        1 => name.split(|character| !is_in_word(character)).count() > 2 || !is_plain(name, 2),
        _ => true,
    };
    says_something
        || name.contains(['{', '}', '[', ']', '|', '=', '~', '"', '`'])
        || name.starts_with(['-', '*', '•', '#', '/', '%'])
        || name.matches('(').count() != name.matches(')').count()
}
