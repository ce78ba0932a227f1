use crate::open;
use bayes::NodeSet;
use bayes::coin::Counts;
use course::practice::{Answer, Exercise, Kind, Mark};
use kit::link::Keyword;
use models::coin::HasCoin;
use network::HasNetwork;

/// One over a row's K2 factor, in whole numbers.
fn denominator(row: Counts) -> u64 {
    let factorial = |n: u32| (1..=u64::from(n)).product::<u64>();
    factorial(row.total() + 1) / factorial(row.heads) / factorial(row.tails)
}

#[test]
fn answers_worked_in_whole_numbers_are_right_and_their_neighbours_wrong() {
    let mut edge_wins = 0;
    for (seed, &kind) in (0..500).flat_map(|seed| Kind::ALL.iter().map(move |kind| (seed, kind))) {
        let exercise = kind.exercise(seed);
        let fractions = match &exercise {
            Exercise::Update(coin) | Exercise::Predictive(coin) => {
                let count = |side| coin.flips.iter().filter(|&&head| head == side).count() as u64;
                let (a, b) = (coin.prior.a as u64 + count(true), coin.prior.b as u64 + count(false));
                if kind == Kind::Update { vec![(a, 1), (b, 1)] } else { vec![(a, a + b)] }
            }
            Exercise::Family(table) => vec![(1, table.0.map(denominator).iter().product())],
            Exercise::Graphs(table) => {
                let (with, without) =
                    (table.0.map(denominator).iter().product::<u64>(), denominator(table.pooled()));
                assert_ne!(with, without);
                assert_eq!(table.edge_wins(), with < without);
                edge_wins += u32::from(with < without);
                Vec::new()
            }
        };
        assert_eq!(exercise.answers().len(), fractions.len());
        for (answer, (over, under)) in exercise.answers().into_iter().zip(fractions) {
            assert_eq!(answer.mark(&format!("{over}/{under}")), Mark::Right);
            assert_eq!(answer.mark(&format!("{:.2e}", over as f64 / under as f64)), Mark::Right);
            assert_eq!(answer.mark(&format!("{over}/{}", under + 1)), Mark::Wrong);
        }
    }
    // Always giving the same answer must not pay.
    assert!((150..=350).contains(&edge_wins), "{edge_wins}");
}

#[test]
fn marks_numbers_as_people_type_them() {
    let (predictive, score) = (Answer::Probability(9.0 / 14.0), Answer::Score(-(180f64.ln())));
    for (answer, typed, mark) in [
        (predictive, " ９／１４ ", Mark::Right),
        (predictive, "18 / 28", Mark::Right),
        (predictive, ".643", Mark::Right),
        (predictive, "0.642857", Mark::Right),
        (predictive, "0.64", Mark::Close),
        (predictive, "0.642", Mark::Close),
        (predictive, "0.6", Mark::Wrong),
        (predictive, "0,643", Mark::Right),
        (predictive, "", Mark::NotANumber),
        (score, "0.00556", Mark::Right),
        (score, "−5.19", Mark::Right),
        (score, "-5.2", Mark::Close),
        (score, "5.19", Mark::Wrong),
        (score, "0", Mark::Wrong),
        (Answer::Exact(9.0), "9.0", Mark::Right),
        (Answer::Exact(9.0), "9.001", Mark::Wrong),
    ] {
        assert_eq!(answer.mark(typed), mark, "{typed}");
    }
}

#[test]
fn the_lab_agrees_with_the_solution() {
    for seed in 0..50 {
        let (coin, table) = (Kind::Update.exercise(seed), Kind::Family.exercise(seed));
        let posterior = open(&coin.link()).coin().posterior();
        assert_eq!(coin.answers(), [Answer::Exact(posterior.a), Answer::Exact(posterior.b)]);
        let family = open(&table.link()).network().scorer().family(1, NodeSet::EMPTY.with(0));
        assert!(matches!(table.answers()[..], [Answer::Score(ln)] if (ln - family).abs() < 1e-12));
    }
}

/// Links to exercises are in people's slides, so a seed must keep its numbers.
#[test]
fn a_seed_keeps_its_exercise() {
    let data = |link: &str| {
        let app = open(link);
        assert_eq!(open(link).link(), link);
        app.get::<course::practice::State>()
            .exercise()
            .link()
            .split_once('?')
            .unwrap()
            .1
            .rsplit("11&")
            .next()
            .unwrap()
            .to_owned()
    };
    let links = ["update?seed=0", "predictive?seed=7", "family?seed=7", "graphs?seed=4294967295"];
    assert_eq!(
        links.map(|link| data(&format!("#/practice/{link}"))),
        [
            "a=2&b=6&flips=HTTHHHHT",
            "a=1&b=5&flips=TTHTTTHTHH",
            "counts=4,2,3,2&graph=X->Y",
            "counts=2,2,5,0&graph=X->Y"
        ]
    );
}
