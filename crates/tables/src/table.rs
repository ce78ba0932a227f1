//! From a sheet to a preview: where the table is, what shape it has, and which question comes first.

use crate::column::Column;
use crate::cross::{Cross, Likelihood};
use crate::layout::Layout;
use crate::sheet::{Cells, Sheet};
use crate::{Aside, Choice, Limit, Preview, Problem, Settings, cases, headings, label, outline};
use bayes::dataset::MAX_ROWS;

const LINES_SHOWN: usize = 6;
/// A table that only might be a cross table is offered as one up to this length.
const OFFERED_ROWS: usize = 30;

pub fn read(sheet: &Sheet, settings: &Settings, preview: &mut Preview) {
    let is_cross = |layout: &Layout| {
        Cross::fits(sheet, layout)
            && Cross::find(sheet, layout, &columns(sheet, layout, &Settings::default()))
                .is_some_and(|cross| cross.likelihood != Likelihood::Possible)
    };
    let stacked = headings::layouts(sheet, settings).find(is_cross);
    preview.unfolded = stacked.is_some().then_some(false);
    let layout =
        stacked.filter(|_| settings.unfolds != Some(false)).unwrap_or_else(|| Layout::new(sheet, settings));
    describe(sheet, &layout, settings, preview);
    if layout.body.len() > MAX_ROWS {
        return preview.problems.push(Problem::Past(Limit::Rows));
    }
    let is_ragged = !preview.problems.is_empty();
    let question = gather(sheet, &layout, settings, preview).unwrap_or_else(Some);
    match layout.question.or(question) {
        // Many rows are ragged if the header is wrong, and the other problems follow from that.
        _ if is_ragged && preview.is_mostly_ragged => preview.problems.truncate(1),
        // What the rows are comes before what is in them.
        Some(question) => {
            preview.problems.truncate(is_ragged.into());
            preview.problems.push(question);
            preview.dataset = None;
        }
        None => {}
    }
}

/// Returns the open question on the table's shape.
fn gather(
    sheet: &Sheet,
    layout: &Layout,
    settings: &Settings,
    preview: &mut Preview,
) -> Result<Option<Problem>, Problem> {
    // The choices are for the unfolded columns once there are any, so they must not bear on the shape.
    let undecided = Cross::fits(sheet, layout).then(|| columns(sheet, layout, &Settings::default()));
    let Some(cross) = undecided.as_ref().and_then(|columns| Cross::find(sheet, layout, columns)) else {
        return Ok(list(sheet, layout, settings, preview));
    };
    if settings.unfolds.unwrap_or(cross.likelihood == Likelihood::Certain) {
        return unfold(&cross, settings, preview);
    }
    let is_doubtful = cross.likelihood != Likelihood::Possible;
    if is_doubtful || layout.body.len() <= OFFERED_ROWS {
        preview.unfolded = Some(false);
    }
    let question = list(sheet, layout, settings, preview);
    if is_doubtful && settings.unfolds.is_none() {
        let headings = cross.headings().take(4).map(|heading| label::shortened(&heading, 30)).collect();
        let mut unfolded = Preview::default();
        unfold(&cross, &Settings::default(), &mut unfolded)?;
        return Ok(Some(Problem::CrossTable { headings, cases: unfolded.all_cases }));
    }
    Ok(question)
}

/// Reads a table that has a row for each case or count. Until it is asked about, an empty cell is missing.
fn list(sheet: &Sheet, layout: &Layout, settings: &Settings, preview: &mut Preview) -> Option<Problem> {
    let outlined = if sheet.plan.is_some() { 0..0 } else { outline::find(sheet, &layout.body) };
    let is_filled = !outlined.is_empty() && settings.repeats_labels == Some(true);
    let filled = is_filled.then(|| outline::filled(sheet, &layout.body, outlined.clone()));
    let sheet = filled.as_ref().unwrap_or(sheet);
    let question = cases::gather(sheet, layout, &columns(sheet, layout, settings), settings, preview);
    let is_open = !outlined.is_empty() && settings.repeats_labels.is_none();
    is_open.then(|| Problem::Outline { columns: outlined.collect() }).or(question)
}

fn unfold(cross: &Cross, settings: &Settings, preview: &mut Preview) -> Result<Option<Problem>, Problem> {
    let sheet = cross.unfolded()?;
    let layout = Layout::new(&sheet, settings);
    (preview.unfolded, preview.margins) = (Some(true), cross.margins.clone());
    Ok(cases::gather(&sheet, &layout, &columns(&sheet, &layout, settings), settings, preview))
}

fn describe(sheet: &Sheet, layout: &Layout, settings: &Settings, preview: &mut Preview) {
    let shown = (layout.header.unwrap_or(0).min(100) + LINES_SHOWN).min(sheet.rows.len());
    preview.excerpt = (0..shown).map(|row| sheet.line(row)).collect();
    preview.header = layout.header.map(|row| sheet.rows[row].line);
    preview.header_is_fixed = sheet.plan.is_some();
    preview.hidden_rows = layout.hidden_rows;
    let asides = layout.asides.iter().rev().take(LINES_SHOWN).rev();
    preview.asides = asides.map(|&(row, kind)| Aside { line: sheet.line(row), kind }).collect();
    preview.aside_count = layout.asides.len();
    preview.ragged_rows = layout.ragged.len();
    preview.is_mostly_ragged = layout.ragged.len() * 2 > layout.body.len();
    if let Some(row) = layout.ragged.first().map(|&row| sheet.rows[row]).filter(|_| !settings.skip_ragged) {
        preview.problems.push(Problem::Ragged { line: row.line, fields: row.fields, expected: layout.width });
    }
}

/// Those that have a name or a value.
fn columns<'a>(sheet: &'a Sheet, layout: &Layout, settings: &Settings) -> Vec<Column<'a>> {
    let column = |(position, cells): (usize, &'a Cells)| {
        let choice =
            settings.choice(position).cloned().unwrap_or(Choice { column: position, ..Choice::default() });
        let mut column =
            Column::new(layout.name(sheet, position), cells, choice, &layout.body, sheet.semicolons);
        // A tick box is named below the header by its only label, and is empty where it is not ticked.
        if let (Some(header), Some(1..), &[tick]) = (layout.header, settings.more_header, &column.values[..])
            && cells.codes.get(header + 1) == Some(&(tick as u32))
        {
            column.heading = cells.label(header + 1);
            if !column.choice.missing.contains(&String::new()) {
                column.choice.set_state("", true);
            }
        }
        column
    };
    let exists =
        |column: &Column| !column.heading.is_empty() || column.rows[1..].iter().any(|&rows| rows > 0);
    sheet.columns.iter().enumerate().map(column).filter(exists).collect()
}
