//! The Share dialog: the link, its QR code, and a snippet that embeds it.

use crate::browser::{self, worker};
use crate::parts::Part;
use crate::prelude::*;
use crate::shell;
use kit::View;
use kit::link::Address;
use kit::qr::MakeQr;
use web_sys::HtmlTextAreaElement;

#[derive(Clone, Copy, Default)]
struct State {
    /// Off at first even in the projector view, whose QR code is for the students' phones.
    for_projector: bool,
    /// The field last copied, and whether the browser allowed it.
    copied: Option<(&'static str, bool)>,
}

/// The page's address without its fragment.
fn site_address() -> String {
    let address = gloo::utils::window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

fn snippet(link: &str) -> String {
    let source = link.replace('&', "&amp;").replace('"', "&quot;");
    format!(
        r#"<iframe src="{source}" title="Bayes Lab" width="100%" height="640" loading="lazy" allow="clipboard-write"></iframe>"#
    )
}

/// `None` if no link can hold the state.
fn whole_link(app: &App, view: Option<View>) -> Option<String> {
    match Address::of(&app.shared_link(view)) {
        Address::Whole(fragment) => Some(site_address() + &fragment),
        Address::TooLarge { .. } => None,
    }
}

/// Says what the link holds.
fn contents(app: &App) -> Html {
    let own = Part::of_page(app.page).code().and_then(|code| (code.link_contents)(app));
    own.unwrap_or_else(|| note(t!("share.about")))
}

#[component]
pub fn ShareDialog(AppProps { app }: &AppProps) -> Html {
    let handle = use_state(State::default);
    let state = *handle;
    let link = whole_link(app, state.for_projector.then_some(View::Projector));
    let qr = worker::use_job(link.clone(), |link| link.clone().map(MakeQr));
    let set = Callback::from(move |next| handle.set(next));
    // "Copied." is about the link as it was.
    let forget_copy = set.clone();
    use_effect_with(link.clone(), move |_| {
        if state.copied.is_some() {
            forget_copy.emit(State { copied: None, ..state });
        }
    });
    let code = match qr.as_deref() {
        None => pending(None),
        Some(None) => note(t!("share.no-qr")),
        Some(Some(qr)) => html! {
            <svg role="img" aria-label={t!("share.qr")} viewBox={format!("0 0 {0} {0}", qr.size)} data-testid="share-qr">
                <path d={qr.path.clone()} />
            </svg>
        },
    };
    let content = |link| {
        let embedded = whole_link(app, Some(View::Embed));
        let choose = set.reform(move |for_projector| State { for_projector, copied: None });
        html! {
            <div class="share">
                <div class="qr">{code}</div>
                <div class="stack">
                    {copyable("share-link", t!("share.link"), t!("share.copy-link"), link, state, &set)}
                    {contents(app)}
                    {checkbox(t!("share.for-projector"), state.for_projector, choose)}
                    if qr.as_deref().is_some_and(|qr| qr.as_ref().is_some_and(|qr| qr.is_fine())) {
                        {note(t!("share.fine"))}
                    }
                    if let Some(embedded) = embedded {
                        {more(t!("share.embed"),
                            copyable("share-embed", t!("share.snippet"), t!("share.copy-snippet"), snippet(&embedded), state, &set))}
                    }
                </div>
            </div>
        }
    };
    html! {
        <Dialog title={t!("share.share")} onclose={|()| super::set_open(false)}>
            {link.map_or_else(|| html! { <div class="notice">{shell::too_large(app)}</div> }, content)}
        </Dialog>
    }
}

fn copyable(
    id: &'static str,
    label: String,
    copy: String,
    text: String,
    state: State,
    set: &Callback<State>,
) -> Html {
    let (set, value) = (set.clone(), text.clone());
    let onclick = Callback::from(move |_| {
        let (set, text) = (set.clone(), text.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let allowed = browser::copy(&text).await;
            if !allowed {
                browser::find(&format!("#{id}")).map(|field| field.focus());
            }
            set.emit(State { copied: Some((id, allowed)), ..state });
        });
    });
    let outcome = match state.copied.filter(|copied| copied.0 == id) {
        Some((_, true)) => t!("share.copied"),
        Some((_, false)) => t!("share.copy-denied"),
        None => String::new(),
    };
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <>
            <textarea readonly=true rows="3" aria-label={label} {id} data-testid={id} {value} onfocus={select} />
            <div class="row">{button(copy, onclick).primary()}<span role="status">{outcome}</span></div>
        </>
    }
}
