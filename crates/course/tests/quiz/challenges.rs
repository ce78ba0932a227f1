use crate::open;
use course::HasCourse;
use course::challenges::{Action, Challenge, Choice, Figure};
use kit::App;
use kit::link::Keyword;
use kit::{Error, View};
use models::coin;
use models::coin::HasCoin;
use network::HasNetwork;
use std::collections::BTreeSet;

fn act(app: &mut App, action: impl Into<kit::Action>) {
    app.update(action.into()).unwrap();
}

/// `figures` reads "name=value …", each value rounded as it is written. A `OneIn` is its denominator.
#[track_caller]
fn check(word: &str, right: Choice, figures: &str) {
    let verdict = Challenge::from_keyword(word).unwrap().verdict();
    let holding: Vec<_> = Choice::ALL.iter().copied().filter(|&choice| verdict.is_right(choice)).collect();
    assert_eq!(holding, [right], "{word}");
    assert_eq!(verdict.figures.len(), figures.split(' ').count(), "{word}");
    for (name, expected) in figures.split(' ').map(|pair| pair.split_once('=').unwrap()) {
        let value = match verdict.figures.iter().find(|figure| figure.0 == name).unwrap().1 {
            Figure::Number(value) | Figure::Score(value) => value,
            Figure::Count(count) => count as f64,
            Figure::OneIn(ln) => (-ln).exp(),
        };
        let decimals = expected.split_once('.').map_or(0, |parts| parts.1.len());
        assert_eq!(format!("{value:.decimals$}"), expected, "{word}: {name}");
    }
}

#[test]
fn the_coin_settles_its_nine_challenges() {
    check("three-heads", Choice::B, "heads=0.800 a=4 b=1");
    check("density", Choice::C, "height=2.94 area=0.543");
    check("likelihood", Choice::A, "area=1320.000");
    check("same-prediction", Choice::C, "flat=0.091 sure=0.0012");
    check("plug-in", Choice::A, "mean=0.800 full=0.286 plug-in=0.107");
    check("order", Choice::B, "heads=0.667 evidence=1320.000");
    check("prior-fades", Choice::B, "low=0.450 high=0.667 late-low=0.695 late-high=0.700");
    // The roots of 10/1452 and 20/1872.
    check("narrowing", Choice::C, "before=0.0830 after=0.1034");
    check("flexible", Choice::A, "fair=1024.000 unknown=1320.000");
}

#[test]
fn the_network_settles_its_seven_challenges() {
    check("more-edges", Choice::B, "fit=-14.44 more-fit=-14.18 family=180.000 larger=400.000");
    check("tiny-score", Choice::C, "score=0.00000000223 share=0.109 graphs=25");
    check("winner", Choice::B, "best=-26.9799 truth=-28.4253");
    check("direction", Choice::A, "chain=-21.2815 collider=-21.9058");
    check("flat-prior", Choice::C, "weak=1 usual=2");
    check("association", Choice::B, "few=0.73 some=1.76 many=9.44");
    check("greedy", Choice::C, "empty=-88.09 neighbour=-89.07 best=-68.32");
}

#[test]
fn the_text_answers_each_wrong_choice_and_names_each_state_and_figure() {
    for &challenge in Challenge::ALL {
        let text =
            std::fs::read_to_string(format!("../../content/en/strings/quiz/{}.toml", challenge.keyword()))
                .unwrap();
        let (verdict, states) = (challenge.verdict(), challenge.states().len());
        let wrong = Choice::ALL.iter().filter(|&&choice| !verdict.is_right(choice));
        let expected: BTreeSet<String> = ["title", "question", "a", "b", "c", "look", "why"]
            .map(String::from)
            .into_iter()
            .chain(wrong.map(|choice| format!("not-{}", choice.keyword())))
            .chain((1..=states).filter(|_| states > 1).map(|state| format!("state-{state}")))
            .collect();
        assert_eq!(
            text.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect::<BTreeSet<_>>(),
            expected
        );
        let slots = text
            .split('{')
            .filter_map(|rest| Some(rest.split_once('}')?.0))
            .filter(|slot| !slot.contains(' '));
        assert_eq!(slots.collect::<BTreeSet<_>>(), verdict.figures.iter().map(|figure| figure.0).collect());
    }
}

#[test]
fn looking_in_a_lab_is_one_undo_step_and_keeps_the_view() {
    for &challenge in Challenge::ALL {
        for (state, link) in challenge.states().iter().enumerate() {
            let mut app = open("#/coin?a=3&flips=TTH");
            act(&mut app, kit::Action::Load("#/network?data=titanic".into()));
            let (coin, study) = (app.coin().experiment().clone(), app.network().study().clone());
            act(&mut app, kit::Action::Load(format!("#/challenges/{}?view=projector", challenge.keyword())));
            act(&mut app, Action::Look(state));
            assert_eq!(app.link_to(app.page, None), open(link).link());
            assert_eq!((app.view, app.page), (Some(View::Projector), challenge.lab()));
            match app.page {
                models::coin::PAGE => act(&mut app, coin::Action::Undo),
                _ => act(&mut app, network::Action::Undo),
            }
            assert!(*app.coin().experiment() == coin && *app.network().study() == study, "{link}");
        }
    }
}

#[test]
fn the_explanation_needs_a_prediction_and_then_fixes_it() {
    let mut app = open("#/challenges/order");
    act(&mut app, Action::Explain);
    assert_eq!(app.link(), "#/challenges/order");
    for action in
        [Action::Guess(Choice::A), Action::Guess(Choice::C), Action::Explain, Action::Guess(Choice::B)]
    {
        act(&mut app, action);
    }
    assert_eq!(app.link(), "#/challenges/order?guess=c&explain=1");
    assert_eq!(open(&app.link()).challenges(), app.challenges());
}

#[test]
fn a_labs_address_keeps_the_challenge_and_a_shared_link_does_not() {
    let mut app = open("#/challenges/order?guess=c&explain=1");
    act(&mut app, Action::Look(1));
    let shared = "#/coin?a=1&b=1&flips=TTTHHHHHHH&panel=time";
    assert_eq!(app.link_to(models::coin::PAGE, None), shared);
    assert_eq!(app.link(), format!("{shared}&challenge=order&guess=c&look=2"));
    assert_eq!(open(&app.link()).challenges(), app.challenges());
    act(&mut app, Action::LeaveLab);
    assert_eq!(app.link(), shared);

    let awaiting = "#/network?data=file&id=0&challenge=winner&guess=a";
    assert_eq!(open(awaiting).link(), awaiting);
}

#[test]
fn a_bad_link_names_its_fault() {
    for (link, name, value) in [
        ("#/challenges/nope", "", "challenges/nope"),
        ("#/challenges/order/more", "", "challenges/order/more"),
        ("#/challenges/order?guess=d", "guess", "d"),
        ("#/challenges/order?explain=1", "guess", ""),
        ("#/coin?challenge=order", "guess", ""),
        ("#/coin?challenge=order&guess=a&look=3", "look", "3"),
        ("#/coin?challenge=greedy&guess=a", "challenge", "greedy"),
        ("#/practice/nope", "", "practice/nope"),
        ("#/practice/family?seed=-1", "seed", "-1"),
    ] {
        let Err(Error::Link(problems)) = course::app().update(kit::Action::Load(link.into())) else {
            panic!("{link}")
        };
        assert_eq!(
            problems.iter().map(|problem| (&*problem.name, &*problem.value)).collect::<Vec<_>>(),
            [(name, value)]
        );
    }
}
