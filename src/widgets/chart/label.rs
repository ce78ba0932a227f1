//! Finds a place for each curve's name beside the curve. plotters has only a legend in a box.

use super::clip::{Rect, Xy};

pub struct Labels {
    pub em: f64,
    /// Where a label may lie.
    pub room: Rect,
    pub taken: Vec<Rect>,
    /// The lines that labels keep clear of.
    pub curves: Vec<Vec<Xy>>,
}

impl Labels {
    /// Takes the nearest free place above `anchor` for a text that is `width` wide.
    pub fn place(&mut self, width: f64, anchor: Xy) -> Rect {
        let (em, Rect { min, max }) = (self.em, self.room);
        let half = 0.53 * width + 0.25 * em;
        let spot = |across: f64, down: f64| {
            let x = (anchor.0 + across * (half + 0.2 * em)).max(min.0 + half).min(max.0 - half);
            let y = (anchor.1 + (down * 1.3 - 0.9) * em).min(max.1 - 0.9 * em).max(min.1 + 0.7 * em);
            Rect { min: (x - half, y - 0.6 * em), max: (x + half, y + 0.6 * em) }
        };
        let (mut best, mut least) = (spot(0.0, 0.0), f64::INFINITY);
        for down in [0.0_f64, -1.0, 1.4, -2.0, 2.4, -3.0, 3.4, 4.4, 5.4] {
            for across in [0.0_f64, 1.0, -1.0] {
                let (spot, distance) = (spot(across, down), down.abs() + 0.3 * across.abs());
                if distance >= least || self.taken.iter().any(|other| spot.overlaps(other)) {
                    continue;
                }
                let crosses =
                    |curve: &Vec<Xy>| curve.windows(2).any(|pair| spot.cut(pair[0], pair[1]).is_some());
                // Crossing a curve costs as much as moving a line and a half away.
                let cost = distance + if self.curves.iter().any(crosses) { 1.5 } else { 0.0 };
                if cost < least {
                    (best, least) = (spot, cost);
                }
            }
        }
        self.taken.push(best);
        best
    }
}
