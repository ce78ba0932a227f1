//! One sheet of an xlsx file into cells.

use crate::sheet::{EMPTY, Sheet};
use crate::{Format, Limit, MAX_BYTES, Preview, Problem, Source, hidden, number};
use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

const ROWS_PER_REPORT: u32 = 1024;

fn damaged<E>(_: E) -> Problem {
    Problem::DamagedWorkbook
}

pub fn read(
    bytes: &[u8],
    source: &Source,
    preview: &mut Preview,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    check_archive(bytes)?;
    let mut sheet = choose_sheet(bytes, source, preview, progress)?;
    if !sheet.rows.is_empty() {
        sheet.hidden = hidden::rows(bytes, &preview.sheets[preview.sheet]).ok_or(Problem::DamagedWorkbook)?;
    }
    Ok(sheet)
}

fn choose_sheet(
    bytes: &[u8],
    source: &Source,
    preview: &mut Preview,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    preview.sheets = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    if let Some(chosen) = source.sheet.filter(|&chosen| chosen < sheets.len()) {
        preview.sheet = chosen;
        return read_sheet(&mut workbook, &sheets[chosen].name, progress);
    }
    // The first sheet that holds a table, since a cover or notes often come first.
    let mut longest = (0, Sheet::default());
    for (position, sheet) in
        sheets.iter().enumerate().filter(|(_, sheet)| sheet.visible == SheetVisible::Visible)
    {
        preview.sheet = position;
        let sheet = read_sheet(&mut workbook, &sheet.name, progress)?;
        if sheet.rows.iter().filter(|row| row.filled > 1).count() > 2 {
            return Ok(sheet);
        } else if sheet.rows.len() > longest.1.rows.len() {
            longest = (position, sheet);
        }
    }
    preview.sheet = longest.0;
    Ok(longest.1)
}

/// Unzips everything once and keeps nothing, since the sizes that an archive declares can be false.
fn check_archive(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has =
        |ending: &[u8]| archive.file_names_raw().any(|name| name.to_ascii_lowercase().ends_with(ending));
    if !has(b"workbook.xml") {
        return Err(Problem::OtherFormat(if has(b"content.xml") { Format::Ods } else { Format::Zip }));
    } else if archive.decompressed_size().is_some_and(|size| size > MAX_BYTES as u128) {
        return Err(Problem::Past(Limit::Bytes));
    }
    let mut room = MAX_BYTES as u64;
    for entry in 0..archive.len() {
        let mut entry = archive.by_index(entry).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut entry, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Problem::Past(Limit::Bytes))?;
    }
    Ok(())
}

/// Cell by cell, since a dense range would be huge if one cell lay far from the rest.
fn read_sheet(workbook: &mut Workbook, name: &str, progress: &mut dyn FnMut(f64)) -> Result<Sheet, Problem> {
    let mut sheet = Sheet::default();
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let last_row = f64::from(cells.dimensions().end.0.max(1));
    let mut open_row = 0;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        if row != open_row {
            sheet.end_row(open_row.saturating_add(1), 0)?;
            if row.saturating_sub(open_row) > 1 {
                sheet.end_row(row, 0)?;
            }
            if row.is_multiple_of(ROWS_PER_REPORT) {
                progress((f64::from(row) / last_row).min(1.0));
            }
            open_row = row;
        }
        sheet.push(column as usize, &shown(cell.get_value()))?;
    }
    drop(cells);
    sheet.end_row(open_row.saturating_add(1), 0)?;
    let mut sheet = sheet.finished();
    // Looking for merged cells reads the sheet again, and they leave gaps.
    if sheet.rows.windows(2).any(|pair| pair[1].filled < pair[0].filled) {
        fill_merged(&mut sheet, &workbook.merge_cells_by_sheet_name(name).map_err(damaged)?);
    }
    Ok(sheet)
}

/// A label that is merged down several rows stands for each of them.
fn fill_merged(sheet: &mut Sheet, merged: &[Dimensions]) {
    for &Dimensions { start: (top, column), end: (bottom, _) } in merged {
        let Some(cells) = sheet.columns.get_mut(column as usize) else { continue };
        let Ok(first) = sheet.rows.binary_search_by_key(&top, |row| row.line - 1) else { continue };
        let code = cells.codes[first];
        for (row, cell) in sheet.rows[first + 1..].iter_mut().zip(&mut cells.codes[first + 1..]) {
            if row.line - 1 > bottom || *cell != EMPTY || code == EMPTY {
                break;
            }
            *cell = code;
            row.filled += 1;
            row.extent = row.extent.max(column as usize + 1);
        }
    }
}

/// The text that a spreadsheet would write for the cell.
fn shown<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::Bool(value) => if *value { "TRUE" } else { "FALSE" }.into(),
        DataRef::Int(value) => value.to_string().into(),
        DataRef::Float(value) if value.fract() == 0.0 => value.to_string().into(),
        // Excel shows 15 digits, and so hides the difference between 0.1 + 0.2 and 0.3.
        DataRef::Float(value) => number::rounded(*value, 15).to_string().into(),
        DataRef::Error(_) => "#N/A".into(),
        DataRef::DateTime(time) if time.is_duration() || !(1.0..3e6).contains(&time.as_f64()) => {
            let seconds = (time.as_f64() * 86_400.0).round() as i64;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60).into()
        }
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}").into(),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}").into()
            }
        },
    }
}
