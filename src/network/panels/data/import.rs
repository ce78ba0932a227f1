//! A file on its way in. The lab does not change until the preview is accepted.

use super::{click, focus_soon, preview, show};
use crate::browser::worker::{self, Event, Ticket};
use crate::prelude::*;
use crate::shell::address;
use crate::{browser, keeping, store};
use bayes::Dataset;
use gloo::timers::callback::Timeout;
use js_sys::{Array, JsString};
use kit::job::Program;
use kit::keep::Content;
use network::HasNetwork;
use network::data::jobs::{ReadTable, Reading};
use network::data::{Action, FirstReading, Origin};
use std::cell::RefCell;
use tables::{Limit, MAX_BYTES, Preview, Problem, Settings};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Most files are read sooner, and a progress bar would only flash and slow them down.
const PROGRESS_AFTER_MS: u32 = 100;
/// The worker's memory never shrinks, so it is ended after a file larger than this.
const LARGE_BYTES: usize = 8 << 20;

pub struct Import {
    pub name: String,
    file: Blob,
    /// Tells the worker whether it has read this file already.
    serial: u32,
    pub settings: Settings,
    /// The last one. While `progress` is set, it is for earlier settings.
    pub preview: Option<Preview>,
    /// The preview's table, and its id.
    pub table: Option<(Rc<Dataset>, String)>,
    pub progress: Option<f64>,
    /// An accepted import is kept, so that its decisions can be changed even where storage is denied.
    is_accepted: bool,
    /// How the lab's table came from this file, if it did.
    first_reading: Option<FirstReading>,
    /// Whether the panel shows the reading, even before there is a preview.
    shows_progress: bool,
    ticket: Option<Ticket>,
}

/// At most one file is on its way in.
fn current() -> Rc<RefCell<Option<Import>>> {
    store::held()
}

fn with<T>(look: impl FnOnce(&Import) -> T) -> Option<T> {
    current().borrow().as_ref().map(look)
}

fn change(change: impl FnOnce(&mut Import)) {
    current().borrow_mut().as_mut().map(change);
    store::redraw();
}

/// Gets the worker ready while the learner looks for a file.
pub fn prepare() {
    worker::warm(Program::Files);
}

pub fn open(name: String, file: Blob) {
    let awaited = store::app().network().panels.data.awaited.clone();
    start(name, file, awaited.map(|awaited| awaited.settings).unwrap_or_default(), None);
}

fn start(name: String, file: Blob, settings: Settings, first_reading: Option<FirstReading>) {
    store::show(None);
    let shows_progress = with(Import::is_shown) == Some(true);
    let show_progress = || {
        if with(|import| import.preview.is_none()) == Some(true) {
            change(|import| import.shows_progress = true);
        }
    };
    Timeout::new(PROGRESS_AFTER_MS, show_progress).forget();
    current().replace(Some(Import {
        name,
        file,
        serial: worker::next_file_serial(),
        settings,
        preview: None,
        table: None,
        progress: None,
        is_accepted: false,
        first_reading,
        shows_progress,
        ticket: None,
    }));
    show(|shown| shown.column_page = 0);
    decide(&|_| {});
}

/// The text goes to the worker as a file does, without passing through the page's memory.
pub fn paste(text: JsString) {
    match Blob::new_with_str_sequence(&Array::of1(&text)) {
        Ok(file) if text.trim().length() > 0 => open(String::new(), file),
        _ => close(),
    }
}

pub fn close() {
    if current().take().is_some_and(|import| import.progress.is_some() || import.size() > LARGE_BYTES) {
        worker::release(Program::Files);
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
            (import.table, import.progress, import.ticket) = (None, Some(0.0), None);
            let job = ReadTable { file: import.serial, settings: import.settings.clone() };
            import.ticket = Some(worker::run_on_file(job, import.file.clone().into(), receive));
        }
    });
}

impl Import {
    fn size(&self) -> usize {
        self.file.size() as usize
    }

    fn is_shown(&self) -> bool {
        !self.is_accepted && (self.shows_progress || self.preview.is_some())
    }
}

fn receive(event: Event<ReadTable>) {
    match event {
        Event::Progress(share) => change(|import| import.progress = Some(share)),
        Event::Done(Some(Reading { mut preview, id })) => change(|import| {
            if let Some(first) = &mut import.first_reading {
                first.recognise(&id, &preview);
            }
            if import.preview.is_none() && !preview.problems.is_empty() {
                browser::after_render(reveal_question);
            }
            import.table = preview.dataset.take().map(|table| (Rc::new(table), id));
            (import.preview, import.progress) = (Some(preview), None);
        }),
        Event::Done(None) => {
            close();
            report(|| t!("app.unreadable"));
        }
        Event::Failed => close(),
    }
}

/// On a phone it would otherwise hold the import back from below the fold.
fn reveal_question() {
    if let Some(question) = browser::find(".data-preview .message") {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        question.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn accept() {
    let accepted = current().borrow_mut().as_mut().and_then(|import| {
        let ((table, id), preview) = (import.table.clone()?, import.preview.as_ref()?);
        import.is_accepted = true;
        if import.size() > LARGE_BYTES {
            // The next worker reads the file again if need be.
            worker::release(Program::Files);
        }
        let data = Origin::imported(&import.name, id.clone(), &import.settings, preview).with(table);
        let action = match &import.first_reading {
            Some(first) => first.action(store::app().network().study(), data, &import.settings, preview),
            None => Action::Accept(data),
        };
        Some((action, id, import.file.clone()))
    });
    let Some((action, id, file)) = accepted else { return };
    dispatch(action);
    // A reload that follows at once must find the table and its link.
    address::flush(&store::app());
    spawn_local(keeping::keep_file(id, file));
    show(|shown| *shown = super::Shown::default());
    focus_soon(".tabs [aria-expanded=true]");
    browser::after_render(|| gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0));
}

/// The file that this page read the table from.
fn file_at_hand(origin: &Origin) -> Option<Blob> {
    with(|import| import.table.as_ref().is_some_and(|(_, id)| *id == origin.id).then(|| import.file.clone()))?
}

pub fn can_reopen(origin: &Origin) -> bool {
    file_at_hand(origin).is_some()
        || keeping::shelf(|shelf| shelf.find(&Content::File(origin.id.clone())).is_some())
}

/// Shows the preview of the lab's table again, with the decisions that gave it.
pub fn reopen() {
    let Some(origin) = Origin::of(&store::app().network().study().data).cloned() else { return };
    spawn_local(async move {
        let file = match file_at_hand(&origin) {
            Some(file) => Some(file),
            None => keeping::file(&origin.id).await,
        };
        let Some(file) = file else { return report(|| t!("kept.file-gone")) };
        let first = FirstReading::of(&origin);
        start(origin.name, file, first.settings.clone(), Some(first));
        change(|import| import.shows_progress = true);
        focus_soon(".data .card-head button");
    });
}

/// `None` unless an import is under way.
pub fn view(app: &Shared<App>) -> Option<Html> {
    let cancel = click(|| {
        close();
        show(|shown| shown.pasting = false);
        focus_soon(".data > .row [type=file]");
    });
    with(|import| import.is_shown().then(|| preview::view(app, import, cancel)))?
}
