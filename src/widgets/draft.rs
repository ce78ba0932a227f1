//! Escape for a plain input, whose text takes effect only when it is submitted. The element's
//! default value holds the text from before the edit.

use web_sys::HtmlInputElement;
use yew::prelude::*;

/// WebKit's only sign that a key went to the input method, once the composition has ended.
const IME_KEY_CODE: u32 = 229;

pub(super) fn is_for_input_method(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == IME_KEY_CODE
}

/// The input's `onfocus`.
pub fn begin(event: FocusEvent) {
    let field: HtmlInputElement = event.target_unchecked_into();
    field.set_default_value(&field.value());
}

/// The input's `onkeydown`. Enter ends an edit, and Escape takes it back.
pub fn press(event: KeyboardEvent) {
    let field: HtmlInputElement = event.target_unchecked_into();
    match event.key().as_str() {
        _ if is_for_input_method(&event) => {}
        "Enter" => field.set_default_value(&field.value()),
        "Escape" => field.set_value(&field.default_value()),
        _ => {}
    }
}
