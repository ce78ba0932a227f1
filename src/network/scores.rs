//! How scores are named and their values written.

use crate::prelude::*;
use bayes::{Dataset, NodeSet};
use kit::fraction::Fraction;
use network::scoring::{Action, LogBase, ScoreKind, Scoring};

pub fn name(kind: ScoreKind) -> String {
    match kind {
        ScoreKind::K2 => "K2".into(),
        ScoreKind::Bdeu => "BDeu".into(),
        ScoreKind::Bd => "BD".into(),
        ScoreKind::Bds => "BDs".into(),
        ScoreKind::Bic => "BIC".into(),
        ScoreKind::Aic => "AIC".into(),
        ScoreKind::Loglik => t!("score.loglik"),
    }
}

pub fn about(kind: ScoreKind) -> String {
    match kind {
        ScoreKind::K2 => t!("score.k2-about"),
        ScoreKind::Bdeu => t!("score.bdeu-about"),
        ScoreKind::Bd => t!("score.bd-about"),
        ScoreKind::Bds => t!("score.bds-about"),
        ScoreKind::Bic => t!("score.bic-about"),
        ScoreKind::Aic => t!("score.aic-about"),
        ScoreKind::Loglik => t!("score.loglik-about"),
    }
}

/// The name with its prior, such as "BDeu, ess = 1".
pub fn full_name(scoring: &Scoring, kind: ScoreKind) -> String {
    let prior = match kind {
        ScoreKind::K2 => "α = 1".into(),
        ScoreKind::Bdeu | ScoreKind::Bds => format!("ess = {}", format::plain(scoring.ess)),
        ScoreKind::Bd if scoring.edits.is_empty() => format!("α = {}", format::plain(scoring.alpha)),
        ScoreKind::Bd => t!("score.edited-alpha", alpha = format::plain(scoring.alpha)),
        _ => return name(kind),
    };
    t!("score.with-prior", score = name(kind), prior = prior)
}

pub fn log_symbol(base: LogBase) -> &'static str {
    match base {
        LogBase::Natural => "ln",
        LogBase::Two => "log₂",
        LogBase::Ten => "log₁₀",
    }
}

/// Says which score, which prior and which base a number is in.
pub fn caption(scoring: &Scoring) -> String {
    t!("score.caption", score = full_name(scoring, scoring.kind), log = log_name(scoring.base))
}

pub fn log_name(base: LogBase) -> String {
    match base {
        LogBase::Natural => t!("score.natural-log"),
        LogBase::Two => t!("score.log-base", base = 2),
        LogBase::Ten => t!("score.log-base", base = 10),
    }
}

/// A natural log, in the chosen base.
pub fn value(scoring: &Scoring, ln: f64) -> String {
    format::score(scoring.base.convert(ln))
}

pub fn gain(scoring: &Scoring, ln: f64) -> String {
    if ln == 0.0 { t!("score.tie") } else { format::gain(scoring.base.convert(ln)) }
}

pub fn gain_class(gain: f64) -> Option<&'static str> {
    (gain != 0.0).then_some(if gain > 0.0 { "good" } else { "bad" })
}

pub fn fraction(fraction: Fraction) -> String {
    let digits = |term: u64| if term < 10_000 { term.to_string() } else { format::count(term) };
    match fraction.denominator {
        1 => digits(fraction.numerator),
        denominator => format!("{}/{}", digits(fraction.numerator), digits(denominator)),
    }
}

/// Exact where that is known and short enough to read, and otherwise from its log.
pub fn probability(ln: f64, exact: Option<Fraction>) -> String {
    exact.filter(|exact| exact.numerator < 100_000).map_or_else(|| format::exp(ln), fraction)
}

/// `x2 | x1`.
pub fn family_name(table: &Dataset, child: usize, parents: NodeSet) -> String {
    let parents: Vec<_> = parents.iter().map(|parent| table.name(parent)).collect();
    if parents.is_empty() {
        table.name(child).into()
    } else {
        format!("{} | {}", table.name(child), parents.join(", "))
    }
}

/// Stands in for a view that needs α or a posterior.
pub fn offer_bd(scoring: &Scoring) -> Html {
    let choose = |kind| button(t!("score.use", score = name(kind)), on(Action::Choose(kind)));
    html! {
        <>
            <p>{t!("score.needs-bd", score = name(scoring.kind))}</p>
            <div class="row">{choose(ScoreKind::K2)}{choose(ScoreKind::Bdeu)}</div>
        </>
    }
}
