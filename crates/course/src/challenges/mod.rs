//! Where the learner is in the challenges.

mod catalogue;

pub use catalogue::{Challenge, Choice, Figure, Verdict};

use kit::link::{Cause, Keyword, Reader, Writer};
use kit::number::Bounds;
use kit::{App, Page, Role};

pub const PAGE: Page = Page { name: "challenges", role: Role::Guide };

/// One go at a challenge: predict, look, then read why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub challenge: Challenge,
    pub guess: Option<Choice>,
    /// Never before a guess.
    pub explained: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// `None` is the list of challenges.
    pub attempt: Option<Attempt>,
    /// Which of the challenge's states was last opened in its lab.
    look: usize,
}

/// The attempt whose notice stands over the open page, and which of its states was opened.
pub fn notice(app: &App) -> Option<(Attempt, usize)> {
    let state: &State = app.get();
    Some((state.attempt.filter(|_| app.guided == Some(app.page))?, state.look))
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Starts a challenge afresh, or shows the list.
    Open(Option<Challenge>),
    Guess(Choice),
    Explain,
    /// Opens one of the challenge's states in its lab, as one undo step there.
    Look(usize),
    LeaveLab,
}

impl From<Action> for kit::Action {
    fn from(action: Action) -> Self {
        Self::change(move |app| update(app, action))
    }
}

fn update(app: &mut App, action: Action) -> Result<(), kit::Error> {
    let state: &mut State = app.edit();
    match (action, state.attempt.as_mut()) {
        (Action::Open(challenge), _) => {
            state.attempt = challenge.map(|challenge| Attempt { challenge, guess: None, explained: false });
            app.guided = None;
        }
        (Action::Guess(choice), Some(attempt)) if !attempt.explained => attempt.guess = Some(choice),
        (Action::Explain, Some(attempt)) => attempt.explained = attempt.guess.is_some(),
        (Action::Look(position), Some(attempt)) => {
            if let Some(&link) = attempt.challenge.states().get(position) {
                state.look = position;
                app.update(kit::Action::Open(link.into()))?;
                app.guided = Some(app.page);
            }
        }
        (Action::Guess(_) | Action::Explain | Action::Look(_), _) => {}
        (Action::LeaveLab, _) => app.guided = None,
    }
    Ok(())
}

impl kit::State for State {
    fn page() -> Page {
        PAGE
    }

    fn read(&mut self, reader: &mut Reader, _: &mut App) {
        self.attempt = crate::place(reader).map(|challenge| {
            let explained = reader.flag("explain");
            read_attempt(challenge, explained, reader)
        });
    }

    fn write(&self, writer: &mut Writer, _: &App) {
        let Some(attempt) = self.attempt else { return };
        writer.segment(attempt.challenge.keyword());
        if let Some(guess) = attempt.guess.filter(|_| !writer.is_for_others) {
            writer.keyword("guess", guess);
            writer.flag("explain", attempt.explained);
        }
    }

    fn read_notice(&mut self, reader: &mut Reader, app: &mut App) {
        let Some(challenge) = reader.keyword::<Challenge>("challenge") else { return app.guided = None };
        let look = reader.number("look", Bounds::whole(1.0, challenge.states().len() as f64)).unwrap_or(1.0);
        *self = Self { attempt: Some(read_attempt(challenge, true, reader)), look: look as usize - 1 };
        if let Some(lab) = app.guided.take_if(|lab| *lab != challenge.lab()) {
            let here = Challenge::ALL.iter().filter(|other| other.lab() == lab).map(|other| other.keyword());
            reader.reject("challenge", challenge.keyword(), Cause::NotOneOf(here.collect()));
        }
    }

    fn write_notice(&self, writer: &mut Writer) {
        if let Some(Attempt { challenge, guess: Some(guess), .. }) = self.attempt {
            writer.keyword("challenge", challenge);
            writer.keyword("guess", guess);
            writer.number_unless("look", self.look as f64 + 1.0, 1.0);
        }
    }
}

fn read_attempt(challenge: Challenge, explained: bool, reader: &mut Reader) -> Attempt {
    if explained && !reader.has("guess") {
        reader.reject(
            "guess",
            "",
            Cause::NotOneOf(Choice::ALL.iter().map(|choice| choice.keyword()).collect()),
        );
    }
    let guess = reader.keyword("guess");
    Attempt { challenge, guess, explained: explained && guess.is_some() }
}
