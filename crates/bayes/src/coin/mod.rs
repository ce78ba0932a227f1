//! The Beta distribution and the Beta–Bernoulli model.
//!
//! Parameters may run from about 1e-150 to 1e9. Every loop is bounded, and no result is NaN.

mod curve;
mod flips;
mod model;
mod regions;
mod tails;

pub use flips::{Flips, mystery_mu};
pub use model::{Counts, binomial};
pub use regions::{Interval, Region};

use tails::Point;

/// The distribution of a coin's chance of heads. Both parameters are positive and finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beta {
    pub a: f64,
    pub b: f64,
}

/// Where a density is highest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// One point, which may be 0 or 1.
    At(f64),
    /// The density grows without bound towards 0 and towards 1.
    BothEnds,
    Flat,
}

impl Beta {
    pub const FLAT: Self = Self::new(1.0, 1.0);

    pub const fn new(a: f64, b: f64) -> Self {
        Self { a, b }
    }

    /// a + b: the number of flips that this belief is worth.
    pub fn strength(self) -> f64 {
        self.a + self.b
    }

    /// Also the predictive probability of heads.
    pub fn mean(self) -> f64 {
        self.a / self.strength()
    }

    /// The distribution of 1 − μ.
    pub fn mirrored(self) -> Self {
        Self::new(self.b, self.a)
    }

    pub fn variance(self) -> f64 {
        self.mean() * self.mirrored().mean() / (self.strength() + 1.0)
    }

    pub fn sd(self) -> f64 {
        self.variance().sqrt()
    }

    pub fn mode(self) -> Mode {
        let Self { a, b } = self;
        if a > 1.0 && b > 1.0 {
            Mode::At((a - 1.0) / ((a - 1.0) + (b - 1.0)))
        } else if a < 1.0 && b < 1.0 {
            Mode::BothEnds
        } else if a == b {
            Mode::Flat
        } else {
            Mode::At(if a < b { 0.0 } else { 1.0 })
        }
    }

    /// Infinite at 0 when a < 1, and at 1 when b < 1.
    pub fn density(self, x: f64) -> f64 {
        let at_end = |near: f64, far: f64| match near {
            ..1.0 => f64::INFINITY,
            1.0 => far,
            _ => 0.0,
        };
        match x {
            0.0 => at_end(self.a, self.b),
            1.0 => at_end(self.b, self.a),
            0.0..1.0 => self.ln_density(Point::at(x)).exp(),
            _ => 0.0,
        }
    }

    pub fn cdf(self, x: f64) -> f64 {
        match x {
            ..=0.0 => 0.0,
            1.0.. => 1.0,
            _ => self.ln_cdf(Point::at(x)).exp(),
        }
    }

    /// 1 − cdf, with its digits kept when it is small.
    pub fn upper_tail(self, x: f64) -> f64 {
        match x {
            ..=0.0 => 1.0,
            1.0.. => 0.0,
            _ => self.mirrored().ln_cdf(Point::at(x).mirrored()).exp(),
        }
    }

    /// The area under the density over an interval.
    pub fn probability(self, Interval { low, high }: Interval) -> f64 {
        let below = self.cdf(low);
        let area =
            if below < 0.5 { self.cdf(high) - below } else { self.upper_tail(low) - self.upper_tail(high) };
        area.max(0.0)
    }

    /// A quantile too small for an f64 is 0.
    pub fn quantile(self, p: f64) -> f64 {
        match p {
            ..=0.0 => 0.0,
            ..=0.5 => self.point_above(p.ln()).x,
            1.0.. => 1.0,
            _ => self.mirrored().point_above((-p).ln_1p()).y,
        }
    }
}
