//! Flips as people type them.

use super::Error;
use crate::number::narrow;

/// Each word comes before those that it starts with.
const WORDS: [(&str, bool); 14] = [
    ("heads", true),
    ("head", true),
    ("h", true),
    ("tails", false),
    ("tail", false),
    ("t", false),
    ("1", true),
    ("0", false),
    ("表", true),
    ("裏", false),
    ("正面", true),
    ("正", true),
    ("反面", false),
    ("反", false),
];

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(narrow(character), ',' | '、' | '､' | '\u{FEFF}')
}

/// What follows `word` in `text`, ignoring case and width.
fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let matches =
        word.chars().all(|letter| rest.next().is_some_and(|c| narrow(c).to_ascii_lowercase() == letter));
    matches.then_some(rest.as_str())
}

/// Heads are `true`.
pub fn parse(text: &str) -> Result<Vec<bool>, Error> {
    let (mut flips, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(is_separator);
        let Some(character) = rest.chars().next() else { return Ok(flips) };
        let Some((remainder, head)) = WORDS.iter().find_map(|&(word, head)| Some((after(rest, word)?, head)))
        else {
            let step =
                |(line, column), passed| if passed == '\n' { (line + 1, 1) } else { (line, column + 1) };
            let (line, column) = text[..text.len() - rest.len()].chars().fold((1, 1), step);
            return Err(Error::Stray { character, line, column });
        };
        flips.push(head);
        rest = remainder;
    }
}
