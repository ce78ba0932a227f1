//! The studies on this device: their list, the offer to resume the last, and forgetting them.

use super::{click, focus_soon, sharing, show, shown};
use crate::errors::excerpt;
use crate::keeping;
use crate::network::source::describe_example;
use crate::prelude::*;
use crate::shell::address;
use crate::{i18n, store};
use js_sys::{Date, JSON};
use kit::keep::{Content, Item, Keeper, Standing, Summary, Title, open_link};
use kit::link::Keyword;
use network::HasNetwork;
use network::Origin as Source;
use network::data::Action;
use network::examples::Example;
use wasm_bindgen_futures::spawn_local;

/// What the learner has been asked to confirm.
#[derive(Clone, PartialEq)]
pub enum Doomed {
    Study(Item),
    Everything,
}

fn title(title: &Title) -> String {
    match title {
        Title::Own(name) => excerpt(name),
        Title::Example(word) => {
            Example::from_keyword(word).map_or_else(|| word.clone(), |example| describe_example(example).0)
        }
        Title::Sample => t!("keep.sample"),
    }
}

/// Such as "4 variables · 891 cases · 6 edges · Jan 4, 2027, 5:30:12 PM".
fn details(item: &Item, summary: &Summary) -> String {
    let variables = (summary.variables > 0).then(|| t!("data.variables", n = summary.variables));
    let mut details = Vec::from_iter(variables);
    details.extend([t!("data.cases", n = format::count(summary.cases)), t!("keep.edges", n = summary.edges)]);
    if item.time > 0 {
        let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"medium"}"#).unwrap_or_default();
        let date = Date::new(&(item.time as f64).into());
        details.push(date.to_locale_string(i18n::language().keyword(), &style).into());
    }
    details.join(" · ")
}

/// `panel` is what the link gets besides the study.
fn open(item: &Item, panel: &'static str) -> Callback<MouseEvent> {
    let item = item.clone();
    click(move || {
        let item = item.clone();
        spawn_local(async move {
            let Some(value) = keeping::read(&item).await else {
                keeping::look().await;
                return report(|| t!("keep.gone"));
            };
            address::open(open_link(store::app().network(), &item, &value) + panel).await;
            focus_soon(".network-lab .card-head select");
        });
    })
}

/// Offered over the opening example.
pub fn resume(app: &App) -> Option<Html> {
    let lab = app.network();
    if lab.standing() != Standing::Untouched || app.view == Some(kit::View::Embed) {
        return None;
    }
    let item = keeping::show_shelf(|shelf| shelf.to_resume(lab).cloned())?;
    let summary = item.summary()?;
    let name = title(&summary.title);
    let text = match item.content {
        Content::Last(_) => t!("keep.last", name = name),
        _ => t!("keep.one-kept", name = name),
    };
    Some(html! {
        <div class="notice data-resume detail">
            <span>{text}{" "}<span class="note">{details(&item, &summary)}</span></span>
            {button(t!("keep.resume"), open(&item, "")).test_id("resume")}
        </div>
    })
}

/// Says that closing the page would lose the study, if it would.
pub fn warning(app: &App) -> Option<Html> {
    let refusal = keeping::refusal().filter(|_| app.network().private_table().is_some())?;
    Some(html! {
        <div class="notice">
            <span role="status">{refusal.explain()}</span>
            {sharing::file_offer()}
        </div>
    })
}

fn forget(doomed: Doomed) {
    address::flush(&store::app());
    let was_empty = keeping::shelf(|shelf| shelf.is_empty());
    match &doomed {
        Doomed::Everything => keeping::clear_labs(kit::Action::Forget),
        Doomed::Study(entry) if keeping::shelf(|shelf| shelf.is_in_use(entry, store::app().network())) => {
            keeping::clear_labs(Action::Close.into());
        }
        Doomed::Study(_) => show(|shown| shown.doomed = None),
    }
    focus_soon(".data-kept h3");
    spawn_local(async move {
        let outcome = match doomed {
            Doomed::Everything => keeping::forget_everything().await,
            Doomed::Study(entry) => keeping::change(|shelf| shelf.delete(&entry)).await,
        };
        if outcome.is_err() && !was_empty {
            report(|| t!("data.cannot-forget"));
        }
    });
}

fn ask(doomed: Option<Doomed>) -> Callback<MouseEvent> {
    click(move || {
        show(|shown| shown.doomed.clone_from(&doomed));
        focus_soon(if doomed.is_some() { ".data-kept .message button" } else { ".data-kept h3" });
    })
}

fn question(doomed: Doomed, text: String, yes: String) -> Html {
    message(html! {
        <div class="row">
            <span>{text}</span>
            {button(yes, click(move || forget(doomed.clone())))}
            {button(t!("data.cancel"), ask(None))}
        </div>
    })
}

fn entry(item: &Item, is_on_screen: bool) -> Option<Html> {
    let summary = item.summary()?;
    let (name, doomed) = (title(&summary.title), Doomed::Study(item.clone()));
    let is_doomed = shown().doomed.as_ref() == Some(&doomed);
    let mut details = details(item, &summary);
    if is_on_screen {
        details = format!("{details} · {}", t!("kept.on-screen"));
    }
    Some(html! {
        <li>
            <div>
                {button(name.clone(), open(item, "&panel=data")).quiet().disabled(is_on_screen)}
                {note(details)}
            </div>
            {button(t!("kept.delete", name = name), ask(Some(doomed.clone()))).icon(Icon::Close)}
            if is_doomed { {question(doomed, t!("kept.delete-question", name = name), t!("kept.delete-yes"))} }
        </li>
    })
}

pub fn view(app: &App) -> Html {
    let lab = app.network();
    let (entries, is_empty): (Vec<_>, _) = keeping::show_shelf(|shelf| {
        let studies = shelf.studies().into_iter();
        (studies.filter_map(|item| entry(item, shelf.is_on_screen(item, lab))).collect(), shelf.is_empty())
    });
    let may_hold_data = !is_empty || lab.history().can_undo() || lab.history().can_redo();
    html! {
        <div class="stack data-kept">
            <h3 tabindex="-1">{t!("data.kept")}</h3>
            {note(keeping::refusal().map_or_else(|| t!("kept.help"), |refusal| refusal.explain()))}
            if !entries.is_empty() { <ul>{for entries}</ul> }
            if shown().doomed == Some(Doomed::Everything) {
                {question(Doomed::Everything, t!("kept.forget-question"), t!("data.forget-yes"))}
            } else if may_hold_data || !matches!(lab.study().data.origin, Source::Example(_)) {
                {button(t!("data.forget"), ask(Some(Doomed::Everything)))}
            }
        </div>
    }
}
