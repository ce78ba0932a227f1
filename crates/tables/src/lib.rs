//! Tables as people save them, read into data sets.
//!
//! ```text
//! bytes → text | arff | workbook → Sheet → layout → (cross | outline) → columns → cases → Preview
//! ```
//!
//! The page shares only the plain types of `settings` and `preview`, and `cuts`. The rest runs in the worker.
//!
//! A browser compiles a wasm function whole at its first call, and optimises it only for a later one.
//! So neither the work on one row or column nor the readers that few files need are ever inlined.

mod arff;
mod bins;
mod cases;
mod column;
mod counts;
mod cross;
mod cuts;
mod exact;
mod export;
mod headings;
mod hidden;
mod label;
mod layout;
mod number;
mod odd;
mod outline;
mod preview;
mod propose;
mod separator;
mod settings;
mod shares;
mod sheet;
mod split;
mod table;
mod text;
mod totals;
mod workbook;

pub use cuts::{BadCuts, read_cuts};
pub use export::{Csv, Loss, to_csv};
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

/// One file, split into cells once for as long as the settings that matter to that stay the same.
#[derive(Default)]
pub struct Importer {
    bytes: Vec<u8>,
    split: Option<Split>,
}

struct Split {
    source: Source,
    skip_ragged: bool,
    preview: Preview,
    sheet: Option<Sheet>,
}

impl Importer {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, split: None }
    }

    /// `progress` hears the share of the file that has been split into cells.
    pub fn preview(&mut self, settings: &Settings, progress: &mut dyn FnMut(f64)) -> Preview {
        self.split
            .take_if(|split| split.source != settings.source || split.skip_ragged != settings.skip_ragged);
        let split = self.split.get_or_insert_with(|| {
            let mut preview = Preview::default();
            let sheet = read(&self.bytes, settings, &mut preview, progress);
            let sheet = sheet.map_err(|problem| preview.problems.push(problem)).ok();
            Split { source: settings.source.clone(), skip_ragged: settings.skip_ragged, preview, sheet }
        });
        let mut preview = split.preview.clone();
        if let Some(sheet) = &split.sheet {
            table::read(sheet, settings, &mut preview);
        }
        preview
    }
}

fn read(
    bytes: &[u8],
    settings: &Settings,
    preview: &mut Preview,
    progress: &mut dyn FnMut(f64),
) -> Result<Sheet, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::Past(Limit::Bytes));
    }
    let sheet = match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, &settings.source, preview, progress)?,
        _ => match Format::of(bytes) {
            Some(format) => return Err(Problem::OtherFormat(format)),
            None => text::read(bytes, settings, preview, progress)?,
        },
    };
    if sheet.rows.is_empty() { Err(Problem::Empty) } else { Ok(sheet) }
}
