//! Delimited text into cells.
//!
//! A column of categories repeats a few short cells, so each column remembers the bytes of those
//! it has met. Only a new cell is unquoted, tidied and looked up by its text.

use crate::ends::Ends;
use crate::sheet::{EMPTY, Sheet};
use crate::{ENCODINGS, Format, Line, Preview, Problem, Separator, Source, label, separator};
use csv_core::ReadFieldResult;
use encoding_rs::{Encoding, UTF_8};
use std::ops::Range;

const LINES_PER_REPORT: u32 = 8192;
const LINES_TO_ESTIMATE_FROM: u32 = 256;

pub fn read(
    bytes: &[u8],
    source: &Source,
    preview: &mut Preview,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    let encoding = ENCODINGS.get(source.encoding).and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, encoding, malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    let start = &text[..text.floor_char_boundary(4096)];
    // Every encoding allows NUL, but no table starts with one in its first line.
    let first_line = start.split(['\n', '\r']).next().unwrap_or_default();
    if let Some(at) = if malformed { text.find('\u{FFFD}') } else { first_line.find('\0') } {
        let line = 1 + line_ends(&text.as_bytes()[..at]);
        preview.excerpt = excerpt(&text, line);
        return Err(Problem::NotInEncoding { line, encoding: encoding.name().into() });
    } else if let Some(format) = Format::of_text(start) {
        return Err(Problem::OtherFormat(format));
    }
    let separator = source.separator.unwrap_or_else(|| separator::propose(&text));
    preview.separator = Some(separator);
    split(&text, separator, progress).inspect_err(|_| preview.excerpt = excerpt(&text, 1))
}

/// The first lines, and one more that is of interest.
fn excerpt(text: &str, wanted: u32) -> Vec<Line> {
    let lines = (1..=wanted.max(5)).zip(text.lines().flat_map(|line| line.split('\r')));
    let shown = lines.filter(|&(number, _)| number <= 5 || number == wanted);
    shown.map(|(number, line)| Line { number, text: label::shortened(line, 120) }).collect()
}

fn line_ends(bytes: &[u8]) -> u32 {
    let ends = |at: usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
    (0..bytes.len()).filter(|&at| ends(at)).count() as u32
}

pub fn split(text: &str, separator: Separator, progress: &mut dyn FnMut(f64)) -> Result<Sheet, Problem> {
    let (text, delimiter) = separator::with_one_delimiter(text, separator);
    let mut splitter = Splitter {
        text: &text,
        delimiter,
        line: 1,
        quotes: csv_core::ReaderBuilder::new().delimiter(delimiter).build(),
        known: Vec::new(),
        sheet: Sheet::default(),
    };
    splitter.sheet.can_be_ragged = true;
    splitter.sheet.semicolons = separator == Separator::Semicolon;
    let (mut at, mut ends) = (0, Ends::new(text.as_bytes(), delimiter));
    while at < text.len() {
        at = splitter.read_row(at, &mut ends)?;
        if splitter.line == LINES_TO_ESTIMATE_FROM {
            let rows = splitter.sheet.rows.len() as f64 * text.len() as f64 / at as f64;
            splitter.sheet.expect_rows((rows * 1.05) as usize);
        } else if splitter.line.is_multiple_of(LINES_PER_REPORT) {
            progress(at as f64 / text.len() as f64);
        }
    }
    Ok(splitter.sheet.finished())
}

/// A cell of under 16 bytes, as it stands in the file.
#[derive(Clone, Copy)]
struct Known {
    bytes: u128,
    code: u32,
}

fn slot(bytes: u128) -> usize {
    ((bytes as u64 ^ ((bytes >> 64) as u64).rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56)
        as usize
}

struct Splitter<'a> {
    text: &'a str,
    delimiter: u8,
    line: u32,
    quotes: csv_core::Reader,
    known: Vec<[Known; 256]>,
    sheet: Sheet,
}

impl Splitter<'_> {
    /// Returns where the next row starts.
    #[inline]
    fn read_row(&mut self, mut at: usize, ends: &mut Ends) -> Result<usize, Problem> {
        let (bytes, line) = (self.text.as_bytes(), self.line);
        let mut column = 0;
        loop {
            let mut end = ends.next();
            let short = short_cell(bytes, at, end);
            let known = short.and_then(|cell| {
                let known = &self.known.get(column)?[slot(cell)];
                (known.bytes == cell).then_some(known.code)
            });
            let code = match known {
                Some(code) => code,
                None => {
                    let (code, true_end) = self.read_new_cell(at..end, column, short)?;
                    if true_end != std::mem::replace(&mut end, true_end) {
                        ends.restart(end + 1);
                    }
                    code
                }
            };
            self.sheet.put(column, code);
            column += 1;
            at = end + 1;
            if bytes.get(end) != Some(&self.delimiter) {
                self.sheet.end_row(line, column)?;
                self.line += 1;
                let further_ends = match bytes[end..] {
                    // Python's csv module on Windows writes the second.
                    [b'\r', b'\n', ..] => 1,
                    [b'\r', b'\r', b'\n', ..] => 2,
                    _ => 0,
                };
                return Ok((0..further_ends).fold(at, |_, _| ends.next() + 1));
            }
        }
    }

    /// The cell's code, and where it ends: past `span` if it quotes a delimiter or a line end.
    #[inline(never)]
    fn read_new_cell(
        &mut self,
        span: Range<usize>,
        column: usize,
        short: Option<u128>,
    ) -> Result<(u32, usize), Problem> {
        let plain = &self.text[span.clone()];
        let start = span.end - plain.trim_start().len();
        let (code, end) = if self.text[start..span.end].starts_with('"') {
            let (cell, length) = self.unquote(&self.text[start..])?;
            (self.sheet.code(column, &cell)?, start + length)
        } else {
            (self.sheet.code(column, plain)?, span.end)
        };
        self.known.resize_with(self.sheet.columns.len(), || [Known { bytes: 0, code: EMPTY }; 256]);
        if let Some((bytes, known)) = short.filter(|_| end == span.end).zip(self.known.get_mut(column)) {
            known[slot(bytes)] = Known { bytes, code };
        }
        Ok((code, end))
    }

    /// The quoted cell that `text` starts with, and its length there.
    fn unquote(&mut self, text: &str) -> Result<(String, usize), Problem> {
        self.quotes.reset();
        let (mut cell, mut length, mut buffer) = (Vec::new(), 0, [0; 128]);
        loop {
            let (result, read, written) = self.quotes.read_field(&text.as_bytes()[length..], &mut buffer);
            cell.extend_from_slice(&buffer[..written]);
            length += read;
            match result {
                ReadFieldResult::OutputFull if length < text.len() => continue,
                ReadFieldResult::Field { .. } => length -= 1,
                _ => {}
            }
            break;
        }
        // The csv reader forgives a stray quote by swallowing the rows that follow it.
        let quoted = &text.as_bytes()[..length];
        let inner_lines = line_ends(quoted);
        let balanced = quoted.iter().filter(|&&byte| byte == b'"').count() % 2 == 0;
        if (inner_lines > 0 || length == text.len()) && !balanced
            || inner_lines > 0 && !quoted.trim_ascii_end().ends_with(b"\"")
        {
            return Err(Problem::UnclosedQuote { line: self.line });
        }
        self.line += inner_lines;
        Ok((String::from_utf8_lossy(&cell).into_owned(), length))
    }
}

/// The cell's bytes as one number, if they are under 16.
#[inline]
fn short_cell(bytes: &[u8], start: usize, end: usize) -> Option<u128> {
    static MASKS: [u128; 16] = {
        let (mut masks, mut length) = ([0; 16], 1);
        while length < 16 {
            masks[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        masks
    };
    Some(u128::from_le_bytes(*bytes.get(start..)?.first_chunk()?) & MASKS.get(end - start)?)
}
