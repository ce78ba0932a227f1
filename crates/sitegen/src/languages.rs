//! Finds the languages, which are the folders of `content/` with a `language.toml`, and builds them.

use crate::strings::{self, Bundles};
use crate::{index, read_toml};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The language that the others are checked against, and that a reader gets when none suits.
const ORIGINAL: &str = "en";

pub struct Language {
    /// The folder's name, and `lang` in a link.
    pub tag: String,
    pub settings: Settings,
    pub bundles: Bundles,
}

/// `language.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub html_lang: String,
    pub list_separator: String,
    /// The custom properties of `0-tokens.css` that differ in this language.
    #[serde(default)]
    tokens: BTreeMap<String, String>,
}

/// Adds every language's strings, lessons and styles to a site that has its index page and style sheet.
pub fn write(root: &Path, site: &Path) -> Result<()> {
    let (content, assets) = (root.join("content"), site.join("assets"));
    let languages = read(&content)?;
    strings::check_uses(&languages[0].bundles, &strings::source_text(root)?)?;
    strings::write(&languages, &assets)?;
    let tags: Vec<_> = languages.iter().map(|language| language.tag.as_str()).collect();
    lessons::write(&content, &tags, &assets)?;

    let (page, sheet) = (site.join("index.html"), assets.join("site.css"));
    fs::write(&page, index::fill(&fs::read_to_string(&page)?, &languages)?)?;
    let styles: String = languages.iter().map(Language::styles).collect();
    Ok(fs::write(&sheet, fs::read_to_string(&sheet)? + &styles)?)
}

/// The original comes first, and the others agree with it.
pub fn read(content: &Path) -> Result<Vec<Language>> {
    let mut translations = Vec::new();
    for entry in fs::read_dir(content)? {
        let entry = entry?;
        if entry.path().join("language.toml").exists() && entry.file_name() != ORIGINAL {
            translations.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    translations.sort();
    let mut languages = vec![Language::read(content, ORIGINAL)?];
    for tag in translations {
        let language = Language::read(content, &tag)?;
        strings::check_translation(&languages[0].bundles, &language.bundles)
            .with_context(|| format!("content/{tag}/strings"))?;
        let html_lang = &language.settings.html_lang;
        ensure!(
            languages.iter().all(|other| other.settings.html_lang != *html_lang),
            "two languages have the html-lang {html_lang}"
        );
        languages.push(language);
    }
    Ok(languages)
}

impl Language {
    fn read(content: &Path, tag: &str) -> Result<Self> {
        let folder = content.join(tag);
        let settings = read_toml(&folder.join("language.toml"))?;
        let bundles = strings::read(&folder.join("strings"), &settings)?;
        Ok(Self { tag: tag.to_owned(), settings, bundles })
    }

    /// Its tokens, and the rule that shows its sentences in the index page, which `boot.css` hides.
    fn styles(&self) -> String {
        let Settings { html_lang, tokens, .. } = &self.settings;
        let tokens: String = tokens.iter().map(|(name, value)| format!("--{name}: {value}; ")).collect();
        let lang = format!("[lang='{html_lang}']");
        format!(":root{lang} {{ {tokens}}}\n:root{lang}[data-boot] .boot {lang} {{ display: inline; }}\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files_under;
    use kit::link::Keyword;
    use std::collections::BTreeSet;
    use tempfile::TempDir;

    const ROOT: &str = "../..";

    fn copy(from: &Path, to: &Path) {
        for file in files_under(from).unwrap() {
            let copy = to.join(file.strip_prefix(from).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
    }

    fn edit(project: &TempDir, file: &str, from: &str, to: &str) {
        let path = project.path().join("content/zh-Hant").join(file);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(from), "{file} lacks {from}");
        fs::write(path, text.replacen(from, to, 1)).unwrap();
    }

    /// A copy of the project with a further language, and the site as Trunk stages it.
    fn project_with_zh_hant() -> TempDir {
        let (project, root) = (tempfile::tempdir().unwrap(), Path::new(ROOT));
        for folder in ["content", "src", "static"] {
            copy(&root.join(folder), &project.path().join(folder));
        }
        copy(&root.join("content/zh"), &project.path().join("content/zh-Hant"));
        edit(&project, "language.toml", "zh-Hans", "zh-Hant");
        fs::create_dir_all(project.path().join("site/assets")).unwrap();
        fs::write(project.path().join("site/assets/site.css"), "").unwrap();
        fs::copy(root.join("index.html"), project.path().join("site/index.html")).unwrap();
        project
    }

    fn build(project: &TempDir) -> Result<()> {
        write(project.path(), &project.path().join("site"))
    }

    #[test]
    fn the_folders_are_the_languages_of_the_menu() {
        let languages = read(&Path::new(ROOT).join("content")).unwrap();
        let folders: BTreeSet<_> = languages.iter().map(|language| language.tag.as_str()).collect();
        assert_eq!(folders, kit::Language::ALL.iter().map(|language| language.keyword()).collect());
    }

    #[test]
    fn a_further_folder_is_built_as_a_language() {
        let project = project_with_zh_hant();
        edit(&project, "strings/boot/boot.toml", "正在加载", "正在載入 <&>");
        edit(&project, "strings/site/app.toml", "\"语言\"", "\"語言\"");
        edit(&project, "lessons/words.toml", "目录", "目錄");
        build(&project).unwrap();
        for (file, expected) in [
            ("index.html", r#"<span lang="zh-Hant">正在載入 &lt;&amp;>…</span>"#),
            ("index.html", " zh:zh-Hans zh-Hant:zh-Hant"),
            ("assets/site.css", ":root[lang='zh-Hant'] { --font: "),
            ("assets/text/site.zh-Hant.json", r#""app.language":"語言""#),
            ("assets/text/site.zh-Hant.json", r#""language.html-lang":"zh-Hant""#),
            ("assets/text/site.zh.json", r#""app.language":"语言""#),
            ("assets/lessons/coin.zh-Hant.html", "目錄"),
        ] {
            let text = fs::read_to_string(project.path().join("site").join(file)).unwrap();
            assert!(text.contains(expected), "{file} lacks {expected}");
        }
    }

    #[test]
    fn a_fault_in_a_language_fails_the_build_and_is_named() {
        let (boot, reload) = ("strings/boot/boot.toml", "reload = \"重新加载\"");
        for (file, from, to, expected) in [
            (boot, reload, "", "zh-Hant/strings: the bundle boot lacks boot.reload"),
            (boot, "reload =", "again = \"再\"\nreload =", "the bundle boot has boot.again"),
            (boot, reload, "reload = \"\"", "boot.reload has no text"),
            (boot, reload, "reload = \"{n}\"", "the slots of boot.reload differ"),
            (boot, reload, "reload = { one = \"{n}\", other = \"再\" }", "the singular of boot.reload"),
            ("language.toml", "list-separator", "separator", "unknown field `separator`"),
            ("language.toml", "zh-Hant", "zh-Hans", "two languages have the html-lang zh-Hans"),
        ] {
            let project = project_with_zh_hant();
            edit(&project, file, from, to);
            let error = format!("{:#}", build(&project).unwrap_err());
            assert!(error.contains(expected), "{error}");
        }
    }
}
