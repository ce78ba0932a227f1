//! Challenges and practice. Expected figures are worked by hand, or are exact fractions.

mod challenges;
mod practice;

use kit::{Action, App};

fn open(link: &str) -> App {
    let mut app = course::app();
    assert_eq!(app.update(Action::Load(link.into())), Ok(()), "{link}");
    app
}
