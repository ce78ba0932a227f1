//! The coin's figures, on the lab's own prior and flips.

use super::{choice, dial, stepper, switch};
use crate::models::coin::{curves, words};
use crate::prelude::*;
use bayes::coin::Beta;
use course::HasCourse;
use course::lessons::coin::Shaded;
use course::lessons::{Knob, State};
use kit::number::HYPERPARAMETER;
use models::coin::HasCoin;
use models::coin::figure::Frame;
use models::coin::{Action, PriorEdit};

fn curve(frame: Frame, beta: Beta, ink: Ink) -> Vec<Mark> {
    let marks = [curves::area(frame, beta, frame.window, ink), curves::line(frame, beta, ink)];
    marks.into_iter().chain(curves::poles(frame, beta, ink)).collect()
}

fn density(beta: Beta, ink: Ink) -> Html {
    let (frame, mean) = (Frame::of(beta), format::probability(beta.mean()));
    let mut marks = curve(frame, beta, ink);
    marks.push(Mark::new(Shape::Vertical(beta.mean()), ink).dotted().label(t!("figure.mean", mean = mean)));
    chart(curves::plot(frame, marks), t!("figure.density-chart", beta = words::beta(beta), mean = mean))
}

/// The density's own curve, against an axis that is scaled to give it its area.
fn shaded(curve_shown: Shaded, normalised: bool, ink: Ink) -> Html {
    let shown = if normalised { curve_shown.normalised() } else { curve_shown };
    let (frame, (factor, power)) = (Frame::of(shown.shape), shown.scale());
    let area = if normalised { "1".into() } else { format::exp(shown.ln_area) };
    let mut plot = curves::plot(frame, curve(frame, shown.shape, ink));
    for mark in &mut plot.marks {
        if let Shape::Line(points) | Shape::Area(points) | Shape::Dots(points) = &mut mark.shape {
            points.iter_mut().for_each(|point| point.1 *= factor);
        }
    }
    plot.marks[1].label = Some(t!("figure.area", area = area));
    if !normalised {
        let title = if power == 0 {
            t!("figure.height")
        } else {
            t!("figure.height-in", unit = format!("1e{power}"))
        };
        plot.y = Axis::new(title, 0.0, frame.top * factor);
    }
    chart(plot, t!("figure.area-chart", beta = words::beta(shown.shape), area = area))
}

pub fn prior(app: &App) -> Html {
    let prior = app.coin().prior();
    let field = |name: &str, value, edit: fn(f64) -> PriorEdit| {
        let onchange = Callback::from(move |value| _ = dispatch(edit(value)));
        slider_field(name.into(), value, Scale::Log { from: -1, to: 2 }, HYPERPARAMETER, onchange)
    };
    html! { <>{density(prior, Ink::Prior)}{field("a", prior.a, PriorEdit::A)}{field("b", prior.b, PriorEdit::B)}</> }
}

pub fn area(app: &App) -> Html {
    let curve = Shaded::likelihood_times_prior(app.coin().prior(), app.coin().counts());
    html! {
        <>
            {shaded(curve, app.lessons().is_on(Knob::Divided), Ink::Posterior)}
            {switch(t!("figure.divide"), app.lessons(), Knob::Divided)}
        </>
    }
}

pub fn constant(state: &State) -> Html {
    html! { <>{dial("μ".into(), state, Knob::Percent, 100.0)}{switch(t!("figure.sweep"), state, Knob::Swept)}</> }
}

pub fn add_flips() -> Html {
    html! {
        <div class="row">
            {button(t!("figure.add-head"), on(Action::Add(true))).repeats()}
            {button(t!("figure.add-tail"), on(Action::Add(false))).repeats()}
        </div>
    }
}

pub fn integral(app: &App) -> Html {
    let state = app.lessons();
    let curve = Shaded::integrand(app.coin().prior(), state.is_on(Knob::NextFlip));
    html! {
        <>
            {shaded(curve, state.is_on(Knob::Multiplied), Ink::Prior)}
            <div class="row">
                {choice(t!("figure.next-flip"), state, Knob::NextFlip, &["x* = 0", "x* = 1"])}
                {switch(t!("figure.multiply"), state, Knob::Multiplied)}
            </div>
        </>
    }
}

pub fn cancel(state: &State) -> Html {
    stepper(t!("figure.next-stage"), state, Knob::Stage)
}

pub fn predictive(app: &App) -> Html {
    html! { <>{density(app.coin().posterior(), Ink::Posterior)}{add_flips()}</> }
}

pub fn evidence(app: &App) -> Html {
    let counts = app.coin().counts();
    html! {
        <>
            {crate::models::coin::factors(app.coin())}
            {words::shuffle_note(app.coin())}
            {button(t!("coin.shuffle"), on(Action::Shuffle)).repeats().disabled(counts.heads == 0 || counts.tails == 0)}
        </>
    }
}
