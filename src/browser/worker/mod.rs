//! Runs `labs::job::Job`s off the main thread.
//!
//! A lane is one worker, started when first needed and kept warm. It runs one job at a time, and
//! only the newest waits its turn, so a dragged slider never builds a queue. If the worker crashes or cannot
//! be downloaded, its jobs wait in `failure` for the learner to try again.

use super::failure::{self, Cause, Interrupted};
use bayes::Dataset;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use labs::job::{self, Job, Reply};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

/// A job that nobody wants any more may finish within this time, which is cheaper than a restart.
const GRACE_MS: u32 = 250;

pub enum Event<J: Job> {
    Progress(J::Progress),
    Done(J::Output),
    /// The worker crashed or could not be loaded, and the learner chose not to try again.
    Failed,
}

/// Gets each reply, or `None` on a failure.
type Listener = dyn Fn(Option<&[u8]>);

/// Dropping it cancels the job.
#[must_use]
pub struct Ticket {
    lane: &'static str,
    listener: Rc<Listener>,
}

/// All that it takes to run a job, or to run it again.
struct Order {
    lane: &'static str,
    request: Vec<u8>,
    file: JsValue,
    table: Option<Rc<Dataset>>,
    listener: Weak<Listener>,
    /// Whether the screen is complete without its result.
    is_optional: bool,
}

struct FailedOrder {
    order: Order,
    cause: Cause,
}

struct Lane {
    name: &'static str,
    worker: Worker,
    loaded: bool,
    running: Option<Order>,
    waiting: Option<Order>,
    /// The data set that the worker keeps.
    table: Weak<Dataset>,
    _events: [EventListener; 2],
}

thread_local! {
    static LANES: RefCell<Vec<Lane>> = const { RefCell::new(Vec::new()) };
}

pub fn run<J: Job>(lane: &'static str, job: J, on_event: impl Fn(Event<J>) + 'static) -> Ticket {
    run_on_file(lane, job, JsValue::UNDEFINED, on_event)
}

/// The job finds the blob as its `Attachment`. The page never touches the bytes.
pub fn run_on_file<J: Job>(
    lane: &'static str,
    job: J,
    file: JsValue,
    on_event: impl Fn(Event<J>) + 'static,
) -> Ticket {
    let (order, ticket) = order(lane, job, on_event);
    enqueue(Order { file, ..order });
    ticket
}

fn order<J: Job>(lane: &'static str, mut job: J, on_event: impl Fn(Event<J>) + 'static) -> (Order, Ticket) {
    let listener: Rc<Listener> = Rc::new(move |reply: Option<&[u8]>| {
        on_event(match reply.and_then(job::decode_reply::<J>) {
            Some(Reply::Progress(progress)) => Event::Progress(progress),
            Some(Reply::Done(output)) => Event::Done(output),
            None => Event::Failed,
        });
    });
    let table = job.kept_table().cloned();
    let order = Order {
        lane,
        request: job::encode_request(&job),
        file: JsValue::UNDEFINED,
        table,
        listener: Rc::downgrade(&listener),
        is_optional: true,
    };
    (order, Ticket { lane, listener })
}

fn enqueue(order: Order) {
    warm(order.lane);
    if with_lane(order.lane, |_| ()).is_none() {
        return failure::keep(FailedOrder { order, cause: Cause::Download });
    }
    with_lane(order.lane, |lane| {
        lane.waiting = Some(order);
        lane.advance();
    });
}

/// Starts a lane's worker ahead of its first job.
pub fn warm(name: &'static str) {
    if with_lane(name, |_| ()).is_some() {
        return;
    }
    let Ok(worker) = Worker::new(&super::asset_url("worker_loader.js")) else { return };
    let on_message = move |event: &web_sys::Event| {
        receive(name, &event.unchecked_ref::<MessageEvent>().data().unchecked_into::<Uint8Array>().to_vec())
    };
    // Unless it is prevented, the worker's error becomes the page's too.
    let on_error = move |event: &web_sys::Event| {
        event.prevent_default();
        fail(name);
    };
    let events = [
        EventListener::new(&worker, "message", on_message),
        EventListener::new_with_options(
            &worker,
            "error",
            EventListenerOptions::enable_prevent_default(),
            on_error,
        ),
    ];
    LANES.with_borrow_mut(|lanes| {
        lanes.push(Lane {
            name,
            worker,
            loaded: false,
            running: None,
            waiting: None,
            table: Weak::new(),
            _events: events,
        })
    });
}

/// Ends a lane's worker at once, which frees all that it kept.
pub fn stop(name: &'static str) {
    take_lane(name);
}

/// Ends every worker, and with it all that it knew of the learner's data.
pub fn stop_all() {
    LANES.take().iter().for_each(|lane| lane.worker.terminate());
    failure::give_up();
}

fn take_lane(name: &str) -> Option<Lane> {
    let lane = LANES
        .with_borrow_mut(|lanes| Some(lanes.remove(lanes.iter().position(|lane| lane.name == name)?)))?;
    lane.worker.terminate();
    Some(lane)
}

fn with_lane<T>(name: &str, change: impl FnOnce(&mut Lane) -> T) -> Option<T> {
    LANES.with_borrow_mut(|lanes| lanes.iter_mut().find(|lane| lane.name == name).map(change))
}

impl Lane {
    fn advance(&mut self) {
        if self.loaded
            && self.running.is_none()
            && let Some(job) = self.waiting.take().filter(|job| job.listener.strong_count() > 0)
        {
            if let Some(table) = job.table.as_ref().filter(|table| !self.table.ptr_eq(&Rc::downgrade(table)))
            {
                self.post(&job::encode_table(table), &JsValue::UNDEFINED);
                self.table = Rc::downgrade(table);
            }
            self.post(&job.request, &job.file);
            self.running = Some(job);
        }
    }

    fn post(&self, bytes: &[u8], file: &JsValue) {
        let bytes = Uint8Array::from(bytes);
        _ = self.worker.post_message_with_transfer(&Array::of2(&bytes, file), &Array::of1(&bytes.buffer()));
    }
}

fn receive(name: &str, reply: &[u8]) {
    let listener = with_lane(name, |lane| {
        lane.loaded = true;
        let listener = lane.running.as_ref().and_then(|order| order.listener.upgrade());
        if job::is_last_reply(reply) {
            lane.running = None;
        }
        lane.advance();
        listener
    });
    if let Some(listener) = listener.flatten() {
        listener(Some(reply));
    }
}

fn fail(name: &str) {
    let Some(lane) = take_lane(name) else { return };
    let cause = if lane.loaded { Cause::Crash } else { Cause::Download };
    for order in lane.running.into_iter().chain(lane.waiting) {
        failure::keep(FailedOrder { order, cause });
    }
}

impl Interrupted for FailedOrder {
    fn cause(&self) -> Cause {
        self.cause
    }

    fn is_wanted(&self) -> bool {
        self.order.listener.strong_count() > 0
    }

    fn is_optional(&self) -> bool {
        self.order.is_optional
    }

    fn retry(self: Box<Self>) {
        enqueue(self.order);
    }

    fn give_up(self: Box<Self>) {
        if let Some(listener) = self.order.listener.upgrade() {
            listener(None);
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let (name, listener) = (self.lane, Rc::downgrade(&self.listener));
        let is_running = move || {
            with_lane(name, |lane| {
                lane.running.as_ref().is_some_and(|order| order.listener.ptr_eq(&listener))
            }) == Some(true)
        };
        if is_running() {
            let restart = move || {
                if let Some(waiting) = is_running().then(|| take_lane(name)?.waiting).flatten() {
                    enqueue(waiting);
                }
            };
            Timeout::new(GRACE_MS, restart).forget();
        }
        // The message may have been about this job alone.
        if failure::is_any_kept() {
            super::after_render(crate::store::redraw);
        }
    }
}

struct Tracked<K, Output> {
    key: K,
    output: Rc<RefCell<Option<Rc<Output>>>>,
    _ticket: Option<Ticket>,
}

/// The output of the job for `key`, or `None` while it is pending: never that of an earlier key.
/// `make` is called when the key changes, and may decline to start a job.
#[hook]
pub fn use_job<J, K, F>(lane: &'static str, key: K, make: F) -> Option<Rc<J::Output>>
where
    J: Job,
    K: PartialEq + 'static,
    F: FnOnce(&K) -> Option<J>,
{
    let tracked = use_mut_ref(|| None::<Tracked<K, J::Output>>);
    let redraw = use_force_update();
    let mut tracked = tracked.borrow_mut();
    if tracked.as_ref().is_none_or(|tracked| tracked.key != key) {
        let output = Rc::<RefCell<_>>::default();
        let slot = output.clone();
        let on_event = move |event| {
            if let Event::<J>::Done(done) = event {
                slot.replace(Some(Rc::new(done)));
                redraw.force_update();
            }
        };
        let ticket = make(&key).map(|job| {
            let (order, ticket) = order(lane, job, on_event);
            enqueue(Order { is_optional: false, ..order });
            ticket
        });
        *tracked = Some(Tracked { key, output, _ticket: ticket });
    }
    tracked.as_ref()?.output.borrow().clone()
}

/// As `use_job`, where the job is its own key. A small one runs at once, in the page.
#[hook]
pub fn use_computed<J>(lane: &'static str, job: Option<J>, is_small: bool) -> Option<Rc<J::Output>>
where
    J: Job + Clone + PartialEq,
{
    let (here, away) = if is_small { (job, None) } else { (None, job) };
    let computed =
        use_memo(here, |job| job.clone().map(|job| Rc::new(job::run_here(job, &mut Default::default()))));
    use_job(lane, away, Option::clone).or_else(|| Option::clone(&computed))
}
