//! Lays a `Plot` out in plotters' coordinates. Lengths are in the surface's units.
//!
//! `ChartBuilder` and its mesh are left out: they add 11 kB, gzipped, to the first view.

use super::axis::Tick;
use super::clip::{Rect, Xy};
use super::label::Labels;
use super::surface::{Point, Surface, UNITS};
use super::{Ink, Mark, Plot, Shape};
use crate::widgets::text_width;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub struct Painter<'a> {
    pub surface: &'a dyn Surface,
    pub plot: &'a Plot,
    pub size: Xy,
    /// The size of type, which also sets margins and line widths.
    pub em: f64,
    pub font: &'a str,
    /// A file needs its own background, and plotters-svg divides every font size by 1.24.
    pub is_svg: bool,
    pub colour: &'a dyn Fn(Ink) -> RGBColor,
}

pub type Coordinates = Cartesian2d<RangedCoordf64, RangedCoordf64>;

impl Painter<'_> {
    pub fn draw(&self) -> Coordinates {
        let (em, width) = (self.em, self.size.0);
        if self.is_svg {
            self.blank(Rect { min: (0.0, 0.0), max: self.size }, 1.0);
        }
        let (coordinates, room) = self.axes();
        let title = Rect { min: (0.0, 0.0), max: (text_width(&self.plot.y.title) * em, 1.2 * em) };
        let save_button = Rect { min: (width - 2.2 * em, 0.0), max: (width, 2.2 * em) };
        let mut labels = Labels { em, room, taken: vec![title, save_button], curves: Vec::new() };
        let anchors: Vec<_> =
            self.plot.marks.iter().map(|mark| self.mark(mark, &coordinates, &mut labels)).collect();
        for (mark, anchor) in self.plot.marks.iter().zip(anchors).rev() {
            let (Some(text), Some(anchor)) = (&mark.label, anchor) else { continue };
            let spot @ Rect { min, max } = labels.place((text_width(text) * em).min(0.9 * width), anchor);
            self.blank(spot, 0.75);
            let centre = ((min.0 + max.0) / 2.0, (min.1 + max.1) / 2.0);
            self.text(text, centre, HPos::Center, Some(mark.ink));
        }
        coordinates
    }

    fn blank(&self, Rect { min, max }: Rect, opacity: f64) {
        let top = vec![whole(min), whole((max.0, min.1))];
        self.surface.area(top, max.1 as i32, (self.colour)(Ink::Surface).mix(opacity));
    }

    /// Bold in a mark's `ink`, or else muted. A long text shrinks to stay inside the picture.
    fn text(&self, text: &str, at: Xy, align: HPos, ink: Option<Ink>) {
        let size = self.em.min(0.9 * self.size.0 / text_width(text).max(1.0));
        let size = if self.is_svg { 1.24 * size } else { size };
        let weight = if ink.is_some() { FontStyle::Bold } else { FontStyle::Normal };
        let style = FontDesc::new(FontFamily::Name(self.font), size, weight)
            .color(&(self.colour)(ink.unwrap_or(Ink::Muted)));
        self.surface.text(text, whole(at), &style.pos(Pos::new(align, VPos::Center)));
    }

    /// Fits the margins to the tick labels, and draws the axes. Also returns the room for marks' labels.
    fn axes(&self) -> (Coordinates, Rect) {
        let (em, (width, height), Plot { x, y, .. }) = (self.em, self.size, self.plot);
        let (top, bottom) = (2.4 * em, height - if x.title.is_empty() { 1.8 } else { 3.0 } * em);
        let y_ticks = y.ticks(((bottom - top) / (3.5 * em)).clamp(2.0, 5.0).round());
        // Estimated, since measuring a text with plotters forces a layout of the page.
        let widest =
            |ticks: &[Tick]| ticks.iter().map(|tick| text_width(&tick.label) * em).fold(0.0, f64::max);
        let (left, x_label) = (widest(&y_ticks).max(1.6 * em) + 0.7 * em, widest(&x.ticks(6.0)));
        let right = width - (0.5 * x_label + 2.0 * UNITS).max(em);
        let pixels = (left as i32..right as i32, bottom as i32..top as i32);
        let coordinates = Coordinates::new(x.min..x.max, y.min..y.max, pixels);
        let rule = |from, to, ink, opacity| {
            let style = (self.colour)(ink).mix(opacity).stroke_width(UNITS as u32);
            self.surface.line(vec![whole(from), whole(to)], style);
        };
        for Tick { position, label } in y_ticks {
            let level = coordinates.translate(&(x.min, position)).1.into();
            rule((left, level), (right, level), Ink::Grid, 0.7);
            self.text(&label, (left - 0.5 * em, level), HPos::Right, None);
        }
        rule((left, bottom), (right, bottom), Ink::Muted, 1.0);
        for Tick { position, label } in
            x.ticks(((right - left) / (x_label + 1.6 * em)).clamp(1.0, 7.0).round())
        {
            let across = coordinates.translate(&(position, y.min)).0.into();
            rule((across, bottom), (across, bottom + 0.3 * em), Ink::Muted, 1.0);
            self.text(&label, (across, bottom + 1.1 * em), HPos::Center, None);
        }
        self.text(&y.title, (0.0, 0.7 * em), HPos::Left, None);
        self.text(&x.title, ((left + right) / 2.0, bottom + 2.35 * em), HPos::Center, None);
        (coordinates, Rect { min: (left, 0.0), max: (width, bottom) })
    }

    /// Draws a mark, and returns the point above which its label belongs.
    fn mark(&self, mark: &Mark, coordinates: &Coordinates, labels: &mut Labels) -> Option<Xy> {
        let Plot { x, y, .. } = self.plot;
        let view = Rect { min: (x.min, y.min), max: (x.max, y.max) };
        let at = |(across, up): Xy| (x.position(across), y.position(up));
        let positions = |points: &[Xy]| -> Vec<Xy> { points.iter().copied().map(at).collect() };
        let pixel = |position: Xy| coordinates.translate(&view.nearest(position));
        let pixels = |positions: &[Xy]| -> Vec<Point> { positions.iter().copied().map(pixel).collect() };
        let (colour, size) = ((self.colour)(mark.ink).mix(mark.opacity), self.em * mark.weight);
        let mut line = |positions: &[Xy]| {
            let (runs, width) = (view.runs(positions), 0.17 * size);
            let style = colour.stroke_width(width as u32);
            for run in runs.iter().map(|run| pixels(run)) {
                if mark.opacity > 0.5 {
                    labels.curves.push(run.iter().copied().map(real).collect());
                }
                match mark.dashes {
                    Some((dash, gap)) => self.surface.dashed(run, dash * width, gap * width, style),
                    None => self.surface.line(run, style),
                }
            }
            runs.concat()
        };
        let area = |points: &[Xy]| {
            let outline = view.outline(positions(points));
            self.surface.area(pixels(&outline), pixel(view.min).1, colour);
            outline
        };
        let visible = match mark.shape {
            Shape::Line(ref points) => line(&positions(points)),
            Shape::Vertical(value) => line(&[(x.position(value), y.min), (x.position(value), y.max)]),
            Shape::Horizontal(value) => line(&[(x.max, y.position(value)), (x.min, y.position(value))]),
            Shape::Area(ref points) => area(points),
            // The outline ends where it starts, so closing it by way of the axis adds nothing.
            Shape::Band(ref rows) => {
                let lows = rows.iter().rev().map(|&(x, low, _)| (x, low));
                area(&rows.iter().map(|&(x, _, high)| (x, high)).chain(lows).collect::<Vec<_>>())
            }
            Shape::Bars(ref bars, width) => {
                for &(x, top) in bars {
                    area(&[(x - width / 2.0, top), (x + width / 2.0, top)]);
                }
                positions(bars)
            }
            Shape::Dots(ref points) => {
                let mut dots = positions(points);
                dots.retain(|&dot| view.cut(dot, dot).is_some());
                dots.iter().for_each(|&dot| self.surface.dot(pixel(dot), 0.27 * size, colour));
                dots
            }
            Shape::Span(from, to) => {
                let [(from, level), (to, _)] = [from, to].map(|end| pixel((x.position(end), y.min)));
                // Even the narrowest interval stays visible.
                let ends = vec![(from - UNITS as i32, level), (to + UNITS as i32, level)];
                self.surface.line(ends, colour.stroke_width((0.36 * size) as u32));
                return Some(real(((from + to) / 2, level)));
            }
        };
        let target = mark.label_x.map(|value| x.position(value));
        let merit = |point: Xy| match target {
            Some(target) => -(point.0 - target).abs() / (x.max - x.min),
            None => point.1 / (y.max - y.min),
        };
        let better = |best, point| if merit(point) > merit(best) + 1e-9 { point } else { best };
        visible.into_iter().reduce(better).map(|best| real(pixel(best)))
    }
}

fn whole((x, y): Xy) -> Point {
    (x as i32, y as i32)
}

fn real((x, y): Point) -> Xy {
    (x.into(), y.into())
}
