//! What is wrong with a text, and where.

use serde::{Deserialize, Serialize};

/// Each variant says what its error's `subject` holds, if anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    ExpectedName,
    /// The marks or words that could stand here.
    Expected,
    /// The quote, bracket or comment that is never closed.
    Unclosed,
    /// Something follows the end of the graph.
    Trailing,
    TooDeep,
    /// The edges.
    Undirected,
    /// The edges.
    TwoHeaded,
    TooManyVariables,
    /// The name of a format that is recognised and not read.
    OtherFormat,
    /// The variable, state or row that is given twice.
    Repeated,
    /// The variable or state that was never declared.
    Undeclared,
    /// The variable.
    NotDiscrete,
    /// The variable.
    TooManyStates,
    /// How many items belong here.
    WrongCount,
    /// What stands where a probability should.
    NotProbability,
    /// What the row sums to.
    RowSum,
    /// The row, as `child | parent = state`.
    MissingRow,
    /// The variables along it.
    Cycle,
    TooManyCells,
    /// What is neither a variable nor part of a format.
    NotUnderstood,
    /// An item of a list of edges has fewer or more than two names.
    NotPair,
    /// A second graph, or more edges, beside the graph that was found.
    Outside,
    /// XML that is not well formed.
    Malformed,
    /// The XML entity, which is not expanded.
    Entity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextError {
    pub fault: Fault,
    pub subject: String,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

impl TextError {
    pub(crate) fn new(text: &str, offset: usize, fault: Fault, subject: &str) -> Self {
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for character in text[..text.floor_char_boundary(offset)].chars() {
            match character {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => (line, column) = (line + 1, 1),
                '\u{feff}' => {}
                _ => column += 1,
            }
            previous = character;
        }
        Self { fault, subject: subject.to_owned(), line, column }
    }
}
