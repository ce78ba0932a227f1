//! The coin's numbers as text.

use crate::prelude::*;
use bayes::coin::{Beta, Interval};
use models::coin::{CoinLab, Readout};

pub fn beta(Beta { a, b }: Beta) -> String {
    format!("Beta({}, {})", format::plain(a).replace(',', ""), format::plain(b).replace(',', ""))
}

pub fn count(value: u32) -> String {
    format::count(value.into())
}

/// The letter on a coin's face.
pub fn face(head: bool) -> String {
    if head { t!("coin.head-letter") } else { t!("coin.tail-letter") }
}

pub fn side(head: bool) -> String {
    if head { t!("coin.heads") } else { t!("coin.tails") }
}

/// A value of μ, with enough digits to tell it from one that lies `spread` away.
pub fn mu(value: f64, spread: f64) -> String {
    let plain = format::probability(value);
    if value == 0.0 || value == 1.0 || spread <= 0.0 {
        return format::plain(value);
    }
    let finer = format::significant(value, ((value / spread).log10() as usize + 2).clamp(3, 16));
    if finer.len() > plain.len() { finer } else { plain }
}

pub fn ends(interval: Interval) -> [String; 2] {
    [interval.low, interval.high].map(|end| mu(end, interval.width()))
}

pub fn interval(interval: Interval) -> String {
    format!("[{}]", ends(interval).join(", "))
}

/// The first screen in a sentence, for a screen reader.
pub fn result(readout: &Readout) -> String {
    let [low, high] = ends(readout.interval);
    t!(
        "coin.result",
        heads = count(readout.counts.heads),
        tails = count(readout.counts.tails),
        posterior = beta(readout.posterior),
        low = low,
        high = high,
        chance = format::probability(readout.posterior.predictive(true)),
    )
}

/// Says so if the order of the flips was made up, wherever that order shows.
pub fn shuffle_note(lab: &CoinLab) -> Html {
    match lab.experiment().record.shuffled() {
        Some((counts, _)) if counts.heads > 0 && counts.tails > 0 => {
            note(t!("coin.shuffled", total = count(counts.total())))
        }
        _ => Html::default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_has_the_digits_that_tell_its_ends_apart() {
        assert_eq!(interval(Interval::new(0.390_257, 0.890_736)), "[0.390, 0.891]");
        assert_eq!(interval(Interval::new(0.499_434_2, 0.500_565_8)), "[0.4994, 0.5006]");
        assert_eq!(interval(Interval::new(0.999_997_488, 0.999_999_999_509)), "[0.9999975, 0.99999999951]");
        assert_eq!(interval(Interval::UNIT), "[0, 1]");
    }
}
