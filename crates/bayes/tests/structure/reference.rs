//! Answers computed in 50-digit arithmetic.

use crate::support::{assert_near, edge, table, total};
use bayes::{Constraints, Score, Scorer, all_graphs, search};
use serde_json::Value;

fn score(key: &str) -> Score {
    let parameter = || key.split_once('=').unwrap().1.parse().unwrap();
    match key.split('&').next().unwrap() {
        "k2" => Score::K2,
        "bd" => Score::Bd { alpha: parameter(), edits: Vec::new() },
        "bdeu" => Score::Bdeu { ess: parameter() },
        "bds" => Score::Bds { ess: parameter() },
        "bic" => Score::Bic,
        "aic" => Score::Aic,
        "loglik" => Score::Loglik,
        other => panic!("unknown score {other}"),
    }
}

fn sums_over_graphs() -> impl Iterator<Item = (Scorer, Value)> {
    let entries: Vec<Value> = serde_json::from_str(include_str!("../data/all-graphs.json")).unwrap();
    assert_eq!(entries.len(), 14);
    entries.into_iter().map(|entry| {
        (Scorer::new(table(entry["data"].as_str().unwrap()), score(entry["score"].as_str().unwrap())), entry)
    })
}

#[test]
fn every_score_of_every_graph() {
    let entries: Vec<Value> = serde_json::from_str(include_str!("../data/scores.json")).unwrap();
    assert_eq!(entries.len(), 21);
    for entry in entries {
        let data = table(entry["data"].as_str().unwrap());
        assert_eq!(data.case_count(), entry["rows"].as_u64().unwrap());
        for (key, expected) in entry["scores"].as_object().unwrap() {
            assert_near(
                total(&data, score(key), entry["graph"].as_str().unwrap()),
                expected.as_f64().unwrap(),
                1e-10,
            );
        }
    }
}

#[test]
fn log_sums_and_edge_posteriors() {
    for (scorer, entry) in sums_over_graphs() {
        let posterior = all_graphs::posterior(&scorer, &Constraints::default()).unwrap();
        assert_near(posterior.ln_sum, entry["log-sum"].as_f64().unwrap(), 1e-10);
        for (text, expected) in entry["edges"].as_object().unwrap() {
            assert_near(posterior.edge(edge(scorer.data(), text)), expected.as_f64().unwrap(), 1e-10);
        }
    }
}

#[test]
fn exact_search_and_searching_harder_reach_the_best_score() {
    let free = Constraints::default();
    for (scorer, entry) in sums_over_graphs() {
        let start = free.smallest_graph(scorer.data().variables().len()).unwrap();
        let harder = search::harder(&scorer, &free, start, 1, &mut |_, _| {});
        for found in [search::exact(&scorer, &free, &mut |_| {}).unwrap(), harder] {
            assert_near(scorer.total(&found), entry["best"].as_f64().unwrap(), 1e-10);
        }
    }
}
