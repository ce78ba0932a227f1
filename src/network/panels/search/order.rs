//! K2's order of the variables. Drag one to its place, or press it and then its place.

use crate::prelude::*;
use network::HasNetwork;
use network::search::{self, Action};
use std::cell::Cell;
use web_sys::Element;

#[derive(Default)]
struct Hand {
    dragged: Cell<Option<usize>>,
    picked: Cell<Option<usize>>,
}

impl Hand {
    fn handle(&self, place: usize, event: &PointerEvent) {
        match (event.type_().as_str(), self.dragged.take()) {
            ("pointerdown", _) => {
                // A finger stays with the element that it first touched, unless it is let go.
                _ = event.target_unchecked_into::<Element>().release_pointer_capture(event.pointer_id());
                self.dragged.set(Some(place));
            }
            ("pointerover", Some(from)) if event.buttons() != 0 => {
                self.dragged.set(Some(place));
                self.put(from, place);
            }
            _ => {}
        }
    }

    fn press(&self, place: usize) {
        match self.picked.take() {
            Some(from) => self.put(from, place),
            None => self.picked.set(Some(place)),
        }
        crate::store::redraw();
    }

    fn put(&self, from: usize, to: usize) {
        if from != to {
            self.picked.set(None);
            dispatch(Action::Reorder { from, to });
        }
    }
}

#[component]
pub fn OrderList(AppProps { app }: &AppProps) -> Html {
    let hand = use_ref(Hand::default);
    let item = |(place, node): (usize, usize)| {
        let (pointed, pressed) = (hand.clone(), hand.clone());
        let onpointer = Callback::from(move |event: PointerEvent| pointed.handle(place, &event));
        let name = app.network().study().table().name(node).to_owned();
        html! {
            <li onpointerdown={onpointer.clone()} onpointerover={onpointer.clone()} onpointerup={onpointer}>
                {button(name, Callback::from(move |_| pressed.press(place))).pressed(hand.picked.get() == Some(place))}
            </li>
        }
    };
    html! {
        <>
            {note(t!("search.order-help"))}
            <ol class="search-order" aria-label={t!("search.order")}>
                {for search::order(app.network()).into_iter().enumerate().map(item)}
            </ol>
        </>
    }
}
