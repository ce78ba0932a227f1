//! Numbers as the site shows them. docs/mathematics.md states the rounding.

use std::f64::consts::LN_10;

/// What stands where a number is undefined.
pub const UNDEFINED: &str = "—";

/// With `decimals` places, thousands separators and a true minus sign.
pub fn fixed(value: f64, decimals: usize) -> String {
    if !value.is_finite() {
        return match value {
            f64::INFINITY => "∞",
            f64::NEG_INFINITY => "−∞",
            _ => UNDEFINED,
        }
        .into();
    }
    if value.abs() >= 1e15 {
        return significant(value, 6);
    }
    let digits = format!("{:.decimals$}", value.abs());
    let whole = digits.find('.').unwrap_or(digits.len());
    let negative = value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit));
    let mut text = String::from(if negative { "−" } else { "" });
    for (place, digit) in digits.char_indices() {
        if place > 0 && place < whole && (whole - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

pub fn count(value: u64) -> String {
    fixed(value as f64, 0)
}

/// To `digits` significant digits, with an exponent when very small or very large.
pub fn significant(value: f64, digits: usize) -> String {
    if value == 0.0 || !value.is_finite() {
        return fixed(value, 0);
    }
    let scientific = format!("{:.*e}", digits - 1, value.abs());
    match scientific.rsplit('e').next().and_then(|exponent| exponent.parse::<i32>().ok()) {
        Some(exponent @ -4..=6) => fixed(value, (digits as i32 - 1 - exponent).max(0) as usize),
        _ if value < 0.0 => format!("−{scientific}"),
        _ => scientific,
    }
}

/// A number that the learner set, or a sum of such: up to 10 significant digits, without trailing zeros.
pub fn plain(value: f64) -> String {
    short(value, 10)
}

/// `significant`, without trailing zeros.
pub fn short(value: f64, digits: usize) -> String {
    let text = if (1e7..1e15).contains(&value.abs()) && digits >= 10 {
        fixed(value, 3)
    } else {
        significant(value, digits)
    };
    let (mantissa, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
    let mantissa =
        if mantissa.contains('.') { mantissa.trim_end_matches('0').trim_end_matches('.') } else { mantissa };
    format!("{mantissa}{exponent}")
}

/// Rewrites an exponent as a textbook writes it: 2.5e-6 as 2.5 × 10⁻⁶, and 1e-9 as 10⁻⁹.
pub fn with_power_of_ten(number: &str) -> String {
    let Some((mantissa, exponent)) = number.split_once('e') else { return number.into() };
    let raise = |sign: char| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().nth(sign.to_digit(10).unwrap_or(10) as usize);
    let exponent: String = exponent.chars().filter_map(raise).collect();
    match mantissa {
        "1" | "−1" => format!("{mantissa}0{exponent}"),
        _ => format!("{mantissa} × 10{exponent}"),
    }
}

/// A log score: two decimals, or two significant digits where those would hide it.
pub fn score(value: f64) -> String {
    if value != 0.0 && value.abs() < 0.005 { significant(value, 2) } else { fixed(value, 2) }
}

/// A difference of log scores, with its sign.
pub fn gain(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, score(value))
}

/// Three significant digits, and more where those would round an uncertain event up to 1.
pub fn probability(value: f64) -> String {
    let nines = if value < 1.0 { -(1.0 - value).log10() } else { 0.0 };
    significant(value, (nines as usize + 2).clamp(3, 16))
}

/// e^`ln` to three significant digits, however far outside the range of a float it lies.
pub fn exp(ln: f64) -> String {
    if ln.abs() < 700.0 || !ln.is_finite() {
        return significant(ln.exp(), 3);
    }
    let log10 = ln / LN_10;
    let (mantissa, exponent) = (10f64.powf(log10 - log10.floor()), log10.floor());
    if mantissa >= 9.995 { format!("1.00e{}", exponent + 1.0) } else { format!("{mantissa:.2}e{exponent}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_as_documented() {
        assert_eq!(fixed(-1234567.891, 2), "−1,234,567.89");
        assert_eq!(fixed(-0.001, 2), "0.00");
        assert_eq!(significant(0.99996, 3), "1.00");
        assert_eq!(significant(-2.2268e-9, 3), "−2.23e-9");
        assert_eq!(with_power_of_ten("−2.23e-9"), "−2.23 × 10⁻⁹");
        assert_eq!(with_power_of_ten("1e20"), "10²⁰");
        assert_eq!(plain(0.1 + 0.2), "0.3");
        assert_eq!(plain(1_000_000.001), "1,000,000.001");
        assert_eq!(plain(1_000_000_000.5), "1,000,000,000.5");
        assert_eq!(plain(100.0), "100");
        assert_eq!(gain(2.549), "+2.55");
        assert_eq!(score(-4.99999875e-7), "−5.0e-7");
        assert_eq!(probability(0.9999995), "0.99999950");
        assert_eq!(fixed(f64::NAN, 2), UNDEFINED);
    }

    #[test]
    fn shows_probabilities_that_no_float_holds() {
        assert_eq!(exp(-(449_064_000f64.ln())), "2.23e-9");
        // 2^−10000 = 5.012…e−3011
        assert_eq!(exp(-10_000.0 * std::f64::consts::LN_2), "5.01e-3011");
        assert_eq!(exp(-1000.0 * LN_10 - 1e-6), "1.00e-1000");
    }
}
