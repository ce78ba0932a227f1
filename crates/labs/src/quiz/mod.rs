//! Where the learner is in the challenges and exercises.

mod challenge;
pub mod practice;

pub use challenge::{Challenge, Choice, Figure, Verdict};

use crate::App;
use crate::app::Page;
use crate::link::{Cause, Keyword, Reader, Writer};
use crate::number::{Bounds, SEED};
use practice::{Exercise, Kind, Mark};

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
    /// Which of the challenge's states was opened in its lab.
    pub in_lab: Option<usize>,
    pub exercise: Kind,
    pub seed: u32,
    /// With the exercise and seed that it belongs to. No link holds it.
    work: Option<(Kind, u32, Work)>,
}

/// What the learner has done with an exercise. It outlives a visit to the lab.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub typed: [String; 2],
    /// Whether what is typed has been handed in since it last changed.
    pub checked: bool,
    pub edge_chosen: Option<bool>,
    pub solution_shown: bool,
}

impl Work {
    /// The worst of the answers' marks, with the text that earned it.
    pub fn mark(&self, exercise: &Exercise) -> Option<(Mark, &str)> {
        if let Exercise::Graphs(table) = exercise {
            let is_right = self.edge_chosen? == table.edge_wins();
            return Some((if is_right { Mark::Right } else { Mark::Wrong }, ""));
        }
        let answers = exercise.answers();
        let marks = answers.iter().zip(&self.typed).map(|(answer, typed)| (answer.mark(typed), &**typed));
        marks.max_by_key(|(mark, _)| *mark as u8).filter(|_| self.checked)
    }
}

impl State {
    pub fn work(&self) -> Work {
        match &self.work {
            Some((kind, seed, work)) if (*kind, *seed) == (self.exercise, self.seed) => work.clone(),
            _ => Work::default(),
        }
    }

    pub(crate) fn unanswered(&self) -> Self {
        let attempt = self.attempt.map(|attempt| Attempt { guess: None, explained: false, ..attempt });
        Self { attempt, ..self.clone() }
    }

    /// The lab no longer shows what the challenge put there.
    pub fn leave_lab(&mut self) {
        self.in_lab = None;
    }

    /// The attempt whose notice stands over this page, and which of its states was opened.
    pub fn notice(&self, page: Page) -> Option<(Attempt, usize)> {
        self.attempt.zip(self.in_lab).filter(|(attempt, _)| attempt.challenge.lab() == page)
    }
}

#[derive(Clone)]
pub enum Action {
    /// Starts a challenge afresh, or shows the list.
    Open(Option<Challenge>),
    Guess(Choice),
    Explain,
    /// Opens one of the challenge's states in its lab, as one undo step there.
    Look(usize),
    LeaveLab,
    Practise(Kind, u32),
    Work(Work),
    /// Opens the exercise's data in its lab.
    CheckInLab,
}

pub fn update(app: &mut App, action: Action) {
    let state = &mut app.quiz;
    match (action, state.attempt.as_mut()) {
        (Action::Open(challenge), _) => {
            state.attempt = challenge.map(|challenge| Attempt { challenge, guess: None, explained: false });
            state.leave_lab();
        }
        (Action::Guess(choice), Some(attempt)) if !attempt.explained => attempt.guess = Some(choice),
        (Action::Explain, Some(attempt)) => attempt.explained = attempt.guess.is_some(),
        (Action::Look(position), Some(attempt)) => {
            if let Some(link) = attempt.challenge.states().get(position) {
                open_lab(app, link);
                app.quiz.in_lab = Some(position);
            }
        }
        (Action::Guess(_) | Action::Explain | Action::Look(_), _) => {}
        (Action::LeaveLab, _) => state.leave_lab(),
        (Action::Practise(kind, seed), _) => (state.exercise, state.seed) = (kind, seed),
        (Action::Work(mut work), _) => {
            let mark = work.mark(&state.exercise.exercise(state.seed));
            // A right answer opens the solution, and so does a choice between two.
            work.solution_shown |= matches!(mark, Some((Mark::Right, _))) || work.edge_chosen.is_some();
            state.work = Some((state.exercise, state.seed, work));
        }
        (Action::CheckInLab, _) => {
            let link = state.exercise.exercise(state.seed).link();
            open_lab(app, &link);
        }
    }
}

fn open_lab(app: &mut App, link: &str) {
    let opened = app.update(crate::Action::Open(link.to_owned()));
    debug_assert!(opened.is_ok(), "{link}");
}

/// The word after the page's own, as in `#/challenges/order`.
fn place<K: Keyword>(reader: &mut Reader) -> Option<K> {
    let found = reader.path().get(1).map(|word| K::from_keyword(word))?.filter(|_| reader.path().len() == 2);
    if found.is_none() {
        reader.reject_path();
    }
    found
}

pub fn read(app: &mut App, reader: &mut Reader) {
    let state = &mut app.quiz;
    if app.page == Page::Practice {
        state.exercise = place(reader).unwrap_or_default();
        state.seed = reader.number("seed", SEED).unwrap_or(0.0) as u32;
    } else {
        state.leave_lab();
        state.attempt = place(reader).map(|challenge| {
            let explained = reader.flag("explain");
            read_attempt(challenge, explained, reader)
        });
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

/// The part of a lab's address that keeps a challenge's notice over it.
pub fn read_notice(app: &mut App, reader: &mut Reader) {
    let Some(challenge) = reader.keyword::<Challenge>("challenge") else { return };
    let state = reader.number("look", Bounds::whole(1.0, challenge.states().len() as f64)).unwrap_or(1.0);
    app.quiz.attempt = Some(read_attempt(challenge, true, reader));
    app.quiz.in_lab = Some(state as usize - 1);
    if challenge.lab() != app.page {
        let here = Challenge::ALL.iter().filter(|other| other.lab() == app.page);
        reader.reject(
            "challenge",
            challenge.keyword(),
            Cause::NotOneOf(here.map(|other| other.keyword()).collect()),
        );
    }
}

pub fn write_notice(app: &App, writer: &mut Writer) {
    if let Some((Attempt { challenge, guess: Some(guess), .. }, state)) = app.quiz.notice(app.page) {
        writer.keyword("challenge", challenge);
        writer.keyword("guess", guess);
        writer.number_unless("look", state as f64 + 1.0, 1.0);
    }
}

pub fn write(app: &App, page: Page, writer: &mut Writer) {
    let state = &app.quiz;
    if page == Page::Practice {
        writer.segment(state.exercise.keyword());
        writer.number("seed", state.seed.into());
    } else if let Some(attempt) = state.attempt {
        writer.segment(attempt.challenge.keyword());
        if let Some(guess) = attempt.guess {
            writer.keyword("guess", guess);
        }
        writer.flag("explain", attempt.explained);
    }
}
