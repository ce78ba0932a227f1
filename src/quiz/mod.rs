//! Challenges and practice.

use crate::prelude::*;

#[component]
pub fn QuizPage(AppProps { app: _app }: &AppProps) -> Html {
    Html::default()
}

/// Shown above a lab that a challenge opened.
pub fn notice(_app: &Shared<App>) -> Html {
    Html::default()
}
