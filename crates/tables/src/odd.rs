//! Labels that do not fit their column, and so may mark a missing value or misspell a number.

use crate::column::Column;
use crate::{Problem, Role, label};

/// More kinds of odd label than this are the column's own vocabulary, as in a pack of cards.
const MAX_KINDS: usize = 3;
/// With this many different numbers, a column is a scale on which no word belongs.
const MANY_NUMBERS: usize = 6;

/// Adds a question for each odd label that is not yet decided. One question serves every column.
pub fn ask(column: &Column, name: &str, role: &Role, problems: &mut Vec<Problem>) {
    if !column.cells.declared.is_empty() {
        return;
    }
    let shape = Shape::of(column, matches!(role, Role::Bins(_)));
    let mut odd: Vec<_> =
        column.values.iter().copied().filter(|&code| shape.may_mark_missing(code)).collect();
    if odd.len() > MAX_KINDS {
        odd.clear();
    }
    for code in odd {
        let (text, rows) = (column.label(code), column.rows[code]);
        let asked = problems
            .iter_mut()
            .find(|problem| matches!(problem, Problem::OddLabel { label, .. } if label == text));
        if let Some(Problem::OddLabel { columns, cells, .. }) = asked {
            columns.push(column.position);
            *cells += rows;
        } else {
            problems.push(Problem::OddLabel {
                label: text.into(),
                columns: vec![column.position],
                cells: rows,
            });
        }
    }
    if column.choice.drops_units.is_none() && shape.has_stray_units() {
        let labels = shape.with_units().take(3).map(|(code, _)| column.label(code).into()).collect();
        problems.push(Problem::Units { column: column.position, name: name.into(), labels });
    }
}

struct Shape<'a> {
    column: &'a Column<'a>,
    /// The different numbers, ascending.
    numbers: Vec<f64>,
    /// The share of the filled rows that hold a number.
    numeric_share: f64,
    is_scale: bool,
    has_words_or_digits: bool,
    /// Then a dash is the opposite of a plus.
    has_plus: bool,
}

impl<'a> Shape<'a> {
    fn of(column: &'a Column<'a>, is_binned: bool) -> Self {
        let numbers = column.distinct_numbers();
        let numeric = column.values.iter().filter(|&&code| column.numbers[code].is_some());
        let numeric_share =
            numeric.map(|&code| column.rows[code]).sum::<u64>() as f64 / column.filled_rows() as f64;
        let labels = || column.values.iter().map(|&code| column.label(code));
        Self {
            column,
            is_scale: is_binned || numbers.len() >= MANY_NUMBERS && numeric_share >= 0.5,
            numbers,
            numeric_share,
            has_words_or_digits: labels().any(|label| label.contains(char::is_alphanumeric)),
            has_plus: labels().any(|label| label.starts_with(['+', '＋', '±'])),
        }
    }

    fn may_mark_missing(&self, code: usize) -> bool {
        let text = self.column.label(code);
        if self.column.choice.kept_markers.iter().any(|kept| kept == text) {
            false
        } else if let Some(number) = self.column.numbers[code] {
            self.is_out_of_band(number)
        } else if text.chars().all(|mark| "*.-_/\\?!#~–—―−ー－・…＊．／".contains(mark)) {
            self.has_words_or_digits && !self.has_plus
        } else {
            let shouted = text.replace('.', "").to_uppercase();
            let is_word = text.starts_with(char::is_alphabetic)
                || !text.contains(char::is_numeric) && text != label::BLANK_STATE;
            label::marks_missing(&shouted)
                || shouted == "NULL"
                || is_word && (self.is_scale || self.numbers.len() > 1 && self.numeric_share >= 0.8)
        }
    }

    /// Such as 99 or −1 beside the answers 1 to 5.
    fn is_out_of_band(&self, number: f64) -> bool {
        let is_nines = [9.0, 99.0, 999.0, 9999.0, 99999.0].contains(&number.abs());
        match self.numbers[..] {
            [least, next, _, ..] if number == least && least < 0.0 => {
                is_nines && (next >= 0.0 || least < 3.0 * next) || least == -1.0 && next > 0.0
            }
            [.., _, next, most] if number == most => is_nines && most > 2.0 * next && next > 0.0,
            _ => false,
        }
    }

    fn with_units(&self) -> impl Iterator<Item = (usize, f64)> {
        let others = self.column.values.iter().filter(|&&code| self.column.numbers[code].is_none());
        others.filter_map(|&code| Some((code, self.column.mark.read_before_unit(self.column.label(code))?)))
    }

    /// "5more" beyond 2, 3 and 4 is a state like them, unless it is rare.
    fn has_stray_units(&self) -> bool {
        let (Some(least), Some(most)) = (self.numbers.first(), self.numbers.last()) else { return false };
        self.with_units().any(|(_, number)| {
            self.is_scale
                || self.numeric_share >= 0.85
                || self.numbers.contains(&number)
                || self.numeric_share >= 0.5 && (least..=most).contains(&&number)
        })
    }
}
