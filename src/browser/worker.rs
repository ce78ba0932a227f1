//! Runs `labs::job::Job`s off the main thread.
//!
//! A lane is one worker, started when first needed and kept warm. It runs one job at a time, and
//! only the newest waits its turn, so a dragged slider never builds a queue.

use bayes::Dataset;
use gloo::events::EventListener;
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
    /// The worker crashed or could not be loaded. The page has said so.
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

struct Waiting {
    request: Vec<u8>,
    file: JsValue,
    table: Option<Rc<Dataset>>,
    listener: Weak<Listener>,
}

struct Lane {
    name: &'static str,
    worker: Worker,
    loaded: bool,
    running: Option<Weak<Listener>>,
    waiting: Option<Waiting>,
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
    mut job: J,
    file: JsValue,
    on_event: impl Fn(Event<J>) + 'static,
) -> Ticket {
    let listener: Rc<Listener> = Rc::new(move |reply: Option<&[u8]>| {
        on_event(match reply.and_then(job::decode_reply::<J>) {
            Some(Reply::Progress(progress)) => Event::Progress(progress),
            Some(Reply::Done(output)) => Event::Done(output),
            None => Event::Failed,
        });
    });
    let table = job.kept_table().cloned();
    enqueue(
        lane,
        Waiting { request: job::encode_request(&job), file, table, listener: Rc::downgrade(&listener) },
    );
    Ticket { lane, listener }
}

fn enqueue(lane: &'static str, waiting: Waiting) {
    warm(lane);
    with_lane(lane, |lane| {
        lane.waiting = Some(waiting);
        lane.advance();
    });
}

/// Starts a lane's worker ahead of its first job.
pub fn warm(name: &'static str) {
    if with_lane(name, |_| ()).is_some() {
        return;
    }
    let Ok(worker) = Worker::new(&super::asset_url("worker_loader.js")) else { return report_failure() };
    let on_message = move |event: &web_sys::Event| {
        receive(name, &event.unchecked_ref::<MessageEvent>().data().unchecked_into::<Uint8Array>().to_vec())
    };
    let events = [
        EventListener::new(&worker, "message", on_message),
        EventListener::new(&worker, "error", move |_| fail(name)),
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
            if let Some(table) = job.table.filter(|table| !self.table.ptr_eq(&Rc::downgrade(table))) {
                self.post(&job::encode_table(&table), &JsValue::UNDEFINED);
                self.table = Rc::downgrade(&table);
            }
            self.post(&job.request, &job.file);
            self.running = Some(job.listener);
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
        let listener = if job::is_last_reply(reply) { lane.running.take() } else { lane.running.clone() };
        lane.advance();
        listener?.upgrade()
    });
    if let Some(listener) = listener.flatten() {
        listener(Some(reply));
    }
}

fn fail(name: &str) {
    let Some(lane) = take_lane(name) else { return };
    report_failure();
    for listener in lane
        .running
        .into_iter()
        .chain(lane.waiting.map(|waiting| waiting.listener))
        .filter_map(|weak| weak.upgrade())
    {
        listener(None);
    }
}

fn report_failure() {
    crate::store::report(|| t!("app.worker-failed"));
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let (name, listener) = (self.lane, Rc::downgrade(&self.listener));
        let is_running = move || {
            with_lane(name, |lane| lane.running.as_ref().is_some_and(|job| job.ptr_eq(&listener)))
                == Some(true)
        };
        if is_running() {
            let restart = move || {
                if let Some(waiting) = is_running().then(|| take_lane(name)?.waiting).flatten() {
                    enqueue(name, waiting);
                }
            };
            Timeout::new(GRACE_MS, restart).forget();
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
        let ticket = make(&key).map(|job| run(lane, job, on_event));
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
