//! The line under the graph: what a click will do next, and the buttons for what is selected.

use super::{Input, Selection, State};
use crate::browser;
use crate::errors::excerpt;
use crate::network::scores;
use crate::prelude::*;
use network::{NetworkLab, family};

const ZOOM_STEP: f64 = 1.5;

pub fn view(lab: &NetworkLab, state: &State, is_crowded: bool, input: &Callback<Input>) -> Html {
    let name = |node| excerpt(lab.study().table().name(node));
    let send = |what: Input| input.reform(move |_: MouseEvent| what.clone());
    let toggle = |verb: String, edge| {
        let gain = lab
            .gain(edge)
            .map_or_else(|_| t!("editor.not-allowed"), |gain| scores::gain(&lab.study().scoring, gain));
        button(t!("editor.action-with-gain", action = verb, gain = gain), send(Input::Toggle(edge)))
    };
    let (text, buttons) = match state.selection {
        Selection::Nothing => (t!("editor.hint"), vec![]),
        Selection::Node(node) => {
            let open = on(family::Action::OpenFamily(node)).reform(|event| {
                browser::after_render(reveal_panel);
                event
            });
            let buttons = vec![
                button(t!("editor.table"), open),
                button(t!("editor.move"), send(Input::Select(Selection::Placing(node)))),
            ];
            (t!("editor.choose-head", node = name(node)), buttons)
        }
        Selection::Placing(node) => (t!("editor.choose-place", node = name(node)), vec![]),
        Selection::Edge(edge) => {
            let buttons =
                vec![toggle(t!("editor.remove"), edge), toggle(t!("editor.reverse"), edge.reversed())];
            (format!("{} → {}", name(edge.from), name(edge.to)), buttons)
        }
    };
    let zoomable = is_crowded || state.zoom > 1.0;
    html! {
        <div class={classes!("row", "editor-hint", zoomable.then_some("zoomable"), (state.selection == Selection::Nothing).then_some("note"))}>
            <span>{text}</span>
            {for buttons}
            if zoomable {
                <span class="zoom">
                    {button(t!("editor.zoom-out"), send(Input::Zoom(1.0 / ZOOM_STEP))).icon(Icon::Minus).repeats()}
                    {button(t!("editor.zoom-in"), send(Input::Zoom(ZOOM_STEP))).icon(Icon::Plus).repeats()}
                </span>
            }
        </div>
    }
}
