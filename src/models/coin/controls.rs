//! The two cards that the learner changes: the prior and the coin.

use super::{on_value, words};
use crate::browser;
use crate::prelude::*;
use kit::number::{Bounds, HYPERPARAMETER, PROBABILITY};
use models::coin::{Action, CoinLab, Preset, PriorEdit, PriorForm, Setting};

const PARAMETER_SCALE: Scale = Scale::Log { from: -1, to: 2 };
const MEAN: Bounds = Bounds::real(1e-9, 1.0 - 1e-9);
const STRENGTH: Bounds = Bounds::real(2.0 * HYPERPARAMETER.min, 2.0 * HYPERPARAMETER.max);

pub fn prior(lab: &CoinLab) -> Html {
    let prior = lab.prior();
    let field = |label, value, scale, bounds, edit: fn(f64) -> PriorEdit| {
        slider_field(label, value, scale, bounds, on_value(move |value| edit(value).into()))
    };
    let (fields, switch) = match lab.settings.form {
        PriorForm::Parameters => (
            [
                field("a".into(), prior.a, PARAMETER_SCALE, HYPERPARAMETER, PriorEdit::A),
                field("b".into(), prior.b, PARAMETER_SCALE, HYPERPARAMETER, PriorEdit::B),
            ],
            button(t!("coin.by-mean"), on(Setting::Form(PriorForm::MeanAndStrength))),
        ),
        PriorForm::MeanAndStrength => {
            let mean = kit::number::read_plain(&format::probability(prior.mean())).unwrap_or(prior.mean());
            let percent = Scale::Linear { min: 0.01, max: 0.99, step: 0.01 };
            let strengths = Scale::Log { from: 0, to: 3 };
            (
                [
                    field(t!("coin.mean"), mean, percent, MEAN, PriorEdit::Mean),
                    field(t!("coin.strength"), prior.strength(), strengths, STRENGTH, PriorEdit::Strength),
                ],
                button(t!("coin.by-parameters"), on(Setting::Form(PriorForm::Parameters))),
            )
        }
    };
    let preset = |(preset, name): (Preset, String)| {
        button(name, on(PriorEdit::Preset(preset))).pressed(preset.prior() == prior)
    };
    let presets = [
        (Preset::Flat, t!("coin.flat")),
        (Preset::Jeffreys, t!("coin.jeffreys")),
        (Preset::ConfidentFair, t!("coin.confident")),
    ];
    html! {
        <section class="card coin-prior">
            <div class="card-head">
                <h2 class="prior">{t!("coin.prior")}</h2>
                {switch.quiet().class("detail")}
            </div>
            <div class="coin-fields">{for fields}</div>
            <div class="coin-presets detail" role="group" aria-label={t!("coin.presets")}>{for presets.map(preset)}</div>
        </section>
    }
}

pub fn coin(lab: &CoinLab) -> Html {
    let mu = lab.experiment().coin.next_mu();
    let is_known = lab.experiment().truth().is_some();
    let mu_name = if is_known { t!("coin.true-mu") } else { t!("coin.next-mu") };
    let last = lab.shown().checked_sub(1).map(|index| lab.flips().is_head(index));
    let flip = |count: u32| {
        button(format!("×{count}"), on(Action::Flip(count)))
            .repeats()
            .described_as(t!("coin.flip-many", n = count))
    };
    let add =
        |head, id| button(format!("+ {}", words::side(head)), on(Action::Add(head))).repeats().test_id(id);
    let mystery = button(t!("coin.mystery"), on_value(|_| Action::Mystery(browser::fresh_seed())));
    html! {
        <section class="card coin-data">
            <div class="card-head">
                <h2 class="likelihood">{t!("coin.data")}</h2>
                {button(t!("app.undo"), on(Action::Undo)).icon(Icon::Undo).repeats().key("undo").disabled(!lab.can_undo())}
                {button(t!("app.redo"), on(Action::Redo)).icon(Icon::Redo).repeats().key("redo").disabled(!lab.can_redo())}
            </div>
            <div class="coin-truth">
                if let Some(mu) = mu {
                    {slider_field(mu_name, mu, Scale::Linear { min: 0.0, max: 1.0, step: 0.01 }, PROBABILITY, on_value(Action::SetMu))}
                } else {
                    // Where μ's field will be, so that a second click changes nothing.
                    <div class="coin-hidden">
                        <p>{t!("coin.hidden")}</p>
                        {button(t!("coin.reveal"), on(Action::Reveal))}
                    </div>
                }
            </div>
            <div class="coin-lesser">
                {mystery.quiet()}
                {button(t!("coin.reset"), on(Action::Reset)).quiet().disabled(lab.flips().is_empty())}
            </div>
            // Last, so that they stay in view above an open panel.
            <div class="coin-toss">
                // A new key makes a new element, which turns again.
                <div aria-hidden="true">
                    <span key={lab.shown()} class={classes!("coin-face", last.map(|head| if head { "head" } else { "tail" }))}>
                        {last.map_or_else(|| "?".into(), words::face)}
                    </span>
                </div>
                {button(t!("coin.flip"), on(Action::Flip(1))).primary().repeats().test_id("flip")}
                {flip(10)}
                {flip(100)}
            </div>
            <div class="coin-add">{add(true, "add-head")}{add(false, "add-tail")}</div>
        </section>
    }
}
