//! The curves of the coin's lesson that are not densities.

use bayes::coin::{Beta, Counts};
use bayes::gamma::ln_gamma;
use std::f64::consts::LN_10;

/// ln C(a, b) of equation (3.11).
pub fn ln_normaliser(Beta { a, b }: Beta) -> f64 {
    ln_gamma(a + b) - ln_gamma(a) - ln_gamma(b)
}

/// A Beta density times a constant, which is then its area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shaded {
    pub shape: Beta,
    pub ln_area: f64,
}

impl Shaded {
    /// The numerator of (3.12).
    pub fn likelihood_times_prior(prior: Beta, counts: Counts) -> Self {
        Self { shape: prior.posterior(counts), ln_area: prior.ln_evidence(counts) }
    }

    /// The integrand of (3.17).
    pub fn integrand(prior: Beta, head: bool) -> Self {
        let shape = prior.posterior(Counts::default().and(head));
        Self { shape, ln_area: -ln_normaliser(shape) }
    }

    #[must_use]
    pub fn normalised(self) -> Self {
        Self { ln_area: 0.0, ..self }
    }

    /// The area as a factor and a power of ten, since no float may hold it. The power is 0 if it can be.
    pub fn scale(self) -> (f64, i32) {
        let log10 = self.ln_area / LN_10;
        let power = if log10.abs() < 3.0 { 0.0 } else { log10.floor() };
        (10f64.powf(log10 - power), power as i32)
    }
}
