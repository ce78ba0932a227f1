//! The site's half of `make interop`.
//!
//! With no argument, prints every export of some awkward studies, with what each should hold.
//! With the path of a graph's text, prints what the site reads from it.

use bayes::network::Network;
use bayes::score::AlphaEdit;
use bayes::{Dag, Dataset, Edge, Score, Scorer, Variable};
use graph_text::{NamedGraph, Written, bif, dagitty, dot, model_string, r, tikz};
use serde_json::{Value, json};
use std::rc::Rc;

const PLAIN: [&[&str]; 4] = [
    &["Smoking", "no", "yes"],
    &["M. Work", "low", "middle", "high"],
    &["Pressure", "<140", ">=140"],
    &["Class", "1", "2", "3", "never seen"],
];

const AWKWARD: [&[&str]; 12] = [
    &["天気", "晴れ", "雨", "曇り"],
    &["say \"hi\" \\", "a,b", "a b", "a_b"],
    &["table", "default", "NA", "TRUE"],
    &["a", "(0,1]", "(1,2]"],
    &["A", "1.5", "-1", "01", "1e5"],
    &["[x|y:z]", "{", "};"],
    &["<b>R&amp;D</b> \\N", "50%", "#1"],
    &["node", "\"); stop(\"ran", "`x`"],
    &["2nd // $x^2_i$ ~", "café", "😀"],
    &["two\nlines", "tab\t", "\u{202e}back"],
    &["my variable probability", "probability x", "variable y"],
    &["isolated", "u", "v"],
];

const CONSTANT: [&[&str]; 3] = [&["Always", "same"], &["B", "no", "yes"], &["C", "only"]];

/// Uneven counts from a fixed formula. The last state of a variable with four never occurs.
fn study(spec: &[&[&str]], rows: usize, weight: Option<u32>) -> (Rc<Dataset>, Dag) {
    let variable = |entry: &&[&str]| Variable {
        name: entry[0].to_owned(),
        states: entry[1..].iter().map(|&state| state.to_owned()).collect(),
    };
    let variables: Vec<Variable> = spec.iter().map(variable).collect();
    let column = |(index, variable): (usize, &Variable)| {
        let state =
            |row: usize| (row * row / (index + 3) + row / (7 - index % 5)) % variable.states.len().min(3);
        (0..rows).map(|row| state(row) as u8).collect()
    };
    let columns = variables.iter().enumerate().map(column).collect();
    let weights = weight.map(|weight| (0..rows as u32).map(|row| row % 4 * weight).collect());
    let joined = spec.len() - usize::from(spec.len() > 4);
    // Parents both before and after their child, in the order of the columns.
    let edges = (2..joined).flat_map(|node| [Edge::new(node, node - 1), Edge::new(0, node - 1)]);
    let dag = Dag::from_edges(spec.len(), edges.chain([Edge::new(joined - 1, 0)])).expect("no cycle");
    (Rc::new(Dataset::new(variables, columns, weights).expect("well formed")), dag)
}

fn scores(data: &Dataset, dag: &Dag) -> Vec<Score> {
    let edit = |child: usize, alpha| {
        let parents = dag.parents(child);
        AlphaEdit {
            child,
            parents,
            configuration: vec![0; parents.len()],
            state: data.arity(child) as u8 - 1,
            alpha,
        }
    };
    let edits = vec![edit(1, 7.5), edit(dag.node_count() - 1, 0.001), edit(0, 3.0)];
    let mut scores = vec![Score::K2, Score::Bic, Score::Aic, Score::Loglik, Score::Bd { alpha: 2.0, edits }];
    for strength in [0.001, 0.5, 10.0, 1000.0, 1e6] {
        let bd = Score::Bd { alpha: strength, edits: Vec::new() };
        scores.extend([bd, Score::Bdeu { ess: strength }, Score::Bds { ess: strength }]);
    }
    scores
}

fn describe(graph: &NamedGraph, network: Option<&Network>) -> Value {
    let edges: Vec<_> = graph.edges.iter().map(|edge| [edge.from, edge.to]).collect();
    let states = network.map(|network| network.variables.iter().map(|v| &v.states).collect::<Vec<_>>());
    json!({ "nodes": graph.nodes, "edges": edges, "states": states, "tables": network.map(|n| &n.tables) })
}

fn exports(name: &str, (data, dag): (Rc<Dataset>, Dag)) -> Value {
    let graph = NamedGraph::new(data.variables(), &dag);
    let positions: Vec<_> = (0..dag.node_count() as i32).map(|node| (node % 3 * 250, node * 60)).collect();
    let network = Network::posterior_mean(&Scorer::new(data.clone(), Score::Bdeu { ess: 1.0 }), &dag);
    let network = network.expect("the tables are small");
    let script = |score: Score| {
        let text = r::write(&data, &dag, &score);
        json!({ "name": format!("{score:?}"), "text": text, "score": Scorer::new(data.clone(), score).total(&dag) })
    };
    json!({
        "name": name,
        "truth": describe(&graph, Some(&network)),
        "dot": Written::from(dot::write(&graph)),
        "bnlearn": model_string::write(&graph),
        "dagitty": dagitty::write(&graph, &positions),
        "tikz": Written::from(tikz::write(&graph, &positions)),
        "bif": bif::write(&network),
        "scripts": scores(&data, &dag).into_iter().map(script).collect::<Vec<_>>(),
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let output = if let Some(path) = std::env::args().nth(1) {
        let reading =
            graph_text::read(&std::fs::read_to_string(path)?, &[]).map_err(|error| format!("{error:?}"))?;
        describe(&reading.graph, reading.network.as_ref())
    } else {
        json!([
            exports("plain", study(&PLAIN, 200, None)),
            exports("few cases", study(&PLAIN, 5, None)),
            exports("no cases", study(&PLAIN, 0, None)),
            exports("counts", study(&PLAIN, 60, Some(7))),
            exports("a billion cases", study(&PLAIN, 60, Some(11_000_000))),
            exports("awkward names", study(&AWKWARD, 150, None)),
            exports("constant columns", study(&CONSTANT, 20, None)),
        ])
    };
    println!("{output}");
    Ok(())
}
