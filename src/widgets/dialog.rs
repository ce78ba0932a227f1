//! A modal dialog, open for as long as it is rendered.

use super::{Icon, button};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: String,
    pub onclose: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())
    });
    // Closing the element itself is what returns the focus to the button that opened it.
    let dialog = node.clone();
    let close = Callback::from(move |_| _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.close()));
    html! {
        <dialog ref={node} closedby="any" aria-label={props.title.clone()} onclose={props.onclose.reform(|_| ())}>
            <div class="card-head"><h2>{&props.title}</h2>{button(t!("app.close"), close).icon(Icon::Close)}</div>
            {props.children.clone()}
        </dialog>
    }
}
