//! Flips as people type them.

use super::{COUNT, Error};
use kit::number::narrow;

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
    Ok(read(text)?.flips)
}

/// As `parse`, for a text that is about to replace the learner's data.
pub fn parse_typed(text: &str) -> Result<Vec<bool>, Error> {
    let reading = read(text)?;
    if reading.flips.is_empty() {
        Err(Error::NoFlips)
    } else if reading.looks_like_counts() || (reading.has_long_number && is_two_counts(text)) {
        Err(Error::LooksLikeCounts)
    } else {
        Ok(reading.flips)
    }
}

/// True of "10, 11" and "1,000 100", but not of "10 01" or "101 100 110".
fn is_two_counts(text: &str) -> bool {
    let is_count = |word: &str| {
        let is_padded = word.chars().map(plain).next() == Some('0') && word.chars().nth(1).is_some();
        !is_padded && COUNT.read(word).is_some()
    };
    // A comma may part the two numbers, or the thousands within one.
    [is_separator, char::is_whitespace].into_iter().any(|parts_words| {
        let words = text.split(parts_words).map(|word| word.trim_matches(is_separator));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(3).collect();
        words.len() == 2 && words.into_iter().all(is_count)
    })
}

/// The flips, and how digits and the names of sides were mixed in spelling them.
#[derive(Default)]
struct Reading {
    flips: Vec<bool>,
    has_digit: bool,
    has_name: bool,
    /// Two digits with nothing between them.
    has_long_number: bool,
    /// Two names with no digit between them.
    has_names_in_a_row: bool,
}

impl Reading {
    /// True of "10 heads", "H 1 T 0" and "H,T 10,11", but not of "HHT 1".
    fn looks_like_counts(&self) -> bool {
        self.has_digit && self.has_name && (self.has_long_number || !self.has_names_in_a_row)
    }
}

fn read(text: &str) -> Result<Reading, Error> {
    let (mut reading, mut rest) = (Reading::default(), text.chars());
    let (mut in_number, mut after_name) = (false, false);
    while let Some(character) = rest.next() {
        let letter = plain(character);
        let is_digit = letter.is_ascii_digit();
        if let Some((head, endings)) = meaning(letter) {
            reading.flips.push(head);
            reading.has_digit |= is_digit;
            reading.has_name |= !is_digit;
            reading.has_long_number |= is_digit && in_number;
            reading.has_names_in_a_row |= !is_digit && after_name;
            after_name = !is_digit;
            if let Some(remainder) = endings.iter().find_map(|ending| after(rest.as_str(), ending)) {
                rest = remainder.chars();
            }
        } else if !is_separator(character) {
            let step =
                |(line, column), passed| if passed == '\n' { (line + 1, 0) } else { (line, column + 1) };
            let (line, column) = text[..text.len() - rest.as_str().len()].chars().fold((1, 0), step);
            return Err(Error::Stray { character, line, column });
        }
        in_number = is_digit;
    }
    Ok(reading)
}
