//! The preview's columns: each one's name, use, states and missing values.

use super::field::text_field;
use super::import::decide;
use super::{choice, click, focus_soon, show, shown, words};
use crate::errors::excerpt;
use crate::prelude::*;
use kit::number::{self, Bounds};
use tables::{BadCuts, Bins, ColumnView, Marker, Preview, Role, Settings, StateView};

const PER_PAGE: usize = 40;
const BINS: Bounds = Bounds::whole(2.0, 255.0);

pub fn view(preview: &Preview, settings: &Settings) -> Html {
    let count = preview.columns.len();
    let page = shown().column_page.min(count.saturating_sub(1) / PER_PAGE);
    let columns = preview.columns.iter().skip(page * PER_PAGE).take(PER_PAGE);
    let markable: Vec<_> = preview.columns.iter().filter(|view| !view.labels.is_empty()).cloned().collect();
    html! {
        if count > 0 {
            <ul class="data-columns">{for columns.map(|view| column(view, settings))}</ul>
            {pager(page, PER_PAGE, count, Callback::from(|page| show(|shown| shown.column_page = page)))}
            if !markable.is_empty() {
                {more(t!("import.mark-missing"), html! { <MarkMissing columns={markable} /> })}
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct MarkProps {
    columns: Vec<ColumnView>,
}

/// Two menus for all columns, since one in each row would crowd the preview.
#[component]
fn MarkMissing(MarkProps { columns }: &MarkProps) -> Html {
    let chosen = use_state(|| 0);
    let selected = columns.iter().position(|view| view.column == *chosen).unwrap_or(0);
    let (column, labels) = (columns[selected].column, columns[selected].labels.clone());
    let positions: Vec<_> = columns.iter().map(|view| view.column).collect();
    let names = columns.iter().map(|view| excerpt(&view.name)).collect();
    let column_menu = choice(t!("import.column"), names, selected, move |place| chosen.set(positions[place]));
    let texts =
        [t!("import.choose-label")].into_iter().chain(labels.iter().map(|label| excerpt(label))).collect();
    // The button keeps an arrow key from marking each label that it passes.
    let label = use_state(|| None::<String>);
    let place = labels.iter().position(|known| Some(known) == label.as_ref());
    let marked = place.map(|place| labels[place].clone());
    let label_menu = choice(t!("import.label"), texts, place.map_or(0, |place| place + 1), move |place| {
        label.set(place.checked_sub(1).map(|place| labels[place].clone()))
    });
    let mark = click(move || {
        if let Some(label) = &marked {
            decide(&|settings| settings.choose(column).set_state(label, false));
            focus_soon(".import-mark select");
        }
    });
    html! {
        <div class="row import-mark">
            {labelled(t!("import.column"), column_menu)}
            {labelled(t!("import.label"), label_menu)}
            {button(t!("import.mark"), mark).disabled(place.is_none())}
        </div>
    }
}

fn set_role(column: usize, role: &Role) {
    decide(&|settings| {
        // Only one column holds the counts.
        for other in settings
            .choices
            .iter_mut()
            .filter(|other| *role == Role::Counts && other.role == Some(Role::Counts))
        {
            other.role = None;
        }
        settings.choose(column).role = Some(role.clone());
    });
}

fn column(view: &ColumnView, settings: &Settings) -> Html {
    let (column, name) = (view.column, excerpt(&view.name));
    let rename = move |name: String| decide(&|settings| settings.choose(column).name = Some(name.clone()));
    let mut details = Vec::new();
    let labels = || crate::i18n::list(view.states.iter().map(|state| &*state.label));
    match (&view.role, view.reason) {
        (Role::Counts, _) => details.push(note(t!("import.counts-help"))),
        (Role::LeftOut, reason) => {
            details.extend(reason.map(|reason| note(words::reason(reason))));
            details.push(note(labels() + if view.state_count > view.states.len() { " …" } else { "" }));
        }
        (role, _) => {
            if let Role::Bins(bins) = role {
                details.push(bin_setting(view, &name, bins));
            }
            details.extend(view.states.iter().map(state));
            if view.state_count > view.states.len() {
                details.push(note(t!("import.state-count", n = format::count(view.state_count as u64))));
            }
            details.extend(view.markers.iter().map(|marker| missing(column, marker)));
            if let Some(merge) =
                settings.choice(column).and_then(|choice| choice.merge).filter(|_| view.has_look_alikes)
            {
                let toggle = move |merge| decide(&|settings| settings.choose(column).merge = Some(merge));
                details.push(checkbox(t!("import.merge-look-alikes"), merge, Callback::from(toggle)));
            }
        }
    }
    if let Some(drops) = settings.choice(column).and_then(|choice| choice.drops_units) {
        let toggle = move |drops| decide(&|settings| settings.choose(column).drops_units = Some(drops));
        details.push(checkbox(t!("import.drop-units"), drops, Callback::from(toggle)));
    }
    html! {
        <li class={classes!((view.role == Role::LeftOut).then_some("left-out"))}>
            {text_field(t!("import.column-name", column = column + 1), &view.name, rename)}
            {role_menu(view, &name)}
            <div class="row">{for details}</div>
        </li>
    }
}

fn role_menu(view: &ColumnView, name: &str) -> Html {
    let mut roles = vec![Role::States, Role::LeftOut];
    let mut names = vec![t!("import.role-states"), t!("import.role-left-out")];
    let count = match view.role {
        Role::Bins(Bins::EqualCounts(count) | Bins::EqualWidths(count)) => count,
        _ => 3,
    };
    if view.numeric || !roles.contains(&view.role) {
        let cuts = match &view.role {
            Role::Bins(Bins::Cuts(cuts)) => cuts,
            _ => &view.cuts,
        };
        roles.push(Role::Counts);
        roles.extend(
            [Bins::EqualCounts(count), Bins::EqualWidths(count), Bins::Cuts(cuts.clone())].map(Role::Bins),
        );
        names.extend([
            t!("import.role-counts"),
            t!("import.role-quantiles"),
            t!("import.role-widths"),
            t!("import.role-cuts"),
        ]);
    }
    let (column, selected) = (view.column, roles.iter().position(|role| *role == view.role).unwrap_or(0));
    choice(t!("import.role-of", name = name), names, selected, move |chosen| set_role(column, &roles[chosen]))
}

fn bin_setting(view: &ColumnView, name: &str, bins: &Bins) -> Html {
    let (column, range) = (view.column, view.range.clone());
    let (count, kind): (u8, fn(u8) -> Bins) = match bins {
        Bins::EqualCounts(count) => (*count, Bins::EqualCounts),
        Bins::EqualWidths(count) => (*count, Bins::EqualWidths),
        Bins::Cuts(cuts) => {
            let text = cuts.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
            let cut = move |text: String| {
                let narrow: String = text.chars().map(number::narrow).collect();
                match tables::read_cuts(&narrow, &range, number::parse) {
                    Ok(cuts) => {
                        // An earlier refusal no longer holds.
                        crate::store::show(None);
                        set_role(column, &Role::Bins(Bins::Cuts(cuts)));
                    }
                    Err(BadCuts::NotNumbers) => report(move || t!("import.bad-cuts", text = excerpt(&text))),
                    Err(BadCuts::Ambiguous) => {
                        report(move || t!("import.ambiguous-cuts", text = excerpt(&text)))
                    }
                }
            };
            return labelled(t!("import.cuts"), text_field(t!("import.cuts-of", name = name), &text, cut));
        }
    };
    let set = Callback::from(move |count: f64| set_role(column, &Role::Bins(kind(count as u8))));
    labelled(t!("import.bins"), number_field(t!("import.bins-of", name = name), count.into(), BINS, set))
}

fn state(state: &StateView) -> Html {
    let cases = match format::count(state.cases) {
        cases if state.all_cases > state.cases => {
            t!("import.part-of", part = cases, all = format::count(state.all_cases))
        }
        cases => cases,
    };
    html! { <span class="data-state"><b>{&state.label}</b>{" "}<span class="note">{format!("({cases})")}</span></span> }
}

fn missing(column: usize, marker: &Marker) -> Html {
    let (text, rows) = (marker.text.clone(), format::count(marker.rows));
    let label = if text.is_empty() {
        t!("import.empty-is-state", n = rows)
    } else {
        t!("import.marker-is-state", marker = text, n = rows)
    };
    let toggle = move |is_state| decide(&|settings| settings.choose(column).set_state(&text, is_state));
    checkbox(label, marker.is_state, Callback::from(toggle))
}
