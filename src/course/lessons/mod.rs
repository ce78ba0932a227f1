//! The lessons: their index, and the frame round an open one.

mod article;
mod figures;
mod places;
mod values;

use crate::errors::excerpt;
use crate::prelude::*;
use crate::widgets::draft;
use course::HasCourse;
use course::lessons::{Lesson, equations, find_equation};
use kit::link::Keyword;
use web_sys::HtmlInputElement;

#[component]
pub fn LessonPage(AppProps { app }: &AppProps) -> Html {
    let lesson = app.lessons().lesson;
    html! {
        <div class="lessons" onclick={places::follow_link}>
            <div class="lesson-top">
                if lesson.is_some() {
                    <a href="#/lessons">{"← "}{t!("lesson.all")}</a>
                } else {
                    <h1>{t!("app.lessons")}</h1>
                }
                {finder()}
            </div>
            if let Some(lesson) = lesson {
                <article::Article key={lesson.keyword()} app={app.clone()} />
            } else {
                {index()}
            }
        </div>
    }
}

fn index() -> Html {
    let card = |lesson: Lesson| {
        let (title, about) = match lesson {
            Lesson::Coin => (t!("lesson.coin"), t!("lesson.coin-about")),
            Lesson::Network => (t!("lesson.network"), t!("lesson.network-about")),
            Lesson::Search => (t!("lesson.search"), t!("lesson.search-about")),
        };
        html! {
            <li class="card">
                <h2><a href={format!("#/lessons/{}", lesson.keyword())}>{title}</a></h2>
                <p>{about}</p>
                if lesson == Lesson::Coin {
                    {note(t!("lesson.equations"))}
                    <div class="row">
                        for number in equations() {
                            <a class="button" href={format!("#/lessons/coin/{number}")}>{number}</a>
                        }
                    </div>
                }
            </li>
        }
    };
    html! {
        <>
            <p>{t!("lesson.lead")}</p>
            <ol class="lesson-index">{for Lesson::ALL.iter().copied().map(card)}</ol>
        </>
    }
}

/// Goes to an equation as soon as its number is complete. Enter on anything else says why not.
fn finder() -> Html {
    fn go(field: &HtmlInputElement) -> bool {
        let Some(number) = find_equation(&field.value()) else { return false };
        field.set_value("");
        places::open(Some(Lesson::Coin), Some(number));
        true
    }
    let oninput = |event: InputEvent| _ = event.is_composing() || go(&event.target_unchecked_into());
    let onkeydown = |event: KeyboardEvent| {
        let field: HtmlInputElement = event.target_unchecked_into();
        let typed = excerpt(field.value().trim());
        if event.key() == "Enter" && !event.is_composing() && !typed.is_empty() && !go(&field) {
            report(move || t!("lesson.no-equation", value = typed));
        }
        draft::press(event);
    };
    html! {
        <label class="labelled">
            <span>{t!("lesson.find")}</span>
            <input type="text" inputmode="decimal" autocomplete="off" placeholder="3.17" onfocus={draft::begin} {oninput} {onkeydown} />
        </label>
    }
}
