//! What a model lab can hold. A lab that sends it data checks the same limits first.

use crate::number::HYPERPARAMETER;
use bayes::coin::Beta;

pub const MAX_OBSERVATIONS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    /// The number of observations that there would have been.
    TooMany(u64),
    PriorOutOfRange {
        a: f64,
        b: f64,
    },
}

pub fn checked_prior(a: f64, b: f64) -> Result<Beta, Excess> {
    let fits = HYPERPARAMETER.contains(a) && HYPERPARAMETER.contains(b);
    if fits { Ok(Beta::new(a, b)) } else { Err(Excess::PriorOutOfRange { a, b }) }
}

pub fn check_observations(total: u64) -> Result<(), Excess> {
    if total <= u64::from(MAX_OBSERVATIONS) { Ok(()) } else { Err(Excess::TooMany(total)) }
}
