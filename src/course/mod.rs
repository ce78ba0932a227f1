//! The pages that teach with the labs: lessons, challenges and practice.

mod challenges;
mod lessons;
mod practice;

use crate::models::coin;
use crate::parts::Code;
use crate::prelude::*;
use course::HasCourse;
use models::coin::CoinLab;

pub const LESSONS: Code = Code {
    // The coin's lesson works on the coin lab's numbers.
    wake: |app| app.wake::<CoinLab>().and(app.wake::<course::lessons::State>()),
    explain: coin::PAGE.explain,
    _builds_on: &[coin::PANELS, crate::network::PAGE],
    ..Code::of(|app| html! { <lessons::LessonPage {app} /> })
};
pub const CHALLENGES: Code = Code {
    wake: App::wake::<course::challenges::State>,
    link_contents: |app| app.challenges().attempt.map(|_| note(t!("share.about-question"))),
    notice: challenges::notice,
    ..Code::of(|app| quiz(app.challenges().attempt.map_or_else(challenges::list, challenges::attempt)))
};
pub const PRACTICE: Code = Code {
    wake: App::wake::<course::practice::State>,
    link_contents: |_| Some(note(t!("share.about-question"))),
    ..Code::of(|app| quiz(html! { <practice::Practice {app} /> }))
};

fn quiz(content: Html) -> Html {
    html! { <div class="quiz">{content}</div> }
}

/// "1/1,320", from the probability's log.
fn one_in(ln: f64) -> String {
    format!("1/{}", format::fixed((-ln).exp(), 0))
}

/// "Right" or "not quite", in a word and a sign as well as a colour.
fn outcome(right: bool, text: String) -> Html {
    let (class, sign) = if right { ("good", "✓ ") } else { ("bad", "✗ ") };
    html! { <strong {class}><span aria-hidden="true">{sign}</span>{text}</strong> }
}
