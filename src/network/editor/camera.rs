//! Which part of the plane the editor shows, and how large.

use crate::widgets::graph::{Scene, Xy};
use bayes::Dataset;
use network::layout::Point;

const MARGIN: f64 = 28.0;

#[derive(Clone, Copy)]
pub struct Camera {
    /// Left, top, width and height, in the scene's units.
    pub view: [f64; 4],
    /// CSS pixels per unit, before any zoom.
    pub scale: f64,
    squeeze: Xy,
}

impl Camera {
    /// Centres the whole graph in a box of `size`, drawn no larger than `max_scale`.
    pub fn fit(table: &Dataset, positions: &[Point], size: Xy, max_scale: f64) -> Self {
        let size = (size.0.max(100.0), size.1.max(100.0));
        let scene = Scene::of(table, positions).flattened(size.1 - 2.0 * MARGIN);
        let scale_by_height = (size.1 / scene.bounds(MARGIN)[3]).min(max_scale);
        let scene = scene.squeezed(size.0 / scale_by_height);
        let [left, top, width, height] = scene.bounds(MARGIN);
        let scale = (size.0 / (width - MARGIN)).min(scale_by_height);
        let (view_width, view_height) = (size.0 / scale, size.1 / scale);
        let view =
            [left + (width - view_width) / 2.0, top + (height - view_height) / 2.0, view_width, view_height];
        Self { view, scale, squeeze: scene.squeeze }
    }

    pub fn scene(&self, table: &Dataset, positions: &[Point]) -> Scene {
        Scene::of(table, positions).with_squeeze(self.squeeze)
    }

    pub fn shows_all(&self, scene: &Scene) -> bool {
        let ([left, top, width, height], view) = (scene.bounds(0.0), self.view);
        left >= view[0]
            && top >= view[1]
            && left + width <= view[0] + view[2]
            && top + height <= view[1] + view[3]
    }

    /// The stored position of a point of the scene.
    pub fn position(&self, (x, y): Xy) -> Point {
        Point { x: (x / self.squeeze.0).round() as i32, y: (y / self.squeeze.1).round() as i32 }
    }
}
