//! Poles and needles, as the network lab's marginals supply them.

use crate::check_close;
use bayes::coin::{Beta, Interval, Region};

const PARAMETERS: [f64; 14] =
    [1e-150, 1e-20, 1e-6, 0.001, 0.1, 0.999, 1.0, 1.001, 2.0, 15.9, 16.0, 1e3, 2e6, 1e9];

fn every_pair() -> impl Iterator<Item = Beta> {
    PARAMETERS.into_iter().flat_map(|a| PARAMETERS.map(|b| Beta::new(a, b)))
}

#[test]
fn every_region_holds_its_level_to_the_nearest_f64() {
    for beta in every_pair() {
        for level in [0.5, 0.95, 0.999] {
            let highest = match beta.highest_density(level) {
                Region::One(piece) => vec![piece],
                Region::Two(left, right) => vec![left, right],
                Region::Any => vec![Interval::new(0.0, level)],
            };
            for pieces in [vec![beta.equal_tailed(level)], highest] {
                let mass = |grow: fn(&Interval) -> Interval| -> f64 {
                    pieces.iter().map(|piece| beta.probability(grow(piece))).sum()
                };
                let outer = mass(|piece| Interval::new(piece.low - 1e-15, piece.high + 1e-15));
                let inner = mass(|piece| Interval::new(piece.low + 1e-15, piece.high - 1e-15));
                assert!(inner - 1e-7 <= level && level <= outer + 1e-7, "{beta:?} at {level}: {pieces:?}");
                assert!(pieces.iter().all(|piece| piece.low <= piece.high), "{beta:?}: {pieces:?}");
            }
        }
    }
}

#[test]
fn every_curve_is_short_finite_and_in_order() {
    for beta in every_pair() {
        for window in [Interval::UNIT, beta.mass_window()] {
            let height = beta.height(window);
            assert!(height.is_finite() && height > 0.0 && window.width() > 0.0, "{beta:?}: {height}");
            let points = beta.curve(window, height);
            assert!(points.len() < 500, "{beta:?}: {} points", points.len());
            assert_eq!((points[0].0, points[points.len() - 1].0), (window.low, window.high));
            assert!(points.is_sorted_by(|left, right| left.0 < right.0), "{beta:?}");
            assert!(points.iter().all(|point| (0.0..=height).contains(&point.1)), "{beta:?}");
            assert!(points.iter().any(|point| point.1 > 0.99 * height), "{beta:?} misses its peak");
        }
    }
}

#[test]
fn a_curve_encloses_all_the_mass_of_a_needle() {
    for beta in every_pair().filter(|beta| beta.a >= 2.0 && beta.b >= 2.0) {
        let points = beta.curve(Interval::UNIT, f64::MAX);
        let area: f64 = points
            .windows(2)
            .filter(|pair| beta.mass_window().contains(pair[1].0) && beta.mass_window().contains(pair[0].0))
            .map(|pair| (pair[1].0 - pair[0].0) * pair[0].1.midpoint(pair[1].1))
            .sum();
        check_close(area, 1.0, 0.02);
    }
}
