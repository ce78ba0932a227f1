//! Other ways to get a file whose download the browser has ignored.

use crate::browser::saving::{self, Saved};
use crate::prelude::*;
use crate::{browser, store};
use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlTextAreaElement};

/// A larger file is more than a clipboard or an address holds.
const MAX_READ_BYTES: f64 = 20e6;
/// A longer text would make its field slow.
const MAX_SHOWN_BYTES: usize = 100_000;

// web-sys has these only behind its unstable flag, or with a feature for each dictionary.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = File)]
    type NamedFile;
    #[wasm_bindgen(constructor, js_class = File)]
    fn new(parts: &Array, name: &str, with_type: &Blob) -> NamedFile;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &Object) -> Result<bool, JsValue>;
    #[wasm_bindgen(js_namespace = navigator)]
    fn share(data: &Object) -> Promise;
}

#[derive(Clone)]
enum Content {
    Text(AttrValue),
    /// A `data:` address, since an app's browser cannot save a picture from a `blob:` one either.
    Picture(AttrValue),
}

async fn read(blob: &Blob) -> Option<Content> {
    if blob.size() > MAX_READ_BYTES {
        return None;
    }
    if blob.type_() == "image/png" {
        let bytes: String = browser::read(blob).await?.into_iter().map(char::from).collect();
        let encoded = gloo::utils::window().btoa(&bytes).ok()?;
        Some(Content::Picture(format!("data:image/png;base64,{encoded}").into()))
    } else {
        Some(Content::Text(JsFuture::from(blob.text()).await.ok()?.as_string()?.into()))
    }
}

pub fn dialog() -> Html {
    html! {
        if let Some(saved) = saving::last() {
            <Dialog title={t!("saving.title")} onclose={|()| saving::set_last(None)}><OtherWays {saved} /></Dialog>
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    saved: Saved,
}

#[component]
fn OtherWays(Props { saved }: &Props) -> Html {
    let (content, outcome) = (use_state(|| None), use_state(String::new));
    let setter = content.setter();
    use_effect_with(saved.blob.clone(), |blob| {
        let blob = blob.clone();
        spawn_local(async move { setter.set(read(&blob).await) });
    });
    let copy = |label: String, text: AttrValue| {
        let outcome = outcome.setter();
        let onclick = move |_| {
            let (text, outcome) = (text.clone(), outcome.clone());
            spawn_local(async move {
                outcome.set(if browser::copy(&text).await {
                    t!("saving.copied")
                } else {
                    t!("saving.copy-denied")
                });
            });
        };
        button(label, onclick.into())
    };
    crate::shell::address::flush(&store::app());
    let address = AttrValue::from(gloo::utils::window().location().href().unwrap_or_default());
    html! {
        <div class="stack other-ways">
            <p>{t!("saving.why", name = saved.name)}</p>
            {share_button(saved, outcome.setter())}
            {match &*content {
                Some(Content::Picture(source)) => html! { <><img src={source} alt={saved.name.clone()} />{note(t!("saving.hold"))}</> },
                Some(Content::Text(text)) => html! {
                    <>
                        if text.len() <= MAX_SHOWN_BYTES { {field(saved.name.clone(), text)} }
                        {copy(t!("saving.copy-text"), text.clone())}
                    </>
                },
                None => Html::default(),
            }}
            <h3>{t!("saving.real-browser")}</h3>
            <p>{t!("saving.how")}</p>
            {field(t!("saving.address"), &address)}
            {copy(t!("saving.copy-address"), address)}
            <p role="status">{&*outcome}</p>
        </div>
    }
}

fn field(label: String, text: &AttrValue) -> Html {
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! { <textarea readonly=true rows="2" aria-label={label} value={text} onfocus={select} /> }
}

/// Nothing where the system cannot take this file.
fn share_button(saved: &Saved, outcome: UseStateSetter<String>) -> Html {
    let (data, file) = (Object::new(), NamedFile::new(&Array::of1(&saved.blob), &saved.name, &saved.blob));
    _ = Reflect::set(&data, &"files".into(), &Array::of1(&file));
    if can_share(&data) != Ok(true) {
        return Html::default();
    }
    let onclick = move |_| {
        let (shared, outcome) = (JsFuture::from(share(&data)), outcome.clone());
        spawn_local(async move {
            outcome.set(if shared.await.is_ok() { String::new() } else { t!("saving.not-sent") });
        });
    };
    button(t!("saving.send"), onclick.into()).primary().into()
}
