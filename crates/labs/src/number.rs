//! Numbers as people type them.

/// The values that a field or a link parameter accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
}

/// a, b, α and ess.
pub const HYPERPARAMETER: Bounds = Bounds::real(0.001, 1_000_000.0);
pub const PROBABILITY: Bounds = Bounds::real(0.0, 1.0);
pub const SEED: Bounds = Bounds::whole(0.0, u32::MAX as f64);

impl Bounds {
    pub const fn real(min: f64, max: f64) -> Self {
        Self { min, max, whole: false }
    }

    pub const fn whole(min: f64, max: f64) -> Self {
        Self { min, max, whole: true }
    }

    pub fn contains(self, value: f64) -> bool {
        (self.min..=self.max).contains(&value) && (!self.whole || value.fract() == 0.0)
    }

    pub fn read(self, text: &str) -> Option<f64> {
        parse(text).filter(|&value| self.contains(value))
    }
}

/// The ASCII character that a full-width one stands for.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '\u{3000}' => ' ',
        '−' => '-',
        '。' => '.',
        other => other,
    }
}

/// A finite decimal or a fraction, in either width, with or without thousands separators.
pub fn parse(text: &str) -> Option<f64> {
    let text: String = text.chars().map(narrow).collect();
    let value = match text.split_once('/') {
        Some((numerator, denominator)) => decimal(numerator)? / decimal(denominator)?,
        None => decimal(&text)?,
    };
    // Adding 0 turns −0 into 0.
    value.is_finite().then_some(value + 0.0)
}

fn decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    // "0,5" and "1,5" are decimal commas, which must not be read as 5 and 15.
    let grouped = whole.trim_start_matches('-').split_once(',').is_none_or(|(first, rest)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.split(',').all(|group| group.len() == 3)
    });
    (grouped && !fraction.contains(','))
        .then(|| text.replace(',', "").parse().ok())?
        .filter(|value: &f64| value.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_people_type_them() {
        for (text, value) in [
            ("１２．５", 12.5),
            (" 0. ", 0.0),
            ("1/4", 0.25),
            ("1,000,000", 1e6),
            ("−2", -2.0),
            ("1e-3", 0.001),
            ("０。５", 0.5),
        ] {
            assert_eq!(parse(text), Some(value), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_ambiguous_or_not_finite() {
        for text in
            ["", "0,5", "1,5", "0,500", "1.000,5", "NaN", "inf", "1/0", "1/inf", "1e999", "two", "1 2"]
        {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
