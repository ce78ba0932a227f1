//! Up to three priors on the same flips.

use super::beside;
use crate::models::coin::{curves, on_value, words};
use crate::prelude::*;
use bayes::coin::Beta;
use kit::number::HYPERPARAMETER;
use models::coin::panels::Comparison;
use models::coin::{Action, CoinLab, MAIN_LEVEL, MAX_RIVALS, PriorEdit, Setting};

pub fn view(lab: &CoinLab) -> Html {
    let comparison = lab.comparison();
    let row = |(index, &(prior, posterior)): (usize, &(Beta, Beta))| {
        let number = index + 1;
        vec![
            html! { <b class={format!("coin-belief-{index}")}>{number}</b> },
            parameter_field(index, prior, true),
            parameter_field(index, prior, false),
            words::mu(posterior.mean(), posterior.sd()).into(),
            words::interval(posterior.equal_tailed(MAIN_LEVEL)).into(),
            index.checked_sub(1).map_or_else(Html::default, |rival| {
                let remove =
                    button(t!("coin.remove-prior", number = number), on(Setting::RemoveRival(rival)));
                remove.icon(Icon::Close).class("detail").into()
            }),
        ]
    };
    let head = vec![
        t!("coin.prior-number").into(),
        "a".into(),
        "b".into(),
        t!("coin.posterior-mean").into(),
        t!("coin.interval").into(),
        html! { <span class="visually-hidden">{t!("coin.remove")}</span> },
    ];
    let text = html! {
        <>
            <p class="note detail">{t!("coin.compare-help")}</p>
            <div class="coin-priors">{table(t!("coin.compare"), head, comparison.beliefs.iter().enumerate().map(row).collect())}</div>
            if lab.settings.rivals.len() < MAX_RIVALS { {button(t!("coin.add-prior"), on(Setting::AddRival))} }
        </>
    };
    let posteriors = crate::i18n::list(comparison.beliefs.iter().map(|belief| words::beta(belief.1)));
    beside(text, chart(plot(&comparison), t!("coin.compare-chart", posteriors = posteriors)))
}

/// The first prior is the lab's own.
fn parameter_field(index: usize, Beta { a, b }: Beta, is_a: bool) -> Html {
    let change = move |value| -> Action {
        match (index.checked_sub(1), is_a) {
            (None, true) => PriorEdit::A(value).into(),
            (None, false) => PriorEdit::B(value).into(),
            (Some(index), true) => Setting::Rival { index, a: value, b }.into(),
            (Some(index), false) => Setting::Rival { index, a, b: value }.into(),
        }
    };
    let (name, value) = if is_a { ("a", a) } else { ("b", b) };
    number_field(
        t!("coin.parameter-of", name = name, number = index + 1),
        value,
        HYPERPARAMETER,
        on_value(change),
    )
}

fn plot(&Comparison { frame, ref beliefs }: &Comparison) -> Plot {
    let mut marks = Vec::new();
    for (index, &(prior, posterior)) in beliefs.iter().enumerate().rev() {
        let ink = index.checked_sub(1).map_or(Ink::Posterior, Ink::Series);
        marks.push(curves::line(frame, prior, ink).dashed().weight(0.6).opacity(0.6));
        marks.extend(curves::poles(frame, posterior, ink));
        marks.push(
            curves::line(frame, posterior, ink).weight(1.2).label(t!("coin.from-prior", number = index + 1)),
        );
    }
    curves::plot(frame, marks)
}
