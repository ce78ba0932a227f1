//! The control that saves a figure. `static/figure.js`, fetched at its first use, makes the file.

use crate::browser;
use crate::prelude::*;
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
            let chart = as_svg.emit(());
            wasm_bindgen_futures::spawn_local(async move {
                if save(&event.target_unchecked_into(), chart, name, format).await.is_err() {
                    report(|| t!("share.save-failed"));
                }
            });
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

async fn save(pressed: &Element, chart: Option<String>, name: &str, format: &str) -> Result<(), JsValue> {
    if let Some(menu) = pressed.closest("details")? {
        menu.remove_attribute("open")?;
        menu.first_element_child().map(|summary| summary.unchecked_into::<web_sys::HtmlElement>().focus());
    }
    let module = JsFuture::from(import_module(&browser::asset_url("figure.js"))).await?;
    let file =
        JsFuture::from(module.unchecked_into::<FigureModule>().figure_file(pressed, chart, format)).await?;
    browser::download(&format!("bayes-lab-{name}.{format}"), file.unchecked_ref());
    Ok(())
}
