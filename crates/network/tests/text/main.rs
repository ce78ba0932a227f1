//! The Text panel's state, with its jobs run in place.

mod misread;

use bayes::{Dag, Dataset, Edge, Illegal, Variable};
use kit::App;
use kit::Error;
use kit::job::{Memory, run_here};
use network::HasNetwork;
use network::sample::{self, Origin};
use network::text::{self, Action, Export, Format, Import};
use network::{Data, Study, editing, names};
use std::rc::Rc;

const RAIN: &str = "variable Rain { type discrete [2] { yes, no }; }
    variable Wet { type discrete [3] { yes, no, never }; }
    probability (Rain) { table 0.2, 0.8; }
    probability (Wet | Rain) { (yes) 1, 0, 0; (no) 0.1, 0.9, 0; }";

fn open(query: &str) -> App {
    let mut app = App::of::<network::NetworkLab>();
    app.update(kit::Action::Load(format!("#/network?{query}"))).unwrap();
    app
}

fn apply(app: &mut App, text: &str) -> Result<(), Error> {
    app.update(Action::Type(text.into()).into())?;
    let import = Import::new(text, app.network().study()).unwrap();
    let reading = import.at_once().map_or_else(|| run_here(import, &mut Memory::default()), Ok);
    app.update(Action::Apply(reading).into())
}

/// Whether there was a question to answer.
fn answer(app: &mut App, are_meant: bool) -> bool {
    let Some(reading) = app.network().panels.text.question(app.network().study()).cloned() else {
        return false;
    };
    app.update(Action::Apply(Ok(reading.settled(are_meant))).into()).unwrap();
    true
}

fn export(study: &Study, format: Format) -> Option<String> {
    run_here(Export::new(format, study), &mut Memory::default()).map(|written| written.text)
}

fn edges(app: &App) -> String {
    names::write_edges(app.network().study().table(), app.network().study().graph.edges())
}

#[test]
fn applying_replaces_every_edge_and_keeps_unnamed_variables() {
    let mut app = open("graph=x1->x2");
    apply(&mut app, "[x2][x3|x2]").unwrap();
    assert_eq!(export(app.network().study(), Format::Arrows).unwrap(), "x2 -> x3\nx1\n");
    // Cooper and Herskovits: 1/2772 for x1, 1/2772 for x2 alone, and 1/180 for x3 given x2.
    let score = app.network().scorer().total(&app.network().study().graph);
    assert!((score + (2772.0_f64 * 2772.0 * 180.0).ln()).abs() < 1e-12);
    app.update(network::Action::Undo.into()).unwrap();
    assert_eq!(edges(&app), "x1->x2");
}

#[test]
fn a_refused_text_names_its_cause_and_changes_nothing() {
    let mut app = open("graph=x1->x2");
    let unknown = network::Error::UnknownVariables(vec!["X1".into(), "x4".into()]);
    assert_eq!(apply(&mut app, "X1 -> x2, x4"), Err(kit::Error::from(unknown)));
    assert!(matches!(
        apply(&mut app, "x1 -> x2 -> x1"),
        Err(Error::Refused(refusal)) if matches!(refusal.reason(), Some(network::Error::Illegal { illegal: Illegal::Cycle(_), .. }))
    ));
    assert_eq!(edges(&app), "x1->x2");
}

#[test]
fn a_list_beside_an_arrow_changes_nothing_until_it_is_settled() {
    for (are_meant, expected) in [(true, "x1->x3,x2->x3"), (false, "x2->x3")] {
        let mut app = open("graph=x1->x2");
        apply(&mut app, "x1, x2 -> x3").unwrap();
        assert_eq!(edges(&app), "x1->x2");
        assert!(answer(&mut app, are_meant));
        assert_eq!(edges(&app), expected);
        assert!(!answer(&mut app, are_meant));
    }
}

#[test]
fn in_a_link_a_comma_only_ever_ends_a_chain() {
    assert_eq!(edges(&open("graph=x1,x2->x3")), "x2->x3");
    assert_eq!(edges(&open("graph=x1->x2,x3")), "x1->x2");
    assert_eq!(edges(&open("graph=x1,x2")), "");
}

#[test]
fn an_xmlbif_over_other_variables_becomes_a_samples_truth() {
    let mut app = open("");
    let text =
        "<BIF><NETWORK><VARIABLE><NAME>Rain</NAME><OUTCOME>yes</OUTCOME><OUTCOME>no</OUTCOME></VARIABLE>
        <DEFINITION><FOR>Rain</FOR><TABLE>0.2 0.8</TABLE></DEFINITION></NETWORK></BIF>";
    apply(&mut app, text).unwrap();
    assert_eq!(Origin::of(app.network().study()).unwrap().truth.network.tables, [[0.2, 0.8]]);
}

#[test]
fn what_is_written_is_read_back_on_the_same_data() {
    let source = open("data=coronary&graph=Smoking->M. Work->Family,P. Work->M. Work");
    for format in
        [Format::Arrows, Format::EdgeList, Format::ModelString, Format::Dot, Format::Dagitty, Format::Bif]
    {
        let mut app = open("data=coronary&graph=Pressure->Proteins");
        apply(&mut app, &export(source.network().study(), format).unwrap()).unwrap();
        assert_eq!((edges(&app), app.network().study().table().case_count()), (edges(&source), 1841));
    }
}

#[test]
fn a_bif_over_other_variables_brings_its_own_sample() {
    let mut app = open("score=bdeu&ess=10");
    apply(&mut app, RAIN).unwrap();
    let study = app.network().study();
    assert_eq!((&*edges(&app), study.table().case_count(), study.table().arity(1)), ("Rain->Wet", 1000, 3));
    assert_eq!(study.scoring.ess, 10.0);
    let mut again = App::of::<network::NetworkLab>();
    again.update(kit::Action::Load(app.link())).unwrap();
    assert_eq!(again.network().study(), study);
}

#[test]
fn a_bif_over_the_same_variables_sets_the_graph_and_offers_its_probabilities() {
    let mut app = open("graph=x1->x2");
    apply(&mut app, &RAIN.replace("Rain", "x3").replace("Wet", "x1")).unwrap();
    assert_eq!((&*edges(&app), app.network().study().table().case_count()), ("x3->x1", 10));
    let offered = app.network().panels.text.applied_network(app.network().study()).unwrap().clone();
    app.update(sample::Action::Load(offered).into()).unwrap();
    assert_eq!(Origin::of(app.network().study()).unwrap().truth.network.tables[0], [0.2, 0.8]);
}

#[test]
fn a_draft_gives_way_to_the_drawing_and_is_kept() {
    let mut app = open("graph=x1->x2");
    app.update(Action::Type("x1 ->".into()).into()).unwrap();
    assert!(app.network().panels.text.shown_draft(app.network().study()).is_some());
    app.update(editing::Action::Toggle(Edge::new(1, 2)).into()).unwrap();
    let (state, study) = (&app.network().panels.text, app.network().study());
    assert_eq!((state.shown_draft(study), state.hidden_draft(study)), (None, Some(&"x1 ->".into())));
}

#[test]
fn huge_exports_are_refused() {
    let variable = |index| Variable { name: format!("v{index}"), states: vec!["0".into(), "1".into()] };
    let column = |index: usize| (0..20_000_u32).map(|row| (row >> (index % 15) & 1) as u8).collect();
    let table = Dataset::new((0..64).map(variable).collect(), (0..64).map(column).collect(), None).unwrap();
    let data =
        Data { table: Rc::new(table), ..App::of::<network::NetworkLab>().network().study().data.clone() };
    let graph = Dag::from_edges(64, (1..64).map(|parent| Edge::new(parent, 0))).unwrap();
    let study = Study { graph, ..Study::new(data) };
    assert_eq!((export(&study, Format::Bif), export(&study, Format::R)), (None, None));
    assert!(export(&study, Format::Dot).is_some());
}

#[test]
fn a_file_that_is_not_text_says_why() {
    assert_eq!(text::file_text(vec![0x1f, 0x8b, 8]), Err(text::Error::Compressed));
    assert_eq!(text::file_text(vec![0x93, 0x56]), Err(text::Error::NotUtf8));
    assert_eq!(text::check_size(20_000_001.0), Err(text::Error::TooLarge));
}

#[test]
fn the_format_is_in_the_link() {
    assert!(open("panel=text&format=dagitty").link().contains("format=dagitty"));
}
