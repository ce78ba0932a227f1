//! Points for drawing a density, however narrow or unbounded it is.

use super::{Beta, Interval, Mode};

const STEPS: f64 = 128.0;
/// Beyond this many standard deviations from the mean, a density is too low to see.
const REACH: f64 = 8.0;
const NARROWEST: f64 = 1e-12;

impl Beta {
    /// The part of [0, 1] that holds 99.9% of the mass, with a margin. It always has some width.
    pub fn mass_window(self) -> Interval {
        let mass = self.equal_tailed(0.999);
        let margin = (mass.width() * 0.15).max(NARROWEST);
        Interval::new((mass.low - margin).max(0.0), (mass.high + margin).min(1.0))
    }

    /// A finite height that shows the density's shape within `window`: its maximum there,
    /// or, for a pole, its value a little way from the pole.
    pub fn height(self, window: Interval) -> f64 {
        let beside_pole = |beta: Self| {
            let distance = (window.width() / 100.0).min(0.1 / beta.b).max(f64::MIN_POSITIVE);
            beta.density(distance).max(1.0)
        };
        let finite = |x: f64| match self.density(x) {
            f64::INFINITY => beside_pole(if x < 0.5 { self } else { self.mirrored() }),
            density => density,
        };
        match self.mode() {
            Mode::At(mode) => finite(mode.clamp(window.low, window.high)),
            Mode::BothEnds | Mode::Flat => finite(window.low).max(finite(window.high)),
        }
    }

    /// (x, density) from one end of `window` to the other, closest together where the mass is.
    /// Where the density passes `ceiling`, as at a pole, the point lies on the ceiling.
    pub fn curve(self, window: Interval, ceiling: f64) -> Vec<(f64, f64)> {
        let reach = (REACH * self.sd()).max(NARROWEST);
        let mass = Interval::new(self.mean() - reach, self.mean() + reach);
        let coarse = window.width() / STEPS;
        let fine = coarse.min(mass.width() / STEPS);
        // With a parameter below 2 the slope at its end is unbounded, so the steps shrink towards it.
        let near_end = |parameter: f64, distance: f64| {
            if parameter < 2.0 { (distance / 3.0).max(fine / 64.0) } else { coarse }
        };
        let (mut points, mut x) = (Vec::new(), window.low);
        loop {
            points.push((x, self.density(x).min(ceiling)));
            if x >= window.high {
                return points;
            }
            let step = if x > mass.high { coarse } else { (mass.low - x).max(fine).min(coarse) };
            let step = step.min(near_end(self.a, x)).min(near_end(self.b, 1.0 - x));
            x = (x + step).max(x.next_up()).min(window.high);
        }
    }
}
