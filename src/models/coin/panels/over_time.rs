//! The estimate as the flips come in.

use super::flips_axis;
use crate::models::coin::{curves, words};
use crate::prelude::*;
use models::coin::CoinLab;
use models::coin::panels::Estimate;

pub fn view(lab: &CoinLab) -> Html {
    let timeline = lab.estimates();
    let points = || timeline.points.iter().map(|(n, estimate)| (f64::from(*n), estimate));
    let path = |value: fn(&Estimate) -> f64| Shape::Line(points().map(|(n, at)| (n, value(at))).collect());
    let x = flips_axis(&timeline);
    // Labels keep their places along the part that has been drawn.
    let along = |share: f64| x.value(share * x.fraction(lab.shown().into()));
    let band = Shape::Band(points().map(|(n, at)| (n, at.band.low, at.band.high)).collect());
    let mut marks = vec![Mark::new(band, Ink::Posterior)];
    let upper = Mark::new(path(|at| at.band.high), Ink::Posterior).opacity(0.0);
    marks.push(upper.label_at(along(0.55), t!("coin.interval")));
    if let Some(mu) = lab.experiment().truth() {
        marks.push(Mark::new(Shape::Horizontal(mu), Ink::Truth).dashed().weight(0.75));
        marks.push(curves::label((x.value(0.35), mu), Ink::Truth, t!("coin.true-mu")));
    }
    let mle = Mark::new(path(|at| at.mle.unwrap_or(f64::NAN)), Ink::Likelihood).dotted();
    marks.push(mle.label_at(along(0.15), t!("coin.mle")));
    marks.push(
        Mark::new(path(|at| at.mean), Ink::Posterior)
            .weight(1.2)
            .label_at(along(0.75), t!("coin.posterior-mean")),
    );
    let (first, last) = (lab.prior().mean(), lab.posterior().mean());
    let now = f64::from(lab.shown());
    marks.extend(lab.counts().mle().map(|mle| Mark::new(Shape::Dots(vec![(now, mle)]), Ink::Likelihood)));
    marks.push(Mark::new(Shape::Dots(vec![(now, last)]), Ink::Posterior));
    let description = t!(
        "coin.over-time-chart",
        first = format::probability(first),
        last = format::probability(last),
        total = words::count(lab.shown()),
    );
    html! {
        <>
            {note(t!("coin.over-time-help"))}
            {chart(Plot { x, y: Axis::new("μ".into(), 0.0, 1.0), marks }, description)}
            {words::shuffle_note(lab)}
        </>
    }
}
