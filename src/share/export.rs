//! The control that saves a figure. `static/figure.js`, fetched at its first use, makes the file.

use crate::browser;
use crate::browser::failure::{self, Cause, Interrupted};
use crate::prelude::*;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    type FigureModule;

    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &str) -> js_sys::Promise;

    #[wasm_bindgen(method, js_name = figureFile)]
    fn figure_file(
        this: &FigureModule,
        control: &Element,
        chart: Option<String>,
        format: &str,
    ) -> js_sys::Promise;
}

/// The save control of a chart. `as_svg` gives it as a standalone document.
pub fn chart_export(as_svg: Callback<(), Option<String>>) -> Html {
    control("chart", as_svg)
}

/// The save control of the `svg.graph` and `.legend` in the same `.figure`.
pub fn graph_export() -> Html {
    control("graph", Callback::from(|()| None))
}

fn control(name: &'static str, as_svg: Callback<(), Option<String>>) -> Html {
    let choice = |label, format: &'static str| {
        let as_svg = as_svg.clone();
        let onclick = move |event: MouseEvent| {
            let pressed: Element = event.target_unchecked_into();
            close_menu(&pressed);
            Save { pressed, chart: as_svg.emit(()), name, format }.start();
        };
        button(label, onclick.into())
    };
    html! {
        <details class="export detail">
            <summary aria-label={t!("share.save")} title={t!("share.save")}>{icon(Icon::Download)}</summary>
            <div>{choice("SVG".into(), "svg")}{choice("PNG".into(), "png")}</div>
        </details>
    }
}

fn close_menu(pressed: &Element) -> Option<()> {
    let menu = pressed.closest("details").ok()??;
    menu.remove_attribute("open").ok()?;
    menu.first_element_child()?.unchecked_into::<web_sys::HtmlElement>().focus().ok()
}

struct Save {
    pressed: Element,
    chart: Option<String>,
    name: &'static str,
    format: &'static str,
}

thread_local! {
    /// A browser remembers that an import failed, so each try after a failure has its own address.
    static FAILED_IMPORTS: Cell<u32> = const { Cell::new(0) };
}

impl Save {
    fn start(self) {
        wasm_bindgen_futures::spawn_local(async move {
            let address = browser::asset_url(&format!("figure.js#{}", FAILED_IMPORTS.get()));
            let Ok(module) = JsFuture::from(import_module(&address)).await else {
                FAILED_IMPORTS.set(FAILED_IMPORTS.get() + 1);
                return failure::keep(self);
            };
            let Self { pressed, chart, name, format } = self;
            match JsFuture::from(module.unchecked_into::<FigureModule>().figure_file(&pressed, chart, format))
                .await
            {
                Ok(file) => browser::download(&format!("bayes-lab-{name}.{format}"), file.unchecked_ref()),
                Err(_) => report(|| t!("share.save-failed")),
            }
        });
    }
}

impl Interrupted for Save {
    fn cause(&self) -> Cause {
        Cause::Download
    }

    fn is_wanted(&self) -> bool {
        self.pressed.is_connected()
    }

    fn is_optional(&self) -> bool {
        true
    }

    fn retry(self: Box<Self>) {
        self.start();
    }
}
