//! Densities over μ as chart marks.

use crate::prelude::*;
use bayes::coin::{Beta, Interval};
use models::coin::figure::Frame;

pub fn plot(frame: Frame, marks: Vec<Mark>) -> Plot {
    let x = Axis::new(t!("coin.mu-axis"), frame.window.low, frame.window.high);
    Plot { x, y: Axis::new(t!("coin.density"), 0.0, frame.top), marks }
}

/// A pole's points lie well above the frame, so that the chart cuts the curve where it leaves.
fn points(frame: Frame, beta: Beta, over: Interval) -> Vec<(f64, f64)> {
    beta.curve(over, 100.0 * frame.top)
}

pub fn line(frame: Frame, beta: Beta, ink: Ink) -> Mark {
    Mark::new(Shape::Line(points(frame, beta, frame.window)), ink)
}

pub fn area(frame: Frame, beta: Beta, over: Interval, ink: Ink) -> Mark {
    let within = |x: f64| x.clamp(frame.window.low, frame.window.high);
    Mark::new(Shape::Area(points(frame, beta, Interval::new(within(over.low), within(over.high)))), ink)
}

/// Marks each end of the frame at which the density is unbounded.
pub fn poles(frame: Frame, beta: Beta, ink: Ink) -> impl Iterator<Item = Mark> {
    let ends =
        [frame.window.low, frame.window.high].into_iter().filter(move |&x| beta.density(x).is_infinite());
    ends.map(move |x| label((x, frame.top), ink, "∞".into()))
}

/// A label just above a point, with nothing drawn.
pub fn label(at: (f64, f64), ink: Ink, text: String) -> Mark {
    Mark::new(Shape::Dots(vec![at]), ink).opacity(0.0).label(text)
}
