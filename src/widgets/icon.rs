//! Line icons on a 20-unit square.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Logo,
    Undo,
    Redo,
    Close,
    Theme,
    Help,
    Projector,
    Download,
    Play,
    Pause,
    Back,
    Next,
    Plus,
    Minus,
}

pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Logo => "M1 17c7 0 7-14 11-14s3 14 7 14",
        Icon::Undo => "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
        Icon::Redo => "m13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3",
        Icon::Close => "m5 5 10 10m0-10L5 15",
        Icon::Theme => "M17 12A7.3 7.3 0 1 1 8 3a6.5 6.5 0 0 0 9 9z",
        Icon::Help => "M6.5 7A3.5 3.2 0 1 1 11 10c-1 .5-1 1-1 2.5M10 16v.1",
        Icon::Projector => "M2 3h16M3.5 3v10h13V3M10 13v2m-3 3 3-3 3 3",
        Icon::Download => "M10 3v10M6 9l4 4 4-4M4 17h12",
        Icon::Play => "M6 4v12l10-6z",
        Icon::Pause => "M7 4v12m6-12v12",
        Icon::Back => "m12 4-6 6 6 6",
        Icon::Next => "m8 4 6 6-6 6",
        Icon::Plus => "M4 10h12m-6-6v12",
        Icon::Minus => "M4 10h12",
    };
    html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d={path} /></svg> }
}
