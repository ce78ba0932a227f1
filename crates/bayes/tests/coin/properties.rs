use crate::check_close;
use bayes::coin::{Beta, Counts, Region, binomial};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn beta(exponents: std::ops::Range<f64>) -> impl Strategy<Value = Beta> {
    (exponents.clone(), exponents).prop_map(|(a, b)| Beta::new(10_f64.powf(a), 10_f64.powf(b)))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_evidence_is_the_product_of_predictions(
        prior in beta(-3.0..6.0),
        flips in prop::collection::vec(any::<bool>(), 0..60),
    ) {
        let (mut seen, mut product) = ([0.0; 2], 1.0);
        for &head in &flips {
            let side = usize::from(head);
            product *= ([prior.b, prior.a][side] + seen[side]) / (prior.a + prior.b + seen[0] + seen[1]);
            seen[side] += 1.0;
        }
        let counts = flips.into_iter().fold(Counts::default(), Counts::and);
        check_close(prior.ln_evidence(counts).exp(), product, 1e-11);
    }

    /// With whole parameters the cdf is a Binomial tail, summed here by Pascal's triangle.
    #[test]
    fn the_cdf_is_a_binomial_tail(a in 1..60_usize, b in 1..60_usize, x in 0.01..0.99) {
        let mut row = vec![1.0];
        for _ in 1..a + b {
            let (stay, step) = (row.iter().chain(&[0.0]), [0.0].iter().chain(&row));
            row = stay.zip(step).map(|(stay, step)| stay * (1.0 - x) + step * x).collect();
        }
        check_close(Beta::new(a as f64, b as f64).cdf(x), row[a..].iter().sum(), 1e-11);
    }

    #[test]
    fn a_quantile_inverts_the_cdf(beta in beta(-0.3..6.3), p in 0.001..0.9) {
        check_close(beta.cdf(beta.quantile(p)), p, 1e-6);
    }

    #[test]
    fn a_peak_is_cut_level(beta in beta(0.2..6.3), level in 0.5..0.999) {
        let Region::One(region) = beta.highest_density(level) else { panic!("not one piece") };
        check_close(beta.probability(region), level, 1e-7);
        check_close(beta.density(region.low), beta.density(region.high), 1e-4);
        prop_assert!(region.width() <= beta.equal_tailed(level).width() * (1.0 + 1e-8));
    }

    #[test]
    fn a_valley_is_cut_level(beta in beta(-0.5..-0.1), level in 0.5..0.999) {
        let Region::Two(left, right) = beta.highest_density(level) else { panic!("not two pieces") };
        check_close(beta.probability(left) + beta.probability(right), level, 1e-7);
        check_close(beta.density(left.high), beta.density(right.low), 1e-6);
    }

    #[test]
    fn both_forecasts_have_their_moments(beta in beta(-2.0..4.0), flips in 1..200_u32) {
        let (sd, plug_in_sd) = beta.heads_sd(flips);
        let mean = f64::from(flips) * beta.mean();
        let forecasts: [(&dyn Fn(Counts) -> f64, f64); 2] =
            [(&|counts| beta.beta_binomial(counts), sd), (&|counts| binomial(beta.mean(), counts), plug_in_sd)];
        for (chance, sd) in forecasts {
            let moment = |power: i32| -> f64 {
                (0..=flips).map(|k| chance(Counts::new(k, flips - k)) * (f64::from(k) - mean).powi(power)).sum()
            };
            check_close(moment(0), 1.0, 1e-9);
            check_close(moment(2), sd * sd, 1e-8);
        }
    }
}
