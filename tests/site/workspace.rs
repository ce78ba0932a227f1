use crate::device::{Device, Tab};
use crate::keeping::{check_list, commuter, type_table};
use crate::*;
use kit::keep::{Bundle, Item, open_link};
use kit::workspace::{Fault, Open, Save, Workspace};
use std::rc::Rc;

const WORKSPACE_1: &str = include_str!("workspace-1.json");
const WORKSPACE_2: &str = include_str!("workspace-2.json");

fn save(tab: &Tab, device: &Device) -> Vec<u8> {
    let bundle = |entry: &Item| {
        let summary = entry.summary().unwrap();
        let table = tab.shelf.table(&summary.table).map(|table| device.read(table).into());
        Bundle {
            summary,
            time: entry.time,
            link: open_link(tab.app.network(), entry, &device.read(entry)),
            table,
        }
    };
    let mut workspace = Workspace::of(&tab.app);
    workspace.kept = tab.shelf.studies().into_iter().map(bundle).collect();
    run_here(Save(workspace), &mut Memory::default()).unwrap().json.into_vec()
}

fn open_on(device: &Rc<Device>, json: &[u8]) -> Result<Tab, Fault> {
    let mut workspace = run_here(Open(json.to_vec().into()), &mut Memory::default())?;
    let mut tab = device.open("#/network");
    device.write(tab.shelf.add(std::mem::take(&mut workspace.kept)));
    workspace.actions().into_iter().for_each(|action| act(&mut tab.app, action));
    tab.keep();
    Ok(tab)
}

fn open_workspace(json: &[u8]) -> Result<App, Fault> {
    Ok(open_on(&Device::new(), json)?.app)
}

#[test]
fn a_workspace_holds_both_labs_and_every_kept_study() {
    let device = Device::new();
    let mut tab = commuter(&device);
    type_table(&mut tab, "Wind");
    tab.act(data::Action::Accept(imported(&COMMUTE.replace("late", "wet"), &Settings::default())));
    tab.act(models::coin::Action::Flip(100_000));
    let (json, other) = (save(&tab, &device), Device::new());
    for _ in 0..2 {
        let mut reopened = open_on(&other, &json).unwrap();
        assert_eq!(reopened.study(), tab.study());
        assert_eq!(reopened.app.coin().posterior(), tab.app.coin().posterior());
        assert_eq!(reopened.app.page, tab.app.page);
        check_list(&other, &[("commute.csv", 7, 0), ("Wind, B", 1, 0), ("commute.csv", 7, 1)]);
        reopened.open_listed(2);
        check_score(&reopened.app, COMMUTE_K2);
    }
}

#[test]
fn a_typed_table_from_a_workspace_is_kept() {
    let app = open("#/network?data=typed&var=A:x,y&cases=0,1");
    let saved = run_here(Save(Workspace::of(&app)), &mut Memory::default()).unwrap();
    let device = Device::new();
    open_on(&device, &saved.json).unwrap();
    check_list(&device, &[("A", 2, 0)]);
}

#[test]
fn a_workspace_of_version_2_keeps_its_numbers() {
    let device = Device::new();
    let mut tab = open_on(&device, WORKSPACE_2.as_bytes()).unwrap();
    assert_eq!(tab.study().table().case_count(), 2201);
    check_list(&device, &[("A", 2, 0), ("commute.csv", 7, 1)]);
    tab.open_listed(1);
    check_score(&tab.app, COMMUTE_K2);
    // 1!·1!/3!
    tab.open_listed(0);
    check_score(&tab.app, -6_f64.ln());
}

#[test]
fn a_workspace_of_version_1_keeps_its_numbers() {
    let app = open_workspace(WORKSPACE_1.as_bytes()).unwrap();
    check_score(&app, COMMUTE_K2);
    assert_eq!((app.coin().posterior().a, app.coin().posterior().b), (5.0, 3.0));
    assert_eq!(Origin::of(&app.network().study().data).unwrap().all_cases, Some(8));
}

#[test]
fn a_file_that_is_no_sound_workspace_is_refused() {
    for (json, fault) in [
        ("[1, 2]".into(), Fault::NotAWorkspace),
        (WORKSPACE_1.replace("\"version\": 1", "\"version\": 3"), Fault::Newer),
        (WORKSPACE_2.replace("0001111", "0001110"), Fault::Damaged),
        (WORKSPACE_1[..200].into(), Fault::Damaged),
        (WORKSPACE_1.replace("0001111", "0001112"), Fault::Damaged),
        (WORKSPACE_1.replace("0001111", "000111"), Fault::Damaged),
        (WORKSPACE_1.replace("\"late\"", "\"rain\""), Fault::Damaged),
        (WORKSPACE_1.replace("#/coin", "#/lessons"), Fault::Damaged),
    ] {
        assert_eq!(open_workspace(json.as_bytes()).err(), Some(fault), "{json}");
    }
}
