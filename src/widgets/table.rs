//! Tables, which scroll inside their own box.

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
