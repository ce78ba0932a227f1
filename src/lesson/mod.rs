//! The lessons.

use crate::prelude::*;

#[component]
pub fn LessonPage(AppProps { app: _app }: &AppProps) -> Html {
    Html::default()
}
