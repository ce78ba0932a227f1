//! The text of one cell.

use unicode_normalization::UnicodeNormalization;

/// The state that empty cells become, if the learner makes them one.
pub const BLANK_STATE: &str = "∅";

/// Put before a label that a spreadsheet would run, and taken off again when the file comes back.
pub const FORMULA_GUARD: char = '\'';

/// The label that a cell shows: no outer spaces, single inner ones, nothing invisible, and accents composed.
pub fn clean(cell: &str) -> String {
    let mut label = String::with_capacity(cell.len());
    for character in cell.chars() {
        match character {
            // A full-width space stays: labels that differ in width are asked about, not merged.
            '\u{3000}' => label.push(character),
            _ if character.is_whitespace() => label.extend((!label.ends_with(' ')).then_some(' ')),
            '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' => {}
            _ if character.is_control() => {}
            _ => label.push(character),
        }
    }
    let label = unguarded(label.trim());
    if label.is_ascii() { label.into() } else { label.nfc().collect() }
}

/// Whether a spreadsheet would run the label, or it would be taken for a guarded one.
fn is_formula(label: &str) -> bool {
    label.trim_start_matches(FORMULA_GUARD).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// A signed number or a lone sign is safe as it is.
pub fn needs_guard(label: &str) -> bool {
    let is_plain = label.parse::<f64>().is_ok_and(f64::is_finite) || matches!(label, "+" | "-");
    is_formula(label.trim_start()) && !is_plain
}

pub fn unguarded(label: &str) -> &str {
    label.strip_prefix(FORMULA_GUARD).filter(|rest| is_formula(rest)).unwrap_or(label)
}

/// Equal for labels that differ only in case, width or a final period.
pub fn folded(label: &str) -> String {
    let narrow: String = label.nfkc().collect();
    narrow.trim_end_matches(['.', '。']).trim_end().to_lowercase()
}

pub fn marks_missing(label: &str) -> bool {
    matches!(
        label,
        "" | "NA" | "N/A" | "n/a" | "NaN" | "nan" | "NAN" | "?" | "？" | "ＮＡ" | "<NA>"
        // A spreadsheet's errors.
        | "#N/A" | "#DIV/0!" | "#VALUE!" | "#REF!" | "#NAME?" | "#NUM!" | "#NULL!"
    )
}

/// At most `limit` characters, for a preview or a message.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
