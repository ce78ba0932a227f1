//! Texts of the kinds that courses hand out, each with the K2 score of its graph on a small table.

use crate::{answer, apply, open};
use kit::App;
use network::HasNetwork;
use network::sample::Origin;
use serde_json::Value;

fn entries(kind: &str) -> Vec<Value> {
    let entries: Vec<Value> = serde_json::from_str(include_str!("misread.json")).unwrap();
    entries.into_iter().filter(|entry| entry["kind"] == kind).collect()
}

/// The lab on a plain CSV, by way of a link that spells the table out.
fn lab_on(csv: &str) -> App {
    let table = network::examples::plain_table(csv);
    let mut link = String::from("data=typed");
    for variable in table.variables() {
        link += &format!("&var={}:{}", variable.name, variable.states.join(","));
    }
    let case = |line: &str| -> String {
        let states = table.variables().iter().map(|variable| &variable.states);
        let digit = |(cell, states): (&str, &Vec<String>)| {
            states.iter().position(|state| state == cell).unwrap().to_string()
        };
        line.split(',').zip(states).map(digit).collect()
    };
    open(&format!("{link}&cases={}", csv.lines().skip(1).map(case).collect::<Vec<_>>().join(",")))
}

#[test]
fn each_graph_gives_its_score() {
    let graphs = entries("graph");
    assert_eq!(graphs.len(), 10);
    for entry in graphs {
        let mut app = lab_on(entry["table"].as_str().unwrap());
        apply(&mut app, entry["text"].as_str().unwrap()).unwrap();
        assert_eq!(answer(&mut app, true), entry["may-ask"], "{}", entry["name"]);
        let score = app.network().scorer().total(&app.network().study().graph);
        assert!((score - entry["k2"].as_f64().unwrap()).abs() < 1e-10, "{}: {score}", entry["name"]);
    }
}

#[test]
fn a_die_of_rounded_probabilities_is_sampled_as_fair() {
    let [die] = &entries("network")[..] else { panic!("there is one network") };
    let mut app = open("");
    apply(&mut app, die["text"].as_str().unwrap()).unwrap();
    let study = app.network().study();
    assert_eq!(study.table().case_count(), die["rows"]);
    let faces = &Origin::of(study).unwrap().truth.network.tables[0];
    assert!(faces.len() == 6 && faces.iter().all(|face| (face - 1.0 / 6.0).abs() < 1e-15));
}
