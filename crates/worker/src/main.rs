//! The web worker: passes each message to `labs::job`, and posts its replies.

use js_sys::Uint8Array;
use labs::job::{Memory, Request};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().expect("workers have a clock");
    let mut memory = Memory::default();
    let replies = scope.clone();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let bytes = event.data().unchecked_into::<Uint8Array>().to_vec();
        let mut send = |reply: Vec<u8>| post(&replies, &reply);
        Request { bytes: &bytes, send: &mut send, clock: &|| performance.now(), memory: &mut memory }.serve();
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // Messages sent while the wasm loads would be lost, so the page waits for this empty one.
    post(&scope, &[]);
}

fn post(scope: &DedicatedWorkerGlobalScope, bytes: &[u8]) {
    let message = Uint8Array::from(bytes);
    scope
        .post_message_with_transfer(&message, &js_sys::Array::of1(&message.buffer()))
        .expect("bytes can be posted");
}
