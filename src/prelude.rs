//! What nearly every view uses.

pub use crate::errors::Explain;
pub(crate) use crate::format;
pub use crate::store::{AppProps, Shared, dispatch, on, report};
pub use crate::widgets::*;
pub use kit::App;
pub use std::rc::Rc;
pub use yew::prelude::*;
