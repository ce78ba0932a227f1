//! What a study takes along to another table, and back through undo.

use crate::*;
use bayes::{Dataset, Variable};
use data::FirstReading;
use data::edit::Edit;
use network::Action::{Redo, Undo, UseExample};
use network::Dropped;
use network::examples::Example;
use network::sample::{self, Preset};
use tables::Role;

#[test]
fn what_another_data_set_cannot_take_is_announced_and_can_be_had_back() {
    let mut app =
        open("#/network?graph=x1->x2&pin=x2->x3&score=bd&cell-alpha=x2:present,x1:absent,2.5&max-parents=1");
    let before = app.link();
    act(&mut app, UseExample(Example::Titanic));
    assert_eq!(
        app.network().dropped(),
        Some(Dropped { edges: true, pins: true, alphas: true, constraints: true })
    );
    act(&mut app, Undo);
    assert_eq!((app.link(), app.network().dropped()), (before, None));
}

#[test]
fn leaving_the_opening_example_or_an_empty_graph_announces_nothing() {
    for link in ["#/network", "#/network?data=lizards&score=bdeu"] {
        let mut app = open(link);
        act(&mut app, UseExample(Example::Titanic));
        assert_eq!(app.network().dropped(), None);
    }
}

#[test]
fn a_parent_cap_stays_with_its_variables() {
    // Coronary and Asia both have Smoking.
    let mut app = open("#/network?data=coronary&max-parents=1&pin=Smoking->Pressure");
    act(&mut app, data::Action::Edit(Edit::DeleteRow(0)));
    assert_eq!(app.network().study().constraints.max_parents, Some(1));
    act(&mut app, sample::Action::Choose(Preset::Asia));
    assert_eq!(app.network().study().constraints.max_parents, None);
    assert!(app.network().study().pins.is_empty());
}

#[test]
fn an_alpha_in_a_link_from_before_the_lizards_were_mended_keeps_its_score() {
    let link =
        "#/network?data=lizards&graph=Species->Height&score=bd&cell-alpha=Height:high,Species:Sagrei,5";
    // By Python's lgamma, with the 5 on the 121 lizards once called high, and on the 43 that are.
    for (link, expected) in
        [(link.to_owned(), -818.7374422411864), (format!("{link}&labels=2"), -822.7326018223117)]
    {
        for app in [open(&link), open(&open(&link).link())] {
            let score = app.network().scorer().total(&app.network().study().graph);
            assert!((score - expected).abs() < 1e-9, "{link}: {score}");
        }
    }
}

#[test]
fn a_renamed_state_keeps_its_alpha() {
    let mut app = open("#/network?data=typed&var=A:x,y&cases=0&score=bd&cell-alpha=A:x,3");
    act(&mut app, data::Action::Edit(Edit::RenameState { variable: 0, state: 0, label: "z".into() }));
    check_score(&app, 0.75_f64.ln());
}

#[test]
fn a_column_that_is_renamed_in_a_second_reading_keeps_its_edges() {
    let text = COMMUTE.replace('\n', ",z\n").replacen(",z", ",extra", 1);
    let mut app = open("#/network");
    act(&mut app, data::Action::Accept(imported(&text, &Settings::default())));
    act(&mut app, network::editing::Action::Toggle(bayes::Edge::new(0, 1)));

    let mut first = FirstReading::of(Origin::of(&app.network().study().data).unwrap());
    let Reading { preview, id } = read(1, Some(&text), &first.settings, &mut Memory::default()).unwrap();
    first.recognise(&id, &preview);
    let mut settings = first.settings.clone();
    // The two names change places, so that matching by name would turn the edge round.
    settings.choose(0).name = Some("late".into());
    settings.choose(1).name = Some("rain".into());
    settings.choose(2).role = Some(Role::LeftOut);
    let preview = read(1, Some(&text), &settings, &mut Memory::default()).unwrap().preview;
    let action = first.action(app.network().study(), imported(&text, &settings), &settings, &preview);
    act(&mut app, action);
    assert!(app.link().contains("graph=late-%3Erain"), "{}", app.link());
    check_score(&app, COMMUTE_K2);
}

#[test]
fn undo_reaches_back_over_every_edit_of_a_large_table() {
    let variable = |n: usize| Variable { name: format!("v{n}"), states: vec!["0".into(), "1".into()] };
    let column = |n: usize| (0..200_000).map(|row: usize| u8::from(row % 37 == n)).collect();
    let table = Dataset::new((0..37).map(variable).collect(), (0..37).map(column).collect(), None).unwrap();
    let origin = Origin::of(&imported(COMMUTE, &Settings::default())).unwrap().clone();
    let mut app = open("#/network");
    act(&mut app, data::Action::Accept(origin.with(table.clone())));
    (0..12).for_each(|_| act(&mut app, data::Action::Edit(Edit::DeleteRow(0))));
    for deleted in (0..12).rev() {
        act(&mut app, Undo);
        let present = app.network().study().table();
        assert_eq!((present.row_count(), present.column(deleted)[0]), (200_000 - deleted, 1));
    }
    assert_eq!(**app.network().study().table(), table);
    act(&mut app, Redo);
    assert_eq!(app.network().study().table().column(0), &table.column(0)[1..]);
}
