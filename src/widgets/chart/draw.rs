//! Draws a `Plot` on any plotters backend.

use super::clip::{self, Xy};
use super::plot::{Ink, Mark, Plot, Shape};
use crate::widgets::text_width;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Backends take whole coordinates, so they are given this many per CSS pixel.
pub const UNITS: f64 = 8.0;

pub struct Look<'a> {
    pub width: f64,
    pub height: f64,
    /// The size of type, which also sets margins and line widths.
    pub em: f64,
    pub font: &'a str,
    /// What the backend needs a font size multiplied by.
    pub font_scale: f64,
    pub colour: &'a dyn Fn(Ink) -> RGBColor,
}

/// Where the data area lies, in CSS pixels.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub left: f64,
    pub right: f64,
    top: f64,
    bottom: f64,
}

impl Frame {
    fn pixel(&self, (x, y): Xy) -> Xy {
        (self.left + x * (self.right - self.left), self.bottom - y * (self.bottom - self.top))
    }
}

/// The three strokes of which a chart is made, so that its layout is compiled once for all backends.
pub trait Pen {
    fn line(&mut self, points: &[Xy], style: ShapeStyle);
    fn fill(&mut self, points: &[Xy], style: ShapeStyle);
    fn text(&mut self, text: &str, at: Xy, style: &TextStyle);
}

fn coordinate(&(x, y): &Xy) -> (i32, i32) {
    ((x * UNITS).round() as i32, (y * UNITS).round() as i32)
}

// Neither the canvas nor a string can fail to be drawn on.
impl<B: DrawingBackend> Pen for B {
    fn line(&mut self, points: &[Xy], style: ShapeStyle) {
        _ = self.draw_path(points.iter().map(coordinate), &style);
    }

    fn fill(&mut self, points: &[Xy], style: ShapeStyle) {
        _ = self.fill_polygon(points.iter().map(coordinate), &style);
    }

    fn text(&mut self, text: &str, at: Xy, style: &TextStyle) {
        _ = self.draw_text(text, style, coordinate(&at));
    }
}

struct Painter<'a> {
    pen: &'a mut dyn Pen,
    look: &'a Look<'a>,
    plot: &'a Plot,
    frame: Frame,
    /// The lines that labels keep clear of, in pixels.
    curves: Vec<Vec<Xy>>,
}

pub fn draw(pen: &mut dyn Pen, plot: &Plot, look: &Look) -> Frame {
    let em = look.em;
    let (top, bottom) = (2.4 * em, look.height - if plot.x.title.is_empty() { 1.8 } else { 3.0 } * em);
    let y_ticks = plot.y.ticks(((bottom - top) / (3.5 * em)).clamp(2.0, 5.0));
    let widest =
        |ticks: &[(f64, String)]| ticks.iter().map(|tick| text_width(&tick.1) * em).fold(0.0, f64::max);
    let left = widest(&y_ticks).max(1.6 * em) + 0.7 * em;
    let x_label = widest(&plot.x.ticks(6.0));
    let frame = Frame { left, right: look.width - (0.5 * x_label + 2.0).max(em), top, bottom };
    let x_ticks = plot.x.ticks(((frame.right - left) / (x_label + 1.8 * em)).min(7.0));

    let mut painter = Painter { pen, look, plot, frame, curves: Vec::new() };
    painter.axes(&x_ticks, &y_ticks);
    let anchors: Vec<_> = plot.marks.iter().map(|mark| painter.mark(mark)).collect();
    // The y axis's title, and the corner where the save button sits.
    let mut taken = vec![
        [0.0, 0.0, text_width(&plot.y.title) * em, 1.2 * em],
        [look.width - 2.2 * em, 0.0, look.width, 2.2 * em],
    ];
    for (mark, anchor) in plot.marks.iter().zip(anchors).rev() {
        if let (Some(label), Some(anchor)) = (&mark.label, anchor) {
            painter.label(label, mark.ink, frame.pixel(anchor), &mut taken);
        }
    }
    frame
}

impl Painter<'_> {
    fn text(&mut self, text: &str, at: Xy, ink: Ink, align: HPos, weight: FontStyle) {
        let size = self.look.em * UNITS * self.look.font_scale;
        let colour = (self.look.colour)(ink);
        let font = FontDesc::new(FontFamily::Name(self.look.font), size, weight);
        self.pen.text(text, at, &font.color(&colour).pos(Pos::new(align, VPos::Center)));
    }

    fn stroke(&self, ink: Ink, opacity: f64, width: f64) -> ShapeStyle {
        (self.look.colour)(ink).mix(opacity).stroke_width((width * UNITS) as u32)
    }

    fn axes(&mut self, x_ticks: &[(f64, String)], y_ticks: &[(f64, String)]) {
        let (Frame { left, right, bottom, .. }, em) = (self.frame, self.look.em);
        let (grid, axis) = (self.stroke(Ink::Grid, 0.7, 1.0), self.stroke(Ink::Muted, 1.0, 1.0));
        for (value, label) in y_ticks {
            let y = self.frame.pixel((0.0, self.plot.y.fraction(*value))).1;
            self.pen.line(&[(left, y), (right, y)], grid);
            self.text(label, (left - 0.5 * em, y), Ink::Muted, HPos::Right, FontStyle::Normal);
        }
        self.pen.line(&[(left, bottom), (right, bottom)], axis);
        for (value, label) in x_ticks {
            let x = self.frame.pixel((self.plot.x.fraction(*value), 0.0)).0;
            self.pen.line(&[(x, bottom), (x, bottom + 0.3 * em)], axis);
            self.text(label, (x, bottom + 1.1 * em), Ink::Muted, HPos::Center, FontStyle::Normal);
        }
        self.text(&self.plot.y.title, (0.0, 0.7 * em), Ink::Muted, HPos::Left, FontStyle::Normal);
        self.text(
            &self.plot.x.title,
            ((left + right) / 2.0, bottom + 2.35 * em),
            Ink::Muted,
            HPos::Center,
            FontStyle::Normal,
        );
    }

    /// Draws a mark, and returns the point of the unit square above which its label belongs.
    fn mark(&mut self, mark: &Mark) -> Option<Xy> {
        let plot = self.plot;
        let unit = |&(x, y): &Xy| (plot.x.fraction(x), plot.y.fraction(y));
        let visible: Vec<Xy> = match &mark.shape {
            Shape::Line(points) => self.line(mark, points.iter().map(unit).collect()),
            Shape::Vertical(x) => {
                self.line(mark, vec![(plot.x.fraction(*x), 0.0), (plot.x.fraction(*x), 1.0)])
            }
            Shape::Horizontal(y) => {
                self.line(mark, vec![(1.0, plot.y.fraction(*y)), (0.0, plot.y.fraction(*y))])
            }
            Shape::Area(points) => {
                let foot = |point: Option<&Xy>| point.map(|point| (unit(point).0, 0.0));
                self.fill(
                    mark,
                    foot(points.first())
                        .into_iter()
                        .chain(points.iter().map(unit))
                        .chain(foot(points.last()))
                        .collect(),
                )
            }
            Shape::Band(rows) => {
                let lows = rows.iter().rev().map(|&(x, low, _)| unit(&(x, low)));
                self.fill(mark, rows.iter().map(|&(x, _, high)| unit(&(x, high))).chain(lows).collect())
            }
            Shape::Bars(bars, width) => {
                let bar = |&(x, y): &Xy| {
                    let ((left, top), right) =
                        (unit(&(x - width / 2.0, y)), plot.x.fraction(x + width / 2.0));
                    self.fill(mark, vec![(left, 0.0), (left, top), (right, top), (right, 0.0)]);
                    unit(&(x, y))
                };
                bars.iter().map(bar).collect()
            }
            Shape::Dots(points) => self.dots(mark, points.iter().map(unit).collect()),
            Shape::Span(from, to) => {
                let [from, to] = [from, to].map(|x| plot.x.fraction(*x).clamp(0.0, 1.0));
                let (start, end) = (self.frame.pixel((from, 0.0)), self.frame.pixel((to, 0.0)));
                // Even the narrowest interval stays visible.
                let style = self.stroke(mark.ink, mark.opacity, 0.36 * self.look.em * mark.weight);
                self.pen.line(&[(start.0 - 0.75, start.1), (end.0 + 0.75, end.1)], style);
                vec![((from + to) / 2.0, 0.0)]
            }
        };
        let target = mark.label_x.map(|x| plot.x.fraction(x));
        let merit = |point: &Xy| target.map_or(point.1, |x| -(point.0 - x).abs());
        visible
            .into_iter()
            .reduce(|best, point| if merit(&point) > merit(&best) + 1e-9 { point } else { best })
    }

    fn pixels(&self, points: &[Xy]) -> Vec<Xy> {
        points.iter().map(|&point| self.frame.pixel(point)).collect()
    }

    fn line(&mut self, mark: &Mark, points: Vec<Xy>) -> Vec<Xy> {
        let width = 0.17 * self.look.em * mark.weight;
        let style = self.stroke(mark.ink, mark.opacity, width);
        let runs = clip::runs(points.into_iter());
        for run in &runs {
            let run = self.pixels(run);
            match mark.dashes {
                Some((dash, gap)) => {
                    dashes(&run, dash * width, gap * width).iter().for_each(|dash| self.pen.line(dash, style))
                }
                None => self.pen.line(&run, style),
            }
            if mark.opacity > 0.5 {
                self.curves.push(run);
            }
        }
        runs.concat()
    }

    fn fill(&mut self, mark: &Mark, points: Vec<Xy>) -> Vec<Xy> {
        let outline = clip::outline(points.into_iter());
        self.pen.fill(&self.pixels(&outline), self.stroke(mark.ink, mark.opacity, 0.0).filled());
        outline
    }

    fn dots(&mut self, mark: &Mark, mut points: Vec<Xy>) -> Vec<Xy> {
        points.retain(|point| [point.0, point.1].iter().all(|value| (-1e-9..=1.0 + 1e-9).contains(value)));
        let radius = 0.27 * self.look.em * mark.weight;
        for (x, y) in self.pixels(&points) {
            let corner = |index: u8| (f64::from(index) * std::f64::consts::TAU / 14.0).sin_cos();
            let disc: Vec<Xy> =
                (0..14).map(corner).map(|(sin, cos)| (x + radius * cos, y + radius * sin)).collect();
            self.pen.fill(&disc, self.stroke(mark.ink, mark.opacity, 0.0).filled());
        }
        points
    }

    /// Writes a label at the nearest place to `anchor` that is inside the chart and not yet taken.
    fn label(&mut self, text: &str, ink: Ink, anchor: Xy, taken: &mut Vec<[f64; 4]>) {
        let em = self.look.em;
        let half = (text_width(text) * 0.53 + 0.25) * em;
        let place = |(across, down): (f64, f64)| {
            let x = (anchor.0 + across * (half + 0.2 * em))
                .min(self.look.width - half)
                .max(self.frame.left + half);
            let y = (anchor.1 + (down * 1.3 - 0.9) * em).min(self.frame.bottom - 0.9 * em).max(0.7 * em);
            [x - half, y - 0.6 * em, x + half, y + 0.6 * em]
        };
        let is_free = |spot: &[f64; 4]| {
            taken.iter().all(|other| {
                spot[0] >= other[2] || spot[2] <= other[0] || spot[1] >= other[3] || spot[3] <= other[1]
            })
        };
        let offsets = [0.0_f64, -1.0, 1.4, -2.0, 2.4, -3.0, 3.4, 4.4, 5.4]
            .into_iter()
            .flat_map(|down| [(0.0, down), (1.0, down), (-1.0, down)]);
        // Crossing a curve costs as much as moving a line and a half away.
        let cost = |&offset: &Xy| {
            let [left, top, right, bottom] = place(offset);
            let covers = |run: &Vec<Xy>| {
                run.windows(2).any(|pair| clip::crosses(pair[0], pair[1], [left, top, right, bottom]))
            };
            offset.1.abs() + 0.3 * offset.0.abs() + if self.curves.iter().any(covers) { 1.5 } else { 0.0 }
        };
        let mut best = ((0.0, 0.0), f64::INFINITY);
        for offset in offsets {
            if offset.1.abs() < best.1 && is_free(&place(offset)) && cost(&offset) < best.1 {
                best = (offset, cost(&offset));
            }
        }
        let spot = place(best.0);
        let [left, top, right, bottom] = spot;
        let backing = self.stroke(Ink::Surface, 0.75, 0.0).filled();
        self.pen.fill(&[(left, top), (right, top), (right, bottom), (left, bottom)], backing);
        self.text(text, ((left + right) / 2.0, (top + bottom) / 2.0), ink, HPos::Center, FontStyle::Bold);
        taken.push(spot);
    }
}

/// Cuts a polyline into dashes, measured along the curve.
fn dashes(points: &[Xy], dash: f64, gap: f64) -> Vec<Vec<Xy>> {
    let mut dashes = vec![points[..1].to_vec()];
    let (mut drawing, mut left) = (true, dash);
    for pair in points.windows(2) {
        let (mut from, to) = (pair[0], pair[1]);
        loop {
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let t = (left / length).min(1.0);
            from = (from.0 + t * (to.0 - from.0), from.1 + t * (to.1 - from.1));
            if let (true, Some(current)) = (drawing, dashes.last_mut()) {
                current.push(from);
            }
            if length < left {
                left -= length;
                break;
            }
            drawing = !drawing;
            left = if drawing { dash } else { gap };
            if drawing {
                dashes.push(vec![from]);
            }
        }
    }
    dashes
}
