//! A two-valued variable as a link to the coin lab.

use bayes::Dataset;
use kit::limits::{Excess, check_observations};
use kit::link::Writer;

/// The link that sends a whole column.
pub fn of_column(table: &Dataset, variable: usize, heads: u8) -> Result<String, Excess> {
    check_observations(table.case_count())?;
    Ok(link(table, variable, heads, 0..table.row_count()).finish())
}

/// Data that came as counts has no order to pass on.
pub(crate) fn link(table: &Dataset, variable: usize, heads: u8, rows: impl Iterator<Item = usize>) -> Writer {
    let is_head = |row: usize| table.column(variable)[row] == heads;
    let mut writer = Writer::default();
    writer.segment("coin");
    if let Some(weights) = table.weights() {
        let (mut heads, mut tails) = (0.0, 0.0);
        for row in rows {
            *(if is_head(row) { &mut heads } else { &mut tails }) += f64::from(weights[row]);
        }
        writer.number("heads", heads);
        writer.number("tails", tails);
    } else {
        writer.text("flips", &rows.map(|row| if is_head(row) { 'H' } else { 'T' }).collect::<String>());
    }
    writer
}
