//! The parts of the page's wasm that load when they are first shown.
//!
//! In a release, whatever only one part reaches goes into that part's file. A debug build is whole.

use crate::prelude::*;
use crate::{coin, lesson, network, quiz, store};
use labs::app::Page;
use std::cell::RefCell;
use wasm_split_helpers::SplitLoaderError;

type View = fn(Shared<App>) -> Html;

macro_rules! parts {
    ($($part:ident in $file:ident: $view:expr;)+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Part { $($part),+ }

        async fn download(part: Part) -> Result<View, SplitLoaderError> {
            match part { $(Part::$part => $file().await),+ }
        }

        $(
            #[cfg(split)]
            #[wasm_split_helpers::wasm_split($file, fallible)]
            fn $file() -> Result<View, SplitLoaderError> {
                Ok($view)
            }

            #[cfg(not(split))]
            async fn $file() -> Result<View, SplitLoaderError> {
                Ok($view)
            }
        )+
    };
}

// Code that parts share goes into one more file for each combination of them, so they are kept few.
parts! {
    Coin in coin_lab: |app| html! { <coin::CoinPage {app} /> };
    Network in network_lab: |app| html! { <network::NetworkPage {app} /> };
    Panels in lab_panels: panel;
    Texts in text_pages: |app| if app.page == Page::Lessons { html! { <lesson::LessonPage {app} /> } } else { html! { <quiz::QuizPage {app} /> } };
}

fn panel(app: Shared<App>) -> Html {
    if !crate::i18n::bundle_ready("panels") {
        return html! { <p class="pending loading" aria-busy="true">{t!("app.loading")}</p> };
    }
    let study = app.network.study();
    let subject = || {
        let (panel, language) = (app.open_panel().unwrap_or_default(), crate::i18n::language() as u8);
        format!("{panel} {language} {} {}", study.graph.node_count(), study.graph.edges().count())
    };
    html! {
        <>
            {if app.page == Page::Coin { coin::panel_content(&app) } else { network::panel_content(app.clone()) }}
            if app.view == Some(labs::app::View::Projector) { <Fit subject={subject()} /> }
        </>
    }
}

impl Part {
    pub fn of_page(page: Page) -> Self {
        match page {
            Page::Coin => Self::Coin,
            Page::Network => Self::Network,
            Page::Lessons | Page::Challenges | Page::Practice => Self::Texts,
        }
    }
}

#[derive(Clone, Copy)]
enum Status {
    Loading,
    Failed,
    Ready(View),
}

thread_local! {
    /// Each change of a part's status; the last one counts.
    static LOG: RefCell<Vec<(Part, Status)>> = const { RefCell::new(Vec::new()) };
}

fn record(part: Part, status: Status) {
    LOG.with_borrow_mut(|log| log.push((part, status)));
}

async fn load(part: Part) {
    record(part, download(part).await.map_or(Status::Failed, Status::Ready));
    store::redraw();
}

fn load_in_background(part: Part) {
    record(part, Status::Loading);
    wasm_bindgen_futures::spawn_local(load(part));
}

/// Loads what the first render needs, so that the page appears whole.
pub async fn load_first(app: &App) {
    let panel = app.open_panel().map(|_| Part::Panels);
    // Started first, so that both download at once.
    panel.into_iter().for_each(load_in_background);
    for part in [Part::of_page(app.page)].into_iter().chain(panel) {
        load(part).await;
    }
}

pub fn view(part: Part, app: &Shared<App>) -> Html {
    let status = LOG.with_borrow(|log| log.iter().rfind(|entry| entry.0 == part).map(|entry| entry.1));
    match status {
        Some(Status::Ready(view)) => view(app.clone()),
        Some(Status::Failed) => {
            let retry = button(t!("app.retry"), Callback::from(move |_| load_in_background(part)));
            html! { <div class="stack">{message(t!("app.download-failed"))}{retry}</div> }
        }
        Some(Status::Loading) | None => {
            if status.is_none() {
                load_in_background(part);
            }
            html! { <p class="pending loading" aria-busy="true">{t!("app.loading")}</p> }
        }
    }
}
