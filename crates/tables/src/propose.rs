//! What each column is taken for until the learner says otherwise.

use crate::column::{Column, are_codes};
use crate::sheet::Sheet;
use crate::{Reason, label};
use bayes::dataset::MAX_STATES;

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

/// What the table is like, apart from the column that is judged.
pub struct Table<'a> {
    pub sheet: &'a Sheet,
    pub body: &'a [u32],
    pub has_header: bool,
    pub has_counts: bool,
    pub is_unfolded: bool,
    /// Columns other than the counts and ids.
    pub variables: usize,
}

pub fn reason_to_leave_out(column: &Column, table: &Table) -> Option<Reason> {
    let (distinct, filled) = (column.values.len(), column.filled_rows() as usize);
    let name = label::folded(column.heading);
    // In a table of counts, one variable can have another state in each row.
    let is_id = table.has_header && holds_ids(column);
    let must_be_variable = table.has_counts && table.variables == usize::from(!is_id);
    let kept_rows: u64 =
        column.markers().iter().filter(|marker| marker.is_state).map(|marker| marker.rows).sum();
    let is_declared = !column.cells.declared.is_empty();
    if filled as u64 + kept_rows == 0 {
        Some(Reason::Empty)
    } else if (filled + kept_rows as usize) * 3 < table.body.len() {
        Some(Reason::MostlyMissing)
    } else if must_be_variable || is_declared || table.is_unfolded {
        (distinct > MAX_STATES).then_some(Reason::TooManyStates)
    } else if is_id || numbers_rows(column, table.body) {
        Some(Reason::Id)
    } else if column.is_numeric() && is_measurement(column, &name) {
        Some(Reason::Measurement)
    } else if !column.is_numeric()
        && (all_differ(column)
            && (filled >= 6 && !table.has_counts || filled > 1 && is_named_text(column.heading))
            || distinct > FEW_VALUES && distinct * 2 > filled && !table.has_counts)
    {
        Some(Reason::FreeText)
    } else {
        (distinct > MAX_STATES).then_some(Reason::TooManyStates)
    }
}

fn all_differ(column: &Column) -> bool {
    column.values.len() as u64 * 10 >= column.filled_rows() * 9
}

pub fn holds_ids(column: &Column) -> bool {
    all_differ(column) && is_named_id(column.heading)
}

pub fn is_named_text(heading: &str) -> bool {
    TEXTS.contains(&&*label::folded(heading))
}

pub fn is_named_id(heading: &str) -> bool {
    let folded = label::folded(heading);
    IDS.contains(&&*folded)
        || ["Id", "ID"].iter().any(|ending| heading.ends_with(ending) && heading != heading.to_uppercase())
        || ["_id", " id", ".id", "-id", "番号", "编号"].iter().any(|ending| folded.ends_with(ending))
}

/// Whether the column counts up from row to row. A very short table may do so by chance.
pub fn numbers_rows(column: &Column, body: &[u32]) -> bool {
    let number = |row| column.numbers[column.code(row)];
    body.len() >= 6
        && body
            .windows(2)
            .all(|pair| number(pair[0]).is_some_and(|above| number(pair[1]) == Some(above + 1.0)))
}

fn is_measurement(column: &Column, name: &str) -> bool {
    let numbers = column.distinct_numbers();
    let (distinct, filled) = (numbers.len(), column.filled_rows() as usize);
    let span = numbers[distinct - 1] - numbers[0] + 1.0;
    if numbers.iter().any(|number| number.fract() != 0.0) {
        // A few doses or half points, each used many times, are levels.
        distinct > 7 || (distinct > 2 && distinct * 3 > filled)
    } else if distinct > FEW_VALUES {
        !are_codes(&numbers, filled as u64) || MEASURES.contains(&name)
    } else {
        distinct >= 5 && distinct * 3 > filled * 2 && span > 2.0 * distinct as f64
    }
}
