//! What flips do to a Beta belief, and what it predicts of them.

use super::Beta;
use crate::gamma::{ln_evidence, ln_rising};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub heads: u32,
    pub tails: u32,
}

impl Counts {
    pub const fn new(heads: u32, tails: u32) -> Self {
        Self { heads, tails }
    }

    pub fn total(self) -> u32 {
        self.heads + self.tails
    }

    /// These counts and one more flip.
    pub fn and(self, head: bool) -> Self {
        Self::new(self.heads + u32::from(head), self.tails + u32::from(!head))
    }

    /// The maximum-likelihood estimate, which needs at least one flip.
    pub fn mle(self) -> Option<f64> {
        (self.total() > 0).then(|| f64::from(self.heads) / f64::from(self.total()))
    }

    /// ln p(X | μ) of one ordered sequence.
    pub fn ln_likelihood(self, mu: f64) -> f64 {
        let term = |count: u32, ln_chance: f64| if count == 0 { 0.0 } else { f64::from(count) * ln_chance };
        term(self.heads, mu.ln()) + term(self.tails, (-mu).ln_1p())
    }

    /// The likelihood divided by its area, which has the shape of a Beta density.
    pub fn scaled_likelihood(self) -> Beta {
        Beta::FLAT.posterior(self)
    }

    /// ln of the number of sequences with these counts.
    fn ln_orders(self) -> f64 {
        let (fewer, more) = (f64::from(self.heads.min(self.tails)), f64::from(self.heads.max(self.tails)));
        ln_rising(more + 1.0, fewer) - ln_rising(1.0, fewer)
    }
}

/// The probability of these counts, in any order, from a coin with a known μ.
pub fn binomial(mu: f64, counts: Counts) -> f64 {
    (counts.ln_orders() + counts.ln_likelihood(mu)).exp()
}

impl Beta {
    /// Equation (3.15).
    pub fn posterior(self, counts: Counts) -> Self {
        Self::new(self.a + f64::from(counts.heads), self.b + f64::from(counts.tails))
    }

    /// The probability that the next flip falls this way: equations (3.19) and (3.20).
    pub fn predictive(self, head: bool) -> f64 {
        if head { self.mean() } else { self.mirrored().mean() }
    }

    /// ln p(X) of one ordered sequence, with this as the prior.
    pub fn ln_evidence(self, counts: Counts) -> f64 {
        ln_evidence([(self.a, f64::from(counts.heads)), (self.b, f64::from(counts.tails))].into_iter())
    }

    /// ln of the Bayes factor for this prior against a coin known to be fair.
    pub fn ln_bayes_factor(self, counts: Counts) -> f64 {
        self.ln_evidence(counts) - counts.ln_likelihood(0.5)
    }

    /// The probability that the next flips have these counts, in any order.
    pub fn beta_binomial(self, counts: Counts) -> f64 {
        (counts.ln_orders() + self.ln_evidence(counts)).exp()
    }

    /// The standard deviation of the number of heads in the next `flips`: (Beta-Binomial, plug-in Binomial).
    pub fn heads_sd(self, flips: u32) -> (f64, f64) {
        let n = f64::from(flips);
        let plug_in = n * self.predictive(true) * self.predictive(false);
        ((plug_in * (self.strength() + n) / (self.strength() + 1.0)).sqrt(), plug_in.sqrt())
    }
}
