use crate::*;
use bayes::dataset::DatasetError;
use data::Error;
use data::edit::Edit::{self, *};

const PAIR: &str = "#/network?data=typed&var=A:x,y&var=B:u,v&cases=00,11,00&graph=A->B";

#[track_caller]
fn check(edits: &[Edit], expected: &str) {
    let mut app = open(PAIR);
    edits.iter().for_each(|edit| act(&mut app, data::Action::Edit(edit.clone())));
    assert_eq!(
        app.network().study().table(),
        open(&format!("#/network?data=typed&{expected}")).network().study().table()
    );
}

#[track_caller]
fn check_refused(link: &str, edit: Edit, error: Error) {
    let mut app = open(link);
    let refused = kit::Error::from(Into::<network::Error>::into(error));
    assert_eq!(app.update(data::Action::Edit(edit).into()), Err(refused));
    assert_eq!(app.link(), open(link).link());
}

#[test]
fn variables_states_and_cases_can_be_changed() {
    check(&[AddVariable, DeleteVariable(0)], "var=B:u,v&var=C:0,1&cases=00,10,00");
    check(
        &[AddState(0), RenameState { variable: 0, state: 2, label: " z ".into() }],
        "var=A:x,y,z&var=B:u,v&cases=00,11,00",
    );
    check(
        &[DeleteRow(0), SetCell { row: 1, variable: 0, state: 1 }, DeleteState { variable: 0, state: 0 }],
        "var=A:y&var=B:u,v&cases=01,00",
    );
    check(
        &[Count, AddCase(vec![0, 1]), SetCount { row: 1, cases: 9 }],
        "var=A:x,y&var=B:u,v&cases=00,11,01&counts=2,9,1",
    );
}

#[test]
fn an_edit_meant_for_another_table_changes_nothing() {
    check(
        &[DeleteRow(3), AddState(2), RenameState { variable: 0, state: 2, label: "z".into() }],
        "var=A:x,y&var=B:u,v&cases=00,11,00",
    );
}

#[test]
fn a_renamed_variable_keeps_its_edges() {
    let mut app = open(PAIR);
    act(&mut app, data::Action::Edit(RenameVariable { variable: 0, name: "Rain".into() }));
    assert!(app.link().contains("graph=Rain-%3EB"), "{}", app.link());
}

#[test]
fn a_declared_state_counts_without_a_case() {
    let mut app = open("#/network");
    for action in [
        data::Action::StartBlank,
        data::Action::Edit(DeleteVariable(1)),
        data::Action::Edit(AddCase(vec![0])),
    ] {
        act(&mut app, action);
    }
    check_score(&app, -2_f64.ln());
    act(&mut app, data::Action::Edit(AddState(0)));
    check_score(&app, -3_f64.ln());
}

#[test]
fn an_edit_that_would_lose_or_confuse_is_refused() {
    check_refused(PAIR, RenameVariable { variable: 0, name: "B".into() }, Error::NameTaken("B".into()));
    check_refused(PAIR, RenameState { variable: 0, state: 0, label: " ".into() }, Error::EmptyName);
    check_refused(PAIR, DeleteState { variable: 0, state: 1 }, Error::StateInUse("y".into()));
    check_refused(PAIR, SetCount { row: 0, cases: 999_999_999 }, Error::Table(DatasetError::TooManyCases));
    check_refused("#/network?data=typed&var=A:x", DeleteVariable(0), Error::LastVariable);
    check_refused("#/network?data=typed&var=A:x", DeleteState { variable: 0, state: 0 }, Error::LastState);
    let full: String = (0..64).map(|n| format!("&var=v{n}:x")).collect();
    check_refused(
        &format!("#/network?data=typed{full}"),
        AddVariable,
        Error::Table(DatasetError::TooManyVariables),
    );
}
