//! A typed number. A valid value takes effect at once. A refused one, or Escape, restores the state
//! from before the edit.

use super::draft::is_for_input_method;
use super::trial::Trial;
use crate::errors::{Explain, excerpt};
use crate::{format, store};
use gloo::events::EventListener;
use kit::number::Bounds;
use std::rc::Rc;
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
    pub language: kit::Language,
}

pub fn number_field(label: String, value: f64, bounds: Bounds, onchange: Callback<f64>) -> Html {
    html! { <NumberField {label} {value} {bounds} {onchange} /> }
}

#[derive(Default)]
pub struct NumberField {
    node: NodeRef,
    edit: Option<Edit>,
    /// Whether the next change of value is this field's own doing.
    echo: bool,
    composition_end: Option<EventListener>,
}

/// Lasts from the first keystroke until Enter, Escape or leaving the field.
struct Edit {
    text: String,
    status: Status,
    trial: Trial,
}

enum Status {
    Composing,
    Applied,
    /// A screen reader hears the reason only after Enter, since "0." is on the way to "0.5".
    Refused {
        reason: Rc<dyn Explain>,
        entered: bool,
    },
}

pub enum Input {
    Typed { text: String, composing: bool },
    Enter,
    Escape,
    Left,
}

impl Edit {
    fn apply(&mut self, props: &NumberFieldProps) {
        let outcome = match props.bounds.read(&self.text) {
            Some(value) => self.trial.apply(value, &props.onchange),
            None => {
                store::show(None);
                self.trial.withdraw(&props.onchange);
                Err(Rc::new(props.bounds) as Rc<dyn Explain>)
            }
        };
        self.status = match outcome {
            Ok(()) => Status::Applied,
            Err(reason) => Status::Refused { reason, entered: false },
        };
    }

    /// The field is about to show the value in force, so a refusal becomes the page's message.
    fn leave(mut self, props: &NumberFieldProps) {
        if matches!(self.status, Status::Composing) {
            self.apply(props);
        }
        if let Status::Refused { reason, .. } = self.status
            && !self.text.trim().is_empty()
        {
            let (label, text) = (props.label.clone(), self.text);
            store::report(move || refusal(&label, &text, &*reason));
        }
    }
}

fn refusal(label: &str, text: &str, reason: &dyn Explain) -> String {
    t!("app.bad-number", name = label, value = excerpt(text), reason = reason.explain())
}

fn typed(event: &Event, composing: bool) -> Input {
    Input::Typed { text: event.target_unchecked_into::<HtmlInputElement>().value(), composing }
}

impl Component for NumberField {
    type Message = Input;
    type Properties = NumberFieldProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        self.echo = true;
        match (input, self.edit.take()) {
            (Input::Typed { text, composing }, earlier) => {
                let trial = earlier.map_or_else(|| Trial::begin(props.value), |edit| edit.trial);
                let edit = self.edit.insert(Edit { text, status: Status::Composing, trial });
                if !composing {
                    edit.apply(props);
                }
            }
            (Input::Enter, Some(Edit { text, status: Status::Refused { reason, .. }, trial })) => {
                self.edit = Some(Edit { text, status: Status::Refused { reason, entered: true }, trial });
            }
            (Input::Enter | Input::Left, Some(edit)) => edit.leave(props),
            (Input::Escape, Some(mut edit)) => edit.trial.withdraw(&props.onchange),
            (_, None) => {}
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &NumberFieldProps) -> bool {
        let value = context.props().value;
        if !self.echo && value != old.value {
            self.edit.take_if(|edit| !edit.trial.accounts_for(value));
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        self.echo = false;
        // Yew has no listener for it, and in WebKit no other event marks the end of a composition.
        if first && let Some(input) = self.node.get() {
            let link = context.link().clone();
            let end = move |event: &Event| link.send_message(typed(event, false));
            self.composition_end = Some(EventListener::new(&input, "compositionend", end));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let text = match &self.edit {
            Some(edit) => edit.text.clone(),
            None => format::plain(props.value).replace(',', ""),
        };
        let refused = match self.edit.as_ref().map(|edit| &edit.status) {
            Some(Status::Refused { reason, entered }) => {
                Some((refusal(&props.label, &text, &**reason), *entered))
            }
            _ => None,
        };
        let onkeydown = link.batch_callback(|event: KeyboardEvent| match event.key().as_str() {
            _ if is_for_input_method(&event) => None,
            "Enter" => Some(Input::Enter),
            "Escape" => Some(Input::Escape),
            _ => None,
        });
        html! {
            <span class="number-field">
                <input ref={&self.node} type="text" inputmode="decimal" autocomplete="off" aria-label={props.label.clone()}
                    value={text} aria-invalid={refused.is_some().then_some("true")} {onkeydown}
                    onblur={link.callback(|_| Input::Left)}
                    oninput={link.callback(|event: InputEvent| typed(&event, event.is_composing()))} />
                if let Some((message, entered)) = refused {
                    <span class="message" data-testid="message" role={entered.then_some("alert")}>{message}</span>
                }
            </span>
        }
    }
}
