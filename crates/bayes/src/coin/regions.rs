//! Credible regions. A level lies strictly between 0 and 1.

use super::tails::{Point, find_root};
use super::{Beta, Mode};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub const UNIT: Self = Self::new(0.0, 1.0);

    pub const fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    pub fn width(self) -> f64 {
        self.high - self.low
    }

    pub fn contains(self, x: f64) -> bool {
        (self.low..=self.high).contains(&x)
    }
}

/// The smallest set that holds a given probability.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    One(Interval),
    /// From 0 up, and up to 1.
    Two(Interval, Interval),
    /// The density is flat, so every set of the right length would do.
    Any,
}

impl Beta {
    pub fn equal_tailed(self, level: f64) -> Interval {
        let ln_tail = ((1.0 - level) / 2.0).ln();
        Interval::new(self.point_above(ln_tail).x, self.mirrored().point_above(ln_tail).y)
    }

    pub fn highest_density(self, level: f64) -> Region {
        match self.mode() {
            Mode::Flat => Region::Any,
            Mode::BothEnds => {
                let valley = self.level_cut(level, -1.0);
                Region::Two(Interval::new(0.0, valley.low), Interval::new(valley.high, 1.0))
            }
            Mode::At(_) if self.a > 1.0 && self.b > 1.0 => Region::One(self.level_cut(1.0 - level, 1.0)),
            Mode::At(0.0) => Region::One(Interval::new(0.0, self.quantile(level))),
            Mode::At(_) => Region::One(Interval::new(self.quantile(1.0 - level), 1.0)),
        }
    }

    /// The interval whose ends have equal density, with probability `outside` beyond them.
    /// `shape` is 1 round a peak and −1 round a valley. The unknown is the logit of the lower tail's share.
    fn level_cut(self, outside: f64, shape: f64) -> Interval {
        // One end, its log density, and how fast that moves with the log of its tail.
        let end = |beta: Self, ln_share: f64| {
            let ln_tail = outside.ln() + ln_share;
            let point = beta.point_above(ln_tail);
            let steepness = (beta.a - 1.0) * point.y - (beta.b - 1.0) * point.x;
            (point, beta.ln_density(point), steepness * (ln_tail - beta.ln_kernel(point)).exp())
        };
        let ends = |share: Point| (end(self, share.ln_x), end(self.mirrored(), share.ln_y));
        let root = find_root(0.0, &|t| {
            let share = Point::from_logit(t);
            let (low, high) = ends(share);
            (shape * (low.1 - high.1), shape * (low.2 * share.y + high.2 * share.x))
        });
        let (low, high) = ends(Point::from_logit(root));
        Interval::new(low.0.x, high.0.y)
    }
}
