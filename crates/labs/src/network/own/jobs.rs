//! Reading and writing tables, in the worker.

use super::stored;
use crate::job::{Context, Job};
use bayes::Dataset;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::hint::black_box;
use std::rc::Rc;
use tables::{Importer, Limit, Preview, Settings};

const REPORT_EVERY_MS: f64 = 100.0;
const REHEARSAL_MS: f64 = 60.0;
const REHEARSAL_BYTES: usize = 12 << 20;

/// One piece of a file. The page sends a large file in pieces, so that no copy holds up a frame.
/// Once the worker has it all, an empty piece at the end asks for another preview.
#[derive(Serialize, Deserialize)]
pub struct ReadTable {
    pub size: usize,
    pub offset: usize,
    pub piece: ByteBuf,
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
pub enum Reading {
    /// The offset of the piece that the worker needs next: 0 if it has been restarted.
    Needs(usize),
    /// With the id of the preview's data set, if it has one.
    Read(Box<Preview>, String),
}

#[derive(Default)]
struct Held {
    received: usize,
    pieces: Vec<u8>,
    importer: Importer,
}

impl Job for ReadTable {
    const NAME: &'static str = "read-table";
    /// The share of the file that has been read.
    type Progress = f64;
    type Output = Reading;

    fn run(self, context: &mut Context<f64>) -> Reading {
        let held = context.memory.slot::<Held>();
        let is_new = !self.piece.is_empty();
        if self.offset == 0 {
            *held = Held { received: self.piece.len(), pieces: self.piece.into_vec(), ..Held::default() };
            held.pieces.reserve_exact(self.size.saturating_sub(held.received));
        } else if self.offset == held.received {
            held.received += self.piece.len();
            held.pieces.extend_from_slice(&self.piece);
        } else {
            return Reading::Needs(0);
        }
        if held.received < self.size {
            return Reading::Needs(held.received);
        } else if is_new {
            held.importer = Importer::new(std::mem::take(&mut held.pieces));
        }
        let mut reported = (context.clock)();
        let preview = held.importer.preview(&self.settings, &mut |share| {
            if (context.clock)() > reported + REPORT_EVERY_MS {
                reported = (context.clock)();
                (context.report)(&share);
            }
        });
        let id = preview.dataset.as_ref().map(stored::id).unwrap_or_default();
        Reading::Read(Box::new(preview), id)
    }
}

/// Reads a made-up table a few times. A browser runs wasm slowly until it has seen which code is hot,
/// and is slow to give it memory, which together would treble the time of the first real file.
#[derive(Serialize, Deserialize)]
pub struct Rehearse;

impl Job for Rehearse {
    const NAME: &'static str = "rehearse-reading";
    type Progress = ();
    type Output = ();

    fn run(self, context: &mut Context<()>) {
        #[derive(Default)]
        struct Rehearsed(bool);
        if std::mem::replace(&mut context.memory.slot::<Rehearsed>().0, true) {
            return;
        }
        let text = format!("a,b,c,d\n{}", "yes,1,\"low\",sometimes\nno,2,\"high\",never\n".repeat(5000));
        let start = (context.clock)();
        for _ in (0..30).take_while(|_| (context.clock)() < start + REHEARSAL_MS) {
            let preview = Importer::new(text.clone().into_bytes()).preview(&Settings::default(), &mut |_| {});
            black_box(preview.dataset.as_ref().map(stored::id));
        }
        black_box(vec![1_u8; REHEARSAL_BYTES]);
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteCsv(pub Rc<Dataset>);

impl Job for WriteCsv {
    const NAME: &'static str = "write-csv";
    type Progress = ();
    type Output = Result<ByteBuf, Limit>;

    fn run(self, _: &mut Context<()>) -> Self::Output {
        tables::to_csv(&self.0).map(ByteBuf::from)
    }
}
