//! Checks the interface strings, and writes one JSON file per language and bundle.
//!
//! `content/strings/coin.toml` holds the keys `coin.*`, which load with the page. Files in a
//! subfolder form a bundle of that name, which loads when a page asks for it.

use crate::files_under;
use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const LANGUAGES: [&str; 3] = ["en", "ja", "zh"];
/// The English wording for when the slot `n` is 1.
const SINGULAR: &str = "en-one";

/// A key's text in each language.
type Entry = BTreeMap<String, String>;
type Bundles = BTreeMap<String, BTreeMap<String, Entry>>;

pub fn write(root: &Path, assets: &Path) -> Result<()> {
    let bundles = read(root)?;
    check_uses(&bundles, &source_text(root)?)?;
    fs::create_dir_all(assets.join("text"))?;
    for (bundle, entries) in &bundles {
        for language in LANGUAGES {
            let mut table: BTreeMap<String, &String> =
                entries.iter().map(|(key, entry)| (key.clone(), &entry[language])).collect();
            if language == "en" {
                table.extend(
                    entries
                        .iter()
                        .filter_map(|(key, entry)| Some((format!("{key}#one"), entry.get(SINGULAR)?))),
                );
            }
            fs::write(assets.join(format!("text/{bundle}.{language}.json")), serde_json::to_string(&table)?)?;
        }
    }
    Ok(())
}

fn read(root: &Path) -> Result<Bundles> {
    let folder = root.join("content/strings");
    let mut bundles = Bundles::new();
    for path in files_under(&folder)? {
        let topic = path.file_stem().unwrap_or_default().to_string_lossy();
        let subfolder =
            path.strip_prefix(&folder)?.parent().and_then(Path::to_str).filter(|name| !name.is_empty());
        let entries: BTreeMap<String, Entry> =
            toml::from_str(&fs::read_to_string(&path)?).with_context(|| path.display().to_string())?;
        for (name, entry) in entries {
            let key = format!("{topic}.{name}");
            check_entry(&entry).with_context(|| format!("string {key}"))?;
            bundles.entry(subfolder.unwrap_or("site").to_owned()).or_default().insert(key, entry);
        }
    }
    Ok(bundles)
}

fn slots(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

fn check_entry(entry: &Entry) -> Result<()> {
    for language in LANGUAGES {
        let Some(text) = entry.get(language).filter(|text| !text.is_empty()) else {
            bail!("no text in {language}")
        };
        ensure!(slots(text) == slots(&entry["en"]), "the slots in {language} differ from those in en");
    }
    match entry.keys().find(|language| !LANGUAGES.contains(&language.as_str()) && *language != SINGULAR) {
        Some(language) => bail!("unknown language {language}"),
        None => Ok(()),
    }
}

fn source_text(root: &Path) -> Result<String> {
    Ok(files_under(&root.join("src"))?.iter().map(fs::read_to_string).collect::<Result<_, _>>()?)
}

fn check_uses(bundles: &Bundles, source: &str) -> Result<()> {
    for found in Regex::new(r#"\bt!\(\s*"([^"]+)""#)?.captures_iter(source) {
        ensure!(
            bundles.values().any(|entries| entries.contains_key(&found[1])),
            "no string has the key {}",
            &found[1]
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(texts: [&str; 3]) -> Entry {
        LANGUAGES.iter().zip(texts).map(|(language, text)| (language.to_string(), text.to_owned())).collect()
    }

    #[test]
    fn a_missing_language_or_slot_fails() {
        assert!(check_entry(&entry(["{n} flips", "{n} 回", "{n} 次"])).is_ok());
        assert!(check_entry(&entry(["{n} flips", "", "{n} 次"])).is_err());
        assert!(check_entry(&entry(["{n} flips", "回", "{n} 次"])).is_err());
    }

    #[test]
    fn an_unknown_key_fails() {
        assert!(check_uses(&Bundles::new(), r#"t!("coin.flip")"#).is_err());
    }

    #[test]
    fn every_string_that_loads_with_the_page_is_used() {
        let root = Path::new("../..");
        let (bundles, source) = (read(root).unwrap(), source_text(root).unwrap());
        check_uses(&bundles, &source).unwrap();
        let unused: Vec<_> =
            bundles["site"].keys().filter(|key| !source.contains(&format!("\"{key}\""))).collect();
        assert!(unused.is_empty(), "{unused:?}");
    }
}
