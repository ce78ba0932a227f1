//! A web worker: passes each message to `kit::job`, and posts its replies.

use js_sys::{Array, Uint8Array};
use kit::job::{Attachment, Memory, Request};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

pub fn start(serve: fn(&mut Request)) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().expect("workers have a clock");
    let mut memory = Memory::default();
    let replies = scope.clone();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        let bytes = message.get(0).unchecked_into::<Uint8Array>().to_vec();
        *memory.slot() = message.get(1).dyn_into().ok().map(|file| Attachment(Box::new(move || read(&file))));
        let mut send = |reply: Vec<u8>| post(&replies, &reply);
        serve(&mut Request {
            bytes: &bytes,
            send: &mut send,
            clock: &|| performance.now(),
            memory: &mut memory,
        });
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // Messages sent while the wasm loads would be lost, so the page waits for this empty one.
    post(&scope, &[]);
}

fn read(file: &Blob) -> Option<Vec<u8>> {
    let buffer = FileReaderSync::new().ok()?.read_as_array_buffer(file).ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

fn post(scope: &DedicatedWorkerGlobalScope, bytes: &[u8]) {
    let message = Uint8Array::from(bytes);
    scope.post_message_with_transfer(&message, &Array::of1(&message.buffer())).expect("bytes can be posted");
}
