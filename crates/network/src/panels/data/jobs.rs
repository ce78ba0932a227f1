//! Reading and writing tables, in the worker.

use bayes::Dataset;
use kit::job::{Attachment, Context, Job, Program};
use kit::keep::table;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::rc::Rc;
use tables::{Importer, Limit, Loss, Preview, Settings};

const REPORT_EVERY_MS: f64 = 100.0;

/// Previews the attached file. The worker reads it once, and keeps it for as long as `file` stays the same.
#[derive(Serialize, Deserialize)]
pub struct ReadTable {
    /// A number that no other file has had.
    pub file: u32,
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub preview: Preview,
    /// Of the preview's data set, if it has one.
    pub id: String,
}

impl Job for ReadTable {
    const NAME: &'static str = "read-table";
    const PROGRAM: Program = Program::Files;
    /// The share of the file that has been read.
    type Progress = f64;
    /// `None` if the browser could not read the file.
    type Output = Option<Reading>;

    fn run(self, context: &mut Context<f64>) -> Option<Reading> {
        let attachment = context.memory.slot::<Option<Attachment>>().take();
        let held = context.memory.slot::<Option<(u32, Importer)>>();
        // Frees the last file before the next one takes its room.
        held.take_if(|(file, _)| *file != self.file);
        let (_, importer) = match held {
            Some(held) => held,
            None => held.insert((self.file, Importer::new(attachment?.0()?))),
        };
        let mut reported = (context.clock)();
        let preview = importer.preview(&self.settings, &mut |share| {
            if (context.clock)() > reported + REPORT_EVERY_MS {
                reported = (context.clock)();
                (context.report)(&share);
            }
        });
        let id = preview.dataset.as_ref().map(table::id).unwrap_or_default();
        Some(Reading { preview, id })
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteCsv(pub Rc<Dataset>);

#[derive(Serialize, Deserialize)]
pub struct Written {
    pub bytes: ByteBuf,
    pub loss: Option<Loss>,
}

impl Job for WriteCsv {
    const NAME: &'static str = "write-csv";
    const PROGRAM: Program = Program::Files;
    type Progress = ();
    type Output = Result<Written, Limit>;

    fn run(self, _: &mut Context<()>) -> Self::Output {
        tables::to_csv(&self.0).map(|csv| Written { bytes: csv.bytes.into(), loss: csv.loss })
    }
}
