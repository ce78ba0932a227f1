//! Answers from 50-digit arithmetic, and from closed forms.

use crate::check_close;
use bayes::coin::{Beta, Counts, Interval, Mode, Region};
use std::collections::BTreeMap;
use std::f64::consts::PI;

#[test]
fn every_reference_row_holds() {
    let rows: Vec<BTreeMap<String, f64>> = serde_json::from_str(include_str!("../data/coin.json")).unwrap();
    assert_eq!(rows.len(), 15);
    for row in rows {
        let prior = Beta::new(row["a"], row["b"]);
        let counts = Counts::new(row["heads"] as u32, row["tails"] as u32);
        let posterior = prior.posterior(counts);
        let interval = posterior.equal_tailed(0.95);
        for (name, value) in [
            ("posterior-a", posterior.a),
            ("posterior-b", posterior.b),
            ("predictive", posterior.predictive(true)),
            ("interval-low", interval.low),
            ("interval-high", interval.high),
            ("log-evidence", prior.ln_evidence(counts)),
        ] {
            println!("{name} of {row:?}");
            check_close(value, row[name], 1e-8);
        }
    }
}

#[test]
fn beta_of_one_and_b_has_closed_form_quantiles() {
    for b in [0.01, 1.0, 7.5, 1e3, 1e7, 1e9] {
        for p in [1e-9, 0.025, 0.5, 0.975_f64] {
            check_close(Beta::new(1.0, b).quantile(p), -((-p).ln_1p() / b).exp_m1(), 1e-10);
            check_close(Beta::new(b, 1.0).quantile(p), p.powf(1.0 / b), 1e-10);
        }
    }
}

#[test]
fn jeffreys_is_the_arcsine_law() {
    let jeffreys = Beta::new(0.5, 0.5);
    for x in [1e-200, 0.01, 0.5, 0.9_f64] {
        check_close(jeffreys.cdf(x), 2.0 / PI * x.sqrt().asin(), 1e-12);
        check_close(jeffreys.density(x), 1.0 / (PI * (x * (1.0 - x)).sqrt()), 1e-12);
    }
    let Region::Two(left, right) = jeffreys.highest_density(0.9) else { panic!("one piece") };
    check_close(left.high, (0.45 * PI / 2.0).sin().powi(2), 1e-10);
    check_close(right.low, (0.55 * PI / 2.0).sin().powi(2), 1e-10);
}

#[test]
fn a_huge_symmetric_beta_has_half_its_mass_on_each_side() {
    for a in [1e3, 1e6, 1e9] {
        check_close(Beta::new(a, a).cdf(0.5), 0.5, 1e-10);
    }
}

#[test]
fn a_far_tail_keeps_its_digits() {
    check_close(Beta::new(1.0, 100.0).probability(Interval::new(0.9, 1.0)), 1e-100, 1e-11);
    check_close(Beta::new(100.0, 1.0).probability(Interval::new(0.0, 0.1)), 1e-100, 1e-11);
}

#[test]
fn modes_include_the_ends() {
    for (a, b, mode) in [
        (8.0, 4.0, Mode::At(0.7)),
        (4.0, 1.0, Mode::At(1.0)),
        (1.0, 0.5, Mode::At(1.0)),
        (0.5, 12.5, Mode::At(0.0)),
        (1.0, 1.0, Mode::Flat),
        (0.5, 0.9, Mode::BothEnds),
    ] {
        assert_eq!(Beta::new(a, b).mode(), mode);
    }
}

#[test]
fn a_monotone_density_has_its_region_at_one_end() {
    let Region::One(region) = Beta::new(4.0, 1.0).highest_density(0.95) else { panic!("not one piece") };
    check_close(region.low, 0.05_f64.powf(0.25), 1e-12);
    assert_eq!(region.high, 1.0);
    assert_eq!(Beta::FLAT.highest_density(0.95), Region::Any);
}
