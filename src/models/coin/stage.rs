//! The main chart, and the arithmetic of the update.

use super::{curves, equation, on_value, words};
use crate::prelude::*;
use crate::widgets::chart::Chart;
use bayes::coin::{Beta, Interval, Mode};
use kit::number::PROBABILITY;
use models::coin::figure::{Figure, Frame};
use models::coin::{CoinLab, Readout, Setting};

pub fn view(lab: &CoinLab, numbers: &Readout) -> Html {
    let figure = lab.figure();
    let frame = figure.frame;
    let mut description =
        t!("coin.chart", prior = words::beta(figure.prior), result = words::result(numbers));
    description.extend(figure.truth.map(|mu| t!("coin.chart-truth", mu = format::plain(mu))));
    let ondrag = on_value(move |(from, to)| Setting::Select(frame.snap(from), frame.snap(to)).into());
    let [low, high] = words::ends(numbers.interval);
    let interval = numbers.interval;
    html! {
        <section class="card stage coin-stage">
            <h2>{t!("coin.question")}</h2>
            <Chart plot={Shared(Rc::new(plot(&figure, numbers)))} {description} {ondrag} />
            <div class="coin-update">
                {sum(numbers, true)}
                {sum(numbers, false)}
                {equation("3.15")}
                <p class="coin-interval">
                    <span class="note">{t!("coin.interval")}</span>
                    {" ["}{readout("interval-low", interval.low, low)}{", "}{readout("interval-high", interval.high, high)}{"]"}
                </p>
            </div>
            {options(lab, &figure, numbers)}
            if let (Some(ends), Some((_, probability))) = (lab.settings.selection, figure.measured) {
                {measure(frame, ends, probability)}
            }
        </section>
    }
}

/// One half of equation (3.15), with each term named and in its quantity's colour.
fn sum(&Readout { prior, counts, posterior, .. }: &Readout, head: bool) -> Html {
    let (name, symbol, test_id, parameter, count, total) = if head {
        ("a", "a\u{302}", "posterior-a", prior.a, counts.heads, posterior.a)
    } else {
        ("b", "b\u{302}", "posterior-b", prior.b, counts.tails, posterior.b)
    };
    html! {
        <p class="coin-sum">
            <var class="posterior">{symbol}</var>{" = "}
            <span class="prior">{format::plain(parameter)}<small aria-hidden="true">{name}</small></span>{" + "}
            <span class="likelihood">{words::count(count)}<small>{words::side(head)}</small></span>{" = "}
            <b class="posterior">{readout(test_id, total, format::plain(total))}</b>
        </p>
    }
}

fn options(lab: &CoinLab, figure: &Figure, numbers: &Readout) -> Html {
    let switch =
        |label, on, setting: fn(bool) -> Setting| checkbox(label, on, on_value(move |on| setting(on).into()));
    let (frame, posterior) = (figure.frame, numbers.posterior);
    let start_measuring = on_value(move |on| {
        let middle = posterior.equal_tailed(0.5);
        if on { Setting::Select(frame.snap(middle.low), frame.snap(middle.high)) } else { Setting::Deselect }
            .into()
    });
    html! {
        <div class="coin-options detail" role="group" aria-label={t!("coin.options")}>
            {switch(t!("coin.likelihood"), lab.settings.likelihood, Setting::Likelihood)}
            {switch(t!("coin.trail"), lab.settings.trail, Setting::Trail)}
            {switch(t!("coin.zoom"), figure.zoomed, Setting::Zoom)}
            {checkbox(t!("coin.measure"), figure.measured.is_some(), start_measuring)}
        </div>
    }
}

/// The keyboard's way to do what a drag across the chart does.
fn measure(frame: Frame, (from, to): (f64, f64), probability: f64) -> Html {
    let (min, max) = (frame.snap(frame.window.low), frame.snap(frame.window.high));
    let scale = Scale::Linear { min, max, step: 1.0 / frame.steps_per_unit() };
    let set_from = on_value(move |from| Setting::Select(from, to).into());
    let set_to = on_value(move |to| Setting::Select(from, to).into());
    html! {
        <div class="coin-measure">
            <div class="coin-ends detail">
                {slider_field(t!("coin.from"), from, scale, PROBABILITY, set_from)}
                {slider_field(t!("coin.to"), to, scale, PROBABILITY, set_to)}
            </div>
            <p role="status">
                <span class="note">{t!("coin.probability")}</span>{" "}
                <b>{readout("interval-probability", probability, format::probability(probability))}</b>
            </p>
            {button(t!("coin.stop-measuring"), on(Setting::Deselect)).icon(Icon::Close)}
        </div>
    }
}

fn plot(figure: &Figure, numbers: &Readout) -> Plot {
    let (frame, belief, interval) = (figure.frame, numbers.posterior, numbers.interval);
    let ink = if figure.posterior.is_some() { Ink::Posterior } else { Ink::Prior };
    let mut marks = Vec::new();
    match figure.measured {
        Some((measured, _)) => marks.push(curves::area(frame, belief, measured, Ink::Series(0)).opacity(0.3)),
        None => marks.push(curves::area(frame, belief, interval, ink).opacity(0.16)),
    }
    for (age, &earlier) in figure.trail.iter().enumerate() {
        let opacity = 0.32 * 0.65_f64.powi(age as i32);
        marks.push(curves::line(frame, earlier, Ink::Posterior).weight(0.55).opacity(opacity));
    }
    if figure.posterior.is_some() {
        marks.push(curves::line(frame, figure.prior, Ink::Prior).dashed());
        marks.push(prior_label(figure, belief.mean()));
    }
    if let (Some(likelihood), Some(mle)) = (figure.likelihood, numbers.counts.mle()) {
        // Above the posterior too, whose peak is usually close by.
        let x = mle.clamp(frame.window.low, frame.window.high);
        let y = height_near(frame, likelihood, x).max(height_near(frame, belief, x));
        marks.push(curves::label((x, y), Ink::Likelihood, t!("coin.scaled-likelihood")));
    }
    marks.push(match figure.measured {
        Some((Interval { low, high }, probability)) => {
            let label = format!(
                "P({} ≤ μ ≤ {}) = {}",
                format::plain(low),
                format::plain(high),
                format::probability(probability)
            );
            Mark::new(Shape::Span(low, high), Ink::Series(0)).label(label)
        }
        None => Mark::new(Shape::Span(interval.low, interval.high), ink).label("95%".into()),
    });
    if let Some(mu) = figure.truth {
        marks
            .push(Mark::new(Shape::Vertical(mu), Ink::Truth).dashed().weight(0.75).label(t!("coin.true-mu")));
    }
    // The posterior has a pole only where the prior has one.
    marks.extend(curves::poles(frame, figure.prior, Ink::Muted));
    let label = match figure.posterior {
        Some(posterior) => t!("coin.posterior-is", beta = words::beta(posterior)),
        None => t!("coin.prior-is", beta = words::beta(belief)),
    };
    let line = curves::line(frame, belief, ink).weight(1.35);
    marks.push(match belief.mode() {
        Mode::BothEnds => line.label_at(frame.window.low + 0.3 * frame.window.width(), label),
        _ => line.label(label),
    });
    // On top, since under a flat prior it is the same curve as the posterior.
    marks.extend(
        figure.likelihood.map(|shape| curves::line(frame, shape, Ink::Likelihood).dotted().weight(1.5)),
    );
    curves::plot(frame, marks)
}

/// A broad prior is labelled on the side that the posterior leaves free, and a narrow one at its peak.
fn prior_label(&Figure { frame, prior, .. }: &Figure, crowded: f64) -> Mark {
    let Interval { low, high } = frame.window;
    let width = frame.window.width();
    let aside = low + width * if crowded - low > high - crowded { 0.15 } else { 0.85 };
    let beneath = height_near(frame, prior, aside);
    let peak = prior.height(frame.window);
    let (x, y) = match prior.mode() {
        Mode::At(mode) if beneath < 0.1 * peak => (mode.clamp(low, high), peak),
        _ => (aside, beneath),
    };
    curves::label((x, y.min(frame.top)), Ink::Prior, t!("coin.prior-is", beta = words::beta(prior)))
}

/// How high a label centred on `x` must sit to clear a curve.
fn height_near(Frame { window, top }: Frame, beta: Beta, x: f64) -> f64 {
    let reach = 0.09 * window.width();
    beta.height(Interval::new((x - reach).max(window.low), (x + reach).min(window.high))).min(top)
}
