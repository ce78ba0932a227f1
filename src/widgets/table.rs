//! Tables, which scroll inside their own box, and paging.

use super::{Icon, button};
use crate::format;
use yew::prelude::*;

/// Each row's first cell is its heading.
pub fn table(label: String, head: Vec<Html>, rows: Vec<Vec<Html>>) -> Html {
    let cell = |(column, cell): (usize, Html)| {
        if column == 0 {
            html! { <th scope="row">{cell}</th> }
        } else {
            html! { <td>{cell}</td> }
        }
    };
    html! {
        <div class="scroll table-box" role="group" aria-label={label} tabindex="0">
            <table>
                <thead><tr>for name in head { <th scope="col">{name}</th> }</tr></thead>
                <tbody>for row in rows { <tr>{for row.into_iter().enumerate().map(cell)}</tr> }</tbody>
            </table>
        </div>
    }
}

/// "21–40 of 512", with buttons that give the new page. Nothing while one page holds it all.
pub fn pager(page: usize, per_page: usize, total: usize, onchange: Callback<usize>) -> Html {
    if total <= per_page {
        return Html::default();
    }
    let [first, last, all] =
        [page * per_page + 1, total.min((page + 1) * per_page), total].map(|n| format::count(n as u64));
    html! {
        <div class="row">
            {button(t!("app.previous-page"), onchange.reform(move |_| page - 1)).icon(Icon::Back).repeats().disabled(page == 0)}
            <span class="note">{t!("app.page-range", first = first, last = last, total = all)}</span>
            {button(t!("app.next-page"), onchange.reform(move |_| page + 1)).icon(Icon::Next).repeats().disabled((page + 1) * per_page >= total)}
        </div>
    }
}
