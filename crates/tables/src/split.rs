//! Delimited text into cells.
//!
//! `csv_core` alone says where a cell ends and what it holds. But a column of categories repeats a few
//! short cells, so each column remembers the reader's answers and does not ask twice about the same bytes.

use crate::exact::quoted;
use crate::sheet::Sheet;
use crate::{Problem, Separator, separator};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use memchr::memmem;

const RECORDS_PER_REPORT: u32 = 8192;
const RECORDS_TO_ESTIMATE_FROM: u32 = 256;

/// Adds the text's rows to an empty sheet. Every line must end in `\n` or `\r\n`, but for the last.
pub fn split(
    text: &str,
    separator: Separator,
    mut sheet: Sheet,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    let (text, delimiter) = separator::with_one_delimiter(text.trim_start_matches('\u{FEFF}'), separator);
    sheet.can_be_ragged = true;
    sheet.semicolons = separator == Separator::Semicolon;
    let mut splitter = Splitter::new(&text, delimiter, sheet);
    let mut records = 0_u32;
    while !splitter.rest.is_empty() {
        splitter.add_row()?;
        records += 1;
        let share = 1.0 - splitter.rest.len() as f64 / text.len() as f64;
        if records == RECORDS_TO_ESTIMATE_FROM {
            splitter.sheet.expect_rows((f64::from(records) / share * 1.05) as usize);
        } else if records.is_multiple_of(RECORDS_PER_REPORT) {
            progress(share);
        }
    }
    Ok(splitter.sheet.finished())
}

struct Splitter<'a> {
    rest: &'a [u8],
    delimiter: u8,
    reader: Reader,
    /// The text of the cell that the reader gave last.
    cell: Vec<u8>,
    /// By column.
    answers: Vec<Answers>,
    sheet: Sheet,
    line: u32,
    column: usize,
}

impl<'a> Splitter<'a> {
    fn new(text: &'a str, delimiter: u8, sheet: Sheet) -> Self {
        // A `\r` stays in the last cell of its row, and goes with the cell's outer spaces.
        let reader = ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(b'\n')).build();
        let (rest, cell, answers) = (text.as_bytes(), Vec::new(), Vec::new());
        Self { rest, delimiter, reader, cell, answers, sheet, line: 1, column: 0 }
    }

    #[inline(never)]
    fn add_row(&mut self) -> Result<(), Problem> {
        let line = self.line;
        while !self.add_known_cells() && !self.add_new_cell(line)? {}
        self.line += 1;
        self.sheet.end_row(line, std::mem::take(&mut self.column))
    }

    /// Returns whether they end the row.
    fn add_known_cells(&mut self) -> bool {
        let (mut rest, mut column, mut ends_row) = (self.rest, self.column, false);
        while !ends_row
            && let Some(answers) = self.answers.get(column)
            && let Some(answer) = answers.find(rest)
        {
            self.sheet.put(column, answer.code);
            (rest, column, ends_row) = (&rest[answer.length..], column + 1, answer.ends_row);
        }
        (self.rest, self.column) = (rest, column);
        ends_row
    }

    /// Returns whether it ends the row, which starts in `line`.
    #[inline(never)]
    fn add_new_cell(&mut self, line: u32) -> Result<bool, Problem> {
        let start = self.rest;
        let ends_row = self.read_cell().ok_or(Problem::UnclosedQuote { line })?;
        let source = &start[..start.len() - self.rest.len()];
        let text = str::from_utf8(&self.cell).expect("the reader takes only ASCII out of the text");
        let line_breaks = text.bytes().filter(|&byte| byte == b'\n').count() as u32;
        if line_breaks > 0 && !is_quoted_in(source, text) {
            return Err(Problem::UnclosedQuote { line });
        }
        let code = self.sheet.code(self.column, text)?;
        self.sheet.put(self.column, code);
        self.answers.resize_with(self.sheet.columns.len(), Answers::new);
        if let Some(answers) = self.answers.get_mut(self.column)
            && line_breaks == 0
        {
            answers.remember(start, Answer { length: source.len(), code, ends_row });
        }
        self.line += line_breaks;
        self.column += 1;
        Ok(ends_row)
    }

    /// Fills `cell`, and returns whether it ends the row. `None` if the text ends inside quotes.
    fn read_cell(&mut self) -> Option<bool> {
        // People write `a, "b, c"`, but for the reader a quote opens only a cell that it starts.
        let spaces = self.rest.iter().take_while(|&&byte| byte == b' ').count();
        if self.rest.get(spaces) == Some(&b'"') {
            self.rest = &self.rest[spaces..];
        }
        let mut output = [0; 64];
        // The reader has not seen the known cells, and would skip a line end unless a cell came before it.
        self.reader.read_field(&[self.delimiter], &mut output);
        self.cell.clear();
        loop {
            let is_at_end = self.rest.is_empty();
            let input = if is_at_end { b"\n" } else { self.rest };
            let (result, read, written) = self.reader.read_field(input, &mut output);
            self.cell.extend_from_slice(&output[..written]);
            self.rest = &input[read..];
            match result {
                ReadFieldResult::Field { record_end } => return Some(record_end),
                _ if is_at_end => return None,
                _ => {}
            }
        }
    }
}

/// The reader forgives a stray quote by swallowing the rows that follow it.
fn is_quoted_in(source: &[u8], cell: &str) -> bool {
    let cell = cell.strip_suffix('\r').unwrap_or(cell);
    [cell, cell.trim_end_matches(' ')]
        .iter()
        .any(|cell| memmem::find(source, quoted(cell).as_bytes()).is_some())
}

/// What the reader made of `length` bytes. They include the cell's end, so what follows cannot matter.
#[derive(Clone, Copy)]
struct Answer {
    length: usize,
    code: u32,
    ends_row: bool,
}

/// One column's answers about at most 16 bytes, which are quick to compare as one number.
struct Answers {
    /// One for each length that has been met.
    masks: Vec<u128>,
    slots: [Option<(u128, Answer)>; 256],
}

impl Answers {
    fn new() -> Self {
        Self { masks: Vec::new(), slots: [None; 256] }
    }

    /// The answer about bytes that `text` starts with.
    #[inline(always)]
    fn find(&self, text: &[u8]) -> Option<Answer> {
        let start = u128::from_le_bytes(*text.first_chunk()?);
        for mask in &self.masks {
            if let Some((bytes, answer)) = self.slots[slot(start & mask)]
                && bytes == start & mask
            {
                return Some(answer);
            }
        }
        None
    }

    fn remember(&mut self, text: &[u8], answer: Answer) {
        let (Some(&start), Some(spare)) = (text.first_chunk(), 16_usize.checked_sub(answer.length)) else {
            return;
        };
        let mask = u128::MAX >> (8 * spare);
        if !self.masks.contains(&mask) {
            self.masks.push(mask);
        }
        let bytes = u128::from_le_bytes(start) & mask;
        self.slots[slot(bytes)] = Some((bytes, answer));
    }
}

#[inline(always)]
fn slot(bytes: u128) -> usize {
    let folded = bytes as u64 ^ ((bytes >> 64) as u64).rotate_left(29);
    (folded.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize
}
