//! A typed number. It keeps the text as typed, and passes on only values within its bounds.

use crate::errors::{Explain, excerpt};
use crate::format;
use labs::number::Bounds;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NumberFieldProps {
    /// The accessible name, which also names the field in its message.
    pub label: String,
    pub value: f64,
    pub bounds: Bounds,
    pub onchange: Callback<f64>,
    /// Left to its default, it makes a change of language render the message again.
    #[prop_or_else(crate::i18n::language)]
    pub language: labs::app::Language,
}

pub fn number_field(label: String, value: f64, bounds: Bounds, onchange: Callback<f64>) -> Html {
    html! { <NumberField {label} {value} {bounds} {onchange} /> }
}

#[derive(Default)]
pub struct NumberField {
    draft: Option<String>,
    invalid: bool,
    /// Whether the learner has left the field or pressed Enter since typing.
    settled: bool,
    /// Whether the next change of value is this field's own doing.
    echo: bool,
}

pub enum Edit {
    Typed { text: String, composing: bool },
    Settled,
    Abandoned,
}

impl Component for NumberField {
    type Message = Edit;
    type Properties = NumberFieldProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, edit: Edit) -> bool {
        match edit {
            Edit::Typed { text, composing } => {
                let value = context.props().bounds.read(&text).filter(|_| !composing);
                *self = Self {
                    draft: Some(text),
                    invalid: value.is_none() && !composing,
                    settled: false,
                    echo: true,
                };
                value.into_iter().for_each(|value| context.props().onchange.emit(value));
            }
            Edit::Settled if self.invalid => self.settled = true,
            Edit::Settled | Edit::Abandoned => *self = Self::default(),
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &NumberFieldProps) -> bool {
        if !self.echo && context.props().value != old.value {
            *self = Self::default();
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.echo = false;
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let text = self.draft.clone().unwrap_or_else(|| format::plain(props.value).replace(',', ""));
        let typed = |event: &Event, composing| Edit::Typed {
            text: event.target_unchecked_into::<HtmlInputElement>().value(),
            composing,
        };
        let onkeydown = link.batch_callback(|event: KeyboardEvent| match event.key().as_str() {
            _ if event.is_composing() => None,
            "Enter" => Some(Edit::Settled),
            "Escape" => Some(Edit::Abandoned),
            _ => None,
        });
        // Yew has no listener for the end of a composition, but a key-up or a change follows it.
        let after_composition = move |event: &Event| typed(event, false);
        let awaiting = self.draft.is_some() && !self.invalid && props.bounds.read(&text) != Some(props.value);
        let onkeyup = link.batch_callback(move |event: KeyboardEvent| {
            (awaiting && !event.is_composing()).then(|| after_composition(&event))
        });
        let onblur = link.batch_callback(move |event: FocusEvent| {
            awaiting.then(|| after_composition(&event)).into_iter().chain([Edit::Settled]).collect::<Vec<_>>()
        });
        html! {
            <span class="number-field">
                <input type="text" inputmode="decimal" autocomplete="off" aria-label={props.label.clone()} value={text.clone()}
                    aria-invalid={self.invalid.then_some("true")} {onkeydown} {onkeyup} {onblur}
                    oninput={link.callback(move |event: InputEvent| typed(&event, event.is_composing()))} />
                if self.invalid {
                    <span class="message" data-testid="message" role={self.settled.then_some("alert")}>
                        {t!("app.bad-number", name = props.label, value = excerpt(&text), reason = props.bounds.explain())}
                    </span>
                }
            </span>
        }
    }
}
