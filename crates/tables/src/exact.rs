//! The form of CSV in which the site writes a table that the importer would otherwise take for another.
//!
//! Every name and label is in quotes, a column of counts is not, and an empty line ends the file. To
//! other programs it is ordinary CSV. Here it means that nothing is to be guessed.

use crate::sheet::{EMPTY, Plan, Sheet};
use crate::split::split;
use crate::{Problem, Separator, bins, number::Mark};

/// Follows the last `\r\n`. No spreadsheet mixes line ends so, and saving the file in one removes it.
pub const ENDING: u8 = b'\n';

pub fn is_exact(bytes: &[u8]) -> bool {
    bytes.starts_with("\u{FEFF}\"".as_bytes()) && bytes.ends_with(&[b'\r', b'\n', ENDING])
}

pub fn quoted(label: &str) -> String {
    format!("\"{}\"", label.replace('"', "\"\""))
}

pub fn read(text: &str, progress: &mut dyn FnMut(f64)) -> Result<Sheet, Problem> {
    let mut sheet = split(text, Separator::Comma, Sheet::verbatim(), progress)?;
    let counts = sheet.columns.len().checked_sub(1).filter(|_| !text.trim_end().ends_with('"'));
    sheet.plan = Some(Plan { counts, keeps_zero_counts: true });
    for cells in sheet.columns.iter_mut().take(counts.unwrap_or(usize::MAX)) {
        let mut is_new = vec![true; cells.labels.len()];
        let codes = cells.codes.iter().skip(1).copied();
        cells.declared =
            codes.filter(|&code| code != EMPTY && std::mem::take(&mut is_new[code as usize])).collect();
        let rank = |code: u32| {
            let label = &cells.labels[code as usize];
            Mark::Point.read(label).or_else(|| bins::lower_end(label)).unwrap_or(f64::INFINITY)
        };
        cells.declared.sort_by(|&left, &right| rank(left).total_cmp(&rank(right)));
    }
    Ok(sheet)
}
