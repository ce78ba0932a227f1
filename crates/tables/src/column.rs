//! One column of the table's body, and the states that its labels stand for.

use crate::label::{self, BLANK_STATE};
use crate::number::{self, Mark};
use crate::sheet::Cells;
use crate::{Choice, Marker};
use rustc_hash::FxHashMap;

/// A column with more labels than this has too many states however they are merged.
const MAX_COMPARED: usize = 2000;

pub struct Column<'a> {
    pub position: usize,
    /// As the file has it, and so perhaps empty.
    pub heading: &'a str,
    pub cells: &'a Cells,
    pub choice: Choice,
    /// By code: the body's rows that have the label.
    pub rows: Vec<u64>,
    /// By code.
    pub numbers: Vec<Option<f64>>,
    pub mark: Mark,
    /// The codes that the body has, without those that mark a missing value.
    pub values: Vec<usize>,
}

/// What a column's codes become.
#[derive(Default)]
pub struct States {
    pub labels: Vec<String>,
    pub cases: Vec<u64>,
    /// By code. Meaningless for a code that no case has.
    pub of_code: Vec<u32>,
    pub look_alikes: Vec<Vec<String>>,
}

/// By code, the rows that have it, or their cases.
#[inline(never)]
pub fn tally(cells: &Cells, rows: &[u32], weights: Option<&[u64]>) -> Vec<u64> {
    let codes = &cells.codes[..];
    let code = |row: u32| codes[row as usize] as usize;
    let Some(weights) = weights else {
        // Neighbouring rows often agree. With a counter for each of four, none waits for the one before.
        let mut tally = vec![[0_u32; 4]; cells.labels.len()];
        let (fours, rest) = rows.as_chunks::<4>();
        for four in fours {
            four.iter().enumerate().for_each(|(lane, &row)| tally[code(row)][lane] += 1);
        }
        rest.iter().for_each(|&row| tally[code(row)][0] += 1);
        return tally.iter().map(|lanes| lanes.iter().sum::<u32>().into()).collect();
    };
    let mut tally = vec![0; cells.labels.len()];
    rows.iter().zip(weights).for_each(|(&row, &weight)| tally[code(row)] += weight);
    tally
}

/// Whether ascending different numbers run from 0 or 1 without a gap, and mostly come again in so many cells.
pub fn are_codes(numbers: &[f64], cells: u64) -> bool {
    matches!(numbers.first(), Some(0.0 | 1.0))
        && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0)
        && numbers.len() as u64 * 2 <= cells
}

/// Whether the label is a mark of a missing value, even one that the learner has made a state.
fn is_marker(cells: &Cells, choice: &Choice, code: usize) -> bool {
    let label = &*cells.labels[code];
    label::marks_missing(label) && (label.is_empty() || !cells.declared.contains(&(code as u32)))
        || choice.missing.iter().any(|missing| missing == label)
}

impl<'a> Column<'a> {
    pub fn new(heading: &'a str, cells: &'a Cells, choice: Choice, body: &[u32], semicolons: bool) -> Self {
        let rows = tally(cells, body, None);
        let is_value = |&code: &usize| rows[code] > 0 && !is_marker(cells, &choice, code);
        let values: Vec<_> = (0..rows.len()).filter(is_value).collect();
        let mark = Mark::of(values.iter().map(|&code| &*cells.labels[code]), semicolons);
        let drops_units = choice.drops_units == Some(true);
        let number =
            |label| mark.read(label).or_else(|| drops_units.then(|| mark.read_before_unit(label))?);
        let numbers = cells.labels.iter().map(|label| number(label)).collect();
        Self { position: choice.column, heading, cells, choice, rows, numbers, mark, values }
    }

    pub fn label(&self, code: usize) -> &str {
        &self.cells.labels[code]
    }

    pub fn code(&self, row: u32) -> usize {
        self.cells.codes[row as usize] as usize
    }

    pub fn filled_rows(&self) -> u64 {
        self.values.iter().map(|&code| self.rows[code]).sum()
    }

    /// Ascending.
    pub fn distinct_numbers(&self) -> Vec<f64> {
        let mut numbers: Vec<f64> = self.values.iter().filter_map(|&code| self.numbers[code]).collect();
        numbers.sort_by(f64::total_cmp);
        numbers.dedup();
        numbers
    }

    pub fn holds_codes(&self) -> bool {
        let mut numbers = self.distinct_numbers();
        if self.unit().is_some() {
            numbers
                .extend(self.values.iter().filter_map(|&code| self.mark.read_before_unit(self.label(code))));
            numbers.sort_by(f64::total_cmp);
        }
        are_codes(&numbers, self.filled_rows())
    }

    /// The odd word among numbers, such as "unknown", leaves a column numeric.
    pub fn is_numeric(&self) -> bool {
        let numbers = self.values.iter().filter(|&&code| self.numbers[code].is_some()).count();
        numbers > 0 && self.values.len() - numbers <= (numbers / 3).min(10)
    }

    fn is_kept(&self, code: usize) -> bool {
        self.choice.kept_markers.iter().any(|kept| kept == self.label(code))
    }

    pub fn is_missing(&self, code: usize) -> bool {
        is_marker(self.cells, &self.choice, code) && !self.is_kept(code)
    }

    /// With the labels that the learner has called states, so that this can be taken back.
    pub fn markers(&self) -> Vec<Marker> {
        let is_listed = |code| is_marker(self.cells, &self.choice, code) || self.is_kept(code);
        let codes = (0..self.rows.len()).filter(|&code| self.rows[code] > 0 && is_listed(code));
        let marker = |code| Marker {
            text: self.label(code).into(),
            rows: self.rows[code],
            is_state: !self.is_missing(code),
        };
        codes.map(marker).collect()
    }

    /// What follows the number in most of the first labels, as in `12人`.
    pub fn unit(&self) -> Option<&str> {
        let first = &self.values[..self.values.len().min(20)];
        let units: Vec<_> =
            first.iter().filter_map(|&code| Some(number::split_unit(self.label(code))?.1)).collect();
        (units.len() * 2 > first.len() && units.iter().all(|unit| *unit == units[0])).then(|| units[0])
    }

    /// By code, the cases that a row with that label stands for.
    pub fn counts(&self, semicolons: bool) -> Vec<Option<u64>> {
        let all_pointed = self.values.iter().all(|&code| self.label(code).contains('.'));
        let has_unit = self.unit().is_some_and(|unit| !number::is_multiple(unit));
        let count = |label: &str| {
            let split = has_unit.then(|| number::split_unit(label)).flatten();
            number::count(split.map_or(label, |(number, _)| number), semicolons, all_pointed)
        };
        self.cells.labels.iter().map(|label| count(label)).collect()
    }

    /// Numbers in order, then labels as they first appear, then the blank.
    pub fn sort(&self, codes: &mut [usize]) {
        let rank = |code: usize| self.numbers[code].unwrap_or(f64::INFINITY);
        codes
            .sort_by(|&left, &right| (left == 0).cmp(&(right == 0)).then(rank(left).total_cmp(&rank(right))));
    }

    /// The states that the file declares, and those of the codes that have `cases`.
    /// With `cuts`, a number's state is its bin.
    pub fn states(&self, cases: &[u64], cuts: Option<&[f64]>) -> States {
        let declared = if cuts.is_some() { &[][..] } else { &self.cells.declared };
        let mut is_listed: Vec<_> = cases.iter().map(|&cases| cases > 0).collect();
        declared.iter().for_each(|&code| is_listed[code as usize] = false);
        let mut others: Vec<_> = (0..cases.len()).filter(|&code| is_listed[code]).collect();
        self.sort(&mut others);
        let codes = declared.iter().map(|&code| code as usize).chain(others);
        let codes: Vec<_> = codes.filter(|&code| !self.is_missing(code)).collect();

        let bins = cuts.map(|cuts| (cuts, crate::bins::labels(cuts)));
        // A program that stores codes as floats writes 1 as 1.0 or 1E+00. That is no difference in spelling.
        let is_whole = |&code: &usize| {
            self.numbers[code].is_some_and(|value| value.fract() == 0.0 && value.abs() < 1e15)
        };
        let whole_codes = declared.is_empty() && self.values.iter().all(is_whole);
        let is_float = |label: &str| {
            label.is_ascii()
                && label.contains(['.', ',', 'e', 'E'])
                && label.ends_with(|last: char| last.is_ascii_digit())
        };
        let mut states = States { of_code: vec![0; cases.len()], ..States::default() };
        let mut spelled = Vec::new();
        for &code in &codes {
            spelled.push(match (self.numbers[code], &bins, self.label(code)) {
                (Some(value), Some((cuts, labels)), _) => {
                    labels[cuts.partition_point(|&cut| cut < value)].clone()
                }
                (Some(value), None, label) if whole_codes && is_float(label) => value.to_string(),
                (Some(value), None, label) if self.mark.read(label).is_none() => {
                    // It has a unit, which goes.
                    let number = label.trim_end_matches(char::is_alphabetic).trim_end();
                    if whole_codes { value.to_string() } else { number.into() }
                }
                (_, _, "") => BLANK_STATE.into(),
                (_, _, label) => label.into(),
            });
        }
        states.regroup(&codes, spelled, |code| cases[code]);
        if states.labels.len() <= MAX_COMPARED && declared.is_empty() {
            states.compare(self.choice.merge == Some(true), whole_codes);
        }
        states
    }
}

impl States {
    /// Makes one state of the codes that are spelled the same.
    fn regroup(&mut self, codes: &[usize], spelled: Vec<String>, cases: impl Fn(usize) -> u64) {
        let mut positions = FxHashMap::default();
        for (&code, label) in codes.iter().zip(&spelled) {
            let state = *positions.entry(label.as_str()).or_insert_with(|| {
                self.labels.push(label.clone());
                self.cases.push(0);
                self.labels.len() - 1
            });
            self.cases[state] += cases(code);
            self.of_code[code] = state as u32;
        }
    }

    /// Finds the labels that look alike, and on request gives each group its commonest spelling.
    fn compare(&mut self, merge: bool, whole_codes: bool) {
        let key = |label: &String| {
            let folded = label::folded(label);
            // 01 and 1, or 1.5 and 1.50. A long code would lose digits as a number.
            let number = folded
                .parse::<f64>()
                .ok()
                .filter(|_| folded.len() <= 15 && (whole_codes || folded.contains('.')));
            number.map_or(folded, |number| number.to_string())
        };
        let mut groups: Vec<Vec<usize>> = Vec::new();
        let mut positions = FxHashMap::default();
        let mut group_of = Vec::new();
        for (state, label) in self.labels.iter().enumerate() {
            let group = *positions.entry(key(label)).or_insert(groups.len());
            groups.resize_with(groups.len().max(group + 1), Vec::new);
            groups[group].push(state);
            group_of.push(group as u32);
        }
        let spellings = |group: &Vec<usize>| group.iter().map(|&state| self.labels[state].clone()).collect();
        self.look_alikes = groups.iter().filter(|group| group.len() > 1).map(spellings).collect();
        if merge && !self.look_alikes.is_empty() {
            let commonest =
                |group: &Vec<usize>| group.iter().rev().copied().max_by_key(|&state| self.cases[state]);
            self.labels =
                groups.iter().filter_map(commonest).map(|state| self.labels[state].clone()).collect();
            self.cases =
                groups.iter().map(|group| group.iter().map(|&state| self.cases[state]).sum()).collect();
            self.of_code.iter_mut().for_each(|state| *state = group_of[*state as usize]);
        }
    }
}
