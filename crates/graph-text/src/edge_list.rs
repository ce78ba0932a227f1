//! One edge a line, as `parent,child`: the `.gph` files of Stanford's AA228, and tables of arcs.

use crate::arrows::{arrow, closing_quote, is_separator, spelled};
use crate::graph::{Builder, Joint};
use crate::scanner::{Scanner, is_blank, is_line_break};
use crate::{Fault, NamedGraph, TextError};

/// What a header calls the two ends of an edge.
const HEADINGS: [[&str; 2]; 6] = [
    ["from", "to"],
    ["parent", "child"],
    ["source", "target"],
    ["cause", "effect"],
    ["親", "子"],
    ["父节点", "子节点"],
];

/// Enough for every edge of the largest graph to stand on one line.
const MAX_FIELDS: usize = 5000;
const MAX_SPACED_WORDS: usize = 32;

/// The edges alone, since the readers of such files expect two names on every line.
pub fn write(graph: &NamedGraph) -> String {
    let field = |node: usize| {
        let name = &graph.nodes[node];
        if spelled(name) == *name && !name.contains('\t') {
            name.clone()
        } else {
            format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\"\""))
        }
    };
    graph.edges.iter().map(|edge| format!("{},{}\n", field(edge.from), field(edge.to))).collect()
}

/// `None` if the text has an arrow, or is only a list of names.
pub fn parse(text: &str, variables: &[String]) -> Result<Option<NamedGraph>, TextError> {
    let mut scanner = Scanner::new(text);
    let mut builder = Builder::new();
    let mut header: Option<Header> = None;
    let (mut is_first, mut has_pair) = (true, false);
    loop {
        scanner.take_while(is_blank_line);
        let place = scanner;
        if place.peek().is_none() {
            return Ok((has_pair || header.is_some()).then_some(builder.finish()?));
        }
        let Some(records) = line(&mut scanner, variables)? else { return Ok(None) };
        let is_whole_text = is_first && records.len() == 1 && scanner.rest().chars().all(is_blank);
        for mut fields in records {
            if std::mem::take(&mut is_first) {
                header = Header::of(&fields, variables);
                if header.is_some() {
                    continue;
                }
            }
            let mut joint = Joint::Forward;
            if let Some(header) = &header {
                (fields, joint) =
                    header.ends(fields, variables).ok_or_else(|| place.error(Fault::NotPair, ""))?;
            } else if let [Some(only)] = &fields[..]
                && let words = spaced(only, variables)
                && words.len() == 2
                && words.iter().flatten().all(|word| variables.contains(word))
            {
                fields = words;
            }
            let nodes: Vec<usize> =
                fields.iter().flatten().map(|name| builder.node(name, &place)).collect::<Result<_, _>>()?;
            match nodes[..] {
                [] | [_] => {}
                [parent, child] => {
                    builder.join(parent, joint, child, &place);
                    has_pair = true;
                }
                // Each name comes once.
                _ if is_whole_text && nodes.iter().copied().eq(0..nodes.len()) => return Ok(None),
                _ => return Err(place.error(Fault::NotPair, "")),
            }
        }
    }
}

/// A tab is kept, since it may follow an empty field.
fn is_blank_line(character: char) -> bool {
    is_blank(character) && character != '\t'
}

fn is_padding(character: char) -> bool {
    is_blank_line(character) && !is_line_break(character)
}

/// `None` where a field is empty.
type Fields = Vec<Option<String>>;

/// Reads a line's records: one, or several as in `a,b; b,c`. `None` if it has an arrow.
fn line(scanner: &mut Scanner, variables: &[String]) -> Result<Option<Vec<Fields>>, TextError> {
    let mut whole = *scanner;
    let name = whole.take_line();
    if name.contains('\t') && variables.iter().any(|variable| variable == name) && spelled(name) == name {
        *scanner = whole;
        return Ok(Some(vec![vec![Some(name.to_owned())]]));
    }
    // R prints a matrix with `[1,]` before each row.
    let mut past_label = *scanner;
    if past_label.eat("[")
        && !past_label.take_while(|digit| digit.is_ascii_digit()).is_empty()
        && past_label.eat(",]")
    {
        *scanner = past_label;
    }
    let mut records = vec![Vec::new()];
    for _ in 0..MAX_FIELDS {
        let field = field(scanner)?;
        if arrow(&mut { *scanner }).is_some() {
            return Ok(None);
        }
        records.last_mut().expect("there is always a record").push(field);
        match scanner.peek() {
            None | Some('\n' | '\r') => {
                // With nothing else between them, semicolons separate fields.
                let is_one_record = records.iter().all(|fields| fields.len() == 1);
                return Ok(Some(if is_one_record { vec![records.concat()] } else { records }));
            }
            Some(';' | '；') => records.push(Vec::new()),
            Some(mark) if is_separator(mark) || mark == '\t' => {}
            // Spaces alone separate quoted fields.
            Some(_) => continue,
        }
        scanner.bump();
    }
    Err(scanner.error(Fault::TooManyVariables, ""))
}

/// Reads up to a separator or an arrow.
fn field(scanner: &mut Scanner) -> Result<Option<String>, TextError> {
    scanner.take_while(is_padding);
    if let Some(close) = scanner.peek().and_then(closing_quote) {
        let mut name = scanner.quoted(close)?;
        // CSV doubles a quote.
        while close == '"' && scanner.peek() == Some('"') {
            name.push('"');
            name += &scanner.quoted('"')?;
        }
        scanner.take_while(is_padding);
        return Ok(Some(name));
    }
    let start = scanner.at;
    while scanner.peek().is_some_and(|next| !is_separator(next) && next != '\t')
        && arrow(&mut { *scanner }).is_none()
    {
        scanner.bump();
    }
    let name = scanner.since(start).trim_end_matches(is_blank);
    Ok((!name.is_empty()).then(|| name.to_owned()))
}

/// The fields of a line that has only spaces between them. A variable's own spaces separate nothing.
fn spaced(line: &str, variables: &[String]) -> Fields {
    // NetworkX ends each line with the edge's attributes.
    let mut rest = line.strip_suffix(" {}").unwrap_or(line);
    let mut fields = Vec::new();
    while !rest.is_empty() && fields.len() < MAX_SPACED_WORDS {
        let starts_it = |variable: &&String| {
            rest.strip_prefix(variable.as_str())
                .is_some_and(|after| after.chars().next().is_none_or(is_blank))
        };
        let word = rest.find(is_blank).unwrap_or(rest.len());
        let length = variables.iter().filter(starts_it).map(String::len).fold(word, usize::max);
        fields.push(Some(rest[..length].to_owned()));
        rest = rest[length..].trim_start_matches(is_blank);
    }
    fields
}

/// Which columns of a table hold an edge's ends.
struct Header {
    parent: usize,
    child: usize,
    width: usize,
}

impl Header {
    fn of(fields: &Fields, variables: &[String]) -> Option<Self> {
        let fields = split_if_single(fields.clone(), variables);
        if fields.iter().flatten().all(|name| variables.contains(name)) {
            return None;
        }
        let column = |heading: &str| {
            fields
                .iter()
                .position(|field| field.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(heading)))
        };
        HEADINGS.iter().find_map(|[parent, child]| {
            Some(Self { parent: column(parent)?, child: column(child)?, width: fields.len() })
        })
    }

    /// The parent and the child of a row, if it has the header's width.
    fn ends(&self, fields: Fields, variables: &[String]) -> Option<(Fields, Joint)> {
        let fields = split_if_single(fields, variables);
        // R and pandas number the rows under no heading.
        let is_numbered = fields.len() == self.width + 1
            && fields[0]
                .as_ref()
                .is_some_and(|first| first.parse::<u32>().is_ok() && !variables.contains(first));
        let fields = &fields[usize::from(is_numbered)..];
        // Gephi has a column for this.
        let is_undirected = fields.iter().flatten().any(|field| field.eq_ignore_ascii_case("undirected"));
        let joint = if is_undirected && self.width > 2 { Joint::Undirected } else { Joint::Forward };
        (fields.len() == self.width)
            .then(|| (vec![fields[self.parent].clone(), fields[self.child].clone()], joint))
    }
}

fn split_if_single(fields: Fields, variables: &[String]) -> Fields {
    match &fields[..] {
        [Some(only)] => spaced(only, variables),
        _ => fields,
    }
}
