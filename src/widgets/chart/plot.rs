//! What a chart shows, as plain data.

/// One colour per quantity, from the design tokens.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Prior,
    Likelihood,
    Posterior,
    Truth,
    Text,
    Muted,
    Grid,
    Surface,
    /// One of six colours, for things that have none of their own.
    Series(usize),
}

impl Ink {
    pub fn token(self) -> String {
        match self {
            Self::Prior => "--prior",
            Self::Likelihood => "--likelihood",
            Self::Posterior => "--posterior",
            Self::Truth => "--truth",
            Self::Text => "--text",
            Self::Muted => "--muted",
            Self::Grid => "--line",
            Self::Surface => "--surface",
            Self::Series(index) => return format!("--series-{}", index % 6),
        }
        .into()
    }
}

/// Points may lie outside the axes or be infinite: they are clipped. A NaN leaves a gap.
pub enum Shape {
    Line(Vec<(f64, f64)>),
    /// Filled from the curve down to the axis.
    Area(Vec<(f64, f64)>),
    /// Filled between a low and a high value at each x.
    Band(Vec<(f64, f64, f64)>),
    /// Bars centred on each x, of the given width in x units.
    Bars(Vec<(f64, f64)>, f64),
    Dots(Vec<(f64, f64)>),
    Vertical(f64),
    Horizontal(f64),
    /// A thick stretch of the x axis.
    Span(f64, f64),
}

pub struct Mark {
    pub shape: Shape,
    pub ink: Ink,
    /// Dash and gap, in line widths.
    pub dashes: Option<(f64, f64)>,
    pub opacity: f64,
    pub weight: f64,
    pub label: Option<String>,
    /// Where along x a curve's label goes. By default, at its highest point.
    pub label_x: Option<f64>,
}

impl Mark {
    pub fn new(shape: Shape, ink: Ink) -> Self {
        let opacity = if matches!(shape, Shape::Area(_) | Shape::Band(_)) { 0.18 } else { 1.0 };
        Self { shape, ink, dashes: None, opacity, weight: 1.0, label: None, label_x: None }
    }

    pub fn dashed(self) -> Self {
        Self { dashes: Some((3.5, 2.5)), ..self }
    }

    pub fn dotted(self) -> Self {
        Self { dashes: Some((1.0, 1.8)), ..self }
    }

    pub fn opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// A multiple of the usual line width.
    pub fn weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Written on the mark itself, so a chart needs no separate legend.
    pub fn label(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn label_at(self, x: f64, label: String) -> Self {
        Self { label_x: Some(x), ..self.label(label) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    Linear,
    Whole,
    Log,
}

pub struct Axis {
    pub title: String,
    min: f64,
    max: f64,
    spacing: Spacing,
}

impl Axis {
    /// An empty or infinite range is widened or replaced, so that an axis can always be drawn.
    pub fn new(title: String, min: f64, max: f64) -> Self {
        let (min, max) = match (max - min).is_finite() {
            true if max > min => (min, max),
            true => (min - 0.5, min + 0.5),
            false => (0.0, 1.0),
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

    /// 0 at the axis's start and 1 at its end.
    pub fn fraction(&self, value: f64) -> f64 {
        let value = if self.spacing == Spacing::Log { value.log10() } else { value };
        (value - self.min) / (self.max - self.min)
    }

    pub fn value(&self, fraction: f64) -> f64 {
        let value = self.min + fraction * (self.max - self.min);
        if self.spacing == Spacing::Log { 10f64.powf(value) } else { value }
    }

    /// At most about `most` round values, each with its label.
    pub fn ticks(&self, most: f64) -> Vec<(f64, String)> {
        let rough = ((self.max - self.min) / most.max(1.0)).max(if self.spacing == Spacing::Linear {
            0.0
        } else {
            1.0
        });
        let decade = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .iter()
            .map(|factor| factor * decade)
            .find(|&step| step >= rough * 0.999)
            .unwrap_or(10.0 * decade);
        let first = (self.min / step - 1e-9).ceil();
        let values = (0..40)
            .map(|index| (first + f64::from(index)) * step)
            .take_while(|&value| value <= self.max + step * 1e-9);
        let digits = ((self.max.abs().max(self.min.abs()) / step).log10().ceil() as usize + 1).clamp(2, 16);
        let tick = |value: f64| {
            let value = if self.spacing == Spacing::Log { 10f64.powf(value) } else { value + 0.0 };
            (value, crate::format::short(value, digits))
        };
        values.map(tick).collect()
    }
}

pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    /// Drawn in order, so the last is on top and has first choice of a place for its label.
    pub marks: Vec<Mark>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis, most: f64) -> Vec<String> {
        axis.ticks(most).into_iter().map(|tick| tick.1).collect()
    }

    #[test]
    fn ticks_are_round_and_tell_a_narrow_range_apart() {
        assert_eq!(labels(&Axis::new(String::new(), 0.0, 1.0), 5.0), ["0", "0.2", "0.4", "0.6", "0.8", "1"]);
        assert_eq!(
            labels(&Axis::new(String::new(), 0.999_997, 1.0), 3.0),
            ["0.999997", "0.999998", "0.999999", "1"]
        );
        assert_eq!(labels(&Axis::whole(String::new(), 0.0, 2.0), 8.0), ["0", "1", "2"]);
        assert_eq!(labels(&Axis::log(String::new(), 0.1, 100.0), 8.0), ["0.1", "1", "10", "100"]);
    }

    #[test]
    fn an_infinite_range_still_has_ticks() {
        assert_eq!(labels(&Axis::new(String::new(), 0.0, f64::INFINITY), 1.0), ["0", "1"]);
    }
}
