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

/// `str::parse`, whose table of powers would add 10 kB to every first view.
pub fn read_plain(text: &str) -> Option<f64> {
    lexical_parse_float::FromLexical::from_lexical(text.as_bytes()).ok()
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

/// A finite decimal, power of ten or fraction, in either width. docs/coin.md lists the spellings.
pub fn parse(text: &str) -> Option<f64> {
    let text = to_ascii(text);
    let value = match text.split_once('/') {
        // The power in 1/2×10^3 may belong above the line or below it.
        Some((_, denominator)) if denominator.contains('*') => return None,
        Some((numerator, denominator)) => scientific(numerator)? / scientific(denominator)?,
        None => scientific(&text)?,
    };
    // Adding 0 turns −0 into 0.
    value.is_finite().then_some(value + 0.0)
}

/// One spelling for each sign, and `^` before a superscript.
fn to_ascii(text: &str) -> String {
    let (mut ascii, mut was_raised) = (String::new(), false);
    for character in text.chars() {
        let raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻".chars().position(|superscript| superscript == character);
        if raised.is_some() != was_raised {
            // The space keeps a digit that follows out of the exponent.
            ascii.push(if was_raised { ' ' } else { '^' });
            was_raised = !was_raised;
        }
        match (raised, narrow(character)) {
            (Some(position), _) => ascii.push(b"0123456789+-"[position].into()),
            // A Japanese keyboard's minus key types the long vowel mark.
            (_, 'ー' | 'ｰ' | '‐'..='―' | '﹣') => ascii.push('-'),
            (_, '、' | '､') => ascii.push(','),
            (_, '｡') => ascii.push('.'),
            (_, '*') if ascii.ends_with('*') => {
                ascii.pop();
                ascii.push('^');
            }
            (_, '×' | '✕' | 'x' | 'X' | '·' | '⋅') => ascii.push('*'),
            (_, other) => ascii.push(other),
        }
    }
    ascii
}

/// Reads `9.07*10^-5` as `9.07e-5`, so that both give the same bits.
fn scientific(text: &str) -> Option<f64> {
    let Some((scaled, exponent)) = text.split_once('^') else { return decimal(text) };
    let mantissa = match scaled.trim().strip_suffix("10")?.trim() {
        "" | "+" => "1",
        "-" => "-1",
        product => product.strip_suffix('*')?.trim(),
    };
    let exponent = exponent.trim();
    let bracketed = exponent.strip_prefix(['(', '{']).and_then(|rest| rest.strip_suffix([')', '}']));
    decimal(&format!("{mantissa}e{}", bracketed.unwrap_or(exponent)))
}

/// Commas separate thousands wherever they can. A single one that cannot is the decimal point.
fn decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    let pointed = match text.trim_start_matches(['-', '+']).split_once(',') {
        None => text.to_owned(),
        Some((first, rest)) if separates_thousands(first, rest) => text.replace(',', ""),
        Some((first, rest)) if is_decimal_comma(first, rest) => text.replace(',', "."),
        Some(_) => return None,
    };
    read_plain(&pointed).filter(|value| value.is_finite())
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// `first` and `rest` are the two sides of the first comma.
fn separates_thousands(first: &str, rest: &str) -> bool {
    let (groups, fraction) = rest.split_once('.').unwrap_or((rest, ""));
    (1..=3).contains(&first.len())
        && leading_digits(first) == first
        && !first.starts_with('0')
        && groups.split(',').all(|group| group.len() == 3 && leading_digits(group) == group)
        && !fraction.contains(',')
}

/// 1234,567 and 1,0000 may as well be whole numbers that are grouped in another way.
fn is_decimal_comma(first: &str, rest: &str) -> bool {
    let digits = leading_digits(rest);
    matches!(first, "" | "0") || !(digits.len() == 3 || digits.ends_with("000"))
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
            ("0,5", 0.5),
            ("0,500", 0.5),
            ("-1,25", -1.25),
            ("０、６", 0.6),
            ("2,1234", 2.1234),
            ("1,2e3", 1200.0),
            ("1,000", 1000.0),
            ("-12,345.5", -12345.5),
            ("ー9.31", -9.31),
            ("ー９。３１", -9.31),
            ("–9,31", -9.31),
            ("9.07×10^-5", 9.07e-5),
            ("9,07 x 10^(−5)", 9.07e-5),
            ("９．０７＊１０＾ー５", 9.07e-5),
            ("9.07·10⁻⁵", 9.07e-5),
            ("9.07*10**-5", 9.07e-5),
            ("10^{6}", 1e6),
            ("-10²", -100.0),
            ("1/10³", 0.001),
        ] {
            assert_eq!(parse(text), Some(value), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_ambiguous_or_not_finite() {
        let commas = ["1.000,5", "1,000,5", "1,5.2", "1,2,3", "1234,567", "1,0000", "2,227×10^-9", ","];
        let powers = ["2^3", "110^2", "9×10", "9×10-5", "10^", "10^0.5", "10²3", "1/2×10^3", "10^999"];
        let others = ["", "NaN", "inf", "1/0", "1/inf", "1e999", "two", "1 2", "--1", "1ー2"];
        for text in [&commas[..], &powers, &others].concat() {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
