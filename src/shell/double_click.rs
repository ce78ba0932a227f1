//! Takes a double click, or a double tap, as one click.
//!
//! The first click often changes what lies under the pointer, so the second would press something
//! that the learner has not seen.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, MouseEvent, PointerEvent};

const CONTROLS: &str = "button, a, summary, label, input, select, textarea, [role=button]";
/// Controls that act on a click, rather than take text or a drag.
const PRESSED: &str = "button, a, summary, label, [type=checkbox], [type=file], [role=button]";
const REPEATS: &str = ".repeats, [data-key=undo], [data-key=redo], [data-reveal=next]";

/// The system counts a mouse's clicks, but iOS does not count taps.
const DOUBLE_TAP_MS: f64 = 350.0;
/// How far apart, in CSS pixels, two presses are at one spot whatever lies there.
const SAME_SPOT: f64 = 5.0;
/// The same for presses within the outline of one control, since a finger is less steady.
const SAME_CONTROL: f64 = 40.0;

struct Press {
    control: Element,
    /// Where the control was, before the click moved or removed it.
    outline: DomRect,
    takes_another: bool,
    /// Of a button that repeats, whose element a growing table may replace.
    name: Option<String>,
    event: MouseEvent,
}

#[derive(Default)]
struct Guard {
    is_touch: bool,
    last: Option<Press>,
    drops_click: bool,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

impl Press {
    fn new(event: &MouseEvent) -> Option<Self> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let control = target.closest(CONTROLS).ok()?.unwrap_or(target);
        let takes_another = control.matches(REPEATS).ok()? || !control.matches(PRESSED).ok()?;
        let name = || control.get_attribute("aria-label").or_else(|| control.text_content());
        Some(Self {
            name: control.class_list().contains("repeats").then(name).flatten(),
            outline: control.get_bounding_client_rect(),
            control,
            takes_another,
            event: event.clone(),
        })
    }

    fn point(&self) -> (f64, f64) {
        (self.event.client_x().into(), self.event.client_y().into())
    }

    fn is_accidental_after(&self, last: &Self, is_touch: bool) -> bool {
        let wait = self.event.time_stamp() - last.event.time_stamp();
        let is_quick = self.event.detail() > 1 || (is_touch && wait < DOUBLE_TAP_MS);
        let ((x, y), (last_x, last_y), outline) = (self.point(), last.point(), &last.outline);
        let is_inside =
            x >= outline.left() && x < outline.right() && y >= outline.top() && y < outline.bottom();
        let reach = if is_inside { SAME_CONTROL } else { SAME_SPOT };
        let is_near = (x - last_x).abs() <= reach && (y - last_y).abs() <= reach;
        let is_same = self.control == last.control || (self.name.is_some() && self.name == last.name);
        let is_meant = is_same && self.takes_another && last.takes_another;
        is_quick && is_near && !is_meant
    }
}

/// Whether the page should never hear of the event.
fn drops(guard: &mut Guard, event: &Event) -> bool {
    let mouse: &MouseEvent = event.unchecked_ref();
    match event.type_().as_str() {
        "pointerdown" => {
            guard.is_touch = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
            false
        }
        // A tap sends this too. It is what opens a menu, moves a slider or takes the focus.
        "mousedown" => {
            let press = Press::new(mouse).filter(|_| mouse.button() == 0);
            guard.drops_click = match (&press, &guard.last) {
                (Some(press), Some(last)) => press.is_accidental_after(last, guard.is_touch),
                _ => false,
            };
            guard.last = press;
            guard.drops_click
        }
        // A click from the keyboard or from the page's own code has no count.
        _ => mouse.detail() > 0 && std::mem::take(&mut guard.drops_click),
    }
}

pub fn start() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for kind in ["pointerdown", "mousedown", "click"] {
        let guard = |event: &Event| {
            if GUARD.with_borrow_mut(|guard| drops(guard, event)) {
                event.prevent_default();
                event.stop_propagation();
            }
        };
        EventListener::new_with_options(&gloo::utils::window(), kind, options, guard).forget();
    }
}
