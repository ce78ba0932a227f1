//! Bytes by name, in IndexedDB. Each call gives `None` where the browser refuses.

use crate::browser::storage;
use gloo::utils::window;
use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const STORE: &str = "tables";
/// Some browsers never answer a request to open.
const PATIENCE_MS: i32 = 5000;

thread_local! {
    /// Kept open, so that a write starts at once and survives a reload that follows it closely.
    static OPEN: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

async fn settled(mut listen: &mut dyn FnMut(Function, Function)) -> Option<()> {
    JsFuture::from(Promise::new(&mut listen)).await.ok().map(drop)
}

async fn result(request: &IdbRequest, patience: Option<i32>) -> Option<JsValue> {
    settled(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        patience.map(|patience| {
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, patience)
        });
    })
    .await?;
    request.result().ok()
}

async fn store(mode: IdbTransactionMode) -> Option<IdbObjectStore> {
    let begin = |database: &IdbDatabase| {
        database.transaction_with_str_and_mode(STORE, mode).ok()?.object_store(STORE).ok()
    };
    // The browser closes a connection when the site's data is cleared.
    if let Some(store) = OPEN.with_borrow(|database| begin(database.as_ref()?)) {
        return Some(store);
    }
    let request = window().indexed_db().ok()??.open_with_u32(&storage::scoped(STORE), 1).ok()?;
    let upgraded = request.clone();
    let upgrade = Closure::once_into_js(move || {
        _ = upgraded
            .result()
            .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(upgrade.unchecked_ref()));
    let database: IdbDatabase = result(&request, Some(PATIENCE_MS)).await?.unchecked_into();
    let store = begin(&database);
    OPEN.set(Some(database));
    store
}

async fn committed(store: IdbObjectStore) -> Option<()> {
    let transaction = store.transaction();
    // Without this, a page that is left just now would lose the write.
    _ = Reflect::get(&transaction, &"commit".into())
        .and_then(|commit| commit.unchecked_into::<Function>().call0(&transaction));
    settled(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    })
    .await
}

pub async fn keys() -> Option<Vec<String>> {
    let request = store(IdbTransactionMode::Readonly).await?.get_all_keys().ok()?;
    Some(
        result(&request, None)
            .await?
            .unchecked_into::<Array>()
            .iter()
            .filter_map(|key| key.as_string())
            .collect(),
    )
}

pub async fn get(key: &str) -> Option<Vec<u8>> {
    let request = store(IdbTransactionMode::Readonly).await?.get(&key.into()).ok()?;
    Some(result(&request, None).await?.dyn_into::<Uint8Array>().ok()?.to_vec())
}

/// Either both the new entry is there and `replaced` is gone, or nothing has changed.
pub async fn put(key: &str, bytes: &[u8], replaced: Option<String>) -> Option<()> {
    let store = store(IdbTransactionMode::Readwrite).await?;
    store.put_with_key(&Uint8Array::from(bytes), &key.into()).ok()?;
    replaced.map(|replaced| store.delete(&replaced.into()));
    committed(store).await
}

pub async fn clear() -> Option<()> {
    let store = store(IdbTransactionMode::Readwrite).await?;
    store.clear().ok()?;
    committed(store).await
}
