use crate::{letters, open, run};
use bayes::coin::{Beta, Counts};
use labs::coin::{Action, Data, Error, Preset, PriorEdit};

#[track_caller]
fn check_refused(link: &str, action: impl Into<Action>, error: Error) {
    let mut app = open(link);
    let before = app.link();
    assert_eq!(app.coin.update(action.into()), Err(error));
    assert_eq!(app.link(), before);
}

#[test]
fn changing_the_prior_keeps_the_data() {
    let mut app = open("#/coin?flips=HHT");
    run(&mut app, PriorEdit::A(2.5));
    assert_eq!(app.coin.posterior(), Beta::new(4.5, 2.0));
    run(&mut app, PriorEdit::Preset(Preset::Jeffreys));
    assert_eq!(app.coin.posterior(), Beta::new(2.5, 1.5));
}

#[test]
fn mean_and_strength_give_round_parameters() {
    let mut app = open("#/coin?a=1");
    run(&mut app, PriorEdit::Strength(10.0));
    run(&mut app, PriorEdit::Mean(0.7));
    assert_eq!(app.coin.prior(), Beta::new(7.0, 3.0));
    check_refused("#/coin?a=1", PriorEdit::Mean(1.0), Error::PriorOutOfRange { a: 2.0, b: 0.0 });
}

#[test]
fn every_spelling_gives_the_same_flips() {
    for text in [
        "HHTH",
        "h h\tt h",
        "1,1,0,1",
        "\u{FEFF}1\r\n1\r\n0\r\n1\r\n",
        "ｈＨ，ｔ　１",
        "表、表、裏、表",
        "正正反正",
        "正面 正面 反面 正面",
        "Heads, head, TAILS, H",
    ] {
        let mut app = open("#/coin");
        run(&mut app, Action::Enter(text.to_owned()));
        assert_eq!(letters(&app), "HHTH", "{text}");
    }
}

#[test]
fn a_stray_character_is_named_with_its_place() {
    for (text, character, line, column) in
        [("HHXT", 'X', 1, 3), ("表裏\n表 2", '2', 2, 3), ("1.0", '.', 1, 2)]
    {
        check_refused("#/coin", Action::Enter(text.to_owned()), Error::Stray { character, line, column });
    }
}

#[test]
fn nothing_passes_a_limit() {
    let full = "#/coin?heads=999999&tails=1";
    check_refused(full, Action::Add(true), Error::TooMany(1_000_001));
    check_refused(full, Action::Flip(100), Error::TooMany(1_000_100));
    let counts = |heads| Data::Counts { heads, tails: 0 };
    check_refused("#/coin", Action::Open { prior: None, data: counts(1 << 32) }, Error::TooMany(1 << 32));
    let tiny = Action::Open { prior: Some((1e-4, 1.0)), data: counts(1) };
    check_refused("#/coin", tiny, Error::PriorOutOfRange { a: 1e-4, b: 1.0 });
}

#[test]
fn opened_data_has_no_true_mu_and_can_be_undone() {
    let mut app = open("#/coin");
    let example = app.link();
    run(&mut app, Action::Open { prior: Some((0.5, 0.25)), data: Data::Sequence(vec![false, true]) });
    assert_eq!(app.link(), "#/coin?a=0.5&b=0.25&flips=TH");
    assert_eq!(app.coin.figure().truth, None);
    run(&mut app, Action::Undo);
    assert_eq!(app.link(), example);
}

#[test]
fn single_flips_are_the_same_as_a_batch_and_reset_starts_a_new_run() {
    let (mut singly, mut batch) = (open("#/coin?mu=0.4"), open("#/coin?mu=0.4"));
    (0..100).for_each(|_| run(&mut singly, Action::Flip(1)));
    run(&mut batch, Action::Flip(100));
    assert_eq!(letters(&singly), letters(&batch));
    run(&mut batch, Action::Reset);
    run(&mut batch, Action::Flip(100));
    assert_ne!(letters(&singly), letters(&batch));
}

#[test]
fn the_coin_falls_as_its_mu_says() {
    assert_eq!(open("#/coin?mu=0&draws=9000").coin.counts(), Counts::new(0, 9000));
    assert_eq!(open("#/coin?mu=1&draws=9000").coin.counts(), Counts::new(9000, 0));
    // Four standard deviations are 1,732.
    assert!(open("#/coin?mu=0.25&draws=1000000").coin.counts().heads.abs_diff(250_000) < 1732);
}

#[test]
fn counts_hold_at_every_n_across_chunks() {
    let mut app = open("#/coin?heads=9000&tails=7384");
    let (all, mut heads) = (letters(&app), 0);
    for (n, letter) in (1..).zip(all.chars()) {
        heads += u32::from(letter == 'H');
        run(&mut app, Action::Rewind(n));
        assert_eq!(app.coin.counts(), Counts::new(heads, n - heads));
    }
    assert_eq!(heads, 9000);
}

#[test]
fn shuffling_changes_the_order_and_no_result() {
    for link in ["#/coin", "#/coin?flips=HT"] {
        let mut app = open(link);
        for _ in 0..10 {
            let (order, readout) = (letters(&app), app.coin.readout());
            run(&mut app, Action::Shuffle);
            assert_ne!(letters(&app), order);
            assert_eq!(app.coin.readout(), readout);
        }
    }
}

#[test]
fn stepping_replays_the_flips_and_then_makes_new_ones() {
    let mut app = open("#/coin?flips=TT&mu=1&n=0");
    assert_eq!(app.coin.posterior(), Beta::FLAT);
    for expected in ["T", "TT", "TTH"] {
        run(&mut app, Action::Forward);
        assert_eq!(letters(&app), expected);
    }
    run(&mut app, Action::Back);
    run(&mut app, Action::TurnOver(0));
    assert_eq!(letters(&app), "HT");
    run(&mut app, Action::Add(false));
    assert_eq!(letters(&app), "HTHT");
}

#[test]
fn a_played_run_is_one_undo_step() {
    let mut app = open("#/coin?flips=T");
    (0..30).for_each(|_| run(&mut app, Action::Play));
    run(&mut app, Action::Undo);
    assert_eq!(letters(&app), "T");
    run(&mut app, Action::Redo);
    assert_eq!(app.coin.shown(), 31);
}

#[test]
fn a_mystery_coin_keeps_its_secret_until_revealed() {
    let mut app = open("#/coin");
    run(&mut app, Action::Mystery(2718));
    run(&mut app, Action::Flip(10_000));
    assert_eq!(app.link(), "#/coin?a=2&b=2&draws=10000&mystery=2718&seed=1");
    assert_eq!(app.coin.figure().truth, None);
    run(&mut app, Action::Reveal);
    assert!((app.coin.figure().truth.unwrap() - app.coin.posterior().mean()).abs() < 0.02);
}
