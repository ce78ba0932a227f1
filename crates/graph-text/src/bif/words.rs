//! BIF's lists. Tools leave labels such as `M. Work`, `>=7.5` and `(2_3]` unquoted, so a label is
//! whatever stands between two marks.

use crate::TextError;
use crate::scanner::{Scanner, blanked, is_blank};

/// A stretch of the text, and where it starts.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub at: usize,
    pub text: &'a str,
}

/// Whether a quote or a comment may start after this character. Inside a label neither does.
fn ends_word(previous: Option<char>) -> bool {
    previous.is_none_or(|character| is_blank(character) || "{}()|,;=\"".contains(character))
}

/// Passes a quoted string that closes on its line, if one starts here.
fn skip_quoted(scanner: &mut Scanner, previous: Option<char>) -> bool {
    let mut ahead = *scanner;
    let quoted = ends_word(previous) && ahead.eat("\"") && {
        ahead.take_while(|character| !matches!(character, '"' | '\n'));
        ahead.eat("\"")
    };
    if quoted {
        *scanner = ahead;
    }
    quoted
}

/// The text with spaces for its comments, so that every line and column stays where it was.
pub fn without_comments(text: &str) -> Result<String, TextError> {
    let mut scanner = Scanner::new(text);
    let mut plain = String::with_capacity(text.len());
    while scanner.peek().is_some() {
        let (start, previous) = (scanner.at, plain.chars().next_back());
        if ends_word(previous) && (scanner.rest().starts_with("//") || scanner.rest().starts_with("/*")) {
            scanner.skip_trivia()?;
            plain += &blanked(scanner.since(start));
        } else {
            if !skip_quoted(&mut scanner, previous) {
                scanner.bump();
            }
            plain += scanner.since(start);
        }
    }
    Ok(plain)
}

/// Reads up to the first mark outside quotes, or to the end.
pub fn until<'a>(scanner: &mut Scanner<'a>, is_mark: impl Fn(char) -> bool) -> Span<'a> {
    let at = scanner.at;
    while scanner.peek().is_some_and(|next| !is_mark(next)) {
        if !skip_quoted(scanner, scanner.since(at).chars().next_back()) {
            scanner.bump();
        }
    }
    Span { at, text: scanner.since(at) }
}

impl<'a> Span<'a> {
    pub fn split_at(self, middle: usize) -> (Self, Self) {
        let (left, right) = self.text.split_at(middle);
        (Self { text: left, ..self }, Self { at: self.at + middle, text: right })
    }

    /// Without the spaces and quotes around it.
    pub fn bare(self) -> Self {
        let text = self.text.trim_start_matches(is_blank);
        let at = self.at + self.text.len() - text.len();
        let text = text.trim_end_matches(is_blank);
        let unquoted = text.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
        Self { at, text: unquoted.unwrap_or(text) }
    }

    pub fn split(self, is_mark: fn(char) -> bool) -> Vec<Self> {
        let mut scanner = Scanner::new(self.text);
        let mut parts = Vec::new();
        loop {
            let part = until(&mut scanner, is_mark);
            parts.push(Self { at: self.at + part.at, ..part });
            if scanner.bump().is_none() {
                return parts;
            }
        }
    }

    /// Separated by spaces or commas.
    pub fn words(self) -> Vec<Self> {
        let words = self.split(|character| is_blank(character) || character == ',');
        words.into_iter().filter(|word| !word.text.is_empty()).map(Self::bare).collect()
    }

    /// Separated by commas, or by spaces where there is no comma and `several` are expected.
    pub fn items(self, several: bool) -> Vec<Self> {
        let mut items = self.split(|character| character == ',');
        if items.len() == 1 && several {
            return self.words();
        }
        items.retain(|item| !item.text.chars().all(is_blank));
        items.into_iter().map(Self::bare).collect()
    }
}
