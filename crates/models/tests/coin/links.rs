use crate::{letters, open, run, try_open};
use bayes::coin::{Beta, Counts};
use kit::App;
use kit::Error;
use kit::link::{Keyword, MAX_LENGTH};
use models::coin::HasCoin;
use models::coin::{Action, Data, Panel, PriorEdit, PriorForm, Setting};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn only_a_bare_link_opens_the_example() {
    assert_eq!(open("#/coin?lang=ja").coin().posterior(), Beta::new(9.0, 5.0));
    assert_eq!(open("#/coin?b=3").coin().posterior(), Beta::new(1.0, 3.0));
}

/// Links in slides must open the same flips in every release. The expected flips come from a separate PCG32, in Python.
#[test]
fn frozen_links_keep_their_flips() {
    for (link, flips) in [
        ("#/coin?mu=0.25&draws=24", "HTHHHTHTHTHHTTHHTHTTTTTT"),
        ("#/coin?mystery=2718&seed=7&draws=24", "THTTTTTTTTTTTTTHTTTHTTTT"),
        ("#/coin?heads=7&tails=3", "HTHHHTHHTH"),
        ("#/coin?heads=7&tails=3&shuffle=5&flips=TT&draws=4", "THHTHHTHHHTTTHHH"),
        ("#/coin?bits=10.CwI", "HHTHTTTTTH"),
    ] {
        assert_eq!(letters(&open(link)), flips, "{link}");
    }
    let mut mystery = open("#/coin?mystery=2718");
    run(&mut mystery, Action::Reveal);
    assert_eq!(mystery.coin().figure().truth, Some(0.12));
}

#[test]
fn a_bad_value_is_named_and_the_rest_applies() {
    for (query, name) in [
        ("a=0", "a"),
        ("a=NaN", "a"),
        ("flips=HXT", "flips"),
        ("heads=1.5", "heads"),
        ("heads=600000&tails=600000", "tails"),
        ("heads=1000000&draws=1", "draws"),
        ("bits=99.AA", "bits"),
        ("mu=2", "mu"),
        ("mu=0.5&mystery=1", "mu"),
        ("flips=HT&n=3", "n"),
        ("interval=0.8", "interval"),
        ("interval=0:2", "interval"),
        ("priors=0:1", "priors"),
        ("priors=1:1,2:2,3:3", "priors"),
        ("level=100", "level"),
        ("zoom=yes", "zoom"),
    ] {
        let (app, result) = try_open(&format!("#/coin?b=7&{query}"));
        let Err(Error::Link(problems)) = result else { panic!("{query} was accepted") };
        assert_eq!(problems.iter().map(|problem| &problem.name).collect::<Vec<_>>(), [name]);
        assert_eq!(app.coin().prior().b, 7.0);
    }
}

#[test]
fn a_sequence_too_long_for_a_link_fits_as_counts() {
    let mut app = open("#/coin");
    run(&mut app, Action::Enter("HHT".repeat(3600)));
    assert!(app.link().len() <= MAX_LENGTH);
    run(&mut app, Action::Enter("HHT".repeat(4000)));
    assert!(app.link().len() > MAX_LENGTH);
    run(&mut app, Action::ForgetOrder);
    assert_eq!(app.link(), "#/coin?a=2&b=2&heads=8000&tails=4000");
    assert_eq!(app.coin().counts(), Counts::new(8000, 4000));
}

fn setting() -> impl Strategy<Value = Setting> {
    prop_oneof![
        prop::option::of(prop::sample::select(Panel::ALL)).prop_map(Setting::Panel),
        prop::sample::select(PriorForm::ALL).prop_map(Setting::Form),
        any::<bool>().prop_map(Setting::Likelihood),
        any::<bool>().prop_map(Setting::Trail),
        any::<bool>().prop_map(Setting::Zoom),
        (0.0..=1.0, 0.0..=1.0).prop_map(|(from, to)| Setting::Select(from, to)),
        (1.0..99.9).prop_map(Setting::Level),
        (0..3_usize, 0.0..9.0, 0.0..9.0).prop_map(|(index, a, b)| Setting::Rival { index, a, b }),
        (0..3_usize).prop_map(Setting::RemoveRival),
        (1..1000_u32).prop_map(Setting::Ahead),
        (1..60_u32).prop_map(Setting::Speed),
        prop::sample::select(&[Setting::Deselect, Setting::AddRival][..]),
    ]
}

fn action() -> impl Strategy<Value = Action> {
    use Action::*;
    let plain = vec![Shuffle, ForgetOrder, Reset, Reveal, Forward, Back, Play, Undo, Redo];
    prop_oneof![
        3 => prop::sample::select(plain),
        3 => (1..200_u32).prop_map(Flip),
        3 => setting().prop_map(Set),
        1 => (0..50_u64, 0..50_u64).prop_map(|(heads, tails)| Open { prior: None, data: Data::Counts { heads, tails } }),
        1 => "[HT]{0,150}".prop_map(Enter),
        1 => (0.0..50.0).prop_map(|a| Prior(PriorEdit::A(a))),
        1 => (0.0..=1.0).prop_map(|mean| Prior(PriorEdit::Mean(mean))),
        1 => any::<bool>().prop_map(Add),
        1 => (0..300_u32).prop_map(TurnOver),
        1 => (0..300_u32).prop_map(Rewind),
        1 => (0.0..=1.0).prop_map(SetMu),
        1 => any::<u32>().prop_map(Mystery),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_state_read_back_from_its_link_is_the_same(actions in prop::collection::vec(action(), 0..25)) {
        let mut app = App::of::<models::coin::CoinLab>();
        for action in actions {
            let before = app.link();
            if app.edit::<models::coin::CoinLab>().update(action).is_err() {
                prop_assert_eq!(app.link(), before);
            }
            let copy = open(&app.link()).coin().clone();
            prop_assert_eq!(copy.experiment(), app.coin().experiment());
            prop_assert_eq!(copy.shown(), app.coin().shown());
            prop_assert_eq!(&copy.settings, &app.coin().settings);
        }
    }

    #[test]
    fn undo_goes_all_the_way_back(actions in prop::collection::vec(action(), 0..25)) {
        let mut app = App::of::<models::coin::CoinLab>();
        actions.into_iter().for_each(|action| _ = app.edit::<models::coin::CoinLab>().update(action));
        while app.coin().can_undo() {
            run(&mut app, Action::Undo);
        }
        prop_assert_eq!(app.coin().experiment().clone(), App::of::<models::coin::CoinLab>().coin().experiment().clone());
    }
}
