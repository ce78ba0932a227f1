//! The site's languages. Everything else about one is in `content/TAG/`.

use crate::link::Keyword;

/// In the order of the menu.
const LANGUAGES: &[Language] = &[
    Language { tag: "en", own_name: "English" },
    Language { tag: "ja", own_name: "日本語" },
    Language { tag: "zh", own_name: "简体中文" },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    tag: &'static str,
    pub own_name: &'static str,
}

impl Keyword for Language {
    const ALL: &'static [Self] = LANGUAGES;

    fn keyword(self) -> &'static str {
        self.tag
    }
}
