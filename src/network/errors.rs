//! Why the network lab refuses something.

use crate::errors::{Explain, excerpt};
use crate::i18n;
use bayes::{Edge, Illegal};
use network::Error;
use network::editing::MAX_PINS;

impl Explain for Error {
    fn explain(&self) -> String {
        match self {
            Self::Illegal { illegal, names } => why_illegal(illegal, &|node| excerpt(&names[node])),
            Self::UnknownVariables(names) => {
                t!(
                    "network.unknown-variables",
                    n = names.len(),
                    names = i18n::list(names.iter().take(70).map(|name| excerpt(name)))
                )
            }
            Self::UnknownState(state) => t!("network.unknown-state", state = excerpt(state)),
            Self::Stale => t!("network.other-data"),
            Self::TooManyPins => t!("network.too-many-pins", most = MAX_PINS),
            Self::Data(error) => error.explain(),
            Self::Sample(error) => error.explain(),
            Self::Search(error) => error.explain(),
            Self::Text(error) => error.explain(),
        }
    }
}

pub fn why_illegal(illegal: &Illegal, name: &dyn Fn(usize) -> String) -> String {
    let arrow = |edge: &Edge| format!("{} → {}", name(edge.from), name(edge.to));
    match illegal {
        Illegal::Cycle(cycle) => {
            let round: Vec<_> = cycle.0.iter().chain(cycle.0.first()).map(|&node| name(node)).collect();
            t!("network.cycle", cycle = round.join(" → "))
        }
        Illegal::Required(edge) => t!("network.required", edge = arrow(edge)),
        Illegal::Forbidden(edge) => t!("network.forbidden", edge = arrow(edge)),
        Illegal::IntoRoot(edge) => t!("network.into-root", edge = arrow(edge), node = name(edge.to)),
        Illegal::OutOfLeaf(edge) => t!("network.out-of-leaf", edge = arrow(edge), node = name(edge.from)),
        Illegal::TooManyParents { node, cap } => {
            t!("network.too-many-parents", node = name(*node), cap = cap)
        }
    }
}
