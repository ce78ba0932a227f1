//! Sampling from a true network, and recovering it.

mod learning;
mod truth;

pub use learning::{
    Comparison, Learned, MAX_EXACT_VARIABLES, Method, Relearn, Verdict, curve_sizes, learned_at_once,
};
pub use truth::{Preset, Truth};

use super::PanelState;
use crate::{Data, NetworkLab, Study, editing, layout};
use bayes::network::Network;
use kit::job::Request;
use kit::link::{Reader, Writer};
use kit::number::{Bounds, SEED};
use std::rc::Rc;

pub const CASES: Bounds = Bounds::whole(0.0, 100_000.0);
const DEFAULT_CASES: u32 = 1000;
const DEFAULT_SEED: u32 = 1;

#[derive(Clone, Default)]
pub struct State {
    method: Method,
    /// The child and the cell of the probability that was edited last.
    edited: Option<(usize, usize)>,
}

/// All that a sample is rebuilt from, and how it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub truth: Rc<Truth>,
    pub seed: u32,
    pub cases: u32,
    /// The truth is a puzzle: nothing that would give it away is shown.
    pub hidden: bool,
}

impl Origin {
    pub fn of(study: &Study) -> Option<&Self> {
        match &study.data.origin {
            crate::Origin::Sample(origin) => Some(origin),
            _ => None,
        }
    }

    /// The slider ends at 10 to this power, so that a sample can be drawn afresh at each step.
    pub fn slider_decades(&self) -> u32 {
        if self.truth.network.variables.len() <= 8 { 5 } else { 4 }
    }

    /// The curve also reaches a larger number of cases that was typed.
    pub fn curve_decades(&self) -> u32 {
        if self.cases > 10_000 { 5 } else { self.slider_decades() }
    }
}

impl From<Origin> for Data {
    fn from(origin: Origin) -> Self {
        let table = Rc::new(origin.truth.network.sample(origin.seed, origin.cases as usize));
        Self { origin: crate::Origin::Sample(origin), table }
    }
}

#[derive(Clone)]
pub enum Action {
    Choose(Preset),
    /// Makes the drawn graph the truth, with its posterior means as probabilities.
    UseDrawing,
    /// Makes a network the truth, and draws its graph.
    Load(Rc<Truth>),
    SetSeed(u32),
    SetCases(u32),
    /// `cell` is a position in the child's table. The rest of its row shares what is left.
    SetProbability {
        child: usize,
        cell: usize,
        value: f64,
    },
    SetMethod(Method),
    Hide(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    TooManyCells,
    NoVariables,
}

action!(Action, update);

pub(crate) fn update(lab: &mut NetworkLab, action: Action) -> Result<(), crate::Error> {
    let present = Origin::of(lab.study()).cloned();
    let sampled = |truth: Rc<Truth>| {
        let (seed, cases) =
            present.as_ref().map_or((DEFAULT_SEED, DEFAULT_CASES), |old| (old.seed, old.cases));
        lab.study().with_data(Origin { truth, seed, cases, hidden: false }.into())
    };
    match (action, present.clone()) {
        (Action::Choose(preset), _) => lab.commit(sampled(Rc::new(preset.into()))),
        (Action::UseDrawing, _) => {
            let study = sampled(Rc::new(drawn_network(lab)?.into()));
            lab.commit(study);
        }
        (Action::Load(truth), _) => {
            let mut study = sampled(truth.clone());
            editing::replace(&mut study, truth.network.dag.clone())?;
            study.positions = layout::layered(&study.graph);
            lab.commit(study);
        }
        (Action::SetSeed(seed), Some(old)) => resample(lab, "seed", Origin { seed, ..old }),
        (Action::SetCases(cases), Some(old)) => {
            resample(lab, "cases", Origin { cases: cases.min(CASES.max as u32), ..old });
        }
        (Action::SetProbability { child, cell, value }, Some(old)) => {
            let mut network = old.truth.network.clone();
            if network.tables.get(child).is_none_or(|table| cell >= table.len()) {
                return Err(crate::Error::Stale);
            }
            if lab.panels.sample.edited.replace((child, cell)) != Some((child, cell)) {
                lab.history.end_gesture();
            }
            let arity = network.arity(child);
            set_probability(&mut network.tables[child][cell - cell % arity..][..arity], cell % arity, value);
            if network != old.truth.network {
                resample(lab, "probability", Origin { truth: Rc::new(network.into()), ..old });
            }
        }
        (Action::Hide(hidden), Some(origin)) => {
            let mut study = lab.study().clone();
            if hidden && study.graph == origin.truth.network.dag {
                // The drawing and its layers would give the answer away.
                study.graph = crate::names::dag(study.table(), study.constraints.required.clone())?;
                study.positions = layout::initial(&study.graph);
                study.pins.retain(|pin| *pin != origin.truth.network.dag);
            }
            study.data.origin = crate::Origin::Sample(Origin { hidden, ..origin });
            lab.commit(study);
        }
        (Action::SetMethod(method), _) => lab.panels.sample.method = method,
        (_, None) => {}
    }
    Ok(())
}

fn resample(lab: &mut NetworkLab, gesture: &'static str, origin: Origin) {
    lab.commit_gesture(gesture, Study { data: origin.into(), ..lab.study().clone() });
}

fn drawn_network(lab: &NetworkLab) -> Result<Network, Error> {
    let mut network = Network::posterior_mean(lab.scorer(), &lab.study().graph).ok_or(Error::TooManyCells)?;
    for (table, variable) in network.tables.iter_mut().zip(&network.variables) {
        // Four decimals are easier to edit, and keep the link short.
        table.chunks_mut(variable.states.len()).for_each(|row| rescale(row, 1.0, 1e4));
    }
    if network.variables.is_empty() { Err(Error::NoVariables) } else { Ok(network) }
}

fn set_probability(row: &mut [f64], state: usize, value: f64) {
    if row.len() > 1 && row[state] != value && (0.0..=1.0).contains(&value) {
        row[state] = 0.0;
        if row.iter().all(|&other| other == 0.0) {
            row.fill(1.0);
            row[state] = 0.0;
        }
        rescale(row, 1.0 - value, 1e9);
        row[state] = value;
    }
}

/// Scales a row to `total`, in multiples of 1/`units`. Rounding the running sum keeps the total.
fn rescale(row: &mut [f64], total: f64, units: f64) {
    let factor = total * units / row.iter().sum::<f64>();
    let (mut sum, mut given) = (0.0, 0.0);
    for cell in row {
        sum += *cell;
        let due = (sum * factor).round();
        (*cell, given) = ((due - given) / units, due);
    }
}

/// The values of `data=` that `read_data` understands.
pub const DATA_WORDS: &[&str] = &["sample"];

/// The data that a link names. On `None` the lab keeps what it had, and the rest of the link is passed over.
pub fn read_data(state: &mut State, _word: &str, reader: &mut Reader) -> Option<Data> {
    let truth = if reader.has("truth-tables") {
        reader.parsed("truth-tables", Truth::unpack)?
    } else if reader.has("truth") {
        reader.keyword::<Preset>("truth")?.into()
    } else {
        Preset::TenCases.into()
    };
    let cases = reader.number("cases", CASES).map_or(DEFAULT_CASES, |cases| cases as u32);
    let seed = reader.number("sample-seed", SEED).map_or(DEFAULT_SEED, |seed| seed as u32);
    state.method = reader.keyword("recover-by").unwrap_or_default();
    Some(Origin { truth: Rc::new(truth), seed, cases, hidden: reader.flag("hide-truth") }.into())
}

/// Writes `data=` and whatever else describes the data.
pub fn write_data(lab: &NetworkLab, origin: &Origin, writer: &mut Writer) {
    writer.text("data", DATA_WORDS[0]);
    match origin.truth.preset {
        Some(preset) => writer.keyword("truth", preset),
        None => writer.text("truth-tables", &origin.truth.packed),
    }
    writer.number("cases", origin.cases.into());
    writer.number("sample-seed", origin.seed.into());
    if lab.panels.sample.method != Method::default() {
        writer.keyword("recover-by", lab.panels.sample.method);
    }
    writer.flag("hide-truth", origin.hidden);
}

impl PanelState for State {
    fn compute(request: &mut Request) {
        request.offer::<Relearn>();
    }
}
