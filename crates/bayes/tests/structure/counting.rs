//! Every way of counting gives the score that the definition gives.

use crate::support::*;
use bayes::score::AlphaEdit;
use bayes::{Dag, Dataset, NodeSet, Score, Scorer, search};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::collections::BTreeMap;
use std::rc::Rc;

/// States, rows and the heaviest weight: narrow and wide variables, rows that merge and rows that do not.
const SHAPES: [(&[usize], usize, Option<u32>); 8] = [
    (&[2, 3, 1, 4, 2, 3], 7, None),
    (&[2, 2, 2, 3, 2], 20_003, None),
    (&[5; 9], 70_001, None),
    (&[4, 3, 5, 2, 33, 34, 17, 3, 2, 16, 16], 1_501, None),
    (&[255, 2, 255, 200, 3, 2], 900, None),
    (&[2, 3, 4, 2, 40, 3], 400, Some(4)),
    (&[2, 3, 2, 2], 30, Some(3_000)),
    (&[20; 64], 300, None),
];

fn plain_counts(data: &Dataset, child: usize, parents: NodeSet) -> BTreeMap<Vec<u8>, Vec<u32>> {
    let mut rows = BTreeMap::new();
    for row in (0..data.row_count()).filter(|&row| data.weight(row) > 0) {
        let counts = rows.entry(data.configuration(parents, row)).or_insert(vec![0; data.arity(child)]);
        counts[usize::from(data.column(child)[row])] += data.weight(row);
    }
    rows
}

/// A family's score with no log-gamma.
fn by_definition(data: &Dataset, score: &Score, child: usize, parents: NodeSet) -> f64 {
    let (r, q) =
        (data.arity(child) as f64, parents.iter().map(|parent| data.arity(parent) as f64).product::<f64>());
    let counts = plain_counts(data, child, parents);
    let replay = |alpha: f64| predictions(data, child, parents, |_, _| alpha).iter().map(|p| p.ln()).sum();
    let fit = |row: &Vec<u32>| -> f64 {
        let total = f64::from(row.iter().sum::<u32>());
        row.iter().filter(|&&m| m > 0).map(|&m| f64::from(m) * (f64::from(m) / total).ln()).sum()
    };
    let loglik: f64 = counts.values().map(fit).sum();
    match *score {
        Score::K2 => replay(1.0),
        Score::Bd { alpha, .. } => replay(alpha),
        Score::Bdeu { ess } => replay(ess / r / q),
        Score::Bds { ess } => replay(ess / r / counts.len() as f64),
        Score::Loglik => loglik,
        Score::Aic => loglik - q * (r - 1.0),
        Score::Bic => loglik - q * (r - 1.0) * (data.case_count() as f64).ln() / 2.0,
    }
}

/// Calls `check` with a table of each shape, and one family of it.
fn for_families(seeds: u64, check: impl Fn(&Rc<Dataset>, usize, NodeSet)) {
    for_seeds(seeds, |random| {
        for (arities, rows, heaviest) in SHAPES {
            let child = random.random_range(0..arities.len());
            let share = random.random_range(0.0..1.0f64).powi(2);
            let parents =
                (0..arities.len()).filter(|&node| node != child && random.random_bool(share)).collect();
            check(&random_table(random, arities, rows, heaviest), child, parents);
        }
    });
}

#[test]
fn the_gamma_formula_equals_the_product_of_one_step_predictions() {
    for_families(6, |data, child, parents| {
        for score in every_score() {
            let expected = by_definition(data, &score, child, parents);
            assert_near(
                Scorer::new(data.clone(), score).family(child, parents),
                expected,
                1e-10 + 1e-11 * expected.abs(),
            );
        }
    });
}

#[test]
fn counting_in_a_batch_gives_the_same_bits_as_one_by_one() {
    for_families(25, |data, child, parents| {
        let [batch, single] = [0; 2].map(|_| Scorer::new(Rc::new((**data).clone()), Score::Bds { ess: 1.0 }));
        let extras = NodeSet::all(data.variables().len()).without(child) - parents;
        batch.prepare(child, parents, extras);
        for parents in extras.iter().map(|extra| parents.with(extra)) {
            assert_eq!(batch.family(child, parents), single.family(child, parents));
        }
    });
}

#[test]
fn a_family_table_lists_the_configurations_seen_in_order() {
    for_families(10, |data, child, parents| {
        let (counts, expected) = (data.counts(child, parents), plain_counts(data, child, parents));
        let rows = || expected.iter().map(|(configuration, row)| (&configuration[..], &row[..]));
        assert!(counts.rows().skip(70).eq(rows().skip(70)) && counts.rows().eq(rows()));
        assert!(rows().all(|(configuration, row)| counts.row(configuration) == Some(row)));
        assert_eq!((counts.seen(), counts.row(&[255])), (expected.len(), None));
    });
}

#[test]
fn row_order_changes_no_bit() {
    for_seeds(20, |random| {
        let arities = [2, 3, 5, 2, 4];
        let data = random_table(random, &arities, 500, None);
        let mut order: Vec<usize> = (0..500).collect();
        order.shuffle(random);
        let columns = (0..5).map(|node| order.iter().map(|&row| data.column(node)[row]).collect()).collect();
        let shuffled = from_columns(&arities, columns, None);
        for score in every_score() {
            let text = "v0->v1,v1->v2,v0->v2,v3->v2,v2->v4";
            assert_eq!(total(&data, score.clone(), text), total(&shuffled, score, text));
        }
    });
}

#[test]
fn an_edited_alpha_counts_in_its_own_family_only() {
    let data = table("titanic");
    let parents = NodeSet::EMPTY.with(0).with(2);
    let edit = |configuration: [u8; 2], state, alpha| AlphaEdit {
        child: 3,
        parents,
        configuration: configuration.into(),
        state,
        alpha,
    };
    // No child was in the crew, so the last edit lies in an unseen row.
    let edits =
        vec![edit([0, 0], 0, 7.0), edit([2, 1], 1, 0.01), edit([0, 0], 1, 300.0), edit([3, 1], 0, 9.0)];
    let alpha = |row: &[u8], state: usize| {
        edits
            .iter()
            .find(|edit| edit.configuration == row && usize::from(edit.state) == state)
            .map_or(0.5, |edit| edit.alpha)
    };
    let edited = Score::Bd { alpha: 0.5, edits: edits.clone() };
    let scorer = Scorer::new(data.clone(), edited.clone());
    assert_near(
        scorer.family(3, parents),
        predictions(&data, 3, parents, alpha).iter().map(|p| p.ln()).sum(),
        1e-9,
    );
    assert_near(
        scorer.family(3, parents.without(0)),
        by_definition(&data, &edited, 3, parents.without(0)),
        1e-9,
    );
}

#[test]
fn a_billion_nearly_certain_cases_keep_their_digits() {
    let data = from_csv("a,b,count;0,0,600000000;0,1,2;1,1,399999998");
    let family = |score| Scorer::new(data.clone(), score).family(1, NodeSet::EMPTY.with(0));
    // Under K2, n of one state and k of the other have probability n! k! / (n + k + 1)!.
    let n = 6e8f64;
    assert_near(family(Score::K2), (2.0 / ((n + 1.0) * (n + 2.0) * (n + 3.0)) / 399_999_999.0).ln(), 1e-12);
    assert_near(family(Score::Loglik), 2.0 * (2.0 / (n + 2.0)).ln() - n * (2.0 / n).ln_1p(), 1e-12);
}

#[test]
fn sixty_three_parents_of_255_states_have_a_score() {
    let data = from_columns(&[255; 64], vec![vec![0, 254, 254]; 64], None);
    let family = Scorer::new(data, Score::Bdeu { ess: 1.0 }).family(0, NodeSet::all(64).without(0));
    // Two configurations are new, at 1/255 each. With α near 0, the repeat is then certain.
    assert_near(family, -2.0 * 255f64.ln(), 1e-10);
}

#[test]
fn without_cases_every_score_is_zero() {
    for data in [from_columns(&[2, 3], vec![Vec::new(); 2], None), from_csv("v0,v1,count;0,0,0;1,1,0")] {
        assert!(every_score().into_iter().all(|score| total(&data, score, "v0->v1") == 0.0));
    }
}

#[test]
fn another_prior_counts_nothing_again() {
    let data = table("coronary");
    let counted_after = |ess| {
        search::legal_moves(
            &Scorer::new(data.clone(), Score::Bdeu { ess }),
            &Default::default(),
            &Dag::empty(6),
        );
        (data.counted_bytes(), data.counts(0, NodeSet::EMPTY.with(1)))
    };
    let [(bytes, family), (later_bytes, later_family)] = [1.0, 2.0].map(counted_after);
    assert!(bytes > 0 && later_bytes == bytes && Rc::ptr_eq(&family, &later_family));
}
