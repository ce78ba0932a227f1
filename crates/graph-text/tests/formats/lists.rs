//! Edge lists, lists among arrows, and text that is neither.

use crate::{check, check_error, outline, read, strings};
use bayes::Edge;
use graph_text::Fault::*;
use graph_text::{NamedGraph, edge_list};

const CHAIN: &str = "frost>bus|bus>late";

#[test]
fn edge_lists_as_tools_write_them() {
    for text in [
        "frost,bus\nbus,late",
        "\u{feff}frost, bus\r\n\r\nbus, late,\r\n",
        "frost\tbus\nbus\tlate\n",
        "frost;bus\nbus;late\n",
        "frost，bus\nbus、late\n",
        "frost,bus; bus,late",
        "frost bus {}\nbus   late\n",
        "'frost', 'bus'\n\"bus\" \"late\"",
        "Source,Target,Weight\nfrost,bus,0.5\nbus,late,\n",
        "child,parent\nfrost,\nbus,frost\nlate,bus\n",
        ",from,to\n0,frost,bus\n1,bus,late\n",
        "\"\";\"from\";\"to\"\n\"1\";\"frost\";\"bus\"\n\"2\";\"bus\";\"late\"\n",
        "     from    to    \n[1,] \"frost\" \"bus\" \n[2,] \"bus\"   \"late\"\n",
        "   from   to\n1 frost  bus\n2   bus late\n",
    ] {
        check(text, CHAIN);
    }
    check("frost,bus", "frost>bus");
    check("frost,bus\nM. Work\n", "frost>bus|M. Work");
    check("M. Work 天候", "M. Work>天候");
    check("Age group,Income\n", "Age group>Income");
    check("from,to\n", "");
}

#[test]
fn variables_are_never_taken_for_a_header() {
    let reading = graph_text::read("from,to\nto,fare\n", &strings(&["fare", "from", "to"])).unwrap();
    assert_eq!(outline(&reading.graph), "from>to|to>fare");
}

#[test]
fn names_alone_are_isolated_nodes() {
    check("frost, bus, late", "frost|bus|late");
    check("frost\nM. Work\n", "frost|M. Work");
    check("Age\nIncome", "Age|Income");
}

#[test]
fn a_line_of_other_than_two_names_is_refused() {
    check_error("frost,bus\nfrost,bus,late\n", (2, 1), NotPair, "");
    check_error("frost,bus,late\nbus,late\n", (1, 1), NotPair, "");
    check_error("frost,bus,bus,late", (1, 1), NotPair, "");
    check_error("from,to\nfrost,bus,late\n", (2, 1), NotPair, "");
    check_error(",frost,bus\nfrost,0,1\nbus,0,0\n", (2, 1), NotPair, "");
    check_error("Source,Target,Type\nfrost,bus,Undirected\n", (2, 1), Undirected, "frost -- bus");
}

#[test]
fn an_edge_list_is_written_as_csv() {
    let nodes = strings(&["M. Work", "a,b", "say \"hi\"", "alone"]);
    let graph = NamedGraph { nodes, edges: vec![Edge::new(0, 1), Edge::new(2, 0)] };
    assert_eq!(edge_list::write(&graph), "M. Work,\"a,b\"\n\"say \"\"hi\"\"\",M. Work\n");
}

#[test]
fn a_list_beside_an_arrow_raises_a_doubt() {
    for (text, doubtful) in [
        ("frost, bus -> late", "frost>late"),
        ("frost -> bus, late", "frost>late"),
        ("frost -> bus,\n  late", "frost>late"),
        ("late <- frost、bus", "bus>late"),
        ("frost, bus -> late, class", "frost>late|frost>class|bus>class"),
        ("frost, bus -> late -> class, 天候", "frost>late|late>天候"),
        ("frost,bus\nbus -> late", "frost>bus"),
        ("frost->bus,bus->late,class->late", ""),
        ("frost; bus -> late\nclass", ""),
        ("frost, bus, late\nfrost -> bus", ""),
        ("frost -> late\nfrost, bus -> late", ""),
    ] {
        let reading = read(text).unwrap();
        let name = |node: usize| &reading.graph.nodes[node];
        let edges: Vec<_> =
            reading.doubtful.iter().map(|edge| format!("{}>{}", name(edge.from), name(edge.to))).collect();
        assert_eq!(edges.join("|"), doubtful, "{text}");
    }
}

#[test]
fn text_that_is_not_understood_is_said_to_be_so() {
    for (text, place, subject) in [
        ("hello world", (1, 1), "hello world"),
        ("これはグラフではありません。", (1, 1), "これはグラフではありません。"),
        ("frost causes bus\nbus causes late", (1, 1), "frost causes bus"),
        ("Hello, this is not a graph", (1, 8), "this is not a graph"),
        ("late ~ frost + bus", (1, 1), "late ~ frost + bus"),
        ("P(late | frost, bus)", (1, 1), "P(late | frost"),
        ("late: frost, bus", (1, 1), "late: frost"),
        ("frost > bus", (1, 1), "frost > bus"),
        ("frost bus late", (1, 1), "frost bus late"),
        ("0 1 0\n0 0 1\n0 0 0", (1, 1), "0 1 0"),
        ("My graph:\nfrost -> bus", (1, 1), "My graph:"),
        ("frost -> bus\n- bus -> late", (2, 1), "- bus"),
        ("frost -> bus late", (1, 10), "bus late"),
        ("{frost, bus} -> late", (1, 1), "{frost"),
        ("dagify(late ~ bus)", (1, 1), "dagify(late ~ bus)"),
        ("{'frost': ['bus']}", (1, 1), "{'frost': ['bus']}"),
        ("[\"frost\", \"bus\"]", (1, 2), "\"frost\", \"bus\""),
    ] {
        check_error(text, place, NotUnderstood, subject);
    }
    // These are names, which the data happens to lack.
    check("frots -> bus stop -> Age (years)", "frots>bus stop|bus stop>Age (years)");
}
