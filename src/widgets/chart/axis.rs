//! An axis: its range, and ticks from plotters' key points.

use crate::format;
use plotters::coord::{ranged1d::Ranged, types::RangedCoordf64};

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    Linear,
    Whole,
    /// A whole axis of exponents. plotters' own log axis loses an end tick such as 0.001 to rounding.
    Log,
}

pub struct Axis {
    pub title: String,
    pub(super) min: f64,
    pub(super) max: f64,
    spacing: Spacing,
}

impl Axis {
    /// An empty or infinite range, on which plotters would hang, is widened or replaced.
    pub fn new(title: String, min: f64, max: f64) -> Self {
        let (min, max) = match (max - min).is_finite() {
            true if max - min > 1e-12 * min.abs() => (min, max),
            true if min.abs() < 1e12 => (min - 0.5, min + 0.5),
            _ => (0.0, 1.0),
        };
        Self { title, min, max, spacing: Spacing::Linear }
    }

    /// Spans `values`, with a margin.
    pub fn around(title: String, values: impl Iterator<Item = f64>) -> Self {
        let (min, max) = values
            .filter(|value| value.is_finite())
            .fold((f64::INFINITY, f64::NEG_INFINITY), |(min, max), value| (min.min(value), max.max(value)));
        Self::new(title, min - 0.06 * (max - min), max + 0.1 * (max - min))
    }

    /// With ticks at whole numbers only.
    pub fn whole(title: String, min: f64, max: f64) -> Self {
        Self { spacing: Spacing::Whole, ..Self::new(title, min, max) }
    }

    /// For a positive range of at least a decade.
    pub fn log(title: String, min: f64, max: f64) -> Self {
        Self { spacing: Spacing::Log, ..Self::new(title, min.log10(), max.log10()) }
    }

    /// The coordinate at which a value is clipped and drawn.
    pub(super) fn position(&self, value: f64) -> f64 {
        if self.spacing == Spacing::Log { value.log10() } else { value }
    }

    fn value_at(&self, position: f64) -> f64 {
        if self.spacing == Spacing::Log { 10f64.powf(position) } else { position }
    }

    /// 0 at the axis's start and 1 at its end.
    pub fn fraction(&self, value: f64) -> f64 {
        (self.position(value) - self.min) / (self.max - self.min)
    }

    pub fn value(&self, fraction: f64) -> f64 {
        self.value_at(self.min + fraction * (self.max - self.min))
    }

    /// Round values, of whose steps at most `steps` fit the axis.
    pub(super) fn ticks(&self, steps: f64) -> Vec<Tick> {
        let span = self.max - self.min;
        let least = (span / steps).max(if self.spacing == Spacing::Linear { 0.0 } else { 1.0 });
        // plotters' tolerances are absolute and its zero can be 10⁻¹⁷, so it works near 1 and is rounded.
        let decade = 10f64.powf(span.log10().floor());
        let scaled = RangedCoordf64::from(self.min / decade - 1e-9..self.max / decade + 1e-9);
        let round = |point: f64| (point * 10.0).round() * decade / 10.0;
        let mut choices = (1..=steps as usize + 1).rev().map(|count| scaled.key_points(count));
        let roomy = choices.find(|points| points.len() < 2 || round(points[1] - points[0]) > 0.999 * least);
        let label = |position| format::with_power_of_ten(&format::short(self.value_at(position), 14));
        let tick = |position| Tick { position, label: label(position) };
        roomy.unwrap_or_default().into_iter().map(round).map(tick).collect()
    }
}

pub struct Tick {
    pub position: f64,
    pub label: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_tell_a_narrow_range_apart() {
        let labels = |axis: Axis, steps| Vec::from_iter(axis.ticks(steps).into_iter().map(|tick| tick.label));
        let linear = |min, max, steps| labels(Axis::new(String::new(), min, max), steps);
        assert_eq!(linear(0.0, 1.0, 5.0), ["0", "0.2", "0.4", "0.6", "0.8", "1"]);
        assert_eq!(linear(-0.35, 0.15, 5.0), ["−0.3", "−0.2", "−0.1", "0", "0.1"]);
        assert_eq!(linear(0.999_997, 1.0, 3.0), ["0.999997", "0.999998", "0.999999", "1"]);
        assert_eq!(linear(0.0, 2e-19, 2.0), ["0", "10⁻¹⁹", "2 × 10⁻¹⁹"]);
        assert_eq!(linear(0.0, f64::INFINITY, 1.0), ["0", "1"]);
        assert_eq!(labels(Axis::whole(String::new(), 0.0, 2.0), 8.0), ["0", "1", "2"]);
        assert_eq!(labels(Axis::log(String::new(), 0.001, 10.0), 8.0), ["0.001", "0.01", "0.1", "1", "10"]);
    }
}
