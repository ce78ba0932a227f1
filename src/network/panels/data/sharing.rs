//! Whether the lab's link holds the learner's table, and the ways to change that.

use crate::parts::{self, Part};
use crate::prelude::*;
use crate::store;
use network::HasNetwork;
use network::data::edit::Edit;
use network::data::{self, Action, Origin};

/// `None` unless the table is the learner's.
pub fn link_contents(app: &App) -> Option<Html> {
    if app.network().panels.data.awaited.is_some() {
        return Some(note(t!("data.link-asks")));
    }
    let data = &app.network().study().data;
    let origin = Origin::of(data)?;
    Some(if data::can_be_spelled_out(&data.table) {
        let put = Callback::from(|in_link| _ = dispatch(Action::PutInLink(in_link)));
        html! {
            <>
                <div>
                    {checkbox(t!("data.put-in-link"), origin.in_link, put)}
                    {note(if origin.in_link { t!("data.link-holds") } else { t!("data.link-asks") })}
                </div>
                if !origin.in_link { <div class="row">{file_offer()}</div> }
            </>
        }
    } else {
        html! { <>{note(t!("keep.table-too-large"))}<div class="row">{counts_offer(app)}{file_offer()}</div></> }
    })
}

fn counts_offer(app: &App) -> Html {
    let table = app.network().study().table();
    if table.weights().is_some() || table.row_count() == 0 {
        return Html::default();
    }
    button(t!("data.as-counts"), on(Action::Edit(Edit::Count))).into()
}

/// Few learners ever see it, so its code is fetched when they do.
pub fn file_offer() -> Html {
    parts::view(Part::SaveButton, &store::app())
}

/// What to offer when the state is too large for a link.
pub fn shorten_link(app: &App) -> Html {
    let data = &app.network().study().data;
    html! {
        if Origin::of(data).is_some_and(|origin| origin.is_spelled_out(&data.table)) {
            {counts_offer(app)}
            {button(t!("data.take-out-of-link"), on(Action::PutInLink(false)))}
        }
    }
}
