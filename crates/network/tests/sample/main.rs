//! Sampling, recovering, and the layouts that show the result.

mod layout;
mod learning;
mod links;

use kit::{Action, App};
use network::HasNetwork;
use network::sample::Origin;

fn open(query: &str) -> App {
    let mut app = App::of::<network::NetworkLab>();
    app.update(Action::Load(format!("#/network?data=sample&{query}"))).unwrap();
    app
}

fn act(app: &mut App, action: impl Into<Action>) {
    app.update(action.into()).unwrap();
}

fn origin(app: &App) -> &Origin {
    Origin::of(app.network().study()).unwrap()
}
