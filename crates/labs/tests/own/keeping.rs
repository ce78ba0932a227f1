use crate::*;
use own::stored;
use own::workspace::{Fault, Open, Save, Workspace};

const WORKSPACE_1: &str = include_str!("workspace-1.json");

fn open_workspace(json: &[u8]) -> Result<App, Fault> {
    let mut app = App::default();
    for action in run_here(Open(json.to_vec().into()), &mut Memory::default())?.actions(&app) {
        act(&mut app, action);
    }
    Ok(app)
}

#[test]
fn a_workspace_holds_both_labs_and_the_imported_table() {
    let mut app = commuting();
    act(&mut app, labs::coin::Action::Flip(100_000));
    let reopened =
        open_workspace(&run_here(Save(Workspace::of(&app)), &mut Memory::default()).unwrap()).unwrap();
    assert_eq!(reopened.network.study(), app.network.study());
    assert_eq!(reopened.coin.posterior(), app.coin.posterior());
    assert_eq!(reopened.page, app.page);
}

#[test]
fn a_workspace_of_version_1_keeps_its_numbers() {
    let app = open_workspace(WORKSPACE_1.as_bytes()).unwrap();
    check_score(&app, COMMUTE_K2);
    assert_eq!((app.coin.posterior().a, app.coin.posterior().b), (5.0, 3.0));
    assert_eq!(Origin::of(&app.network.study().data).unwrap().all_cases, Some(8));
}

#[test]
fn a_file_that_is_no_sound_workspace_is_refused() {
    for (json, fault) in [
        ("[1, 2]".into(), Fault::NotAWorkspace),
        (WORKSPACE_1.replace("\"version\": 1", "\"version\": 2"), Fault::Newer),
        (WORKSPACE_1[..200].into(), Fault::Damaged),
        (WORKSPACE_1.replace("0001111", "0001112"), Fault::Damaged),
        (WORKSPACE_1.replace("0001111", "000111"), Fault::Damaged),
        (WORKSPACE_1.replace("\"late\"", "\"rain\""), Fault::Damaged),
        (WORKSPACE_1.replace("#/coin", "#/lessons"), Fault::Damaged),
    ] {
        assert_eq!(open_workspace(json.as_bytes()).err(), Some(fault), "{json}");
    }
}

#[test]
fn a_stored_table_of_version_1_keeps_its_cases_and_its_id() {
    let record = b"\x01\x0bcommute.csv\x0cca90656708db\x00\x01\x08\x02\
        \x04rain\x02\x03yes\x02no\x07\x00\x00\x00\x01\x01\x01\x01\
        \x04late\x02\x03yes\x02no\x07\x00\x00\x01\x01\x01\x00\x01\x00";
    let data = imported(COMMUTE, &Settings::default());
    assert_eq!(stored::decode(record).as_ref(), Some(&data));
    assert_eq!(stored::encode(Origin::of(&data).unwrap(), &data.table), record);
    assert_eq!(stored::decode(&record[..40]), None);
}

#[test]
fn forgetting_leaves_nothing_to_undo_or_redo() {
    for undone in [0, 2] {
        let mut app = commuting();
        let data = own::flips(app.network.study().table(), 1, 0);
        act(&mut app, labs::coin::Action::Open { prior: None, data });
        (0..undone).for_each(|_| act(&mut app, labs::network::Action::Undo));
        act(&mut app, own::Action::Forget);
        assert!(!app.network.history().can_undo() && !app.network.history().can_redo());
        assert!(!app.coin.can_undo() && app.coin.experiment() == App::default().coin.experiment());
        assert!(app.link().starts_with("#/network?data=cooper-herskovits") && !app.link().contains("rain"));
    }
}
