//! The labs and the course together: the learner's data, storage, the workspace file, and pages that load late.

mod addresses;
mod carrying;
mod device;
mod editing;
mod keeping;
mod layers;
mod links;
mod sending;
mod waking;
mod workspace;

use course::HasCourse;
use kit::job::{Attachment, Memory, run_here};
use kit::{Action, App};
use models::coin::HasCoin;
use network::Data;
use network::HasNetwork;
use network::data::jobs::{ReadTable, Reading};
use network::data::{self, Origin};
use tables::Settings;

const COMMUTE: &str = "rain,late\nyes,yes\nyes,yes\nyes,no\nno,no\nno,no\nno,yes\nno,no\n,no\n";
/// K2 of rain→late on those seven complete cases: 3!·4!/8! · 2!·1!/4! · 1!·3!/5!, which is 1/67,200.
const COMMUTE_K2: f64 = -11.115428526511241;

fn act(app: &mut App, action: impl Into<Action>) {
    app.update(action.into()).unwrap();
}

fn open(link: &str) -> App {
    let mut app = course::app();
    act(&mut app, Action::Load(kit::link::unpack(link)));
    app
}

fn read(file: u32, text: Option<&str>, settings: &Settings, memory: &mut Memory) -> Option<Reading> {
    let bytes = text.map(Vec::from);
    *memory.slot() = Some(Attachment(Box::new(move || bytes)));
    run_here(ReadTable { file, settings: settings.clone() }, memory)
}

fn imported(text: &str, settings: &Settings) -> Data {
    let Reading { preview, id } = read(1, Some(text), settings, &mut Memory::default()).unwrap();
    Origin::imported("commute.csv", id, settings, &preview).with(preview.dataset.unwrap())
}

/// The commute imported, with rain→late drawn.
fn commuting() -> App {
    let mut app = open("#/network");
    act(&mut app, data::Action::Accept(imported(COMMUTE, &Settings::default())));
    act(&mut app, network::editing::Action::Toggle(bayes::Edge::new(0, 1)));
    app
}

#[track_caller]
fn check_score(app: &App, expected: f64) {
    let score = app.network().scorer().total(&app.network().study().graph);
    assert!((score - expected).abs() < 1e-12, "{score} is not {expected}");
}

#[test]
fn an_import_keeps_the_score_and_can_be_undone() {
    let mut app = open("#/network?data=titanic&graph=Sex->Survived&score=bdeu&ess=10");
    let before = app.link();
    act(&mut app, data::Action::Accept(imported(COMMUTE, &Settings::default())));
    assert!(app.link().ends_with("&score=bdeu&ess=10"));
    assert_eq!(Origin::of(&app.network().study().data).unwrap().all_cases, Some(8));
    act(&mut app, network::Action::Undo);
    assert_eq!(app.link(), before);
}

#[test]
fn the_worker_reads_each_file_once_and_never_answers_with_an_earlier_one() {
    let memory = &mut Memory::default();
    let mut cases = |file, text| Some(read(file, text, &Settings::default(), memory)?.preview.cases);
    assert_eq!(cases(1, Some(COMMUTE)), Some(7));
    assert_eq!(cases(1, None), Some(7));
    assert_eq!(cases(2, Some("a\nx\ny\n")), Some(2));
    assert_eq!(cases(3, None), None);
}
