//! A data set as CSV that Excel opens rightly.

use crate::label::{FORMULA_GUARD, starts_formula};
use crate::{Limit, MAX_BYTES};
use bayes::Dataset;

/// Without it Excel reads the file in the system's encoding, which garbles Japanese and Chinese.
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Data that came as counts keeps them, in a last column. Fails if the file would pass `MAX_BYTES`.
pub fn to_csv(table: &Dataset) -> Result<Vec<u8>, Limit> {
    let variables = table.variables();
    let states: Vec<Vec<_>> =
        variables.iter().map(|variable| variable.states.iter().map(|state| inert(state)).collect()).collect();
    let label = |variable: usize, row: usize| &states[variable][usize::from(table.column(variable)[row])];
    let mut header: Vec<_> = variables.iter().map(|variable| inert(&variable.name)).collect();
    if table.weights().is_some() {
        let names = ["count", "Freq", "frequency"]
            .map(String::from)
            .into_iter()
            .chain((2..).map(|n| format!("count ({n})")));
        header.extend(names.filter(|name| table.position(name).is_none()).take(1));
    }

    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(BYTE_ORDER_MARK.to_vec());
    let in_memory = "rows of one length can be written to memory";
    writer.write_record(&header).expect(in_memory);
    for row in 0..table.row_count() {
        let count = table.weights().map(|weights| weights[row].to_string());
        writer
            .write_record((0..variables.len()).map(|variable| label(variable, row)).chain(&count))
            .expect(in_memory);
        if writer.get_ref().len() > MAX_BYTES {
            return Err(Limit::Bytes);
        }
    }
    Ok(writer.into_inner().expect(in_memory))
}

/// A label that no spreadsheet runs. A signed number or a lone sign is safe as it is.
fn inert(label: &str) -> String {
    let is_plain = label.parse::<f64>().is_ok_and(f64::is_finite) || matches!(label, "+" | "-");
    if starts_formula(label.trim_start()) && !is_plain {
        format!("{FORMULA_GUARD}{label}")
    } else {
        label.to_owned()
    }
}
