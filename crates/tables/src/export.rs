//! A data set as CSV that Excel opens rightly, and that the importer reads back as the same table.

use crate::label::{FORMULA_GUARD, needs_guard};
use crate::{Importer, Limit, MAX_BYTES, Settings, exact};
use bayes::Dataset;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use serde::{Deserialize, Serialize};

/// Without it Excel reads the file in the system's encoding, which garbles Japanese and Chinese.
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Debug, PartialEq)]
pub struct Csv {
    pub bytes: Vec<u8>,
    pub loss: Option<Loss>,
}

/// The gravest way in which a file reads back as another table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    /// Without a case, a file is no table.
    NoCases,
    /// A name or label has a character that does not come back.
    Spelling,
    /// Those of the first such variable. They count in r, and so in the score.
    UnusedStates {
        name: String,
        states: Vec<String>,
    },
    StateOrder {
        name: String,
    },
}

/// Data that came as counts keeps them, in a last column. Fails if the file would pass `MAX_BYTES`.
pub fn to_csv(table: &Dataset) -> Result<Csv, Limit> {
    let checked = |bytes: Vec<u8>| Csv { loss: loss(table, &bytes), bytes };
    let plain = checked(write(table, false)?);
    if plain.loss.is_none() {
        return Ok(plain);
    }
    match write(table, true).map(checked) {
        Ok(exact) if exact.loss != plain.loss => Ok(exact),
        _ => Ok(plain),
    }
}

fn write(table: &Dataset, is_exact: bool) -> Result<Vec<u8>, Limit> {
    let cell = |label: &String| {
        let inert = if needs_guard(label) { format!("{FORMULA_GUARD}{label}") } else { label.clone() };
        if is_exact { exact::quoted(&inert) } else { inert }
    };
    let variables = table.variables();
    let states: Vec<Vec<_>> =
        variables.iter().map(|variable| variable.states.iter().map(cell).collect()).collect();
    let label = |variable: usize, row: usize| &states[variable][usize::from(table.column(variable)[row])];
    let mut header: Vec<_> = variables.iter().map(|variable| cell(&variable.name)).collect();
    if table.weights().is_some() {
        let names = ["count", "Freq", "frequency"]
            .map(String::from)
            .into_iter()
            .chain((2..).map(|n| format!("count ({n})")));
        header.extend(names.filter(|name| table.position(name).is_none()).take(1));
    }

    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(if is_exact { QuoteStyle::Never } else { QuoteStyle::Necessary })
        .from_writer(BYTE_ORDER_MARK.to_vec());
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
    let mut bytes = writer.into_inner().expect(in_memory);
    bytes.extend(is_exact.then_some(exact::ENDING));
    if bytes.len() > MAX_BYTES { Err(Limit::Bytes) } else { Ok(bytes) }
}

/// Found by reading the file, so that no rule of the importer has to be repeated here.
fn loss(table: &Dataset, bytes: &[u8]) -> Option<Loss> {
    if table.case_count() == 0 {
        return Some(Loss::NoCases);
    }
    let read = Importer::new(bytes.to_vec()).preview(&Settings::default(), &mut |_| {}).dataset;
    let Some(read) = read.filter(|read| has_same_cases(table, read)) else { return Some(Loss::Spelling) };
    let mut reordered = None;
    for (written, read) in table.variables().iter().zip(read.variables()) {
        let name = written.name.clone();
        let states: Vec<_> =
            written.states.iter().filter(|state| !read.states.contains(state)).cloned().collect();
        if !states.is_empty() {
            return Some(Loss::UnusedStates { name, states });
        } else if written.states != read.states {
            reordered.get_or_insert(Loss::StateOrder { name });
        }
    }
    reordered
}

fn has_same_cases(written: &Dataset, read: &Dataset) -> bool {
    let is_same = |variable: usize| {
        let (old, new) = (&written.variables()[variable], &read.variables()[variable]);
        let moved: Vec<_> =
            old.states.iter().map(|state| new.states.iter().position(|new| new == state)).collect();
        let mut cells = written.column(variable).iter().zip(read.column(variable));
        old.name == new.name && cells.all(|(&old, &new)| moved[usize::from(old)] == Some(new.into()))
    };
    written.variables().len() == read.variables().len()
        && written.row_count() == read.row_count()
        && written.weights() == read.weights()
        && (0..written.variables().len()).all(is_same)
}
