//! Challenges and practice. Their text is a bundle that loads with these pages.

mod challenge;
mod practice;
mod progress;

pub use challenge::notice;

use crate::prelude::*;
use labs::app::Page;

#[component]
pub fn QuizPage(AppProps { app }: &AppProps) -> Html {
    let content = match app.quiz.attempt {
        _ if app.page == Page::Practice => html! { <practice::Practice app={app.clone()} /> },
        Some(attempt) => challenge::attempt(attempt),
        None => challenge::list(),
    };
    html! { <div class="quiz">{content}</div> }
}

/// "1/1,320", from the probability's log.
fn one_in(ln: f64) -> String {
    format!("1/{}", format::fixed((-ln).exp(), 0))
}

/// Moves the focus to what has just appeared, so that a keyboard or a screen reader goes on from there.
fn focus(selector: &'static str) {
    crate::browser::after_render(move || _ = crate::browser::find(selector).map(|element| element.focus()));
}

/// "Right" or "not quite", in a word and a sign as well as a colour.
fn outcome(right: bool, text: String) -> Html {
    let (class, sign) = if right { ("good", "✓ ") } else { ("bad", "✗ ") };
    html! { <strong {class}><span aria-hidden="true">{sign}</span>{text}</strong> }
}
