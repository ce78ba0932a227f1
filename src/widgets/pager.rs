//! Paging. The buttons stay under the pointer, however the pages differ in height.

use super::{Icon, button};
use crate::format;
use gloo::utils::{body, window};
use web_sys::Element;
use yew::prelude::*;

/// "21–40 of 512", with buttons that give the new page. Nothing while one page holds it all.
/// It belongs above what it pages, since a projector's panel cannot scroll to keep it in place.
pub fn pager(page: usize, per_page: usize, total: usize, onchange: Callback<usize>) -> Html {
    html! { if total > per_page { <Pager {page} {per_page} {total} {onchange} language={crate::i18n::language()} /> } }
}

#[derive(PartialEq, Properties)]
struct PagerProps {
    page: usize,
    per_page: usize,
    total: usize,
    onchange: Callback<usize>,
    language: kit::Language,
}

#[component]
fn Pager(props: &PagerProps) -> Html {
    let PagerProps { page, per_page, total, .. } = *props;
    let (node, top_when_pressed) = (use_node_ref(), use_mut_ref(|| None));
    let turn_to = |page: usize| {
        let (node, top_when_pressed) = (node.clone(), top_when_pressed.clone());
        props.onchange.reform(move |_| {
            top_when_pressed.replace(top(&node));
            hold_scroll_position();
            page
        })
    };
    let (previous, next) = (turn_to(page.saturating_sub(1)), turn_to(page + 1));
    use_effect_with((page, node.clone()), move |(_, node)| {
        if let Some((before, now)) = top_when_pressed.take().zip(top(node)) {
            window().scroll_by_with_x_and_y(0.0, now - before);
        }
    });
    use_effect_with((), |()| || _ = body().style().remove_property("min-height"));
    let [first, last, all] =
        [page * per_page + 1, total.min((page + 1) * per_page), total].map(|n| format::count(n as u64));
    html! {
        // The range comes last, because its width changes.
        <div class="row" ref={node}>
            {button(t!("app.previous-page"), previous).icon(Icon::Back).repeats().disabled(page == 0)}
            {button(t!("app.next-page"), next).icon(Icon::Next).repeats().disabled((page + 1) * per_page >= total)}
            <span class="note">{t!("app.page-range", first = first, last = last, total = all)}</span>
        </div>
    }
}

fn top(node: &NodeRef) -> Option<f64> {
    Some(node.cast::<Element>()?.get_bounding_client_rect().top())
}

/// A document that gets shorter than what is scrolled past would slide down the window.
fn hold_scroll_position() {
    let scrolled = window().scroll_y().unwrap_or_default() as u32;
    _ = body().style().set_property("min-height", &format!("calc(100dvh + {scrolled}px)"));
}
