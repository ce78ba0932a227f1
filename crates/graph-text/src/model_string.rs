//! bnlearn's model strings: `[A][B|A][C|A:B]`.

use crate::graph::{Builder, Joint};
use crate::scanner::{Scanner, is_blank};
use crate::{Fault, NamedGraph, TextError, Written, rename};

const MARKS: [char; 4] = ['[', ']', '|', ':'];

pub fn parse(text: &str) -> Result<NamedGraph, TextError> {
    let mut scanner = Scanner::new(text);
    let mut builder = Builder::new();
    let mut declared = Vec::new();
    scanner.skip_trivia()?;
    while !scanner.rest().chars().all(is_blank) {
        scanner.expect("[")?;
        let start = scanner.at;
        let child_name = name(&mut scanner)?;
        let child = builder.node(child_name, &scanner)?;
        if declared.contains(&child) {
            return Err(scanner.error_at(start, Fault::Repeated, child_name));
        }
        declared.push(child);
        let mut separator = "|";
        while scanner.eat(separator) {
            let parent = builder.node(name(&mut scanner)?, &scanner)?;
            builder.join(parent, Joint::Forward, child, &scanner);
            separator = ":";
        }
        scanner.expect("]")?;
    }
    builder.finish()
}

fn name<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str, TextError> {
    match scanner.take_while(|character| !MARKS.contains(&character)).trim_matches(is_blank) {
        "" => Err(scanner.error(Fault::ExpectedName, "")),
        name => Ok(name),
    }
}

/// The format has no quoting. Quotes and backslashes go too, since the string is pasted into R.
pub(crate) fn spellings(names: &[String]) -> Vec<String> {
    let clean = |name: &str| {
        let unfit = |c: char| MARKS.contains(&c) || c.is_control() || matches!(c, '"' | '\\');
        match name.trim_matches(is_blank) {
            "" => "_".to_owned(),
            name => name.replace(unfit, "_"),
        }
    };
    rename::without_collisions(names, clean, str::eq)
}

pub fn write(graph: &NamedGraph) -> Written {
    let names = spellings(&graph.nodes);
    let mut text = String::new();
    for (child, name) in names.iter().enumerate() {
        text.extend(["[", name]);
        for (index, edge) in graph.edges.iter().filter(|edge| edge.to == child).enumerate() {
            text.extend([if index == 0 { "|" } else { ":" }, &names[edge.from]]);
        }
        text.push(']');
    }
    Written { renamed: rename::changes(&graph.nodes, &names), ..(text + "\n").into() }
}
