//! Errors in the reader's language.

use crate::format;
use kit::limits::{Excess, MAX_OBSERVATIONS};
use kit::link::{Cause, Problem};
use kit::number::{Bounds, HYPERPARAMETER};
use kit::{Error, Refusal};

/// Called at each render, so that a message follows a change of language.
pub trait Explain {
    fn explain(&self) -> String;
}

impl<F: Fn() -> String> Explain for F {
    fn explain(&self) -> String {
        self()
    }
}

impl Explain for Error {
    fn explain(&self) -> String {
        match self {
            Self::Link(problems) => {
                problems.iter().take(5).map(Explain::explain).collect::<Vec<_>>().join("\n")
            }
            Self::Refused(refusal) => refusal.explain(),
        }
    }
}

impl Explain for Refusal {
    fn explain(&self) -> String {
        crate::parts::explain(self).unwrap_or_default()
    }
}

impl Explain for Excess {
    fn explain(&self) -> String {
        match *self {
            Self::TooMany(total) => {
                t!(
                    "app.too-many",
                    most = format::count(MAX_OBSERVATIONS.into()),
                    total = format::count(total)
                )
            }
            Self::PriorOutOfRange { a, b } => t!(
                "app.prior-out-of-range",
                a = format::short(a, 8),
                b = format::short(b, 8),
                min = format::plain(HYPERPARAMETER.min),
                max = format::plain(HYPERPARAMETER.max),
            ),
        }
    }
}

/// What a number must be.
impl Explain for Bounds {
    fn explain(&self) -> String {
        let (min, max) = (format::plain(self.min), format::plain(self.max));
        if self.whole {
            t!("link.whole-number", min = min, max = max)
        } else {
            t!("link.number", min = min, max = max)
        }
    }
}

impl Explain for Problem {
    fn explain(&self) -> String {
        let value = excerpt(&self.value);
        let reason = match &self.cause {
            Cause::UnknownPage => return t!("link.unknown-page", value = value),
            Cause::UnknownParameter => t!("link.unknown-parameter"),
            Cause::Repeated => t!("link.repeated"),
            Cause::NewerVersion => t!("link.newer"),
            Cause::NotIn(bounds) => bounds.explain(),
            Cause::NotOneOf(words) => t!("link.one-of", words = crate::i18n::list(words.iter().copied())),
            Cause::Malformed => t!("link.malformed"),
            Cause::Refused(error) => error.explain(),
        };
        t!("link.problem", name = excerpt(&self.name), value = value, reason = reason)
    }
}

/// The start of a learner's text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
