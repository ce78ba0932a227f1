//! A graph in a few lines of R or Python: a string in a known format, or pairs such as `[('a', 'b')]`.
//!
//! Nothing is run, so a script that may do more to its graph than this can follow is refused.

mod tokens;

use crate::graph::{Builder, Joint};
use crate::reading::read_unwrapped;
use crate::scanner::{Scanner, blanked};
use crate::{Fault, NamedGraph, Notation, Reading, TextError, arrows, recognise};
use tokens::{Group, Kind, Token};

/// Calls that make an undirected graph, in NetworkX and pgmpy.
const UNDIRECTED: [&str; 4] = ["Graph", "EdgeView", "MarkovNetwork", "DiscreteMarkovNetwork"];

/// `None` if the text is no script, or holds no graph.
pub fn read(text: &str, variables: &[String]) -> Result<Option<Reading>, TextError> {
    let Some(tokens) = tokens::parse(text) else { return Ok(None) };
    let mut search = Search { text, ..Search::default() };
    let is_bare_list = tokens.iter().all(|token| token.is(',') || token.is(';') || tuple(token).is_some());
    if is_bare_list && text.contains('(') && tokens.first().and_then(pair).is_some() {
        search.list(&tokens)?;
    } else {
        search.visit(&tokens, None)?;
    }
    let reading = match &search.string {
        Some(Literal { at, value }) => read_unwrapped(&(blanked(&text[..*at]) + value), variables)?,
        None if search.pairs.is_empty() => return Ok(None),
        None => Reading::new(Notation::Pairs, search.graph_of_pairs()?).over(variables, &[]),
    };
    // Two more names, as in `set.arc(dag, "a", "b")`, may well be another edge.
    let is_name = |string: &str| variables.iter().chain(&reading.graph.nodes).any(|name| name == string);
    let names: Vec<usize> =
        search.others.iter().filter(|other| is_name(&other.value)).map(|other| other.at).collect();
    match names[..] {
        [first, _, ..] => Err(search.error(first, Fault::Outside)),
        _ => Ok(Some(reading)),
    }
}

struct Literal {
    at: usize,
    value: String,
}

struct Pair {
    at: usize,
    parent: String,
    child: String,
}

#[derive(Default)]
struct Search<'a> {
    text: &'a str,
    /// The string that holds the graph.
    string: Option<Literal>,
    pairs: Vec<Pair>,
    has_list: bool,
    is_undirected: bool,
    /// Every string that is in no pair.
    others: Vec<Literal>,
}

impl Search<'_> {
    fn error(&self, at: usize, fault: Fault) -> TextError {
        TextError::new(self.text, at, fault, "")
    }

    fn visit(&mut self, tokens: &[Token], callee: Option<&str>) -> Result<(), TextError> {
        let is_pasted = matches!(callee, Some("paste" | "paste0"));
        let mut tokens = tokens.iter().peekable();
        while let Some(token) = tokens.next() {
            match &token.kind {
                Kind::Text(first) => {
                    // R pastes a long string together, and Python joins neighbours.
                    let mut string = first.clone();
                    let goes_on = |next: &&Token| {
                        matches!(next.kind, Kind::Text(_)) || next.is('+') || (is_pasted && next.is(','))
                    };
                    self.others.push(Literal { at: token.at, value: first.clone() });
                    while let Some(next) = tokens.next_if(goes_on) {
                        if let Kind::Text(piece) = &next.kind {
                            string += piece;
                        }
                    }
                    if is_graph(&string) {
                        if self.string.is_some() || !self.pairs.is_empty() {
                            return Err(self.error(token.at, Fault::Outside));
                        }
                        self.string = Some(Literal { at: token.at, value: string });
                    }
                }
                Kind::Group(group) => self.group(token.at, group)?,
                Kind::Word(_) | Kind::Mark(_) => {}
            }
        }
        Ok(())
    }

    fn group(&mut self, at: usize, group: &Group) -> Result<(), TextError> {
        self.is_undirected |= group.callee.is_some_and(|callee| UNDIRECTED.contains(&callee));
        match group.callee {
            Some("add_node" | "add_nodes_from") => Ok(()),
            Some("add_edge" | "addArc") => self.add(at, names(at, group)),
            Some(callee) if callee.starts_with("remove") => Err(self.error(at, Fault::Outside)),
            None if group.tokens.iter().any(|token| pair(token).is_some()) => {
                if self.has_list {
                    return Err(self.error(at, Fault::Outside));
                }
                self.list(&group.tokens)
            }
            callee => self.visit(&group.tokens, callee),
        }
    }

    fn list(&mut self, tokens: &[Token]) -> Result<(), TextError> {
        self.has_list = true;
        for token in tokens.iter().filter(|token| !token.is(',') && !token.is(';')) {
            self.add(token.at, pair(token))?;
        }
        Ok(())
    }

    fn add(&mut self, at: usize, pair: Option<Pair>) -> Result<(), TextError> {
        if self.string.is_some() {
            return Err(self.error(at, Fault::Outside));
        }
        self.pairs.push(pair.ok_or_else(|| self.error(at, Fault::NotPair))?);
        Ok(())
    }

    fn graph_of_pairs(&self) -> Result<NamedGraph, TextError> {
        let mut builder = Builder::new();
        let mut place = Scanner::new(self.text);
        let joint = if self.is_undirected { Joint::Undirected } else { Joint::Forward };
        for pair in &self.pairs {
            place.at = pair.at;
            let (parent, child) = (builder.node(&pair.parent, &place)?, builder.node(&pair.child, &place)?);
            builder.join(parent, joint, child, &place);
        }
        builder.finish()
    }
}

fn is_graph(string: &str) -> bool {
    let trimmed = string.trim();
    let is_model_string = trimmed.starts_with('[') && (trimmed.contains("][") || trimmed.contains('|'));
    is_model_string || matches!(recognise::announced(string), Ok(Some(_))) || arrows::find(string).is_some()
}

fn tuple<'t>(token: &'t Token<'t>) -> Option<&'t Group<'t>> {
    match &token.kind {
        Kind::Group(group) if group.callee.is_none() && group.opening != '{' => Some(group),
        _ => None,
    }
}

fn pair(token: &Token) -> Option<Pair> {
    names(token.at, tuple(token)?)
}

/// The two names in brackets. A weight or attributes may follow them.
fn names(at: usize, group: &Group) -> Option<Pair> {
    let mut items = group.tokens.split(|token| token.is(',')).filter(|item| !item.is_empty());
    let (parent, child) = (name(items.next()?)?, name(items.next()?)?);
    let is_attribute = |item: &[Token]| match &item[0].kind {
        Kind::Group(group) => group.opening == '{',
        Kind::Word(word) => word.contains('.') || item.get(1).is_some_and(|next| next.is('=')),
        Kind::Text(_) | Kind::Mark(_) => false,
    };
    items.all(is_attribute).then_some(Pair { at, parent, child })
}

fn name(item: &[Token]) -> Option<String> {
    if let [Token { kind: Kind::Text(name), .. }] = item {
        return Some(name.clone());
    }
    let word =
        |token: &Token<'_>| if let Kind::Word(word) = token.kind { Some(word.to_owned()) } else { None };
    Some(item.iter().map(word).collect::<Option<Vec<_>>>()?.join(" "))
}
