//! A cursor over text, shared by the parsers.

use crate::{Fault, TextError};

/// Spaces, and the invisible marks that editors leave behind.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// Spaces in the text's shape, so that whatever follows keeps its line and column.
pub fn blanked(text: &str) -> String {
    let visible = text.chars().filter(|&character| character != '\u{feff}');
    visible.map(|character| if is_line_break(character) { character } else { ' ' }).collect()
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    /// In bytes, always on a character boundary.
    pub at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn bump(&mut self) -> Option<char> {
        let character = self.peek()?;
        self.at += character.len_utf8();
        Some(character)
    }

    pub fn eat(&mut self, mark: &str) -> bool {
        let found = self.rest().starts_with(mark);
        if found {
            self.at += mark.len();
        }
        found
    }

    pub fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let start = self.at;
        while self.peek().is_some_and(wanted) {
            self.bump();
        }
        self.since(start)
    }

    /// Reads up to the line break.
    pub fn take_line(&mut self) -> &'a str {
        self.take_while(|character| !is_line_break(character))
    }

    /// Passes spaces and the comments of C and of shell scripts.
    pub fn skip_trivia(&mut self) -> Result<(), TextError> {
        loop {
            self.take_while(is_blank);
            let start = self.at;
            if self.eat("//") || self.eat("#") {
                self.take_line();
            } else if self.eat("/*") {
                let end =
                    self.rest().find("*/").ok_or_else(|| self.error_at(start, Fault::Unclosed, "/*"))?;
                self.at += end + 2;
            } else {
                return Ok(());
            }
        }
    }

    pub fn expect(&mut self, mark: &str) -> Result<(), TextError> {
        self.take_while(is_blank);
        if self.eat(mark) { Ok(()) } else { Err(self.error(Fault::Expected, mark)) }
    }

    pub fn error(&self, fault: Fault, subject: &str) -> TextError {
        self.error_at(self.at, fault, subject)
    }

    pub fn error_at(&self, offset: usize, fault: Fault, subject: &str) -> TextError {
        TextError::new(self.text, offset, fault, subject)
    }

    /// Reads from an opening quote to `close`. Straight double quotes have the escapes of `quote`.
    pub fn quoted(&mut self, close: char) -> Result<String, TextError> {
        let start = self.at;
        self.bump();
        let opening = self.since(start);
        let mut name = String::new();
        loop {
            match self.bump() {
                None => return Err(self.error_at(start, Fault::Unclosed, opening)),
                Some(character) if character == close => return Ok(name),
                // Graphviz breaks long strings with a backslash at the end of the line.
                Some('\\') if close == '"' && (self.eat("\n") || self.eat("\r\n")) => {}
                Some('\\') if close == '"' => match ESCAPES.iter().find(|escape| self.eat(&escape.1[1..])) {
                    Some(&(character, _)) => name.push(character),
                    None => name.push('\\'),
                },
                Some(character) => name.push(character),
            }
        }
    }
}

const ESCAPES: [(char, &str); 4] = [('"', "\\\""), ('\\', "\\\\"), ('\n', "\\n"), ('\r', "\\r")];

/// The name in double quotes, on one line.
pub fn quote(name: &str) -> String {
    let mut quoted = String::from('"');
    for character in name.chars() {
        match ESCAPES.iter().find(|escape| escape.0 == character) {
            Some((_, escape)) => quoted.push_str(escape),
            None => quoted.push(character),
        }
    }
    quoted + "\""
}
