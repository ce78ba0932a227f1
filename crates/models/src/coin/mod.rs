//! The coin lab's state.

mod experiment;
pub mod figure;
mod link;
pub mod panels;
mod record;
mod sequence;
mod settings;

pub use experiment::{Coin, Experiment, Preset, PriorEdit};
pub use record::Record;
pub use settings::{AHEAD, LEVEL, MAX_RIVALS, Panel, PriorForm, SPEED, Setting, Settings};

use bayes::coin::{Beta, Counts, Flips, Interval};
use kit::history::History;
use kit::limits::{Excess, MAX_OBSERVATIONS, check_observations, checked_prior};
use kit::link::{Keyword, Reader, Writer};
use kit::number::Bounds;
use kit::{App, Page, Role};

pub const PAGE: Page = Page { name: "coin", role: Role::Lab };
pub const COUNT: Bounds = Bounds::whole(0.0, MAX_OBSERVATIONS as f64);
/// The level of the interval on the main chart.
pub const MAIN_LEVEL: f64 = 0.95;

/// The default is the example that a bare `#/coin` opens.
#[derive(Clone, Debug)]
pub struct CoinLab {
    history: History<Experiment>,
    /// How many flips are in view, while that is fewer than all.
    rewound_to: Option<u32>,
    interruptions: u32,
    pub settings: Settings,
}

pub trait HasCoin {
    fn coin(&self) -> &CoinLab;
}

impl HasCoin for App {
    fn coin(&self) -> &CoinLab {
        self.get()
    }
}

/// Observations from outside the lab. Heads are `true`.
#[derive(Clone, Debug)]
pub enum Data {
    Sequence(Vec<bool>),
    Counts { heads: u64, tails: u64 },
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Replaces the data, and the prior's (a, b) if one is given, as one undo step.
    Open {
        prior: Option<(f64, f64)>,
        data: Data,
    },
    /// Replaces the data with a typed or pasted sequence.
    Enter(String),
    Prior(PriorEdit),
    Flip(u32),
    /// Adds a head (`true`) or a tail by hand.
    Add(bool),
    TurnOver(u32),
    /// Reorders the flips in view.
    Shuffle,
    /// Keeps the counts and gives up the order, so that the link is short.
    ForgetOrder,
    /// Clears the flips, and keeps the prior and the coin.
    Reset,
    /// Draws the coin's own run again, and keeps any other flips.
    SetMu(f64),
    /// Starts afresh with the coin that this code stands for.
    Mystery(u32),
    Reveal,
    /// Shows only this many flips.
    Rewind(u32),
    /// Shows one more flip, if there is one.
    Forward,
    Back,
    /// `Forward`, and then goes on with the coin's own run, as one undo step.
    Play,
    Undo,
    Redo,
    Set(Setting),
}

kit::nest!(Action: PriorEdit => Action::Prior, Setting => Action::Set);
kit::nest!(kit::Action: PriorEdit => <kit::Action as From<Action>>::from, Setting => <kit::Action as From<Action>>::from);
kit::nest!(Error: Excess => Error::Excess);

impl From<Action> for kit::Action {
    fn from(action: Action) -> Self {
        Self::change(move |app| Ok(app.edit::<CoinLab>().update(action.clone())?))
    }
}

impl kit::Reason for Error {}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Excess(Excess),
    /// Lines and columns count from 1.
    Stray {
        character: char,
        line: u32,
        column: u32,
    },
    /// A typed sequence has nothing but separators.
    NoFlips,
    /// A typed sequence could be counts, as "10 heads, 11 tails" and "10, 11" could.
    LooksLikeCounts,
    /// A link gives the coin both as `mu` and as `mystery`.
    TwoCoins,
    /// A link compares more than `MAX_RIVALS` other priors.
    TooManyRivals,
}

/// The numbers of the first screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readout {
    pub prior: Beta,
    pub counts: Counts,
    pub posterior: Beta,
    pub interval: Interval,
    pub ln_evidence: f64,
}

impl Default for CoinLab {
    fn default() -> Self {
        Self {
            history: History::new(Experiment::example()),
            rewound_to: None,
            interruptions: 0,
            settings: Settings::default(),
        }
    }
}

impl CoinLab {
    pub fn experiment(&self) -> &Experiment {
        self.history.present()
    }

    pub fn prior(&self) -> Beta {
        self.experiment().prior
    }

    /// Every flip, in view or not.
    pub fn flips(&self) -> &Flips {
        self.experiment().record.flips()
    }

    /// How many flips are in view. Every number on the page uses just these.
    pub fn shown(&self) -> u32 {
        self.rewound_to.unwrap_or(self.flips().len())
    }

    pub fn counts(&self) -> Counts {
        self.flips().counts_of_first(self.shown())
    }

    pub fn posterior(&self) -> Beta {
        self.posterior_after(self.shown())
    }

    fn posterior_after(&self, flips: u32) -> Beta {
        self.prior().posterior(self.flips().counts_of_first(flips))
    }

    pub fn readout(&self) -> Readout {
        let (prior, counts, posterior) = (self.prior(), self.counts(), self.posterior());
        let interval = posterior.equal_tailed(MAIN_LEVEL);
        Readout { prior, counts, posterior, interval, ln_evidence: prior.ln_evidence(counts) }
    }

    /// Whether `Action::Play` has a flip to show or to make.
    pub fn can_play(&self) -> bool {
        self.rewound_to.is_some() || self.experiment().record.is_drawn()
    }

    /// How often the flips have been replaced, undone or redone. Playing ends when this changes.
    pub fn interruptions(&self) -> u32 {
        self.interruptions
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn update(&mut self, action: Action) -> Result<(), Error> {
        let (mut next, mut gesture) = (self.experiment().clone(), None);
        let (total, shown) = (self.flips().len(), self.shown());
        let mut rewound_to = None;
        let replaces_flips = matches!(
            action,
            Action::Open { .. } | Action::Enter(_) | Action::ForgetOrder | Action::Reset | Action::Mystery(_)
        );
        match action {
            Action::Open { prior, data } => next.open(prior, data)?,
            Action::Enter(text) => next.open(None, Data::Sequence(sequence::parse_typed(&text)?))?,
            Action::Prior(edit) => {
                next.prior = edit.applied_to(next.prior)?;
                (gesture, rewound_to) = (edit.gesture(), self.rewound_to);
            }
            Action::Flip(count) => next.flip(count)?,
            Action::Add(head) => next.add(head)?,
            Action::TurnOver(index) => {
                next.turn_over(index);
                rewound_to = self.rewound_to;
            }
            Action::Shuffle => {
                next.record.shuffle(shown);
                rewound_to = self.rewound_to;
            }
            Action::ForgetOrder => next.record = Record::unordered(self.flips().counts(), 0),
            Action::Reset => next.reset(),
            Action::SetMu(mu) => {
                next.set_mu(mu)?;
                (gesture, rewound_to) = (Some("mu"), self.rewound_to);
            }
            Action::Mystery(code) => next.start_mystery(code),
            Action::Reveal => {
                next.reveal();
                rewound_to = self.rewound_to;
            }
            Action::Rewind(count) => rewound_to = Some(count),
            Action::Back => rewound_to = Some(shown.saturating_sub(1)),
            Action::Forward | Action::Play if shown < total => rewound_to = Some(shown + 1),
            Action::Play if self.can_play() => {
                next.flip(1)?;
                gesture = Some("play");
            }
            Action::Forward | Action::Play => {}
            Action::Undo => return self.travel(History::undo),
            Action::Redo => return self.travel(History::redo),
            Action::Set(setting) => return self.settings.update(setting),
        }
        match gesture {
            Some(gesture) => self.history.commit_gesture(gesture, next),
            None => self.history.commit(next),
        }
        self.interruptions += u32::from(replaces_flips);
        self.rewind(rewound_to);
        Ok(())
    }

    fn rewind(&mut self, count: Option<u32>) {
        self.rewound_to = count.filter(|&count| count < self.flips().len());
    }

    fn travel(&mut self, step: fn(&mut History<Experiment>)) -> Result<(), Error> {
        let total = self.flips().len();
        step(&mut self.history);
        self.interruptions += 1;
        self.rewind(self.rewound_to.filter(|_| self.flips().len() == total));
        Ok(())
    }
}

impl kit::State for CoinLab {
    fn page() -> Page {
        PAGE
    }

    fn read(&mut self, reader: &mut Reader, _: &mut App) {
        self.read_link(reader);
    }

    fn write(&self, writer: &mut Writer, _: &App) {
        self.write_link(writer);
    }

    fn receive(&mut self, reader: &mut Reader) {
        self.read_sent(reader);
    }

    fn open_panel(&self) -> Option<&'static str> {
        self.settings.panel.map(Keyword::keyword)
    }

    fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    fn forget_history(&mut self) {
        self.history = History::new(self.experiment().clone());
    }

    /// A column or a family's row may have been sent here.
    fn forget(&mut self) {
        *self = Self::default();
    }
}
