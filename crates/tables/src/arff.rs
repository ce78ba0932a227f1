//! Weka's ARFF into cells. A nominal attribute has the states that it declares, in their order.

use crate::sheet::{Plan, Sheet};
use crate::{Problem, label};
use bayes::dataset::MAX_STATES;

const LINES_PER_REPORT: u32 = 8192;
const MISSING: &str = "?";

/// The lines that say something, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('%'))
}

fn after_keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(keyword.len())?;
    (start.eq_ignore_ascii_case(keyword) && rest.chars().next().is_none_or(char::is_whitespace))
        .then_some(rest)
}

pub fn is_arff(text: &str) -> bool {
    let first = lines(text).next().map_or("", |(_, line)| line);
    after_keyword(first, "@relation").or(after_keyword(first, "@attribute")).is_some()
}

enum Token {
    Word(String),
    Open,
    Close,
}

/// Commas and spaces both only separate words. `None` if a quote is never closed.
fn tokens(line: &str) -> Option<Vec<Token>> {
    let separates = |character: char| character == ',' || character.is_ascii_whitespace();
    let (mut tokens, mut characters) = (Vec::new(), line.chars().peekable());
    while let Some(first) = characters.next() {
        let mut word = String::new();
        match first {
            '%' => break,
            '{' => tokens.push(Token::Open),
            '}' => tokens.push(Token::Close),
            '\'' | '"' => {
                loop {
                    match characters.next()? {
                        '\\' => word.push(match characters.next()? {
                            'n' | 'r' | 't' => ' ',
                            escaped => escaped,
                        }),
                        quote if quote == first => break,
                        other => word.push(other),
                    }
                }
                tokens.push(Token::Word(word));
            }
            _ if separates(first) => {}
            _ => {
                word.push(first);
                while let Some(next) = characters.next_if(|&next| !separates(next) && !"{}%".contains(next)) {
                    word.push(next);
                }
                tokens.push(Token::Word(word));
            }
        }
    }
    Some(tokens)
}

fn words(tokens: &[Token]) -> Option<Vec<&str>> {
    tokens.iter().map(|token| if let Token::Word(word) = token { Some(&**word) } else { None }).collect()
}

#[inline(never)]
pub fn read(text: &str, progress: &mut dyn FnMut(f64)) -> Result<Sheet, Problem> {
    let (mut sheet, mut lines) = (Sheet::default(), lines(text));
    let mut header_line = None;
    for (line, text) in lines.by_ref() {
        if after_keyword(text, "@data").is_some() {
            break;
        } else if after_keyword(text, "@relation").is_none() {
            header_line.get_or_insert(line);
            declare(&mut sheet, text, line)?;
        }
    }
    let attributes = sheet.columns.len();
    sheet.end_row(header_line.ok_or(Problem::Empty)?, attributes)?;

    let line_count = text.lines().count() as f64;
    let mut weights = Vec::new();
    for (line, text) in lines {
        let tokens = tokens(text).ok_or(Problem::UnclosedQuote { line })?;
        let (case, weight) = match &tokens[..] {
            [case @ .., Token::Open, Token::Word(weight), Token::Close] => (case, Some(weight.clone())),
            case => (case, None),
        };
        let values = values(&sheet, case).filter(|values| values.len() == attributes);
        let values = values.ok_or(Problem::BadArff { line })?;
        for (column, value) in values.iter().enumerate() {
            let code = sheet.code(column, value)?;
            let cells = &sheet.columns[column];
            if !cells.declared.is_empty() && value != MISSING && !cells.declared.contains(&code) {
                let (name, text) = (cells.label(0).into(), label::shortened(value, 60));
                return Err(Problem::Undeclared { name, line, text });
            }
            sheet.put(column, code);
        }
        sheet.end_row(line, attributes)?;
        weights.resize(sheet.rows.len() - 1, None);
        if let Some(last) = weights.last_mut() {
            *last = weight;
        }
        if line.is_multiple_of(LINES_PER_REPORT) {
            progress(f64::from(line) / line_count);
        }
    }

    let counts = weights.iter().any(Option::is_some).then_some(attributes);
    if counts.is_some() {
        let labels = weights.iter().map(|weight| weight.as_deref().unwrap_or("1"));
        let codes = ["{weight}"].into_iter().chain(labels).map(|label| sheet.code(attributes, label));
        let codes = codes.collect::<Result<_, _>>()?;
        sheet.columns[attributes].codes = codes;
    }
    sheet.plan = Some(Plan { counts, keeps_zero_counts: false });
    Ok(sheet.finished())
}

/// Adds an attribute's column, with its name in the row that is being read.
fn declare(sheet: &mut Sheet, text: &str, line: u32) -> Result<(), Problem> {
    let tokens = after_keyword(text, "@attribute").and_then(tokens).unwrap_or_default();
    let declaration = match &tokens[..] {
        [Token::Word(name), Token::Open, states @ .., Token::Close] => Some(name).zip(words(states)),
        [Token::Word(name), Token::Word(kind), ..] if !kind.eq_ignore_ascii_case("relational") => {
            Some((name, Vec::new()))
        }
        _ => None,
    };
    let is_named = |(name, _): &(&String, _)| !label::clean(name).is_empty();
    let (name, states) = declaration.filter(is_named).ok_or(Problem::BadArff { line })?;
    let column = sheet.columns.len();
    sheet.push(column, name)?;
    if states.len() > MAX_STATES {
        // They cannot all be states, so the column is judged like any other.
        return Ok(());
    }
    for state in states.into_iter().filter(|&state| state != MISSING) {
        let code = sheet.code(column, state)?;
        let declared = &mut sheet.columns[column].declared;
        if !declared.contains(&code) {
            declared.push(code);
        }
    }
    Ok(())
}

/// A sparse case, `{0 x, 3 y}`, leaves out each value that is 0 or its attribute's first state.
fn values(sheet: &Sheet, case: &[Token]) -> Option<Vec<String>> {
    let [Token::Open, pairs @ .., Token::Close] = case else {
        return Some(words(case)?.into_iter().map(String::from).collect());
    };
    let omitted = sheet
        .columns
        .iter()
        .map(|cells| cells.declared.first().map_or("0", |&code| &cells.labels[code as usize]));
    let mut values: Vec<String> = omitted.map(String::from).collect();
    for pair in words(pairs)?.chunks(2) {
        let [position, value] = *pair else { return None };
        *values.get_mut(position.parse::<usize>().ok()?)? = value.into();
    }
    Some(values)
}
