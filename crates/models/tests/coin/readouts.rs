use crate::{check_close, open};
use bayes::coin::{Beta, Interval};
use models::coin::HasCoin;

#[test]
fn with_no_flips_the_chart_shows_the_prior() {
    let figure = open("#/coin?a=2&b=2&likelihood=1").coin().figure();
    assert_eq!((figure.prior, figure.posterior, figure.likelihood), (Beta::new(2.0, 2.0), None, None));
    assert_eq!(figure.frame.top, 2.0);
}

#[test]
fn the_trail_is_the_earlier_posteriors() {
    assert_eq!(open("#/coin?flips=HTH").coin().figure().trail, [Beta::new(2.0, 2.0), Beta::new(2.0, 1.0)]);
    assert_eq!(open("#/coin?flips=HTH&trail=0").coin().figure().trail, []);
}

#[test]
fn a_needle_is_zoomed_in_on_unless_that_is_declined() {
    let window = |link| open(link).coin().figure().frame.window;
    let zoomed = window("#/coin?heads=300000&tails=700000");
    assert!(zoomed.contains(0.299) && zoomed.contains(0.301) && zoomed.width() < 0.005);
    assert_eq!(window("#/coin?heads=300000&tails=700000&zoom=0"), Interval::UNIT);
    assert_eq!(window("#/coin?heads=300&tails=700"), Interval::UNIT);
}

#[test]
fn a_measured_interval_gives_its_area() {
    // Beta(2, 1) has the cdf μ².
    for link in ["#/coin?flips=H&interval=0.6:0.8", "#/coin?flips=H&interval=0.8:0.6"] {
        check_close(open(link).coin().figure().measured.unwrap().1, 0.64 - 0.36);
    }
}

#[test]
fn the_evidence_is_built_from_predictions() {
    let evidence = open("#/coin?flips=HHT").coin().evidence();
    let fractions: Vec<_> =
        evidence.factors.iter().map(|factor| (factor.numerator, factor.denominator)).collect();
    assert_eq!(fractions, [(1.0, 2.0), (2.0, 3.0), (1.0, 4.0)]);
    check_close(evidence.ln_evidence.exp(), 1.0 / 12.0);
    check_close(evidence.ln_bayes_factor.exp(), 8.0 / 12.0);

    // The predictions of a run of heads telescope: 13/14 × … × 20/21.
    let (count, ln_rest) = open("#/coin?heads=20").coin().evidence().rest.unwrap();
    assert_eq!(count, 8);
    check_close(ln_rest.exp(), 13.0 / 21.0);
}

#[test]
fn the_path_runs_from_the_prior_to_the_flips_in_view() {
    let path = open("#/coin?flips=HTHH&n=3").coin().estimates().points;
    let estimates: Vec<_> = path.iter().map(|(n, estimate)| (*n, estimate.mean, estimate.mle)).collect();
    assert_eq!(
        estimates,
        [(0, 0.5, None), (1, 2.0 / 3.0, Some(1.0)), (2, 0.5, Some(0.5)), (3, 0.6, Some(2.0 / 3.0))]
    );
    check_close(path[1].1.band.low, 0.025_f64.sqrt());
}

#[test]
fn three_priors_meet_the_same_flips() {
    let beliefs = open("#/coin?heads=7&tails=3").coin().comparison().beliefs;
    let posteriors: Vec<_> = beliefs.iter().map(|(_, posterior)| (posterior.a, posterior.b)).collect();
    assert_eq!(posteriors, [(8.0, 4.0), (17.0, 13.0), (9.0, 11.0)]);
}

#[test]
fn a_flat_prior_expects_every_count_equally() {
    let forecast = open("#/coin?ahead=4").coin().forecast();
    for (heads, orders) in [1.0, 4.0, 6.0, 4.0, 1.0].into_iter().enumerate() {
        check_close(forecast.beta_binomial[heads], 0.2);
        check_close(forecast.plug_in[heads], orders / 16.0);
    }
}

#[test]
fn every_panel_holds_together_at_every_limit() {
    let priors = ["0.001", "1", "1000000"];
    for (heads, tails) in [(0, 0), (1, 0), (1_000_000, 0), (0, 1_000_000), (500_000, 500_000)] {
        for (a, b) in priors.into_iter().flat_map(|a| priors.map(|b| (a, b))) {
            let link = format!("#/coin?a={a}&b={b}&heads={heads}&tails={tails}&ahead=1000&likelihood=1");
            let lab = open(&link).coin().clone();
            let (readout, forecast, evidence) = (lab.readout(), lab.forecast(), lab.evidence());
            let everything = (lab.figure(), lab.comparison(), lab.estimates(), lab.bayes_factors());
            let text = format!("{readout:?} {forecast:?} {evidence:?} {everything:?} {:?}", lab.summaries());
            assert!(!text.contains("NaN") && !text.contains("inf"), "{link}");
            for chances in [&forecast.beta_binomial, &forecast.plug_in] {
                assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-8, "{link}");
            }
            let (_, _, estimates, bayes_factors) = everything;
            assert!(estimates.points.len() <= 65, "{link}");
            assert_eq!(estimates.points.last().unwrap().1.band, readout.interval, "{link}");
            assert_eq!(
                bayes_factors.points.last(),
                Some(&(heads + tails, evidence.ln_bayes_factor)),
                "{link}"
            );
        }
    }
}
