//! Moving about in the compiled text, where each section, line and figure has the id `at-PLACE`.

use crate::errors::excerpt;
use crate::prelude::*;
use crate::shell::address;
use crate::store;
use course::HasCourse;
use course::lessons::{Action, Lesson};
use gloo::utils::{document, history, window};
use kit::View;
use kit::link::Keyword;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

const PREFIX: &str = "at-";
const CURRENT: &str = "current";
/// Room for the bar above a line, and for the buttons below it.
const MARGIN: f64 = 76.0;

pub fn all(selector: &str) -> impl Iterator<Item = Element> + use<> {
    let found = document().query_selector_all(&format!(".lesson {selector}")).ok();
    (0..).map_while(move |index| found.as_ref()?.item(index)).map(JsCast::unchecked_into)
}

/// The nearest match at or above an event's target.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn id(element: &Element) -> String {
    element.id().replacen(PREFIX, "", 1)
}

fn inside(element: &Element, selector: &str) -> Option<Element> {
    element.query_selector(selector).ok()?
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

fn window_height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0)
}

pub fn in_view(element: &Element) -> bool {
    let rect = element.get_bounding_client_rect();
    rect.bottom() > MARGIN && rect.top() < window_height()
}

/// What a clicker steps through. On a projector, each figure is a slide of its own.
fn stops(app: &App) -> &'static str {
    if app.view == Some(View::Projector) { ":is(.lesson-line, figure)" } else { ".lesson-line" }
}

/// Marks the place that the state names.
pub fn mark(app: &App) -> Option<Element> {
    all(".current").for_each(|old| _ = old.class_list().remove_1(CURRENT));
    let mut target = None;
    if let Some(place) = app.lessons().place.as_deref() {
        target = document().get_element_by_id(&format!("{PREFIX}{place}"));
        if target.is_none() {
            let place = excerpt(place);
            report(move || t!("link.unknown-page", value = place));
        }
    }
    if app.view == Some(View::Projector) {
        let slide = |place: Element| place.closest(stops(app)).ok()?.or_else(|| inside(&place, stops(app)));
        target = target.and_then(slide).or_else(|| all(stops(app)).next());
    }
    target.inspect(|target| _ = target.class_list().add_1(CURRENT))
}

/// Marks the place that the state names, and brings it into view.
pub fn show(app: &App) {
    let Some(target) = mark(app) else { return window().scroll_to_with_x_and_y(0.0, 0.0) };
    // A screen reader follows the focus. A button keeps it, to be pressed again, and so does a host page.
    let on_button = document().active_element().is_some_and(|active| is(&active, "button"));
    if !(on_button && app.lessons().stepping) && app.view != Some(View::Embed) {
        _ = target.unchecked_ref::<HtmlElement>().focus();
    }
    let (rect, height) = (target.get_bounding_client_rect(), window_height());
    let distance = if app.lessons().stepping {
        (rect.bottom() + MARGIN - height).max(0.0).min(rect.top() - MARGIN)
    } else if is(&target, ".lesson-line") {
        // Some of the line before stays in view.
        rect.top() - MARGIN.max(height / 4.0)
    } else {
        rect.top() - MARGIN
    };
    window().scroll_by_with_x_and_y(0.0, distance);
}

/// Where the reader is: the first line in view, and how far down the window it lies.
#[derive(Clone, PartialEq)]
pub struct Bookmark(String, f64);

impl Bookmark {
    pub fn here() -> Option<Self> {
        let mut lines =
            all(".lesson-line").map(|line| Self(line.id(), line.get_bounding_client_rect().top()));
        lines.find(|line| line.1 > 0.0).filter(|_| window().scroll_y().is_ok_and(|y| y > MARGIN))
    }

    pub fn restore(&self) {
        if let Some(line) = document().get_element_by_id(&self.0) {
            window().scroll_by_with_x_and_y(0.0, line.get_bounding_client_rect().top() - self.1);
        }
    }
}

/// One stop on or back, after the stages of a marked figure.
/// If the reader has scrolled away from the marked one, the first in view.
pub fn step(forward: bool) {
    let current = all(".current").find(in_view);
    let side = if forward { "last" } else { "first" };
    let stage = format!("figure.current [data-stage] > :{side}-child:enabled");
    if let Some(button) = current.as_ref().and_then(|current| inside(current, &stage)) {
        return button.unchecked_into::<HtmlElement>().click();
    }
    let stops: Vec<_> = all(stops(&store::app())).collect();
    let next = match stops.iter().position(|stop| Some(stop) == current.as_ref()) {
        Some(index) => stops.get(if forward { index + 1 } else { index.saturating_sub(1) }),
        None => stops.iter().find(|stop| stop.get_bounding_client_rect().top() > MARGIN).or(stops.last()),
    };
    if let Some(next) = next {
        dispatch(Action::Step(id(next)));
    }
}

/// A press of a derivation's own buttons.
pub fn reveal(button: &Element) -> Option<()> {
    let steps = button.closest(".steps").ok()??;
    if is(button, "[data-reveal=all]") {
        // This button is about to vanish.
        _ = inside(&steps, "[data-reveal=next]")?.unchecked_into::<HtmlElement>().focus();
        dispatch(Action::ShowAll);
    } else {
        let line =
            inside(&steps, ".stepping .current + .lesson-line").or_else(|| inside(&steps, ".lesson-line"))?;
        dispatch(Action::Step(id(&line)));
    }
    Some(())
}

/// Opens a place as a new entry in the browser's history.
pub fn open(lesson: Option<Lesson>, place: Option<String>) {
    address::flush(&store::app());
    _ = history().push_state(&JsValue::NULL, "");
    dispatch(Action::Open(lesson, place));
    address::flush(&store::app());
    if lesson.is_none() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Follows a link without the reset of view, numbers and figures that loading its address would bring.
pub fn follow_link(event: MouseEvent) {
    let plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
    let Some(link) = around(&event, "a[href^='#/']").filter(|_| plain) else { return };
    let (href, app) = (link.get_attribute("href").unwrap_or_default(), store::app());
    event.prevent_default();
    let Some(path) = href.strip_prefix("#/lessons") else {
        let view = app.view.map(|view| format!("&view={}", view.keyword()));
        dispatch(kit::Action::Load(href + &view.unwrap_or_default()));
        return;
    };
    let mut segments = path.split('/').skip(1);
    let (lesson, place) =
        (segments.next().and_then(Lesson::from_keyword), segments.next().map(str::to_owned));
    // Back returns to the line that the link stood in.
    let origin = link.closest("[id^=at-]").ok().flatten().map(|origin| id(&origin));
    if origin.is_some() && origin != place {
        dispatch(Action::Open(app.lessons().lesson, origin));
    }
    open(lesson, place);
}
