//! Why an action was refused, whichever page refused it.

use crate::link::{Cause, Problem};
use std::any::Any;
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Link(Vec<Problem>),
    Refused(Refusal),
}

impl Error {
    pub(crate) fn unless_none(problems: Vec<Problem>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self::Link(problems)) }
    }
}

/// A page's own enum of errors.
pub trait Reason: Any + PartialEq {}

/// A `Reason` of any type. The page that gave it can explain it.
#[derive(Clone)]
pub struct Refusal {
    reason: Rc<dyn Any>,
    equals: fn(&Self, &Self) -> bool,
}

impl Refusal {
    fn new<R: Reason>(reason: R) -> Self {
        Self { reason: Rc::new(reason), equals: |one, other| one.reason::<R>() == other.reason() }
    }

    pub fn reason<R: Reason>(&self) -> Option<&R> {
        self.reason.downcast_ref()
    }
}

impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}

impl fmt::Debug for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Refusal")
    }
}

impl<R: Reason> From<R> for Error {
    fn from(reason: R) -> Self {
        Self::Refused(Refusal::new(reason))
    }
}

impl<R: Reason> From<R> for Cause {
    fn from(reason: R) -> Self {
        Self::Refused(Refusal::new(reason))
    }
}
