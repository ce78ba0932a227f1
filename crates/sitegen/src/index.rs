//! Writes the languages into index.html, whose sentences must show when nothing else loads.

use crate::languages::Language;
use anyhow::{Context, Result};

/// The strings that go into the page instead of a file of their own.
pub const BUNDLE: &str = "boot";

/// Replaces `{{languages}}` with the list for boot.js, and `{{boot.KEY}}` with that string in every language.
pub fn fill(page: &str, languages: &[Language]) -> Result<String> {
    let list: Vec<_> = languages
        .iter()
        .map(|language| format!("{}:{}", language.tag, language.settings.html_lang))
        .collect();
    let page = page.replace("{{languages}}", &list.join(" "));
    let mut pieces = page.split("{{boot.");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").context("index.html has an unclosed {{")?;
        let key = format!("boot.{name}");
        for language in languages {
            let text = language.bundles.get(BUNDLE).and_then(|bundle| bundle.get(&key));
            let text = text.with_context(|| format!("no string has the key {key}"))?.general();
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            filled += &format!("<span lang=\"{}\">{text}</span>", language.settings.html_lang);
        }
        filled += rest;
    }
    Ok(filled)
}
