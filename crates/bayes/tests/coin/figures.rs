//! The figures that expose each misconception about a coin.

use crate::check_close;
use bayes::coin::{Beta, Counts, binomial};

const HHH: Counts = Counts::new(3, 0);
const SEVEN_OF_TEN: Counts = Counts::new(7, 3);
const TEN_HEADS: Counts = Counts::new(10, 0);

#[track_caller]
fn check_rounds(value: f64, expected: &str) {
    let decimals = expected.split_once('.').unwrap().1.len();
    assert_eq!(format!("{value:.decimals$}"), expected);
}

#[test]
fn three_heads_do_not_make_heads_certain() {
    assert_eq!(HHH.mle(), Some(1.0));
    assert_eq!(Beta::FLAT.posterior(HHH).predictive(true), 0.8);
}

#[test]
fn a_density_can_pass_one() {
    check_rounds(Beta::new(8.0, 4.0).density(0.7), "2.94");
}

#[test]
fn the_likelihood_has_an_area_of_its_own() {
    let area = SEVEN_OF_TEN.ln_likelihood(0.3).exp() / SEVEN_OF_TEN.scaled_likelihood().density(0.3);
    check_close(area, 1.0 / 1320.0, 1e-12);
}

#[test]
fn one_prediction_can_hide_different_knowledge() {
    check_rounds(Beta::FLAT.beta_binomial(TEN_HEADS), "0.091");
    check_rounds(Beta::new(100.0, 100.0).beta_binomial(TEN_HEADS), "0.0012");
}

#[test]
fn plugging_in_the_mean_is_not_enough() {
    let posterior = Beta::FLAT.posterior(HHH);
    check_rounds(posterior.beta_binomial(TEN_HEADS), "0.286");
    check_rounds(binomial(posterior.mean(), TEN_HEADS), "0.107");
}

#[test]
fn the_prior_matters_less_as_data_grows() {
    for (a, b, early, late) in
        [(1.0, 1.0, "0.667", "0.700"), (10.0, 10.0, "0.567", "0.696"), (2.0, 8.0, "0.450", "0.695")]
    {
        check_rounds(Beta::new(a, b).posterior(SEVEN_OF_TEN).mean(), early);
        check_rounds(Beta::new(a, b).posterior(Counts::new(700, 300)).mean(), late);
    }
}

#[test]
fn a_surprise_can_widen_the_posterior() {
    let prior = Beta::new(10.0, 1.0);
    check_rounds(prior.variance(), "0.0069");
    check_rounds(prior.posterior(Counts::new(0, 1)).variance(), "0.0107");
}

#[test]
fn the_fair_coin_can_beat_the_flexible_one() {
    check_close(Beta::FLAT.ln_bayes_factor(SEVEN_OF_TEN).exp(), 1024.0 / 1320.0, 1e-12);
}
