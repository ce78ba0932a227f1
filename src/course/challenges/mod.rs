//! The list of challenges, one challenge, and the notice over the lab that it opens.

mod progress;

use super::{one_in, outcome};
use crate::prelude::*;
use crate::{browser, i18n, store};
use course::HasCourse;
use course::challenges::{Action, Attempt, Challenge, Choice, Figure};
use kit::Page;
use kit::link::Keyword;
use std::fmt::Display;

fn text(challenge: Challenge, part: &str, figures: &[(&'static str, Figure)]) -> String {
    let shown = |figure| match figure {
        Figure::Number(value) => format::short(value, 3),
        Figure::Count(count) => format::count(count as u64),
        Figure::Score(ln) => format::score(ln),
        Figure::OneIn(ln) => one_in(ln),
    };
    let values: Vec<String> = figures.iter().map(|figure| shown(figure.1)).collect();
    let slots: Vec<(&str, &dyn Display)> =
        figures.iter().zip(&values).map(|(figure, value)| (figure.0, value as _)).collect();
    i18n::text(&format!("{}.{part}", challenge.keyword()), &slots)
}

/// A real link, so that Back works. It keeps the projector or embedded view.
fn link_to(
    challenge: Option<Challenge>,
    class: &'static str,
    key: Option<&'static str>,
    content: Html,
) -> Html {
    let mut there = App::clone(&store::app());
    _ = there.update(Action::Open(challenge).into());
    let onclick = |_| {
        crate::shell::address::flush(&store::app());
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    html! { <a {class} href={there.link()} data-key={key} {onclick}>{content}</a> }
}

pub fn list() -> Html {
    let done = Challenge::ALL.iter().filter(|&&challenge| progress::guess(challenge).is_some()).count();
    let entry = |&challenge: &Challenge| {
        let result = progress::guess(challenge).map(|guess| match challenge.verdict().is_right(guess) {
            true => outcome(true, t!("quiz.foreseen")),
            false => outcome(false, t!("quiz.surprised")),
        });
        let content = html! {
            <><span class="note">{challenge as usize + 1}</span><span>{text(challenge, "title", &[])}</span>{result}</>
        };
        html! { <li>{link_to(Some(challenge), "", None, content)}</li> }
    };
    let group = |name: String, lab: Page| {
        let members = Challenge::ALL.iter().filter(|challenge| challenge.lab() == lab);
        html! { <section class="card"><h2>{name}</h2><ol class="challenges">{for members.map(entry)}</ol></section> }
    };
    html! {
        <>
            <h1>{t!("app.challenges")}</h1>
            <p class="detail">{t!("quiz.about")}</p>
            <div class="columns">{group(t!("app.coin"), models::coin::PAGE)}{group(t!("app.network"), network::PAGE)}</div>
            <progress::Progress {done} />
        </>
    }
}

/// Fixes the prediction. The address then holds the explanation, which is where Back returns to.
fn commit() {
    dispatch(Action::Explain);
    if let Some(Attempt { challenge, guess: Some(guess), .. }) = store::app().challenges().attempt {
        progress::record(challenge, guess);
    }
}

fn open_lab() {
    dispatch(Action::Look(0));
    browser::focus_soon(".challenge-notice");
    // Pressing an open panel's tab scrolls to it. On a phone that would take the notice out of view.
    if gloo::utils::window().match_media("(width >= 52rem)").ok().flatten().is_some_and(|wide| wide.matches())
    {
        browser::after_render(|| _ = browser::find(".tabs [aria-expanded=true]").map(|tab| tab.click()));
    }
}

pub fn attempt(Attempt { challenge, guess, explained }: Attempt) -> Html {
    let verdict = challenge.verdict();
    let say = |part: &str| text(challenge, part, &verdict.figures);
    let choice = |&choice: &Choice| {
        let chosen = guess == Some(choice);
        if !explained {
            return html! { <li>{button(say(choice.keyword()), on(Action::Guess(choice))).pressed(chosen)}</li> };
        }
        let right = verdict.is_right(choice);
        html! {
            <li class={classes!("judged", right.then_some("right"), chosen.then_some("chosen"))}>
                {outcome(right, say(choice.keyword()))}
                if right { {" "}<span class="tag">{t!("quiz.answer")}</span> }
                if chosen { {" "}<span class="tag">{t!("quiz.yours")}</span> }
                <p>{if right { say("why") } else { say(&format!("not-{}", choice.keyword())) }}</p>
            </li>
        }
    };
    let to_lab = Callback::from(|_| {
        commit();
        open_lab();
    });
    let explain = Callback::from(|_| {
        commit();
        browser::focus_soon(".challenge h2");
    });
    html! {
        <section class="card challenge">
            <div class="card-head">
                <span class="note">{t!("quiz.number", number = challenge as usize + 1, all = Challenge::ALL.len())}</span>
                {link_to(None, "lesson-link", None, t!("quiz.all").into())}
            </div>
            <h1>{say("title")}</h1>
            <p class="question">{say("question")}</p>
            if let Some(guess) = guess.filter(|_| explained) {
                <h2 tabindex="-1" data-testid="challenge-result" data-value={u8::from(verdict.is_right(guess)).to_string()}>
                    {if verdict.is_right(guess) { t!("quiz.right") } else { t!("quiz.wrong") }}
                </h2>
            } else {
                <h2>{t!("quiz.predict")}</h2>
            }
            <ul class="choices">{for Choice::ALL.iter().map(choice)}</ul>
            <div class="row">
                if explained {
                    {link_to(challenge.next(), "button primary", Some("next"), if challenge.next().is_some() { t!("quiz.next") } else { t!("quiz.all") }.into())}
                    {button(t!("quiz.look-again"), to_lab)}
                    {button(t!("quiz.again"), on(Action::Open(Some(challenge)))).quiet()}
                } else {
                    {button(t!("quiz.look"), to_lab).primary().disabled(guess.is_none()).test_id("challenge-look").key("next")}
                    {button(t!("quiz.skip"), explain).quiet().disabled(guess.is_none()).test_id("challenge-explain")}
                }
            </div>
        </section>
    }
}

/// Shown above a lab that a challenge opened.
pub fn notice(app: &App) -> Html {
    let Some((Attempt { challenge, .. }, shown)) = course::challenges::notice(app) else {
        return Html::default();
    };
    let state = |state: usize| {
        (text(challenge, &format!("state-{}", state + 1), &[]), state == shown, on(Action::Look(state)))
    };
    let states = challenge.states().len();
    let back = Callback::from(|_| {
        dispatch(Action::LeaveLab);
        dispatch(kit::Action::Go(course::challenges::PAGE));
        browser::focus_soon(".challenge h2");
    });
    html! {
        <div class="notice challenge-notice" tabindex="-1">
            <p>{text(challenge, "look", &[])}</p>
            if states > 1 { {segmented(t!("quiz.states"), (0..states).map(state).collect())} }
            {button(t!("quiz.explain"), back).primary().test_id("challenge-back").key("next")}
            {button(t!("app.close"), on(Action::LeaveLab)).icon(Icon::Close)}
        </div>
    }
}
