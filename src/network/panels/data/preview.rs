//! The preview: what the file would give, its open questions, and the decisions on the file as a whole.

mod questions;

use super::import::{self, Import, decide};
use super::{choice, click, columns, words};
use crate::errors::excerpt;
use crate::prelude::*;
use network::HasNetwork;
use tables::{AsideKind, ColumnView, ENCODINGS, Header, Line, Preview, Problem, Role, Settings};

pub fn view(app: &Shared<App>, import: &Import, cancel: Callback<MouseEvent>) -> Html {
    let name = if import.name.is_empty() { t!("import.pasted") } else { excerpt(&import.name) };
    let status = match &import.preview {
        _ if import.progress.is_some() => t!("import.reading"),
        Some(preview) if !preview.columns.is_empty() => {
            words::size(variables(preview).count(), preview.cases, Some(preview.all_cases))
        }
        _ => String::new(),
    };
    let awaited = app.network().panels.data.awaited.as_ref().filter(|awaited| !awaited.id.is_empty());
    let differs = awaited.zip(import.table.as_ref()).is_some_and(|(awaited, (_, id))| awaited.id != *id);
    html! {
        <>
            <div class="card-head data-section">
                <div><h3>{name}</h3><p role="status">{status}</p></div>
                {button(t!("import.accept"), click(import::accept)).primary().test_id("import-accept").disabled(import.table.is_none())}
                {button(t!("data.cancel"), cancel)}
            </div>
            if let Some(share) = import.progress {
                <progress class="data-progress" value={share.to_string()} aria-label={t!("import.reading")} />
            }
            if differs { {message(t!("import.other-table"))} }
            if let Some(preview) = &import.preview {
                <div class="stack data-preview" aria-busy={import.progress.map(|_| "true")}>
                    {questions::view(preview)}
                    {decisions(preview, &import.settings)}
                    {rows_left_out(preview, &import.settings)}
                    {columns::view(preview, &import.settings)}
                    if preview.columns.is_empty() || preview.problems.iter().any(is_about_lines) {
                        {lines(&preview.excerpt)}
                    } else {
                        {more(t!("import.first-lines"), lines(&preview.excerpt))}
                    }
                </div>
            }
        </>
    }
}

fn is_about_lines(problem: &Problem) -> bool {
    matches!(
        problem,
        Problem::Ragged { .. }
            | Problem::NamesOrCase(_)
            | Problem::MoreHeader { .. }
            | Problem::CrossTable { .. }
            | Problem::PerhapsTotals
            | Problem::Outline { .. }
    )
}

/// The columns are others afterwards, so what was decided on them goes.
fn set_unfolding(settings: &mut Settings, unfolds: bool) {
    settings.unfolds = Some(unfolds);
    settings.choices.clear();
}

fn variables(preview: &Preview) -> impl Iterator<Item = &ColumnView> {
    preview.columns.iter().filter(|column| matches!(column.role, Role::States | Role::Bins(_)))
}

fn decision(
    label: String,
    texts: Vec<String>,
    selected: usize,
    change: impl Fn(&mut Settings, usize) + 'static,
) -> Html {
    labelled(
        label.clone(),
        choice(label, texts, selected, move |chosen| decide(&|settings| change(settings, chosen))),
    )
}

/// Other cells make the decisions on rows and columns meaningless.
fn start_over(settings: &mut Settings) -> &mut tables::Source {
    *settings = Settings { source: settings.source.clone(), ..Settings::default() };
    &mut settings.source
}

fn decisions(preview: &Preview, settings: &Settings) -> Html {
    let mut menus = Vec::new();
    if !preview.sheets.is_empty() {
        menus.push(decision(t!("import.sheet"), preview.sheets.clone(), preview.sheet, |settings, sheet| {
            start_over(settings).sheet = Some(sheet)
        }));
    } else if preview.separator.is_some() || !preview.excerpt.is_empty() {
        let encodings = ENCODINGS.map(String::from).into();
        menus.push(decision(
            t!("import.encoding"),
            encodings,
            settings.source.encoding,
            |settings, encoding| settings.source.encoding = encoding,
        ));
    }
    if let Some(separator) = preview.separator {
        let (separators, names): (Vec<_>, _) = words::separators().into_iter().unzip();
        let selected = separators.iter().position(|&known| known == separator).unwrap_or(0);
        menus.push(decision(t!("import.separator"), names, selected, move |settings, chosen| {
            start_over(settings).separator = Some(separators[chosen])
        }));
    }
    if !preview.columns.is_empty() && !preview.header_is_fixed {
        let is_unfolded = preview.unfolded == Some(true);
        let (mut headers, mut names) = (vec![Header::Absent], vec![t!("import.no-header")]);
        for line in &preview.excerpt {
            headers.push(Header::Line(line.number));
            names.push(t!("import.line", line = line.number));
        }
        let selected = headers.iter().position(|&header| Some(header) == preview.header.map(Header::Line));
        menus.push(decision(t!("import.header"), names, selected.unwrap_or(0), move |settings, chosen| {
            if is_unfolded {
                start_over(settings);
            }
            (settings.header, settings.more_header) = (headers[chosen], None);
        }));
    }
    if let Some(unfolded) = preview.unfolded {
        menus.push(toggle(t!("import.cross"), unfolded, set_unfolding));
    }
    html! { <div class="row data-decisions">{for menus}</div> }
}

fn toggle(label: String, checked: bool, set: fn(&mut Settings, bool)) -> Html {
    checkbox(label, checked, Callback::from(move |on| decide(&|settings| set(settings, on))))
}

fn rows_left_out(preview: &Preview, settings: &Settings) -> Html {
    let mut notes = Vec::new();
    let is_asked = preview.problems.iter().any(|problem| matches!(problem, Problem::NamesOrCase(_)));
    if preview.header.is_none()
        && !preview.columns.is_empty()
        && settings.header == Header::Proposed
        && !is_asked
    {
        notes.push(note(t!("import.header-not-found")));
    }
    for aside in preview.asides.iter().filter(|aside| aside.kind == AsideKind::Title || !settings.keep_asides)
    {
        notes.push(note(words::aside(aside)));
    }
    if preview.aside_count > preview.asides.len() && !settings.keep_asides {
        notes.push(note(t!("import.more-asides", n = preview.aside_count - preview.asides.len())));
    }
    if preview.asides.iter().any(|aside| aside.kind != AsideKind::Title) {
        notes.push(toggle(t!("import.keep-asides"), settings.keep_asides, |settings, on| {
            settings.keep_asides = on
        }));
    }
    if !preview.margins.is_empty() {
        notes.push(note(t!("import.margins", labels = words::some_of(&preview.margins))));
    }
    if !preview.totals.is_empty()
        && !preview.problems.iter().any(|problem| matches!(problem, Problem::PerhapsTotals))
    {
        let label = t!("import.drop-totals", labels = words::some_of(&preview.totals));
        notes.push(toggle(label, !settings.keeps_totals(), |settings, on| settings.drops_totals = Some(on)));
    }
    if let Some(repeats) = settings.repeats_labels {
        notes.push(toggle(t!("import.repeat-labels"), repeats, |settings, on| {
            settings.repeats_labels = Some(on)
        }));
    }
    if let Some(keeps) = settings.keeps_hidden.filter(|_| preview.hidden_rows > 0) {
        let label = t!("import.keep-hidden", n = format::count(preview.hidden_rows as u64));
        notes.push(toggle(label, keeps, |settings, on| settings.keeps_hidden = Some(on)));
    }
    if settings.skip_ragged && preview.ragged_rows > 0 {
        let label = t!("import.skip-ragged", n = format::count(preview.ragged_rows as u64));
        notes.push(toggle(label, true, |settings, on| settings.skip_ragged = on));
    }
    if preview.bad_counts > 0
        && !preview.problems.iter().any(|problem| matches!(problem, Problem::BadCount { .. }))
    {
        notes.push(note(t!("import.rows-without-count", n = format::count(preview.bad_counts as u64))));
    }
    if preview.cases < preview.all_cases {
        notes.push(note(t!("import.missing-help", n = format::count(preview.all_cases - preview.cases))));
    }
    html! { if !notes.is_empty() { <div>{for notes}</div> } }
}

fn lines(lines: &[Line]) -> Html {
    let text: String = lines.iter().map(|line| format!("{:>4}  {}\n", line.number, line.text)).collect();
    html! {
        if !text.is_empty() {
            <pre class="scroll data-lines" role="group" tabindex="0" aria-label={t!("import.first-lines")}>{text}</pre>
        }
    }
}
