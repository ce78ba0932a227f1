//! The one chart component. It owns size, pixel ratio, palette and the text alternative.

mod clip;
mod draw;
mod plot;

pub use plot::{Axis, Ink, Mark, Plot, Shape};

use super::use_size;
use crate::share;
use crate::store::Shared;
use draw::{Frame, Look, UNITS};
use gloo::utils::window;
use plotters::prelude::{DrawingBackend, RGBColor, SVGBackend};
use plotters_canvas::CanvasBackend;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub plot: Shared<Plot>,
    /// What the chart shows, in a sentence or two, with its numbers.
    pub description: String,
    /// Gets the lower and upper x while the learner drags across the chart.
    #[prop_or_default]
    pub ondrag: Option<Callback<(f64, f64)>>,
}

/// Its height is the CSS variable `--chart-height`, or what a flex column leaves it.
pub fn chart(plot: Plot, description: String) -> Html {
    html! { <Chart plot={Shared(Rc::new(plot))} {description} /> }
}

#[derive(Default)]
struct Pointer {
    frame: Cell<Frame>,
    drag_start: Cell<Option<f64>>,
}

#[component]
pub fn Chart(props: &ChartProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    let pointer = use_ref(Pointer::default);
    {
        let (node, plot, pointer) = (node.clone(), props.plot.clone(), pointer.clone());
        use_effect(move || {
            if let Some(frame) = node.cast().and_then(|canvas| paint(canvas, &plot, size)) {
                pointer.frame.set(frame);
            }
        });
    }
    let (plot, ondrag) = (props.plot.clone(), props.ondrag.clone());
    let onpointer = ondrag.map(|ondrag| {
        Callback::from(move |event: PointerEvent| {
            let (x, Frame { left, right, .. }) = (f64::from(event.offset_x()), pointer.frame.get());
            let value = |x: f64| plot.x.value(((x - left) / (right - left)).clamp(0.0, 1.0));
            match (event.type_().as_str(), pointer.drag_start.get()) {
                ("pointerdown", _) => {
                    _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
                    pointer.drag_start.set(Some(x));
                }
                ("pointermove", Some(start)) if (x - start).abs() > 3.0 => {
                    ondrag.emit((value(x.min(start)), value(x.max(start))))
                }
                ("pointermove", _) => {}
                _ => pointer.drag_start.set(None),
            }
        })
    });
    let (canvas, plot) = (node.clone(), props.plot.clone());
    let as_svg = Callback::from(move |()| svg(&canvas.cast()?, &plot, size));
    html! {
        <div class={classes!("chart", "figure", onpointer.is_some().then_some("draggable"))}>
            <canvas ref={node} role="img" aria-label={props.description.clone()} onpointerdown={onpointer.clone()}
                onpointermove={onpointer.clone()} onpointerup={onpointer.clone()} onpointercancel={onpointer} />
            {share::chart_export(as_svg)}
        </div>
    }
}

/// Runs `paint` with the type and colours that the styles give `element`.
fn with_look<T>(
    element: &Element,
    (width, height): (f64, f64),
    font_scale: f64,
    paint: impl FnOnce(&Look) -> T,
) -> Option<T> {
    let style = window().get_computed_style(element).ok()??;
    let property = |name: &str| style.get_property_value(name).unwrap_or_default();
    let colour = |ink: Ink| {
        let hex = property(&ink.token());
        let hex = hex.trim().trim_start_matches('#');
        // A minifier may shorten #ffffff to #fff.
        let digits: String = hex
            .chars()
            .flat_map(|digit| std::iter::repeat_n(digit, if hex.len() == 3 { 2 } else { 1 }))
            .collect();
        let [_, red, green, blue] = u32::from_str_radix(&digits, 16).unwrap_or(0).to_be_bytes();
        RGBColor(red, green, blue)
    };
    let em: f64 = property("font-size").trim_end_matches("px").parse().ok()?;
    let font = property("font-family").replace('"', "'");
    (width > 6.0 * em && height > 6.0 * em)
        .then(|| paint(&Look { width, height, em, font: &font, font_scale, colour: &colour }))
}

fn paint(canvas: HtmlCanvasElement, plot: &Plot, size: (f64, f64)) -> Option<Frame> {
    let ratio = window().device_pixel_ratio();
    let (width, height) = ((size.0 * ratio).round() as u32, (size.1 * ratio).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_transform(ratio / UNITS, 0.0, 0.0, ratio / UNITS, 0.0, 0.0).ok()?;
    context.set_line_join("round");
    context.clear_rect(0.0, 0.0, (size.0 + 1.0) * UNITS, (size.1 + 1.0) * UNITS);
    let mut backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    with_look(&canvas, size, 1.0, |look| draw::draw(&mut backend, plot, look))
}

/// The chart as a standalone SVG document, on its own background.
fn svg(canvas: &Element, plot: &Plot, size: (f64, f64)) -> Option<String> {
    // plotters-svg divides every font size by this.
    const SVG_FONT_SCALE: f64 = 1.24;
    let (width, height) = ((size.0 * UNITS) as u32, (size.1 * UNITS) as u32);
    let mut text = String::new();
    with_look(canvas, size, SVG_FONT_SCALE, |look| {
        let mut backend = SVGBackend::with_string(&mut text, (width, height));
        _ = backend.draw_rect((0, 0), (width as i32, height as i32), &(look.colour)(Ink::Surface), true);
        draw::draw(&mut backend, plot, look);
    })?;
    let natural_size = format!(r#"width="{}" height="{}""#, size.0.round(), size.1.round());
    Some(text.replacen(&format!(r#"width="{width}" height="{height}""#), &natural_size, 1))
}
