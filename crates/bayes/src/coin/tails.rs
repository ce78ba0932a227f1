//! The incomplete Beta function and its inverse, in logs and in t = logit x, where no tail underflows.

use super::Beta;
use crate::gamma::{ln_gamma, ln_rising, stirling_tail};
use std::f64::consts::TAU;

/// Root searches stay within this distance of 0. An f64 tells x from 0 only down to t = −745.
const LOGIT_LIMIT: f64 = 1e7;
const ROOT_STEPS: usize = 200;
/// The fraction is slowest at the mean, where parameters of 1e9 take some thousands of terms.
const FRACTION_TERMS: u32 = 100_000;
const LARGE_PARAMETER: f64 = 16.0;

/// A point x of (0, 1) with y = 1 − x, each to full relative precision.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
    pub ln_x: f64,
    pub ln_y: f64,
}

impl Point {
    pub fn at(x: f64) -> Self {
        Self { x, y: 1.0 - x, ln_x: x.ln(), ln_y: (-x).ln_1p() }
    }

    pub fn from_logit(t: f64) -> Self {
        let odds = (-t.abs()).exp();
        let ln_y = -odds.ln_1p();
        let lower = Self { x: odds / (1.0 + odds), y: 1.0 / (1.0 + odds), ln_x: ln_y - t.abs(), ln_y };
        if t < 0.0 { lower } else { lower.mirrored() }
    }

    pub fn mirrored(self) -> Self {
        Self { x: self.y, y: self.x, ln_x: self.ln_y, ln_y: self.ln_x }
    }
}

/// The root of an increasing function, given as its (value, slope): Newton's steps, or halving where they stray.
pub(super) fn find_root(start: f64, function: &dyn Fn(f64) -> (f64, f64)) -> f64 {
    let (mut low, mut high) = (-LOGIT_LIMIT, LOGIT_LIMIT);
    let mut t = start.clamp(low / 2.0, high / 2.0);
    for _ in 0..ROOT_STEPS {
        let (value, slope) = function(t);
        let newton = t - value / slope;
        *(if value < 0.0 { &mut low } else { &mut high }) = t;
        let next = if slope.is_finite() && (low..=high).contains(&newton) {
            newton
        } else {
            low.asinh().midpoint(high.asinh()).sinh()
        };
        if (next - t).abs() <= 1e-13 * t.abs().max(1.0) || (next == newton && value.abs() < 1e-9) {
            return next;
        }
        t = next;
    }
    t
}

impl Beta {
    /// ln [xᵃ yᵇ / B(a, b)], which is the density of logit x.
    pub(super) fn ln_kernel(self, point: Point) -> f64 {
        let Self { a, b } = self;
        let (small, large) = (a.min(b), a.max(b));
        if small < LARGE_PARAMETER {
            return a * point.ln_x + b * point.ln_y - ln_gamma(small) + ln_rising(large, small);
        }
        // Measured from the mean, so that terms of size a + b cancel on paper and not in rounding.
        let (p, q) = (self.mean(), self.mirrored().mean());
        let offset = if p < q { point.x - p } else { q - point.y };
        let ln_ratio = |offset: f64, mean: f64, ln_value: f64| {
            if offset.abs() < mean / 2.0 { (offset / mean).ln_1p() } else { ln_value - mean.ln() }
        };
        let at_mean = (a * q / TAU).ln() / 2.0 + stirling_tail(a + b) - stirling_tail(a) - stirling_tail(b);
        at_mean + a * ln_ratio(offset, p, point.ln_x) + b * ln_ratio(-offset, q, point.ln_y)
    }

    pub(super) fn ln_density(self, point: Point) -> f64 {
        self.ln_kernel(point) - point.ln_x - point.ln_y
    }

    pub(super) fn ln_cdf(self, point: Point) -> f64 {
        let ln_tail = |beta: Self, point| (beta.ln_kernel(point) - beta.fraction(point).ln()).min(0.0);
        if (self.b + 1.0) * point.x < (self.a + 1.0) * point.y {
            ln_tail(self, point)
        } else {
            (-ln_tail(self.mirrored(), point.mirrored()).exp_m1()).ln()
        }
    }

    /// The kernel divided by the cdf, below the bulk of the mass: DiDonato and Morris's continued
    /// fraction, which takes x and y apart, evaluated by Lentz's method.
    fn fraction(self, Point { x, y, .. }: Point) -> f64 {
        let Self { a, b } = self;
        let gap = a * y - b * x + 1.0;
        let mut value = a * gap / (a + 1.0);
        let (mut forward, mut backward) = (value, 0.0);
        for m in (1..FRACTION_TERMS).map(f64::from) {
            let scale = x / (a + (2.0 * m - 1.0));
            let cross = m * (b - m) * scale;
            let numerator = (a + (m - 1.0)) * (a + b + (m - 1.0)) * cross * scale;
            let denominator = m + cross + (a + m) * (gap + m * (1.0 + y)) / (a + 2.0 * m + 1.0);
            backward = 1.0 / (denominator + numerator * backward);
            forward = denominator + numerator / forward;
            value *= forward * backward;
            if (forward * backward - 1.0).abs() < 1e-15 {
                break;
            }
        }
        value
    }

    /// The point that lies above a probability of exp(`ln_p`). ln cdf is concave in t, which suits Newton.
    pub(super) fn point_above(self, ln_p: f64) -> Point {
        // Abramowitz and Stegun 26.2.22, for a start near the root.
        let w = (-2.0 * ln_p).sqrt();
        let z = w - (2.30753 + 0.27061 * w) / (1.0 + w * (0.99229 + 0.04481 * w));
        let start = self.a.ln() - self.b.ln() - z * (1.0 / self.a + 1.0 / self.b).sqrt();
        Point::from_logit(find_root(start, &|t| {
            let point = Point::from_logit(t);
            let ln_cdf = self.ln_cdf(point);
            (ln_cdf - ln_p, (self.ln_kernel(point) - ln_cdf).exp())
        }))
    }
}
