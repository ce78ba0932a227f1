//! The prior and the posterior in numbers.

use super::{beside, text_table};
use crate::models::coin::{curves, on_value, words};
use crate::prelude::*;
use bayes::coin::{Interval, Mode, Region};
use models::coin::figure::Frame;
use models::coin::panels::Summary;
use models::coin::{CoinLab, LEVEL, Setting};

pub fn view(lab: &CoinLab) -> Html {
    let ([prior, posterior], level) = (lab.summaries(), lab.settings.level);
    let row = |name, cell: fn(&Summary) -> String| [name, cell(&prior), cell(&posterior)];
    let mle =
        lab.counts().mle().map_or_else(|| t!("coin.no-mle"), |mle| words::mu(mle, posterior.belief.sd()));
    let rows = [
        row(t!("coin.distribution"), |summary| words::beta(summary.belief)),
        row(t!("coin.mean"), |summary| words::mu(summary.belief.mean(), summary.belief.sd())),
        row(t!("coin.mode"), mode),
        [t!("coin.mle-row"), format::UNDEFINED.into(), mle],
        row(t!("coin.sd"), |summary| format::significant(summary.belief.sd(), 3)),
        row(t!("coin.equal-tailed"), |summary| words::interval(summary.equal_tailed)),
        row(t!("coin.highest-density"), region),
    ];
    let levels = Scale::Linear { min: 50.0, max: 99.0, step: 1.0 };
    let text = html! {
        <>
            {text_table(t!("coin.summary"), &[t!("coin.quantity"), t!("coin.prior"), t!("coin.posterior")], &rows)}
            {slider_field(t!("coin.level"), level, levels, LEVEL, on_value(|level| Setting::Level(level).into()))}
        </>
    };
    let description = t!(
        "coin.summary-chart",
        level = format::plain(level),
        equal = words::interval(posterior.equal_tailed),
        highest = region(&posterior),
    );
    beside(text, html! { <div class="detail">{chart(plot(&posterior), description)}</div> })
}

fn mode(&Summary { belief, .. }: &Summary) -> String {
    match belief.mode() {
        Mode::At(end) if belief.density(end).is_infinite() => t!("coin.mode-pole", end = end),
        Mode::At(mode) => words::mu(mode, belief.sd()),
        Mode::BothEnds => t!("coin.mode-both"),
        Mode::Flat => t!("coin.mode-flat"),
    }
}

fn region(summary: &Summary) -> String {
    match summary.highest_density {
        Region::One(piece) => words::interval(piece),
        Region::Two(left, right) => {
            t!("coin.two-pieces", left = words::interval(left), right = words::interval(right))
        }
        Region::Any => t!("coin.any-region"),
    }
}

fn plot(&Summary { belief, equal_tailed: Interval { low, high }, highest_density }: &Summary) -> Plot {
    let frame = Frame::around(belief.mass_window(), belief, &[]);
    let pieces = match highest_density {
        Region::One(piece) => vec![piece],
        Region::Two(left, right) => vec![left, right],
        Region::Any => Vec::new(),
    };
    let mut marks: Vec<_> =
        pieces.iter().map(|&piece| curves::area(frame, belief, piece, Ink::Posterior)).collect();
    marks.extend(pieces.first().map(|piece| {
        curves::label((piece.low.midpoint(piece.high), 0.16 * frame.top), Ink::Posterior, t!("coin.shaded"))
    }));
    marks.push(curves::line(frame, belief, Ink::Posterior).label(t!("coin.posterior")));
    marks.extend(curves::poles(frame, belief, Ink::Posterior));
    marks.push(Mark::new(Shape::Span(low, high), Ink::Series(0)).label(t!("coin.equal-tailed")));
    curves::plot(frame, marks)
}
