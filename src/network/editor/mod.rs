//! The graph editor: what each click, drag and key does.

mod camera;
mod canvas;
mod hint;

use crate::browser;
use crate::prelude::*;
use crate::store;
use crate::widgets::graph::{Scene, Xy};
use bayes::{Dataset, Edge};
use camera::Camera;
use gloo::events::{EventListener, EventListenerOptions};
use kit::View;
use kit::job::ByAddress;
use network::HasNetwork;
use network::editing::Action;
use network::layout::Point;
use network::{Panel, family};
use web_sys::Element;

/// A press that moves fewer CSS pixels than this is a click.
const DRAG_THRESHOLD: f64 = 7.0;
const KEY_STEP: i32 = 12;

#[derive(Clone, Copy, Default, PartialEq)]
enum Selection {
    #[default]
    Nothing,
    /// The tail of the edge that the next click toggles.
    Node(usize),
    /// The next click is where this node goes.
    Placing(usize),
    Edge(Edge),
}

#[derive(Clone, Copy)]
struct Press {
    /// Without a node, a drag pans.
    node: Option<usize>,
    /// In client coordinates: where it began, or for a pan where it last was.
    origin: Xy,
    /// In the scene, once the press has become a drag.
    dragged_to: Option<Xy>,
}

#[derive(Clone)]
enum Input {
    Pointer(PointerEvent),
    ClickNode(usize),
    ClickEdge(Edge),
    ClickBackground(MouseEvent),
    Key(Selection, KeyboardEvent),
    Hover(Option<usize>),
    Select(Selection),
    Toggle(Edge),
    Zoom(f64),
    Wheel(WheelEvent),
}

#[component]
pub fn Editor(AppProps { app }: &AppProps) -> Html {
    let window = use_node_ref();
    let size = use_size(&window);
    let (state, redraw) = (use_mut_ref(State::default), use_force_update());
    let input = {
        let (state, window) = (state.clone(), window.clone());
        Callback::from(move |input| {
            if let Some(window) = window.cast::<Element>()
                && state.borrow_mut().handle(input, &window)
            {
                redraw.force_update();
            }
        })
    };
    // A finger on a node must not scroll the page. `touch-action` does not reach inside an SVG,
    // and Yew's own touch listeners are passive.
    let touched = state.clone();
    use_effect_with(window.clone(), move |window| {
        let hold_page = move |event: &Event| {
            if touched.borrow().press.is_some_and(|press| press.node.is_some()) {
                event.prevent_default();
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            window.get().map(|node| EventListener::new_with_options(&node, "touchmove", options, hold_page));
        move || drop(listener)
    });
    let mut state = state.borrow_mut();
    let (camera, scene) = state.frame(app, size);
    html! {
        <>
            <div class="figure editor">
                <div ref={window} class={classes!("scroll", (state.zoom > 1.0).then_some("zoomed"))} onwheel={input.reform(Input::Wheel)}>
                    {canvas::view(app.network(), &state, &camera, &scene, &input)}
                </div>
                {canvas::legend(app.network())}
                {crate::share::graph_export()}
            </div>
            {hint::view(app.network(), &state, camera.scale < 0.8, &input)}
        </>
    }
}

#[derive(Default)]
struct State {
    selection: Selection,
    hover: Option<usize>,
    press: Option<Press>,
    /// The click that ends a drag is not a click.
    just_dragged: bool,
    /// 1 fits the whole graph. It is 0 only before the first frame.
    zoom: f64,
    table: Option<ByAddress<Dataset>>,
    /// The camera, with the positions and size that it suits. Placing a node keeps it, so that
    /// the node lands under the pointer.
    framed: Option<(Camera, Vec<Point>, Xy)>,
}

impl State {
    fn frame(&mut self, app: &App, size: Xy) -> (Camera, Scene) {
        let study = app.network().study();
        let table = Some(ByAddress(study.table().clone()));
        if self.table != table {
            *self = Self { table, zoom: 1.0, ..Self::default() };
        }
        if matches!(self.selection, Selection::Edge(edge) if !study.graph.has(edge)) {
            self.selection = Selection::Nothing;
        }
        let kept = self.framed.take().filter(|(camera, positions, framed_size)| {
            (positions, *framed_size) == (&study.positions, size)
                && camera.shows_all(&camera.scene(study.table(), positions))
        });
        let max_scale = if app.view == Some(View::Projector) { 2.2 } else { 1.3 };
        let camera =
            kept.map_or_else(|| Camera::fit(study.table(), &study.positions, size, max_scale), |kept| kept.0);
        self.framed = Some((camera, study.positions.clone(), size));
        (camera, camera.scene(study.table(), &study.positions))
    }

    /// Returns whether the editor's own picture changed.
    fn handle(&mut self, input: Input, window: &Element) -> bool {
        let is_click = matches!(input, Input::ClickNode(_) | Input::ClickEdge(_) | Input::ClickBackground(_));
        if is_click && std::mem::take(&mut self.just_dragged) {
            return false;
        }
        let count = self.table.as_ref().map_or(0, |table| table.0.variables().len());
        match input {
            // A node of data that has just been replaced.
            Input::ClickNode(node) | Input::Hover(Some(node)) | Input::Key(Selection::Node(node), _)
                if node >= count =>
            {
                return false;
            }
            Input::Pointer(event) => return self.pointer(&event, window).is_some(),
            Input::ClickNode(node) => self.choose_node(node),
            Input::ClickEdge(edge) => self.choose_edge(edge),
            Input::ClickBackground(event) => {
                if let (Selection::Placing(node), Some(point)) =
                    (std::mem::take(&mut self.selection), self.in_scene(&event, window))
                {
                    self.place(node, point);
                }
            }
            Input::Key(target, event) => return self.key(target, &event).is_some(),
            Input::Hover(node) => self.hover = node,
            Input::Select(selection) => self.selection = selection,
            Input::Toggle(edge) => self.toggle(edge),
            Input::Zoom(factor) => self.zoom_by(factor, window),
            Input::Wheel(event) if event.ctrl_key() => {
                event.prevent_default();
                self.zoom_by((-event.delta_y().clamp(-30.0, 30.0) / 120.0).exp(), window);
            }
            Input::Wheel(_) => return false,
        }
        true
    }

    fn choose_node(&mut self, node: usize) {
        match self.selection {
            Selection::Node(tail) | Selection::Placing(tail) if tail == node => {
                self.selection = Selection::Nothing
            }
            Selection::Node(tail) => self.toggle(Edge::new(tail, node)),
            _ => {
                self.selection = Selection::Node(node);
                dispatch(family::Action::Focus(node));
            }
        }
    }

    fn choose_edge(&mut self, edge: Edge) {
        self.selection =
            if self.selection == Selection::Edge(edge) { Selection::Nothing } else { Selection::Edge(edge) };
    }

    fn toggle(&mut self, edge: Edge) {
        self.selection = Selection::Nothing;
        dispatch(Action::Toggle(edge));
        // The edge or button that had the focus may be gone, and a keyboard would start again from the top.
        browser::after_render(move || {
            if gloo::utils::document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
                canvas::focus_node(edge.to);
            }
        });
    }

    fn place(&mut self, node: usize, point: Xy) {
        if let Some((camera, positions, _)) = &mut self.framed {
            let placed = camera.position(point);
            if let Some(position) = positions.get_mut(node) {
                *position = placed;
            }
            dispatch(Action::Place(node, placed));
        }
    }

    fn key(&mut self, target: Selection, event: &KeyboardEvent) -> Option<()> {
        let key = event.key();
        let arrow = [("ArrowLeft", -1, 0), ("ArrowRight", 1, 0), ("ArrowUp", 0, -1), ("ArrowDown", 0, 1)]
            .into_iter()
            .find(|arrow| arrow.0 == key);
        match (target, key.as_str(), arrow) {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
            (_, "Escape", _) => self.selection = Selection::Nothing,
            (Selection::Node(node), "Enter" | " ", _) => self.choose_node(node),
            (Selection::Edge(edge), "Enter" | " ", _) => self.choose_edge(edge),
            (Selection::Edge(edge), "Delete" | "Backspace", _) => self.toggle(edge),
            (Selection::Edge(edge), "r" | "R", _) => self.toggle(edge.reversed()),
            (Selection::Node(node), _, Some((_, dx, dy))) => {
                let point = self.framed.as_mut()?.1.get_mut(node)?;
                *point = Point { x: point.x + dx * KEY_STEP, y: point.y + dy * KEY_STEP };
                dispatch(Action::Nudge(node, *point));
            }
            _ => return None,
        }
        event.prevent_default();
        Some(())
    }

    fn in_scene(&self, event: &MouseEvent, window: &Element) -> Option<Xy> {
        let ([left, top, width, height], rect) =
            (self.framed.as_ref()?.0.view, window.first_element_child()?.get_bounding_client_rect());
        let (x, y) = client_point(event);
        Some((
            left + (x - rect.left()) / rect.width() * width,
            top + (y - rect.top()) / rect.height() * height,
        ))
    }

    /// A drag from a node toggles an edge if it ends on another node, and otherwise moves the node.
    fn pointer(&mut self, event: &PointerEvent, window: &Element) -> Option<()> {
        let kind = event.type_();
        if kind != "pointerdown" && self.press.is_none() {
            return None;
        }
        let (point, client) = (self.in_scene(event, window)?, client_point(event));
        let (camera, positions, _) = self.framed.as_ref()?;
        let scene = camera.scene(&self.table.as_ref()?.0, positions);
        let under = scene.nodes.iter().rposition(|node| node.distance(point) < 6.0);
        match kind.as_str() {
            "pointerdown" => {
                self.just_dragged = false;
                self.press =
                    (event.button() == 0).then_some(Press { node: under, origin: client, dragged_to: None });
                return None;
            }
            "pointermove" if event.buttons() != 0 => {
                let press = self.press.as_mut()?;
                let (dx, dy) = (client.0 - press.origin.0, client.1 - press.origin.1);
                if press.dragged_to.is_none() && dx.hypot(dy) < DRAG_THRESHOLD {
                    return None;
                }
                _ = window.first_element_child()?.set_pointer_capture(event.pointer_id());
                press.dragged_to = Some(point);
                if press.node.is_none() {
                    press.origin = client;
                    window.scroll_by_with_x_and_y(-dx, -dy);
                    return None;
                }
                self.hover = under;
            }
            "pointerup" => {
                let press = self.press.take()?;
                press.dragged_to?;
                self.just_dragged = true;
                match (press.node?, under) {
                    (tail, Some(head)) if tail != head => self.toggle(Edge::new(tail, head)),
                    (node, _) => self.place(node, point),
                }
            }
            _ => self.press = None,
        }
        Some(())
    }

    /// Keeps the middle of the window where it is.
    fn zoom_by(&mut self, factor: f64, window: &Element) {
        let before = self.zoom;
        self.zoom = (before * factor).clamp(1.0, 8.0);
        let grown = |scrolled: i32, size: i32| {
            (f64::from(scrolled) + f64::from(size) / 2.0) * self.zoom / before - f64::from(size) / 2.0
        };
        let (left, top) = (
            grown(window.scroll_left(), window.client_width()),
            grown(window.scroll_top(), window.client_height()),
        );
        let window = window.clone();
        browser::after_render(move || window.scroll_to_with_x_and_y(left, top));
    }

    /// The tail of the edge that is being chosen, by click or by drag.
    fn tail(&self) -> Option<usize> {
        match (
            self.press.filter(|press| press.dragged_to.is_some()).and_then(|press| press.node),
            self.selection,
        ) {
            (Some(node), _) | (None, Selection::Node(node)) => Some(node),
            _ => None,
        }
    }
}

fn client_point(event: &MouseEvent) -> Xy {
    (f64::from(event.client_x()), f64::from(event.client_y()))
}

/// The nodes of the cycle that the last action would have closed.
fn refused_cycle() -> Vec<usize> {
    if let Some(store::Message::Refused(kit::Error::Refused(refusal))) = store::message()
        && let Some(network::Error::Illegal { illegal: bayes::Illegal::Cycle(cycle), .. }) = refusal.reason()
    {
        return cycle.0.clone();
    }
    Vec::new()
}

/// Whether the open panel is about equivalence, so that edges show which way they could point.
fn marks_equivalence(panel: Option<Panel>) -> bool {
    matches!(panel, Some(Panel::Edges | Panel::AllGraphs))
}
