//! What the compiler refuses, and what it promises of its output.

use crate::{CONTENT, LESSONS, xml};
use labs::lesson::{Lesson, equations};
use labs::link::Keyword;
use lessons::LANGUAGES;
use roxmltree::Document;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The error from compiling the search lesson with one edit.
fn error_after(file: &str, from: &str, to: &str) -> String {
    let (folder, content) = (tempfile::tempdir().unwrap(), Path::new(CONTENT));
    fs::create_dir(folder.path().join("search")).unwrap();
    for name in ["common.toml", "search/formulas.toml", "search/en.md", "search/ja.md", "search/zh.md"] {
        let text = fs::read_to_string(content.join(name)).unwrap();
        let text = if name.ends_with(file) { text.replacen(from, to, 1) } else { text };
        fs::write(folder.path().join(name), text).unwrap();
    }
    format!("{:#}", lessons::compile(folder.path()).err().expect("the edit is refused"))
}

#[test]
fn an_equations_number_links_to_the_lesson_that_derives_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(Path::new(CONTENT).join("common.toml"), folder.path().join("common.toml")).unwrap();
    for (lesson, number) in [("die", "3.25"), ("poisson", "3.38")] {
        let path = folder.path().join(lesson);
        fs::create_dir(&path).unwrap();
        fs::write(path.join("formulas.toml"), format!("\"{number}\" = 'x'")).unwrap();
        for language in LANGUAGES {
            let text = format!("(3.25), (3.38) and (0.5)\n\n```steps\n{number}: why\n```\n");
            fs::write(path.join(format!("{language}.md")), text).unwrap();
        }
    }
    let expected =
        r##"<a href="#/lessons/die/3.25">(3.25)</a>, <a href="#/lessons/poisson/3.38">(3.38)</a> and (0.5)"##;
    let compiled = lessons::compile(folder.path()).unwrap();
    assert_eq!(compiled.iter().filter(|page| page.html.contains(expected)).count(), 6);
}

#[test]
fn a_faulty_lesson_fails_the_build_and_names_the_fault() {
    for (file, from, to, expected) in [
        ("formulas.toml", r"\le", r"\nonsense", "at-most"),
        ("formulas.toml", r"\le", r"\color{red}\le", "inline style"),
        ("zh.md", "$f(n)$", r"$\frac{f$", r"zh.md: "),
        ("ja.md", "```steps\ngain:", "```steps\nloss:", "formulas.toml has no loss"),
        ("ja.md", "\nat-least:", " ", "ja.md: the step at-least is missing"),
        ("ja.md", "\nat-least:", "\nat-most:", "at-most occurs twice"),
        ("zh.md", "{#greedy}", "{#climbing}", "zh.md: has climbing where en.md has greedy"),
        ("zh.md", "\ncaption:", " ", "needs a title and a caption"),
        ("common.toml", "ja = \"目次\", ", "", "lacks the word contents"),
    ] {
        let error = error_after(file, from, to);
        assert!(error.contains(expected), "{error}");
    }
}

fn has_place(lesson: &str, place: &str) -> bool {
    xml(lesson, "en").contains(&format!("id=\"at-{place}\""))
}

#[test]
fn every_lesson_and_equation_that_the_site_offers_exists() {
    assert_eq!(LESSONS.len(), Lesson::ALL.len() * LANGUAGES.len());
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
            let state = crate::formulas::open(&link.replace("&amp;", "&")).lesson;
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
        let [english, japanese, chinese] = LANGUAGES.map(|language| {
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
        });
        for translation in [japanese, chinese] {
            assert_eq!(english.symmetric_difference(&translation).collect::<Vec<_>>(), [""; 0]);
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
