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
use crate::{coin, i18n, network, quiz};
use gloo::utils::{document, document_element, window};
use labs::app::{Error, Page};
use labs::link::Keyword;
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
    address::start().await;
    let language = store::app().language.unwrap_or_else(i18n::preferred);
    let (true, Some(root)) = (i18n::start(language).await, document().get_element_by_id("app")) else {
        return tell_loader("bayes-lab-unreachable", "the interface strings did not load");
    };
    keys::start();
    double_click::start();
    network::data::start();
    parts::load_first(&store::app()).await;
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
        document().set_title(&format!("{} · Bayes Lab", header::page_name(page)));
        // The view sets the size of type, which the charts have just read.
        store::redraw();
    });
    // Another screen may not need the file that failed, and asks for it again if it does.
    let screen = (app.page, app.open_panel(), app.lesson.lesson, app.language);
    let last_screen = use_mut_ref(|| screen);
    if last_screen.replace(screen) != screen {
        failure::resume();
    }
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
                        <h1 class="visually-hidden">{header::page_name(app.page)}</h1>
                        {quiz::notice(&app)}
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

/// Says that no link can hold the state, and offers what can.
pub fn too_large(app: &Shared<App>) -> Html {
    html! {
        <>
            <span role="status">{t!("link.too-large")}</span>
            if app.page == Page::Coin { {coin::too_long_offer(app)} }
            {network::data::too_long_offer(app)}
        </>
    }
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
