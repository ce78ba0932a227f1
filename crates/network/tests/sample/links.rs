use crate::{act, open, origin};
use kit::App;
use kit::Error;
use kit::link::Cause;
use kit::link::packed;
use network::HasNetwork;
use network::sample::{self, Action, Method, Preset};

fn reopened(app: &App) -> App {
    let mut again = App::of::<network::NetworkLab>();
    act(&mut again, kit::Action::Load(app.link()));
    again
}

/// The scores come from a separate sampler and `math.lgamma`, in Python.
#[test]
fn a_published_link_keeps_its_sample() {
    for (truth, k2) in [
        ("ten-cases", -3214.3322127667793),
        ("sprinkler", -3875.2753215836797),
        ("xor", -2803.905276134155),
        ("asia", -4619.757992063254),
    ] {
        let app = open(&format!("truth={truth}&cases=2000&sample-seed=3"));
        let score = app.network().scorer().total(&origin(&app).truth.network.dag);
        assert!((score - k2).abs() < 1e-9, "{truth}: {score}");
    }
}

/// Compressed by zlib.
#[test]
fn a_published_link_keeps_its_own_network() {
    let app = open("truth-tables=S1Q1ck6yejl7hU6FqrFjpZWVgZ6ZjoGeiXWyValOmVUiWNpAzwIoZgTExkBsDgA");
    let network = &origin(&app).truth.network;
    assert_eq!(network.variables[0].name, "a,b");
    assert_eq!(network.variables[0].states, ["雨", "x:y"]);
    assert_eq!(network.tables, [vec![0.6, 0.4], vec![0.8, 0.2, 0.3, 0.7]]);
}

#[test]
fn every_setting_survives_the_link() {
    let mut app = open("truth=asia&graph=Smoking->Cancer&score=bdeu");
    act(&mut app, Action::SetCases(37));
    act(&mut app, Action::SetSeed(u32::MAX));
    act(&mut app, Action::SetProbability { child: 1, cell: 3, value: 1e-7 / 3.0 });
    act(&mut app, Action::SetMethod(Method::HillClimb));
    act(&mut app, Action::Hide(true));
    let again = reopened(&app);
    assert_eq!(again.network().study(), app.network().study());
    assert_eq!((origin(&again).hidden, Method::in_use(again.network())), (true, Method::HillClimb));
    assert!(app.link().len() < 600, "{}", app.link());
}

#[test]
fn a_bad_network_is_named_and_the_lab_keeps_its_data() {
    let swelling = format!("a:x,y::{}", "0".repeat(40_000_000));
    let too_large = network::Error::from(sample::Error::TooManyCells).into();
    for (value, cause) in [
        ("!!".to_owned(), Cause::Malformed),
        (packed::pack("a:x,y::0.5,0.6"), Cause::Malformed),
        (packed::pack("a:x,y:b:1,0,1,0;b:x,y:a:1,0,1,0"), Cause::Malformed),
        (packed::pack("a:x,y:nobody:1,0,1,0"), Cause::Malformed),
        (packed::pack(&swelling), too_large),
    ] {
        let mut app = open("truth=xor");
        let outcome = app.update(kit::Action::Load(format!("#/network?data=sample&truth-tables={value}")));
        let Err(Error::Link(problems)) = outcome else { panic!("{value} was accepted") };
        assert_eq!((&*problems[0].name, &problems[0].cause), ("truth-tables", &cause));
        assert_eq!(origin(&app).truth.preset, Some(Preset::Xor));
    }
}

#[test]
fn the_drawn_graph_becomes_the_truth_with_its_posterior_means() {
    let mut app = App::of::<network::NetworkLab>();
    act(&mut app, kit::Action::Go(network::PAGE));
    act(&mut app, Action::UseDrawing);
    // x2 agrees with x1 in 4 of 5 cases either way, and 5/7 = 0.7143.
    assert_eq!(origin(&app).truth.network.tables[1], [0.7143, 0.2857, 0.2857, 0.7143]);
    assert_eq!(reopened(&app).network().study(), app.network().study());
    act(&mut app, network::Action::Undo);
    assert_eq!(app.network().study().table().case_count(), 10);
}

#[test]
fn an_edited_row_still_sums_to_one() {
    let mut app = open(&format!("truth-tables={}", packed::pack("a:x,y,z::0.5,0.3,0.2")));
    for (cell, value, row) in
        [(0, 0.8, [0.8, 0.12, 0.08]), (2, 1.0, [0.0, 0.0, 1.0]), (2, 0.4, [0.3, 0.3, 0.4])]
    {
        act(&mut app, Action::SetProbability { child: 0, cell, value });
        assert_eq!(origin(&app).truth.network.tables[0], row);
    }
}

#[test]
fn a_drag_is_one_undo_step_and_keeps_the_drawing() {
    let mut app = open("truth=xor&cases=10&graph=A->B");
    (11..=20).for_each(|cases| act(&mut app, Action::SetCases(cases)));
    assert_eq!(
        (app.network().scorer().data().case_count(), app.network().study().graph.edges().count()),
        (20, 1)
    );
    act(&mut app, network::Action::Undo);
    assert_eq!(origin(&app).cases, 10);
}

#[test]
fn edits_of_different_probabilities_are_undone_one_by_one() {
    let mut app = open("truth=ten-cases");
    for (child, cell, value) in [(0, 0, 0.1), (0, 0, 0.15), (1, 0, 0.5), (1, 2, 0.5)] {
        act(&mut app, Action::SetProbability { child, cell, value });
    }
    for expected in [[0.15, 0.5, 0.3], [0.15, 0.8, 0.3], [0.6, 0.8, 0.3]] {
        act(&mut app, network::Action::Undo);
        let tables = &origin(&app).truth.network.tables;
        assert_eq!([tables[0][0], tables[1][0], tables[1][2]], expected);
    }
}

#[test]
fn a_hidden_truth_stays_with_its_own_network() {
    let mut app = open("truth=sprinkler&hide-truth=1");
    act(&mut app, Action::SetCases(50));
    assert!(origin(&app).hidden);
    act(&mut app, Action::Choose(Preset::Xor));
    assert!(!origin(&app).hidden);
    act(&mut app, network::Action::Undo);
    assert!(origin(&app).hidden);
    act(&mut app, network::Action::UseExample(network::examples::Example::Titanic));
    act(&mut app, Action::Choose(Preset::Asia));
    assert!(!origin(&app).hidden);
}

#[test]
fn hiding_the_truth_clears_only_a_drawing_that_gives_it_away() {
    for (graph, edges_left) in [("A->C,B->C", 0), ("A->C", 1)] {
        let mut app = open(&format!("truth=xor&graph={graph}"));
        act(&mut app, Action::Hide(true));
        assert_eq!(app.network().study().graph.edges().count(), edges_left);
    }
}
