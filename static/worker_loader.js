// Starts the worker's wasm. A rejected promise would not reach the page's error handler, so it is reported.
/* global importScripts, wasm_bindgen */
// @ts-nocheck: wasm_bindgen comes from the generated script.
importScripts('./worker.js');
wasm_bindgen({ module_or_path: './worker_bg.wasm' }).catch(reportError);
