//! Exact fractions, for cases small enough to check by hand.

use std::fmt;

/// Not negative. Arithmetic gives lowest terms, or `None` once a term passes `MAX_TERM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub numerator: u64,
    pub denominator: u64,
}

const MAX_TERM: u64 = 1_000_000_000_000_000;
/// No longer product is tried.
const MAX_FACTORS: u32 = 200;

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Fraction {
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    fn new(numerator: u64, denominator: u64) -> Option<Self> {
        let common = gcd(numerator, denominator).max(1);
        let (numerator, denominator) = (numerator / common, denominator / common);
        (denominator > 0 && numerator.max(denominator) <= MAX_TERM).then_some(Self { numerator, denominator })
    }

    /// The simple fraction that a float stands for, such as 1/12 or 0.35, by continued fractions.
    pub fn of(value: f64) -> Option<Self> {
        let (mut before, mut last, mut rest) = ((0.0, 1.0), (1.0, 0.0), value);
        while rest.is_finite() && rest >= 0.0 && last.1 <= 100_000.0 {
            let whole = (rest + 1e-9).floor();
            (before, last) = (last, (whole * last.0 + before.0, whole * last.1 + before.1));
            if last.1 <= 100_000.0 && (last.0 / last.1 - value).abs() <= 2.0 * f64::EPSILON * value {
                return Self::new(last.0 as u64, last.1 as u64);
            }
            rest = 1.0 / (rest - whole);
        }
        None
    }

    pub fn times(self, other: Self) -> Option<Self> {
        let (left, right) =
            (Self::new(self.numerator, other.denominator)?, Self::new(other.numerator, self.denominator)?);
        Self::new(
            left.numerator.checked_mul(right.numerator)?,
            left.denominator.checked_mul(right.denominator)?,
        )
    }

    pub fn over(self, other: Self) -> Option<Self> {
        self.times(Self::new(other.denominator, other.numerator)?)
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        let (left, right) =
            (self.numerator.checked_mul(other.denominator)?, other.numerator.checked_mul(self.denominator)?);
        Self::new(left.checked_add(right)?, self.denominator.checked_mul(other.denominator)?)
    }

    pub fn product(factors: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        factors.into_iter().try_fold(Self::ONE, |product, factor| product.times(factor?))
    }

    /// α + m for each state, and their sum.
    fn weights(cells: &[(f64, u32)]) -> Option<(Vec<Self>, Self)> {
        let weight = |&(alpha, count): &(f64, u32)| Self::of(alpha)?.plus(Self::new(count.into(), 1)?);
        let weights: Vec<Self> = cells.iter().map(weight).collect::<Option<_>>()?;
        let total = weights.iter().try_fold(Self::new(0, 1)?, |sum, &weight| sum.plus(weight))?;
        Some((weights, total))
    }

    /// The probability of `state` next, given each state's (α, count).
    pub fn prediction(cells: &[(f64, u32)], state: usize) -> Option<Self> {
        let (weights, total) = Self::weights(cells)?;
        weights[state].over(total)
    }

    /// The probability of one sequence with these (α, count)s, as the product of its predictions.
    pub fn evidence(cells: &[(f64, u32)]) -> Option<Self> {
        if cells.iter().map(|cell| u64::from(cell.1)).sum::<u64>() > MAX_FACTORS.into() {
            return None;
        }
        let (mut weights, mut total) =
            Self::weights(&cells.iter().map(|cell| (cell.0, 0)).collect::<Vec<_>>())?;
        let mut product = Self::ONE;
        for (weight, cell) in weights.iter_mut().zip(cells) {
            for _ in 0..cell.1 {
                product = product.times(weight.over(total)?)?;
                (*weight, total) = (weight.plus(Self::ONE)?, total.plus(Self::ONE)?);
            }
        }
        Some(product)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator {
            1 => write!(out, "{}", self.numerator),
            denominator => write!(out, "{}/{denominator}", self.numerator),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(fraction: Option<Fraction>) -> String {
        fraction.map_or_else(|| "none".into(), |fraction| fraction.to_string())
    }

    #[test]
    fn recognises_simple_fractions_only() {
        let values = [1.0 / 12.0, 0.35, 0.1 / 6.0, 1e6, 0.001, 0.0, std::f64::consts::PI, 1e-30, f64::NAN];
        let expected = ["1/12", "7/20", "1/60", "1000000", "1/1000", "0", "none", "none", "none"];
        assert_eq!(values.map(|value| text(Fraction::of(value))), expected);
    }

    #[test]
    fn multiplies_predictions_exactly_or_not_at_all() {
        assert_eq!(text(Fraction::evidence(&[(1.0, 7), (1.0, 3)])), "1/1320");
        assert_eq!(text(Fraction::evidence(&[(0.5, 3), (0.5, 1)])), "5/128");
        assert_eq!(text(Fraction::evidence(&[(1.0, 70), (1.0, 30)])), "none");
        assert_eq!(text(Fraction::prediction(&[(2.0, 7), (2.0, 3)], 0)), "9/14");
    }
}
