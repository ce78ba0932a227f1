//! Clipping. plotters would move outlying points to the edge, bending the curve, and NaN to the baseline.

pub type Xy = (f64, f64);

#[derive(Clone, Copy)]
pub struct Rect {
    pub min: Xy,
    pub max: Xy,
}

impl Rect {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.0 < other.max.0
            && other.min.0 < self.max.0
            && self.min.1 < other.max.1
            && other.min.1 < self.max.1
    }

    pub fn nearest(&self, (x, y): Xy) -> Xy {
        (x.max(self.min.0).min(self.max.0), y.max(self.min.1).min(self.max.1))
    }

    /// The visible runs of a polyline. A NaN ends a run.
    pub fn runs(&self, points: &[Xy]) -> Vec<Vec<Xy>> {
        let mut runs: Vec<Vec<Xy>> = Vec::new();
        for [start, end] in points.windows(2).filter_map(|pair| self.cut(pair[0], pair[1])) {
            match runs.last_mut() {
                Some(run) if run.last() == Some(&start) => run.push(end),
                _ => runs.push(vec![start, end]),
            }
        }
        runs
    }

    /// The outline of a filled shape: where it leaves the rectangle, it follows the edge.
    pub fn outline(&self, mut points: Vec<Xy>) -> Vec<Xy> {
        points.retain(|(x, y)| !x.is_nan() && !y.is_nan());
        let mut outline = Vec::new();
        for pair in points.windows(2) {
            let [enter, leave] = self.cut(pair[0], pair[1]).unwrap_or([pair[0], pair[1]]);
            outline.extend([pair[0], enter, leave, pair[1]].map(|point| self.nearest(point)));
        }
        outline.dedup();
        outline
    }

    /// The part of a segment that lies inside, by Liang and Barsky's method.
    pub fn cut(&self, start: Xy, end: Xy) -> Option<[Xy; 2]> {
        // Far enough outside that a line to there leaves vertically, yet finite.
        let far = 1e6 * (self.max.1 - self.min.1);
        let [start, end] = [start, end].map(|(x, y)| (x, y.clamp(self.min.1 - far, self.max.1 + far)));
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (from, to, min, max) in
            [(start.0, end.0, self.min.0, self.max.0), (start.1, end.1, self.min.1, self.max.1)]
        {
            let (min, max) = (min - 1e-9 * (max - min), max + 1e-9 * (max - min));
            if !(to - from).is_finite() || from.max(to) < min || from.min(to) > max {
                return None;
            } else if from != to {
                let (low, high) = ((min - from) / (to - from), (max - from) / (to - from));
                (enter, leave) = (enter.max(low.min(high)), leave.min(low.max(high)));
            }
        }
        let at = |t: f64| (start.0 * (1.0 - t) + end.0 * t, start.1 * (1.0 - t) + end.1 * t);
        (enter <= leave).then(|| [at(enter), at(leave)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: Rect = Rect { min: (0.0, 0.0), max: (1.0, 1.0) };

    #[test]
    fn a_curve_that_leaves_the_top_is_cut_where_it_leaves() {
        let runs = SQUARE.runs(&[(0.0, 0.0), (0.5, 2.0), (1.0, 0.0)]);
        assert_eq!(runs.len(), 2);
        assert!((runs[0][1].0 - 0.25).abs() < 1e-6 && (runs[1][0].0 - 0.75).abs() < 1e-6);
    }

    #[test]
    fn a_pole_leaves_vertically_and_a_nan_is_a_gap() {
        let runs = SQUARE.runs(&[(0.0, f64::INFINITY), (0.1, 0.5), (0.2, f64::NAN), (0.3, 0.5), (0.4, 0.5)]);
        assert_eq!(runs.len(), 2);
        assert!((runs[0][0].0 - 0.1).abs() < 1e-6 && (runs[0][0].1 - 1.0).abs() < 1e-6);
    }
}
