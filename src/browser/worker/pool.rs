//! At most two workers. Each runs one job at a time, and keeps one table between jobs.

use super::{FailedOrder, Listener, Order};
use crate::browser::failure::{self, Cause};
use crate::browser::{after_render, asset_url};
use bayes::Dataset;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use kit::job::{self, Program};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, WorkerOptions};

const MAX_WORKERS: usize = 2;
/// A job that nobody wants any more may finish within this time, which is cheaper than a restart.
const GRACE_MS: u32 = 250;

#[derive(Default)]
struct Pool {
    workers: Vec<Worker>,
    waiting: Vec<Order>,
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

struct Worker {
    program: Program,
    handle: web_sys::Worker,
    is_loaded: bool,
    /// Sent as soon as the worker is loaded.
    order: Option<Order>,
    /// The data set that the worker keeps.
    table: Weak<Dataset>,
    _events: [EventListener; 2],
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}

impl Worker {
    fn start(program: Program) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_name(match program {
            Program::Compute => "worker",
            Program::Files => "file-worker",
        });
        let handle = web_sys::Worker::new_with_options(&asset_url("worker_loader.js"), &options).ok()?;
        let listen = |kind, hear: fn(&web_sys::Worker, &Event)| {
            let (sender, options) = (handle.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&handle, kind, options, move |event| hear(&sender, event))
        };
        let events = [listen("message", receive), listen("error", fail)];
        Some(Self { program, handle, is_loaded: false, order: None, table: Weak::new(), _events: events })
    }

    fn is_idle(&self) -> bool {
        self.order.as_ref().is_none_or(|order| !self.is_loaded && !order.is_wanted())
    }

    fn is_wanted(&self) -> bool {
        self.order.as_ref().is_some_and(Order::is_wanted)
    }

    fn send_order(&mut self) {
        let Some(order) = self.order.as_ref().filter(|_| self.is_loaded) else { return };
        if let Some(table) = &order.table
            && !self.table.ptr_eq(&Rc::downgrade(table))
        {
            self.post(&job::encode_table(table), &JsValue::UNDEFINED);
            self.table = Rc::downgrade(table);
        }
        self.post(&order.request, &order.file);
    }

    fn post(&self, bytes: &[u8], file: &JsValue) {
        let bytes = Uint8Array::from(bytes);
        _ = self.handle.post_message_with_transfer(&Array::of2(&bytes, file), &Array::of1(&bytes.buffer()));
    }
}

impl Pool {
    /// Gives the waiting orders to workers, as far as there are any.
    fn advance(&mut self) {
        for order in std::mem::take(&mut self.waiting).into_iter().filter(Order::is_wanted) {
            let suits = |worker: &Worker| worker.program == order.program;
            let idle = self.workers.iter().position(|worker| suits(worker) && worker.is_idle());
            // A worker that is seeing out a cancelled job has the table, and will soon be free.
            let is_one_due = self.workers.iter().any(|worker| suits(worker) && !worker.is_wanted());
            if idle.is_none() && (is_one_due || !self.make_room()) {
                self.waiting.push(order);
            } else if let Some(position) = idle.or_else(|| self.start(order.program)) {
                self.workers[position].order = Some(order);
                self.workers[position].send_order();
            } else {
                after_render(move || failure::keep(FailedOrder { order, cause: Cause::Download }));
            }
        }
    }

    /// False if the pool is full of busy workers.
    fn make_room(&mut self) -> bool {
        if self.workers.len() == MAX_WORKERS
            && let Some(idle) = self.workers.iter().rposition(Worker::is_idle)
        {
            self.workers.remove(idle);
        }
        self.workers.len() < MAX_WORKERS
    }

    fn start(&mut self, program: Program) -> Option<usize> {
        self.workers.push(Worker::start(program)?);
        Some(self.workers.len() - 1)
    }
}

fn change<T>(change: impl FnOnce(&mut Pool) -> T) -> T {
    POOL.with_borrow_mut(|pool| {
        let outcome = change(pool);
        pool.advance();
        outcome
    })
}

pub(super) fn enqueue(order: Order) {
    change(|pool| pool.waiting.push(order));
}

/// Starts a worker ahead of its first job.
pub fn warm(program: Program) {
    change(|pool| {
        if pool.workers.iter().all(|worker| worker.program != program) && pool.make_room() {
            pool.start(program);
        }
    });
}

/// Ends the program's workers that have no job. A worker's memory never shrinks otherwise.
pub fn release(program: Program) {
    change(|pool| pool.workers.retain(|worker| worker.program != program || worker.is_wanted()));
}

/// Ends every worker, and with it all that it knew of the learner's data.
pub fn stop_all() {
    let Pool { mut workers, waiting } = POOL.take();
    let running = workers.iter_mut().filter_map(|worker| worker.order.take());
    let needed: Vec<_> = running.chain(waiting).filter(|order| !order.is_optional).collect();
    // By then the views have cancelled those that were about the forgotten data.
    after_render(|| change(|pool| pool.waiting.extend(needed)));
    failure::give_up();
}

pub(super) fn cancel(listener: Weak<Listener>) {
    let runs_it =
        move |worker: &Worker| worker.order.as_ref().is_some_and(|order| order.listener.ptr_eq(&listener));
    if POOL.with_borrow(|pool| pool.workers.iter().any(&runs_it)) {
        let end = move || change(|pool| pool.workers.retain(|worker| !(worker.is_loaded && runs_it(worker))));
        Timeout::new(GRACE_MS, end).forget();
    }
}

fn receive(sender: &web_sys::Worker, event: &Event) {
    let reply = event.unchecked_ref::<MessageEvent>().data().unchecked_into::<Uint8Array>().to_vec();
    let listener = change(|pool| {
        let worker = pool.workers.iter_mut().find(|worker| worker.handle == *sender)?;
        if !std::mem::replace(&mut worker.is_loaded, true) {
            worker.order.take_if(|order| !order.is_wanted());
            worker.send_order();
            return None;
        }
        let listener = worker.order.as_ref()?.listener.upgrade();
        worker.order.take_if(|_| job::is_last_reply(&reply));
        listener
    });
    if let Some(listener) = listener {
        listener(Some(&reply));
    }
}

fn fail(sender: &web_sys::Worker, event: &Event) {
    // Otherwise the worker's error becomes the page's too.
    event.prevent_default();
    let failed = change(|pool| {
        let mut worker =
            pool.workers.remove(pool.workers.iter().position(|worker| worker.handle == *sender)?);
        let cause = if worker.is_loaded { Cause::Crash } else { Cause::Download };
        Some(FailedOrder { order: worker.order.take()?, cause })
    });
    if let Some(failed) = failed {
        failure::keep(failed);
    }
}
