//! plotters' series behind one trait object, so that the rest of a chart is compiled once for all backends.

use plotters::coord::Shift;
use plotters::prelude::*;

/// plotters rounds to whole coordinates, which makes curves jagged, so it is given this many per CSS pixel.
pub const UNITS: f64 = 8.0;

pub type Point = (i32, i32);

pub trait Surface {
    fn line(&self, points: Vec<Point>, style: ShapeStyle);
    fn dashed(&self, points: Vec<Point>, dash: f64, gap: f64, style: ShapeStyle);
    fn area(&self, points: Vec<Point>, baseline: i32, colour: RGBAColor);
    fn dot(&self, centre: Point, radius: f64, colour: RGBAColor);
    fn text(&self, text: &str, at: Point, style: &TextStyle);
}

// Neither a canvas nor a string can fail to be drawn on.
impl<B: DrawingBackend> Surface for DrawingArea<B, Shift> {
    fn line(&self, points: Vec<Point>, style: ShapeStyle) {
        LineSeries::new(points, style).for_each(|path| _ = self.draw(&path));
    }

    fn dashed(&self, points: Vec<Point>, dash: f64, gap: f64, style: ShapeStyle) {
        DashedLineSeries::new(points, dash, gap, style).into_iter().for_each(|path| _ = self.draw(&path));
    }

    fn area(&self, points: Vec<Point>, baseline: i32, colour: RGBAColor) {
        AreaSeries::new(points, baseline, colour).for_each(|polygon| _ = self.draw(&polygon));
    }

    fn dot(&self, centre: Point, radius: f64, colour: RGBAColor) {
        _ = self.draw(&Circle::new(centre, radius, colour.filled()));
    }

    fn text(&self, text: &str, at: Point, style: &TextStyle) {
        _ = self.draw_text(text, style, at);
    }
}
