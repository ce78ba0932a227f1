//! A cross table's headings, where they take more than one row.
//!
//! ```text
//! sex   F        M          outer
//! vote  no  yes  no  yes    header
//! age                       names, as pandas writes them
//! old   12  8    15  5
//! ```

use crate::layout::Layout;
use crate::number::is_number;
use crate::sheet::{EMPTY, Row, Sheet};
use crate::{Header, Settings, cross};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// With the titles above them.
const MAX_ROWS: usize = 8;

#[derive(Clone, Default)]
pub struct Headings {
    /// The rows of labels, ending with the header.
    pub levels: Range<usize>,
    /// The row that names the columns of row labels. Each level then starts with its own name.
    pub names: Option<usize>,
}

impl Headings {
    /// A column's label at each level. An outer label is written only where it changes.
    pub fn labels<'a>(&self, sheet: &'a Sheet, column: usize) -> Vec<&'a str> {
        let (mut labels, mut start) = (Vec::<&str>::new(), 1);
        for row in self.levels.clone() {
            let from = if row + 1 == self.levels.end { column } else { start };
            let written = (from..=column).rfind(|&left| sheet.columns[left].codes[row] != EMPTY);
            start = written.unwrap_or(start);
            let above = labels.last().copied().unwrap_or_default();
            labels.push(written.map_or(above, |left| sheet.columns[left].label(row)));
        }
        labels
    }
}

/// The ways in which the sheet may have such headings. Only the rest of the table can tell.
pub fn layouts(sheet: &Sheet, settings: &Settings) -> impl Iterator<Item = Layout> {
    let rows = &sheet.rows;
    let is_free =
        sheet.plan.is_none() && settings.header == Header::Proposed && rows.len() <= cross::MAX_ROWS;
    let headers = if is_free { rows.len().saturating_sub(2).min(MAX_ROWS) } else { 0 };
    let codes = move |row: usize| sheet.columns.iter().skip(1).map(move |cells| cells.codes[row]);
    let labels = move |row: usize| sheet.columns[1..].iter().map(move |cells| cells.label(row));
    let spans = move |row: usize| {
        let labels: Vec<_> = labels(row).skip_while(|label| label.is_empty()).collect();
        labels.windows(2).any(|pair| pair[1].is_empty() || pair[0] == pair[1])
    };
    // Numbers are headings only if they come again under each outer label.
    let heads = move |row: usize| {
        let different: FxHashSet<_> = labels(row).filter(|label| is_number(label)).collect();
        different.len() * 2 <= codes(row).filter(|&code| code != EMPTY).count()
    };
    let places = (0..headers).flat_map(|header| (0..=header).map(move |top| (top, header)));
    places.filter_map(move |(top, header)| {
        let is_title = |row: &Row| row.filled * 2 <= rows[header].extent;
        if rows[top].filled < 2
            || !rows[..top].iter().all(is_title)
            || rows[top + 1..=header].iter().any(|row| row.after_gap)
        {
            return None;
        }
        let next = rows[header + 1];
        let has_names = next.filled == next.extent
            && next.extent + 2 <= rows[header].extent
            && rows[header + 2..].iter().filter(|row| !row.after_gap).all(|row| row.extent > next.extent);
        let is_stacked = header > top && (top..header).all(spans) && heads(header);
        if !(is_stacked || header == top && has_names) {
            return None;
        }
        let (line, more_header) = (Header::Line(rows[header].line), Some(has_names.into()));
        let settings = Settings { header: line, more_header, keep_asides: false, ..settings.clone() };
        let headings = Headings { levels: top..header + 1, names: has_names.then_some(header + 1) };
        let mut layout = Layout::under(Some(headings), sheet, &settings);
        layout.asides.retain(|(row, _)| !(top..=header + usize::from(has_names)).contains(row));
        Some(layout)
    })
}
