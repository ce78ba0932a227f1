//! The one `App`, the way to change it, and the page's message.

use crate::errors::Explain;
use crate::shell::address;
use labs::app::Error;
use labs::{Action, App};
use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;
use yew::{Callback, Properties};

#[derive(Default)]
struct Store {
    app: Rc<App>,
    message: Option<Message>,
    redraw: Callback<()>,
    /// Whether the page has begun a render that has not yet reached all of it.
    is_drawing: bool,
}

#[derive(Clone)]
pub enum Message {
    Refused(Error),
    Reported(Rc<dyn Explain>),
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::default();
}

/// A property that never compares equal, so that its component renders whenever its parent does.
pub struct Shared<T>(pub Rc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// The properties of any component that shows part of the app.
#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub app: Shared<App>,
}

pub fn app() -> Shared<App> {
    STORE.with_borrow(|store| Shared(store.app.clone()))
}

pub fn message() -> Option<Message> {
    STORE.with_borrow(|store| store.message.clone())
}

pub fn on_change(redraw: Callback<()>) {
    STORE.with_borrow_mut(|store| store.redraw = redraw);
}

pub fn set_drawing(is_drawing: bool) {
    STORE.with_borrow_mut(|store| store.is_drawing = is_drawing);
}

pub fn is_drawn() -> bool {
    STORE.with_borrow(|store| !store.is_drawing)
}

pub fn redraw() {
    STORE.with_borrow(|store| store.redraw.clone()).emit(());
}

/// Applies a learner's action. If it is refused, shows why and returns false.
pub fn dispatch(action: impl Into<Action>) -> bool {
    dispatch_action(action.into())
}

fn dispatch_action(action: Action) -> bool {
    let before = app();
    STORE.with_borrow_mut(|store| store.message = None);
    let accepted = dispatch_quietly(action);
    address::follow(&before);
    accepted
}

/// Applies an action that the learner did not just make, leaving the message and the address alone.
pub fn dispatch_quietly(action: Action) -> bool {
    let mut next = App::clone(&app());
    let outcome = next.update(action);
    if matches!(outcome, Ok(()) | Err(Error::Link(_))) {
        replace(next);
    }
    outcome.map_err(|error| show(Some(Message::Refused(error)))).is_ok()
}

pub fn replace(next: App) {
    STORE.with_borrow_mut(|store| store.app = Rc::new(next));
    redraw();
}

/// An event handler that dispatches `action`.
pub fn on<E: 'static>(action: impl Into<Action>) -> Callback<E> {
    fn handler<E: 'static>(action: Action) -> Callback<E> {
        Callback::from(move |_| _ = dispatch_action(action.clone()))
    }
    handler(action.into())
}

/// Shows a problem as the page's message, until the next action.
pub fn report(problem: impl Explain + 'static) {
    show(Some(Message::Reported(Rc::new(problem))));
}

pub fn show(message: Option<Message>) {
    STORE.with_borrow_mut(|store| store.message = message);
    redraw();
}
