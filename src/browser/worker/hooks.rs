//! Jobs that a view needs for as long as it shows their input.

use super::{Event, Order, Ticket, order, pool};
use kit::job::{self, Job};
use std::cell::RefCell;
use std::rc::Rc;
use yew::{hook, use_force_update, use_memo, use_mut_ref};

struct Tracked<K, Output> {
    key: K,
    output: Rc<RefCell<Option<Rc<Output>>>>,
    _ticket: Option<Ticket>,
}

/// The output of the job for `key`, or `None` while it is pending: never that of an earlier key.
/// `make` is called when the key changes, and may decline to start a job.
#[hook]
pub fn use_job<J, K, F>(key: K, make: F) -> Option<Rc<J::Output>>
where
    J: Job,
    K: PartialEq + 'static,
    F: FnOnce(&K) -> Option<J>,
{
    let tracked = use_mut_ref(|| None::<Tracked<K, J::Output>>);
    let redraw = use_force_update();
    let mut tracked = tracked.borrow_mut();
    if tracked.as_ref().is_none_or(|tracked| tracked.key != key) {
        // Cancelled first, so that the next job waits for the same worker.
        *tracked = None;
        let output = Rc::<RefCell<_>>::default();
        let slot = output.clone();
        let on_event = move |event| {
            if let Event::<J>::Done(done) = event {
                slot.replace(Some(Rc::new(done)));
                redraw.force_update();
            }
        };
        let ticket = make(&key).map(|job| {
            let (order, ticket) = order(job, on_event);
            pool::enqueue(Order { is_optional: false, ..order });
            ticket
        });
        *tracked = Some(Tracked { key, output, _ticket: ticket });
    }
    tracked.as_ref()?.output.borrow().clone()
}

/// As `use_job`, where the job is its own key. A small one runs at once, in the page.
#[hook]
pub fn use_computed<J>(job: Option<J>, is_small: bool) -> Option<Rc<J::Output>>
where
    J: Job + Clone + PartialEq,
{
    let (here, away) = if is_small { (job, None) } else { (None, job) };
    let computed =
        use_memo(here, |job| job.clone().map(|job| Rc::new(job::run_here(job, &mut Default::default()))));
    use_job(away, Option::clone).or_else(|| Option::clone(&computed))
}
