//! Whether the lab's link holds the learner's table, and the ways to change that.

use super::{click, files};
use crate::parts::{self, Part};
use crate::prelude::*;
use crate::store;
use labs::app::Page;
use labs::network::own::edit::Edit;
use labs::network::own::{self, Action, Origin};

/// `None` unless the network lab shows a table of the learner's.
pub fn link_contents(app: &App) -> Option<Html> {
    let data = &app.network.study().data;
    let origin =
        Origin::of(data).filter(|_| app.page == Page::Network && app.network.own.awaited.is_none())?;
    Some(if own::can_be_spelled_out(&data.table) {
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
    let table = app.network.study().table();
    if table.weights().is_some() || table.row_count() == 0 {
        return Html::default();
    }
    button(t!("data.as-counts"), on(Action::Edit(Edit::Count))).into()
}

/// Few learners ever see it, so its code is fetched when they do.
pub fn file_offer() -> Html {
    parts::view(Part::SaveButton, &store::app())
}

/// Not the whole workspace, which would pass on every other kept study too.
pub fn save_button() -> Html {
    button(t!("keep.save-file"), click(files::save_screen)).into()
}

/// What to offer when the state is too large for a link.
pub fn too_long_offer(app: &App) -> Html {
    let data = &app.network.study().data;
    let holds_table = app.page == Page::Network
        && Origin::of(data).is_some_and(|origin| origin.is_spelled_out(&data.table));
    html! {
        <>
            if holds_table {
                {counts_offer(app)}
                {button(t!("data.take-out-of-link"), on(Action::PutInLink(false)))}
            }
            {file_offer()}
        </>
    }
}
