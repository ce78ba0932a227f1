//! The numbers behind each panel. None of them costs more as the flips grow.

use super::figure::Frame;
use super::{CoinLab, MAIN_LEVEL};
use bayes::coin::{Beta, Counts, Interval, Region, binomial};

/// A run up to this long is charted flip by flip. A longer one is sampled, on a logarithmic axis.
const EVERY_FLIP_UP_TO: u32 = 200;
const SAMPLES: u32 = 64;
/// How many of the evidence's factors are written out before the rest are gathered.
const FACTORS: u32 = 12;

/// Flip counts along a chart's axis.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline<T> {
    pub points: Vec<(u32, T)>,
    /// The number of flips, in view or not.
    pub total: u32,
    pub logarithmic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub band: Interval,
    pub mle: Option<f64>,
}

/// One flip's prediction, `numerator / denominator`, made from the flips before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Factor {
    pub head: bool,
    pub numerator: f64,
    pub denominator: f64,
    /// ln of the product up to and including this factor.
    pub ln_product: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    pub factors: Vec<Factor>,
    /// How many flips follow those, and ln of the product of their predictions.
    pub rest: Option<(u32, f64)>,
    pub ln_evidence: f64,
    pub ln_fair: f64,
    pub ln_bayes_factor: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub frame: Frame,
    /// Each prior with its posterior, the lab's own first.
    pub beliefs: Vec<(Beta, Beta)>,
}

/// The chance of each number of heads in the flips ahead, from none up.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub beta_binomial: Vec<f64>,
    pub plug_in: Vec<f64>,
    pub mean: f64,
    /// Of the Beta-Binomial, and of the plug-in.
    pub sd: (f64, f64),
    /// ln of the chance of nothing but heads, under each of the two.
    pub ln_all_heads: (f64, f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub belief: Beta,
    pub equal_tailed: Interval,
    pub highest_density: Region,
}

impl CoinLab {
    /// Of the prior and of the posterior, at the chosen level.
    pub fn summaries(&self) -> [Summary; 2] {
        let level = self.settings.level / 100.0;
        [self.prior(), self.posterior()].map(|belief| Summary {
            belief,
            equal_tailed: belief.equal_tailed(level),
            highest_density: belief.highest_density(level),
        })
    }

    fn timeline<T>(&self, measure: impl Fn(Counts) -> T) -> Timeline<T> {
        let (shown, total) = (self.shown(), self.flips().len());
        let logarithmic = total > EVERY_FLIP_UP_TO;
        let spread = |step: u32| f64::from(shown).powf(f64::from(step) / f64::from(SAMPLES)).round() as u32;
        let mut marks: Vec<u32> = if logarithmic && shown > 0 {
            (0..=SAMPLES).map(spread).collect()
        } else {
            (0..=shown).collect()
        };
        marks.dedup();
        let points = marks.into_iter().map(|n| (n, measure(self.flips().counts_of_first(n)))).collect();
        Timeline { points, total, logarithmic }
    }

    pub fn estimates(&self) -> Timeline<Estimate> {
        self.timeline(|counts| {
            let posterior = self.prior().posterior(counts);
            Estimate { mean: posterior.mean(), band: posterior.equal_tailed(MAIN_LEVEL), mle: counts.mle() }
        })
    }

    /// ln of the Bayes factor against a fair coin, as the flips come in.
    pub fn bayes_factors(&self) -> Timeline<f64> {
        self.timeline(|counts| self.prior().ln_bayes_factor(counts))
    }

    pub fn evidence(&self) -> Evidence {
        let (prior, counts, written) = (self.prior(), self.counts(), self.shown().min(FACTORS));
        let (mut factors, mut ln_product) = (Vec::new(), 0.0);
        for index in 0..written {
            let (head, belief) = (self.flips().is_head(index), self.posterior_after(index));
            ln_product += belief.predictive(head).ln();
            let numerator = if head { belief.a } else { belief.b };
            factors.push(Factor { head, numerator, denominator: belief.strength(), ln_product });
        }
        let ln_evidence = prior.ln_evidence(counts);
        Evidence {
            factors,
            rest: (written < self.shown()).then(|| (self.shown() - written, ln_evidence - ln_product)),
            ln_evidence,
            ln_fair: counts.ln_likelihood(0.5),
            ln_bayes_factor: prior.ln_bayes_factor(counts),
        }
    }

    pub fn comparison(&self) -> Comparison {
        let priors = [self.prior()].into_iter().chain(self.settings.rivals.iter().copied());
        let beliefs: Vec<_> = priors.map(|prior| (prior, prior.posterior(self.counts()))).collect();
        let posteriors: Vec<_> = beliefs.iter().map(|belief| belief.1).collect();
        let masses = posteriors.iter().map(|posterior| posterior.mass_window());
        let hull = masses.fold(Interval::new(1.0, 0.0), |hull, mass| {
            Interval::new(hull.low.min(mass.low), hull.high.max(mass.high))
        });
        let window = if hull.width() < 0.25 { hull } else { Interval::UNIT };
        Comparison { frame: Frame::around(window, posteriors[0], &posteriors), beliefs }
    }

    pub fn forecast(&self) -> Forecast {
        let (posterior, ahead) = (self.posterior(), self.settings.ahead);
        let outcomes = (0..=ahead).map(|heads| Counts::new(heads, ahead - heads));
        let all_heads = Counts::new(ahead, 0);
        Forecast {
            beta_binomial: outcomes.clone().map(|counts| posterior.beta_binomial(counts)).collect(),
            plug_in: outcomes.map(|counts| binomial(posterior.mean(), counts)).collect(),
            mean: f64::from(ahead) * posterior.mean(),
            sd: posterior.heads_sd(ahead),
            ln_all_heads: (posterior.ln_evidence(all_heads), all_heads.ln_likelihood(posterior.mean())),
        }
    }
}
