//! Writes a fragment that survives chat programs and slides.

use super::Keyword;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Harmless inside a link, but taken for the sentence's own punctuation at its end.
const INNER_PUNCTUATION: [char; 5] = ['-', '.', ',', ':', '_'];
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b':').remove(b'_');

#[derive(Default)]
pub struct Writer {
    /// Whether the link is for someone else, who is not to see the learner's answers.
    pub is_for_others: bool,
    path: String,
    query: String,
}

impl Writer {
    pub(crate) fn for_others() -> Self {
        Self { is_for_others: true, ..Self::default() }
    }

    pub fn segment(&mut self, segment: &str) {
        self.path.push('/');
        self.path.extend(utf8_percent_encode(segment, ENCODED));
    }

    pub fn text(&mut self, name: &str, value: &str) {
        self.query.push(if self.query.is_empty() { '?' } else { '&' });
        self.query.push_str(name);
        self.query.push('=');
        self.query.extend(utf8_percent_encode(value, ENCODED));
    }

    /// The shortest decimal that reads back as the same number.
    pub fn number(&mut self, name: &str, value: f64) {
        self.text(name, &value.to_string());
    }

    /// Leaves the parameter out while it has its default.
    pub fn number_unless(&mut self, name: &str, value: f64, default: f64) {
        if value != default {
            self.number(name, value);
        }
    }

    pub fn keyword(&mut self, name: &str, value: impl Keyword) {
        self.text(name, value.keyword());
    }

    pub fn flag(&mut self, name: &str, on: bool) {
        if on {
            self.text(name, "1");
        }
    }

    pub fn finish(self) -> String {
        guard_end(format!("#{}{}", self.path, self.query))
    }
}

pub(super) fn guard_end(link: String) -> String {
    match link.strip_suffix(INNER_PUNCTUATION) {
        Some(rest) => format!("{rest}%{:02X}", link.as_bytes()[rest.len()]),
        None => link,
    }
}
