//! p(X) as a product of predictions, against a fair coin.

use super::{beside, flips_axis, text_table};
use crate::models::coin::next_flip::fraction;
use crate::models::coin::words;
use crate::prelude::*;
use models::coin::CoinLab;
use models::coin::panels::Factor;

/// A log Bayes factor this small shows as a factor of 1.00.
const EVEN: f64 = 0.005;

pub fn view(lab: &CoinLab) -> Html {
    let evidence = lab.evidence();
    let row = |name, ln| [name, format::exp(ln), format::score(ln)];
    let rows = [
        row(t!("coin.unknown-coin", beta = words::beta(lab.prior())), evidence.ln_evidence),
        row(t!("coin.fair-coin"), evidence.ln_fair),
        row(t!("coin.bayes-factor"), evidence.ln_bayes_factor),
    ];
    let times = format::exp(evidence.ln_bayes_factor.abs());
    let verdict = match evidence.ln_bayes_factor {
        EVEN.. => t!("coin.favours-unknown", times = times),
        ln if ln <= -EVEN => t!("coin.favours-fair", times = times),
        _ => t!("coin.favours-neither"),
    };
    let text = html! {
        <>
            {text_table(t!("coin.evidence"), &[t!("coin.model"), "p(X)".into(), "ln".into()], &rows)}
            <p>{&verdict}</p>
            {words::shuffle_note(lab)}
        </>
    };
    let description = t!("coin.evidence-chart", verdict = verdict);
    html! {
        <>
            <p class="note">{t!("coin.evidence-help")}{" "}<span class="detail">{t!("coin.running-product")}</span></p>
            {factors(lab)}
            {beside(text, html! { <div class="coin-short detail">{chart(plot(lab), description)}</div> })}
        </>
    }
}

/// p(X) written out as the product of its predictions.
pub fn factors(lab: &CoinLab) -> Html {
    let evidence = lab.evidence();
    let term = |sign: &'static str, name: Html, value: Html, ln_product: f64| {
        html! {
            <li>
                <span>{sign}</span>
                <span class="coin-term">{name}{value}<span class="note detail">{format::exp(ln_product)}</span></span>
            </li>
        }
    };
    let factor = |(index, factor): (usize, &Factor)| {
        let side = if factor.head { "head" } else { "tail" };
        let face = html! { <span class={classes!("coin-face", side)}>{words::face(factor.head)}</span> };
        let sign = if index == 0 { "p(X) =" } else { "×" };
        term(sign, face, fraction(factor.numerator, factor.denominator), factor.ln_product)
    };
    let rest = |(count, ln): (u32, f64)| {
        let name = note(t!("coin.more-flips", n = words::count(count)));
        term("×", name, html! { <span>{format::exp(ln)}</span> }, evidence.ln_evidence)
    };
    html! {
        <ol class="coin-product">
            {for evidence.factors.iter().enumerate().map(factor).chain(evidence.rest.map(rest))}
            <li>{if evidence.factors.is_empty() { "p(X) =" } else { "=" }}<b>{format::exp(evidence.ln_evidence)}</b></li>
        </ol>
    }
}

fn plot(lab: &CoinLab) -> Plot {
    let timeline = lab.bayes_factors();
    let points: Vec<_> = timeline.points.iter().map(|&(n, ln)| (f64::from(n), ln)).collect();
    let y = Axis::around(t!("coin.bayes-factor-axis"), points.iter().map(|point| point.1).chain([-1.0, 1.0]));
    let marks = vec![
        Mark::new(Shape::Horizontal(0.0), Ink::Muted).dashed().weight(0.6),
        Mark::new(Shape::Line(points), Ink::Posterior).weight(1.2),
    ];
    Plot { x: flips_axis(&timeline), y, marks }
}
