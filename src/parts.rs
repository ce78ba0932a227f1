//! The site's parts. Each brings its code, strings and styles when it is first shown.
//!
//! In a release, whatever only one part reaches goes into that part's file. A debug build is whole.

use crate::browser::{failure, styles};
use crate::keeping::Storage;
use crate::prelude::*;
use crate::shell::address;
use crate::store::{self, Message};
use crate::{i18n, keeping, share};
use kit::link::Address;
use kit::{Error, Page, Refusal};
use std::cell::RefCell;
use wasm_split_helpers::SplitLoaderError;

/// What a part gives the shell once it has arrived.
#[derive(Clone, Copy)]
pub struct Code {
    pub view: fn(Shared<App>) -> Html,
    /// Wakes the pages whose state it shows.
    pub wake: fn(&mut App) -> Result<(), Error>,
    pub explain: fn(&Refusal) -> Option<String>,
    /// What the Share dialog says of the page's link, if not the usual.
    pub link_contents: fn(&App) -> Option<Html>,
    /// Ways to shorten a link that is too large.
    pub shorten_link: fn(&App) -> Html,
    /// What the guide shows over a lab.
    pub notice: fn(&App) -> Html,
    pub storage: Option<&'static Storage>,
    /// `Address::of`, whose compressor only a long link needs.
    pub address_of: Option<fn(&str) -> Address>,
    /// Parts that it never loads without. Each combination of files that share code makes one
    /// more file, and reaching all of these parts' code rules most combinations out.
    pub _builds_on: &'static [Self],
}

impl Code {
    pub const fn of(view: fn(Shared<App>) -> Html) -> Self {
        Self {
            view,
            wake: |_| Ok(()),
            explain: |_| None,
            link_contents: |_| None,
            shorten_link: |_| Html::default(),
            notice: |_| Html::default(),
            storage: None,
            address_of: None,
            _builds_on: &[],
        }
    }
}

#[derive(Clone, Copy)]
enum Shows {
    /// With the key of its name.
    Page(Page, &'static str),
    /// The panels with these words. With none, all that no earlier part shows.
    Panels(Page, &'static [&'static str]),
    /// Another view asks for it.
    Piece,
}

macro_rules! parts {
    ($($part:ident by $loader:ident in $file:ident with $bundles:expr, $shows:expr, $code:expr;)+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Part { $($part),+ }

        impl Part {
            const ALL: &[Self] = &[$(Self::$part),+];

            fn shows(self) -> Shows {
                match self { $(Self::$part => $shows),+ }
            }

            /// The folders of its strings and styles.
            fn bundles(self) -> &'static [&'static str] {
                match self { $(Self::$part => &$bundles),+ }
            }

            async fn download(self) -> Result<Code, SplitLoaderError> {
                match self { $(Self::$part => $loader().await),+ }
            }
        }

        $(
            #[cfg(split)]
            #[wasm_split_helpers::wasm_split($file, fallible)]
            fn $loader() -> Result<Code, SplitLoaderError> {
                Ok($code)
            }

            #[cfg(not(split))]
            async fn $loader() -> Result<Code, SplitLoaderError> {
                Ok($code)
            }
        )+
    };
}

// Pages are in the header's order.
parts! {
    Coin by coin_page in coin_lab with ["coin"], Shows::Page(models::coin::PAGE, "app.coin"), crate::models::coin::PAGE;
    CoinPanels by coin_panel in coin_panels with ["coin"], Shows::Panels(models::coin::PAGE, &[]), crate::models::coin::PANELS;
    Network by network_page in network_lab with ["network"], Shows::Page(network::PAGE, "app.network"), crate::network::PAGE;
    ColumnPicker by column_picker in picker with ["network"], Shows::Piece, crate::network::COLUMN_PICKER;
    FilePanels by file_panel in file_panels with ["network", "panels"], Shows::Panels(network::PAGE, &["data", "text"]), crate::network::FILE_PANELS;
    SearchPanel by search_panel in search_panel with ["network", "panels"], Shows::Panels(network::PAGE, &["search"]), crate::network::SEARCH_PANEL;
    ScorePanels by score_panel in score_panels with ["network", "panels"], Shows::Panels(network::PAGE, &[]), crate::network::SCORE_PANELS;
    Lessons by lessons_page in text_pages with ["coin", "lessons"], Shows::Page(course::lessons::PAGE, "app.lessons"), crate::course::LESSONS;
    Challenges by challenges_page in text_pages with ["quiz"], Shows::Page(course::challenges::PAGE, "app.challenges"), crate::course::CHALLENGES;
    Practice by practice_page in text_pages with ["quiz"], Shows::Page(course::practice::PAGE, "app.practice"), crate::course::PRACTICE;
    Share by share_dialog in sharing with [], Shows::Piece, share::DIALOG;
    OtherWays by other_ways in sharing with [], Shows::Piece, Code::of(|_| share::other_ways::dialog());
    SaveButton by save_button in sharing with [], Shows::Piece, Code::of(|_| keeping::workspace::save_button());
}

/// Each page, with its part and the key of its name.
fn entries() -> impl Iterator<Item = (Page, Part, &'static str)> {
    Part::ALL.iter().filter_map(|&part| match part.shows() {
        Shows::Page(page, name) => Some((page, part, name)),
        Shows::Panels(..) | Shows::Piece => None,
    })
}

pub fn pages() -> Vec<Page> {
    entries().map(|(page, ..)| page).collect()
}

pub fn page_name(page: Page) -> String {
    entries().find(|entry| entry.0 == page).map(|(.., name)| i18n::text(name, &[])).unwrap_or_default()
}

struct Requested {
    part: Part,
    /// `None` while it is on its way.
    code: Option<Code>,
}

thread_local! {
    static REQUESTED: RefCell<Vec<Requested>> = const { RefCell::new(Vec::new()) };
}

impl Part {
    pub fn of_page(page: Page) -> Self {
        entries().find(|entry| entry.0 == page).expect("every page has a part").1
    }

    pub fn of_panel(page: Page, word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|part| {
            matches!(part.shows(), Shows::Panels(lab, words) if lab == page && (words.is_empty() || words.contains(&word)))
        })
    }

    /// `None` until all of it has arrived. Asking fetches it, and the page renders again when it arrives.
    pub fn code(self) -> Option<Code> {
        let mut has_bundles = true;
        for bundle in self.bundles() {
            has_bundles &= i18n::bundle_ready(bundle) & styles::is_ready(bundle);
        }
        let code = REQUESTED.with_borrow_mut(|all| {
            if let Some(requested) = all.iter().find(|requested| requested.part == self) {
                return requested.code;
            }
            if !failure::is_stalled() {
                all.push(Requested { part: self, code: None });
                wasm_bindgen_futures::spawn_local(self.load());
            }
            None
        });
        code.filter(|_| has_bundles)
    }

    async fn load(self) {
        let code = self.download().await.ok();
        REQUESTED.with_borrow_mut(|all| all.retain(|requested| requested.part != self));
        let Some(code) = code else { return failure::stall() };
        REQUESTED.with_borrow_mut(|all| all.push(Requested { part: self, code: Some(code) }));
        let (before, mut app) = (store::app(), App::clone(&store::app()));
        let outcome = (code.wake)(&mut app);
        let woken: Vec<_> =
            app.pages().filter(|&page| app.is_awake(page) && !before.is_awake(page)).collect();
        if woken.is_empty() {
            store::redraw();
        } else {
            store::replace(app);
        }
        if let Err(error) = outcome
            && (woken.contains(&before.page) || before.guided.is_some())
        {
            store::show(Some(Message::Refused(error)));
        }
        if !woken.is_empty() || code.address_of.is_some() {
            address::catch_up().await;
        }
    }
}

/// Fetches the parts at once, and waits until they have arrived or a download has failed.
pub async fn fetch(parts: &[Part]) -> bool {
    loop {
        let arrived = parts.iter().filter(|part| part.code().is_some()).count();
        if arrived == parts.len() || failure::is_stalled() {
            return arrived == parts.len();
        }
        store::next_redraw().await;
    }
}

/// From any part that has arrived with it. `Part::Share` is the lightest.
pub fn storage() -> Option<&'static Storage> {
    REQUESTED.with_borrow(|all| all.iter().find_map(|requested| requested.code?.storage))
}

/// Likewise.
pub fn address_of() -> Option<fn(&str) -> Address> {
    REQUESTED.with_borrow(|all| all.iter().find_map(|requested| requested.code?.address_of))
}

/// In the words of the part that refused.
pub fn explain(refusal: &Refusal) -> Option<String> {
    let arrived: Vec<_> = REQUESTED.with_borrow(|all| all.iter().map(|requested| requested.part).collect());
    arrived.into_iter().find_map(|part| (part.code()?.explain)(refusal))
}

pub fn view(part: Part, app: &Shared<App>) -> Html {
    part.code().map_or_else(loading, |code| (code.view)(app.clone()))
}

/// The open panel's content.
pub fn panel(app: &Shared<App>) -> Html {
    let part = app.open_panel().and_then(|word| Part::of_panel(app.page, word));
    part.map(|part| view(part, app)).unwrap_or_default()
}

/// Stands in for what is being downloaded. After a failure, the page's message does.
pub fn loading() -> Html {
    html! { if !failure::is_stalled() { <p class="pending loading" aria-busy="true">{t!("app.loading")}</p> } }
}
