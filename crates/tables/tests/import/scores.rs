//! Small tables of the kinds that trip other tools, with scores that were computed elsewhere.

use crate::read;
use bayes::{Dag, Edge, Score, Scorer};
use serde_json::Value;
use std::rc::Rc;

#[test]
fn each_small_table_has_its_cases_and_scores() {
    let tables: Vec<Value> = serde_json::from_str(include_str!("../data/small-tables.json")).unwrap();
    assert_eq!(tables.len(), 11);
    for case in tables {
        let name = &case["name"];
        let table = Rc::new(read(case["text"].as_str().unwrap()).dataset.unwrap_or_else(|| panic!("{name}")));
        assert_eq!(table.case_count(), case["rows"].as_u64().unwrap(), "{name}");
        let edges = case["graph"].as_str().unwrap().split(',').map(|edge| {
            let (from, to) = edge.split_once("->").unwrap();
            Edge::new(table.position(from).unwrap(), table.position(to).unwrap())
        });
        let graph = Dag::from_edges(table.variables().len(), edges).unwrap();
        for (key, score) in [("k2", Score::K2), ("bdeu", Score::Bdeu { ess: 1.0 })] {
            let total = Scorer::new(table.clone(), score).total(&graph);
            assert!((total - case[key].as_f64().unwrap()).abs() < 1e-10, "{name}, {key}: {total}");
        }
    }
}
