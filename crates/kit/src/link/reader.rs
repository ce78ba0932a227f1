//! Reads a fragment's parameters, and collects what is wrong with them.

use super::{Cause, Keyword, Problem, Writer, is_for_site, unescape};
use crate::Page;
use crate::number::Bounds;

/// Each parameter is taken once. Those that nobody takes are reported by `finish`.
#[derive(Clone)]
pub struct Reader {
    /// The page that the learner has left, if this link is a history entry that they return to.
    pub returns_from: Option<Page>,
    fragment: String,
    path: Vec<String>,
    unread: Vec<(String, String)>,
    problems: Vec<Problem>,
}

impl Reader {
    pub fn new(fragment: &str) -> Self {
        let body = fragment.trim_start_matches('#');
        let (path, query) = body.split_once('?').unwrap_or((body, ""));
        Self {
            returns_from: None,
            fragment: fragment.to_owned(),
            path: path.split('/').filter(|segment| !segment.is_empty()).map(unescape).collect(),
            unread: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
            problems: Vec::new(),
        }
    }

    /// For the parameters that a page reads itself.
    pub fn for_page(fragment: &str) -> Self {
        let mut reader = Self::new(fragment);
        reader.unread.retain(|(name, _)| !is_for_site(name));
        reader
    }

    /// Takes these parameters out, for someone else to read.
    pub(crate) fn split_off(&mut self, names: &[&str]) -> Self {
        let unread = self.unread.extract_if(.., |(name, _)| names.contains(&&**name)).collect();
        Self { path: self.path.clone(), unread, ..Self::new("") }
    }

    /// Writes the place, and the parameters that are left to read.
    pub fn copy_to(&self, writer: &mut Writer) {
        self.path.iter().skip(1).for_each(|segment| writer.segment(segment));
        for (name, value) in &self.unread {
            if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
                writer.text(name, value);
            }
        }
    }

    pub fn read_with(mut self, read: impl FnOnce(&mut Self)) -> Vec<Problem> {
        read(&mut self);
        self.finish()
    }

    pub fn fragment(&self) -> &str {
        &self.fragment
    }

    /// The page, then the place within it.
    pub fn path(&self) -> &[String] {
        &self.path
    }

    /// Whether no parameter is left to read.
    pub fn is_bare(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.unread.iter().any(|(key, _)| key == name)
    }

    /// Every value of a parameter that may be repeated.
    pub fn all(&mut self, name: &str) -> Vec<String> {
        self.unread.extract_if(.., |(key, _)| key == name).map(|(_, value)| value).collect()
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        let mut values = self.all(name).into_iter();
        let first = values.next()?;
        if let Some(other) = values.find(|other| *other != first) {
            self.reject(name, &other, Cause::Repeated);
        }
        Some(first)
    }

    /// `None` if the parameter is absent, or if `parse` fails, which is reported.
    pub fn parsed<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, Cause>) -> Option<T> {
        let text = self.text(name)?;
        parse(&text).map_err(|cause| self.reject(name, &text, cause)).ok()
    }

    pub fn number(&mut self, name: &str, bounds: Bounds) -> Option<f64> {
        // The plus of a typed "1e+3" arrives as a space.
        self.parsed(name, |text| bounds.read(&text.replace("e ", "e+")).ok_or(Cause::NotIn(bounds)))
    }

    pub fn keyword<K: Keyword>(&mut self, name: &str) -> Option<K> {
        let expected = || Cause::NotOneOf(K::ALL.iter().map(|choice| choice.keyword()).collect());
        self.parsed(name, |text| K::from_keyword(text).ok_or_else(expected))
    }

    /// `name=1` is on; `name=0` or no parameter is off.
    pub fn flag(&mut self, name: &str) -> bool {
        self.number(name, Bounds::whole(0.0, 1.0)) == Some(1.0)
    }

    pub fn reject(&mut self, name: &str, value: &str, cause: Cause) {
        self.problems.push(Problem { name: name.to_owned(), value: value.to_owned(), cause });
    }

    /// Reports the path as naming no page.
    pub fn reject_path(&mut self) {
        self.reject("", &self.path.join("/"), Cause::UnknownPage);
    }

    /// Passes over the remaining parameters, where they cannot be judged.
    pub fn skip_rest(&mut self) {
        self.unread.clear();
    }

    pub fn finish(mut self) -> Vec<Problem> {
        for (name, value) in std::mem::take(&mut self.unread) {
            self.reject(&name, &value, Cause::UnknownParameter);
        }
        self.problems
    }
}
