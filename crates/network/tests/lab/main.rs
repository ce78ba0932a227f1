//! The network lab: editing, links, and the readouts that explain the score.

mod editing;
mod explain;
mod links;

use kit::{Action, App};

fn open(link: &str) -> App {
    let mut app = App::of::<network::NetworkLab>();
    app.update(Action::Load(link.into())).unwrap_or_else(|error| panic!("{link}: {error:?}"));
    app
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 1e-10 * expected.abs().max(1.0), "{actual} is not {expected}");
}
