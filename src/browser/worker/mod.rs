//! Runs `kit::job::Job`s off the main thread.
//!
//! If a worker crashes or cannot be downloaded, its job waits in `failure` for the learner to try again.

mod hooks;
mod pool;

pub use hooks::{use_computed, use_job};
pub use pool::{release, stop_all, warm};

use super::failure::{self, Cause, Interrupted};
use bayes::Dataset;
use kit::job::{self, Job, Program, Reply};
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicU32, Ordering};
use wasm_bindgen::JsValue;

pub enum Event<J: Job> {
    Progress(J::Progress),
    Done(J::Output),
    /// The worker crashed or could not be loaded, and the learner chose not to try again.
    Failed,
}

/// Gets each reply, or `None` on a failure.
type Listener = dyn Fn(Option<&[u8]>);

/// Dropping it cancels the job, so a dragged slider never builds a queue.
#[must_use]
pub struct Ticket(Rc<Listener>);

impl Drop for Ticket {
    fn drop(&mut self) {
        pool::cancel(Rc::downgrade(&self.0));
        // The message may have been about this job alone.
        if failure::is_any_kept() {
            super::after_render(crate::store::redraw);
        }
    }
}

/// All that it takes to run a job, or to run it again.
struct Order {
    program: Program,
    request: Vec<u8>,
    file: JsValue,
    table: Option<Rc<Dataset>>,
    listener: Weak<Listener>,
    /// Whether the screen is complete without its result.
    is_optional: bool,
}

impl Order {
    fn is_wanted(&self) -> bool {
        self.listener.strong_count() > 0
    }
}

pub fn run<J: Job>(job: J, on_event: impl Fn(Event<J>) + 'static) -> Ticket {
    run_on_file(job, JsValue::UNDEFINED, on_event)
}

/// The job finds the blob as its `Attachment`. The page never touches the bytes.
pub fn run_on_file<J: Job>(job: J, file: JsValue, on_event: impl Fn(Event<J>) + 'static) -> Ticket {
    let (order, ticket) = order(job, on_event);
    pool::enqueue(Order { file, ..order });
    ticket
}

fn order<J: Job>(mut job: J, on_event: impl Fn(Event<J>) + 'static) -> (Order, Ticket) {
    let listener: Rc<Listener> = Rc::new(move |reply: Option<&[u8]>| {
        on_event(match reply.and_then(job::decode_reply::<J>) {
            Some(Reply::Progress(progress)) => Event::Progress(progress),
            Some(Reply::Done(output)) => Event::Done(output),
            None => Event::Failed,
        });
    });
    let order = Order {
        program: J::PROGRAM,
        table: job.kept_table().cloned(),
        request: job::encode_request(&job),
        file: JsValue::UNDEFINED,
        listener: Rc::downgrade(&listener),
        is_optional: true,
    };
    (order, Ticket(listener))
}

struct FailedOrder {
    order: Order,
    cause: Cause,
}

impl Interrupted for FailedOrder {
    fn cause(&self) -> Cause {
        self.cause
    }

    fn is_wanted(&self) -> bool {
        self.order.is_wanted()
    }

    fn is_optional(&self) -> bool {
        self.order.is_optional
    }

    fn retry(self: Box<Self>) {
        pool::enqueue(self.order);
    }

    fn give_up(self: Box<Self>) {
        if let Some(listener) = self.order.listener.upgrade() {
            listener(None);
        }
    }
}

/// A worker keeps the last file that it read, and knows it again by this number.
pub fn next_file_serial() -> u32 {
    static LAST: AtomicU32 = AtomicU32::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}
