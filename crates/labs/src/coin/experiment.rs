//! What undo restores: the prior, the coin and its flips.

use super::{Data, Error, Record, check_open, checked_prior};
use bayes::coin::{Beta, Counts, mystery_mu};

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub prior: Beta,
    pub coin: Coin,
    pub seed: u32,
    pub record: Record,
}

/// The coin that Flip uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coin {
    /// The data came from elsewhere, so it has no true μ. Flipping makes it a fair coin.
    Unstated,
    Known(f64),
    /// A code that stands for a hidden μ.
    Mystery(u32),
}

impl Coin {
    pub(super) fn mu(self) -> f64 {
        match self {
            Self::Unstated => 0.5,
            Self::Known(mu) => mu,
            Self::Mystery(code) => mystery_mu(code),
        }
    }

    /// The true μ, where it may be shown.
    pub fn truth(self) -> Option<f64> {
        matches!(self, Self::Known(_)).then(|| self.mu())
    }

    /// The μ of the next flip, unless it is a secret.
    pub fn next_mu(self) -> Option<f64> {
        (!matches!(self, Self::Mystery(_))).then(|| self.mu())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Flat,
    Jeffreys,
    ConfidentFair,
}

impl Preset {
    pub fn prior(self) -> Beta {
        match self {
            Self::Flat => Beta::FLAT,
            Self::Jeffreys => Beta::new(0.5, 0.5),
            Self::ConfidentFair => Beta::new(50.0, 50.0),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PriorEdit {
    A(f64),
    B(f64),
    /// Keeps a + b.
    Mean(f64),
    /// Sets a + b, and keeps the mean.
    Strength(f64),
    Preset(Preset),
}

impl PriorEdit {
    pub(super) fn applied_to(self, prior: Beta) -> Result<Beta, Error> {
        // Twelve digits, so that a mean of 0.7 and a strength of 10 give b = 3 and not 3.0000000000000004.
        let tidy = |value: f64| format!("{value:.11e}").parse().unwrap_or(value);
        let split = |heads: f64, tails: f64, strength: f64| (tidy(heads * strength), tidy(tails * strength));
        let (a, b) = match self {
            Self::A(a) => (a, prior.b),
            Self::B(b) => (prior.a, b),
            Self::Mean(mean) => split(mean, 1.0 - mean, prior.strength()),
            Self::Strength(strength) => split(prior.predictive(true), prior.predictive(false), strength),
            Self::Preset(preset) => return Ok(preset.prior()),
        };
        checked_prior(a, b)
    }

    pub(super) fn gesture(self) -> Option<&'static str> {
        match self {
            Self::A(_) => Some("a"),
            Self::B(_) => Some("b"),
            Self::Mean(_) => Some("mean"),
            Self::Strength(_) => Some("strength"),
            Self::Preset(_) => None,
        }
    }
}

impl Experiment {
    pub(super) fn example() -> Self {
        let flips = "HHTHHHTHTH".chars().map(|letter| letter == 'H').collect();
        Self { prior: Beta::new(2.0, 2.0), coin: Coin::Known(0.75), seed: 0, record: Record::ordered(flips) }
    }

    pub(super) fn open(&mut self, prior: Option<(f64, f64)>, data: Data) -> Result<(), Error> {
        self.record = match data {
            Data::Sequence(flips) => {
                check_open(prior, flips.len() as u64)?;
                Record::ordered(flips.into_iter().collect())
            }
            Data::Counts { heads, tails } => {
                check_open(prior, heads.saturating_add(tails))?;
                Record::unordered(Counts::new(heads as u32, tails as u32), 0)
            }
        };
        self.prior = prior.map_or(self.prior, |(a, b)| Beta::new(a, b));
        self.coin = Coin::Unstated;
        Ok(())
    }

    pub(super) fn flip(&mut self, count: u32) -> Result<(), Error> {
        if self.coin == Coin::Unstated {
            self.reveal();
        }
        self.record.draw(count, self.coin.mu(), self.seed)
    }

    pub(super) fn set_coin(&mut self, coin: Coin) {
        if coin.mu() != self.coin.mu() {
            self.record.end_draws();
        }
        self.coin = coin;
    }

    pub(super) fn reveal(&mut self) {
        self.coin = Coin::Known(self.coin.mu());
    }

    /// The seed moves on, or the next run would repeat the last.
    pub(super) fn reset(&mut self) {
        if !self.record.flips().is_empty() {
            self.record = Record::default();
            self.seed = self.seed.wrapping_add(1);
        }
    }
}
