//! On a projector nobody can scroll, so a panel that is too full shrinks, as the text of a slide does.

use crate::browser;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlElement, MutationObserver, MutationObserverInit, ResizeObserver, ResizeObserverBoxOptions,
    ResizeObserverOptions,
};
use yew::prelude::*;

/// In per cent. Smaller type could not be read, so a panel that needs it scrolls after all.
const SMALLEST: u32 = 70;
const STEP: u32 = 5;

#[derive(PartialEq, Properties)]
struct FitProps {
    /// The panel returns to full size only when this or its box changes, so that a replay never pulses.
    pub subject: String,
}

/// Fits the open panel for as long as it is rendered.
#[component]
fn Fit(FitProps { subject }: &FitProps) -> Html {
    use_effect_with(subject.clone(), |_| {
        let watch = browser::find(".panel").and_then(Watch::new);
        move || drop(watch)
    });
    Html::default()
}

struct Scale {
    panel: HtmlElement,
    percent: Cell<u32>,
}

impl Scale {
    fn set(&self, percent: u32) {
        self.percent.set(percent);
        _ = self.panel.style().set_property("--fit", &format!("{percent}%"));
    }

    fn overflows(&self) -> bool {
        let is_wide = |element: &Element| element.scroll_width() > element.client_width() + 1;
        let boxes = self.panel.query_selector_all(".scroll").expect("the selector is valid");
        self.panel.scroll_height() > self.panel.client_height() + 1
            || is_wide(&self.panel)
            || (0..boxes.length())
                .filter_map(|index| boxes.item(index))
                .any(|node| is_wide(node.unchecked_ref()))
    }

    fn shrink(&self) {
        while self.percent.get() > SMALLEST && self.overflows() {
            self.set(self.percent.get() - STEP);
        }
    }

    fn refit(&self) {
        self.set(100);
        self.shrink();
    }
}

struct Watch {
    content: MutationObserver,
    size: ResizeObserver,
    _callbacks: [Closure<dyn Fn()>; 2],
}

impl Watch {
    fn new(panel: HtmlElement) -> Option<Self> {
        let scale = Rc::new(Scale { panel: panel.clone(), percent: Cell::default() });
        let resized = scale.clone();
        let callbacks =
            [Closure::<dyn Fn()>::new(move || scale.shrink()), Closure::new(move || resized.refit())];
        let content = MutationObserver::new(callbacks[0].as_ref().unchecked_ref()).ok()?;
        let size = ResizeObserver::new(callbacks[1].as_ref().unchecked_ref()).ok()?;

        let changes = MutationObserverInit::new();
        changes.set_child_list(true);
        changes.set_character_data(true);
        changes.set_subtree(true);
        content.observe_with_options(&panel, &changes).ok()?;
        // This reports once at the start. Unlike the content box, the border box ignores a scroll bar.
        let border = ResizeObserverOptions::new();
        border.set_box(ResizeObserverBoxOptions::BorderBox);
        size.observe_with_options(&panel, &border);
        Some(Self { content, size, _callbacks: callbacks })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.content.disconnect();
        self.size.disconnect();
    }
}

/// A panel's content, shrunk to fit a projector. It is fitted afresh when `size` changes.
pub fn fitted(app: &kit::App, content: Html, size: [usize; 2]) -> Html {
    let subject = || {
        let (panel, language) = (app.open_panel().unwrap_or_default(), crate::i18n::language().own_name);
        format!("{panel} {language} {} {}", size[0], size[1])
    };
    html! { <>{content} if app.view == Some(kit::View::Projector) { <Fit subject={subject()} /> }</> }
}
