//! Reads BIF. Rows are matched by their labels, and blocks may come in any order.

use super::assembly::{Assembly, Contents, Entry, Layout};
use super::words::{Span, until, without_comments};
use crate::scanner::{Scanner, is_blank};
use crate::{Fault, TextError};
use bayes::dataset::MAX_STATES;

pub fn parse(text: &str) -> Result<Contents, TextError> {
    let text = without_comments(text)?;
    let mut scanner = Scanner::new(&text);
    let mut assembly = Assembly::new(&text);
    let mut families = Vec::new();
    while let Some(block) = block(&mut scanner)? {
        match block.keyword.text {
            "variable" => variable(&mut assembly, &block)?,
            "probability" => families.push(block),
            _ => {}
        }
    }
    if assembly.is_empty() {
        return Err(scanner.error(Fault::Expected, "variable"));
    }
    for block in &families {
        family(&mut assembly, block)?;
    }
    assembly.finish()
}

/// `keyword header { statement; … }`, without its properties.
struct Block<'a> {
    keyword: Span<'a>,
    header: Span<'a>,
    statements: Vec<Statement<'a>>,
}

/// `keyword body;`. A row of a table has no keyword.
struct Statement<'a> {
    keyword: Span<'a>,
    body: Span<'a>,
    /// The braces of a `type`.
    states: Option<Span<'a>>,
}

fn keyword<'a>(scanner: &mut Scanner<'a>) -> Span<'a> {
    scanner.take_while(|character| is_blank(character) || character == ';');
    Span { at: scanner.at, text: scanner.take_while(|character| character.is_ascii_alphabetic()) }
}

fn block<'a>(scanner: &mut Scanner<'a>) -> Result<Option<Block<'a>>, TextError> {
    let opening = keyword(scanner);
    match opening.text {
        "network" | "variable" | "probability" => {}
        "" if scanner.peek().is_none() => return Ok(None),
        _ => return Err(scanner.error_at(opening.at, Fault::Expected, "variable, probability")),
    }
    let header = until(scanner, |mark| matches!(mark, '{' | '}' | ';'));
    let brace = *scanner;
    scanner.expect("{")?;
    let mut statements = Vec::new();
    loop {
        let keyword = keyword(scanner);
        if keyword.text.is_empty() && scanner.eat("}") {
            return Ok(Some(Block { keyword: opening, header, statements }));
        } else if scanner.peek().is_none() {
            return Err(brace.error(Fault::Unclosed, "{"));
        } else if keyword.text == "property" {
            until(scanner, |mark| mark == ';');
            continue;
        }
        let body = until(scanner, |mark| matches!(mark, '{' | '}' | ';'));
        let mut states = None;
        if keyword.text == "type" && scanner.eat("{") {
            states = Some(until(scanner, |mark| matches!(mark, '{' | '}')));
            scanner.expect("}")?;
        } else if scanner.peek() == Some('{') {
            return Err(scanner.error_at(keyword.at, Fault::Expected, "}"));
        }
        statements.push(Statement { keyword, body, states });
    }
}

fn variable<'a>(assembly: &mut Assembly<'a>, block: &Block<'a>) -> Result<(), TextError> {
    let name = block.header.bare();
    let discrete = |statement: &Statement<'_>| statement.body.bare().text.starts_with("discrete");
    let Some(Statement { body, states: Some(list), .. }) = block.statements.iter().find(|s| discrete(s))
    else {
        return Err(assembly.blame(name, Fault::NotDiscrete));
    };
    let size = body.text.split(['[', ']']).nth(1).and_then(|size| size.trim().parse::<usize>().ok());
    let size =
        size.filter(|&size| size > 0).ok_or_else(|| assembly.error(body.bare(), Fault::Expected, "[2]"))?;
    if size > MAX_STATES {
        return Err(assembly.blame(name, Fault::TooManyStates));
    }
    let labels = list.items(size > 1);
    assembly.check_count(*list, labels.len(), size)?;
    assembly.declare(name, &labels)
}

/// What stands between the first and the last parenthesis, and what follows.
fn parenthesised<'s>(assembly: &Assembly, span: Span<'s>) -> Result<(Span<'s>, Span<'s>), TextError> {
    let missing = |mark| assembly.error(span.bare(), Fault::Expected, mark);
    let open = span.text.find('(').filter(|&at| span.text[..at].chars().all(is_blank));
    let (_, rest) = span.split_at(open.ok_or_else(|| missing("("))? + 1);
    let (inside, rest) = rest.split_at(rest.text.rfind(')').ok_or_else(|| missing(")"))?);
    Ok((inside, rest.split_at(1).1))
}

fn family(assembly: &mut Assembly, block: &Block) -> Result<(), TextError> {
    let (inside, _) = parenthesised(assembly, block.header)?;
    let mut names = Vec::new();
    for part in inside.split(|mark| mark == '|') {
        // Spaces belong to a name if it was declared with them. Older files separate names so.
        let known = |name: &Span| assembly.position(*name).is_some();
        let spaced = part.items(true);
        let separate = !known(&part.bare()) && spaced.iter().any(known);
        names.extend(if separate { spaced } else { part.items(false) });
    }
    let (&child, parents) =
        names.split_first().ok_or_else(|| assembly.error(inside, Fault::ExpectedName, ""))?;
    let mut entries = Vec::new();
    for &Statement { keyword: place, body, .. } in &block.statements {
        let (layout, numbers) = match place.text {
            "" => {
                let (labels, numbers) = parenthesised(assembly, body)?;
                (Layout::Row(labels), numbers)
            }
            "table" => (Layout::ChildSlowest, body),
            "default" => (Layout::Default, body),
            _ => return Err(assembly.error(place, Fault::Expected, "(, table, default")),
        };
        entries.push(Entry { place, layout, numbers });
    }
    assembly.define(block.keyword, child, parents, &entries)
}
