//! Reads BIF. Rows are matched by their labels, and blocks may come in any order.

use super::words::{Span, until, without_comments};
use crate::scanner::{Scanner, is_blank};
use crate::{Fault, TextError};
use bayes::dataset::{MAX_STATES, MAX_VARIABLES};
use bayes::network::{MAX_CELLS, Network, ROW_TOLERANCE, cell_count};
use bayes::{Dag, Edge, Move, Variable};

/// Published tables are rounded, as in 0.33, 0.33, 0.33. A row this near to 1 is rescaled.
const ROUNDING: f64 = 0.0101;

pub fn parse(text: &str) -> Result<Network, TextError> {
    let text = without_comments(text)?;
    let mut scanner = Scanner::new(&text);
    let mut reader = Reader {
        text: &text,
        network: Network { variables: Vec::new(), dag: Dag::default(), tables: Vec::new() },
    };
    let (mut declarations, mut families) = (Vec::new(), Vec::new());
    while let Some(block) = block(&mut scanner)? {
        match block.keyword.text {
            "variable" => {
                reader.variable(&block)?;
                declarations.push(block.header.bare());
            }
            "probability" => families.push(block),
            _ => {}
        }
    }
    if declarations.is_empty() {
        return Err(scanner.error(Fault::Expected, "variable"));
    }
    reader.network.dag = Dag::empty(declarations.len());
    reader.network.tables = vec![Vec::new(); declarations.len()];
    families.iter().try_for_each(|block| reader.family(block))?;
    match reader.network.tables.iter().position(Vec::is_empty) {
        Some(variable) => Err(reader.blame(declarations[variable], Fault::MissingRow)),
        None => Ok(reader.network),
    }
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

struct Reader<'a> {
    text: &'a str,
    network: Network,
}

impl Reader<'_> {
    fn error(&self, place: Span, fault: Fault, subject: &str) -> TextError {
        TextError::new(self.text, place.at, fault, subject)
    }

    fn blame(&self, culprit: Span, fault: Fault) -> TextError {
        self.error(culprit, fault, culprit.text)
    }

    fn check_count(&self, place: Span, found: usize, expected: usize) -> Result<(), TextError> {
        let wrong = || self.error(place.bare(), Fault::WrongCount, &expected.to_string());
        if found == expected { Ok(()) } else { Err(wrong()) }
    }

    fn variable(&mut self, block: &Block) -> Result<(), TextError> {
        let name = block.header.bare();
        if name.text.is_empty() {
            return Err(self.error(name, Fault::ExpectedName, ""));
        } else if self.position(name).is_ok() {
            return Err(self.blame(name, Fault::Repeated));
        } else if self.network.variables.len() == MAX_VARIABLES {
            return Err(self.error(name, Fault::TooManyVariables, ""));
        }
        let discrete = |statement: &Statement<'_>| statement.body.bare().text.starts_with("discrete");
        let Some(Statement { body, states: Some(list), .. }) = block.statements.iter().find(|s| discrete(s))
        else {
            return Err(self.blame(name, Fault::NotDiscrete));
        };
        let size = body.text.split(['[', ']']).nth(1).and_then(|size| size.trim().parse::<usize>().ok());
        let size =
            size.filter(|&size| size > 0).ok_or_else(|| self.error(body.bare(), Fault::Expected, "[2]"))?;
        if size > MAX_STATES {
            return Err(self.blame(name, Fault::TooManyStates));
        }
        let labels = list.items(size > 1);
        self.check_count(*list, labels.len(), size)?;
        let mut states = Vec::new();
        for label in labels {
            if states.iter().any(|state| state == label.text) {
                return Err(self.blame(label, Fault::Repeated));
            }
            states.push(label.text.to_owned());
        }
        self.network.variables.push(Variable { name: name.text.to_owned(), states });
        Ok(())
    }

    fn position(&self, name: Span) -> Result<usize, Fault> {
        self.network.variables.iter().position(|known| known.name == name.text).ok_or(Fault::Undeclared)
    }

    /// What stands between the first and the last parenthesis, and what follows.
    fn parenthesised<'s>(&self, span: Span<'s>) -> Result<(Span<'s>, Span<'s>), TextError> {
        let missing = |mark| self.error(span.bare(), Fault::Expected, mark);
        let open = span.text.find('(').filter(|&at| span.text[..at].chars().all(is_blank));
        let (_, rest) = span.split_at(open.ok_or_else(|| missing("("))? + 1);
        let (inside, rest) = rest.split_at(rest.text.rfind(')').ok_or_else(|| missing(")"))?);
        Ok((inside, rest.split_at(1).1))
    }

    /// Adds the edges of `( child | parent, … )`, and gives the child with its parents as listed.
    fn header(&mut self, header: Span) -> Result<(usize, Vec<usize>), TextError> {
        let (inside, _) = self.parenthesised(header)?;
        let mut names = Vec::new();
        for part in inside.split(|mark| mark == '|') {
            // Spaces belong to a name if it was declared with them. Older files separate names so.
            let known = |name: &Span| self.position(*name).is_ok();
            let spaced = part.items(true);
            let separate = !known(&part.bare()) && spaced.iter().any(known);
            names.extend(if separate { spaced } else { part.items(false) });
        }
        let first = *names.first().ok_or_else(|| self.error(inside, Fault::ExpectedName, ""))?;
        let child = self.position(first).map_err(|fault| self.blame(first, fault))?;
        if !self.network.tables[child].is_empty() {
            return Err(self.blame(first, Fault::Repeated));
        }
        let mut parents = Vec::new();
        for &name in &names[1..] {
            let parent = self.position(name).map_err(|fault| self.blame(name, fault))?;
            if parents.contains(&parent) {
                return Err(self.blame(name, Fault::Repeated));
            } else if let Err(cycle) = self.network.dag.apply(Move::Add(Edge::new(parent, child))) {
                let path = cycle.0.iter().chain(&cycle.0[..1]);
                let path: Vec<_> = path.map(|&node| self.network.variables[node].name.as_str()).collect();
                return Err(self.error(name, Fault::Cycle, &path.join(" → ")));
            }
            parents.push(parent);
        }
        Ok((child, parents))
    }

    fn family(&mut self, block: &Block) -> Result<(), TextError> {
        let (child, parents) = self.header(block.header)?;
        let network = &self.network;
        let cells = cell_count(&network.variables, child, network.dag.parents(child));
        if cells + network.tables.iter().map(Vec::len).sum::<usize>() as f64 > MAX_CELLS as f64 {
            return Err(self.error(block.keyword, Fault::TooManyCells, ""));
        }
        let (cells, arity) = (cells as usize, network.arity(child));
        // A network orders parents by position, whatever order the file lists them in.
        let stride = |parent: usize| -> usize {
            parents.iter().filter(|&&other| other > parent).map(|&other| network.arity(other)).product()
        };
        let strides: Vec<usize> = parents.iter().map(|&parent| stride(parent)).collect();

        let mut rows: Vec<Option<Vec<f64>>> = vec![None; cells / arity];
        let mut default = None;
        for &Statement { keyword, body, .. } in &block.statements {
            let mut set = |row: usize, place: Span, values: Vec<f64>| {
                let earlier = rows[row].replace(self.distribution(place, values)?);
                earlier
                    .map_or(Ok(()), |_| Err(self.error(place, Fault::Repeated, &self.row_name(child, row))))
            };
            match keyword.text {
                "" => {
                    let (inside, numbers) = self.parenthesised(body)?;
                    let labels = inside.items(parents.len() > 1);
                    self.check_count(inside, labels.len(), parents.len())?;
                    let mut row = 0;
                    for ((label, &parent), stride) in labels.into_iter().zip(&parents).zip(&strides) {
                        let state = network.variables[parent].states.iter().position(|s| s == label.text);
                        row += stride * state.ok_or_else(|| self.blame(label, Fault::Undeclared))?;
                    }
                    set(row, keyword, self.numbers(numbers, arity)?)?;
                }
                // A bare table counts through the variables as listed: the child slowest.
                "table" => {
                    let values = self.numbers(body, cells)?;
                    for listed in 0..cells / arity {
                        let (mut rest, mut row) = (listed, 0);
                        for (&parent, stride) in parents.iter().zip(&strides).rev() {
                            row += rest % network.arity(parent) * stride;
                            rest /= network.arity(parent);
                        }
                        set(row, keyword, values[listed..].iter().copied().step_by(cells / arity).collect())?;
                    }
                }
                "default" => default = Some(self.distribution(keyword, self.numbers(body, arity)?)?),
                _ => return Err(self.error(keyword, Fault::Expected, "(, table, default")),
            }
        }
        let mut table = Vec::with_capacity(cells);
        for (index, row) in rows.iter().enumerate() {
            let missing = || self.error(block.keyword, Fault::MissingRow, &self.row_name(child, index));
            table.extend(row.as_ref().or(default.as_ref()).ok_or_else(missing)?);
        }
        self.network.tables[child] = table;
        Ok(())
    }

    fn numbers(&self, list: Span, expected: usize) -> Result<Vec<f64>, TextError> {
        let probability = |word: Span| {
            let value = word.text.parse().ok().filter(|value| (0.0..=1.0 + ROUNDING).contains(value));
            // Adding 0 turns −0 into 0.
            value.map(|value: f64| value + 0.0).ok_or_else(|| self.blame(word, Fault::NotProbability))
        };
        let values = list.words().into_iter().map(probability).collect::<Result<Vec<_>, _>>()?;
        self.check_count(list, values.len(), expected)?;
        Ok(values)
    }

    fn distribution(&self, place: Span, mut row: Vec<f64>) -> Result<Vec<f64>, TextError> {
        let sum: f64 = row.iter().sum();
        if (sum - 1.0).abs() > ROUNDING {
            return Err(self.error(place, Fault::RowSum, &((sum * 1e6).round() / 1e6).to_string()));
        } else if (sum - 1.0).abs() > ROW_TOLERANCE || row.iter().any(|&probability| probability > 1.0) {
            row.iter_mut().for_each(|probability| *probability /= sum);
        }
        Ok(row)
    }

    fn row_name(&self, child: usize, row: usize) -> String {
        let Network { variables, dag, .. } = &self.network;
        let mut name = variables[child].name.clone();
        let given = dag.parents(child).iter().zip(self.network.configuration(child, row));
        for (index, (parent, state)) in given.enumerate() {
            let Variable { name: parent, states } = &variables[parent];
            name.extend([if index == 0 { " | " } else { ", " }, parent, " = ", &states[usize::from(state)]]);
        }
        name
    }
}
