//! Which separator a text has: the one that gives its first lines the most even length.

use crate::Problem;
use crate::Separator::{self, Bar, Comma, Gaps, Nothing, Semicolon, Spaces, Tab, WideComma};
use crate::number::is_number;
use crate::sheet::Sheet;
use crate::split::split;
use std::borrow::Cow;

const SAMPLE_LINES: usize = 120;
const SAMPLE_BYTES: usize = 1 << 18;

/// The rarer a character is inside labels, the earlier it comes, and the earlier wins a tie.
const PUNCTUATION: [(Separator, char); 5] =
    [(Tab, '\t'), (Semicolon, ';'), (Comma, ','), (Bar, '|'), (WideComma, '，')];

/// The text, rewritten if need be so that one byte separates its cells.
pub fn with_one_delimiter(text: &str, separator: Separator) -> (Cow<'_, str>, u8) {
    match separator {
        Tab => (text.into(), b'\t'),
        Semicolon => (text.into(), b';'),
        Comma => (text.into(), b','),
        Bar => (text.into(), b'|'),
        WideComma => (text.replace('，', ",").into(), b','),
        Gaps => (gaps_as_tabs(text, 2).into(), b'\t'),
        Spaces => (gaps_as_tabs(text, 1).into(), b'\t'),
        // A byte that UTF-8 never uses.
        Nothing => (text.into(), 0xFF),
    }
}

/// A tab for each inner run of at least `least` spaces.
fn gaps_as_tabs(text: &str, least: usize) -> String {
    let mut tabbed = String::with_capacity(text.len());
    let (mut gap, mut inside_line) = (0, false);
    for character in text.chars() {
        match character {
            ' ' => gap += 1,
            '\t' | '\u{3000}' => gap += 2,
            _ => {
                let ends_line = matches!(character, '\n' | '\r');
                if gap > 0 && inside_line && !ends_line {
                    tabbed.push(if gap >= least { '\t' } else { ' ' });
                }
                tabbed.push(character);
                (gap, inside_line) = (0, !ends_line);
            }
        }
    }
    tabbed
}

struct Trial {
    separator: Separator,
    sheet: Sheet,
    /// Rows that have the commonest length above 1.
    even: usize,
}

impl Trial {
    fn new(sample: &str, separator: Separator) -> Option<Self> {
        let sheet = match split(sample, separator, Sheet::default(), &mut |_| {}) {
            // The sample may end inside a cell.
            Err(Problem::UnclosedQuote { line }) => {
                let lines = sample.split_inclusive('\n').take(line as usize - 1);
                split(&sample[..lines.map(str::len).sum()], separator, Sheet::default(), &mut |_| {}).ok()?
            }
            // Too wide: reading with this separator names the limit.
            Err(_) => return Some(Self { separator, sheet: Sheet::default(), even: usize::MAX }),
            Ok(sheet) => sheet,
        };
        let mut lengths: Vec<_> =
            sheet.rows.iter().map(|row| row.fields).filter(|&fields| fields > 1).collect();
        lengths.sort_unstable();
        let even = lengths
            .chunk_by(|left, right| left == right)
            .map(<[_]>::len)
            .max()
            .or(sheet.rows.is_empty().then_some(0))?;
        Some(Self { separator, sheet, even })
    }

    /// Whether the table looks split, and not like one column with the odd separator in a label.
    fn is_credible(&self) -> bool {
        let rows = &self.sheet.rows;
        let is_comment = |row: usize| self.sheet.first_label(row).starts_with(['#', '`']);
        let table: Vec<_> = (0..rows.len()).filter(|&row| rows[row].fields > 1 || !is_comment(row)).collect();
        let split = table.iter().filter(|&&row| rows[row].fields > 1).count();
        let first = table.iter().position(|&row| rows[row].fields > 1).unwrap_or(0);
        match self.separator {
            Gaps | Spaces | WideComma => {
                // R prints the name of a cross table's second variable on a line of its own.
                let ends_in_counts = || {
                    let (last, columns) = (rows.len() - 1, &self.sheet.columns);
                    columns.len() > 2 && columns[1..].iter().all(|cells| is_number(cells.label(last)))
                };
                split * 4 >= table.len() * 3
                    && (first == 0 || rows[table[first]].after_gap || first == 1 && ends_in_counts())
            }
            Tab | Semicolon | Comma if first == 0 && split > 1 => true,
            _ => split * 2 >= table.len() - first && (first == 0 || split > 1),
        }
    }

    /// R and pandas print no name above the names of the rows.
    fn has_row_names(&self) -> bool {
        matches!(&self.sheet.rows[..], [header, row, ..] if header.fields + 1 == row.fields)
            && matches!(self.separator, Gaps | Spaces)
    }

    fn splits_beside(&self, mark: char) -> bool {
        let mut labels = self.sheet.columns.iter().flat_map(|cells| &cells.labels);
        labels.any(|label| label.starts_with(mark) || label.ends_with(mark))
    }
}

pub fn propose(text: &str) -> Separator {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let sample = &sample[..sample.split_inclusive('\n').take(SAMPLE_LINES).map(str::len).sum()];
    let first_line = sample.trim_start().split(['\n', '\r']).next().unwrap_or_default();
    // Excel's way of naming the separator.
    let named = first_line.trim_matches('"').strip_prefix("sep=").and_then(|rest| rest.chars().next());
    if let Some(&(separator, _)) = PUNCTUATION.iter().find(|&&(_, mark)| Some(mark) == named) {
        return separator;
    }
    let best = |separators: &mut dyn DoubleEndedIterator<Item = Separator>| {
        let trials = separators.rev().filter_map(|separator| Trial::new(sample, separator));
        trials.filter(Trial::is_credible).max_by_key(|trial| (trial.even, trial.has_row_names()))
    };
    let aligned = || best(&mut [Gaps, Spaces].into_iter());
    let present = PUNCTUATION.iter().filter(|&&(_, mark)| sample.contains(mark));
    let Some(punctuated) = best(&mut present.map(|&(separator, _)| separator)) else {
        return aligned().map_or(Nothing, |trial| trial.separator);
    };
    if punctuated.even >= punctuated.sheet.rows.len() {
        return punctuated.separator;
    }
    // Aligned columns may be padded with tabs, or hold labels such as (0,18].
    let mark = PUNCTUATION.iter().find(|pair| pair.0 == punctuated.separator).map_or(',', |pair| pair.1);
    let fits = |trial: &Trial| {
        trial.even.saturating_add(trial.has_row_names().into()) == trial.sheet.rows.len()
            && match mark {
                '\t' => trial.separator == Gaps,
                _ => !first_line.contains(mark) && !trial.splits_beside(mark),
            }
    };
    aligned().filter(fits).unwrap_or(punctuated).separator
}
