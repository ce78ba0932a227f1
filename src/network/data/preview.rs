//! The preview: what the file would give, its open questions, and the decisions on the file as a whole.

use super::import::{self, Import, decide};
use super::{choice, click, columns, words};
use crate::errors::excerpt;
use crate::prelude::*;
use bayes::dataset::MAX_VARIABLES;
use tables::{AsideKind, ColumnView, ENCODINGS, Header, Limit, Line, Preview, Problem, Role, Settings};

const PROBLEMS_SHOWN: usize = 4;

pub fn view(app: &Shared<App>, import: &Import, cancel: Callback<MouseEvent>) -> Html {
    let name = if import.name.is_empty() { t!("data.pasted") } else { excerpt(&import.name) };
    let status = match &import.preview {
        _ if import.progress.is_some() => t!("data.reading"),
        Some(preview) if !preview.columns.is_empty() => {
            words::size(variables(preview).count(), preview.cases, Some(preview.all_cases))
        }
        _ => String::new(),
    };
    let awaited = app.network.own.awaited.as_ref().filter(|awaited| !awaited.id.is_empty());
    let differs = awaited.zip(import.table.as_ref()).is_some_and(|(awaited, (_, id))| awaited.id != *id);
    html! {
        <>
            <div class="card-head data-section">
                <div><h3>{name}</h3><p role="status">{status}</p></div>
                {button(t!("data.accept"), click(import::accept)).primary().test_id("import-accept").disabled(import.table.is_none())}
                {button(t!("data.cancel"), cancel)}
            </div>
            if let Some(share) = import.progress {
                <progress class="data-progress" value={share.to_string()} aria-label={t!("data.reading")} />
            }
            if differs { {message(t!("data.other-table"))} }
            if let Some(preview) = &import.preview {
                <div class="stack data-preview" aria-busy={import.progress.map(|_| "true")}>
                    {problems(preview)}
                    {decisions(preview, &import.settings)}
                    {rows_left_out(preview, &import.settings)}
                    {columns::view(preview, &import.settings)}
                    if preview.columns.is_empty() || preview.problems.iter().any(|problem| matches!(problem, Problem::Ragged { .. })) {
                        {lines(&preview.excerpt)}
                    } else {
                        {more(t!("import.first-lines"), lines(&preview.excerpt))}
                    }
                </div>
            }
        </>
    }
}

fn variables(preview: &Preview) -> impl Iterator<Item = &ColumnView> {
    preview.columns.iter().filter(|column| matches!(column.role, Role::States | Role::Bins(_)))
}

fn answer(label: String, decision: impl Fn(&mut Settings) + 'static) -> Html {
    fn boxed(label: String, decision: Box<dyn Fn(&mut Settings)>) -> Html {
        let onclick = click(move || {
            decide(&decision);
            super::focus_soon(".data-preview select");
        });
        button(label, onclick).into()
    }
    boxed(label, Box::new(decision))
}

/// The two answers on look-alike labels, for these columns.
fn merge_answers([merge, apart]: [String; 2], columns: Vec<usize>) -> Html {
    let one = |label, merge| {
        let columns = columns.clone();
        answer(label, move |settings| {
            columns.iter().for_each(|&column| settings.choose(column).merge = Some(merge))
        })
    };
    html! { <>{one(merge, true)}{one(apart, false)}</> }
}

fn problems(preview: &Preview) -> Html {
    let mut shown = Vec::new();
    let mut look_alikes = Vec::new();
    for problem in &preview.problems {
        let answers = match problem.clone() {
            Problem::Ragged { .. } => {
                answer(t!("data.skip-ragged", n = format::count(preview.ragged_rows as u64)), |settings| {
                    settings.skip_ragged = true
                })
            }
            Problem::LookAlikes { column, .. } => {
                look_alikes.push(column);
                merge_answers([t!("data.merge"), t!("data.keep-apart")], vec![column])
            }
            Problem::DuplicateName { name, columns, .. } => {
                answer(t!("data.number-names"), move |settings| {
                    for (place, &column) in columns.iter().enumerate() {
                        settings.choose(column).name = Some(format!("{name}_{}", place + 1));
                    }
                })
            }
            Problem::BadCount { column, .. } => html! {
                <>
                    {answer(t!("data.skip-bad-counts", n = format::count(preview.bad_counts as u64)), |settings| settings.skip_bad_counts = true)}
                    {answer(t!("data.not-counts"), move |settings| settings.choose(column).role = Some(Role::LeftOut))}
                </>
            },
            Problem::Past(Limit::Variables) => {
                let rest: Vec<_> = variables(preview).skip(MAX_VARIABLES).map(|view| view.column).collect();
                answer(t!("data.first-variables", most = MAX_VARIABLES), move |settings| {
                    rest.iter().for_each(|&column| settings.choose(column).role = Some(Role::LeftOut));
                })
            }
            _ => Html::default(),
        };
        if shown.len() < PROBLEMS_SHOWN {
            shown.push(
                html! { <div class="row"><span>{words::problem(problem, preview)}</span>{answers}</div> },
            );
        }
    }
    if shown.is_empty() {
        return Html::default();
    } else if preview.problems.len() > PROBLEMS_SHOWN {
        shown.push(html! { <p>{t!("data.more-problems", n = preview.problems.len() - PROBLEMS_SHOWN)}</p> });
    }
    if look_alikes.len() > 1 {
        shown.push(html! { <div class="row">{merge_answers([t!("data.merge-all"), t!("data.keep-all-apart")], look_alikes)}</div> });
    }
    message(html! { <div class="stack">{for shown}</div> })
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
        menus.push(decision(t!("data.sheet"), preview.sheets.clone(), preview.sheet, |settings, sheet| {
            start_over(settings).sheet = Some(sheet)
        }));
    } else if preview.separator.is_some() || !preview.excerpt.is_empty() {
        let encodings = ENCODINGS.map(String::from).into();
        menus.push(decision(
            t!("data.encoding"),
            encodings,
            settings.source.encoding,
            |settings, encoding| settings.source.encoding = encoding,
        ));
    }
    if let Some(separator) = preview.separator {
        let (separators, names): (Vec<_>, _) = words::separators().into_iter().unzip();
        let selected = separators.iter().position(|&known| known == separator).unwrap_or(0);
        menus.push(decision(t!("data.separator"), names, selected, move |settings, chosen| {
            start_over(settings).separator = Some(separators[chosen])
        }));
    }
    if !preview.columns.is_empty() {
        let (mut headers, mut names) = (vec![Header::Absent], vec![t!("data.no-header")]);
        for line in &preview.excerpt {
            headers.push(Header::Line(line.number));
            names.push(t!("data.line", line = line.number));
        }
        let selected = headers.iter().position(|&header| Some(header) == preview.header.map(Header::Line));
        menus.push(decision(t!("data.header"), names, selected.unwrap_or(0), move |settings, chosen| {
            settings.header = headers[chosen]
        }));
    }
    html! { <div class="row data-decisions">{for menus}</div> }
}

fn rows_left_out(preview: &Preview, settings: &Settings) -> Html {
    let toggle = |label, checked, set: fn(&mut Settings, bool)| {
        checkbox(label, checked, Callback::from(move |on| decide(&|settings| set(settings, on))))
    };
    let mut notes = Vec::new();
    if preview.header.is_none() && !preview.columns.is_empty() && settings.header == Header::Proposed {
        notes.push(note(t!("data.header-not-found")));
    }
    for aside in preview.asides.iter().filter(|aside| aside.kind == AsideKind::Title || !settings.keep_asides)
    {
        notes.push(note(words::aside(aside)));
    }
    if preview.aside_count > preview.asides.len() && !settings.keep_asides {
        notes.push(note(t!("data.more-asides", n = preview.aside_count - preview.asides.len())));
    }
    if preview.asides.iter().any(|aside| aside.kind != AsideKind::Title) {
        notes.push(toggle(t!("data.keep-asides"), settings.keep_asides, |settings, on| {
            settings.keep_asides = on
        }));
    }
    if settings.skip_ragged && preview.ragged_rows > 0 {
        let label = t!("data.skip-ragged", n = format::count(preview.ragged_rows as u64));
        notes.push(toggle(label, true, |settings, on| settings.skip_ragged = on));
    }
    if preview.bad_counts > 0
        && !preview.problems.iter().any(|problem| matches!(problem, Problem::BadCount { .. }))
    {
        notes.push(note(t!("data.rows-without-count", n = format::count(preview.bad_counts as u64))));
    }
    if preview.cases < preview.all_cases {
        notes.push(note(t!("data.missing-help", n = format::count(preview.all_cases - preview.cases))));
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
