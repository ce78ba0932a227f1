//! The one button. `{button(label, on(action)).primary()}` can stand inside `html!`.

use super::{Icon, icon};
use yew::html::IntoPropValue;
use yew::prelude::*;

#[must_use]
pub struct Button {
    label: String,
    onclick: Callback<MouseEvent>,
    class: Classes,
    icon: Option<Icon>,
    described_as: Option<String>,
    disabled: bool,
    pressed: Option<bool>,
    test_id: Option<&'static str>,
    key: Option<&'static str>,
}

pub fn button(label: String, onclick: Callback<MouseEvent>) -> Button {
    let class = Classes::new();
    Button {
        label,
        onclick,
        class,
        icon: None,
        described_as: None,
        disabled: false,
        pressed: None,
        test_id: None,
        key: None,
    }
}

impl Button {
    pub fn class(mut self, class: &'static str) -> Self {
        self.class.push(class);
        self
    }

    /// The one thing to do next.
    pub fn primary(self) -> Self {
        self.class("primary")
    }

    /// Without a border, for a lesser action.
    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    /// For what is meant to be pressed again and again. Any other button takes a double click as one.
    pub fn repeats(self) -> Self {
        self.class("repeats")
    }

    /// Shows only the icon. The label becomes its tooltip and its accessible name.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), described_as: Some(self.label.clone()), ..self }.class("icon-button")
    }

    /// A fuller name than the label, for the tooltip and for screen readers.
    pub fn described_as(self, name: String) -> Self {
        Self { described_as: Some(name), ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn test_id(self, id: &'static str) -> Self {
        Self { test_id: Some(id), ..self }
    }

    /// The shortcut that presses it: `next`, `back`, `undo`, `redo` or `help`.
    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl From<Button> for Html {
    fn from(button: Button) -> Self {
        let Button { label, onclick, class, icon: picture, described_as, disabled, pressed, test_id, key } =
            button;
        let pressed = pressed.map(|pressed| if pressed { "true" } else { "false" });
        html! {
            <button type="button" {class} {onclick} {disabled} title={described_as.clone()} aria-label={described_as}
                aria-pressed={pressed} data-testid={test_id} data-key={key}>
                {picture.map_or_else(|| label.into(), icon)}
            </button>
        }
    }
}

impl IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}
