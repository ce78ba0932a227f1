//! A typed list of cut points, in which a comma may separate two numbers, group thousands or mark decimals.

use crate::number::Mark;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadCuts {
    NotNumbers,
    /// Such as `1,5` over values from 0 to 10.
    Ambiguous,
}

/// `text` has no full-width characters left. `values` runs from the column's least to its greatest, and
/// settles what a comma alone cannot. `parse` reads a number that has no comma.
pub fn read_cuts(
    text: &str,
    values: &Range<f64>,
    parse: fn(&str) -> Option<f64>,
) -> Result<Vec<f64>, BadCuts> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ").replace('、', ";");
    let text = text.trim_matches([',', ';', ' ']);
    let items = text.replace(", ", ";").replace(" ,", ";");
    let read = |separators: &[char], mark: Mark| -> Option<Vec<f64>> {
        let number = |item: &str| match item.as_bytes() {
            // The end of 30,000 is no number of its own.
            [b'0', b'0'..=b'9', ..] => None,
            _ if mark == Mark::Point && !item.contains([',', ' ']) => parse(item),
            _ => mark.read_ascii(item),
        };
        let items = items.split(separators).map(str::trim).filter(|item| !item.is_empty());
        items.map(number).collect::<Option<Vec<_>>>().filter(|cuts| !cuts.is_empty())
    };
    let ascends = |cuts: &Vec<f64>| cuts.is_sorted_by(|left, right| left < right);
    let fitting = |cuts: &Vec<f64>| cuts.iter().filter(|cut| values.contains(cut)).count();
    let misfits = |cuts: &Vec<f64>| cuts.len() - fitting(cuts);
    // A space can group thousands too: 1 500; 2 500.
    let numbers = |mark| match (read(&[';', ' '], mark), read(&[';'], mark)) {
        (Some(apart), Some(grouped))
            if !ascends(&apart) || misfits(&grouped) < misfits(&apart) && fitting(&grouped) > 0 =>
        {
            Some(grouped)
        }
        (apart, grouped) => apart.or(grouped),
    };
    let numbers = match (numbers(Mark::Point), numbers(Mark::Comma)) {
        // 30.000, where only 30000 cuts anything.
        (Some(point), Some(comma)) if text.contains('.') && fitting(&point) == 0 && misfits(&comma) == 0 => {
            Some(comma)
        }
        (point, comma) => point.or(comma),
    };
    let is_one_item = !items.contains([';', ' ']);
    let list = read(&[';', ' ', ','], Mark::Point);
    match (numbers, list) {
        (None, None) => Err(BadCuts::NotNumbers),
        (Some(cuts), None) | (None, Some(cuts)) => Ok(cuts),
        (Some(numbers), Some(list)) => {
            // One digit after a comma suggests decimals, and three suggest thousands.
            let digits = |rest: &str| rest.bytes().take_while(u8::is_ascii_digit).count();
            let looks_listed = items.split(',').skip(1).all(|rest| !matches!(digits(rest), 1 | 3));
            if numbers == list || text.contains(';') || !is_one_item && !ascends(&list) {
                Ok(numbers)
            } else if (misfits(&numbers) == 0) != (misfits(&list) == 0) {
                Ok(if misfits(&numbers) == 0 { numbers } else { list })
            } else if looks_listed && ascends(&list) {
                Ok(list)
            } else {
                Err(BadCuts::Ambiguous)
            }
        }
    }
}
