//! Long work, as the page asks for it and the worker runs it.

use bayes::Dataset;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::rc::Rc;

/// Which worker's wasm holds a job, so that a search does not download the spreadsheet reader.
#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Compute,
    Files,
}

/// The page serialises a job; only the worker links its `run`.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Unique among jobs.
    const NAME: &'static str;
    /// That worker must be offered the job.
    const PROGRAM: Program = Program::Compute;
    type Progress: Serialize + DeserializeOwned;
    type Output: Serialize + DeserializeOwned;

    fn run(self, context: &mut Context<Self::Progress>) -> Self::Output;

    /// A data set that the job's message leaves out. It crosses to a worker once, and stays there
    /// with its counts until a job needs another.
    fn kept_table(&mut self) -> Option<&mut Rc<Dataset>> {
        None
    }
}

/// What a running job may use.
pub struct Context<'a, Progress> {
    pub report: &'a mut dyn FnMut(&Progress),
    /// Milliseconds from any fixed start. For timing and for pacing reports, never for results.
    pub clock: &'a dyn Fn() -> f64,
    pub memory: &'a mut Memory,
}

/// What one worker keeps between jobs, one value per type. Cancelling a job loses it.
#[derive(Default)]
pub struct Memory(Vec<Box<dyn Any>>);

impl Memory {
    pub fn slot<T: Default + 'static>(&mut self) -> &mut T {
        if !self.0.iter().any(|kept| kept.is::<T>()) {
            self.0.push(Box::new(T::default()));
        }
        self.0.iter_mut().find_map(|kept| kept.downcast_mut()).expect("the slot was just filled")
    }
}

/// Reads the file that came with the request, if it can. `Memory` holds it as an `Option`.
pub struct Attachment(pub Box<dyn FnOnce() -> Option<Vec<u8>>>);

#[derive(Serialize, Deserialize)]
pub enum Reply<Progress, Output> {
    Progress(Progress),
    Done(Output),
}

pub fn encode_request<J: Job>(job: &J) -> Vec<u8> {
    encode(&(J::NAME, job))
}

const KEEP_TABLE: &str = "keep-table";

/// The message that must come before a job with a `kept_table`. It gets no reply.
pub fn encode_table(table: &Dataset) -> Vec<u8> {
    encode(&(KEEP_TABLE, table))
}

pub fn decode_reply<J: Job>(bytes: &[u8]) -> Option<Reply<J::Progress, J::Output>> {
    postcard::from_bytes(bytes).ok()
}

/// Whether a reply is a `Reply::Done`, whatever its job: postcard starts an enum with its variant's number.
pub fn is_last_reply(bytes: &[u8]) -> bool {
    bytes.first() == Some(&1)
}

fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

/// One request inside the worker, offered to each kind of job in turn.
pub struct Request<'a> {
    pub bytes: &'a [u8],
    pub send: &'a mut dyn FnMut(Vec<u8>),
    pub clock: &'a dyn Fn() -> f64,
    pub memory: &'a mut Memory,
}

impl<'a> Request<'a> {
    /// What follows the request's name, if that is `wanted`.
    fn body(&self, wanted: &str) -> Option<&'a [u8]> {
        let (name, body) =
            postcard::take_from_bytes::<&str>(self.bytes).expect("a request starts with its name");
        (name == wanted).then_some(body)
    }

    /// Runs the request if it is a `J`.
    pub fn offer<J: Job>(&mut self) {
        if let Some(body) = self.body(J::NAME) {
            self.run::<J>(body);
        }
    }

    /// Never inlined: a browser compiles a wasm function whole at its first call, and would so compile every job.
    #[inline(never)]
    fn run<J: Job>(&mut self, body: &[u8]) {
        let mut job: J = decode_body(body);
        if let Some(table) = job.kept_table() {
            table.clone_from(self.memory.slot());
        }
        let mut report = |progress: &J::Progress| (self.send)(encode(&Reply::<_, ()>::Progress(progress)));
        let output = job.run(&mut Context { report: &mut report, clock: self.clock, memory: self.memory });
        (self.send)(encode(&Reply::<(), _>::Done(output)));
    }

    /// Keeps the request's table for the jobs that follow, if it brings one.
    pub fn offer_table(&mut self) {
        if let Some(body) = self.body(KEEP_TABLE) {
            *self.memory.slot() = decode_body::<Rc<Dataset>>(body);
        }
    }
}

fn decode_body<T: DeserializeOwned>(body: &[u8]) -> T {
    postcard::from_bytes(body).expect("page and worker come from one build")
}

/// Runs a job in place, with no clock and no reports: for tests, and for inputs too small to be worth a message.
pub fn run_here<J: Job>(job: J, memory: &mut Memory) -> J::Output {
    job.run(&mut Context { report: &mut |_| {}, clock: &|| 0.0, memory })
}

/// Shared data in a job that is also a cache key: equal only to itself, so comparing costs nothing.
#[derive(Default, Serialize, Deserialize)]
pub struct ByAddress<T>(pub Rc<T>);

impl<T> Clone for ByAddress<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for ByAddress<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
