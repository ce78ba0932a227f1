//! The Sample panel.

mod probabilities;
mod results;

use super::text::file_button;
use crate::browser;
use crate::prelude::*;
use crate::store;
use bayes::network::MAX_CELLS;
use kit::link::Keyword;
use kit::number::SEED;
use network::HasNetwork;
use network::sample::{Action, CASES, Error, Origin, Preset};

fn preset_name(preset: Preset) -> String {
    match preset {
        Preset::TenCases => t!("sample.ten-cases"),
        Preset::Sprinkler => t!("sample.sprinkler"),
        Preset::Xor => t!("sample.xor"),
        Preset::Asia => t!("sample.asia"),
    }
}

fn truth_name(origin: &Origin) -> String {
    origin.truth.preset.map_or_else(|| t!("sample.custom"), preset_name)
}

#[component]
pub fn SamplePanel(AppProps { app }: &AppProps) -> Html {
    let origin = Origin::of(app.network().study());
    let preset = |&preset: &Preset| {
        let is_current = origin.is_some_and(|origin| !origin.hidden && origin.truth.preset == Some(preset));
        button(preset_name(preset), on(Action::Choose(preset))).pressed(is_current)
    };
    html! {
        <>
            if origin.is_none() {
                <h3>{t!("sample.question")}</h3>
                <p>{t!("sample.introduction")}</p>
            }
            <div class={classes!("row", origin.map(|_| "detail"))} role="group" aria-label={t!("sample.truth")}>
                <span class="note" aria-hidden="true">{t!("sample.truth")}</span>
                {for Preset::ALL.iter().map(preset)}
                {button(t!("sample.use-drawing"), on(Action::UseDrawing))}
                {file_button(t!("sample.open-bif"), load_applied_network)}
            </div>
            if let Some(origin) = origin {
                <results::Results app={app.clone()} origin={origin.clone()} />
            } else {
                {note(t!("sample.replaces"))}
            }
        </>
    }
}

/// Here a BIF is meant as the truth, even if its names match the data.
fn load_applied_network() {
    let app = store::app();
    match app.network().panels.text.applied_network(app.network().study()) {
        Some(truth) => dispatch(Action::Load(truth.clone())),
        None => dispatch(Action::UseDrawing),
    };
}

/// A button's press is an undo step of its own, though a slider or a field sends the same action.
fn own_step(action: Action) {
    store::dispatch_quietly(kit::Action::EndGesture);
    dispatch(action);
    store::dispatch_quietly(kit::Action::EndGesture);
}

fn cases_slider(origin: &Origin) -> Html {
    let scale = Scale::Log { from: 1, to: origin.slider_decades() as i32 };
    let onchange = Callback::from(|cases: f64| _ = dispatch(Action::SetCases(cases.round() as u32)));
    let step = |label: &str, cases: u32| {
        button(label.into(), Callback::from(move |_| own_step(Action::SetCases(cases))))
            .repeats()
            .disabled(cases == origin.cases)
    };
    html! {
        <>
            {slider_field(t!("sample.cases"), origin.cases.into(), scale, CASES, onchange)}
            {step("÷2", origin.cases.div_ceil(2)).key("back")}
            {step("×2", (2 * origin.cases).clamp(1, CASES.max as u32)).key("next")}
        </>
    }
}

fn settings(origin: &Origin, hidden: bool) -> Html {
    let set_seed = Callback::from(|seed: f64| _ = dispatch(Action::SetSeed(seed as u32)));
    let another = Callback::from(|_| own_step(Action::SetSeed(browser::fresh_seed())));
    html! {
        <div class="row">
            {labelled(t!("sample.seed"), number_field(t!("sample.seed"), origin.seed.into(), SEED, set_seed))}
            {button(t!("sample.another"), another).repeats()}
            {button(if hidden { t!("sample.reveal") } else { t!("sample.hide") }, on(Action::Hide(!hidden)))
                .test_id("toggle-truth")}
        </div>
    }
}

/// The name of the data in the lab's menu, and a line on it with its credit.
pub fn describe(origin: &Origin) -> (String, String) {
    let seed = origin.seed;
    let line = match origin.truth.preset {
        _ if origin.hidden => {
            return (t!("sample.puzzle"), t!("sample.about-puzzle"));
        }
        Some(Preset::TenCases) => t!("sample.about-ten-cases", seed = seed),
        Some(Preset::Asia) => t!("sample.about-asia", seed = seed),
        _ => t!("sample.about", seed = seed),
    };
    (t!("sample.sample-of", name = truth_name(origin)), line)
}

impl Explain for Error {
    fn explain(&self) -> String {
        match self {
            Self::TooManyCells => t!("sample.too-many-cells", most = format::count(MAX_CELLS as u64)),
            Self::NoVariables => t!("sample.no-variables"),
        }
    }
}
