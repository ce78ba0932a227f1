//! The Data panel, and keeping the learner's data.

mod columns;
mod csv;
mod field;
mod flips;
mod grid;
mod import;
mod kept;
mod notices;
mod preview;
mod sharing;
mod variables;
mod words;

pub use flips::column_as_flips;
pub use notices::notices;
pub use sharing::{link_contents, shorten_link};

use crate::browser::{self, focus_soon};
use crate::errors::excerpt;
use crate::keeping::workspace;
use crate::prelude::*;
use crate::{keeping, store};
use gloo::events::{EventListener, EventListenerOptions};
use kit::View;
use network::HasNetwork;
use network::data::{Action, Origin};
use network::{self, Panel};
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};

/// What the panel has open. No link holds it.
#[derive(Clone, Default)]
struct Shown {
    pasting: bool,
    editing: bool,
    doomed: Option<kept::Doomed>,
    case_page: usize,
    column_page: usize,
    /// The states chosen for the next case. They stay, since cases often repeat.
    next_case: Vec<u8>,
    /// A position among the states that could be the coin's heads.
    heads: usize,
    /// A file that came from outside the panel, whose code may still have been on its way.
    handed_in: Option<File>,
}

fn shown() -> Shown {
    store::held::<Shown>().borrow().clone()
}

fn show(change: impl FnOnce(&mut Shown)) {
    change(&mut store::held().borrow_mut());
    store::redraw();
}

fn click(handler: impl Fn() + 'static) -> Callback<MouseEvent> {
    fn boxed(handler: Box<dyn Fn()>) -> Callback<MouseEvent> {
        Callback::from(move |_| handler())
    }
    boxed(Box::new(handler))
}

/// A menu of plain choices.
fn choice(label: String, texts: Vec<String>, selected: usize, onchange: impl Fn(usize) + 'static) -> Html {
    fn boxed(label: String, texts: Vec<String>, selected: usize, onchange: Box<dyn Fn(usize)>) -> Html {
        let options: Vec<_> = texts.into_iter().map(|text| (text.clone(), text)).collect();
        html! { <Select {label} {options} {selected} onchange={Callback::from(onchange)} /> }
    }
    boxed(label, texts, selected, Box::new(onchange))
}

#[component]
pub fn DataPanel(AppProps { app }: &AppProps) -> Html {
    use_effect_with((), |()| {
        import::prepare();
        wasm_bindgen_futures::spawn_local(keeping::look());
    });
    use_effect(|| {
        let handed_in = store::held::<Shown>().borrow_mut().handed_in.take();
        if let Some(file) = handed_in {
            take_file(file);
        }
    });
    let start_blank = || {
        import::close();
        dispatch(Action::StartBlank);
        show(|shown| (shown.editing, shown.pasting) = (true, false));
    };
    let toggle_paste = || {
        show(|shown| shown.pasting ^= true);
        focus_soon(".data textarea");
    };
    html! {
        <div class="data stack">
            <div class="row">
                {file_button(t!("data.choose-file"), Some("data-file"), None, take_file)}
                {button(t!("data.paste"), click(toggle_paste)).pressed(shown().pasting)}
                {button(t!("data.start-blank"), click(start_blank))}
                <span class="note">{t!("data.nothing-uploaded")}</span>
            </div>
            if shown().pasting {
                <PasteBox label={t!("data.paste")} placeholder={t!("data.paste-here")} ontext={import::paste} />
            }
            {import::view(app).unwrap_or_else(|| in_the_lab(app))}
        </div>
    }
}

fn file_button(
    label: String,
    test_id: Option<&'static str>,
    accept: Option<&'static str>,
    take: fn(File),
) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            take(file);
        }
        // The same file may be chosen again, once it has been mended.
        input.set_value("");
    };
    html! {
        <label class="button file-button">
            {label}<input type="file" class="visually-hidden" data-testid={test_id} {accept} {onchange} />
        </label>
    }
}

fn open_panel() {
    dispatch(network::Action::ShowPanel(Some(Panel::Data)));
    dispatch(kit::Action::Go(network::PAGE));
    browser::after_render(|| _ = browser::find(".tabs").map(|tabs| tabs.scroll_into_view()));
}

/// Leaves the file for the panel, so that the readers stay out of the first download.
fn hand_in(file: File) {
    show(|shown| shown.handed_in = Some(file));
    if store::app().network().panel != Some(Panel::Data) {
        open_panel();
    }
}

fn take_file(file: File) {
    let name = file.name();
    match &*name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase() {
        "json" => return workspace::open_workspace(file.into()),
        ending if super::text::is_graph_ending(ending) => return super::text::open_file(file),
        _ => {}
    }
    show(|shown| shown.pasting = false);
    import::open(name, file.into());
}

fn in_the_lab(app: &Shared<App>) -> Html {
    let data = &app.network().study().data;
    let (table, origin) = (&data.table, Origin::of(data));
    let editing = shown().editing;
    let edit = if origin.is_some() { t!("data.edit") } else { t!("data.edit-copy") };
    html! {
        <>
            <div class="card-head data-section">
                <h3>{words::size(table.variables().len(), table.case_count(), origin.and_then(|origin| origin.all_cases))}</h3>
                {button(edit, click(|| show(|shown| shown.editing ^= true))).pressed(editing)}
                if origin.is_some_and(import::can_reopen) {
                    {button(t!("data.reopen"), click(import::reopen))}
                }
                {button(t!("data.download"), click(csv::download))}
            </div>
            if editing { {variables::view(table)} }
            {grid::view(table, editing, app.view == Some(View::Projector))}
            <div class="columns data-section detail">
                <div class="stack">
                    <h3>{t!("data.take-away")}</h3>
                    {link_contents(app)}
                    <div class="row">
                        {button(t!("data.save-workspace"), click(workspace::save_workspace))}
                        {file_button(t!("data.open-workspace"), None, Some(".json"), take_file)}
                    </div>
                    {note(t!("kept.workspace-help"))}
                    {flips::picker(table)}
                </div>
                {kept::view(app)}
            </div>
        </>
    }
}

/// The name of the data in the lab's menu, and a line on it, such as "183 of 891 cases".
pub fn describe(app: &App, origin: &Origin) -> (String, String) {
    let name = if origin.name.is_empty() { t!("data.own-table") } else { excerpt(&origin.name) };
    let cases = app.network().study().table().case_count();
    let line = origin
        .all_cases
        .map(|all| t!("data.incomplete", cases = format::count(cases), all = format::count(all)));
    (name, line.unwrap_or_default())
}

/// Takes a file that is dropped anywhere on the page, where the browser would leave the page for it.
pub fn accept_drops() -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let on_drag = move |event: &Event| {
            let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
            let has_files = transfer.types().includes(&"Files".into(), 0);
            let is_for_input = event.target().is_some_and(|target| target.has_type::<HtmlInputElement>());
            if has_files && !is_for_input && !event.default_prevented() {
                event.prevent_default();
                if let Some(file) = transfer.files().and_then(|files| files.get(0)).filter(|_| kind == "drop")
                {
                    hand_in(file);
                }
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&gloo::utils::window(), kind, options, on_drag)
    })
}
