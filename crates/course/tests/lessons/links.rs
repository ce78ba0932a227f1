use course::HasCourse;
use course::lessons::{self, Knob, Lesson, State, find_equation};
use kit::Error;
use kit::link::{Cause, Keyword};
use kit::{Action, App};
use models::coin::HasCoin;

fn open(link: &str) -> App {
    let mut app = course::app();
    app.update(Action::Load(link.into())).unwrap();
    app
}

fn only_problem(app: &mut App, link: &str) -> (String, Cause) {
    match app.update(Action::Load(link.into())) {
        Err(Error::Link(problems)) if problems.len() == 1 => {
            (problems[0].name.clone(), problems[0].cause.clone())
        }
        other => panic!("{link} gave {other:?}"),
    }
}

#[test]
fn a_link_to_the_coins_lesson_carries_the_prior_and_the_flips() {
    let link = "#/lessons/coin/3.17?step=1&numbers=1&next=0&a=2&b=3&flips=HHT";
    let app = open(link);
    assert_eq!((app.lessons().place.as_deref(), app.lessons().get(Knob::NextFlip)), (Some("3.17"), 0));
    assert!(app.lessons().stepping && app.lessons().numbers);
    assert_eq!((app.coin().posterior().a, app.coin().posterior().b), (4.0, 4.0));
    assert_eq!(app.link(), link);
}

#[test]
fn a_link_without_the_coins_parameters_leaves_the_lab_alone() {
    let mut app = open("#/coin?a=7&b=1&flips=TT");
    for link in ["#/lessons", "#/lessons/coin/3.15?numbers=1&lang=ja", "#/lessons/network/theorem"] {
        app.update(Action::Load(link.into())).unwrap();
    }
    assert_eq!(only_problem(&mut app, "#/lessons/coin?utm=chat"), ("utm".into(), Cause::UnknownParameter));
    assert_eq!((app.coin().posterior().a, app.coin().posterior().b), (7.0, 3.0));
}

#[test]
fn every_setting_of_a_figure_comes_back_from_its_link() {
    for &knob in Knob::ALL {
        for value in knob.range() {
            let restores = |lesson: &&Lesson| {
                let mut app = open(&format!("#/lessons/{}", lesson.keyword()));
                app.update(lessons::Action::Turn(knob, value).into()).unwrap();
                assert_eq!(app.lessons().get(knob), value);
                open(&app.link()).lessons() == app.lessons()
            };
            assert!(Lesson::ALL.iter().any(|lesson| restores(&lesson)), "{knob:?} = {value}");
        }
    }
}

#[test]
fn bad_links_are_named() {
    let mut app = course::app();
    assert_eq!(only_problem(&mut app, "#/lessons/dice?a=2").1, Cause::UnknownPage);
    assert_eq!(app.lessons().lesson, None);
    assert_eq!(only_problem(&mut app, "#/lessons/coin/3.17/more").1, Cause::UnknownPage);
    assert_eq!(only_problem(&mut app, "#/lessons/network?case=11").0, "case");
    assert_eq!(app.lessons().get(Knob::Case), State::default().get(Knob::Case));
    assert_eq!(only_problem(&mut app, "#/lessons/search?case=2").1, Cause::UnknownParameter);
}

#[test]
fn an_equation_is_found_however_its_number_is_typed() {
    for text in ["3.17", " (3.17) ", "（３．１７）", "式3-17", "Eq. 3.17", "3。17", "3,17"] {
        assert_eq!(find_equation(text).as_deref(), Some("3.17"), "{text}");
    }
    for text in ["", "3.1", "3.9", "3.23", "4.17", "3.170", "13.17"] {
        assert_eq!(find_equation(text), None, "{text}");
    }
}
