//! Cells by column, each as a code for its label, so that later passes never touch text.

use crate::{Limit, Line, MAX_CELLS, MAX_COLUMNS, Problem, label};
use bayes::dataset::MAX_ROWS;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The code of an empty cell.
pub const EMPTY: u32 = 0;

/// Rows beyond `MAX_ROWS` that may yet prove to be titles, a header or notes.
const SPARE_ROWS: usize = 1000;

/// Empty rows are not kept.
#[derive(Clone, Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    pub columns: Vec<Cells>,
    /// A workbook's rows all have the same length.
    pub can_be_ragged: bool,
    pub semicolons: bool,
    pub plan: Option<Plan>,
    /// The lines that a workbook hides, ascending.
    pub hidden: Vec<u32>,
    is_verbatim: bool,
    open_row: Row,
}

/// What is known of a sheet whose first row is its header and whose others are all cases.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The column of counts.
    pub counts: Option<usize>,
    pub keeps_zero_counts: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub line: u32,
    /// Whether an empty row stands above this one.
    pub after_gap: bool,
    pub fields: usize,
    /// The fields up to the last one that is not empty.
    pub extent: usize,
    pub filled: usize,
}

#[derive(Clone)]
pub struct Cells {
    pub labels: Vec<Rc<str>>,
    pub codes: Vec<u32>,
    /// The codes that the file itself says are the states, in its order. Mostly there are none.
    pub declared: Vec<u32>,
    /// Labels, and each untidy spelling of one that has been met.
    spellings: FxHashMap<Rc<str>, u32>,
}

impl Cells {
    fn new() -> Self {
        let empty = Rc::<str>::from("");
        Self {
            labels: vec![empty.clone()],
            codes: Vec::new(),
            declared: Vec::new(),
            spellings: [(empty, EMPTY)].into_iter().collect(),
        }
    }

    fn code(&mut self, cell: &str, is_verbatim: bool) -> u32 {
        // A guarded cell is spelled like the label of one that is guarded twice.
        let is_guarded = cell.starts_with(label::FORMULA_GUARD);
        if let Some(&code) = self.spellings.get(cell).filter(|_| !is_guarded) {
            return code;
        }
        let label = if is_verbatim {
            label::unguarded(cell.trim()).into()
        } else {
            Rc::<str>::from(label::clean(cell))
        };
        let code = *self.spellings.entry(label.clone()).or_insert_with(|| {
            self.labels.push(label.clone());
            self.labels.len() as u32 - 1
        });
        if *label != *cell && !is_guarded {
            self.spellings.insert(cell.into(), code);
        }
        code
    }

    pub fn label(&self, row: usize) -> &str {
        &self.labels[self.codes[row] as usize]
    }
}

impl Sheet {
    /// For labels that are not to be tidied.
    pub fn verbatim() -> Self {
        Self { is_verbatim: true, ..Self::default() }
    }

    pub fn code(&mut self, column: usize, cell: &str) -> Result<u32, Problem> {
        if column >= self.columns.len() {
            if cell.trim().is_empty() {
                return Ok(EMPTY);
            } else if column >= MAX_COLUMNS {
                return Err(Problem::Past(Limit::Columns));
            }
            self.columns.resize_with(column + 1, Cells::new);
            self.check_size()?;
        }
        Ok(self.columns[column].code(cell, self.is_verbatim))
    }

    /// Fills one cell of the row that is being read, from its text.
    pub fn push(&mut self, column: usize, cell: &str) -> Result<(), Problem> {
        self.code(column, cell).map(|code| self.put(column, code))
    }

    /// Fills one cell of the row that is being read.
    #[inline]
    pub fn put(&mut self, column: usize, code: u32) {
        if code != EMPTY {
            let codes = &mut self.columns[column].codes;
            if codes.len() != self.rows.len() {
                codes.resize(self.rows.len(), EMPTY);
            }
            codes.push(code);
            self.open_row.filled += 1;
            self.open_row.extent = column + 1;
        }
    }

    pub fn end_row(&mut self, line: u32, fields: usize) -> Result<(), Problem> {
        if self.open_row.filled == 0 {
            self.open_row.after_gap = true;
            return Ok(());
        }
        self.rows.push(Row { line, fields, ..std::mem::take(&mut self.open_row) });
        self.check_size()
    }

    fn check_size(&self) -> Result<(), Problem> {
        if self.rows.len() > MAX_ROWS + SPARE_ROWS {
            Err(Problem::Past(Limit::Rows))
        } else if self.rows.len().saturating_mul(self.columns.len()) > MAX_CELLS {
            Err(Problem::Past(Limit::Cells))
        } else {
            Ok(())
        }
    }

    /// Makes room for about so many rows, which spares the copies and the slack of doubling.
    pub fn expect_rows(&mut self, rows: usize) {
        let rows = rows.min(MAX_ROWS).min(MAX_CELLS / self.columns.len().max(1));
        self.rows.reserve(rows);
        for cells in &mut self.columns {
            cells.codes.reserve_exact(rows.saturating_sub(cells.codes.len()));
        }
    }

    #[must_use]
    pub fn finished(mut self) -> Self {
        for cells in &mut self.columns {
            cells.codes.resize(self.rows.len(), EMPTY);
            cells.spellings = FxHashMap::default();
        }
        self
    }

    /// The cells of a row that are not empty, each with its column.
    pub fn filled(&self, row: usize) -> impl Iterator<Item = (&Cells, &str)> {
        let cells = self.columns.iter().map(move |cells| (cells, cells.label(row)));
        cells.filter(|(_, label)| !label.is_empty())
    }

    pub fn first_label(&self, row: usize) -> &str {
        self.filled(row).next().map_or("", |(_, label)| label)
    }

    pub fn line(&self, row: usize) -> Line {
        let cells = self.columns.iter().take(self.rows[row].extent.min(60));
        let labels: Vec<_> = cells.map(|cells| label::shortened(cells.label(row), 60)).collect();
        Line { number: self.rows[row].line, text: label::shortened(&labels.join(" │ "), 120) }
    }
}
