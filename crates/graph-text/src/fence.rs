//! A graph in a Markdown code fence, as a chat or a README gives it.

use crate::scanner::{Scanner, blanked, is_blank};
use crate::{Fault, TextError, arrows};

/// The fenced code, at its own line and column. Prose around it is passed over, unless it may hold edges.
pub fn code(text: &str) -> Result<Option<String>, TextError> {
    let Some((opening, mark)) = find(text) else { return Ok(None) };
    let mut scanner = Scanner::new(text);
    scanner.at = opening;
    scanner.take_while(is_mark);
    let mut past_language = scanner;
    let language = past_language.take_line().trim();
    if language.starts_with('{') || language.chars().all(|letter| letter.is_ascii_alphanumeric()) {
        scanner = past_language;
    }
    let start = scanner.at;
    scanner.at += scanner.rest().find(mark).unwrap_or(scanner.rest().len());
    let code = scanner.since(start);
    scanner.take_while(is_mark);
    let after = find(scanner.rest()).map(|(at, _)| at).or_else(|| arrows::find(scanner.rest()));
    match arrows::find(&text[..opening]).or(after.map(|at| scanner.at + at)) {
        Some(at) => Err(scanner.error_at(at, Fault::Outside, "")),
        None => Ok(Some(blanked(&text[..start]) + code)),
    }
}

fn is_mark(character: char) -> bool {
    matches!(character, '`' | '~')
}

/// The first fence that starts a line.
fn find(text: &str) -> Option<(usize, &'static str)> {
    let mut scanner = Scanner::new(text);
    while scanner.peek().is_some() {
        scanner.take_while(is_blank);
        if let Some(mark) = ["```", "~~~"].into_iter().find(|mark| scanner.rest().starts_with(mark)) {
            return Some((scanner.at, mark));
        }
        scanner.take_line();
    }
    None
}
