use ::network::family::Family;
use bayes::Score;
use bayes::coin::{Beta, Counts};
use course::lessons::coin::Shaded;
use course::lessons::network::{self, CHAIN, COMPLETE, Induction, switched, ten_cases};
use course::lessons::{Knob, Value, search, values};
use kit::Action;
use kit::fraction::Fraction;

#[test]
fn the_replay_gives_the_predictions_of_the_ten_cases_and_meets_the_formula_at_each() {
    let scorer = ten_cases(Score::K2);
    let predictions =
        [(1, 8), (1, 9), (1, 24), (1, 5), (1, 9), (9, 112), (6, 25), (4, 25), (5, 18), (20, 99)];
    for (case, (numerator, denominator)) in predictions.into_iter().enumerate() {
        let step = Induction::at(scorer.data(), case);
        assert_eq!((step.prediction, step.after), (Fraction { numerator, denominator }, step.formula));
    }
    assert_eq!(Induction::at(scorer.data(), 9).formula.to_string(), "1/449064000");
    // x1 is present in four of the first eight cases. The lesson shows those counts, and does not cancel.
    assert_eq!(Induction::at(scorer.data(), 8).factors[0].to_string(), "5/10");
}

#[test]
fn the_extra_edge_fits_better_and_scores_worse() {
    let fit = ten_cases(Score::Loglik);
    assert_eq!(
        [CHAIN, COMPLETE].map(|bits| format!("{:.2}", fit.total(&switched(bits)))),
        ["-14.44", "-14.18"]
    );
    let rows = Family::new(&ten_cases(Score::K2), 2, switched(COMPLETE).parents(2)).rows(0, usize::MAX);
    let factors: Vec<_> = rows.iter().map(|row| row.exact_factor().unwrap().to_string()).collect();
    assert_eq!(factors, ["1/5", "1/2", "1/2", "1/20"]);
    assert_eq!(rows[1].configuration, [0, 1]);
}

#[test]
fn the_true_chain_comes_second_of_25() {
    let ranking = network::ranking();
    assert_eq!((ranking.len(), &ranking[1].0), (25, &switched(CHAIN)));
    assert_eq!(format!("{:.3} {:.3}", ranking[0].1, ranking[1].1), "0.112 0.109");
}

#[test]
fn bdeu_ties_all_but_the_collider_and_k2_does_not() {
    let ties = |score: Score| {
        let scorer = ten_cases(score);
        let scores = network::through_the_middle().map(|dag| scorer.total(&dag));
        scores.map(|score| bayes::score::ties(score, scores[0]))
    };
    assert_eq!(ties(Score::Bdeu { ess: 1.0 }), [true, true, true, false]);
    assert!(!ties(Score::K2)[1]);
}

/// OEIS A003024.
#[test]
fn dags_are_counted() {
    assert_eq!(
        [2, 3, 4, 5, 8].map(|n| search::dag_counts(n)[1]),
        [3.0, 25.0, 543.0, 29_281.0, 783_702_329_343.0]
    );
    assert_eq!(format!("{:.5e}", search::dag_counts(10)[1]), "4.17510e18");
    assert_eq!(search::dag_counts(3), [8.0, 25.0, 27.0]);
}

#[test]
fn both_climbs_end_at_the_last_step_that_their_figures_offer() {
    let walk = |scorer: &bayes::Scorer, knob: Knob| -> Vec<_> {
        let steps = knob.range().map(|steps| search::after_steps(scorer, steps).unwrap());
        steps.map(|(dag, next)| (format!("{:.2}", scorer.total(&dag)), next.taken.is_some())).collect()
    };
    let xor = [("-88.09".to_owned(), false), ("-89.07".into(), true), ("-68.32".into(), false)];
    assert_eq!(walk(&search::xor(), Knob::Xor), xor);
    let uphill: Vec<_> = walk(&ten_cases(Score::K2), Knob::Climb).into_iter().map(|step| step.1).collect();
    assert_eq!(uphill, [true, true, false]);
}

#[test]
fn an_area_too_small_for_a_float_still_has_a_scale() {
    let (factor, power) = Shaded::likelihood_times_prior(Beta::FLAT, Counts::new(7, 3)).scale();
    assert!((factor - 10_000.0 / 1320.0).abs() < 1e-9 && power == -4);
    let (factor, power) = Shaded::likelihood_times_prior(Beta::FLAT, Counts::new(500_000, 500_000)).scale();
    assert!((1.0..10.0).contains(&factor) && power == -301_033, "{factor}e{power}");
}

#[test]
fn every_value_is_finite_at_the_limits() {
    for (a, b) in [(0.001, 0.001), (0.001, 1e6), (1e6, 0.001), (1e6, 1e6)] {
        for (heads, tails) in [(0, 0), (1_000_000, 0), (0, 1_000_000), (500_000, 500_000)] {
            let mut app = course::app();
            app.update(Action::Load(format!("#/lessons/coin?a={a}&b={b}&heads={heads}&tails={tails}")))
                .unwrap();
            for (name, value) in values(&app) {
                let finite = matches!(value, Value::Plain(x) | Value::Probability(x) | Value::Log(x) | Value::Exp(x) if x.is_finite());
                assert!(finite, "{name} at {a}, {b}, {heads}, {tails}");
            }
        }
    }
}

/// The figures draw a first state as "present".
#[test]
fn every_variable_of_the_ten_cases_lists_present_first() {
    assert!(
        ten_cases(Score::K2)
            .data()
            .variables()
            .iter()
            .all(|variable| variable.states == ["present", "absent"])
    );
}
