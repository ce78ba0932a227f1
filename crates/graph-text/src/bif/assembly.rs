//! Puts a network together from the declarations of BIF or XMLBIF, and checks it.

use super::words::Span;
use crate::{Fault, NamedGraph, TextError};
use bayes::dataset::{MAX_STATES, MAX_VARIABLES};
use bayes::network::{MAX_CELLS, Network, ROW_TOLERANCE, cell_count};
use bayes::{Dag, Edge, Move, NodeSet, Variable};

/// However many digits it has, a row this near to 1 is rescaled.
const LEAST_ROUNDING: f64 = 0.0101;
const MOST_ROUNDING: f64 = 0.25;

#[derive(Debug)]
pub struct Contents {
    pub graph: NamedGraph,
    /// `None` if a table is still to be learned.
    pub network: Option<Network>,
}

/// Some of a family's probabilities.
pub struct Entry<'a> {
    pub place: Span<'a>,
    pub layout: Layout<'a>,
    pub numbers: Span<'a>,
}

/// In a whole table, the parents count as they are listed: the last one fastest.
pub enum Layout<'a> {
    /// The parents' states.
    Row(Span<'a>),
    /// Every row that is not given.
    Default,
    ChildSlowest,
    ChildFastest,
}

/// Every variable is declared before any is defined.
pub struct Assembly<'a> {
    text: &'a str,
    network: Network,
    declarations: Vec<Span<'a>>,
    defined: NodeSet,
}

impl<'a> Assembly<'a> {
    pub fn new(text: &'a str) -> Self {
        let network = Network { variables: Vec::new(), dag: Dag::default(), tables: Vec::new() };
        Self { text, network, declarations: Vec::new(), defined: NodeSet::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.declarations.is_empty()
    }

    pub fn error(&self, place: Span, fault: Fault, subject: &str) -> TextError {
        TextError::new(self.text, place.at, fault, subject)
    }

    pub fn blame(&self, culprit: Span, fault: Fault) -> TextError {
        self.error(culprit, fault, culprit.text)
    }

    pub fn check_count(&self, place: Span, found: usize, expected: usize) -> Result<(), TextError> {
        let wrong = || self.error(place.bare(), Fault::WrongCount, &expected.to_string());
        if found == expected { Ok(()) } else { Err(wrong()) }
    }

    pub fn position(&self, name: Span) -> Option<usize> {
        self.network.variables.iter().position(|known| known.name == name.text)
    }

    pub fn declare(&mut self, name: Span<'a>, labels: &[Span]) -> Result<(), TextError> {
        if name.text.is_empty() {
            return Err(self.error(name, Fault::ExpectedName, ""));
        } else if self.position(name).is_some() {
            return Err(self.blame(name, Fault::Repeated));
        } else if self.declarations.len() == MAX_VARIABLES {
            return Err(self.error(name, Fault::TooManyVariables, ""));
        } else if labels.len() > MAX_STATES {
            return Err(self.blame(name, Fault::TooManyStates));
        }
        let mut states = Vec::new();
        for &label in labels {
            if states.iter().any(|state| state == label.text) {
                return Err(self.blame(label, Fault::Repeated));
            }
            states.push(label.text.to_owned());
        }
        self.declarations.push(name);
        self.network.variables.push(Variable { name: name.text.to_owned(), states });
        self.network.tables.push(Vec::new());
        self.network.dag = Dag::empty(self.declarations.len());
        Ok(())
    }

    pub fn define(
        &mut self,
        place: Span,
        name: Span,
        given: &[Span],
        entries: &[Entry],
    ) -> Result<(), TextError> {
        let child = self.position(name).ok_or_else(|| self.blame(name, Fault::Undeclared))?;
        if self.defined.contains(child) {
            return Err(self.blame(name, Fault::Repeated));
        }
        self.defined = self.defined.with(child);
        let mut parents = Vec::new();
        for &name in given {
            let parent = self.position(name).ok_or_else(|| self.blame(name, Fault::Undeclared))?;
            if parents.contains(&parent) {
                return Err(self.blame(name, Fault::Repeated));
            } else if let Err(cycle) = self.network.dag.apply(Move::Add(Edge::new(parent, child))) {
                let path = cycle.0.iter().chain(&cycle.0[..1]);
                let path: Vec<_> = path.map(|&node| self.network.variables[node].name.as_str()).collect();
                return Err(self.error(name, Fault::Cycle, &path.join(" → ")));
            }
            parents.push(parent);
        }
        if !is_to_be_learned(entries) {
            self.network.tables[child] = self.table(place, child, &parents, entries)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Contents, TextError> {
        // The file may have been cut short, and this variable's edges with it.
        if let Some(variable) =
            (0..self.declarations.len()).find(|&variable| !self.defined.contains(variable))
        {
            return Err(self.blame(self.declarations[variable], Fault::MissingRow));
        }
        let graph = NamedGraph::new(&self.network.variables, &self.network.dag);
        let is_whole = !self.network.tables.iter().any(Vec::is_empty);
        Ok(Contents { graph, network: is_whole.then_some(self.network) })
    }

    fn table(
        &self,
        place: Span,
        child: usize,
        parents: &[usize],
        entries: &[Entry],
    ) -> Result<Vec<f64>, TextError> {
        let network = &self.network;
        let cells = cell_count(&network.variables, child, network.dag.parents(child));
        if cells + network.tables.iter().map(Vec::len).sum::<usize>() as f64 > MAX_CELLS as f64 {
            return Err(self.error(place, Fault::TooManyCells, ""));
        }
        let (cells, arity) = (cells as usize, network.arity(child));
        // A network orders parents by position, whatever order the file lists them in.
        let stride = |parent: usize| -> usize {
            parents.iter().filter(|&&other| other > parent).map(|&other| network.arity(other)).product()
        };
        let strides: Vec<usize> = parents.iter().map(|&parent| stride(parent)).collect();

        let mut rows: Vec<Option<Vec<f64>>> = vec![None; cells / arity];
        let mut default = None;
        for &Entry { place, ref layout, numbers } in entries {
            let mut set =
                |row: usize, values: Vec<f64>| match rows[row].replace(self.distribution(place, values)?) {
                    Some(_) => Err(self.error(place, Fault::Repeated, &self.row_name(child, row))),
                    None => Ok(()),
                };
            match layout {
                Layout::Row(list) => {
                    let labels = list.items(parents.len() > 1);
                    self.check_count(*list, labels.len(), parents.len())?;
                    let mut row = 0;
                    for ((label, &parent), stride) in labels.into_iter().zip(parents).zip(&strides) {
                        let state = network.variables[parent].states.iter().position(|s| s == label.text);
                        row += stride * state.ok_or_else(|| self.blame(label, Fault::Undeclared))?;
                    }
                    set(row, self.numbers(numbers, arity)?)?;
                }
                Layout::Default => default = Some(self.distribution(place, self.numbers(numbers, arity)?)?),
                Layout::ChildSlowest | Layout::ChildFastest => {
                    let values = self.numbers(numbers, cells)?;
                    let (row_step, state_step) =
                        if matches!(layout, Layout::ChildFastest) { (arity, 1) } else { (1, cells / arity) };
                    for listed in 0..cells / arity {
                        let (mut rest, mut row) = (listed, 0);
                        for (&parent, stride) in parents.iter().zip(&strides).rev() {
                            row += rest % network.arity(parent) * stride;
                            rest /= network.arity(parent);
                        }
                        set(
                            row,
                            (0..arity).map(|state| values[listed * row_step + state * state_step]).collect(),
                        )?;
                    }
                }
            }
        }
        let mut table = Vec::with_capacity(cells);
        for (index, row) in rows.iter().enumerate() {
            let missing = || self.error(place, Fault::MissingRow, &self.row_name(child, index));
            table.extend(row.as_ref().or(default.as_ref()).ok_or_else(missing)?);
        }
        Ok(table)
    }

    fn numbers(&self, list: Span, expected: usize) -> Result<Vec<f64>, TextError> {
        let probability = |word: Span| {
            let value = word.text.parse().ok().filter(|value| (0.0..=1.0 + LEAST_ROUNDING).contains(value));
            // Adding 0 turns −0 into 0.
            value.map(|value: f64| value + 0.0).ok_or_else(|| self.blame(word, Fault::NotProbability))
        };
        let values = list.words().into_iter().map(probability).collect::<Result<Vec<_>, _>>()?;
        self.check_count(list, values.len(), expected)?;
        Ok(values)
    }

    fn distribution(&self, place: Span, mut row: Vec<f64>) -> Result<Vec<f64>, TextError> {
        let sum: f64 = row.iter().sum();
        if (sum - 1.0).abs() > rounding(&row) {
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

/// A table that is yet to be filled in holds −1, or else nothing but zeros and marks of a missing number.
fn is_to_be_learned(entries: &[Entry]) -> bool {
    let words = || entries.iter().flat_map(|entry| entry.numbers.words());
    let is_empty =
        |word: Span| matches!(word.text, "?" | "NA" | "NaN" | "nan") || word.text.parse() == Ok(0.0);
    words().all(is_empty) || words().any(|word| word.text.parse() == Ok(-1.0))
}

/// How far from 1 rounding may have taken this row's sum: half of the last place for each number.
fn rounding(row: &[f64]) -> f64 {
    // 0.3, 0.3, 0.3 is rounded, but 0.5, 0.3, 0.1 is more likely a slip.
    let fewest_places = if row.iter().all(|&value| value == row[0]) { 1 } else { 2 };
    for places in fewest_places..=4 {
        let scale = 10_f64.powi(places);
        if row.iter().all(|value| (value * scale - (value * scale).round()).abs() < 1e-9) {
            return (row.len() as f64 * 0.5 / scale + 1e-9).clamp(LEAST_ROUNDING, MOST_ROUNDING);
        }
    }
    LEAST_ROUNDING
}
