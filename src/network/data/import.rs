//! A file on its way in. The lab does not change until the preview is accepted.

use super::{click, focus_soon, preview, show};
use crate::browser::worker::{self, Event, Ticket};
use crate::prelude::*;
use crate::{browser, store};
use bayes::Dataset;
use js_sys::Uint8Array;
use labs::network::own::jobs::{ReadTable, Reading};
use labs::network::own::{Action, Origin};
use std::cell::RefCell;
use tables::{Limit, MAX_BYTES, Preview, Problem, Settings};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;

pub const LANE: &str = "tables";
/// Small enough to copy within a frame.
const PIECE_BYTES: usize = 8 << 20;

pub struct Import {
    pub name: String,
    file: Blob,
    pub settings: Settings,
    /// The last one. While `progress` is set, it is for earlier settings.
    pub preview: Option<Preview>,
    /// The preview's table, and its id.
    pub table: Option<(Rc<Dataset>, String)>,
    pub progress: Option<f64>,
    /// Whether the worker has been given the whole file.
    is_sent: bool,
    /// An accepted import is kept, so that its decisions can be changed.
    is_accepted: bool,
    /// Alive only while its reading is the one that is wanted.
    reading: Rc<()>,
    ticket: Option<Ticket>,
}

thread_local! {
    static IMPORT: RefCell<Option<Import>> = const { RefCell::new(None) };
}

fn change(change: impl FnOnce(&mut Import)) {
    IMPORT.with_borrow_mut(|import| import.as_mut().map(change));
    store::redraw();
}

pub fn open(name: String, file: Blob) {
    store::show(None);
    let awaited = store::app().network.own.awaited.clone();
    let settings = awaited.map(|awaited| awaited.settings).unwrap_or_default();
    IMPORT.set(Some(Import {
        name,
        file,
        settings,
        preview: None,
        table: None,
        progress: None,
        is_sent: false,
        is_accepted: false,
        reading: Rc::default(),
        ticket: None,
    }));
    show(|shown| shown.column_page = 0);
    decide(&|_| {});
}

pub fn paste(text: &str) {
    if text.trim().is_empty() {
        close()
    } else {
        open(String::new(), browser::blob(text.as_bytes(), "text/plain"))
    }
}

pub fn close() {
    if IMPORT.take().is_some_and(|import| import.progress.is_some() || import.size() > PIECE_BYTES) {
        worker::stop(LANE);
    }
    store::redraw();
}

/// Changes the settings, and reads the file with them.
pub fn decide(decision: &dyn Fn(&mut Settings)) {
    change(|import| {
        decision(&mut import.settings);
        if import.size() > MAX_BYTES {
            import.preview =
                Some(Preview { problems: vec![Problem::Past(Limit::Bytes)], ..Preview::default() });
        } else {
            (import.table, import.progress) = (None, Some(0.0));
            import.send(if import.is_sent { import.size() } else { 0 });
        }
    });
}

impl Import {
    fn size(&self) -> usize {
        self.file.size() as usize
    }

    fn send(&mut self, offset: usize) {
        (self.reading, self.ticket) = (Rc::default(), None);
        let (reading, size, settings) = (Rc::downgrade(&self.reading), self.size(), self.settings.clone());
        let piece = self.file.slice_with_f64_and_f64(offset as f64, size.min(offset + PIECE_BYTES) as f64);
        spawn_local(async move {
            // Nothing is asked of a file that the worker holds: it may be gone from the disk by now.
            let piece = if offset == size { Some(Vec::new()) } else { bytes_of(piece.ok()).await };
            if reading.strong_count() == 0 {
                return;
            }
            let Some(piece) = piece else {
                close();
                return report(|| t!("data.unreadable"));
            };
            let ticket =
                worker::run(LANE, &ReadTable { size, offset, piece: piece.into(), settings }, receive);
            IMPORT.with_borrow_mut(|import| import.as_mut().map(|import| import.ticket = Some(ticket)));
        });
    }
}

pub async fn bytes_of(blob: Option<Blob>) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(blob?.array_buffer()).await.ok()?).to_vec())
}

fn receive(event: Event<ReadTable>) {
    match event {
        Event::Progress(share) => change(|import| import.progress = Some(share)),
        Event::Done(Reading::Needs(offset)) => change(|import| {
            import.is_sent = false;
            import.send(offset);
        }),
        Event::Done(Reading::Read(mut preview, id)) => change(|import| {
            import.table = preview.dataset.take().map(|table| (Rc::new(table), id));
            (import.preview, import.progress, import.is_sent) = (Some(*preview), None, true);
        }),
        Event::Failed => close(),
    }
}

pub fn accept() {
    let data = IMPORT.with_borrow_mut(|import| {
        let import = import.as_mut()?;
        let (table, id) = import.table.clone()?;
        import.is_accepted = true;
        if import.size() > PIECE_BYTES {
            // The worker's memory never shrinks. It asks for the file again if need be.
            worker::stop(LANE);
        }
        Some(Origin::imported(&import.name, id, &import.settings, import.preview.as_ref()?).with(table))
    });
    if let Some(data) = data {
        dispatch(Action::Accept(data));
        // A reload that follows at once must find the table's link.
        crate::shell::address::flush(&store::app());
        show(|shown| *shown = super::Shown::default());
        focus_soon("[data-testid=open-data]");
        browser::after_render(|| gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0));
    }
}

pub fn can_reopen(origin: &Origin) -> bool {
    IMPORT.with_borrow(|import| {
        import.as_ref().and_then(|import| import.table.as_ref()).is_some_and(|(_, id)| *id == origin.id)
    })
}

pub fn reopen() {
    change(|import| import.is_accepted = false);
    focus_soon("[data-testid=import-accept]");
}

/// `None` unless an import is under way.
pub fn view(app: &Shared<App>) -> Option<Html> {
    let cancel = click(|| {
        close();
        show(|shown| shown.pasting = false);
        focus_soon("[data-testid=data-file]");
    });
    IMPORT.with_borrow(|import| {
        Some(preview::view(app, import.as_ref().filter(|import| !import.is_accepted)?, cancel))
    })
}
