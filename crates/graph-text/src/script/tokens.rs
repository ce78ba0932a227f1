//! As much of R's and Python's syntax as it takes to find strings, calls and lists.

use crate::scanner::{Scanner, is_blank};

const MAX_DEPTH: usize = 32;
const MAX_BYTES: usize = 1_000_000;

pub struct Token<'a> {
    pub at: usize,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    /// A string's value. Its token stands past the opening quote.
    Text(String),
    Word(&'a str),
    Mark(char),
    Group(Group<'a>),
}

/// What stands in brackets.
pub struct Group<'a> {
    /// The word just before them, as in a call.
    pub callee: Option<&'a str>,
    pub opening: char,
    pub tokens: Vec<Token<'a>>,
}

impl Token<'_> {
    pub fn is(&self, mark: char) -> bool {
        matches!(self.kind, Kind::Mark(own) if own == mark)
    }
}

/// `None` if the text is no script.
pub fn parse(text: &str) -> Option<Vec<Token<'_>>> {
    if text.len() > MAX_BYTES { None } else { until(&mut Scanner::new(text), None, 0) }
}

fn until<'a>(scanner: &mut Scanner<'a>, closing: Option<char>, depth: usize) -> Option<Vec<Token<'a>>> {
    let mut tokens = Vec::new();
    loop {
        scanner.take_while(is_blank);
        let mut at = scanner.at;
        let word =
            scanner.take_while(|character| character.is_alphanumeric() || matches!(character, '_' | '.'));
        let kind = match scanner.peek() {
            Some(opening @ ('(' | '[' | '{')) if depth < MAX_DEPTH => {
                scanner.bump();
                let closing = [')', ']', '}'].into_iter().nth("([{".find(opening)?);
                let callee = word.rsplit('.').next().filter(|callee| !callee.is_empty());
                Kind::Group(Group { callee, opening, tokens: until(scanner, closing, depth + 1)? })
            }
            // Python may put a letter before a string.
            Some('"' | '\'') if matches!(word, "" | "r" | "u") => {
                let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| scanner.eat(quote))?;
                at = scanner.at;
                Kind::Text(string(scanner, quote, word == "r")?)
            }
            _ if !word.is_empty() => Kind::Word(word),
            next if next == closing => {
                scanner.bump();
                return Some(tokens);
            }
            Some('#') => {
                scanner.take_line();
                continue;
            }
            // An arrow outside any string belongs to a graph, and not to a script.
            Some('-') if scanner.rest().starts_with("->") => return None,
            None | Some('(' | '[' | '{' | ')' | ']' | '}' | '→' | '←') => return None,
            Some(_) => Kind::Mark(scanner.bump()?),
        };
        tokens.push(Token { at, kind });
    }
}

fn string(scanner: &mut Scanner, quote: &str, is_raw: bool) -> Option<String> {
    let mut value = String::new();
    while !scanner.eat(quote) {
        match scanner.bump()? {
            '\\' if !is_raw => match scanner.bump()? {
                'n' => value.push('\n'),
                't' => value.push('\t'),
                'u' => {
                    value.push(char::from_u32(u32::from_str_radix(scanner.rest().get(..4)?, 16).ok()?)?);
                    scanner.at += 4;
                }
                escaped @ ('\\' | '"' | '\'' | '\n') => value.push(escaped),
                other => value.extend(['\\', other]),
            },
            character => value.push(character),
        }
    }
    Some(value)
}
