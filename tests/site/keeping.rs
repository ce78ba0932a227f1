use crate::device::{Device, Tab};
use crate::*;
use bayes::Edge;
use data::edit::Edit::{self, *};
use kit::keep::Stored;
use kit::keep::{Content, EARLIER_BYTES, EARLIER_ITEMS, Item};
use network::Action::{Redo, Undo, UseExample};
use network::editing::Action::{Pin, Toggle};
use network::examples::Example;
use network::scoring;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::rc::Rc;

fn edit(edit: Edit) -> data::Action {
    data::Action::Edit(edit)
}

pub fn commuter(device: &Rc<Device>) -> Tab {
    let mut tab = device.open("#/network");
    tab.act(data::Action::Accept(imported(COMMUTE, &Settings::default())));
    tab.act(Toggle(Edge::new(0, 1)));
    tab
}

pub fn type_table(tab: &mut Tab, name: &str) {
    tab.act(data::Action::StartBlank);
    tab.act(edit(RenameVariable { variable: 0, name: name.into() }));
    tab.act(edit(AddCase(vec![0, 0])));
}

#[track_caller]
pub fn check_list(device: &Rc<Device>, expected: &[(&str, u64, u32)]) {
    let expected: Vec<_> =
        expected.iter().map(|&(name, cases, edges)| (name.to_owned(), cases, edges)).collect();
    assert_eq!(device.list(), expected);
}

#[test]
fn a_bare_lab_offers_the_last_study_and_does_not_replace_it() {
    let device = Device::new();
    assert!(!device.open("#/network").resume());
    commuter(&device);
    device.open("#/network").act(network::Action::ShowPanel(Some(network::Panel::Family)));
    let mut tab = device.open("#/network");
    assert!(tab.resume());
    check_score(&tab.app, COMMUTE_K2);
    tab.act(Pin);
    check_list(&device, &[("commute.csv", 7, 1)]);
}

#[test]
fn an_undone_deletion_stays_undone() {
    let device = Device::new();
    let mut tab = device.open("#/network");
    type_table(&mut tab, "Rain");
    tab.act(edit(DeleteVariable(1)));
    tab.act(Undo);
    check_list(&device, &[("Rain, B", 1, 0)]);
    let mut later = device.open("#/network");
    later.open_listed(0);
    assert!(later.address().starts_with("#/network?data=typed&var=Rain:0,1&var=B:0,1&cases=00"));
}

#[test]
fn the_bookmark_of_an_earlier_edit_opens_and_leaves_the_newer_study_alone() {
    let device = Device::new();
    let mut tab = commuter(&device);
    tab.act(edit(DeleteRow(0)));
    let bookmark = tab.address();
    tab.act(edit(DeleteRow(0)));

    let mut second = device.open(&bookmark);
    assert_eq!(second.study().table().case_count(), 6);
    check_list(&device, &[("commute.csv", 5, 1)]);
    second.act(Toggle(Edge::new(0, 1)));
    check_list(&device, &[("commute.csv", 6, 0), ("commute.csv", 5, 1)]);
}

#[test]
fn two_tabs_on_one_study_lose_nothing_of_each_others() {
    let device = Device::new();
    let mut first = commuter(&device);
    let mut second = device.open(&first.address());
    first.act(edit(DeleteRow(0)));
    second.act(Toggle(Edge::new(0, 1)));
    first.act(edit(DeleteRow(0)));
    check_list(&device, &[("commute.csv", 5, 1), ("commute.csv", 7, 0)]);
}

#[test]
fn importing_a_file_again_neither_doubles_nor_overwrites_its_study() {
    let device = Device::new();
    commuter(&device);
    for _ in 0..2 {
        device.open("#/network").act(data::Action::Accept(imported(COMMUTE, &Settings::default())));
    }
    check_list(&device, &[("commute.csv", 7, 0), ("commute.csv", 7, 1)]);
}

#[test]
fn one_table_from_two_files_keeps_each_studys_name() {
    let device = Device::new();
    commuter(&device);
    let data = imported(COMMUTE, &Settings::default());
    let copy = Origin { name: "copy.csv".into(), ..Origin::of(&data).unwrap().clone() }.with(data.table);
    device.open("#/network").act(data::Action::Accept(copy));
    let mut tab = device.open("#/network");
    for position in [0, 1] {
        tab.open_listed(position);
        tab.act(Pin);
    }
    check_list(&device, &[("commute.csv", 7, 1), ("copy.csv", 7, 0)]);
}

#[test]
fn two_typed_tables_that_begin_alike_are_two_studies() {
    let device = Device::new();
    let mut tab = device.open("#/network");
    type_table(&mut tab, "A");
    type_table(&mut tab, "A");
    tab.act(edit(AddCase(vec![1, 1])));
    check_list(&device, &[("A, B", 2, 0), ("A, B", 1, 0)]);
}

#[test]
fn deleting_a_study_removes_all_of_it_and_nothing_else() {
    let device = Device::new();
    type_table(&mut device.open("#/network"), "Wind");
    let mut tab = commuter(&device);
    tab.act(edit(DeleteRow(0)));
    tab.delete_listed(0);
    check_list(&device, &[("Wind, B", 1, 0)]);
    assert_eq!(device.storage.borrow().len(), 1);
    assert!(!tab.address().contains("rain") && !tab.app.network().history().can_undo());
}

#[test]
fn deleting_one_of_two_studies_on_a_table_leaves_the_other_whole() {
    let device = Device::new();
    commuter(&device);
    let mut tab = device.open("#/network");
    tab.act(data::Action::Accept(imported(COMMUTE, &Settings::default())));
    tab.delete_listed(0);
    tab.open_listed(0);
    check_score(&tab.app, COMMUTE_K2);
}

#[test]
fn a_refused_write_loses_nothing_and_is_made_up_for() {
    let device = Device::new();
    let mut tab = commuter(&device);
    device.is_full.set(true);
    tab.act(edit(DeleteRow(0)));
    check_list(&device, &[("commute.csv", 7, 1)]);
    device.is_full.set(false);
    tab.act(edit(DeleteRow(0)));
    check_list(&device, &[("commute.csv", 5, 1)]);
}

#[test]
fn earlier_versions_go_oldest_first_and_only_past_the_budget() {
    for (count, bytes) in [(EARLIER_ITEMS, 1), (5, EARLIER_BYTES / 5)] {
        let device = Device::new();
        let version =
            |n: usize| Item { owner: "old".into(), time: 0, bytes, content: Content::Table(n.to_string()) };
        let keys: Vec<_> = (0..count).map(|n| Item { time: n.min(1) as u64, ..version(n) }.key()).collect();
        device.storage.borrow_mut().extend(keys.iter().map(|key| (key.clone(), Vec::new())));
        let gone =
            || keys.iter().filter(|key| !device.storage.borrow().contains_key(*key)).collect::<Vec<_>>();
        let mut tab = commuter(&device);
        assert!(gone().is_empty());
        tab.act(edit(DeleteRow(0)));
        assert_eq!(gone(), [&keys[0]]);
    }
}

const TABLE_1: &[u8] = b"\x01\x0bcommute.csv\x0cca90656708db\x00\x01\x08\x02\
    \x04rain\x02\x03yes\x02no\x07\x00\x00\x00\x01\x01\x01\x01\
    \x04late\x02\x03yes\x02no\x07\x00\x00\x01\x01\x01\x00\x01\x00";
const LINK_1: &str = "#/network?data=file&name=commute.csv&id=ca90656708db&graph=rain-%3Elate&score=k2";

#[test]
fn a_stored_table_of_version_1_keeps_its_cases_and_its_id() {
    let data = imported(COMMUTE, &Settings::default());
    assert_eq!(Stored::decode(TABLE_1).map(Data::from).as_ref(), Some(&data));
    assert_eq!(Origin::of(&data).unwrap().stored(&data.table).encode(), TABLE_1);
    assert!(Stored::decode(&TABLE_1[..40]).is_none());
}

#[test]
fn storage_of_version_1_is_listed_opens_and_answers_its_links() {
    let device = Device::new();
    device.storage.borrow_mut().insert("ca90656708db 7 commute.csv".into(), TABLE_1.into());
    check_list(&device, &[("commute.csv", 7, 0)]);
    let mut tab = device.open("#/network");
    assert!(tab.resume());
    tab.act(Toggle(Edge::new(0, 1)));
    check_list(&device, &[("commute.csv", 7, 1)]);
    check_score(&device.open(LINK_1).app, COMMUTE_K2);
    tab.delete_listed(0);
    assert!(device.storage.borrow().is_empty());
}

#[test]
fn storage_of_version_2_keeps_its_numbers() {
    let device = Device::new();
    device.storage.borrow_mut().extend([
        ("2/DGNhOTA2NTY3MDhkYoCMhuatNEkADGNhOTA2NTY3MDhkYg".into(), TABLE_1.into()),
        (
            "2/DGNhOTA2NTY3MDhkYoCMhuatNFADAAtjb21tdXRlLmNzdgIHAQxjYTkwNjU2NzA4ZGIMMDEyMzQ1Njc4OWFi".into(),
            LINK_1.into(),
        ),
        (
            "2/DGNhOTA2NTY3MDhkYoCMhuatNFAEAAtjb21tdXRlLmNzdgIHAQxjYTkwNjU2NzA4ZGIMMDEyMzQ1Njc4OWFi".into(),
            LINK_1.into(),
        ),
        ("2/DGNhOTA2NTY3MDhkYoCMhuatNFACDDAxMjM0NTY3ODlhYg".into(), LINK_1.into()),
        ("2/DGNhOTA2NTY3MDhkYoCMhuatND8BDGNhOTA2NTY3MDhkYg".into(), COMMUTE.into()),
    ]);
    check_list(&device, &[("commute.csv", 7, 1)]);
    let mut tab = device.open("#/network");
    assert!(tab.shelf.find(&Content::File("ca90656708db".into())).is_some());
    assert!(matches!(tab.shelf.to_resume(tab.app.network()).unwrap().content, Content::Last(_)));
    tab.resume();
    check_score(&tab.app, COMMUTE_K2);
    check_score(&device.open("#/network?state=too-large&kept=0123456789ab").app, COMMUTE_K2);
}

#[test]
fn forgetting_leaves_nothing_to_undo_or_redo() {
    for undone in [0, 2] {
        let mut app = commuting();
        let link = network::flips::of_column(app.network().study().table(), 1, 0).unwrap();
        act(&mut app, Action::Send(link));
        act(&mut app, Action::Go(network::PAGE));
        (0..undone).for_each(|_| act(&mut app, Undo));
        act(&mut app, Action::Forget);
        assert!(!app.network().history().can_undo() && !app.network().history().can_redo());
        assert!(!app.coin().can_undo() && app.coin().experiment() == course::app().coin().experiment());
        assert!(app.link().starts_with("#/network?data=cooper-herskovits") && !app.link().contains("rain"));
    }
}

#[test]
fn forgetting_takes_a_sample_of_the_learners_graph_too() {
    let mut app = commuting();
    act(&mut app, network::sample::Action::UseDrawing);
    act(&mut app, Action::Forget);
    assert_eq!(app.link(), "#/network?data=cooper-herskovits&score=k2");
}

#[derive(Clone, Debug)]
enum Step {
    Import,
    Type,
    Example,
    Edit(Edit),
    Toggle(usize, usize),
    Score(u8),
    Pin,
    PutInLink(bool),
    Undo,
    Redo,
    Reload,
    Resume,
    OpenListed(usize),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    // Long names take some addresses past their limit, even compressed.
    let rename = (0..3_usize, "[a-c]{1,2}|[一-龥]{500}");
    let step = prop_oneof![
        1 => prop::sample::select(vec![Step::Import, Step::Type, Step::Example]),
        2 => prop::sample::select(vec![Step::Undo, Step::Undo, Step::Redo, Step::Pin]),
        2 => prop::sample::select(vec![Step::Reload, Step::Resume]),
        2 => prop::sample::select(vec![AddVariable, DeleteVariable(0), DeleteRow(0), AddState(1), Count]).prop_map(Step::Edit),
        2 => (0..2_u8).prop_map(|state| Step::Edit(AddCase(vec![state; 64]))),
        1 => rename.prop_map(|(variable, name)| Step::Edit(RenameVariable { variable, name })),
        2 => (0..3_usize, 0..3_usize).prop_map(|(from, to)| Step::Toggle(from, to)),
        1 => (1..9_u8).prop_map(Step::Score),
        1 => any::<bool>().prop_map(Step::PutInLink),
        1 => (0..3_usize).prop_map(Step::OpenListed),
    ];
    prop::collection::vec(step, 1..40)
}

fn take(step: Step, tab: &mut Tab, device: &Rc<Device>) {
    match step {
        Step::Import => tab.act(data::Action::Accept(imported(COMMUTE, &Settings::default()))),
        Step::Type => tab.act(data::Action::StartBlank),
        Step::Example => tab.act(UseExample(Example::Lizards)),
        Step::Edit(change) => tab.act(edit(change)),
        Step::Toggle(from, to) if from != to && from.max(to) < tab.study().graph.node_count() => {
            tab.act(Toggle(Edge::new(from, to)));
        }
        Step::Score(ess) => tab.act(scoring::Action::SetEss(ess.into())),
        Step::Pin => tab.act(Pin),
        Step::PutInLink(in_link) => tab.act(data::Action::PutInLink(in_link)),
        Step::Undo => tab.act(Undo),
        Step::Redo => tab.act(Redo),
        Step::Reload => *tab = device.open(&tab.address()),
        Step::Resume => {
            *tab = device.open("#/network");
            tab.resume();
        }
        Step::OpenListed(position) if position < tab.shelf.studies().len() => tab.open_listed(position),
        Step::Toggle(..) | Step::OpenListed(_) => {}
    }
}

/// What the learner sees of a study.
fn seen(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let study = tab.study().clone();
    (study.data.table, study.graph, study.positions, study.scoring, study.pins)
}

/// Another browser with the same storage, so that looking changes nothing.
fn copy(device: &Device) -> Rc<Device> {
    let copy = Device::new();
    copy.storage.borrow_mut().clone_from(&device.storage.borrow());
    copy
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(10), cases: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn after_any_edits_undos_and_restarts_the_kept_study_is_the_one_last_on_screen(steps in steps()) {
        let device = Device::new();
        let mut tab = commuter(&device);
        let mut bookmarks = Vec::new();
        for step in steps {
            take(step, &mut tab, &device);
            bookmarks.push((tab.address(), seen(&tab)));

            let mut restarted = copy(&device).open("#/network");
            restarted.resume();
            prop_assert_eq!(seen(&restarted), seen(&tab));

            if Origin::of(&tab.study().data).is_some() && tab.study().table().case_count() > 0 {
                let studies = tab.shelf.studies();
                let entries: Vec<_> = studies.iter().filter(|item| tab.shelf.is_on_screen(item, tab.app.network())).collect();
                prop_assert_eq!(entries.len(), 1);
                let mut listed = copy(&device).open("#/network");
                listed.open(entries[0]);
                prop_assert_eq!(seen(&listed), seen(&tab));
            }
        }
        for (address, shown) in bookmarks {
            prop_assert_eq!(seen(&copy(&device).open(&address)), shown);
        }
    }
}
