//! Build time only: lessons from Markdown and LaTeX to HTML and MathML.

mod math;
mod page;
mod prose;

use anyhow::{Context, Result, bail, ensure};
use math::Math;
use page::Page;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

type Table = BTreeMap<String, String>;

#[derive(Deserialize)]
struct Common {
    macros: Table,
}

/// A language's `words.toml`: the labels of what the compiler adds to a lesson.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Words {
    contents: String,
    step_through: String,
    next_line: String,
    show_all: String,
    link_to_line: String,
}

/// One lesson in one language.
pub struct Compiled {
    pub lesson: String,
    pub language: String,
    pub html: String,
}

/// Compiles the lessons into `assets/lessons`, beside the maths font.
pub fn write(content: &Path, languages: &[&str], assets: &Path) -> Result<()> {
    let folder = assets.join("lessons");
    fs::create_dir_all(&folder)?;
    for Compiled { lesson, language, html } in compile(content, languages)? {
        fs::write(folder.join(format!("{lesson}.{language}.html")), html)?;
    }
    for name in ["lesson-math.woff2", "LICENSE.txt"] {
        fs::copy(content.join("../static/fonts").join(name), folder.join(name)).context(name)?;
    }
    Ok(())
}

/// Every lesson, from its formulas in `content/lessons` and its text in `content/LANGUAGE/lessons`.
/// The first language is the original, whose outline the others must have.
pub fn compile(content: &Path, languages: &[&str]) -> Result<Vec<Compiled>> {
    let folder = content.join("lessons");
    let common: Common = read_toml(&folder.join("common.toml"))?;
    let math = Math::new(&common.macros)?;
    let (mut lessons, mut homes) = (BTreeMap::new(), Table::new());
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
        lessons.insert(lesson, formulas);
    }
    let (mut compiled, mut outlines) = (Vec::new(), BTreeMap::new());
    for &language in languages {
        let folder = content.join(language).join("lessons");
        let words: Words = read_toml(&folder.join("words.toml"))?;
        for entry in fs::read_dir(&folder)? {
            if let Some(lesson) = entry?.file_name().to_string_lossy().strip_suffix(".md") {
                ensure!(
                    lessons.contains_key(lesson),
                    "{language} has a lesson {lesson} without formulas.toml"
                );
            }
        }
        for (lesson, formulas) in &lessons {
            let file = folder.join(format!("{lesson}.md"));
            let build = || {
                let page = Page::new(lesson, language, &words, formulas, &math, &homes);
                page.compile(&fs::read_to_string(&file)?)
            };
            let (html, outline) = build().with_context(|| file.display().to_string())?;
            same_outline(outlines.entry(lesson).or_insert_with(|| outline.clone()), &outline)
                .with_context(|| file.display().to_string())?;
            compiled.push(Compiled { lesson: lesson.clone(), language: language.to_owned(), html });
        }
    }
    Ok(compiled)
}

/// An error names the file.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || anyhow::Ok(toml::from_str(&fs::read_to_string(path)?)?);
    read().with_context(|| path.display().to_string())
}

fn same_outline(original: &[String], outline: &[String]) -> Result<()> {
    let end = "the end".to_owned();
    let mut pairs = original.iter().chain([&end]).zip(outline.iter().chain([&end]));
    match pairs.find(|(expected, found)| expected != found) {
        Some((expected, found)) => bail!("has {found} where the original has {expected}"),
        None => Ok(()),
    }
}
