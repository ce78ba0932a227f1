//! Numbers as spreadsheets write them.

use unicode_normalization::UnicodeNormalization;

const MULTIPLES: &str = "kKM百千万萬億亿";

/// The decimal mark. The other one of the two groups thousands.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Point,
    Comma,
}

impl Mark {
    /// The mark that a column's labels show. Where none tells, a file with semicolons has commas.
    pub fn of<'a>(labels: impl Iterator<Item = &'a str>, semicolons: bool) -> Self {
        let lean = |label| {
            i64::from(Self::Comma.read(label).is_some()) - i64::from(Self::Point.read(label).is_some())
        };
        let lean: i64 = labels.take(1000).map(lean).sum();
        if lean > 0 || (lean == 0 && semicolons) { Self::Comma } else { Self::Point }
    }

    /// A finite number, in either width, perhaps with a currency or percent sign.
    pub fn read(self, label: &str) -> Option<f64> {
        if label.len() > 60 {
            return None;
        } else if !label.is_ascii() {
            let narrow = label.nfkc().collect::<String>().replace('−', "-").replace('’', "'");
            let narrow = narrow.trim_matches(['¥', '€', '£', ' ']);
            return narrow.is_ascii().then(|| self.read_ascii(narrow))?;
        }
        self.read_ascii(label)
    }

    /// The number of `33歳` or `70 kg`. Neither `10+` nor `18 to 25` is one.
    pub fn read_before_unit(self, label: &str) -> Option<f64> {
        let number = label.trim_end_matches(char::is_alphabetic);
        (number.len() < label.len()).then(|| self.read(number.trim_end()))?
    }

    /// Apart from `read`, so that the page needs no Unicode tables.
    pub fn read_ascii(self, label: &str) -> Option<f64> {
        let (decimal, group) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let label = label.trim_start_matches('$').trim_end_matches('%').trim_end();
        let (whole, fraction) = label.split_once(decimal).unwrap_or((label, ""));
        let groups = [group, ' ', '\''];
        let value: f64 = match whole.trim_start_matches(['-', '+']).split_once(groups) {
            None if self == Self::Point => label.parse().ok()?,
            None => label.replace(',', ".").parse().ok()?,
            Some((first, rest))
                if (1..=3).contains(&first.len())
                    && !first.starts_with('0')
                    && rest.split(groups).all(|digits| digits.len() == 3) =>
            {
                format!("{}.{fraction}", whole.replace(groups, "")).parse().ok()?
            }
            Some(_) => return None,
        };
        // Adding 0 turns −0 into 0.
        value.is_finite().then_some(value + 0.0)
    }
}

pub fn is_number(label: &str) -> bool {
    Mark::Point.read(label).or_else(|| Mark::Comma.read(label)).is_some()
}

/// Whether the label is the value, to as many decimals as it has.
pub fn rounds_to(value: f64, label: &str) -> bool {
    let decimals = label.rsplit_once(['.', ',']).map_or(0, |(_, end)| end.matches(char::is_numeric).count());
    let is_close = |shown: f64| (shown - value).abs() <= 0.501 * 0.1_f64.powi(decimals.min(9) as i32);
    [Mark::Point, Mark::Comma].into_iter().any(|mark| mark.read(label).is_some_and(is_close))
}

/// `12人` as `12` and `人`, and `30 (60%)` as `30` and `(`.
pub fn split_unit(label: &str) -> Option<(&str, &str)> {
    let is_unit = |last: char| last.is_alphabetic() && !MULTIPLES.contains(last);
    let (number, unit) = match label.split_once(['(', '（']) {
        Some((number, _)) => (number.trim_end().trim_end_matches(is_unit), "("),
        None => label.split_at(label.trim_end_matches(char::is_alphabetic).len()),
    };
    (!unit.is_empty() && is_number(number.trim_end())).then_some((number.trim_end(), unit))
}

/// As in `12k`, where the number alone is not the count.
pub fn is_multiple(unit: &str) -> bool {
    unit.starts_with(|first| MULTIPLES.contains(first))
}

/// A number of cases. `None` also where the label could be two, as `2.000` can.
/// `all_pointed` says that every count of the column has a point, as in `2.000` and `35.000`.
pub fn count(label: &str, semicolons: bool, all_pointed: bool) -> Option<u64> {
    let whole = |mark: Mark| {
        let value = mark.read(label).filter(|value| *value >= 0.0 && value.fract() == 0.0)?;
        (!label.ends_with('%')).then_some(value as u64)
    };
    match (whole(Mark::Point), whole(Mark::Comma)) {
        (Some(point), Some(comma)) if point != comma => {
            (!semicolons && (all_pointed || label.contains(','))).then_some(point)
        }
        (None, comma) => comma.filter(|_| semicolons),
        (point, _) => point,
    }
}

/// Rounded to so many significant digits.
pub fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}
