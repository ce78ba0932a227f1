//! Values by key, in IndexedDB. A read gives `None` where the browser refuses.

use crate::browser::storage;
use gloo::utils::window;
use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use kit::keep::Writes;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const STORE: &str = "tables";
/// Some browsers never answer a request to open.
const PATIENCE_MS: i32 = 5000;

#[derive(Clone, Copy, PartialEq)]
pub enum Refusal {
    Denied,
    Full,
}

impl From<JsValue> for Refusal {
    fn from(error: JsValue) -> Self {
        let name = Reflect::get(&error, &"name".into());
        if name.is_ok_and(|name| name == "QuotaExceededError") { Self::Full } else { Self::Denied }
    }
}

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

/// Either all of `change` happens, or nothing does.
async fn transact(change: &dyn Fn(&IdbObjectStore) -> Result<(), JsValue>) -> Result<(), Refusal> {
    let store = store(IdbTransactionMode::Readwrite).await.ok_or(Refusal::Denied)?;
    let transaction = store.transaction();
    change(&store).inspect_err(|_| _ = transaction.abort())?;
    // Without this, a page that is left just now would lose the write.
    _ = Reflect::get(&transaction, &"commit".into())
        .and_then(|commit| commit.unchecked_into::<Function>().call0(&transaction));
    settled(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    })
    .await
    .ok_or_else(|| Reflect::get(&transaction, &"error".into()).unwrap_or_default().into())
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

pub async fn get<T: JsCast>(key: &str) -> Option<T> {
    let request = store(IdbTransactionMode::Readonly).await?.get(&key.into()).ok()?;
    result(&request, None).await?.dyn_into().ok()
}

pub async fn write(writes: &Writes) -> Result<(), Refusal> {
    transact(&|store| {
        for key in &writes.delete {
            store.delete(&key.into())?;
        }
        for (key, bytes) in &writes.put {
            store.put_with_key(&Uint8Array::from(&bytes[..]), &key.into())?;
        }
        Ok(())
    })
    .await
}

pub async fn put(key: &str, value: &JsValue) -> Result<(), Refusal> {
    transact(&|store| store.put_with_key(value, &key.into()).map(drop)).await
}

pub async fn clear() -> Result<(), Refusal> {
    transact(&|store| store.clear().map(drop)).await
}
