//! The Text panel.

mod area;
mod errors;
mod import;

pub use import::file_button;

use crate::browser::{self, worker};
use crate::errors::excerpt;
use crate::prelude::*;
use crate::{i18n, store};
use graph_text::{Reading, Written, bif, r};
use kit::job::Program;
use kit::link::Keyword;
use network::HasNetwork;
use network::text::{Action, Export, Format};
use network::{self, NetworkLab, Panel, sample};

const MAX_LISTED_NAMES: usize = 400;
const MAX_LISTED_EDGES: usize = 12;

/// The keys of a format's name and of its description, and the name of its file.
fn about(format: Format) -> [&'static str; 3] {
    match format {
        Format::Arrows => ["text.arrows", "text.about-arrows", "graph.txt"],
        Format::EdgeList => ["text.edge-list", "text.about-edge-list", "graph.gph"],
        Format::ModelString => ["text.bnlearn", "text.about-bnlearn", "model-string.txt"],
        Format::Dot => ["text.dot", "text.about-dot", "graph.dot"],
        Format::Dagitty => ["text.dagitty", "text.about-dagitty", "dagitty.txt"],
        Format::Tikz => ["text.tikz", "text.about-tikz", "graph.tex"],
        Format::Bif => ["text.bif", "text.about-bif", "network.bif"],
        Format::R => ["text.r", "text.about-r", "score.R"],
    }
}

#[derive(Default)]
struct Memory {
    /// Stays in view, dimmed, until the next text arrives.
    last: Rc<str>,
    copied: Option<Rc<str>>,
}

#[component]
pub fn TextPanel(AppProps { app }: &AppProps) -> Html {
    let lab = app.network();
    let (study, format) = (lab.study(), lab.panels.text.format);
    let memory = use_mut_ref(|| {
        worker::warm(Program::Files);
        Memory::default()
    });
    let export = Export::new(format, study);
    let at_once = export.at_once();
    let output = worker::use_job(export, |_| at_once.is_none().then(|| Export::new(format, study)));
    let written = at_once.as_ref().or(output.as_deref().and_then(Option::as_ref));
    let is_huge = output.as_deref().is_some_and(Option::is_none);
    if written.is_some() || is_huge {
        memory.borrow_mut().last = written.map_or("", |written| &written.text).into();
    }
    let draft = lab.panels.text.shown_draft(study);
    let text = draft.cloned().unwrap_or_else(|| memory.borrow().last.clone());
    let is_current = draft.is_some() || written.is_some();
    let is_pending = !is_current && !is_huge;

    let choice = |&choice: &Format| {
        button(i18n::text(about(choice)[0], &[]), on(Action::Show(choice)))
            .pressed(choice == format && draft.is_none())
    };
    let ondrop = |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            open_file(file);
        }
    };
    let is_copied = memory.borrow().copied.as_ref() == Some(&text);
    let (to_copy, to_save) = (text.clone(), text.clone());
    let copy = Callback::from(move |_| copy(to_copy.clone(), memory.clone()));
    let save = Callback::from(move |_| {
        browser::download(about(format)[2], &browser::blob(to_save.as_bytes(), "application/octet-stream"));
    });
    html! {
        <>
            <div class="row" role="group" aria-label={t!("text.format")}>{for Format::ALL.iter().map(choice)}</div>
            <div class="graph-text" {ondrop}>
                <div class="stack">
                    <area::Area {text} {is_pending} />
                    <div class="row">
                        {button(t!("text.apply"), Callback::from(|_| apply())).primary().test_id("graph-apply")}
                        {file_button(t!("text.open"), || ())}
                        {button(if is_copied { t!("text.copied") } else { t!("text.copy") }, copy).disabled(!is_current)}
                        {button(t!("text.download"), save).disabled(draft.is_some() || !is_current)}
                    </div>
                </div>
                <div class="stack">
                    if let Some(reading) = lab.panels.text.question(study) { {question(reading)} } else { {status(lab)} }
                    if draft.is_some_and(|draft| !area::fits(draft)) {
                        {note(t!("text.long-draft"))}
                    }
                    if draft.is_none() {
                        <p>{i18n::text(about(format)[1], &[])}</p>
                        {remarks(lab, written, is_huge)}
                    }
                    {note(t!("text.reads"))}
                </div>
            </div>
        </>
    }
}

/// Whether a file with this ending, in lower case, holds a graph and not a table.
pub fn is_graph_ending(ending: &str) -> bool {
    // The last few are not read, but this panel can say what they are.
    matches!(
        ending,
        "bif"
            | "xml"
            | "xmlbif"
            | "bifxml"
            | "dot"
            | "gv"
            | "dagitty"
            | "gph"
            | "edgelist"
            | "mmd"
            | "mermaid"
            | "net"
            | "dsc"
            | "xdsl"
            | "graphml"
    )
}

/// Applies a file that was dropped on the lab, in view of this panel.
pub fn open_file(file: web_sys::File) {
    dispatch(network::Action::ShowPanel(Some(Panel::Text)));
    import::open(file, || ());
}

/// Without a draft, the text already is the drawing.
fn apply() {
    let app = store::app();
    if let Some(draft) = app.network().panels.text.shown_draft(app.network().study()) {
        import::apply(draft, || ());
    }
}

fn copy(text: Rc<str>, memory: Rc<std::cell::RefCell<Memory>>) {
    wasm_bindgen_futures::spawn_local(async move {
        if browser::copy(&text).await {
            memory.borrow_mut().copied = Some(text);
            store::redraw();
        } else {
            report(|| t!("text.copy-failed"));
        }
    });
}

/// Asks whether the edges that the text may mean are meant.
fn question(reading: &Reading) -> Html {
    let name = |node: usize| excerpt(&reading.graph.nodes[node]);
    let listed = reading.doubtful.iter().take(MAX_LISTED_EDGES);
    let mut edges: Vec<String> =
        listed.map(|edge| [&name(edge.from), " → ", &name(edge.to)].concat()).collect();
    edges.extend((reading.doubtful.len() > MAX_LISTED_EDGES).then(|| "…".to_owned()));
    let answer = |are_meant: bool| {
        let reading = reading.clone();
        Callback::from(move |_| import::finish(Ok(reading.clone().settled(are_meant)), || ()))
    };
    html! {
        <div class="notice">
            <p role="alert" data-testid="message">{t!("text.doubt", edges = i18n::list(edges))}</p>
            {button(t!("text.with-doubtful"), answer(true)).test_id("graph-with")}
            {button(t!("text.without-doubtful"), answer(false)).test_id("graph-without")}
        </div>
    }
}

/// How the text stands to the drawing, with what can be done about it.
fn status(lab: &NetworkLab) -> Html {
    let (study, state) = (lab.study(), &lab.panels.text);
    let sample = sample::Origin::of(study);
    let (sentence, label, onclick) = if state.shown_draft(study).is_some() && state.can_start_table(study) {
        (t!("text.unmatched"), t!("text.start-table"), on(Action::StartTable))
    } else if state.shown_draft(study).is_some() {
        (t!("text.not-applied"), t!("text.show-drawing"), on(Action::Show(state.format)))
    } else if let Some(draft) = state.hidden_draft(study) {
        (t!("text.kept"), t!("text.restore"), on(Action::Type(draft.clone())))
    } else if let Some(truth) = state.applied_network(study) {
        match sample.filter(|sample| sample.truth == *truth) {
            Some(sample) => (
                t!("text.loaded", n = format::count(sample.cases.into())),
                t!("text.go-to-sample"),
                on(network::Action::ShowPanel(Some(Panel::Sample))),
            ),
            None => (t!("text.graph-only"), t!("text.load"), on(sample::Action::Load(truth.clone()))),
        }
    } else {
        return Html::default();
    };
    html! { <div class="notice" role="status">{sentence}{button(label, onclick)}</div> }
}

/// What the reader of this text should know: its number, a limit, or what the format could not hold.
fn remarks(lab: &NetworkLab, written: Option<&Written>, is_huge: bool) -> Html {
    let format = lab.panels.text.format;
    let Some(Written { text, renamed, padded }) = written else {
        return match (is_huge, format) {
            (false, _) => pending(None),
            (true, Format::R) => message(t!("text.huge-r", most = format::count(r::MAX_NUMBERS as u64))),
            (true, _) => message(t!("text.huge-bif", most = format::count(bif::MAX_WRITTEN_CELLS as u64))),
        };
    };
    let mut changes: Vec<String> = Vec::new();
    for (old, new) in renamed.iter().take(MAX_LISTED_NAMES) {
        changes.push([&excerpt(old), " → ", &excerpt(new)].concat());
    }
    changes.extend((renamed.len() > MAX_LISTED_NAMES).then(|| "…".to_owned()));
    html! {
        <>
            if !area::fits(text) {
                <p class="notice">{t!("text.too-long-to-show")}</p>
            }
            if format == Format::R {
                <p>{t!("text.r-prints", score = format::significant(lab.scorer().total(&lab.study().graph), 10))}</p>
            }
            if format == Format::Bif && !lab.scorer().score().is_bayesian() {
                <p>{t!("text.bif-prior")}</p>
            }
            if !renamed.is_empty() {
                <div class="notice renamed">
                    {t!("text.renamed")}
                    <ul>for change in changes { <li>{change}</li> }</ul>
                </div>
            }
            if !padded.is_empty() {
                <p class="notice">{t!("text.padded", names = i18n::list(padded.iter().map(|name| excerpt(name))))}</p>
            }
        </>
    }
}
