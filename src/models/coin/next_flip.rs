//! The predictive as two bars, and the evidence.

use super::{equation, words};
use crate::prelude::*;
use models::coin::Readout;

pub fn view(&Readout { posterior, ln_evidence, counts, .. }: &Readout) -> Html {
    let is_long =
        [true, false].into_iter().any(|head| format::probability(posterior.predictive(head)).len() > 7)
            || format::plain(posterior.strength()).len() > 9;
    let bar = |head: bool| {
        let chance = posterior.predictive(head);
        let text = format::probability(chance);
        html! {
            <div class={classes!("coin-bar", (!head).then_some("tail"), is_long.then_some("long"))}>
                <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                    <rect width="1" height={chance.to_string()} />
                </svg>
                <span>{words::side(head)}</span>
                <b>if head { {readout("predictive", chance, text)} } else { {text} }</b>
                {fraction(if head { posterior.a } else { posterior.b }, posterior.strength())}
            </div>
        }
    };
    html! {
        <section class="card coin-next">
            <div class="card-head">
                <h2>{t!("coin.next-flip")}</h2>
                {equation(if counts.total() == 0 { "3.21" } else { "3.22" })}
            </div>
            <div class="coin-bars">{bar(true)}{bar(false)}</div>
            <div class="coin-evidence">
                {lesson_link("coin/evidence", t!("coin.evidence"))}
                <p>{"p(X) = "}{format::exp(ln_evidence)}</p>
                <p class="note">{"ln p(X) = "}{readout("log-evidence", ln_evidence, format::score(ln_evidence))}</p>
            </div>
        </section>
    }
}

pub fn fraction(numerator: f64, denominator: f64) -> Html {
    html! {
        <span class="coin-fraction">
            <span>{format::plain(numerator)}</span><span class="visually-hidden">{"/"}</span><span>{format::plain(denominator)}</span>
        </span>
    }
}
