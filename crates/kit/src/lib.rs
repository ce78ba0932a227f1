//! What any lab needs, naming none: the app's state, links, undo, storage and jobs.
//! No DOM, clock, entropy or sentences. Errors are enums that the site translates.

mod app;
mod error;
pub mod fraction;
mod hash;
pub mod history;
pub mod job;
pub mod keep;
mod language;
pub mod limits;
pub mod link;
pub mod number;
mod page;
pub mod qr;
mod slot;
pub mod workspace;

pub use app::{Action, App, View};
pub use error::{Error, Reason, Refusal};
pub use language::Language;
pub use page::{Page, Role, State};

/// Where a node is drawn. One unit is a pixel at natural size; y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// `From` for each nesting, so that a view can dispatch the innermost action.
#[macro_export]
macro_rules! nest {
    ($outer:ty: $($inner:ty => $wrap:expr),+ $(,)?) => {
        $(impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                $wrap(inner.into())
            }
        })+
    };
}
