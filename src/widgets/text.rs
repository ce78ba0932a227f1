//! Small pieces of text with a fixed role.

use crate::shell::address;
use crate::store;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// A number on screen, with its unrounded value for outside checks.
pub fn readout(test_id: &'static str, value: f64, text: String) -> Html {
    html! { <span class="readout" data-testid={test_id} data-value={value.to_string()}>{text}</span> }
}

/// Stands in for a number that is being computed.
pub fn pending(test_id: Option<&'static str>) -> Html {
    html! { <span class="pending" data-testid={test_id}>{t!("app.pending")}</span> }
}

/// An error or a question, in place.
pub fn message(content: impl Into<Html>) -> Html {
    fn boxed(content: Html) -> Html {
        html! { <div class="message" role="alert" data-testid="message">{content}</div> }
    }
    boxed(content.into())
}

pub fn note(text: String) -> Html {
    html! { <p class="note">{text}</p> }
}

/// A visible name in front of a control that already has an accessible one.
pub fn labelled(label: String, control: Html) -> Html {
    html! { <div class="labelled"><span aria-hidden="true">{label}</span>{control}</div> }
}

/// What sits a click deeper.
pub fn more(summary: String, content: Html) -> Html {
    html! { <details><summary>{summary}</summary><div class="stack">{content}</div></details> }
}

/// A link to a place in the lessons, such as `coin/3.15`.
pub fn lesson_link(place: &str, text: String) -> Html {
    let view = store::app().view.map(|view| format!("?view={}", kit::link::Keyword::keyword(view)));
    let href = format!("#/lessons/{place}{}", view.unwrap_or_default());
    // Back must return to the lab as it is now, not as its address was a moment ago.
    html! { <a class="lesson-link" {href} onclick={|_| address::flush(&store::app())}>{text}</a> }
}

/// Roughly how wide a text is, in ems. Measuring would force a layout.
pub fn text_width(text: &str) -> f64 {
    let width = |character: char| match character {
        '\u{2E80}'.. => 1.0,
        'i' | 'l' | 'j' | 't' | 'f' | 'r' | 'I' | '.' | ',' | ' ' | '(' | ')' => 0.36,
        'M' | 'W' | 'm' | 'w' | '%' => 0.88,
        'A'..='Z' => 0.66,
        _ => 0.58,
    };
    text.chars().map(width).sum()
}

#[derive(PartialEq, Properties)]
pub struct AnnounceProps {
    pub text: String,
}

/// Tells a screen reader a result once it has stopped changing.
#[component]
pub fn Announce(props: &AnnounceProps) -> Html {
    let spoken = use_state(|| props.text.clone());
    let setter = spoken.setter();
    use_effect_with(props.text.clone(), move |text| {
        let text = text.clone();
        let timeout = Timeout::new(900, move || setter.set(text));
        move || drop(timeout)
    });
    html! { <p class="visually-hidden" role="status">{&*spoken}</p> }
}
