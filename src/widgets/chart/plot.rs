//! What a chart shows, as plain data.

use super::Axis;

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

pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    /// Drawn in order, so the last is on top and has first choice of a place for its label.
    pub marks: Vec<Mark>,
}
