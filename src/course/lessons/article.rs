//! An open lesson: its compiled text, with the figures drawn into it.

use super::places::{self, Bookmark};
use super::{figures, values};
use crate::browser::failure;
use crate::prelude::*;
use crate::{browser, i18n, parts, store};
use course::HasCourse;
use course::lessons::{Action, Lesson};
use kit::link::Keyword;
use models::coin::HasCoin;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["document", "fonts"], js_name = load)]
    fn load_font(font: &str) -> js_sys::Promise;
}

/// The file whose text is in the article, and where the reader was in the text that it replaced.
type Loaded = (String, Option<Bookmark>);

#[component]
pub fn Article(AppProps { app }: &AppProps) -> Html {
    let (node, state) = (use_node_ref(), app.lessons());
    let lesson = state.lesson.unwrap_or(Lesson::Coin);
    let wanted = format!("lessons/{}.{}.html", lesson.keyword(), i18n::language().keyword());
    let loaded = use_state(Loaded::default);
    let (article, setter) = (node.clone(), loaded.setter());
    let lacking = Some(wanted).filter(|wanted| *wanted != loaded.0 && !failure::is_stalled());
    use_effect_with(lacking, move |file| {
        let abandoned = Rc::new(Cell::new(false));
        if let Some(file) = file {
            spawn_local(load(file.clone(), article, setter, abandoned.clone()));
        }
        move || abandoned.set(true)
    });

    let (file, bookmark) = (*loaded).clone();
    let ready = !file.is_empty();
    let written = use_mut_ref(values::Written::default);
    if ready {
        written.borrow_mut().update(app, &file);
    }
    use_effect_with((ready, file.clone()), |_| place_figures());
    // Another language keeps the reader's place in the text.
    use_effect_with(file, move |file| {
        if !file.is_empty() {
            places::mark(&store::app());
        }
        bookmark.inspect(Bookmark::restore);
    });
    use_effect_with((ready, state.place.clone(), state.visits, app.view), |&(ready, ..)| {
        if ready {
            places::show(&store::app());
        }
    });

    // Not portals: Yew never frees a portal's host, which would keep every lesson ever opened.
    let figure = |slot: Element| {
        let name = slot.get_attribute("data-figure").unwrap_or_default();
        let live = html! { <div class="stack" data-figure={name.clone()}>{figures::view(&name, app)}</div> };
        html! { <div key={format!("{}{name}", loaded.0)} class="figure-carrier" hidden=true>{live}</div> }
    };
    let class =
        classes!("lesson", state.stepping.then_some("stepping"), state.numbers.then_some("in-numbers"));
    html! {
        <>
            if ready { {bar(app, lesson)} } else { {parts::loading()} }
            <article ref={node} {class} hidden={!ready} onclick={press} onpointerover={|event: PointerEvent| figures::point_at_symbol(&event)} />
            if ready { {for places::all("[data-figure]").map(figure)} }
        </>
    }
}

/// Moves each newly rendered figure from its carrier to its slot in the text.
fn place_figures() {
    for slot in places::all("[data-figure]") {
        let name = slot.get_attribute("data-figure").unwrap_or_default();
        if let Some(live) = browser::find(&format!(".figure-carrier > [data-figure='{name}']")) {
            _ = slot.replace_with_with_node_1(&live);
        }
    }
}

async fn load(file: String, article: NodeRef, loaded: UseStateSetter<Loaded>, abandoned: Rc<Cell<bool>>) {
    // Formulas change size when the font arrives, which would move the place that a link names.
    let font = JsFuture::from(load_font("1em BayesLabMath"));
    let text = browser::fetch_text(&file).await;
    _ = font.await;
    match (text, article.cast::<Element>()) {
        _ if abandoned.get() => {}
        (Ok(html), Some(article)) if is_lesson(&html, &file) => {
            let bookmark = Bookmark::here();
            article.set_inner_html(&html);
            loaded.set((file, bookmark));
        }
        _ => failure::stall(),
    }
}

/// A Wi-Fi network's sign-in page can answer for any file, with status 200.
fn is_lesson(html: &str, file: &str) -> bool {
    html.starts_with(&format!("<section data-file=\"{file}\"")) && html.ends_with("</section>")
}

/// A click on one of the buttons in the compiled text.
fn press(event: MouseEvent) {
    figures::point_at_symbol(&event);
    if let Some(button) = places::around(&event, "[data-reveal]") {
        places::reveal(&button);
    }
}

/// What stays in view above the text.
fn bar(app: &App, lesson: Lesson) -> Html {
    let switch = |label| {
        checkbox(label, app.lessons().numbers, Callback::from(|on| _ = dispatch(Action::ShowNumbers(on))))
    };
    let step = |label, forward| button(label, Callback::from(move |_| places::step(forward))).repeats();
    let (prior, counts) = (app.coin().prior(), app.coin().counts());
    let [a, b, heads, tails] =
        [prior.a, prior.b, counts.heads.into(), counts.tails.into()].map(format::plain);
    html! {
        <div class="lesson-bar">
            <div class="row">
                if lesson == Lesson::Coin {
                    {switch(t!("reading.my-numbers"))}
                    {button(t!("reading.coin-state", a = a, b = b, heads = heads, tails = tails), on(kit::Action::Go(models::coin::PAGE))).quiet()}
                } else if lesson == Lesson::Network {
                    {switch(t!("reading.case-numbers"))}
                }
            </div>
            {step(t!("reading.back"), false).icon(Icon::Back).key("back")}
            {step(t!("reading.next"), true).icon(Icon::Next).key("next")}
        </div>
    }
}
