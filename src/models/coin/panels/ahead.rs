//! The number of heads in many more flips.

use super::{beside, text_table};
use crate::models::coin::{on_value, words};
use crate::prelude::*;
use models::coin::panels::Forecast;
use models::coin::{AHEAD, CoinLab, Setting};

/// With more outcomes than this, bars and dots run together, so curves are drawn.
const MOST_BARS: u32 = 60;

pub fn view(lab: &CoinLab) -> Html {
    let (forecast, ahead) = (lab.forecast(), lab.settings.ahead);
    let row = |name, (full, plug_in), text: fn(f64) -> String| [name, text(full), text(plug_in)];
    let digits = |value| format::significant(value, 3);
    let rows = [
        row(t!("coin.expected-heads"), (forecast.mean, forecast.mean), digits),
        row(t!("coin.sd"), forecast.sd, digits),
        row(t!("coin.all-heads"), forecast.ln_all_heads, format::exp),
    ];
    let set_ahead = on_value(|flips: f64| Setting::Ahead(flips as u32).into());
    let head = [t!("coin.quantity"), t!("coin.beta-binomial"), t!("coin.plug-in")];
    let text = html! {
        <>
            {slider_field(t!("coin.flips-ahead"), ahead.into(), Scale::Linear { min: 1.0, max: 100.0, step: 1.0 }, AHEAD, set_ahead)}
            {text_table(t!("coin.ahead"), &head, &rows)}
            <p class="note detail">{t!("coin.ahead-help", mean = format::probability(lab.posterior().mean()))}</p>
        </>
    };
    let description = t!(
        "coin.ahead-chart",
        total = words::count(ahead),
        mean = digits(forecast.mean),
        wide = digits(forecast.sd.0),
        narrow = digits(forecast.sd.1),
    );
    beside(text, chart(plot(&forecast, ahead), description))
}

fn plot(forecast: &Forecast, ahead: u32) -> Plot {
    let points = |chances: &[f64]| -> Vec<_> { (0..).map(f64::from).zip(chances.iter().copied()).collect() };
    let (full, plug_in) = (points(&forecast.beta_binomial), points(&forecast.plug_in));
    let top = full.iter().chain(&plug_in).map(|point| point.1).fold(0.0, f64::max);
    let (shape, dots) = if ahead <= MOST_BARS {
        (Shape::Bars(full, 0.8), plug_in.clone())
    } else {
        (Shape::Area(full), Vec::new())
    };
    // The Beta-Binomial is labelled on its wider flank, clear of the plug-in's peak.
    let flank =
        forecast.mean + forecast.sd.0 * if forecast.mean > f64::from(ahead) / 2.0 { -2.0 } else { 2.0 };
    let marks = vec![
        Mark::new(shape, Ink::Posterior).opacity(0.5).label_at(flank, t!("coin.beta-binomial")),
        Mark::new(Shape::Dots(dots), Ink::Series(1)),
        Mark::new(Shape::Line(plug_in), Ink::Series(1)).weight(0.7).label(t!("coin.plug-in")),
    ];
    let x = Axis::whole(t!("coin.heads-axis"), -0.6, f64::from(ahead) + 0.6);
    Plot { x, y: Axis::new(t!("coin.probability"), 0.0, 1.1 * top), marks }
}
