mod actions;
mod links;
mod readouts;

use kit::Error;
use kit::{Action, App};
use models::coin::HasCoin;

fn try_open(link: &str) -> (App, Result<(), Error>) {
    let mut app = App::of::<models::coin::CoinLab>();
    let result = app.update(Action::Load(link.to_owned()));
    (app, result)
}

#[track_caller]
fn open(link: &str) -> App {
    let (app, result) = try_open(link);
    assert_eq!(result, Ok(()), "{link}");
    app
}

#[track_caller]
fn run(app: &mut App, action: impl Into<Action>) {
    assert_eq!(app.update(action.into()), Ok(()));
}

/// The flips in view.
fn letters(app: &App) -> String {
    app.coin()
        .flips()
        .iter()
        .take(app.coin().shown() as usize)
        .map(|head| if head { 'H' } else { 'T' })
        .collect()
}

#[track_caller]
fn check_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 1e-9 * expected.abs(), "{actual}, expected {expected}");
}
