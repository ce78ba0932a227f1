//! Small tables of the kinds that trip other tools, with scores that were computed elsewhere.

use crate::{read, read_with};
use bayes::{Dag, Edge, Score, Scorer};
use serde_json::Value;
use std::rc::Rc;
use tables::{Header, Problem, Role, Settings};

/// What the author of each misread file would answer.
fn answer(question: &Problem, settings: &mut Settings) {
    match question {
        Problem::PerhapsCounts { column, name, .. } if name == "N" => {
            settings.choose(*column).role = Some(Role::States)
        }
        Problem::OddLabel { label, columns, .. } => {
            columns.iter().for_each(|&column| settings.choose(column).set_state(label, false))
        }
        Problem::MoreHeader { rows, .. } => settings.more_header = Some(*rows),
        Problem::NamesOrCase(line) => settings.header = Header::Line(line.number),
        Problem::CrossTable { .. } => settings.unfolds = Some(true),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_table_that_was_misread_is_right_at_once_or_after_one_answer() {
    let tables: Vec<Value> = serde_json::from_str(include_str!("../data/misread.json")).unwrap();
    assert_eq!(tables.len(), 10);
    for case in tables {
        let (name, text) = (&case["file"], case["text"].as_str().unwrap());
        let mut preview = read(text);
        if let [question] = &preview.problems.clone()[..] {
            assert_eq!(case["may-ask"], true, "{name}: {question:?}");
            preview = read_with(text, |settings| answer(question, settings));
        }
        let table = Rc::new(preview.dataset.unwrap_or_else(|| panic!("{name}: {:?}", preview.problems)));
        assert_eq!(table.case_count(), case["rows"].as_u64().unwrap(), "{name}");
        let graph = Dag::from_edges(table.variables().len(), []).unwrap();
        let total = Scorer::new(table, Score::K2).total(&graph);
        assert!((total - case["k2"].as_f64().unwrap()).abs() < 1e-10, "{name}: {total}");
    }
}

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
