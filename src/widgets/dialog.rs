//! A modal dialog, open for as long as it is rendered.

use super::{Icon, button};
use crate::shell::trouble;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: String,
    pub onclose: Callback<()>,
    pub children: Html,
}

fn is_on_backdrop(event: &MouseEvent) -> bool {
    let target: Element = event.target_unchecked_into();
    let (outline, x, y) =
        (target.get_bounding_client_rect(), event.client_x().into(), event.client_y().into());
    let is_inside =
        (outline.left()..outline.right()).contains(&x) && (outline.top()..outline.bottom()).contains(&y);
    target.tag_name() == "DIALOG" && !is_inside
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        trouble::count_dialogs(1);
        || trouble::count_dialogs(-1)
    });
    // Closing the element itself is what returns the focus to the button that opened it.
    let dialog = node.clone();
    let close = Callback::from(move |_| _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.close()));
    // Not `closedby="any"`, which would act on the second half of the double click that opened it.
    let began_outside = use_mut_ref(|| false);
    let (began, dismiss) = (began_outside.clone(), close.clone());
    let onmousedown = move |event: MouseEvent| _ = began.replace(is_on_backdrop(&event));
    let onclick = move |event: MouseEvent| {
        if began_outside.take() && is_on_backdrop(&event) {
            dismiss.emit(event);
        }
    };
    html! {
        <dialog ref={node} {onmousedown} {onclick} aria-label={props.title.clone()} onclose={props.onclose.reform(|_| ())}>
            <div class="card-head"><h2>{&props.title}</h2>{button(t!("app.close"), close).icon(Icon::Close)}</div>
            {trouble::notices()}
            {props.children.clone()}
        </dialog>
    }
}
