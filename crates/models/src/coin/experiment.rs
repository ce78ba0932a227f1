//! What undo restores: the prior, the coin and its flips.

use super::{Data, Error, Record, check_observations, checked_prior};
use bayes::coin::{Beta, Counts, mystery_mu};

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub prior: Beta,
    pub coin: Coin,
    /// Whether the flips came from this coin, or a link says so. Only then is its μ the true one.
    pub is_source: bool,
    pub seed: u32,
    pub record: Record,
}

/// The coin that Flip uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coin {
    Known(f64),
    /// A code that stands for a hidden μ.
    Mystery(u32),
}

impl Coin {
    pub(super) const FAIR: Self = Self::Known(0.5);

    pub(super) fn mu(self) -> f64 {
        match self {
            Self::Known(mu) => mu,
            Self::Mystery(code) => mystery_mu(code),
        }
    }

    /// The μ of the next flip, unless it is a secret.
    pub fn next_mu(self) -> Option<f64> {
        matches!(self, Self::Known(_)).then(|| self.mu())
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
        let tidy = |value: f64| kit::number::read_plain(&format!("{value:.11e}")).unwrap_or(value);
        let split = |heads: f64, tails: f64, strength: f64| (tidy(heads * strength), tidy(tails * strength));
        let (a, b) = match self {
            Self::A(a) => (a, prior.b),
            Self::B(b) => (prior.a, b),
            Self::Mean(mean) => split(mean, 1.0 - mean, prior.strength()),
            Self::Strength(strength) => split(prior.predictive(true), prior.predictive(false), strength),
            Self::Preset(preset) => return Ok(preset.prior()),
        };
        Ok(checked_prior(a, b)?)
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
    /// This seed's first ten flips are HHTHHHTHTH.
    pub(super) fn example() -> Self {
        let (mu, seed, mut record) = (0.75, 1528, Record::default());
        record.draw(10, mu, seed).expect("ten flips are within the limit");
        Self { prior: Beta::new(2.0, 2.0), coin: Coin::Known(mu), is_source: true, seed, record }
    }

    /// The true μ, if the data has one and it is no secret.
    pub fn truth(&self) -> Option<f64> {
        self.coin.next_mu().filter(|_| self.is_source)
    }

    pub(super) fn open(&mut self, prior: Option<(f64, f64)>, data: Data) -> Result<(), Error> {
        self.record = match data {
            Data::Sequence(flips) => {
                check_observations(flips.len() as u64)?;
                Record::ordered(flips.into_iter().collect())
            }
            Data::Counts { heads, tails } => {
                check_observations(heads.saturating_add(tails))?;
                Record::unordered(Counts::new(heads as u32, tails as u32), 0)
            }
        };
        self.prior = prior.map_or(Ok(self.prior), |(a, b)| checked_prior(a, b))?;
        (self.coin, self.is_source, self.seed) = (Coin::FAIR, false, 0);
        Ok(())
    }

    pub(super) fn flip(&mut self, count: u32) -> Result<(), Error> {
        self.is_source |= self.record.is_drawn();
        self.record.draw(count, self.coin.mu(), self.seed)
    }

    pub(super) fn add(&mut self, head: bool) -> Result<(), Error> {
        self.is_source = false;
        self.record.append(&[head])
    }

    pub(super) fn turn_over(&mut self, index: u32) {
        if index < self.record.flips().len() {
            self.is_source = false;
            self.record.turn_over(index);
        }
    }

    /// The coin's own run is drawn again. Any other flips stay, and so did not come from the new coin.
    pub(super) fn set_mu(&mut self, mu: f64) -> Result<(), Error> {
        if self.coin == Coin::Known(mu) {
            return Ok(());
        }
        self.coin = Coin::Known(mu);
        if self.record.is_drawn() {
            let run = std::mem::take(&mut self.record);
            return self.flip(run.flips().len());
        }
        self.is_source = false;
        self.record.end_draws();
        Ok(())
    }

    pub(super) fn start_mystery(&mut self, code: u32) {
        self.reset();
        (self.coin, self.is_source) = (Coin::Mystery(code), true);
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
