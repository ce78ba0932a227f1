//! What could not be downloaded or computed, until the learner tries again.
//!
//! A file that the screen needs is asked for by rendering, so its failure only has to `stall` the
//! asking. Work that was started once is kept as an `Interrupted`.

use crate::store;
use std::cell::{Cell, RefCell};

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Download,
    Crash,
}

pub trait Interrupted {
    fn cause(&self) -> Cause;
    /// False once nothing awaits its result.
    fn is_wanted(&self) -> bool;
    /// False if the screen is incomplete without it.
    fn is_optional(&self) -> bool;
    fn retry(self: Box<Self>);
    fn give_up(self: Box<Self>) {}
}

#[derive(Clone, Copy)]
pub struct Failure {
    pub cause: Cause,
    pub is_optional: bool,
}

thread_local! {
    static IS_STALLED: Cell<bool> = const { Cell::new(false) };
    static INTERRUPTED: RefCell<Vec<Box<dyn Interrupted>>> = const { RefCell::new(Vec::new()) };
}

/// Says that a file which the screen needs did not arrive.
pub fn stall() {
    IS_STALLED.set(true);
    store::redraw();
}

/// While true, a view must not ask for a file, or it would ask without end.
pub fn is_stalled() -> bool {
    IS_STALLED.get()
}

/// Lets the screen ask again for what it lacks.
pub fn resume() {
    if IS_STALLED.take() {
        store::redraw();
    }
}

pub fn keep(work: impl Interrupted + 'static) {
    INTERRUPTED.with_borrow_mut(|all| all.push(Box::new(work)));
    store::redraw();
}

pub fn is_any_kept() -> bool {
    INTERRUPTED.with_borrow(|all| !all.is_empty())
}

/// All that has failed, as one thing to tell the learner.
pub fn present() -> Option<Failure> {
    INTERRUPTED.with_borrow_mut(|all| {
        all.retain(|work| work.is_wanted());
        if is_stalled() {
            return Some(Failure { cause: Cause::Download, is_optional: false });
        }
        Some(Failure { cause: all.last()?.cause(), is_optional: all.iter().all(|work| work.is_optional()) })
    })
}

pub fn retry() {
    resume();
    for work in INTERRUPTED.take().into_iter().filter(|work| work.is_wanted()) {
        work.retry();
    }
    store::redraw();
}

/// Drops the optional work, and the data that it holds.
pub fn give_up() {
    for work in INTERRUPTED.take() {
        if work.is_optional() {
            work.give_up();
        } else {
            INTERRUPTED.with_borrow_mut(|all| all.push(work));
        }
    }
    store::redraw();
}
