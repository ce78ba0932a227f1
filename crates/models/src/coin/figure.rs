//! What the main chart shows.

use super::CoinLab;
use bayes::coin::{Beta, Interval};

const TRAIL_LENGTH: u32 = 4;
/// A posterior whose mass lies in less than this is a needle, and is zoomed in on unless the learner declines.
const NEEDLE: f64 = 0.02;
/// A curve this many times taller than the posterior runs off the chart rather than flatten it.
const TALLEST_RIVAL: f64 = 3.0;

/// The axes' extent: μ over `window`, and density from 0 to `top`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub window: Interval,
    pub top: f64,
}

impl Frame {
    /// For one density alone, zoomed in on if it is a needle.
    pub fn of(beta: Beta) -> Self {
        let mass = beta.mass_window();
        Self::around(if mass.width() < NEEDLE { mass } else { Interval::UNIT }, beta, &[])
    }

    /// Holds the whole of `main`, and as much of the others as leaves it readable.
    pub fn around(window: Interval, main: Beta, others: &[Beta]) -> Self {
        let height = main.height(window);
        let tallest = others.iter().map(|other| other.height(window)).fold(height, f64::max);
        Self { window, top: round_up(1.12 * tallest.min(TALLEST_RIVAL * height)) }
    }

    /// The power of ten at which a pointer can just tell two values of μ apart.
    pub fn steps_per_unit(self) -> f64 {
        10_f64.powi((60.0 / self.window.width()).log10().ceil() as i32)
    }

    /// The nearest round μ.
    pub fn snap(self, mu: f64) -> f64 {
        ((mu * self.steps_per_unit()).round() / self.steps_per_unit()).clamp(0.0, 1.0)
    }
}

/// The axis moves in steps, so that most flips move the curve and not the scale.
fn round_up(value: f64) -> f64 {
    let decade = 10_f64.powf(value.log10().floor());
    let step = [1.2, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0].into_iter().find(|step| step * decade >= value);
    step.unwrap_or(10.0) * decade
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub frame: Frame,
    pub zoomed: bool,
    pub prior: Beta,
    /// `None` with no flips, when it is the prior.
    pub posterior: Option<Beta>,
    /// Scaled to an area of 1.
    pub likelihood: Option<Beta>,
    /// Earlier posteriors, newest first.
    pub trail: Vec<Beta>,
    pub truth: Option<f64>,
    /// The interval being measured, and its posterior probability.
    pub measured: Option<(Interval, f64)>,
}

impl CoinLab {
    pub fn figure(&self) -> Figure {
        let (prior, posterior, shown) = (self.prior(), self.posterior(), self.shown());
        let mass = posterior.mass_window();
        let zoomed = self.settings.zoom.unwrap_or(mass.width() < NEEDLE);
        let likelihood = (self.settings.likelihood && shown > 0).then(|| self.counts().scaled_likelihood());
        let window = if zoomed { mass } else { Interval::UNIT };
        // One flip hardly moves a long run's posterior, so the trail reaches further back as the run grows.
        let stride = (shown / 12).max(1);
        let earlier =
            (1..=TRAIL_LENGTH).map(|age| age * stride).filter(|&back| self.settings.trail && back < shown);
        let selection = self.settings.selection.map(|(from, to)| Interval::new(from.min(to), from.max(to)));
        Figure {
            frame: Frame::around(window, posterior, &[prior, likelihood.unwrap_or(prior)]),
            zoomed,
            prior,
            posterior: (shown > 0).then_some(posterior),
            likelihood,
            trail: earlier.map(|back| self.posterior_after(shown - back)).collect(),
            truth: self.experiment().truth(),
            measured: selection.map(|interval| (interval, posterior.probability(interval))),
        }
    }
}
