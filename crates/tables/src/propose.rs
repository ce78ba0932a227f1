//! What each column is taken for until the learner says otherwise.

use crate::column::Column;
use crate::{Reason, Role, label};
use bayes::dataset::MAX_STATES;
use rustc_hash::{FxHashSet, FxHasher};
use std::hash::Hasher;

const COUNTS: [&str; 14] = [
    "count",
    "counts",
    "freq",
    "frequency",
    "frequencies",
    "cnt",
    "度数",
    "频数",
    "頻数",
    "頻度",
    "频次",
    "计数",
    "件数",
    "häufigkeit",
];
/// Names that a variable might have as well.
const PERHAPS_COUNTS: [&str; 16] = [
    "n", "num", "number", "cases", "total", "tally", "anzahl", "人数", "人數", "個数", "个数", "回数",
    "次数", "次數", "数量", "例数",
];
const IDS: [&str; 20] = [
    "",
    "id",
    "#",
    "no",
    "nr",
    "row",
    "rownames",
    "row.names",
    "rowname",
    "index",
    "unnamed: 0",
    "case",
    "obs",
    "番号",
    "通し番号",
    "連番",
    "编号",
    "編號",
    "序号",
    "学号",
];
const TEXTS: [&str; 12] = [
    "name",
    "comment",
    "comments",
    "email",
    "timestamp",
    "氏名",
    "名前",
    "姓名",
    "備考",
    "备注",
    "タイムスタンプ",
    "时间戳",
];
const MEASURES: [&str; 7] = ["age", "score", "minutes", "days", "年齢", "年龄", "点数"];

/// With more different values than this, numbers are measurements unless they are plainly codes.
const FEW_VALUES: usize = 20;

/// The column that says how many cases each row stands for.
pub fn count_column(columns: &[Column], body: &[u32], semicolons: bool) -> Option<usize> {
    let is_free = |column: &&Column| column.choice.role.is_none();
    let named = |names: &'static [&str]| {
        // "Count (n)" and "度数（人）" are named by their first word.
        let name = |column: &Column| {
            label::folded(column.heading).split('(').next().map(|name| name.trim().to_owned())
        };
        columns
            .iter()
            .rev()
            .filter(is_free)
            .filter(move |column| name(column).is_some_and(|name| names.contains(&&*name)))
    };
    let mostly = |column: &Column, is_count: &dyn Fn(usize) -> bool| {
        let counts: u64 =
            column.values.iter().filter(|&&code| is_count(code)).map(|&code| column.rows[code]).sum();
        counts > 0 && counts * 2 >= column.filled_rows()
    };
    let holds_counts = |column: &&Column| {
        let counts = column.counts(semicolons);
        mostly(column, &|code| counts[code].is_some())
    };
    // A 0/1 variable is no count. Under a vaguer name than n, combinations must also seldom repeat.
    let tallies = |column: &&Column| {
        let combination = |&row: &u32| {
            let mut hasher = FxHasher::default();
            let others = columns.iter().filter(|other| other.position != column.position);
            others
                .filter(|other| other.values.len() < body.len() || columns.len() == 2)
                .for_each(|other| hasher.write_usize(other.code(row)));
            hasher.finish()
        };
        column.values.iter().any(|&code| column.numbers[code].is_some_and(|count| count > 1.0))
            && (label::folded(column.heading) == "n"
                || body.iter().map(combination).collect::<FxHashSet<_>>().len() * 3 >= body.len() * 2)
    };
    let chosen = columns.iter().find(|column| column.choice.role == Some(Role::Counts));
    let proposed = || {
        named(&COUNTS)
            .find(|column| mostly(column, &|code| column.numbers[code].is_some()))
            .or_else(|| named(&PERHAPS_COUNTS).filter(holds_counts).find(tallies))
    };
    chosen.or_else(|| proposed().filter(|_| columns.len() > 1)).map(|column| column.position)
}

/// What the table is like, apart from the column that is judged.
pub struct Table<'a> {
    pub body: &'a [u32],
    pub has_header: bool,
    pub has_counts: bool,
    /// Columns other than the counts.
    pub variables: usize,
}

pub fn reason_to_leave_out(column: &Column, table: &Table) -> Option<Reason> {
    let (distinct, filled) = (column.values.len(), column.filled_rows() as usize);
    let name = label::folded(column.heading);
    let all_differ = distinct * 10 >= filled * 9;
    // In a table of counts, one variable can have another state in each row.
    let must_be_variable = table.has_counts && table.variables == 1;
    let kept_rows: u64 =
        column.markers().iter().filter(|marker| marker.is_state).map(|marker| marker.rows).sum();
    if filled as u64 + kept_rows == 0 {
        Some(Reason::Empty)
    } else if (filled + kept_rows as usize) * 3 < table.body.len() {
        Some(Reason::MostlyMissing)
    } else if must_be_variable {
        (distinct > MAX_STATES).then_some(Reason::TooManyStates)
    } else if all_differ && table.has_header && is_named_id(column.heading, &name)
        || numbers_rows(column, table.body)
    {
        Some(Reason::Id)
    } else if column.is_numeric() && is_measurement(column, &name) {
        Some(Reason::Measurement)
    } else if !column.is_numeric()
        && (all_differ && (filled >= 6 && !table.has_counts || filled > 1 && TEXTS.contains(&&*name))
            || distinct > FEW_VALUES && distinct * 2 > filled && !table.has_counts)
    {
        Some(Reason::FreeText)
    } else {
        (distinct > MAX_STATES).then_some(Reason::TooManyStates)
    }
}

fn is_named_id(heading: &str, folded: &str) -> bool {
    IDS.contains(&folded)
        || ["Id", "ID"].iter().any(|ending| heading.ends_with(ending) && heading != heading.to_uppercase())
        || ["_id", " id", ".id", "-id", "番号", "编号"].iter().any(|ending| folded.ends_with(ending))
}

/// Whether the column counts up from row to row. A very short table may do so by chance.
fn numbers_rows(column: &Column, body: &[u32]) -> bool {
    let number = |row| column.numbers[column.code(row)];
    body.len() >= 6
        && body
            .windows(2)
            .all(|pair| number(pair[0]).is_some_and(|above| number(pair[1]) == Some(above + 1.0)))
}

fn is_measurement(column: &Column, name: &str) -> bool {
    let mut numbers: Vec<f64> = column.values.iter().filter_map(|&code| column.numbers[code]).collect();
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    let (distinct, filled) = (numbers.len(), column.filled_rows() as usize);
    let span = numbers[distinct - 1] - numbers[0] + 1.0;
    if numbers.iter().any(|number| number.fract() != 0.0) {
        // A few doses or half points, each used many times, are levels.
        distinct > 7 || (distinct > 2 && distinct * 3 > filled)
    } else if distinct > FEW_VALUES {
        let are_codes =
            (0.0..=1.0).contains(&numbers[0]) && span == distinct as f64 && distinct * 2 <= filled;
        !are_codes || MEASURES.contains(&name)
    } else {
        distinct >= 5 && distinct * 3 > filled * 2 && span > 2.0 * distinct as f64
    }
}
