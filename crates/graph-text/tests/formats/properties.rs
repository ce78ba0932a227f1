//! Seeded, so a failure repeats. For a long fuzzing run, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.

use bayes::network::{Network, cell_count};
use bayes::{Dag, Edge, Variable};
use graph_text::{NamedGraph, Notation, arrows, bif, dagitty, dot, edge_list, model_string};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "a", "A", "b", "n", "_", "_2", "1", "0.5", "-1", "1e9", " ", "\n", "\r", "\t", "\0", "\u{3000}", "\u{feff}", "\"", "'",
    "\\", "`", "“", "「", "->", "<-", "--", "-", "<", ">", "=", "→", "ー", "＞", ",", "，", ";", ":", "|", "[", "]", "{",
    "}", "(", ")", "//", "/*", "*/", "#", "%", "&", "+", "@", ".", "天気", "é", "😀", "graph", "digraph", "dag", "node",
    "edge", "subgraph", "network", "variable", "probability", "table", "default", "property", "type", "discrete",
    "[1] ", "@relation", "library(", "dir=back", "label=", "```", "~~~", "-->", "-.", "==", " o-> ", " --> ", "%%", "@{", "end",
    "from", "to", "[1,]", "'''", "\\u", "add_edge", "paste0", "Graph Edges:", "<GIVEN>", "</NAME>", "&lt;", "&#", "<![CDATA[",
];

/// Each leads to another reader.
#[rustfmt::skip]
const OPENINGS: &[&str] = &[
    "", "digraph{", "[", "variable a{", "a,b\n", "from,to\n", "a -> b,", "graph TD\n", "Graph Nodes:\n", "1. a --> ",
    "[('a','b'),", "f('", "```\n", "<BIF><NETWORK><VARIABLE><NAME>",
];

/// Whole texts of the formats that are read and not written.
const UNWRITTEN: [&str; 6] = [
    crate::xml_bif::WET,
    "---\ntitle: t\n---\nflowchart LR\n a[\"é\"] & b(B) -- x --> c@{ label: \"C\" } -.->|y| d:::k; style a fill:#fff",
    "Graph Nodes:\na;b;é\n\nGraph Edges:\n1. a --> b dd nl\n2. é <-- b [no edge]:0.1\n\nGraph Attributes:\nBIC: 1",
    "model = DAG([('a', \"\\u00e9\"), ('a', 'b', {})]) # two\nmodel.add_edge('b', 'c')",
    "Here:\n```r\ng <- model2network(paste0('[a][b|a]', \"[é|b]\"))\n```\nDone.",
    "  from to\n1 a é\n[2,] \"a\" \"b\"\n",
];

fn config() -> ProptestConfig {
    let config = ProptestConfig::default();
    let rng_seed = if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1992) } else { config.rng_seed };
    ProptestConfig { rng_seed, cases: config.cases.max(1500), failure_persistence: None, ..config }
}

fn soup(most: usize) -> impl Strategy<Value = String> {
    vec(select(PIECES), 1..=most).prop_map(|pieces| pieces.concat())
}

fn network() -> impl Strategy<Value = Network> {
    let variables = btree_set(soup(3), 1..6).prop_flat_map(|names| {
        let states = vec(btree_set(soup(3), 2..4), names.len());
        (Just(names), states)
    });
    (variables, vec(any::<(Index, Index)>(), 0..8), 1..1000_usize).prop_map(
        |((names, states), pairs, salt)| {
            let variable = |(name, states): (String, BTreeSet<String>)| Variable {
                name,
                states: Vec::from_iter(states),
            };
            let variables: Vec<Variable> = names.into_iter().zip(states).map(variable).collect();
            let mut dag = Dag::empty(variables.len());
            for (from, to) in pairs {
                // An edge that would close a cycle is left out.
                _ = dag.apply(bayes::Move::Add(Edge::new(
                    from.index(variables.len()),
                    to.index(variables.len()),
                )));
            }
            let table = |child: usize| {
                let cells = cell_count(&variables, child, dag.parents(child)) as usize;
                let weights: Vec<f64> =
                    (0..cells).map(|cell| ((cell * salt + child) % 17 + 1) as f64).collect();
                let rows = weights.chunks(variables[child].states.len());
                rows.flat_map(|row| row.iter().map(|weight| weight / row.iter().sum::<f64>())).collect()
            };
            Network { tables: (0..variables.len()).map(table).collect(), variables, dag }
        },
    )
}

fn texts(network: &Network) -> [(Notation, String); 5] {
    let graph = NamedGraph::new(&network.variables, &network.dag);
    [
        (Notation::Arrows, arrows::write(&graph)),
        (Notation::ModelString, model_string::write(&graph).text),
        (Notation::Dot, dot::write(&graph)),
        (Notation::Dagitty, dagitty::write(&graph, &vec![(-5, 120); graph.nodes.len()]).text),
        (Notation::Bif, bif::write(network).text),
    ]
}

fn named_edges(graph: &NamedGraph) -> BTreeSet<(&str, &str)> {
    graph.edges.iter().map(|edge| (&*graph.nodes[edge.from], &*graph.nodes[edge.to])).collect()
}

/// Whatever a parser accepts must be usable.
fn read_every_way(text: &str) {
    let variables = crate::strings(&["a", "b", "é"]);
    let graphs = [
        graph_text::read(text, &variables).map(|reading| reading.settled(true).graph),
        arrows::parse(text),
        model_string::parse(text),
        dot::parse(text).map(|(graph, _)| graph),
    ];
    for graph in graphs.into_iter().flatten() {
        assert_eq!(BTreeSet::from_iter(&graph.nodes).len(), graph.nodes.len());
        assert_eq!(named_edges(&graph).len(), graph.edges.len());
    }
    for contents in [bif::parse(text), bif::xml::parse(text)].into_iter().flatten() {
        assert!(contents.network.is_none_or(|network| network.is_well_formed()));
    }
    // The page's short cut never differs from the worker.
    if let Some(reading) = graph_text::read_simple(text, &variables) {
        assert_eq!(graph_text::read(text, &variables), Ok(reading));
    }
}

#[test]
fn the_texts_to_be_damaged_start_whole() {
    for text in UNWRITTEN {
        let reading = graph_text::read(text, &crate::strings(&["a", "b", "é"]));
        assert!(reading.as_ref().is_ok_and(|reading| reading.graph.edges.len() >= 2), "{text}: {reading:?}");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_format_round_trips_with_awkward_names(network in network()) {
        let graph = NamedGraph::new(&network.variables, &network.dag);
        for (notation, text) in texts(&network) {
            let reading = graph_text::read(&text, &graph.nodes).map_err(|error| TestCaseError::fail(format!("{error:?} in {text:?}")))?;
            let read = reading.graph;
            prop_assert_eq!(reading.doubtful, []);
            prop_assert_eq!(reading.notation, notation, "{:?}", text);
            prop_assert_eq!(BTreeSet::from_iter(&read.nodes), BTreeSet::from_iter(&graph.nodes), "{:?}", text);
            prop_assert_eq!(named_edges(&read), named_edges(&graph), "{:?}", text);
            prop_assert!(reading.network.is_none_or(|read| read.tables == network.tables));
        }
        let text = edge_list::write(&graph);
        let listed = graph_text::read(&text, &graph.nodes).map_err(|error| TestCaseError::fail(format!("{error:?} in {text:?}")))?;
        prop_assert_eq!(named_edges(&listed.graph), named_edges(&graph), "{:?}", text);
        let compact = arrows::parse(&arrows::compact(named_edges(&graph).into_iter())).unwrap();
        prop_assert_eq!(named_edges(&compact), named_edges(&graph));
    }

    #[test]
    fn no_soup_of_marks_panics_a_parser(opening in select(OPENINGS), text in soup(30)) {
        read_every_way(&format!("{opening}{text}"));
    }

    #[test]
    fn no_damaged_file_panics_a_parser(network in network(), edits in vec((any::<Index>(), 0..6_usize, soup(2)), 1..4)) {
        for text in texts(&network).iter().map(|(_, text)| &**text).chain(UNWRITTEN) {
            let mut characters: Vec<char> = text.chars().collect();
            for (place, removed, inserted) in &edits {
                let start = place.index(characters.len() + 1);
                characters.splice(start..characters.len().min(start + removed), inserted.chars());
            }
            read_every_way(&String::from_iter(characters));
        }
    }
}
