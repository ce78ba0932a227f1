//! Flips as people type them.

use super::Error;
use crate::number::narrow;

/// Whether a letter means heads, and the ways in which its word may go on, longest first.
fn meaning(letter: char) -> Option<(bool, &'static [&'static str])> {
    Some(match letter {
        'h' => (true, &["eads", "ead"]),
        't' => (false, &["ails", "ail"]),
        '1' | '表' => (true, &[]),
        '0' | '裏' => (false, &[]),
        '正' => (true, &["面"]),
        '反' => (false, &["面"]),
        _ => return None,
    })
}

/// Case and width make no difference.
fn plain(character: char) -> char {
    narrow(character).to_ascii_lowercase()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(narrow(character), ',' | '、' | '､' | '\u{FEFF}')
}

/// What follows `ending` at the start of `text`.
fn after<'a>(text: &'a str, ending: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    ending.chars().all(|letter| rest.next().map(plain) == Some(letter)).then_some(rest.as_str())
}

/// Heads are `true`.
pub fn parse(text: &str) -> Result<Vec<bool>, Error> {
    let (mut flips, mut rest) = (Vec::new(), text.chars());
    while let Some(character) = rest.next() {
        if let Some((head, endings)) = meaning(plain(character)) {
            flips.push(head);
            if let Some(remainder) = endings.iter().find_map(|ending| after(rest.as_str(), ending)) {
                rest = remainder.chars();
            }
        } else if !is_separator(character) {
            let step =
                |(line, column), passed| if passed == '\n' { (line + 1, 0) } else { (line, column + 1) };
            let (line, column) = text[..text.len() - rest.as_str().len()].chars().fold((1, 0), step);
            return Err(Error::Stray { character, line, column });
        }
    }
    Ok(flips)
}
