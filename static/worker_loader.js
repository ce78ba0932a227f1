// Starts the wasm that the worker is named after. A rejected promise would not reach the page's error handler, so it is reported.
/* global importScripts, wasm_bindgen */
// @ts-nocheck: wasm_bindgen comes from the generated script.
importScripts(`./${self.name}.js`);
wasm_bindgen({ module_or_path: `./${self.name}_bg.wasm` }).catch(reportError);
