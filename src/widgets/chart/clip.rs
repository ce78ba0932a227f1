//! Clipping to the unit square. plotters would move outlying points to the edge, bending the curve.

pub type Xy = (f64, f64);

/// Far enough outside that a line to there leaves the square vertically, yet finite.
const FAR: f64 = 1e6;

/// The visible runs of a polyline. A NaN ends a run.
pub fn runs(points: impl Iterator<Item = Xy>) -> Vec<Vec<Xy>> {
    let points: Vec<Xy> = points.map(|(x, y)| (x.clamp(-FAR, FAR), y.clamp(-FAR, FAR))).collect();
    let mut runs: Vec<Vec<Xy>> = Vec::new();
    for (start, end) in points.windows(2).filter_map(|pair| segment(pair[0], pair[1])) {
        match runs.last_mut() {
            Some(run) if run.last() == Some(&start) => run.push(end),
            _ => runs.push(vec![start, end]),
        }
    }
    runs
}

/// The outline of a filled shape: where it leaves the square, it follows the edge.
pub fn outline(points: impl Iterator<Item = Xy>) -> Vec<Xy> {
    let points: Vec<Xy> = points
        .filter(|(x, y)| !x.is_nan() && !y.is_nan())
        .map(|(x, y)| (x.clamp(-FAR, FAR), y.clamp(-FAR, FAR)))
        .collect();
    let inside = |(x, y): Xy| (x.clamp(0.0, 1.0), y.clamp(0.0, 1.0));
    let mut outline: Vec<Xy> = points.first().copied().map(inside).into_iter().collect();
    for pair in points.windows(2) {
        if let Some((start, end)) = segment(pair[0], pair[1]) {
            outline.extend([start, end]);
        }
        outline.push(inside(pair[1]));
    }
    outline.dedup();
    outline
}

/// Whether a segment touches a box, given by its left, top, right and bottom.
pub fn crosses(start: Xy, end: Xy, [left, top, right, bottom]: [f64; 4]) -> bool {
    let inside = |(x, y): Xy| ((x - left) / (right - left), (y - top) / (bottom - top));
    start.0.max(end.0) >= left && start.0.min(end.0) <= right && segment(inside(start), inside(end)).is_some()
}

/// Liang and Barsky's method.
fn segment(start: Xy, end: Xy) -> Option<(Xy, Xy)> {
    const SLACK: f64 = 1e-9;
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for (from, to) in [(start.0, end.0), (start.1, end.1)] {
        if (to - from).is_nan() || from.max(to) < -SLACK || from.min(to) > 1.0 + SLACK {
            return None;
        } else if from != to {
            let (low, high) = ((-SLACK - from) / (to - from), (1.0 + SLACK - from) / (to - from));
            (enter, leave) = (enter.max(low.min(high)), leave.min(low.max(high)));
        }
    }
    let at = |t: f64| (start.0 * (1.0 - t) + end.0 * t, start.1 * (1.0 - t) + end.1 * t);
    (enter <= leave).then(|| (at(enter), at(leave)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_that_leaves_the_top_is_cut_where_it_leaves() {
        let runs = runs([(0.0, 0.0), (0.5, 2.0), (1.0, 0.0)].into_iter());
        assert_eq!(runs.len(), 2);
        assert!((runs[0][1].0 - 0.25).abs() < 1e-6 && (runs[1][0].0 - 0.75).abs() < 1e-6);
    }

    #[test]
    fn a_pole_leaves_vertically_and_a_nan_is_a_gap() {
        let runs =
            runs([(0.0, f64::INFINITY), (0.1, 0.5), (0.2, f64::NAN), (0.3, 0.5), (0.4, 0.5)].into_iter());
        assert_eq!(runs.len(), 2);
        assert!((runs[0][0].0 - 0.1).abs() < 1e-6 && (runs[0][0].1 - 1.0).abs() < 1e-6);
    }
}
