use crate::{letters, open, run};
use bayes::coin::{Beta, Counts};
use kit::limits::Excess;
use models::coin::HasCoin;
use models::coin::{Action, Data, Error, Preset, PriorEdit};

#[track_caller]
fn check_refused(link: &str, action: impl Into<Action>, error: Error) {
    let mut app = open(link);
    let before = app.link();
    assert_eq!(app.edit::<models::coin::CoinLab>().update(action.into()), Err(error));
    assert_eq!(app.link(), before);
}

#[test]
fn changing_the_prior_keeps_the_data() {
    let mut app = open("#/coin?flips=HHT");
    run(&mut app, PriorEdit::A(2.5));
    assert_eq!(app.coin().posterior(), Beta::new(4.5, 2.0));
    run(&mut app, PriorEdit::Preset(Preset::Jeffreys));
    assert_eq!(app.coin().posterior(), Beta::new(2.5, 1.5));
}

#[test]
fn mean_and_strength_give_round_parameters() {
    let mut app = open("#/coin?a=1");
    run(&mut app, PriorEdit::Strength(10.0));
    run(&mut app, PriorEdit::Mean(0.7));
    assert_eq!(app.coin().prior(), Beta::new(7.0, 3.0));
    check_refused("#/coin?a=1", PriorEdit::Mean(1.0), Excess::PriorOutOfRange { a: 2.0, b: 0.0 }.into());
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
    check_refused(full, Action::Add(true), Excess::TooMany(1_000_001).into());
    check_refused(full, Action::Flip(100), Excess::TooMany(1_000_100).into());
    let counts = |heads| Data::Counts { heads, tails: 0 };
    check_refused(
        "#/coin",
        Action::Open { prior: None, data: counts(1 << 32) },
        Excess::TooMany(1 << 32).into(),
    );
    let tiny = Action::Open { prior: Some((1e-4, 1.0)), data: counts(1) };
    check_refused("#/coin", tiny, Excess::PriorOutOfRange { a: 1e-4, b: 1.0 }.into());
}

#[test]
fn opened_data_has_no_true_mu_and_can_be_undone() {
    let mut app = open("#/coin");
    let example = app.link();
    run(&mut app, Action::Open { prior: Some((0.5, 0.25)), data: Data::Sequence(vec![false, true]) });
    assert_eq!(app.link(), "#/coin?a=0.5&b=0.25&flips=TH");
    assert_eq!(app.coin().figure().truth, None);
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
    assert_eq!(open("#/coin?mu=0&draws=9000").coin().counts(), Counts::new(0, 9000));
    assert_eq!(open("#/coin?mu=1&draws=9000").coin().counts(), Counts::new(9000, 0));
    // Four standard deviations are 1,732.
    assert!(open("#/coin?mu=0.25&draws=1000000").coin().counts().heads.abs_diff(250_000) < 1732);
}

#[test]
fn counts_hold_at_every_n_across_chunks() {
    let mut app = open("#/coin?heads=9000&tails=7384");
    let (all, mut heads) = (letters(&app), 0);
    for (n, letter) in (1..).zip(all.chars()) {
        heads += u32::from(letter == 'H');
        run(&mut app, Action::Rewind(n));
        assert_eq!(app.coin().counts(), Counts::new(heads, n - heads));
    }
    assert_eq!(heads, 9000);
}

#[test]
fn shuffling_changes_the_order_and_no_result() {
    for link in ["#/coin", "#/coin?flips=HT"] {
        let mut app = open(link);
        for _ in 0..10 {
            let (order, readout) = (letters(&app), app.coin().readout());
            run(&mut app, Action::Shuffle);
            assert_ne!(letters(&app), order);
            assert_eq!(app.coin().readout(), readout);
        }
    }
}

#[test]
fn stepping_replays_the_flips_and_adds_none() {
    let mut app = open("#/coin?flips=TT&mu=1&n=0");
    assert_eq!(app.coin().posterior(), Beta::FLAT);
    for expected in ["T", "TT", "TT"] {
        run(&mut app, Action::Forward);
        assert_eq!(letters(&app), expected);
    }
    run(&mut app, Action::Back);
    run(&mut app, Action::TurnOver(0));
    assert_eq!(letters(&app), "H");
    run(&mut app, Action::Add(false));
    assert_eq!(letters(&app), "HTT");
}

#[test]
fn only_play_on_a_coins_own_run_goes_past_the_end() {
    for (query, after_play) in [
        ("flips=HHT", 3),
        ("flips=HHT&mu=0.9&n=1", 3),
        ("heads=2&tails=1", 3),
        ("flips=H&draws=2", 3),
        ("mu=0.9&draws=3", 13),
        ("mystery=1&draws=3", 13),
    ] {
        let mut app = open(&format!("#/coin?{query}"));
        (0..10).for_each(|_| run(&mut app, Action::Forward));
        assert_eq!(app.coin().shown(), 3, "{query}");
        (0..10).for_each(|_| run(&mut app, Action::Play));
        assert_eq!(app.coin().shown(), after_play, "{query}");
    }
}

#[test]
fn a_played_run_is_one_undo_step() {
    let mut app = open("#/coin?mu=0&draws=1");
    (0..30).for_each(|_| run(&mut app, Action::Play));
    run(&mut app, Action::Undo);
    assert_eq!(letters(&app), "T");
    run(&mut app, Action::Redo);
    assert_eq!(app.coin().shown(), 31);
}

#[test]
fn a_truth_is_drawn_only_over_its_own_flips_or_when_a_link_states_it() {
    use Action::*;
    for (query, actions, truth) in [
        ("", vec![Flip(5), Shuffle], Some(0.75)),
        ("", vec![Add(true)], None),
        ("", vec![Reset, Add(true), Flip(5)], None),
        ("", vec![TurnOver(2)], None),
        ("", vec![Add(true), Undo], Some(0.75)),
        ("", vec![Add(true), Reset, Flip(1)], Some(0.75)),
        ("?flips=HHT", vec![Flip(1)], None),
        ("?flips=HHT", vec![SetMu(0.9), Flip(1)], None),
        ("?flips=HHT&mu=0.9", vec![Flip(1)], Some(0.9)),
        ("?flips=HHT&mu=0.9", vec![SetMu(0.2)], None),
        ("?a=1", vec![Flip(1)], Some(0.5)),
        ("?mystery=2718", vec![Flip(9), Shuffle, Reveal], Some(0.12)),
        ("?mystery=2718", vec![Flip(9), Add(true), Reveal], None),
    ] {
        let (mut app, case) = (open(&format!("#/coin{query}")), format!("{query} {actions:?}"));
        actions.into_iter().for_each(|action| run(&mut app, action));
        assert_eq!(app.coin().figure().truth, truth, "{case}");
        assert_eq!(open(&app.link()).coin().figure().truth, truth, "{case}");
    }
}

/// The expected flips come from a separate PCG32, in Python.
#[test]
fn moving_mu_draws_its_own_run_again_and_keeps_given_flips() {
    let mut app = open("#/coin");
    assert_eq!(letters(&app), "HHTHHHTHTH");
    run(&mut app, Action::SetMu(0.25));
    assert_eq!((letters(&app).as_str(), app.coin().figure().truth), ("HTTTTTTTTH", Some(0.25)));

    let mut given = open("#/coin?flips=HHT");
    run(&mut given, Action::SetMu(0.0));
    run(&mut given, Action::Flip(2));
    assert_eq!(given.link(), "#/coin?a=1&b=1&flips=HHTTT&bias=0");
}

#[test]
fn shuffling_while_rewound_keeps_the_posterior_and_the_later_flips() {
    let mut app = open("#/coin?flips=HHHTTTTTHT&n=4");
    run(&mut app, Action::Shuffle);
    assert_eq!(app.coin().posterior(), Beta::new(4.0, 2.0));
    assert_ne!(letters(&app), "HHHT");
    run(&mut app, Action::Rewind(10));
    assert_eq!(&letters(&app)[4..], "TTTTHT");
}

#[test]
fn counts_and_bare_separators_are_not_taken_for_a_sequence() {
    for text in
        ["10 heads, 11 tails", "1 head 0 tails", "H 1 T 1", "表１０　裏１１", "H,T\n10,11", "100 heads"]
    {
        check_refused("#/coin", Action::Enter(text.to_owned()), Error::LooksLikeCounts);
    }
    for text in ["", " , ,", "、\n"] {
        check_refused("#/coin", Action::Enter(text.to_owned()), Error::NoFlips);
    }
    assert_eq!(letters(&open("#/coin?flips=H1T0")), "HHTT");
}

#[test]
fn two_bare_numbers_could_be_counts_but_other_digits_are_flips() {
    for text in ["10, 11", "101 100", "10,0", "1\n10\n", "１０、１１", "1,000 1,100", "1,000, 10"] {
        check_refused("#/coin", Action::Enter(text.to_owned()), Error::LooksLikeCounts);
    }
    for (text, flips) in [
        ("1,0,1", "HTH"),
        ("1 0", "HT"),
        ("1011", "HTHH"),
        ("10 01", "HTTH"),
        ("101 100 110", "HTHHTTHHT"),
        ("101,100,110,1", "HTHHTTHHTH"),
        ("11110000 10101010", "HHHHTTTTHTHTHTHT"),
    ] {
        let mut app = open("#/coin");
        run(&mut app, Action::Enter(text.to_owned()));
        assert_eq!(letters(&app), flips, "{text}");
    }
    assert_eq!(letters(&open("#/coin?flips=10,11")), "HTHH");
}

#[test]
fn play_is_interrupted_when_its_flips_are_replaced() {
    let interrupts = |action: kit::Action| {
        let mut app = open("#/coin?mu=0.5&draws=5");
        run(&mut app, Action::Play);
        let before = app.coin().interruptions();
        _ = app.update(action);
        app.coin().interruptions() != before
    };
    for action in [Action::Undo, Action::Redo, Action::Reset, Action::Mystery(1), Action::Enter("HT".into())]
    {
        assert!(interrupts(action.clone().into()), "{action:?}");
    }
    assert!(interrupts(kit::Action::Load("#/coin?mu=0.2&draws=3".into())));
    for action in [Action::Play, Action::Flip(10), Action::SetMu(0.3), Action::Enter("?".into())] {
        assert!(!interrupts(action.clone().into()), "{action:?}");
    }
}

#[test]
fn the_class_plan_ends_on_a_typical_mystery_coin() {
    let plan = include_str!("../../../../docs/teaching.md");
    let links: Vec<_> = plan.split('`').filter(|text| text.starts_with("#/coin?mystery=")).collect();
    assert_eq!(links[1], format!("{}&draws=100", links[0]));
    let mut app = open(links[1]);
    run(&mut app, Action::Reveal);
    let (mu, heads) = (app.coin().figure().truth.unwrap(), f64::from(app.coin().counts().heads));
    assert!(plan.contains(&format!("Its μ is {mu},")));
    let binomial_sd = (100.0 * mu * (1.0 - mu)).sqrt();
    assert!((heads - 100.0 * mu).abs() < binomial_sd, "{heads} heads at {mu}");
    let interval = app.coin().readout().interval;
    assert!(interval.low < mu && mu < interval.high);
}

#[test]
fn a_mystery_coin_keeps_its_secret_until_revealed() {
    let mut app = open("#/coin");
    run(&mut app, Action::Mystery(2718));
    run(&mut app, Action::Flip(10_000));
    assert_eq!(app.link(), "#/coin?a=2&b=2&draws=10000&mystery=2718&seed=1529");
    assert_eq!(app.coin().figure().truth, None);
    run(&mut app, Action::Reveal);
    assert!((app.coin().figure().truth.unwrap() - app.coin().posterior().mean()).abs() < 0.02);
}
