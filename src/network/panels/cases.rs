//! The Case by case panel: the score as a running product of predictions.

use super::player::use_player;
use super::{alpha_text, configuration_name, stacked, state_name, turn_page};
use crate::browser;
use crate::network::scores;
use crate::prelude::*;
use network::HasNetwork;
use network::NetworkLab;
use network::cases::replay::{NodeStep, Probability, Replay, Step};
use network::cases::{Action, order};

const NODES_PER_PAGE: usize = 8;
/// A node with more states than this shows only the case's own.
const MAX_STATES_SHOWN: usize = 6;

/// The lab's replay where it stands. `None` for the scores without α.
#[hook]
fn use_replay(lab: &NetworkLab) -> Option<Step> {
    let kept = use_mut_ref(|| None::<Replay>);
    let (mut kept, study) = (kept.borrow_mut(), lab.study());
    kept.take_if(|replay| !replay.is_for(study.table(), lab.replay_shuffle()));
    let replay = kept.get_or_insert_with(|| Replay::new(study.table().clone(), lab.replay_shuffle()));
    replay.step(lab.scorer(), &study.graph, lab.replay_position())
}

/// Back, next, play, a slider and shuffle.
#[component]
fn ReplayControls(AppProps { app }: &AppProps) -> Html {
    let lab = app.network();
    let (position, length) = (lab.replay_position(), order::length(lab.study().table()));
    let go = |case: usize| Action::GoToCase(case.min(length));
    // A long replay takes about twenty seconds, however many cases it has.
    let (period, stride) = if length <= 30 { (900, 1) } else { (100, length.div_ceil(200)) };
    let player = use_player(position < length, Some(period), on(go(position + stride)));
    let play = if player.is_playing {
        button(t!("app.pause"), player.on(go(position), false)).icon(Icon::Pause)
    } else {
        button(t!("app.play"), player.on(go(if position == length { 0 } else { position }), true))
            .icon(Icon::Play)
    };
    let (back, next) = (player.on(go(position.saturating_sub(1)), false), player.on(go(position + 1), false));
    let scrub = Callback::from(move |case: f64| player.go(Action::GoToCase(case as usize), false));
    let shuffle = Callback::from(|_| _ = dispatch(Action::Shuffle(Some(browser::fresh_seed()))));
    html! {
        <div class="row replay-controls">
            {button(t!("cases.back"), back).icon(Icon::Back).key("back").repeats()}
            {button(t!("cases.next"), next).primary().key("next").repeats()}
            {play}
            {slider(t!("cases.used"), position as f64, Scale::Linear { min: 0.0, max: length as f64, step: 1.0 }, scrub)}
            <b>{format!("{} / {}", format::count(position as u64), format::count(length as u64))}</b>
            {button(t!("cases.shuffle"), shuffle).repeats()}
            if lab.replay_shuffle().is_some() { {button(t!("cases.unshuffle"), on(Action::Shuffle(None))).quiet().class("detail")} }
        </div>
    }
}

/// One node's counts before the case, with the case's cell lit, and its prediction.
fn node_table(lab: &NetworkLab, child: usize, step: &NodeStep) -> Html {
    let (data, parents) = (lab.study().table(), lab.study().graph.parents(child));
    let is_shown =
        |&state: &usize| data.arity(child) <= MAX_STATES_SHOWN || step.lit.is_some_and(|lit| lit.1 == state);
    let states: Vec<usize> = (0..data.arity(child)).filter(is_shown).collect();
    let name = scores::family_name(data, child, parents);
    let head = [html! { <b>{&name}</b> }]
        .into_iter()
        .chain(states.iter().map(|&state| state_name(data, child, state).into()))
        .collect();
    let rows = step.rows.iter().enumerate().map(|(index, row)| {
        let count = |&state: &usize| {
            let count = format::count(row.cells[state].1.into());
            if step.lit == Some((index, state)) {
                html! { <b class="lit">{count}<sup>{" +1"}</sup></b> }
            } else {
                count.into()
            }
        };
        [configuration_name(data, parents, &row.configuration).into()]
            .into_iter()
            .chain(states.iter().map(count))
            .collect()
    });
    let prediction = step.lit.map(|(row, state)| {
        let row = &step.rows[row];
        let sum = |alpha, count: u32| format!("{} + {}", alpha_text(alpha), format::count(count.into()));
        let arithmetic = stacked(sum(row.cells[state].0, row.cells[state].1), sum(row.alpha(), row.count()));
        let value = row.prediction(state);
        html! { <p>{arithmetic}{" = "}<b class="posterior">{short_probability(value)}</b></p> }
    });
    html! { <div class="node-step">{table(name, head, rows.collect())}{prediction}</div> }
}

fn short_probability(value: Probability) -> String {
    scores::probability(value.ln, value.exact.filter(|exact| exact.denominator < 10_000))
}

/// The running product beside the Γ formula.
fn running_product(lab: &NetworkLab, step: &Step) -> Html {
    let scoring = &lab.study().scoring;
    let exact = |value: Probability| scores::probability(value.ln, value.exact);
    let with_log = |ln: f64| {
        format!("{} = {}", scores::log_symbol(scoring.base), format::fixed(scoring.base.convert(ln), 6))
    };
    let term = |name: String, value: String, log: Option<Html>| html! { <div><span class="note">{name}</span><b>{value}</b><span class="note">{log}</span></div> };
    let product = readout("replay-product", step.product.ln, with_log(step.product.ln));
    let formula = readout("replay-formula", step.ln_formula, with_log(step.ln_formula));
    html! {
        <div class="running-product">
            if step.data_row.is_some() {
                {term(t!("cases.before"), exact(step.before), None)}{"×"}
                <div class="posterior">{term(t!("cases.prediction"), short_probability(step.prediction), None)}</div>{"="}
            }
            {term(t!("cases.product"), exact(step.product), Some(product))}{"="}
            {term(t!("cases.formula"), format::exp(step.ln_formula), Some(formula))}
        </div>
    }
}

fn the_case(lab: &NetworkLab, step: &Step, shown: impl Iterator<Item = usize>) -> String {
    let data = lab.study().table();
    let Some(row) = step.data_row else { return t!("cases.none-yet") };
    let values = shown.map(|variable| {
        format!("{} = {}", data.name(variable), state_name(data, variable, data.column(variable)[row].into()))
    });
    t!("cases.case", number = format::count(lab.replay_position() as u64), values = crate::i18n::list(values))
}

#[component]
pub fn CasesPanel(AppProps { app }: &AppProps) -> Html {
    let (lab, data) = (app.network(), app.network().study().table());
    let step = use_replay(lab);
    let Some(step) = step else { return scores::offer_bd(&lab.study().scoring) };
    let page = lab.table_page(NODES_PER_PAGE, step.nodes.len());
    let shown = (0..step.nodes.len()).skip(page * NODES_PER_PAGE).take(NODES_PER_PAGE);
    let case = the_case(lab, &step, shown.clone());
    let spoken = format!("{case} {} {}", t!("cases.product"), format::exp(step.product.ln));
    html! {
        <>
            // Other data has a replay of its own, which is not playing.
            <ReplayControls key={Rc::as_ptr(data).addr()} app={app.clone()} />
            {pager(page, NODES_PER_PAGE, step.nodes.len(), turn_page())}
            <p>{case}</p>
            <div class="node-steps">{for shown.map(|child| node_table(lab, child, &step.nodes[child]))}</div>
            {running_product(lab, &step)}
            if data.weights().is_some() { {note(t!("cases.counts-have-no-order"))} }
            if data.case_count() > order::MAX_CASES as u64 {
                {note(t!("cases.only-first", most = format::count(order::MAX_CASES as u64), total = format::count(data.case_count())))}
            }
            if matches!(lab.scorer().score(), bayes::Score::Bds { .. }) { {note(t!("cases.bds"))} }
            <p class="note detail">{t!("cases.key")}{" "}{lesson_link("network/induction", t!("cases.lesson"))}</p>
            <Announce text={spoken} />
        </>
    }
}
