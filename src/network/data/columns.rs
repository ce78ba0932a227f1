//! The preview's columns: each one's name, use, states and missing values.

use super::field::text_field;
use super::import::decide;
use super::{choice, show, shown, words};
use crate::errors::excerpt;
use crate::prelude::*;
use labs::number::{self, Bounds};
use tables::{Bins, ColumnView, Marker, Preview, Role, Settings, StateView};

const PER_PAGE: usize = 40;
const BINS: Bounds = Bounds::whole(2.0, 255.0);

pub fn view(preview: &Preview, settings: &Settings) -> Html {
    let count = preview.columns.len();
    let page = shown().column_page.min(count.saturating_sub(1) / PER_PAGE);
    let columns = preview.columns.iter().skip(page * PER_PAGE).take(PER_PAGE);
    html! {
        if count > 0 {
            <ul class="data-columns">{for columns.map(|view| column(view, settings))}</ul>
            {pager(page, PER_PAGE, count, Callback::from(|page| show(|shown| shown.column_page = page)))}
        }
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
        (Role::Counts, _) => details.push(note(t!("data.counts-help"))),
        (Role::LeftOut, reason) => {
            details.extend(reason.map(|reason| note(words::reason(reason))));
            details.push(note(labels() + if view.state_count > view.states.len() { " …" } else { "" }));
        }
        (role, _) => {
            if let Role::Bins(bins) = role {
                details.push(bin_setting(column, &name, bins));
            }
            details.extend(view.states.iter().map(state));
            if view.state_count > view.states.len() {
                details.push(note(t!("data.state-count", n = format::count(view.state_count as u64))));
            }
            details.extend(view.markers.iter().map(|marker| missing(column, marker)));
            if let Some(merge) =
                settings.choice(column).and_then(|choice| choice.merge).filter(|_| view.has_look_alikes)
            {
                let toggle = move |merge| decide(&|settings| settings.choose(column).merge = Some(merge));
                details.push(checkbox(t!("data.merge-look-alikes"), merge, Callback::from(toggle)));
            }
        }
    }
    html! {
        <li class={classes!((view.role == Role::LeftOut).then_some("left-out"))}>
            {text_field(t!("data.column-name", column = column + 1), &view.name, rename)}
            {role_menu(view, &name)}
            <div class="row">{for details}</div>
        </li>
    }
}

fn role_menu(view: &ColumnView, name: &str) -> Html {
    let mut roles = vec![Role::States, Role::LeftOut];
    let mut names = vec![t!("data.role-states"), t!("data.role-left-out")];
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
            t!("data.role-counts"),
            t!("data.role-quantiles"),
            t!("data.role-widths"),
            t!("data.role-cuts"),
        ]);
    }
    let (column, selected) = (view.column, roles.iter().position(|role| *role == view.role).unwrap_or(0));
    choice(t!("data.role-of", name = name), names, selected, move |chosen| set_role(column, &roles[chosen]))
}

fn bin_setting(column: usize, name: &str, bins: &Bins) -> Html {
    let (count, kind): (u8, fn(u8) -> Bins) = match bins {
        Bins::EqualCounts(count) => (*count, Bins::EqualCounts),
        Bins::EqualWidths(count) => (*count, Bins::EqualWidths),
        Bins::Cuts(cuts) => {
            let text = cuts.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
            let cut = move |text: String| {
                let parts =
                    text.split([',', ';', ' ', '、', '，', '\u{3000}']).filter(|part| !part.is_empty());
                match parts.map(number::parse).collect() {
                    Some(cuts) => set_role(column, &Role::Bins(Bins::Cuts(cuts))),
                    None => report(move || t!("data.bad-cuts", text = excerpt(&text))),
                }
            };
            return labelled(t!("data.cuts"), text_field(t!("data.cuts-of", name = name), &text, cut));
        }
    };
    let set = Callback::from(move |count: f64| set_role(column, &Role::Bins(kind(count as u8))));
    labelled(t!("data.bins"), number_field(t!("data.bins-of", name = name), count.into(), BINS, set))
}

fn state(state: &StateView) -> Html {
    let cases = match format::count(state.cases) {
        cases if state.all_cases > state.cases => {
            t!("data.part-of", part = cases, all = format::count(state.all_cases))
        }
        cases => cases,
    };
    html! { <span class="data-state"><b>{&state.label}</b>{" "}<span class="note">{format!("({cases})")}</span></span> }
}

fn missing(column: usize, marker: &Marker) -> Html {
    let (text, rows) = (marker.text.clone(), format::count(marker.rows));
    let label = if text.is_empty() {
        t!("data.empty-is-state", n = rows)
    } else {
        t!("data.marker-is-state", marker = text, n = rows)
    };
    let toggle = move |is_state: bool| {
        decide(&|settings| {
            let kept = &mut settings.choose(column).kept_markers;
            kept.retain(|kept| *kept != text);
            kept.extend(is_state.then(|| text.clone()));
        });
    };
    checkbox(label, marker.is_state, Callback::from(toggle))
}
