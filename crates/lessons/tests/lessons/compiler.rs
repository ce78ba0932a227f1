//! What the compiler refuses, and what it promises of its output.

use crate::{CONTENT, LESSONS, languages, xml};
use course::lessons::{Lesson, equations};
use kit::link::Keyword;
use roxmltree::Document;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

fn put(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

/// A copy of the content with only these lessons.
fn content_with(lessons: &[&str]) -> TempDir {
    let mut names = vec!["lessons/common.toml".to_owned()];
    names.extend(lessons.iter().map(|lesson| format!("lessons/{lesson}/formulas.toml")));
    for language in languages() {
        names.push(format!("{language}/lessons/words.toml"));
        names.extend(lessons.iter().map(|lesson| format!("{language}/lessons/{lesson}.md")));
    }
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        put(folder.path(), &name, &read(Path::new(CONTENT), &name));
    }
    folder
}

fn error(content: &TempDir) -> String {
    format!("{:#}", lessons::compile(content.path(), &languages()).err().expect("it is refused"))
}

#[test]
fn an_equations_number_links_to_the_lesson_that_derives_it() {
    let folder = content_with(&[]);
    for (lesson, number) in [("die", "3.25"), ("poisson", "3.38")] {
        put(folder.path(), &format!("lessons/{lesson}/formulas.toml"), &format!("\"{number}\" = 'x'"));
        for language in languages() {
            let text = format!("(3.25), (3.38) and (0.5)\n\n```steps\n{number}: why\n```\n");
            put(folder.path(), &format!("{language}/lessons/{lesson}.md"), &text);
        }
    }
    let expected =
        r##"<a href="#/lessons/die/3.25">(3.25)</a>, <a href="#/lessons/poisson/3.38">(3.38)</a> and (0.5)"##;
    let compiled = lessons::compile(folder.path(), &languages()).unwrap();
    assert_eq!(compiled.iter().filter(|page| page.html.contains(expected)).count(), 2 * languages().len());
}

#[test]
fn a_faulty_lesson_fails_the_build_and_names_the_fault() {
    let (formulas, ja, zh) = ("lessons/search/formulas.toml", "ja/lessons/search.md", "zh/lessons/search.md");
    for (file, from, to, expected) in [
        (formulas, r"\le", r"\nonsense", "at-most"),
        (formulas, r"\le", r"\color{red}\le", "inline style"),
        (zh, "$f(n)$", r"$\frac{f$", r"zh/lessons/search.md: "),
        (ja, "```steps\ngain:", "```steps\nloss:", "formulas.toml has no loss"),
        (ja, "\nat-least:", " ", "ja/lessons/search.md: the step at-least is missing"),
        (ja, "\nat-least:", "\nat-most:", "at-most occurs twice"),
        (zh, "{#greedy}", "{#climbing}", "zh/lessons/search.md: has climbing where the original has greedy"),
        (zh, "\ncaption:", " ", "needs a title and a caption"),
        ("ja/lessons/words.toml", "contents = \"目次\"", "", "missing field `contents`"),
    ] {
        let content = content_with(&["search"]);
        put(content.path(), file, &read(content.path(), file).replacen(from, to, 1));
        let error = error(&content);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_missing_or_extra_lesson_in_one_language_fails_the_build() {
    let content = content_with(&["search"]);
    fs::remove_file(content.path().join("zh/lessons/search.md")).unwrap();
    assert!(error(&content).contains("zh/lessons/search.md"));
    put(content.path(), "ja/lessons/die.md", "");
    assert!(error(&content).contains("ja has a lesson die"));
}

fn has_place(lesson: &str, place: &str) -> bool {
    xml(lesson, "en").contains(&format!("id=\"at-{place}\""))
}

#[test]
fn every_lesson_and_equation_that_the_site_offers_exists() {
    assert_eq!(LESSONS.len(), Lesson::ALL.len() * languages().len());
    assert!(Lesson::ALL.iter().all(|lesson| xml(lesson.keyword(), "ja").contains("<h1>")));
    assert_eq!(equations().filter(|number| has_place("coin", number)).count(), 13);
    assert!(has_place("coin", "evidence") && has_place("search", "greedy"));
    assert!(
        ["theorem", "induction", "posterior", "equivalence"].iter().all(|place| has_place("network", place))
    );
}

#[test]
fn every_link_in_a_lesson_leads_somewhere() {
    for page in LESSONS.iter() {
        let links: BTreeSet<_> =
            page.html.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
        for link in links {
            let state =
                crate::formulas::open(&link.replace("&amp;", "&")).get::<course::lessons::State>().clone();
            if let Some((lesson, place)) = state.lesson.zip(state.place) {
                assert!(has_place(lesson.keyword(), &place), "{link} in {}", page.language);
            }
        }
    }
}

/// Symbols in a sentence are typed again by each translation, so a slip shows as a difference.
#[test]
fn translations_use_the_same_inline_formulas_and_links() {
    for lesson in Lesson::ALL {
        let shared = |language| {
            let xml = xml(lesson.keyword(), language);
            let document = Document::parse(&xml).unwrap();
            let math = document
                .descendants()
                .filter(|node| node.has_tag_name("math"))
                .map(|node| &xml[node.range()]);
            let links = document.descendants().filter_map(|node| node.attribute("href"));
            math.filter(|math| !math.contains("<mtext"))
                .chain(links)
                .map(str::to_owned)
                .collect::<BTreeSet<_>>()
        };
        let original = shared("en");
        for language in languages() {
            assert_eq!(original.symmetric_difference(&shared(language)).collect::<Vec<_>>(), [""; 0]);
        }
    }
}

#[test]
fn no_markup_is_left_showing() {
    for page in LESSONS.iter() {
        for stray in ["$", "**", "\\", "](", "@", "<!--"] {
            assert!(!page.html.contains(stray), "{stray} in {}.{}", page.lesson, page.language);
        }
    }
}
