//! The preview's decisions as a link's `read=`, so that the same file gives the same table elsewhere.

use kit::link::{escape, unescape};
use tables::{Bins, ENCODINGS, Header, Role, Separator, Settings};

const SEPARATORS: [(Separator, &str); 8] = [
    (Separator::Comma, "comma"),
    (Separator::Semicolon, "semicolon"),
    (Separator::Tab, "tab"),
    (Separator::Bar, "bar"),
    (Separator::WideComma, "wide-comma"),
    (Separator::Gaps, "gaps"),
    (Separator::Spaces, "spaces"),
    (Separator::Nothing, "none"),
];

pub fn write(settings: &Settings) -> String {
    let mut text = String::new();
    let mut item = |subject: &dyn std::fmt::Display, decision: &dyn std::fmt::Display| {
        text += &format!("{}{subject}:{decision}", if text.is_empty() { "" } else { "," });
    };
    let source = &settings.source;
    if source.encoding != 0 {
        item(&"encoding", &ENCODINGS[source.encoding]);
    }
    if let Some((_, word)) = SEPARATORS.iter().find(|&&(separator, _)| Some(separator) == source.separator) {
        item(&"separator", word);
    }
    if let Some(sheet) = source.sheet {
        item(&"sheet", &(sheet + 1));
    }
    match settings.header {
        Header::Proposed => {}
        Header::Absent => item(&"header", &"none"),
        Header::Line(line) => item(&"header", &line),
    }
    if let Some(rows) = settings.more_header {
        item(&"more-header", &rows);
    }
    if let Some(keeps) = settings.keeps_hidden {
        item(&"hidden", &if keeps { "in" } else { "out" });
    }
    if let Some(unfolds) = settings.unfolds {
        item(&"cross", &if unfolds { "yes" } else { "no" });
    }
    if let Some(drops) = settings.drops_totals {
        item(&"totals", &if drops { "out" } else { "in" });
    }
    if let Some(repeats) = settings.repeats_labels {
        item(&"blanks", &if repeats { "above" } else { "missing" });
    }
    for (on, subject, decision) in [
        (settings.skip_ragged, "ragged", "out"),
        (settings.skip_bad_counts, "bad-counts", "out"),
        (settings.keep_asides, "notes", "in"),
    ] {
        if on {
            item(&subject, &decision);
        }
    }
    for choice in &settings.choices {
        let mut decide = |decision: &str| item(&(choice.column + 1), &decision);
        match &choice.role {
            None => {}
            Some(Role::LeftOut) => decide("out"),
            Some(Role::States) => decide("states"),
            Some(Role::Counts) => decide("counts"),
            Some(Role::Bins(Bins::EqualCounts(bins))) => decide(&format!("quantiles:{bins}")),
            Some(Role::Bins(Bins::EqualWidths(bins))) => decide(&format!("widths:{bins}")),
            Some(Role::Bins(Bins::Cuts(cuts))) => {
                decide(&cuts.iter().fold("cuts".to_owned(), |text, cut| format!("{text}:{cut}")))
            }
        }
        if let Some(merge) = choice.merge {
            decide(if merge { "merge" } else { "apart" });
        }
        if let Some(drops) = choice.drops_units {
            decide(if drops { "units:out" } else { "units:in" });
        }
        if let Some(name) = &choice.name {
            decide(&format!("name:{}", escape(name)));
        }
        for marker in &choice.kept_markers {
            decide(&format!("state:{}", escape(marker)));
        }
        for marker in &choice.missing {
            decide(&format!("missing:{}", escape(marker)));
        }
    }
    text
}

pub fn read(text: &str) -> Option<Settings> {
    let mut settings = Settings::default();
    let position = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
    let bins = |text: &str| u8::try_from(position(text)? + 1).ok();
    for item in text.split(',').filter(|item| !item.is_empty()) {
        match item.split(':').collect::<Vec<_>>()[..] {
            ["encoding", label] => {
                settings.source.encoding =
                    ENCODINGS.iter().position(|known| known.eq_ignore_ascii_case(label))?
            }
            ["separator", word] => {
                settings.source.separator = Some(SEPARATORS.iter().find(|known| known.1 == word)?.0)
            }
            ["sheet", sheet] => settings.source.sheet = Some(position(sheet)?),
            ["header", "none"] => settings.header = Header::Absent,
            ["header", line] => settings.header = Header::Line(u32::try_from(position(line)? + 1).ok()?),
            ["more-header", rows] => settings.more_header = Some(rows.parse().ok()?),
            ["hidden", word @ ("in" | "out")] => settings.keeps_hidden = Some(word == "in"),
            ["cross", word @ ("yes" | "no")] => settings.unfolds = Some(word == "yes"),
            ["totals", word @ ("in" | "out")] => settings.drops_totals = Some(word == "out"),
            ["blanks", word @ ("above" | "missing")] => settings.repeats_labels = Some(word == "above"),
            ["ragged", "out"] => settings.skip_ragged = true,
            ["bad-counts", "out"] => settings.skip_bad_counts = true,
            ["notes", "in"] => settings.keep_asides = true,
            [column, ref decision @ ..] => {
                let choice = settings.choose(position(column)?);
                match *decision {
                    ["out"] => choice.role = Some(Role::LeftOut),
                    ["states"] => choice.role = Some(Role::States),
                    ["counts"] => choice.role = Some(Role::Counts),
                    ["quantiles", count] => choice.role = Some(Role::Bins(Bins::EqualCounts(bins(count)?))),
                    ["widths", count] => choice.role = Some(Role::Bins(Bins::EqualWidths(bins(count)?))),
                    ["cuts", ref cuts @ ..] => {
                        let cuts = cuts.iter().map(|cut| kit::number::parse(cut)).collect::<Option<_>>()?;
                        choice.role = Some(Role::Bins(Bins::Cuts(cuts)));
                    }
                    [word @ ("merge" | "apart")] => choice.merge = Some(word == "merge"),
                    ["name", name] => choice.name = Some(unescape(name)),
                    ["state", marker] => choice.kept_markers.push(unescape(marker)),
                    ["missing", marker] => choice.missing.push(unescape(marker)),
                    ["units", word @ ("in" | "out")] => choice.drops_units = Some(word == "out"),
                    _ => return None,
                }
            }
            [] => return None,
        }
    }
    Some(settings)
}
