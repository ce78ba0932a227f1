//! The numbers that a lesson's formulas ask for by name, with `\value{name}`.

use super::coin::{Shaded, ln_normaliser};
use super::network::Induction;
use super::{Knob, Lesson};
use crate::HasCourse;
use kit::App;
use kit::fraction::Fraction;
use models::coin::HasCoin;
use network::examples::Example;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A count, a hyperparameter, or a sum of such.
    Plain(f64),
    Probability(f64),
    /// A log, shown as one.
    Log(f64),
    /// The positive number that has this log.
    Exp(f64),
    /// Fractions multiplied together.
    Product(Vec<Fraction>),
}

pub fn values(app: &App) -> Vec<(&'static str, Value)> {
    match app.lessons().lesson {
        Some(Lesson::Coin) => coin(app),
        Some(Lesson::Network) => network(app),
        Some(Lesson::Search) | None => Vec::new(),
    }
}

fn coin(app: &App) -> Vec<(&'static str, Value)> {
    use Value::{Exp, Log, Plain, Probability};
    let (prior, counts, posterior) = (app.coin().prior(), app.coin().counts(), app.coin().posterior());
    let mu = f64::from(app.lessons().get(Knob::Percent)) / 100.0;
    let integrand = Shaded::integrand(prior, app.lessons().is_on(Knob::NextFlip));
    vec![
        ("a", Plain(prior.a)),
        ("b", Plain(prior.b)),
        ("flips", Plain(counts.total().into())),
        ("heads", Plain(counts.heads.into())),
        ("tails", Plain(counts.tails.into())),
        ("aHat", Plain(posterior.a)),
        ("bHat", Plain(posterior.b)),
        ("normaliser", Exp(ln_normaliser(prior))),
        ("headsTerm", Log((posterior.a - 1.0) * mu.ln())),
        ("tailsTerm", Log((posterior.b - 1.0) * (1.0 - mu).ln())),
        ("normaliserTerm", Log(ln_normaliser(prior))),
        ("evidenceTerm", Log(-prior.ln_evidence(counts))),
        ("next", Plain(app.lessons().get(Knob::NextFlip).into())),
        ("s", Plain(integrand.shape.a)),
        ("t", Plain(integrand.shape.b)),
        ("integral", Exp(integrand.ln_area)),
        ("priorHeads", Probability(prior.predictive(true))),
        ("priorTails", Probability(prior.predictive(false))),
        ("predictive", Probability(posterior.predictive(true))),
        ("evidence", Exp(prior.ln_evidence(counts))),
    ]
}

fn network(app: &App) -> Vec<(&'static str, Value)> {
    let step =
        Induction::at(&Example::CooperHerskovits.dataset(), usize::from(app.lessons().get(Knob::Case)) - 1);
    vec![
        ("before", Value::Product(vec![step.before])),
        ("factors", Value::Product(step.factors)),
        ("prediction", Value::Product(vec![step.prediction])),
        ("after", Value::Product(vec![step.after])),
    ]
}
