//! Delimited text into cells.
//!
//! A column of categories repeats a few short cells, so each column remembers the bytes of those
//! it has met. Only a new cell is tidied and looked up by its text.

use crate::exact::quoted;
use crate::sheet::{EMPTY, Sheet};
use crate::{Problem, Separator, separator};
use csv::{ByteRecord, Reader, ReaderBuilder};
use memchr::{memchr_iter, memmem};
use std::borrow::Cow;
use std::io::Read;

const RECORDS_PER_REPORT: u64 = 8192;
const RECORDS_TO_ESTIMATE_FROM: u64 = 256;

/// Adds the text's rows to an empty sheet. Every line must end in `\n` or `\r\n`, but for the last.
pub fn split(
    text: &str,
    separator: Separator,
    mut sheet: Sheet,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    let (text, delimiter) = separator::with_one_delimiter(text, separator);
    let text = without_spaces_before_quotes(&text, delimiter);
    let bytes = text.as_bytes();
    sheet.can_be_ragged = true;
    sheet.semicolons = separator == Separator::Semicolon;
    // With a last line end, a quote that is never closed always swallows one.
    let input = bytes.chain(&b"\n"[..]);
    let mut reader =
        ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(input);
    let (mut record, mut known) = (ByteRecord::new(), Vec::<[Known; 256]>::new());
    loop {
        let before = reader.position().clone();
        if !read_record(&mut reader, &mut record) {
            return Ok(sheet.finished());
        }
        let (start, end) = (before.byte() as usize, bytes.len().min(reader.position().byte() as usize));
        // The reader passes over empty lines, and leaves the second half of a `\r\n` for the next record.
        let skipped = bytes[start..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n'));
        let line_ends = skipped.filter(|&&byte| byte == b'\n').count() as u32;
        let line = before.line() as u32 + line_ends;
        if line_ends > u32::from(bytes[..start].ends_with(b"\r")) {
            sheet.end_row(line - 1, 0)?;
        }

        add_row(&mut sheet, &mut known, &mut record, &bytes[start..end], line)?;

        let share = end as f64 / bytes.len() as f64;
        if before.record() == RECORDS_TO_ESTIMATE_FROM {
            sheet.expect_rows((sheet.rows.len() as f64 / share * 1.05) as usize);
        } else if reader.position().record().is_multiple_of(RECORDS_PER_REPORT) {
            progress(share);
        }
    }
}

#[inline(never)]
fn read_record(reader: &mut Reader<impl Read>, record: &mut ByteRecord) -> bool {
    reader.read_byte_record(record).expect("bytes in memory can be read")
}

#[inline(never)]
fn add_row(
    sheet: &mut Sheet,
    known: &mut Vec<[Known; 256]>,
    record: &mut ByteRecord,
    source: &[u8],
    line: u32,
) -> Result<(), Problem> {
    let fields = record.len();
    // Lets `short_cell` load 16 bytes from any cell.
    record.push_field(&[0; 16]);
    let (cells, mut at) = (record.as_slice(), 0);
    for (column, cell) in record.iter().take(fields).enumerate() {
        let short = short_cell(&cells[at..], cell.len());
        at += cell.len();
        let code = match short.zip(known.get(column)) {
            Some((short, known)) if known[slot(short)].bytes == short => known[slot(short)].code,
            _ => {
                let code = sheet.code(column, &checked_text(cell, source, line)?)?;
                remember(known, sheet, column, short.filter(|_| !cell.contains(&b'\n')), code);
                code
            }
        };
        sheet.put(column, code);
    }
    sheet.end_row(line, fields)
}

#[inline(never)]
fn checked_text<'a>(cell: &'a [u8], source: &[u8], line: u32) -> Result<Cow<'a, str>, Problem> {
    let cell = String::from_utf8_lossy(cell);
    if cell.contains('\n') && !is_quoted_in(source, &cell) {
        Err(Problem::UnclosedQuote { line })
    } else {
        Ok(cell)
    }
}

#[inline(never)]
fn remember(known: &mut Vec<[Known; 256]>, sheet: &Sheet, column: usize, short: Option<u128>, code: u32) {
    known.resize(sheet.columns.len(), [Known { bytes: 0, code: EMPTY }; 256]);
    if let Some((bytes, known)) = short.zip(known.get_mut(column)) {
        known[slot(bytes)] = Known { bytes, code };
    }
}

/// The csv reader forgives a stray quote by swallowing the rows that follow it.
fn is_quoted_in(record: &[u8], cell: &str) -> bool {
    [cell, cell.trim_end_matches(' ')]
        .iter()
        .any(|cell| memmem::find(record, quoted(cell).as_bytes()).is_some())
}

/// People write `a, "b, c"`, but for the csv reader a quote opens only a cell that it starts.
fn without_spaces_before_quotes(text: &str, delimiter: u8) -> Cow<'_, str> {
    if memmem::find(text.as_bytes(), b" \"").is_none() {
        return text.into();
    }
    let (mut tight, mut from, mut is_quoted) = (String::with_capacity(text.len()), 0, false);
    for quote in memchr_iter(b'"', text.as_bytes()) {
        let before = &text[from..quote];
        let trimmed = before.trim_end_matches(' ');
        let opens = !is_quoted
            && match trimmed.bytes().last() {
                Some(last) => last == delimiter || last == b'\n',
                // The start of the text, or the second half of a doubled quote.
                None => from == 0 || before.is_empty(),
            };
        tight.push_str(if opens { trimmed } else { before });
        tight.push('"');
        (from, is_quoted) = (quote + 1, opens);
    }
    (tight + &text[from..]).into()
}

/// A cell of under 16 bytes.
#[derive(Clone, Copy)]
struct Known {
    bytes: u128,
    code: u32,
}

fn slot(bytes: u128) -> usize {
    ((bytes as u64 ^ ((bytes >> 64) as u64).rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56)
        as usize
}

/// The first `length` bytes as one number, if they are under 16.
#[inline]
fn short_cell(bytes: &[u8], length: usize) -> Option<u128> {
    static MASKS: [u128; 16] = {
        let (mut masks, mut length) = ([0; 16], 1);
        while length < 16 {
            masks[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        masks
    };
    Some(u128::from_le_bytes(*bytes.first_chunk()?) & MASKS.get(length)?)
}
