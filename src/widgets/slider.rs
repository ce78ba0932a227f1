//! Sliders. A value beyond the track parks the thumb at its end, and is not changed.

use super::number_field;
use super::trial::Gesture;
use crate::format;
use kit::number::Bounds;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The round numbers of one decade, in tenths, at which a log slider stops.
const STOPS: [u8; 22] =
    [10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 25, 28, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90];

#[derive(Clone, Copy)]
pub enum Scale {
    Linear {
        min: f64,
        max: f64,
        step: f64,
    },
    /// From 10^`from` to 10^`to`.
    Log {
        from: i32,
        to: i32,
    },
}

impl Scale {
    fn value_at(self, position: f64) -> f64 {
        match self {
            Self::Linear { .. } => position,
            Self::Log { from, .. } => {
                let (decade, stop) = (position as usize / STOPS.len(), position as usize % STOPS.len());
                // Through its decimal form, so that the value is the number that a learner would type.
                kit::number::read_plain(&format!("{}e{}", STOPS[stop], from + decade as i32 - 1))
                    .unwrap_or(1.0)
            }
        }
    }

    /// The track's min, max and step, and the thumb's position for `value`.
    fn track(self, value: f64) -> [f64; 4] {
        match self {
            Self::Linear { min, max, step } => [min, max, step, value],
            Self::Log { from, to } => {
                let last = (to - from) as usize * STOPS.len();
                let position =
                    (0..last).find(|&position| self.value_at(position as f64) >= value).unwrap_or(last);
                [0.0, last as f64, 1.0, position as f64]
            }
        }
    }
}

pub fn slider(label: String, value: f64, scale: Scale, onchange: Callback<f64>) -> Html {
    let [min, max, step, position] = scale.track(value).map(|number| number.to_string());
    let oninput = onchange.reform(move |event: InputEvent| {
        scale.value_at(event.target_unchecked_into::<HtmlInputElement>().value_as_number())
    });
    html! { <Range {label} {min} {max} {step} {position} spoken={format::plain(value)} {oninput} /> }
}

#[derive(PartialEq, Properties)]
struct RangeProps {
    label: String,
    min: String,
    max: String,
    step: String,
    position: String,
    spoken: String,
    oninput: Callback<InputEvent>,
}

#[component]
fn Range(props: &RangeProps) -> Html {
    let node = use_node_ref();
    // Yew sets a value before the attributes, so the browser would clamp it to the old track.
    let (input, position) = (node.clone(), props.position.clone());
    use_effect(move || _ = input.cast::<HtmlInputElement>().map(|input| input.set_value(&position)));
    let drag = use_mut_ref(Drag::default);
    let follow = Callback::from(move |event: Event| drag.borrow_mut().follow(&event.type_()));
    let (begin, set) = (follow.clone(), props.oninput.clone());
    let oninput = move |event: InputEvent| {
        begin.emit(event.clone().into());
        set.emit(event);
    };
    let onkey = follow.reform(KeyboardEvent::into);
    html! {
        <input ref={node} type="range" aria-label={props.label.clone()} min={props.min.clone()} max={props.max.clone()}
            step={props.step.clone()} aria-valuetext={props.spoken.clone()} {oninput} onkeydown={&onkey} onkeyup={onkey}
            onblur={follow.reform(FocusEvent::into)} onpointerup={follow.reform(PointerEvent::into)} onchange={follow} />
    }
}

/// One drag, or one press of a key however long it is held, is one undo step.
#[derive(Default)]
struct Drag {
    gesture: Option<Gesture>,
    key_is_down: bool,
}

impl Drag {
    fn follow(&mut self, event: &str) {
        match event {
            "input" => _ = self.gesture.get_or_insert_with(Gesture::begin),
            "keydown" => self.key_is_down = true,
            "change" if self.key_is_down => {}
            _ => *self = Self::default(),
        }
    }
}

/// A name, a slider and a typed field for one number.
pub fn slider_field(
    label: String,
    value: f64,
    scale: Scale,
    bounds: Bounds,
    onchange: Callback<f64>,
) -> Html {
    html! {
        <div class="slider-field">
            <span aria-hidden="true">{&label}</span>
            {slider(label.clone(), value, scale, onchange.clone())}
            {number_field(label, value, bounds, onchange)}
        </div>
    }
}
