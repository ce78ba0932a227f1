use crate::device::Device;
use crate::*;
use bayes::Edge;
use course::practice;
use kit::link::{Address, Keyword, MAX_LENGTH};
use kit::{Error, Language};
use network::editing::Action::Toggle;

const QUESTIONS: [&str; 7] = [
    "あなたは平日の朝に朝食をどのくらいの頻度で食べていますか",
    "通学にはどのような交通手段をおもに利用していますか",
    "一週間のうち運動をする日は平均して何日くらいありますか",
    "夜に寝る直前までスマートフォンを使うことがありますか",
    "授業の予習と復習にかける時間は十分だと思いますか",
    "アルバイトをしている場合その時間は負担になっていますか",
    "現在の大学生活に全体としてどの程度満足していますか",
];

fn survey() -> App {
    let text = format!("{}\n{}", QUESTIONS.join(","), "x,x,x,x,x,x,x\ny,y,y,y,y,y,y\n".repeat(3));
    let mut app = open("#/network?lang=ja");
    act(&mut app, data::Action::Accept(imported(&text, &Settings::default())));
    (0..6).for_each(|from| act(&mut app, Toggle(Edge::new(from, from + 1))));
    app
}

#[test]
fn a_long_link_is_compressed_and_opens_elsewhere() {
    let mut app = survey();
    act(&mut app, data::Action::PutInLink(true));
    assert!(app.link().len() > MAX_LENGTH);
    let Address::Whole(address) = Address::of(&app.link()) else { panic!("too large") };
    assert!(address.len() <= MAX_LENGTH && address.is_ascii() && address.ends_with("&lang=ja"), "{address}");
    assert_eq!(open(&address).network().study(), app.network().study());
}

#[test]
fn a_compressed_link_asks_for_its_file_and_then_applies_whole() {
    let app = survey();
    let mut elsewhere = open(&Address::of(&app.link()).fragment());
    assert_eq!(elsewhere.link(), app.link());
    act(&mut elsewhere, data::Action::Accept(app.network().study().data.clone()));
    assert_eq!(elsewhere.network().study().graph.edges().count(), 6);
}

/// Compressed by Python's zlib.
const PACKED: &str =
    "#/network?packed=S0ksSbQtqSxITVErSyyyfTl7hVVlarFOXj6Ym5NYkgrjJycWpxbbGoCAIRgAKbX0osSCDJAuXTuQWgA";

#[test]
fn a_compressed_link_keeps_its_numbers() {
    let app = open(&format!("{PACKED}&lang=zh"));
    check_score(&app, COMMUTE_K2);
    assert_eq!(app.language.map(Language::keyword), Some("zh"));
}

#[test]
fn a_compressed_link_that_was_cut_short_is_named_and_changes_no_lab() {
    let mut app = commuting();
    let Err(Error::Link(problems)) = app.update(Action::Load(kit::link::unpack(&PACKED[..60]))) else {
        panic!()
    };
    assert_eq!(problems[0].name, "packed");
    check_score(&app, COMMUTE_K2);
}

#[test]
fn an_address_too_large_for_any_link_reopens_on_this_device() {
    let device = Device::new();
    let mut tab = device.open("#/coin?mu=0.5&draws=50000");
    let flips = (0..50_000).map(|flip| tab.app.coin().flips().is_head(flip)).collect();
    tab.act(models::coin::Action::Open { prior: None, data: models::coin::Data::Sequence(flips) });
    assert!(tab.address().starts_with("#/coin?state=too-large&kept="), "{}", tab.address());
    assert_eq!(device.open(&tab.address()).app.link(), tab.app.link());
}

#[test]
fn back_from_the_lab_a_lesson_has_the_new_numbers() {
    let lesson = "#/lessons/coin/3.15?a=2&b=2&flips=HT";
    for (action, a) in [(Action::Return(lesson.into()), 5.0), (Action::Load(lesson.into()), 3.0)] {
        let mut app = open("#/coin?a=2&b=2&flips=HTHH");
        act(&mut app, action);
        assert_eq!((app.page, app.coin().posterior().a), (course::lessons::PAGE, a));
    }
}

#[test]
fn back_from_the_lab_an_exercise_has_the_typed_answer() {
    let exercise = "#/practice/update?seed=4";
    let work =
        practice::Work { typed: ["12".into(), "3".into()], solution_shown: true, ..Default::default() };
    let mut app = open(exercise);
    act(&mut app, practice::Action::Work(work.clone()));
    act(&mut app, practice::Action::CheckInLab);
    act(&mut app, Action::Return(exercise.into()));
    assert_eq!(app.practice().work(), work);
    act(&mut app, Action::Load("#/practice/update?seed=5".into()));
    assert_eq!(app.practice().work(), practice::Work::default());
}

#[test]
fn an_answered_challenge_is_shared_as_its_question() {
    assert_eq!(open("#/challenges/order?guess=a&explain=1").shared_link(None), "#/challenges/order");
}
