//! The learner's tables on this device: kept as they change, found again by a link, and forgotten.

use super::{click, database, files, focus_soon, import, show, shown};
use crate::browser::worker;
use crate::errors::excerpt;
use crate::prelude::*;
use crate::shell::address;
use crate::store;
use bayes::Dataset;
use labs::network::Data;
use labs::network::own::{Action, Awaited, Fresh, Origin, stored};
use std::cell::RefCell;
use wasm_bindgen_futures::spawn_local;

#[derive(Default)]
struct Keeping {
    keys: Vec<String>,
    /// The table that was written or read last.
    latest: String,
    /// The last edit that this page wrote. The next edit replaces it.
    draft: Option<String>,
    /// Whether the browser refused the last write.
    refused: bool,
    /// The link whose table has been looked for, and whether the search has failed.
    sought: Option<(Awaited, bool)>,
}

thread_local! {
    static KEEPING: RefCell<Keeping> = RefCell::default();
}

/// The id, the cases and a name, so that the tables can be listed without being read.
fn key(origin: &Origin, table: &Dataset) -> String {
    let names = || table.variables().iter().map(|variable| &*variable.name).collect::<Vec<_>>().join(", ");
    let name = if origin.name.is_empty() { excerpt(&names()) } else { origin.name.clone() };
    format!("{} {} {name}", origin.id, table.case_count())
}

/// Called after each render of the page.
pub fn after_change(app: &Shared<App>) {
    let (state, data) = (&app.network.own, &app.network.study().data);
    if KEEPING
        .with_borrow(|keeping| keeping.sought.as_ref().map(|(awaited, _)| awaited) != state.awaited.as_ref())
    {
        spawn_local(restore());
    }
    // A table that is whole in its link is worth keeping once the learner has changed it and it has a case.
    let is_work = state.fresh.is_some() && data.table.case_count() > 0;
    let Some(origin) = Origin::of(data).filter(|origin| is_work || !origin.is_spelled_out(&data.table))
    else {
        return;
    };
    let key = key(origin, &data.table);
    let replaced = KEEPING.with_borrow_mut(|keeping| {
        (keeping.latest != key).then(|| {
            keeping.latest = key.clone();
            let is_draft = state.fresh != Some(Fresh::Imported) && !keeping.keys.contains(&key);
            let draft = std::mem::replace(&mut keeping.draft, is_draft.then(|| key.clone()));
            draft.filter(
                |draft| matches!(&state.fresh, Some(Fresh::Edited(Some(id))) if draft.starts_with(&**id)),
            )
        })
    });
    if let Some(replaced) = replaced {
        let bytes = stored::encode(origin, &data.table);
        spawn_local(async move {
            let refused = database::put(&key, &bytes, replaced).await.is_none();
            KEEPING.with_borrow_mut(|keeping| keeping.refused = refused);
            refresh();
        });
    }
}

pub fn refresh() {
    spawn_local(async {
        let keys = database::keys().await.unwrap_or_default();
        KEEPING.with_borrow_mut(|keeping| keeping.keys = keys);
        store::redraw();
    });
}

async fn load(key: &str) -> Option<Data> {
    let data = stored::decode(&database::get(key).await?)?;
    KEEPING.with_borrow_mut(|keeping| (keeping.latest, keeping.refused) = (key.into(), false));
    Some(data)
}

/// Gives the link that awaits a table its table, if the lab or this device has it.
pub async fn restore() {
    let before = store::app();
    let awaited = before.network.own.awaited.clone();
    let is_new = KEEPING.with_borrow_mut(|keeping| {
        let is_new = keeping.sought.as_ref().map(|(awaited, _)| awaited) != awaited.as_ref();
        if is_new {
            keeping.sought = awaited.clone().map(|awaited| (awaited, false));
        }
        is_new
    });
    let Some(awaited) = awaited.filter(|_| is_new) else { return };
    let present = &before.network.study().data;
    let mut data = Origin::of(present).filter(|origin| origin.id == awaited.id).map(|_| present.clone());
    if data.is_none() {
        let keys = database::keys().await.unwrap_or_default();
        if let Some(key) = keys.iter().find(|key| key.split(' ').next() == Some(&awaited.id)) {
            data = load(key).await;
        }
    }
    if store::app().network.own.awaited.as_ref() != Some(&awaited) {
        return;
    }
    match data {
        Some(data) => _ = store::dispatch_quietly(Action::Accept(data).into()),
        None => KEEPING.with_borrow_mut(|keeping| keeping.sought = Some((awaited, true))),
    }
    store::redraw();
}

/// Whether the awaited link's table has been looked for in vain.
pub fn is_missing() -> bool {
    KEEPING.with_borrow(|keeping| matches!(keeping.sought, Some((_, true))))
}

/// Says that a reload would lose the table, if it would.
pub fn warning(app: &Shared<App>) -> Html {
    let data = &app.network.study().data;
    let is_private = Origin::of(data).is_some_and(|origin| !origin.is_spelled_out(&data.table));
    html! {
        if is_private && KEEPING.with_borrow(|keeping| keeping.refused) {
            <div class="notice">
                <span role="status">{t!("data.cannot-keep")}</span>
                {button(t!("data.save-workspace"), click(files::save_workspace))}
            </div>
        }
    }
}

fn forget() {
    import::close();
    worker::stop_all();
    dispatch(Action::Forget);
    address::keep_labs(&store::app());
    address::flush(&store::app());
    let had_tables = !KEEPING.take().keys.is_empty();
    show(|shown| *shown = super::Shown::default());
    focus_soon("[data-testid=data-file]");
    spawn_local(async move {
        if database::clear().await.is_none() && had_tables {
            report(|| t!("data.cannot-forget"));
        }
        refresh();
    });
}

fn entry(key: &str, present: Option<&Origin>) -> Option<Html> {
    let (id, rest) = key.split_once(' ')?;
    let (cases, name) = rest.split_once(' ')?;
    let key = Rc::<str>::from(key);
    let open = move || {
        let key = key.clone();
        spawn_local(async move {
            match load(&key).await {
                Some(data) => _ = dispatch(Action::Accept(data)),
                None => report(|| t!("data.gone")),
            }
        });
    };
    Some(html! {
        <li>
            {button(excerpt(name), click(open)).quiet().disabled(present.is_some_and(|origin| origin.id == id))}
            <span class="note">{t!("data.cases", n = format::count(cases.parse::<f64>().ok()? as u64))}</span>
        </li>
    })
}

pub fn view(present: Option<&Origin>) -> Html {
    let (entries, refused): (Vec<_>, _) = KEEPING.with_borrow(|keeping| {
        (keeping.keys.iter().filter_map(|key| entry(key, present)).collect(), keeping.refused)
    });
    let ask = |forgetting| {
        click(move || {
            show(|shown| shown.forgetting = forgetting);
            focus_soon(".data-kept button");
        })
    };
    html! {
        <div class="stack data-kept">
            <h3>{t!("data.kept")}</h3>
            {note(if refused { t!("data.cannot-keep") } else { t!("data.kept-help") })}
            if !entries.is_empty() { <ul>{for entries.iter().cloned()}</ul> }
            if shown().forgetting {
                {message(html! {
                    <div class="row">
                        <span>{t!("data.forget-question")}</span>
                        {button(t!("data.forget-yes"), click(forget))}
                        {button(t!("data.cancel"), ask(false))}
                    </div>
                })}
            } else if refused || present.is_some() || !entries.is_empty() {
                {button(t!("data.forget"), ask(true))}
            }
        </div>
    }
}
