//! Parts that every page shares.

mod button;
pub mod chart;
mod choice;
mod dialog;
pub mod draft;
mod fit;
pub mod graph;
mod hooks;
mod icon;
mod number_field;
mod pager;
mod panels;
mod paste;
pub mod player;
mod slider;
mod table;
mod text;
mod trial;

pub use button::button;
pub use chart::{Axis, Ink, Mark, Plot, Shape, chart};
pub use choice::{Select, checkbox, menu, segmented};
pub use dialog::Dialog;
pub use fit::fitted;
pub use hooks::{use_size, use_ticker};
pub use icon::{Icon, icon};
pub use number_field::{NumberField, number_field};
pub use pager::pager;
pub use panels::{Tab, panels, reveal_hidden_panel, reveal_panel};
pub use paste::{PasteBox, use_long_insertions};
pub use slider::{Scale, slider, slider_field};
pub use table::table;
pub use text::{Announce, labelled, lesson_link, message, more, note, pending, readout, text_width};
