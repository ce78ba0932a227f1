//! The learner's decisions. Whatever is not decided here is proposed from the file.

use serde::{Deserialize, Serialize};

/// Labels of the WHATWG Encoding Standard. The first is where the setting starts.
pub const ENCODINGS: [&str; 14] = [
    "UTF-8",
    "Shift_JIS",
    "EUC-JP",
    "GBK",
    "GB18030",
    "Big5",
    "EUC-KR",
    "Windows-1252",
    "Windows-1250",
    "Windows-1251",
    "ISO-8859-15",
    "Macintosh",
    "UTF-16LE",
    "UTF-16BE",
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub source: Source,
    pub header: Header,
    /// How many rows below the header belong to it.
    pub more_header: Option<usize>,
    /// Whether the rows that a workbook hides are cases.
    pub keeps_hidden: Option<bool>,
    /// Whether the file is a cross table. If so, `choices` are for the columns that it unfolds into.
    pub unfolds: Option<bool>,
    /// Whether rows whose counts add up other rows are left out.
    pub drops_totals: Option<bool>,
    /// Whether an empty cell among labels that are written only where they change repeats the one above.
    pub repeats_labels: Option<bool>,
    pub skip_ragged: bool,
    pub skip_bad_counts: bool,
    /// Reads rows of units, totals and notes as cases after all.
    pub keep_asides: bool,
    pub choices: Vec<Choice>,
}

/// How bytes become cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// A position in `ENCODINGS`.
    pub encoding: usize,
    pub separator: Option<Separator>,
    pub sheet: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    /// `，` as well as `,`.
    WideComma,
    /// Two or more spaces, so that a label may hold single ones.
    Gaps,
    Spaces,
    /// Each line is one cell.
    Nothing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Header {
    #[default]
    Proposed,
    Absent,
    Line(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The column's position in the file.
    pub column: usize,
    pub name: Option<String>,
    pub role: Option<Role>,
    /// Whether labels that look alike are one state.
    pub merge: Option<bool>,
    /// Labels that are states in this column, though they are or may be marks of a missing value.
    pub kept_markers: Vec<String>,
    /// Further marks of a missing value.
    pub missing: Vec<String>,
    /// Whether a number with a unit, such as `33歳`, is that number.
    pub drops_units: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    LeftOut,
    States,
    Counts,
    Bins(Bins),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bins {
    EqualCounts(u8),
    EqualWidths(u8),
    /// Each cut belongs to the bin below it.
    Cuts(Vec<f64>),
}

impl Choice {
    /// Makes a label a state, or else a mark of a missing value.
    pub fn set_state(&mut self, label: &str, is_state: bool) {
        self.kept_markers.retain(|kept| kept != label);
        self.missing.retain(|missing| missing != label);
        if is_state { &mut self.kept_markers } else { &mut self.missing }.push(label.into());
    }
}

impl Settings {
    pub fn keeps_totals(&self) -> bool {
        self.drops_totals.map_or(self.keep_asides, |drops| !drops)
    }

    pub fn choice(&self, column: usize) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.column == column)
    }

    pub fn choose(&mut self, column: usize) -> &mut Choice {
        let known = self.choices.iter().position(|choice| choice.column == column);
        let position = known.unwrap_or_else(|| {
            self.choices.push(Choice { column, ..Choice::default() });
            self.choices.len() - 1
        });
        &mut self.choices[position]
    }
}
