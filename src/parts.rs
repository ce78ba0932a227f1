//! The parts of the page's wasm that load when they are first shown.
//!
//! In a release, whatever only one part reaches goes into that part's file. A debug build is whole.

use crate::browser::failure;
use crate::prelude::*;
use crate::{coin, i18n, lesson, network, quiz, share, store};
use labs::app::Page;
use std::cell::RefCell;
use wasm_split_helpers::SplitLoaderError;

type View = fn(Shared<App>) -> Html;

macro_rules! parts {
    ($($part:ident by $loader:ident in $file:ident: $view:expr;)+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Part { $($part),+ }

        async fn download(part: Part) -> Result<View, SplitLoaderError> {
            match part { $(Part::$part => $loader().await),+ }
        }

        $(
            #[cfg(split)]
            #[wasm_split_helpers::wasm_split($file, fallible)]
            fn $loader() -> Result<View, SplitLoaderError> {
                Ok($view)
            }

            #[cfg(not(split))]
            async fn $loader() -> Result<View, SplitLoaderError> {
                Ok($view)
            }
        )+
    };
}

// Code that parts share goes into one more file for each combination of them, so they are kept few.
parts! {
    Coin by coin_page in coin_lab: |app| html! { <coin::CoinPage {app} /> };
    Network by network_page in network_lab: |app| html! { <network::NetworkPage {app} /> };
    Panels by open_panel in lab_panels: panel;
    OtherWays by other_ways in lab_panels: |_| share::other_ways::dialog();
    SaveButton by save_button in lab_panels: |_| network::data::save_button();
    Texts by text_page in text_pages: |app| if app.page == Page::Lessons { html! { <lesson::LessonPage {app} /> } } else { html! { <quiz::QuizPage {app} /> } };
}

fn panel(app: Shared<App>) -> Html {
    let study = app.network.study();
    let subject = || {
        let (panel, language) = (app.open_panel().unwrap_or_default(), i18n::language().own_name);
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

    /// The strings that download beside it. The list of lessons has no need of the lessons' own.
    fn bundle(self, app: &App) -> Option<&'static str> {
        match self {
            Self::Coin | Self::Network => None,
            Self::Panels | Self::OtherWays | Self::SaveButton => Some("panels"),
            Self::Texts if app.page == Page::Lessons => app.lesson.lesson.map(|_| "lessons"),
            Self::Texts => Some("quiz"),
        }
    }
}

struct Requested {
    part: Part,
    /// `None` while it is on its way.
    view: Option<View>,
}

thread_local! {
    static REQUESTED: RefCell<Vec<Requested>> = const { RefCell::new(Vec::new()) };
}

async fn load(part: Part) {
    let view = download(part).await.ok();
    REQUESTED.with_borrow_mut(|all| all.retain(|requested| requested.part != part));
    if view.is_none() {
        return failure::stall();
    }
    REQUESTED.with_borrow_mut(|all| all.push(Requested { part, view }));
    store::redraw();
}

/// The part's view if it has arrived. If not, fetches it, and the page renders again when it does.
fn request(part: Part) -> Option<View> {
    REQUESTED.with_borrow_mut(|all| {
        if let Some(requested) = all.iter().find(|requested| requested.part == part) {
            return requested.view;
        }
        if !failure::is_stalled() {
            all.push(Requested { part, view: None });
            wasm_bindgen_futures::spawn_local(load(part));
        }
        None
    })
}

/// Loads what the first render needs, so that the page appears whole.
pub async fn load_first(app: &App) {
    let parts = [Some(Part::of_page(app.page)), app.open_panel().map(|_| Part::Panels)];
    // All are started before any is awaited, so that they download at once.
    for part in parts.into_iter().flatten() {
        request(part);
    }
    for part in parts.into_iter().flatten() {
        if let Some(bundle) = part.bundle(app) {
            i18n::load(bundle).await;
        }
    }
    for part in parts.into_iter().flatten() {
        if !failure::is_stalled() {
            load(part).await;
        }
    }
}

pub fn view(part: Part, app: &Shared<App>) -> Html {
    let has_strings = part.bundle(app).is_none_or(i18n::bundle_ready);
    match request(part) {
        Some(view) if has_strings => view(app.clone()),
        _ => loading(),
    }
}

/// Stands in for what is being downloaded. After a failure, the page's message does.
pub fn loading() -> Html {
    html! { if !failure::is_stalled() { <p class="pending loading" aria-busy="true">{t!("app.loading")}</p> } }
}
