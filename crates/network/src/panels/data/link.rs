//! Own data in a link: spelled out as `data=typed`, or named as `data=file` and then asked for.

use super::edit::check_names;
use super::{Error, Origin, decisions};
use crate::{Data, NetworkLab};
use bayes::dataset::MAX_CASES;
use bayes::{Dataset, Variable};
use kit::link::{Cause, Reader, Writer, digits, escape, unescape};
use kit::number::Bounds;
use tables::Settings;

const TYPED: &str = "typed";
const FILE: &str = "file";
/// The values of `data=` that `read_data` understands.
pub const DATA_WORDS: &[&str] = &[TYPED, FILE];

pub const CASES: Bounds = Bounds::whole(0.0, MAX_CASES as f64);
/// Up to this many rows, commas keep the cases readable. Beyond it they would only fill the link.
const READABLE_ROWS: usize = 40;

/// A link that names a table which the lab does not have.
#[derive(Clone, PartialEq)]
pub struct Awaited {
    pub name: String,
    pub id: String,
    pub settings: Settings,
    /// Whether this device has been searched for the table in vain.
    pub is_missing: bool,
    pub(crate) fragment: String,
    /// Whether the page opened with this link, so that there is nothing before it to undo to.
    pub is_first: bool,
}

impl Awaited {
    /// Two files may give one table. It then goes by the name and the decisions that this link has.
    pub(super) fn describe(&self, mut data: Data) -> Data {
        if let crate::Origin::Own(origin) = &mut data.origin {
            (origin.name, origin.decisions) = (self.name.clone(), decisions::write(&self.settings));
        }
        data
    }
}

/// The data that a link names. On `None` the lab keeps what it had, and the rest of the link is passed over.
pub fn read_data(lab: &mut NetworkLab, word: &str, reader: &mut Reader) -> Option<Data> {
    let name = reader.text("name").unwrap_or_default();
    let settings =
        reader.parsed("read", |text| decisions::read(text).ok_or(Cause::Malformed)).unwrap_or_default();
    if word == TYPED {
        let table = read_table(reader)?;
        let all_cases =
            reader.number("of", Bounds::whole(table.case_count() as f64, 1e15)).map(|cases| cases as u64);
        return Some(
            Origin { name, all_cases, decisions: decisions::write(&settings), ..Origin::typed(&table) }
                .with(table),
        );
    }
    let id = reader.text("id").unwrap_or_default();
    if let Some(supplied) = lab.panels.data.supplied.take() {
        return Some(supplied);
    }
    let awaited = Awaited {
        name,
        id,
        settings,
        is_missing: false,
        is_first: lab.panels.data.awaited.as_ref().is_some_and(|earlier| earlier.is_first),
        fragment: reader.fragment().into(),
    };
    let present = &lab.study().data;
    let is_present = |origin: &Origin| origin.id == awaited.id && !origin.is_spelled_out(&present.table);
    if Origin::of(present).is_some_and(is_present) {
        return Some(awaited.describe(present.clone()));
    }
    lab.panels.data.awaited = Some(awaited);
    None
}

fn read_table(reader: &mut Reader) -> Option<Dataset> {
    let mut variables = Vec::new();
    for text in reader.all("var") {
        let tidy = |item| unescape(item).trim().to_owned();
        let variable = text.split_once(':').map(|(name, states)| Variable {
            name: tidy(name),
            states: states.split(',').map(tidy).collect(),
        });
        variables.extend(variable.clone());
        let checked = variable.ok_or(Cause::Malformed).and_then(|_| {
            // Checked at each step, so that a link with thousands of variables is refused at once.
            Dataset::new(variables.clone(), vec![Vec::new(); variables.len()], None)
                .map_err(crate::Error::from)?;
            Ok(check_names(&variables).map_err(crate::Error::Data)?)
        });
        checked.map_err(|cause| reader.reject("var", &text, cause)).ok()?;
    }
    if variables.is_empty() {
        reader.reject("var", "", Cause::Malformed);
        return None;
    }
    let cases = reader.text("cases").unwrap_or_default();
    let mismatch = || Cause::from(crate::Error::Data(Error::CasesMismatch));
    let columns =
        read_cases(&cases, &variables).ok_or_else(|| reader.reject("cases", &cases, mismatch())).ok()?;
    let Some(counts) = reader.text("counts") else {
        let refused = |error| reader.reject("cases", &cases, crate::Error::from(error).into());
        return Dataset::new(variables, columns, None).map_err(refused).ok();
    };
    let count = |text| CASES.read(text).map(|count| count as u32).ok_or(Cause::NotIn(CASES));
    let table = counts.split_terminator(',').map(count).collect::<Result<Vec<_>, _>>().and_then(|weights| {
        if weights.len() != columns[0].len() {
            return Err(mismatch());
        }
        Ok(Dataset::new(variables, columns, Some(weights)).map_err(crate::Error::from)?)
    });
    table.map_err(|cause| reader.reject("counts", &counts, cause)).ok()
}

/// A comma may stand between two cases, but never inside one.
fn read_cases(text: &str, variables: &[Variable]) -> Option<Vec<Vec<u8>>> {
    let mut columns = vec![Vec::new(); variables.len()];
    for run in text.split(',') {
        let mut run = run.trim().bytes();
        while run.len() > 0 {
            for (variable, column) in variables.iter().zip(&mut columns) {
                column.push(digits::take(&mut run, variable.states.len())?);
            }
        }
    }
    Some(columns)
}

/// Writes `data=` and whatever else describes the data.
pub fn write_data(lab: &NetworkLab, origin: &Origin, writer: &mut Writer) {
    let table = lab.study().table();
    let spelled_out = origin.is_spelled_out(table);
    let mut write_any = |name, value: &str| {
        if !value.is_empty() {
            writer.text(name, value);
        }
    };
    write_any("data", if spelled_out { TYPED } else { FILE });
    write_any("name", &origin.name);
    if !spelled_out {
        write_any("id", &origin.id);
    }
    write_any("read", &origin.decisions);
    if !spelled_out {
        return;
    }
    for variable in table.variables() {
        let states: Vec<_> = variable.states.iter().map(|state| escape(state)).collect();
        write_any("var", &format!("{}:{}", escape(&variable.name), states.join(",")));
    }
    let mut cases = String::new();
    for row in 0..table.row_count() {
        if row > 0 && table.row_count() <= READABLE_ROWS {
            cases.push(',');
        }
        for variable in 0..table.variables().len() {
            digits::push(&mut cases, table.column(variable)[row], table.arity(variable));
        }
    }
    write_any("cases", &cases);
    if let Some(weights) = table.weights() {
        writer.text("counts", &weights.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
    }
    if let Some(all_cases) = origin.all_cases {
        writer.number("of", all_cases as f64);
    }
}

/// `None` if the awaited link's table is not on this device.
pub fn supply(lab: &mut NetworkLab, data: Option<Data>) {
    let Some(awaited) = lab.panels.data.awaited.clone() else { return };
    match data {
        Some(data) => {
            resume(lab, &awaited, awaited.describe(data));
            if awaited.is_first {
                lab.history.forget();
            }
        }
        None => lab.panels.data.awaited = Some(Awaited { is_missing: true, ..awaited }),
    }
}

/// Reads the awaited link again, now with its table.
pub(super) fn resume(lab: &mut NetworkLab, awaited: &Awaited, data: Data) {
    lab.panels.data.supplied = Some(data);
    let problems = Reader::for_page(&awaited.fragment).read_with(|reader| lab.read_link(reader));
    lab.panels.data.move_on();
    lab.panels.data.problems = problems;
}
