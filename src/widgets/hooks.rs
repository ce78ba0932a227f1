//! Hooks for size and time.

use gloo::timers::callback::Interval;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// An element's outer width and height in CSS pixels, or zeros before its first layout.
#[hook]
pub fn use_size(node: &NodeRef) -> (f64, f64) {
    let size = use_state_eq(|| (0.0, 0.0));
    let setter = size.setter();
    use_effect_with(node.clone(), |node| {
        let element: Element = node.cast().expect("the measured element is always rendered");
        let measured = element.clone();
        let measure = move || {
            let rect = measured.get_bounding_client_rect();
            // The rectangle includes a fitted panel's zoom, and the element's own styles do not.
            let zoom = js_sys::Reflect::get(&measured, &"currentCSSZoom".into());
            let zoom = zoom.ok().and_then(|zoom| zoom.as_f64()).unwrap_or(1.0);
            setter.set((rect.width() / zoom, rect.height() / zoom));
        };
        measure();
        let on_resize = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
            .expect("browsers with wasm observe sizes");
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop(on_resize);
        }
    });
    *size
}

/// Calls the latest `tick` every `period` milliseconds, while there is a period.
#[hook]
pub fn use_ticker(period: Option<u32>, tick: Callback<()>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(tick);
    use_effect_with(period, move |period| {
        let tick = move || {
            let tick = latest.borrow().clone();
            tick.emit(());
        };
        let interval = period.map(|period| Interval::new(period, tick));
        move || drop(interval)
    });
}
