//! The main chart, and the arithmetic of the update.

use super::{curves, equation, on_value, words};
use crate::prelude::*;
use crate::widgets::chart::Chart;
use bayes::coin::Interval;
use labs::coin::figure::{Figure, Frame};
use labs::coin::{CoinLab, Readout, Setting};
use labs::number::PROBABILITY;

pub fn view(lab: &CoinLab, numbers: &Readout) -> Html {
    let figure = lab.figure();
    let frame = figure.frame;
    let mut description =
        t!("coin.chart", prior = words::beta(figure.prior), result = words::result(numbers));
    description.extend(figure.truth.map(|mu| t!("coin.chart-truth", mu = format::plain(mu))));
    let ondrag = on_value(move |(from, to)| Setting::Select(frame.snap(from), frame.snap(to)).into());
    let [low, high] = words::ends(numbers.interval);
    let Readout { prior, counts, posterior, interval, .. } = *numbers;
    html! {
        <section class="card stage coin-stage">
            <h2>{t!("coin.question")}</h2>
            <Chart plot={Shared(Rc::new(plot(&figure, numbers)))} {description} {ondrag} />
            <div class="coin-update">
                {sum("a\u{302}", prior.a, counts.heads, "posterior-a", posterior.a)}
                {sum("b\u{302}", prior.b, counts.tails, "posterior-b", posterior.b)}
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

/// One half of equation (3.15), with each number in its quantity's colour.
fn sum(symbol: &'static str, parameter: f64, count: u32, test_id: &'static str, total: f64) -> Html {
    html! {
        <p class="coin-sum">
            <var class="posterior">{symbol}</var>{" = "}
            <span class="prior">{format::plain(parameter)}</span>{" + "}
            <span class="likelihood">{words::count(count)}</span>{" = "}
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
        <div class="coin-measure detail">
            {slider_field(t!("coin.from"), from, scale, PROBABILITY, set_from)}
            {slider_field(t!("coin.to"), to, scale, PROBABILITY, set_to)}
            <p role="status">
                <span class="note">{t!("coin.probability")}</span>{" "}
                <b>{readout("interval-probability", probability, format::probability(probability))}</b>
            </p>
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
        let opacity = 0.3 * 0.7_f64.powi(age as i32);
        marks.push(curves::line(frame, earlier, Ink::Posterior).weight(0.55).opacity(opacity));
    }
    if figure.posterior.is_some() {
        marks.push(prior_line(figure, belief.mean()));
        marks.extend(curves::poles(frame, figure.prior, Ink::Prior));
    }
    if let Some(likelihood) = figure.likelihood {
        marks.push(
            curves::line(frame, likelihood, Ink::Likelihood).dotted().label(t!("coin.scaled-likelihood")),
        );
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
    marks.extend(curves::poles(frame, belief, ink));
    let label = match figure.posterior {
        Some(posterior) => t!("coin.posterior-is", beta = words::beta(posterior)),
        None => t!("coin.prior-is", beta = words::beta(belief)),
    };
    marks.push(curves::line(frame, belief, ink).weight(1.35).label(label));
    curves::plot(frame, marks)
}

/// A broad prior is labelled on the side that the posterior leaves free, and a narrow one at its peak.
fn prior_line(&Figure { frame, prior, .. }: &Figure, crowded: f64) -> Mark {
    let Interval { low, high } = frame.window;
    let aside = low + frame.window.width() * if crowded - low > high - crowded { 0.14 } else { 0.86 };
    let (line, label) =
        (curves::line(frame, prior, Ink::Prior).dashed(), t!("coin.prior-is", beta = words::beta(prior)));
    let has_peak =
        prior.a >= 1.0 && prior.b >= 1.0 && prior.density(aside) < 0.25 * prior.height(frame.window);
    if has_peak { line.label(label) } else { line.label_at(aside, label) }
}
