//! Whether a column says how many cases each row stands for.
//!
//! A name is only a hint: `N` is also a tumour's stage, and counts go by many names. What marks a
//! table of counts is that it lists each combination of its variables once.

use crate::column::Column;
use crate::propose::{self, Table};
use crate::{Reason, Role, Settings, label, shares};
use rustc_hash::{FxHashSet, FxHasher};
use std::cell::LazyCell;
use std::hash::Hasher;

const PLAIN: [&str; 7] = ["count", "counts", "freq", "cnt", "度数", "频数", "頻数"];
const LIKELY: [&str; 8] = ["n", "frequency", "frequencies", "頻度", "频次", "计数", "件数", "häufigkeit"];
const POSSIBLE: [&str; 15] = [
    "num", "number", "cases", "total", "tally", "anzahl", "人数", "人數", "個数", "个数", "回数", "次数",
    "次數", "数量", "例数",
];

/// A longer list of one label and one number is as likely to be of people as of states.
const FEW_STATES: usize = 20;

/// How much a column's name speaks for counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    None,
    Possible,
    Likely,
    Plain,
}

impl Hint {
    pub fn of(heading: &str) -> Self {
        // "Count (n)" and "度数（人）" are named by their first word.
        let folded = label::folded(heading);
        let name = folded.split('(').next().unwrap_or_default().trim();
        let words = || PLAIN.iter().chain(&LIKELY).chain(&POSSIBLE);
        let is_word = |text: &str| words().any(|word| *word == text);
        // "NumCases" and "n_cases".
        let is_pair = |first: &&str| {
            name.strip_prefix(first)
                .is_some_and(|rest| is_word(rest.trim_start_matches([' ', '_', '.', '-'])))
        };
        if PLAIN.contains(&name) {
            Self::Plain
        } else if LIKELY.contains(&name) || words().any(is_pair) {
            Self::Likely
        } else if is_word(name) {
            Self::Possible
        } else {
            Self::None
        }
    }
}

/// With the column's position in the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Counts {
    Absent,
    Doubtful(usize),
    In(usize),
}

pub fn find(columns: &[Column], table: &Table, settings: &Settings) -> Counts {
    if let Some(chosen) = columns.iter().find(|column| column.choice.role == Some(Role::Counts)) {
        return Counts::In(chosen.position);
    }
    let is_free = |column: &&Column| column.choice.role.is_none();
    if let Some(plan) = table.sheet.plan {
        let planned = columns.iter().filter(is_free).find(|column| Some(column.position) == plan.counts);
        return planned.map_or(Counts::Absent, |column| Counts::In(column.position));
    }
    let mut candidates: Vec<_> = columns.iter().rev().filter(is_free).collect();
    candidates.sort_by_cached_key(|column| std::cmp::Reverse(Hint::of(column.heading)));
    // What a column would be beside the counts does not depend on the learner's choices, so none raises a question.
    let counted = Table { has_counts: true, variables: table.variables.saturating_sub(1), ..*table };
    let keys = LazyCell::new(|| {
        let is_key = |column: &&Column| propose::reason_to_leave_out(column, &counted).is_none();
        columns.iter().filter(is_key).collect::<Vec<_>>()
    });
    let quantities = LazyCell::new(|| {
        columns.iter().filter(|column| is_quantity(column) && !propose::holds_ids(column)).collect::<Vec<_>>()
    });
    let mut found = Counts::Absent;
    for column in candidates {
        let hint = Hint::of(column.heading);
        if !could_count(column, hint, table) {
            continue;
        }
        let is_share = |other: &&Column| shares::is_share(other, column, columns, table.body);
        let shares: Vec<_> = columns.iter().filter(is_share).map(|share| share.position).collect();
        let is_other =
            |other: &&Column| other.position != column.position && !shares.contains(&other.position);
        let mut keys: Vec<_> = keys.iter().copied().filter(is_other).collect();
        let variables = table.variables.saturating_sub(shares.len());
        // A column that names each row makes the rows differ in any table.
        let repeats = |key: &&Column| key.rows.iter().any(|&rows| rows > 1);
        if keys.iter().any(repeats) || hint == Hint::None && variables > 2 {
            keys.retain(repeats);
        }
        let has_rival = quantities.iter().any(is_other);
        if hint == Hint::None && (has_rival || keys.len() + 1 < variables) {
            continue;
        }
        match judge(column, hint, &keys, table) {
            // Leaving out the rows with a bad count has accepted the column.
            Counts::Doubtful(position) if settings.skip_bad_counts => return Counts::In(position),
            Counts::Doubtful(position) if found == Counts::Absent => found = Counts::Doubtful(position),
            // Such as `ncases` beside `ncontrols`.
            Counts::In(position) if found == Counts::Absent && has_rival && hint < Hint::Plain => {
                found = Counts::Doubtful(position)
            }
            Counts::In(position) if found == Counts::Absent => return Counts::In(position),
            _ => {}
        }
    }
    found
}

/// Numbers that are neither consecutive nor the levels of a balanced design.
pub fn is_quantity(column: &Column) -> bool {
    let is_balanced =
        column.values.iter().all(|&code| column.rows[code] == column.rows[column.values[0]].max(2));
    column.is_numeric()
        && !is_balanced
        && column.distinct_numbers().windows(2).any(|pair| pair[1] != pair[0] + 1.0)
}

fn could_count(column: &Column, hint: Hint, table: &Table) -> bool {
    let rows_where = |holds: &dyn Fn(f64) -> bool| -> u64 {
        let codes = column.values.iter().filter(|&&code| column.numbers[code].is_some_and(holds));
        codes.map(|&code| column.rows[code]).sum()
    };
    let mostly = |rows: u64| rows > 0 && rows * 2 >= column.filled_rows();
    let has_unit = column.unit().is_some();
    if has_unit && hint > Hint::None {
        return true;
    } else if has_unit && column.values.len() * 4 < table.body.len() * 3 {
        // States such as `10mg` and `20代`.
        return false;
    } else if hint == Hint::Plain {
        return mostly(rows_where(&|_| true));
    }
    let counts = column.counts(table.sheet.semicolons);
    let whole: u64 =
        column.values.iter().filter(|&&code| counts[code].is_some()).map(|&code| column.rows[code]).sum();
    // A 0/1 variable is no count.
    (has_unit || rows_where(&|number| number > 1.0) > 0)
        && match hint {
            Hint::None => {
                whole == table.body.len() as u64
                    && !column.holds_codes()
                    && propose::reason_to_leave_out(column, table) != Some(Reason::Id)
            }
            _ => mostly(whole),
        }
}

fn judge(column: &Column, hint: Hint, keys: &[&Column], table: &Table) -> Counts {
    let rows = table.body.len();
    // The pairs of rows that would agree by chance. A wide survey has none, so its rows differ anyway.
    let agreement =
        |key: &&Column| key.rows.iter().map(|&with| (with as f64 / rows as f64).powi(2)).sum::<f64>();
    let expected_repeats =
        rows as f64 * (rows as f64 - 1.0) / 2.0 * keys.iter().map(agreement).product::<f64>();
    let possible: f64 = keys.iter().map(|key| key.values.len() as f64).product();
    let tells = match keys {
        [_] => rows <= FEW_STATES,
        _ if hint > Hint::None => expected_repeats >= 0.5,
        // With no name to go by, chance must be ruled out, or nearly every combination be there.
        _ => expected_repeats >= 5.0 || expected_repeats >= 1.5 && rows as f64 >= 0.75 * possible,
    };
    if keys.is_empty()
        || hint == Hint::None
            && (!tells || rows < 2 || table.has_header && propose::is_named_id(keys[0].heading))
    {
        return if hint >= Hint::Likely && table.variables > 1 {
            Counts::Doubtful(column.position)
        } else {
            Counts::Absent
        };
    }
    let mut combinations = FxHashSet::default();
    for &row in table.body {
        let mut hasher = FxHasher::default();
        keys.iter().for_each(|key| hasher.write_usize(key.code(row)));
        if !combinations.insert(hasher.finish()) && hint == Hint::None {
            return Counts::Absent;
        }
    }
    let lists_each_once = combinations.len() == rows;
    match hint {
        Hint::Plain if lists_each_once => Counts::In(column.position),
        Hint::Likely | Hint::Possible if lists_each_once && tells && !column.holds_codes() => {
            Counts::In(column.position)
        }
        Hint::Possible if combinations.len() * 3 < rows * 2 => Counts::Absent,
        _ => Counts::Doubtful(column.position),
    }
}
