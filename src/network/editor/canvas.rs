//! The editor's SVG.

use super::camera::Camera;
use super::{Input, Selection, State, marks_equivalence, refused_cycle};
use crate::browser;
use crate::network::scores;
use crate::prelude::*;
use crate::widgets::graph::{self, Node, Scene, badge, whole};
use bayes::{Edge, Move};
use network::edges::{Direction, directions};
use network::{NetworkLab, Panel};

pub fn focus_node(node: usize) {
    browser::find(&format!(".editor [data-node='{node}']")).map(|node| node.focus());
}

fn direction_class(direction: Direction) -> &'static str {
    match direction {
        Direction::Free => "loose",
        Direction::FreeWithOthers => "loose together",
        Direction::Compelled => "",
    }
}

pub fn legend(lab: &NetworkLab) -> Html {
    let meanings = [
        (Direction::Free, t!("editor.free")),
        (Direction::FreeWithOthers, t!("editor.free-with-others")),
        (Direction::Compelled, t!("editor.compelled")),
    ];
    let shown = meanings
        .into_iter()
        .filter(|_| marks_equivalence(lab.panel) && lab.study().graph.edges().next().is_some());
    graph::legend(shown.map(|(direction, meaning)| (direction_class(direction), meaning)).collect())
}

fn gain_badge(lab: &NetworkLab, edge: Edge) -> (String, Option<&'static str>) {
    match lab.gain(edge) {
        Ok(gain) => (scores::gain(&lab.study().scoring, gain), scores::gain_class(gain)),
        Err(_) => (t!("editor.not-allowed"), Some("refused")),
    }
}

/// What the pointer is about to do: an edge with its gain, or a node's new place.
fn preview(lab: &NetworkLab, state: &State, scene: &Scene) -> Option<Html> {
    let (tail, graph) = (state.tail()?, &lab.study().graph);
    Some(match state.hover.filter(|&head| head != tail).map(|head| Edge::new(tail, head)) {
        Some(edge) => {
            let (label, class) = gain_badge(lab, edge);
            let arrow = scene.arrow(edge, matches!(graph.toggle(edge), Move::Reverse(_)));
            html! { <g class={classes!("edge", "preview", class)}>{arrow.shape(Some(label))}</g> }
        }
        None => {
            let point = state.press?.dragged_to?;
            html! {
                <g class="preview">
                    <g class="node ghost">{scene.nodes[tail].shape_at(point)}</g>
                    <g class="edge preview ghost">{scene.arrow_to(tail, point).shape(None)}</g>
                </g>
            }
        }
    })
}

/// With a tail chosen, every other node shows what a click on it would gain. Large data waits for a hover.
fn gains(lab: &NetworkLab, state: &State, scene: &Scene) -> Option<Html> {
    let tail = state.tail().filter(|_| lab.is_small())?;
    let heads = scene.nodes.iter().enumerate().filter(|&(head, _)| head != tail && Some(head) != state.hover);
    let shown = heads.map(|(head, node)| {
        let (label, class) = gain_badge(lab, Edge::new(tail, head));
        html! { <g class={classes!("preview", class)}>{badge((node.centre.0, node.centre.1 - 31.0), label)}</g> }
    });
    Some(shown.collect())
}

pub fn view(
    lab: &NetworkLab,
    state: &State,
    camera: &Camera,
    scene: &Scene,
    input: &Callback<Input>,
) -> Html {
    let graph = &lab.study().graph;
    let mut cycle = refused_cycle();
    cycle.retain(|&node| node < graph.node_count());
    let closing = cycle.last().zip(cycle.first()).map(|(&tail, &head)| Edge::new(tail, head));
    let family = lab.focused_node().filter(|_| lab.panel == Some(Panel::Family));
    let is_new = |edge| lab.previous_graph().is_some_and(|before| !before.has(edge));
    let edges: Vec<(Edge, &str)> = if marks_equivalence(lab.panel) {
        directions(graph).into_iter().map(|(edge, direction)| (edge, direction_class(direction))).collect()
    } else {
        graph.edges().map(|edge| (edge, "")).collect()
    };
    let pressed = |selected: bool| if selected { "true" } else { "false" };

    let edge_view = |(edge, class): (Edge, &'static str)| {
        let (arrow, selected) = (scene.arrow(edge, false), state.selection == Selection::Edge(edge));
        let in_cycle = cycle.windows(2).any(|pair| pair == [edge.from, edge.to]);
        let onclick = input.reform(move |event: MouseEvent| {
            event.stop_propagation();
            Input::ClickEdge(edge)
        });
        html! {
            <g key={edge.from * 64 + edge.to} role="button" tabindex="0" aria-pressed={pressed(selected)} {onclick}
                class={classes!("edge", class, in_cycle.then_some("extra"), selected.then_some("lit"), is_new(edge).then_some("new"))}
                aria-label={scene.describe([edge].into_iter())} onkeydown={input.reform(move |event| Input::Key(Selection::Edge(edge), event))}>
                <path class="target" d={arrow.line.clone()} />
                {arrow.shape(None)}
            </g>
        }
    };
    let node_view = |(index, node): (usize, &Node)| {
        let selected = matches!(state.selection, Selection::Node(chosen) | Selection::Placing(chosen) if chosen == index);
        let role = match family {
            _ if cycle.contains(&index) => "in-cycle",
            Some(child) if child == index => "lit",
            Some(child) if graph.parents(child).contains(index) => "parent",
            _ => "",
        };
        let onclick = input.reform(move |event: MouseEvent| {
            event.stop_propagation();
            Input::ClickNode(index)
        });
        html! {
            <g class={classes!("node", "repeats", role)} role="button" tabindex="0" aria-pressed={pressed(selected)} aria-label={node.name.clone()}
                data-testid="node" data-name={node.name.clone()} data-node={index.to_string()} {onclick}
                onkeydown={input.reform(move |event| Input::Key(Selection::Node(index), event))}
                onmouseover={input.reform(move |_| Input::Hover(Some(index)))} onmouseout={input.reform(|_| Input::Hover(None))}
                onfocusin={input.reform(move |_| Input::Hover(Some(index)))} onfocusout={input.reform(|_| Input::Hover(None))}>
                {node.shape_at(node.centre)}
                if node.is_shortened() { <@{"title"}>{&node.name}</@> }
            </g>
        }
    };
    let [width, height] = [camera.view[2], camera.view[3]]
        .map(|length| whole((length * camera.scale * state.zoom + 0.01).floor()));
    let onpointer = input.reform(Input::Pointer);
    html! {
        <svg class={classes!("graph", matches!(state.selection, Selection::Placing(_)).then_some("placing"))} role="group"
            aria-label={t!("network.graph")} viewBox={camera.view.map(whole).join(" ")} {width} {height}
            onpointerdown={onpointer.clone()} onpointermove={onpointer.clone()} onpointerup={onpointer.clone()} onpointercancel={onpointer}
            onclick={input.reform(Input::ClickBackground)}>
            // Edges first, so that one which passes a node neither hides its name nor takes its click.
            <g>{for edges.into_iter().map(edge_view)}</g>
            <g>{for scene.nodes.iter().enumerate().map(node_view)}</g>
            if let Some(edge) = closing {
                <g class="edge preview extra">{scene.arrow(edge, graph.has(edge.reversed())).shape(Some("✕".into()))}</g>
            }
            // Always one child each: Yew matches children from the last, and would rebuild the focused node.
            {gains(lab, state, scene).unwrap_or_default()}
            {preview(lab, state, scene).unwrap_or_default()}
        </svg>
    }
}
