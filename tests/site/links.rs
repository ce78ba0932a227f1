use crate::*;
use data::edit::Edit;
use kit::Error;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tables::{Bins, Header, Role, Separator};

#[test]
fn links_of_version_1_keep_their_numbers() {
    for cases in ["cases=00,00,01,11,11,10,11", "cases=00000111111011", "cases=00,01,10,11&counts=2,1,1,3"] {
        check_score(
            &open(&format!("#/network?data=typed&var=rain:yes,no&var=late:yes,no&{cases}&graph=rain->late")),
            COMMUTE_K2,
        );
    }
}

#[test]
fn imported_data_enters_a_link_only_on_request() {
    let mut app = commuting();
    act(&mut app, data::Action::Edit(Edit::Count));
    assert!(
        app.link().starts_with("#/network?data=file&name=commute.csv&id=") && !app.link().contains("yes")
    );
    act(&mut app, data::Action::PutInLink(true));
    let elsewhere = open(&app.link());
    check_score(&elsewhere, COMMUTE_K2);
    assert_eq!(elsewhere.network().study(), app.network().study());
}

#[test]
fn a_link_asks_for_its_file_and_then_applies_whole() {
    let link = commuting().link().replace("score=k2", "score=k2&ess=5");
    let mut app = open(&format!("{link}&lang=ja"));
    assert_eq!(app.network().panels.data.awaited.as_ref().unwrap().name, "commute.csv");
    assert_eq!(app.network().study(), course::app().network().study());
    assert_eq!(app.link(), format!("{link}&lang=ja"));

    act(&mut app, data::Action::Accept(imported(COMMUTE, &Settings::default())));
    check_score(&app, COMMUTE_K2);
    assert_eq!(app.link(), format!("{link}&lang=ja"));
    assert!(app.network().panels.data.awaited.is_none() && app.network().panels.data.problems.is_empty());
}

#[test]
fn another_file_is_told_apart_and_named_in_the_problems() {
    let mut app = open(&commuting().link());
    let other = imported(&COMMUTE.replace("late", "wet"), &Settings::default());
    assert_ne!(Origin::of(&other).unwrap().id, app.network().panels.data.awaited.as_ref().unwrap().id);
    act(&mut app, data::Action::Accept(other));
    assert_eq!(app.network().panels.data.problems[0].name, "graph");
}

#[test]
fn a_link_carries_every_decision_of_the_preview() {
    let mut settings = Settings {
        header: Header::Line(1),
        skip_ragged: true,
        skip_bad_counts: true,
        keep_asides: true,
        ..Settings::default()
    };
    settings.source = tables::Source { encoding: 3, separator: Some(Separator::Comma), sheet: Some(1) };
    let roles = [
        Role::States,
        Role::LeftOut,
        Role::Counts,
        Role::Bins(Bins::EqualCounts(4)),
        Role::Bins(Bins::EqualWidths(2)),
        Role::Bins(Bins::Cuts(vec![-1.5, 2.0])),
    ];
    roles.into_iter().enumerate().for_each(|(column, role)| settings.choose(column).role = Some(role));
    let choice = settings.choose(0);
    (choice.name, choice.merge, choice.kept_markers) =
        (Some("a, b: 100%".into()), Some(false), vec![String::new(), "N/A".into()]);
    let mut app = open("#/network");
    act(&mut app, data::Action::Accept(imported(COMMUTE, &settings)));
    assert_eq!(open(&app.link()).network().panels.data.awaited.clone().unwrap().settings, settings);
}

#[test]
fn the_decisions_outlive_a_link_that_spells_the_table_out() {
    let mut settings = Settings::default();
    settings.choose(1).role = Some(Role::LeftOut);
    let mut app = open("#/network");
    act(&mut app, data::Action::Accept(imported(COMMUTE, &settings)));
    let private = app.link();
    act(&mut app, data::Action::PutInLink(true));
    let mut reloaded = open(&app.link());
    act(&mut reloaded, data::Action::PutInLink(false));
    assert_eq!(reloaded.link(), private);
}

#[test]
fn a_bad_table_is_named_and_the_lab_keeps_what_it_had() {
    for (query, name) in [
        ("", "var"),
        ("var=A", "var"),
        ("var=A:x,x", "var"),
        ("var=A:x&var=A:y", "var"),
        ("var=A:x,y&cases=0,2", "cases"),
        ("var=A:x,y&var=B:x,y&cases=0,100", "cases"),
        ("var=A:x,y&cases=0,1&counts=5", "counts"),
        ("var=A:x,y&cases=0,1&counts=5,-1", "counts"),
        ("var=A:x,y&cases=0,1&counts=1e9,1", "counts"),
    ] {
        let mut app = course::app();
        let Err(Error::Link(problems)) = app.update(Action::Load(format!("#/network?data=typed&{query}")))
        else {
            panic!("{query}")
        };
        assert_eq!(problems[0].name, name, "{query}");
        assert_eq!(app.network().study(), course::app().network().study());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_typed_table_comes_back_from_its_link(name in "x[ -~晴é]{0,8}y", label in "x[ -~晴é]{0,8}y", extra in 0..100_u8, rows in prop::collection::vec(any::<u8>(), 0..50)) {
        let mut app = open("#/network");
        act(&mut app, data::Action::StartBlank);
        let edits = [Edit::RenameVariable { variable: 0, name }, Edit::RenameState { variable: 1, state: 0, label }].into_iter()
            .chain((0..extra).map(|_| Edit::AddState(0)))
            .chain(rows.iter().map(|row| Edit::AddCase(vec![row % (extra + 2), row % 2])));
        edits.for_each(|edit| act(&mut app, data::Action::Edit(edit)));
        let reopened = open(&app.link());
        prop_assert_eq!(reopened.network().study(), app.network().study());
    }

    #[test]
    fn no_link_panics(query in "data=(typed|file)(&(var|cases|counts|of|read|id)=(A|B|0|1|z|é|,|:|%25|-1|1e9|cuts|sheet|header|name|widths){0,7}){0,6}") {
        let mut app = course::app();
        _ = app.update(Action::Load(format!("#/network?{query}")));
        prop_assert!(app.network().scorer().total(&app.network().study().graph) <= 1e-9);
    }
}
