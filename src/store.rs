//! The one `App`, the way to change it, the page's message, and what views hold beside it.

use crate::errors::Explain;
use crate::shell::address;
use js_sys::{Function, Promise};
use kit::job::Memory;
use kit::{Action, App, Error};
use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;
use yew::{Callback, Properties};

struct Store {
    app: Rc<App>,
    message: Option<Message>,
    held: Memory,
    redraw: Callback<()>,
    /// Whether the page has begun a render that has not yet reached all of it.
    is_drawing: bool,
    /// Each is called at the next redraw.
    waiting: Vec<Function>,
}

#[derive(Clone)]
pub enum Message {
    Refused(Error),
    Reported(Rc<dyn Explain>),
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store {
        app: Rc::new(App::new(crate::parts::pages())),
        message: None,
        held: Memory::default(),
        redraw: Callback::noop(),
        waiting: Vec::new(),
        is_drawing: false,
    });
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
    let (redraw, waiting) =
        STORE.with_borrow_mut(|store| (store.redraw.clone(), std::mem::take(&mut store.waiting)));
    redraw.emit(());
    for resolve in waiting {
        _ = resolve.call0(&resolve);
    }
}

pub async fn next_redraw() {
    let promise = Promise::new(&mut |resolve, _| STORE.with_borrow_mut(|store| store.waiting.push(resolve)));
    _ = wasm_bindgen_futures::JsFuture::from(promise).await;
}

/// The one value of this type that outlives its view, and that no link or undo step holds, such as a file being read.
pub fn held<T: Default + 'static>() -> Rc<RefCell<T>> {
    STORE.with_borrow_mut(|store| Rc::clone(store.held.slot()))
}

/// Drops all that is `held`, which may be the learner's data.
pub fn let_go() {
    drop(STORE.with_borrow_mut(|store| std::mem::take(&mut store.held)));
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
