//! The learner's own data: typing, importing, links, storage and the workspace file.

mod editing;
mod keeping;
mod links;

use labs::job::{Memory, run_here};
use labs::network::Data;
use labs::network::own::jobs::{ReadTable, Reading};
use labs::network::own::{self, Origin};
use labs::{Action, App};
use tables::Settings;

const COMMUTE: &str = "rain,late\nyes,yes\nyes,yes\nyes,no\nno,no\nno,no\nno,yes\nno,no\n,no\n";
/// K2 of rain→late on those seven complete cases: 3!·4!/8! · 2!·1!/4! · 1!·3!/5!, which is 1/67,200.
const COMMUTE_K2: f64 = -11.115428526511241;

fn act(app: &mut App, action: impl Into<Action>) {
    app.update(action.into()).unwrap();
}

fn open(link: &str) -> App {
    let mut app = App::default();
    act(&mut app, Action::Load(link.into()));
    app
}

/// Sends the file in pieces of ten bytes, as the page does with larger ones.
fn imported(text: &str, settings: &Settings) -> Data {
    let (mut memory, mut offset) = (Memory::default(), 0);
    loop {
        let piece = text.as_bytes()[offset..text.len().min(offset + 10)].to_vec().into();
        match run_here(ReadTable { size: text.len(), offset, piece, settings: settings.clone() }, &mut memory)
        {
            Reading::Needs(next) => offset = next,
            Reading::Read(preview, id) => {
                return Origin::imported("commute.csv", id, settings, &preview)
                    .with(preview.dataset.unwrap());
            }
        }
    }
}

/// The commute imported, with rain→late drawn.
fn commuting() -> App {
    let mut app = open("#/network");
    act(&mut app, own::Action::Accept(imported(COMMUTE, &Settings::default())));
    act(&mut app, labs::network::editing::Action::Toggle(bayes::Edge::new(0, 1)));
    app
}

#[track_caller]
fn check_score(app: &App, expected: f64) {
    let score = app.network.scorer().total(&app.network.study().graph);
    assert!((score - expected).abs() < 1e-12, "{score} is not {expected}");
}

#[test]
fn an_import_keeps_the_score_and_can_be_undone() {
    let mut app = open("#/network?data=titanic&graph=Sex->Survived&score=bdeu&ess=10");
    let before = app.link();
    act(&mut app, own::Action::Accept(imported(COMMUTE, &Settings::default())));
    assert!(app.link().ends_with("&score=bdeu&ess=10"));
    assert_eq!(Origin::of(&app.network.study().data).unwrap().all_cases, Some(8));
    act(&mut app, labs::network::Action::Undo);
    assert_eq!(app.link(), before);
}

#[test]
fn a_restarted_worker_asks_for_the_file_again() {
    let job = ReadTable { size: 50, offset: 50, piece: Default::default(), settings: Settings::default() };
    assert!(matches!(run_here(job, &mut Memory::default()), Reading::Needs(0)));
}

#[test]
fn a_two_valued_column_becomes_the_coins_flips() {
    let mut app = commuting();
    let data = own::flips(app.network.study().table(), 1, 0);
    act(&mut app, labs::coin::Action::Open { prior: None, data });
    assert!(app.link_to(labs::app::Page::Coin, None).contains("flips=HHTTTHT"));

    let mut app = open("#/network?data=typed&var=A:x,y&cases=0,1,0&counts=2,3,4");
    let data = own::flips(app.network.study().table(), 0, 0);
    act(&mut app, labs::coin::Action::Open { prior: None, data });
    assert!(app.link_to(labs::app::Page::Coin, None).contains("heads=6&tails=3"));
}
