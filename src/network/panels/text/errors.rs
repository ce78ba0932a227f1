//! Why a text gives no graph.

use crate::errors::excerpt;
use crate::prelude::*;
use bayes::dataset::{MAX_STATES, MAX_VARIABLES};
use bayes::network::MAX_CELLS;
use graph_text::{Fault, TextError};
use network::text::{Error, MAX_MEGABYTES};

impl Explain for Error {
    fn explain(&self) -> String {
        match self {
            Self::Syntax(error) => error.explain(),
            Self::TooLarge => t!("text.too-large", most = MAX_MEGABYTES),
            Self::NotUtf8 => t!("text.not-utf8"),
            Self::Compressed => t!("text.compressed"),
        }
    }
}

impl Explain for TextError {
    fn explain(&self) -> String {
        let mut subject = excerpt(&self.subject);
        let key = match self.fault {
            Fault::OtherFormat => return t!("text.other-format", subject = subject),
            Fault::Undirected | Fault::TwoHeaded | Fault::Cycle => {
                // A list is given whole.
                subject = self.subject.chars().take(600).collect();
                match self.fault {
                    Fault::Undirected => "text.undirected",
                    Fault::TwoHeaded => "text.two-headed",
                    _ => "text.cycle",
                }
            }
            Fault::ExpectedName => "text.expected-name",
            Fault::Expected => "text.expected",
            Fault::Unclosed => "text.unclosed",
            Fault::Trailing => "text.trailing",
            Fault::TooDeep => "text.too-deep",
            Fault::TooManyVariables => "text.too-many-variables",
            Fault::Repeated => "text.repeated",
            Fault::Undeclared => "text.undeclared",
            Fault::NotDiscrete => "text.not-discrete",
            Fault::TooManyStates => "text.too-many-states",
            Fault::WrongCount => "text.wrong-count",
            Fault::NotProbability => "text.not-probability",
            Fault::RowSum => "text.row-sum",
            Fault::MissingRow => "text.missing-row",
            Fault::NotUnderstood => "text.not-understood",
            Fault::NotPair => "text.not-pair",
            Fault::Outside => "text.outside",
            Fault::Malformed => "text.malformed",
            Fault::Entity => "text.entity",
            Fault::TooManyCells => "sample.too-many-cells",
        };
        let most = format::count(match self.fault {
            Fault::TooManyVariables => MAX_VARIABLES,
            Fault::TooManyStates => MAX_STATES,
            _ => MAX_CELLS,
        } as u64);
        let reason = crate::i18n::text(key, &[("subject", &subject), ("most", &most)]);
        t!("text.at", line = self.line, column = self.column, reason = reason)
    }
}
