//! A list whose outer labels are written only where they change, as a report or a pivot table has them.

use crate::sheet::{EMPTY, Sheet};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// The leading columns in which an empty cell may stand for the label above it.
pub fn find(sheet: &Sheet, body: &[u32]) -> Range<usize> {
    let Some(&top) = body.first() else { return 0..0 };
    let code = |column: usize, row: u32| sheet.columns[column].codes[row as usize];
    let first = (0..sheet.columns.len()).find(|&column| code(column, top) != EMPTY).unwrap_or(0);
    let is_outline = |&column: &usize| {
        // Missing values would fall anywhere, and the labels between them would come again.
        let (mut in_group, mut labels, mut blanks) = (FxHashSet::default(), 0, 0);
        for &row in body {
            let starts_group = row == top || (column > first && code(column - 1, row) != EMPTY);
            if starts_group {
                in_group.clear();
            }
            match code(column, row) {
                EMPTY if starts_group => return false,
                EMPTY => blanks += 1,
                label if in_group.insert(label) => labels += 1,
                _ => return false,
            }
        }
        labels > 1 && blanks * 2 >= labels
    };
    // The last column is what the labels stand beside.
    first..first + (first..sheet.columns.len() - 1).take_while(is_outline).count()
}

pub fn filled(sheet: &Sheet, body: &[u32], columns: Range<usize>) -> Sheet {
    let mut sheet = sheet.clone();
    for cells in &mut sheet.columns[columns] {
        for &[above, row] in body.array_windows() {
            if cells.codes[row as usize] == EMPTY {
                cells.codes[row as usize] = cells.codes[above as usize];
            }
        }
    }
    sheet
}
