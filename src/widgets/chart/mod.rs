//! The one chart component. It owns size, pixel ratio, palette and the text alternative.

mod axis;
mod clip;
mod draw;
mod label;
mod plot;
mod surface;

pub use axis::Axis;
pub use plot::{Ink, Mark, Plot, Shape};

use super::use_size;
use crate::share;
use crate::store::Shared;
use clip::Xy;
use draw::Painter;
use gloo::utils::window;
use plotters::prelude::{IntoDrawingArea, RGBColor, SVGBackend};
use plotters_canvas::CanvasBackend;
use std::cell::Cell;
use std::rc::Rc;
use surface::{Surface, UNITS};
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

/// Where the x axis starts and ends, in CSS pixels.
type Ends = [f64; 2];

#[derive(Default)]
struct Pointer {
    ends: Cell<Ends>,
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
            if let Some(ends) = node.cast().and_then(|canvas| paint(canvas, &plot, size)) {
                pointer.ends.set(ends);
            }
        });
    }
    let (plot, ondrag) = (props.plot.clone(), props.ondrag.clone());
    let onpointer = ondrag.map(|ondrag| {
        Callback::from(move |event: PointerEvent| {
            let (x, [left, right]) = (f64::from(event.offset_x()), pointer.ends.get());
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

/// Draws in the type and colours that the styles give `element`, and returns the ends of the x axis.
fn draw(element: &Element, surface: &dyn Surface, plot: &Plot, size: Xy, is_svg: bool) -> Option<Ends> {
    let style = window().get_computed_style(element).ok()??;
    let property = |name: &str| style.get_property_value(name).unwrap_or_default();
    let colour = |ink: Ink| {
        let hex = property(&ink.token());
        let hex = hex.trim().trim_start_matches('#');
        // A minifier may shorten #ffffff to #fff.
        let digits =
            if hex.len() == 3 { hex.chars().flat_map(|digit| [digit; 2]).collect() } else { hex.to_owned() };
        let [_, red, green, blue] = u32::from_str_radix(&digits, 16).unwrap_or(0).to_be_bytes();
        RGBColor(red, green, blue)
    };
    let em = kit::number::read_plain(property("font-size").trim_end_matches("px"))?;
    if size.0.min(size.1) <= 6.0 * em {
        return None;
    }
    let (size, font) = ((size.0 * UNITS, size.1 * UNITS), &property("font-family").replace('"', "'"));
    let painter = Painter { surface, plot, size, em: em * UNITS, font, is_svg, colour: &colour };
    let axis = painter.draw().get_x_axis_pixel_range();
    Some([axis.start, axis.end].map(|end| f64::from(end) / UNITS))
}

fn paint(canvas: HtmlCanvasElement, plot: &Plot, size: Xy) -> Option<Ends> {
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
    // The backend takes its size from the canvas's pixels. Negative margins stretch that to the units.
    let area = CanvasBackend::with_canvas_object(canvas.clone())?.into_drawing_area();
    let area = area.margin(0, -size.1 * UNITS, 0, -size.0 * UNITS);
    draw(&canvas, &area, plot, size, false)
}

/// The chart as a standalone SVG document.
fn svg(canvas: &Element, plot: &Plot, size: Xy) -> Option<String> {
    let (mut text, width, height) = (String::new(), (size.0 * UNITS) as u32, (size.1 * UNITS) as u32);
    let backend = SVGBackend::with_string(&mut text, (width, height));
    draw(canvas, &backend.into_drawing_area(), plot, size, true)?;
    let natural_size = format!(r#"width="{}" height="{}""#, size.0.round(), size.1.round());
    Some(text.replacen(&format!(r#"width="{width}" height="{height}""#), &natural_size, 1))
}
