//! The compiler, the font, and the lessons' formulas against the code.

mod coin;
mod compiler;
mod evaluate;
mod font;
mod formulas;
mod network;
mod search;

use kit::Language;
use kit::link::Keyword;
use lessons::Compiled;
use std::path::Path;
use std::sync::LazyLock;

const CONTENT: &str = "../../content";

static LESSONS: LazyLock<Vec<Compiled>> =
    LazyLock::new(|| lessons::compile(Path::new(CONTENT), &languages()).unwrap());

fn languages() -> Vec<&'static str> {
    Language::ALL.iter().map(|language| language.keyword()).collect()
}

/// A lesson as one XML document.
fn xml(lesson: &str, language: &str) -> String {
    let page = LESSONS.iter().find(|page| page.lesson == lesson && page.language == language).unwrap();
    format!("<article>{}</article>", page.html.replace("&ApplyFunction;", ""))
}
