//! Every formula of the coin's lesson, against the coin lab.

use crate::evaluate::{Scope, World};
use crate::formulas::{displayed, open};
use bayes::coin::{Beta, Counts};
use kit::App;
use models::coin::HasCoin;
use roxmltree::Document;

struct Coin(App);

impl World for Coin {
    fn meaning(&self, name: &str, scope: &Scope) -> f64 {
        let lab = &self.0.coin();
        let (prior, posterior, counts) = (lab.prior(), lab.posterior(), lab.counts());
        let get = |name| scope.get(name);
        let chance = |x: f64, mu: f64| Counts::default().and(x == 1.0).ln_likelihood(mu).exp();
        match name {
            "a" => prior.a,
            "b" => prior.b,
            "a^" => posterior.a,
            "b^" => posterior.b,
            "N" => counts.total().into(),
            "xn" => lab.flips().is_head(scope.index("n") as u32).into(),
            "Bern" => chance(get("first"), get("second")),
            "Beta" => Beta::new(get("second"), get("third")).density(get("first")),
            // At μ = ½ a density is its constant times a power of ½.
            "C" => {
                Beta::new(get("first"), get("second")).density(0.5)
                    * 2f64.powf(get("first") + get("second") - 2.0)
            }
            "p(x|μ)" => chance(get("x"), get("μ")),
            "p(xn|μ)" => chance(get("xn"), get("μ")),
            "p(x*|μ)" | "p(x*|μ,𝐗)" => chance(get("x*"), get("μ")),
            "p(x*,μ)" => chance(get("x*"), get("μ")) * prior.density(get("μ")),
            "p(μ)" => prior.density(get("μ")),
            "p(μ|𝐗)" => posterior.density(get("μ")),
            "p(𝐗|μ)" => counts.ln_likelihood(get("μ")).exp(),
            "p(𝐗)" => prior.ln_evidence(counts).exp(),
            "p(1,1,0)" => prior.ln_evidence(Counts::new(2, 1)).exp(),
            "p(x*)" => prior.predictive(get("x*") == 1.0),
            "p(x*=1)" | "μ*" => prior.predictive(true),
            "p(x*=0)" => prior.predictive(false),
            "p(x*|𝐗)" => posterior.predictive(get("x*") == 1.0),
            "p(x*=1|𝐗)" | "μ^*" | "𝔼[x*|𝐗]" => posterior.predictive(true),
            "𝔼[μ|𝐗]" => posterior.mean(),
            "p(xn|x1,,xn−1)" => prior
                .posterior(lab.flips().counts_of_first(scope.index("n") as u32))
                .predictive(get("xn") == 1.0),
            _ => panic!("the coin has no {name}"),
        }
    }
}

fn false_formulas(xml: &str, parameters: &str) -> Vec<String> {
    let (document, mut failures) = (Document::parse(xml).unwrap(), Vec::new());
    for next in [0.0, 1.0] {
        let world = Coin(open(&format!("#/lessons/coin?{parameters}&percent=30&next={next}")));
        let variables = [("μ", 0.3), ("x", next), ("x*", next), ("z", 2.7), ("s", 1.6), ("t", 3.0)];
        let formulas = displayed(&document, &world.0);
        failures.extend(formulas.iter().filter_map(|formula| formula.check(&world, &variables).err()));
    }
    failures
}

#[test]
fn both_sides_of_every_formula_agree() {
    let xml = crate::xml("coin", "en");
    for parameters in [
        "a=1&b=1&flips=HHH",
        "a=2&b=5&flips=HTHHTHHHTH",
        "a=0.5&b=0.5&flips=TTHT",
        "a=7.25&b=0.8&heads=4&tails=13",
        "a=3&b=4",
    ] {
        assert_eq!(false_formulas(&xml, parameters), [""; 0], "{parameters}");
    }
}

#[test]
fn a_wrong_sign_in_an_equation_is_caught() {
    let xml = crate::xml("coin", "en");
    for number in ["3.10", "3.13", "3.15", "3.17", "3.18"] {
        let line = xml.find(&format!("id=\"at-{number}\"")).unwrap();
        let typo = format!("{}{}", &xml[..line], xml[line..].replacen('−', "+", 1));
        let failures = false_formulas(&typo, "a=2&b=5&flips=HTH");
        assert!(
            !failures.is_empty() && failures.iter().all(|failure| failure.starts_with(number)),
            "{failures:?}"
        );
    }
}

#[test]
fn the_numbers_in_the_prose_are_the_labs() {
    assert!((open("#/coin?flips=HHH").coin().posterior().predictive(true) - 4.0 / 5.0).abs() < 1e-12);
    let evidence = open("#/coin?heads=7&tails=3").coin().evidence();
    assert_eq!([evidence.ln_fair, evidence.ln_evidence].map(|ln| (-ln).exp().round()), [1024.0, 1320.0]);
}
