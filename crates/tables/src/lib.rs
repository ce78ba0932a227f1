//! Tables as people save them, read into data sets.
//!
//! ```text
//! bytes → text | workbook → Sheet → layout → columns → cases → Preview
//! ```
//!
//! The page shares only the plain types of `settings` and `preview`. The rest runs in the worker.

mod bins;
mod cases;
mod column;
mod ends;
mod export;
mod label;
mod layout;
mod number;
mod preview;
mod propose;
mod separator;
mod settings;
mod sheet;
mod text;
mod workbook;

pub use export::to_csv;
pub use preview::{
    Aside, AsideKind, ColumnView, Format, Limit, Line, Marker, Preview, Problem, Reason, StateView,
};
pub use settings::{Bins, Choice, ENCODINGS, Header, Role, Separator, Settings, Source};

use sheet::Sheet;

/// Also after unzipping.
pub const MAX_BYTES: usize = 100_000_000;
/// Of a file, whether or not they are in use.
pub const MAX_COLUMNS: usize = 2_000;
/// Rows times columns. Only a table that is mostly gaps can reach this within `MAX_BYTES`.
pub const MAX_CELLS: usize = 100_000_000;

/// One file, split into cells once for as long as its `Source` stays the same.
#[derive(Default)]
pub struct Importer {
    bytes: Vec<u8>,
    read: Option<(Source, Preview, Option<Sheet>)>,
}

impl Importer {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, read: None }
    }

    /// `progress` hears the share of the file that has been split into cells.
    pub fn preview(&mut self, settings: &Settings, progress: &mut dyn FnMut(f64)) -> Preview {
        self.read.take_if(|(source, ..)| *source != settings.source);
        let (_, preview, sheet) = self.read.get_or_insert_with(|| {
            let mut preview = Preview::default();
            let sheet = read(&self.bytes, &settings.source, &mut preview, progress);
            let sheet = sheet.map_err(|problem| preview.problems.push(problem)).ok();
            (settings.source.clone(), preview, sheet)
        });
        let mut preview = preview.clone();
        if let Some(sheet) = sheet {
            cases::gather(sheet, settings, &mut preview);
        }
        preview
    }
}

fn read(
    bytes: &[u8],
    source: &Source,
    preview: &mut Preview,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::Past(Limit::Bytes));
    }
    let sheet = match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, source, preview, progress)?,
        _ => match Format::of(bytes) {
            Some(format) => return Err(Problem::OtherFormat(format)),
            None => text::read(bytes, source, preview, progress)?,
        },
    };
    if sheet.rows.is_empty() { Err(Problem::Empty) } else { Ok(sheet) }
}
