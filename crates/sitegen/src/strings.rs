//! Checks the interface strings, and writes one JSON file per language and bundle.
//!
//! `content/TAG/strings/BUNDLE/coin.toml` holds the keys `coin.*`. The bundle `site` loads with the
//! page, and the others when a view asks for them.

use crate::languages::{Language, Settings};
use crate::{files_under, index, read_toml};
use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// One language's strings, by bundle and then by key.
pub type Bundles = BTreeMap<String, BTreeMap<String, Text>>;

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a text, or { one = …, other = … }")]
pub enum Text {
    Plain(String),
    /// `one` is the wording for when the slot `n` is 1.
    Counted {
        one: String,
        other: String,
    },
}

impl Text {
    pub fn general(&self) -> &str {
        let (Self::Plain(text) | Self::Counted { other: text, .. }) = self;
        text
    }
}

/// The settings that the site needs as it runs join the bundle `site`, as `language.*`.
pub fn read(folder: &Path, settings: &Settings) -> Result<Bundles> {
    let mut bundles = Bundles::new();
    for path in files_under(folder)? {
        let topic = path.file_stem().unwrap_or_default().to_string_lossy();
        let [bundle, _] = path.strip_prefix(folder)?.iter().collect::<Vec<_>>()[..] else {
            bail!("{} is not BUNDLE/TOPIC.toml", path.display())
        };
        let bundle = bundles.entry(bundle.to_string_lossy().into_owned()).or_default();
        for (name, text) in read_toml::<BTreeMap<String, Text>>(&path)? {
            let key = format!("{topic}.{name}");
            check_text(&key, &text).with_context(|| path.display().to_string())?;
            bundle.insert(key, text);
        }
    }
    let site = bundles.entry("site".into()).or_default();
    site.insert("language.html-lang".into(), Text::Plain(settings.html_lang.clone()));
    site.insert("language.list-separator".into(), Text::Plain(settings.list_separator.clone()));
    Ok(bundles)
}

pub fn write(languages: &[Language], assets: &Path) -> Result<()> {
    fs::create_dir_all(assets.join("text"))?;
    for Language { tag, bundles, .. } in languages {
        for (bundle, texts) in bundles.iter().filter(|(bundle, _)| *bundle != index::BUNDLE) {
            let mut table = BTreeMap::new();
            for (key, text) in texts {
                table.insert(key.clone(), text.general());
                if let Text::Counted { one, .. } = text {
                    table.insert(format!("{key}#one"), one);
                }
            }
            fs::write(assets.join(format!("text/{bundle}.{tag}.json")), serde_json::to_string(&table)?)?;
        }
    }
    Ok(())
}

fn slots(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

fn check_text(key: &str, text: &Text) -> Result<()> {
    ensure!(!text.general().is_empty(), "{key} has no text");
    if let Text::Counted { one, other } = text {
        ensure!(!one.is_empty(), "the singular of {key} has no text");
        ensure!(slots(one).is_subset(&slots(other)), "the singular of {key} has a slot of its own");
    }
    Ok(())
}

/// A translation has the original's keys and no others, in the same bundles and with the same slots.
pub fn check_translation(original: &Bundles, translation: &Bundles) -> Result<()> {
    for (bundle, texts) in original {
        for (key, text) in texts {
            let translated = translation.get(bundle).and_then(|texts| texts.get(key));
            let translated = translated.with_context(|| format!("the bundle {bundle} lacks {key}"))?;
            ensure!(
                slots(translated.general()) == slots(text.general()),
                "the slots of {key} differ from the original's"
            );
        }
    }
    for (bundle, texts) in translation {
        for key in texts.keys() {
            let is_known = original.get(bundle).is_some_and(|texts| texts.contains_key(key));
            ensure!(is_known, "the bundle {bundle} has {key}, which the original lacks");
        }
    }
    Ok(())
}

pub fn source_text(root: &Path) -> Result<String> {
    Ok(files_under(&root.join("src"))?.iter().map(fs::read_to_string).collect::<Result<_, _>>()?)
}

pub fn check_uses(bundles: &Bundles, source: &str) -> Result<()> {
    for found in Regex::new(r#"\bt!\(\s*"([^"]+)""#)?.captures_iter(source) {
        let key = &found[1];
        ensure!(bundles.values().any(|texts| texts.contains_key(key)), "no string has the key {key}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use course::challenges::Challenge;
    use kit::link::Keyword;

    #[test]
    fn an_unknown_key_fails() {
        assert!(check_uses(&Bundles::new(), r#"t!("coin.flip")"#).is_err());
    }

    #[test]
    fn every_string_is_used() {
        let root = Path::new("../..");
        let original = &crate::languages::read(&root.join("content")).unwrap()[0].bundles;
        let (source, page) =
            (source_text(root).unwrap(), fs::read_to_string(root.join("index.html")).unwrap());
        check_uses(original, &source).unwrap();
        let is_used = |key: &str| {
            // A challenge's keys are computed, and the quiz's own tests list them.
            Challenge::from_keyword(key.split('.').next().unwrap()).is_some()
                || source.contains(&format!("\"{key}\""))
                || page.contains(&["{{", key, "}}"].concat())
        };
        let unused: Vec<_> = original.values().flat_map(BTreeMap::keys).filter(|key| !is_used(key)).collect();
        assert!(unused.is_empty(), "{unused:?}");
    }
}
