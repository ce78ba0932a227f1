//! Start-up, and the frame around every page.

pub mod address;
mod double_click;
mod header;
mod keys;
mod theme;
pub mod trouble;

use crate::browser::{failure, saving};
use crate::parts::{self, Part};
use crate::prelude::*;
use crate::store::{self, Message};
use crate::{i18n, keeping};
use gloo::utils::{document, document_element, window};
use kit::link::Keyword;
use kit::{Error, Language, Page};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// The loader answers either event with a sentence in place of the page.
fn tell_loader(event: &str, cause: &str) {
    log_error(cause);
    if let Ok(event) = Event::new(event) {
        _ = window().dispatch_event(&event);
    }
}

pub async fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| tell_loader("bayes-lab-crash", &panic.to_string())));
    theme::start();
    if address::needs_storage() && !parts::fetch(&[Part::Share]).await {
        return tell_loader("bayes-lab-unreachable", "the code for a long link did not load");
    }
    let visit = address::start().await;
    let strings = i18n::start(store::app().language.unwrap_or_else(i18n::preferred));
    // Asked for now, so that they download beside the strings.
    for part in visit.iter().flat_map(|visit| &visit.parts) {
        part.code();
    }
    let (true, Some(root)) = (strings.await, document().get_element_by_id("app")) else {
        return tell_loader("bayes-lab-unreachable", "the interface strings did not load");
    };
    keys::start();
    double_click::start();
    keeping::follow_other_tabs();
    if let Some(visit) = visit {
        visit.settle().await;
    }
    root.set_text_content(None);
    yew::Renderer::<Site>::with_root(root).render();
    address::arrive();
}

#[component]
fn Site() -> Html {
    let update = use_force_update();
    use_memo((), |()| store::on_change(Callback::from(move |()| update.force_update())));
    store::set_drawing(true);
    use_effect(|| store::set_drawing(false));
    let app = store::app();
    if let Some(language) = app.language {
        i18n::switch_to(language);
    }
    use_effect_with((i18n::language(), app.page, app.view), |&(_, page, view)| {
        _ = document_element().set_attribute("lang", &t!("language.html-lang"));
        _ = document_element().set_attribute("data-view", view.map_or("normal", Keyword::keyword));
        document().set_title(&format!("{} · Bayes Lab", parts::page_name(page)));
        // The view sets the size of type, which the charts have just read.
        store::redraw();
    });
    // Another screen may not need the file that failed, and asks for it again if it does.
    let screen = Screen::of(&app);
    if use_mut_ref(|| screen).replace(screen).is_left_for(screen) {
        failure::resume();
    }
    address::ask_for_shortener();
    use_effect_with(failure::present().is_some(), |&has_failed| {
        _ = document_element().toggle_attribute_with_force("data-failed", has_failed);
    });
    let page = parts::view(Part::of_page(app.page), &app);
    let is_lab = app.page.is_lab();
    html! {
        <>
            <header::Header app={app.clone()} />
            <main class={classes!(is_lab.then_some("lab-page"))} data-open={app.open_panel()}>
                <div class="notices">
                    {page_message()}
                    {trouble::page_notices()}
                    if is_lab {
                        <h1 class="visually-hidden">{parts::page_name(app.page)}</h1>
                        {guide_notice(&app)}
                    }
                </div>
                {page}
                if is_lab && address::is_too_large() {
                    <div class="notice">{too_large(&app)}</div>
                }
            </main>
            if saving::last().is_some_and(|saved| saved.is_missed) { {parts::view(Part::OtherWays, &app)} }
        </>
    }
}

#[derive(Clone, Copy)]
struct Screen {
    page: Page,
    language: Option<Language>,
    /// The open panel and the place, once the page is awake.
    inside: Option<[Option<&'static str>; 2]>,
}

impl Screen {
    fn of(app: &App) -> Self {
        let inside = app.is_awake(app.page).then(|| [app.open_panel(), app.place()]);
        Self { page: app.page, language: app.language, inside }
    }

    fn is_left_for(self, next: Self) -> bool {
        (self.page, self.language) != (next.page, next.language)
            || (self.inside.is_some() && self.inside != next.inside)
    }
}

/// Says that no link can hold the state, and offers what can.
pub fn too_large(app: &Shared<App>) -> Html {
    html! {
        <>
            <span role="status">{t!("link.too-large")}</span>
            {Part::of_page(app.page).code().map(|code| (code.shorten_link)(app))}
            {parts::view(Part::SaveButton, app)}
        </>
    }
}

fn guide_notice(app: &App) -> Option<Html> {
    let guide = app.guide().filter(|_| app.guided == Some(app.page))?;
    Some((Part::of_page(guide).code()?.notice)(app))
}

fn page_message() -> Html {
    let (text, floating) = match store::message() {
        None => return Html::default(),
        Some(Message::Refused(error)) => (error.explain(), !matches!(error, Error::Link(_))),
        Some(Message::Reported(problem)) => (problem.explain(), true),
    };
    html! {
        // A refusal floats, so that nothing moves under the pointer that caused it.
        <div class={classes!("message", "page-message", floating.then_some("floating"))} data-testid="message">
            <span role="alert">{text}</span>
            {button(t!("app.close"), Callback::from(|_| store::show(None))).icon(Icon::Close)}
        </div>
    }
}
