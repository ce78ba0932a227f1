//! Numbers into intervals.

use crate::Bins;
use crate::number::rounded;

/// Ascending cuts for values that each come with their cases. Ties can leave fewer bins than asked for.
pub fn cuts(bins: &Bins, mut values: Vec<(f64, u64)>) -> Vec<f64> {
    values.sort_by(|left, right| left.0.total_cmp(&right.0));
    let (low, high) = values.first().zip(values.last()).map_or((0.0, 0.0), |(low, high)| (low.0, high.0));
    let mut cuts: Vec<f64> = match *bins {
        Bins::Cuts(ref cuts) => cuts.iter().copied().filter(|cut| cut.is_finite()).collect(),
        Bins::EqualWidths(count) => {
            let cut = |step: u8| {
                let share = f64::from(step) / f64::from(count);
                let exact = low * (1.0 - share) + high * share;
                // The shortest number that is within a thousandth of a bin, so that the label is the true cut.
                let close = |cut: &f64| (cut - exact).abs() <= (high - low) / f64::from(count) / 1000.0;
                (1..=15).map(|digits| rounded(exact, digits)).find(close).unwrap_or(exact)
            };
            (1..count).map(cut).filter(|&cut| cut < high).collect()
        }
        Bins::EqualCounts(count) => {
            let mut below = 0;
            let running: Vec<u64> = values
                .iter()
                .map(|&(_, cases)| {
                    below += cases;
                    below
                })
                .collect();
            let cut = |step: u8| {
                let quantile =
                    running.partition_point(|&cases| cases * u64::from(count) < below * u64::from(step));
                // A cut at the largest value would leave the last bin empty.
                let last_cut = values.partition_point(|&(value, _)| value < high).checked_sub(1)?;
                Some(values[quantile.min(last_cut)].0)
            };
            (1..count).filter_map(cut).collect()
        }
    };
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    cuts
}

pub fn labels(cuts: &[f64]) -> Vec<String> {
    let (Some(first), Some(last)) = (cuts.first(), cuts.last()) else { return vec!["(−∞, ∞)".into()] };
    let inner = cuts.windows(2).map(|pair| format!("({}, {}]", pair[0], pair[1]));
    [format!("≤ {first}")].into_iter().chain(inner).chain([format!("> {last}")]).collect()
}

/// Where the bin begins, for one of `labels`.
pub fn lower_end(label: &str) -> Option<f64> {
    if label.starts_with("≤ ") {
        return Some(f64::NEG_INFINITY);
    }
    label.strip_prefix("> ").or_else(|| Some(label.strip_prefix('(')?.split_once(", ")?.0))?.parse().ok()
}
