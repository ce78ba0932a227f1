//! Where the learner is in the exercises.

mod exercise;

pub use exercise::{Answer, Coin, Exercise, Kind, Mark, Table};

use kit::link::{Keyword, Reader, Writer};
use kit::number::SEED;
use kit::{App, Page, Role};

pub const PAGE: Page = Page { name: "practice", role: Role::Text };

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub task: Task,
    /// No link holds it.
    work: Option<(Task, Work)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Task {
    pub kind: Kind,
    pub seed: u32,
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
    pub fn exercise(&self) -> Exercise {
        self.task.kind.exercise(self.task.seed)
    }

    pub fn work(&self) -> Work {
        match &self.work {
            Some((task, work)) if *task == self.task => work.clone(),
            _ => Work::default(),
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Practise(Kind, u32),
    Work(Work),
    /// Opens the exercise's data in its lab.
    CheckInLab,
}

impl From<Action> for kit::Action {
    fn from(action: Action) -> Self {
        Self::change(move |app| update(app, action.clone()))
    }
}

fn update(app: &mut App, action: Action) -> Result<(), kit::Error> {
    let state: &mut State = app.edit();
    match action {
        Action::Practise(kind, seed) => state.task = Task { kind, seed },
        Action::Work(mut work) => {
            let mark = work.mark(&state.exercise());
            // A right answer opens the solution, and so does a choice between two.
            work.solution_shown |= matches!(mark, Some((Mark::Right, _))) || work.edge_chosen.is_some();
            state.work = Some((state.task, work));
        }
        Action::CheckInLab => {
            let link = state.exercise().link();
            return app.update(kit::Action::Open(link));
        }
    }
    Ok(())
}

impl kit::State for State {
    fn page() -> Page {
        PAGE
    }

    fn read(&mut self, reader: &mut Reader, _: &mut App) {
        let kind = crate::place(reader).unwrap_or_default();
        self.task = Task { kind, seed: reader.number("seed", SEED).unwrap_or(0.0) as u32 };
    }

    fn write(&self, writer: &mut Writer, _: &App) {
        writer.segment(self.task.kind.keyword());
        writer.number("seed", self.task.seed.into());
    }
}
