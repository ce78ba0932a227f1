//! Build time only: lessons from Markdown and LaTeX to HTML and MathML.

mod math;
mod page;
mod prose;

use anyhow::{Context, Result, bail};
use math::Math;
use page::Page;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub const LANGUAGES: [&str; 3] = ["en", "ja", "zh"];

type Table = BTreeMap<String, String>;

#[derive(Deserialize)]
struct Common {
    macros: Table,
    words: BTreeMap<String, Table>,
}

/// One lesson in one language.
pub struct Compiled {
    pub lesson: String,
    pub language: &'static str,
    pub html: String,
}

/// Compiles `content/lessons` into `assets/lessons`, beside the maths font.
pub fn write(content: &Path, assets: &Path) -> Result<()> {
    let folder = assets.join("lessons");
    fs::create_dir_all(&folder)?;
    for Compiled { lesson, language, html } in compile(&content.join("lessons"))? {
        fs::write(folder.join(format!("{lesson}.{language}.html")), html)?;
    }
    for name in ["lesson-math.woff2", "LICENSE.txt"] {
        fs::copy(content.join("../static/fonts").join(name), folder.join(name)).context(name)?;
    }
    Ok(())
}

/// Every lesson under `folder`, in every language.
pub fn compile(folder: &Path) -> Result<Vec<Compiled>> {
    let common: Common = read_toml(&folder.join("common.toml"))?;
    let math = Math::new(&common.macros)?;
    let (mut lessons, mut homes) = (Vec::new(), Table::new());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if !path.is_dir() {
            continue;
        }
        let lesson = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let formulas: Table = read_toml(&path.join("formulas.toml"))?;
        for number in formulas.keys().filter(|id| prose::is_equation_number(id)) {
            if let Some(other) = homes.insert(number.clone(), lesson.clone()) {
                bail!("({number}) is in both {other} and {lesson}");
            }
        }
        lessons.push((lesson, formulas));
    }
    let mut compiled = Vec::new();
    for (lesson, formulas) in lessons {
        let mut english = None;
        for language in LANGUAGES {
            let file = folder.join(&lesson).join(format!("{language}.md"));
            let build = || {
                let page = Page::new(&lesson, language, &common, &formulas, &math, &homes);
                page.compile(&fs::read_to_string(&file)?)
            };
            let (html, outline) = build().with_context(|| file.display().to_string())?;
            same_outline(english.get_or_insert_with(|| outline.clone()), &outline)
                .with_context(|| file.display().to_string())?;
            compiled.push(Compiled { lesson: lesson.clone(), language, html });
        }
    }
    Ok(compiled)
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || anyhow::Ok(toml::from_str(&fs::read_to_string(path)?)?);
    read().with_context(|| path.display().to_string())
}

fn same_outline(english: &[String], outline: &[String]) -> Result<()> {
    let end = "the end".to_owned();
    let mut pairs = english.iter().chain([&end]).zip(outline.iter().chain([&end]));
    match pairs.find(|(expected, found)| expected != found) {
        Some((expected, found)) => bail!("has {found} where en.md has {expected}"),
        None => Ok(()),
    }
}
