//! Where the learner is in the lessons, and how their figures are set.

pub mod coin;
pub mod network;
pub mod search;
mod values;

pub use values::{Value, values};

use kit::link::{Keyword, Reader, Writer};
use kit::number::{self, Bounds};
use kit::{App, Page, Role, keywords};
use models::coin::{CoinLab, HasCoin};
use std::ops::RangeInclusive;

pub const PAGE: Page = Page { name: "lessons", role: Role::Text };

/// The textbook's equations (3.10) to (3.22), which the coin's lesson derives.
const EQUATIONS: RangeInclusive<u8> = 10..=22;

keywords! {
    pub enum Lesson {
        Coin = "coin",
        Network = "network",
        Search = "search",
    }
}

keywords! {
    /// A figure's control. Each holds a small whole number.
    pub enum Knob {
        Divided = "divided",
        Percent = "percent",
        Swept = "swept",
        NextFlip = "next",
        Multiplied = "multiplied",
        Stage = "stage",
        Edges = "edges",
        Symbol = "symbol",
        Family = "family",
        Case = "case",
        Variables = "variables",
        Climb = "climb",
        Xor = "xor",
    }
}

impl Knob {
    /// Its lesson, its values and its default.
    fn definition(self) -> (Lesson, RangeInclusive<u8>, u8) {
        match self {
            Self::Divided | Self::Swept | Self::Multiplied => (Lesson::Coin, 0..=1, 0),
            Self::Percent => (Lesson::Coin, 1..=99, 50),
            Self::NextFlip => (Lesson::Coin, 0..=1, 1),
            Self::Stage => (Lesson::Coin, 0..=3, 0),
            Self::Edges => (Lesson::Network, 0..=7, network::CHAIN),
            Self::Symbol => (Lesson::Network, 0..=5, 0),
            Self::Family => (Lesson::Network, 1..=3, 2),
            Self::Case => (Lesson::Network, 1..=10, 1),
            Self::Variables => (Lesson::Search, 2..=20, 5),
            Self::Climb | Self::Xor => (Lesson::Search, 0..=2, 0),
        }
    }

    pub fn range(self) -> RangeInclusive<u8> {
        self.definition().1
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// `None` is the index.
    pub lesson: Option<Lesson>,
    /// The id of a section, line or figure. Only the lesson's text knows which ids there are.
    pub place: Option<String>,
    /// Whether the lines that follow `place` in its derivation are still hidden.
    pub stepping: bool,
    /// Whether formulas show numbers in place of symbols.
    pub numbers: bool,
    /// Counts arrivals, so that the page scrolls again when a link names the same place.
    pub visits: u32,
    knobs: [Option<u8>; Knob::ALL.len()],
}

impl State {
    pub fn get(&self, knob: Knob) -> u8 {
        self.knobs[knob as usize].unwrap_or(knob.definition().2)
    }

    pub fn is_on(&self, knob: Knob) -> bool {
        self.get(knob) == 1
    }

    fn set(&mut self, knob: Knob, value: u8) {
        let (_, range, default) = knob.definition();
        if range.contains(&value) {
            self.knobs[knob as usize] = (value != default).then_some(value);
        }
    }

    fn knobs(&self) -> impl Iterator<Item = Knob> + use<> {
        let lesson = self.lesson;
        Knob::ALL.iter().copied().filter(move |knob| Some(knob.definition().0) == lesson)
    }
}

#[derive(Clone)]
pub enum Action {
    /// Goes to a lesson or the index, with every line shown.
    Open(Option<Lesson>, Option<String>),
    /// Goes to a line or figure of this lesson, and hides the rest of its derivation.
    Step(String),
    ShowAll,
    ShowNumbers(bool),
    Turn(Knob, u8),
}

impl From<Action> for kit::Action {
    fn from(action: Action) -> Self {
        Self::change(move |app| {
            update(app.edit(), action.clone());
            Ok(())
        })
    }
}

fn update(state: &mut State, action: Action) {
    match action {
        Action::Open(lesson, place) => {
            (state.lesson, state.place, state.stepping) = (lesson, place, false);
            state.visits += 1;
        }
        Action::Step(place) => (state.place, state.stepping) = (Some(place), true),
        Action::ShowAll => state.stepping = false,
        Action::ShowNumbers(numbers) => state.numbers = numbers,
        Action::Turn(knob, value) => state.set(knob, value),
    }
}

pub fn equations() -> impl Iterator<Item = String> {
    EQUATIONS.map(|number| format!("3.{number}"))
}

/// The equation that a reader means by "3.17", "（３．１７）", "式3-17" or "eq. 3.17".
pub fn find_equation(text: &str) -> Option<String> {
    let text: String = text.chars().map(number::narrow).collect();
    let digits: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let wanted = digits.join(".");
    equations().find(|equation| *equation == wanted)
}

impl kit::State for State {
    fn page() -> Page {
        PAGE
    }

    fn place(&self) -> Option<&'static str> {
        self.lesson.map(Keyword::keyword)
    }

    fn reopen(&mut self) {
        *self = Self::default();
    }

    fn read(&mut self, reader: &mut Reader, app: &mut App) {
        let path = reader.path().to_vec();
        let lesson = path.get(1).and_then(|name| Lesson::from_keyword(name));
        let mut state = State { lesson, visits: self.visits + 1, ..State::default() };
        if path.len() > 3 || (path.len() > 1 && lesson.is_none()) {
            reader.reject_path();
            reader.skip_rest();
        } else if lesson.is_some() {
            state.place = path.get(2).map(|place| find_equation(place).unwrap_or_else(|| place.clone()));
            state.stepping = reader.flag("step");
            state.numbers = reader.flag("numbers");
            for knob in state.knobs() {
                let bounds = Bounds::whole((*knob.range().start()).into(), (*knob.range().end()).into());
                if let Some(value) = reader.number(knob.keyword(), bounds) {
                    state.set(knob, value as u8);
                }
            }
            if lesson == Some(Lesson::Coin) {
                read_coin(app, reader);
            }
        }
        *self = state;
    }

    fn write(&self, writer: &mut Writer, app: &App) {
        let Some(lesson) = self.lesson else { return };
        writer.segment(lesson.keyword());
        if let Some(place) = &self.place {
            writer.segment(place);
        }
        writer.flag("step", self.stepping);
        writer.flag("numbers", self.numbers);
        for knob in self.knobs() {
            if let Some(value) = self.knobs[knob as usize] {
                writer.number(knob.keyword(), value.into());
            }
        }
        if lesson == Lesson::Coin {
            app.coin().write_link(writer);
        }
    }
}

/// A link that gives neither a prior nor flips leaves the lab as it is.
fn read_coin(app: &mut App, reader: &mut Reader) {
    if !["a", "b", "flips", "bits", "heads", "tails", "draws"].iter().any(|name| reader.has(name)) {
        return;
    }
    if reader.returns_from == Some(models::coin::PAGE) {
        // The lesson works on the lab's numbers, which are newer than those in its address.
        CoinLab::default().read_link(reader);
    } else {
        app.edit::<CoinLab>().read_link(reader);
    }
}
