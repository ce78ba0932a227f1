//! A short text that counts once the learner leaves it or presses Enter. Escape takes it back.

use crate::prelude::*;
use web_sys::HtmlInputElement;

#[derive(PartialEq, Properties)]
struct FieldProps {
    label: String,
    value: String,
    oncommit: Callback<String>,
}

pub fn text_field(label: String, value: &str, oncommit: impl Fn(String) + 'static) -> Html {
    fn boxed(label: String, value: String, oncommit: Box<dyn Fn(String)>) -> Html {
        html! { <Field {label} {value} oncommit={Callback::from(oncommit)} /> }
    }
    boxed(label, value.into(), Box::new(oncommit))
}

/// The element keeps the text while it is typed, so that no render disturbs it or an input method.
#[derive(Default)]
struct Field {
    node: NodeRef,
    shown: Option<String>,
}

impl Component for Field {
    type Message = String;
    type Properties = FieldProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, typed: String) -> bool {
        // If the text is refused, the value comes back.
        self.shown = None;
        context.props().oncommit.emit(typed);
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let value = &context.props().value;
        if let Some(input) =
            self.node.cast::<HtmlInputElement>().filter(|_| self.shown.as_ref() != Some(value))
        {
            input.set_value(value);
            self.shown = Some(value.clone());
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let onchange =
            context.link().callback(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
        html! { <input ref={&self.node} type="text" autocomplete="off" autocapitalize="off" aria-label={context.props().label.clone()} {onchange} onfocus={draft::begin} onkeydown={draft::press} /> }
    }
}
