//! Mermaid, Tetrad and Python.

use crate::{check, check_error};
use graph_text::Fault::*;

const CHAIN: &str = "frost>bus|bus>late";

#[test]
fn mermaid_in_full() {
    for text in [
        "graph TD\n  frost --> bus\n  bus-->late\n",
        "graph LR; frost ==> bus -.-> late;",
        "flowchart TB frost -- delays --> bus -. so .-> late",
        "---\ntitle: a --> b\n---\n%%{init: {\n}}%%\nflowchart\n%% late --> frost\nfrost --->|a; b| bus e1@== c ==> late",
        "graph TD\nA{frost} --> B([\"bus\"]):::big\nB --> C@{ shape: rect, label: \"late\" }\nA ~~~ C",
        "graph TD\nfrost[Frost (at 6)] --> bus((Bus)) --> late[/Late?/]",
        "graph TD\nsubgraph one [Road]\ndirection LR\nfrost --> bus\nend\nbus --> late\nstyle bus fill:#f9f\nclass bus big",
    ] {
        check(text, CHAIN);
    }
    check("graph TD\nfrost & bus --> late & 天候", "frost>late|frost>天候|bus>late|bus>天候");
    check("graph TD\nclass --> w[M. Work]\nclass -.-> late", "class>M. Work|class>late");
    check("graph TD\nfrost[bus] --> bus[frost]", "bus>frost");
    check("graph TD { edge [dir=back] frost -> bus }", "bus>frost");
}

#[test]
fn mermaid_that_gives_no_dag_is_refused() {
    check_error(
        "graph TD\nfrost --- bus -.- late --o class",
        (2, 7),
        Undirected,
        "frost -- bus, bus -- late, late -- class",
    );
    check_error("graph TD\nfrost <--> bus", (2, 7), TwoHeaded, "frost <-> bus");
    check_error("graph TD\nfrost[Frost --> bus\nbus[Bus] --> late", (2, 6), Unclosed, "[");
    check_error("graph TD\nfrost, bus --> late", (2, 6), Expected, "-->");
    check_error("graph TD\na[bus] --> b[bus]", (2, 12), Repeated, "bus");
}

#[test]
fn tetrad_with_what_a_search_adds() {
    check(
        "Graph Nodes:\r\nfrost;bus;late;M. Work\r\n\r\nGraph Edges:\r\n1. frost --> bus dd nl\r\n\
         2. late <-- bus [bus --> late]:0.9000;[no edge]:0.1000;\r\n\r\n\
         Graph Attributes:\r\nScore: -12.5\r\n\r\nAmbiguous triples (i.e. list of triples):\r\n<frost, bus, late>\r\n",
        "frost>bus|bus>late|M. Work",
    );
    check("1. frost --> bus\n2. bus --> late", CHAIN);
    check("Graph Nodes:\nfrost,bus\n\nGraph Edges:\n", "frost|bus");
    check_error(
        "Graph Edges:\n1. frost --- bus\n2. bus o-> late",
        (2, 1),
        Undirected,
        "frost -- bus, bus -- late",
    );
    check_error("Graph Edges:\n1. frost <-> bus", (2, 1), TwoHeaded, "frost <-> bus");
    check_error("frost o-o bus", (1, 1), Undirected, "frost -- bus");
    check_error("Graph Edges:\n1. frost --> bus\n2. bus late", (3, 1), Expected, "-->");
    check_error("Graph Edges:\n1. frost --> bus\nMore:\n2. bus --> late", (4, 1), Outside, "");
    check_error("Graph Edges:\n1. frost --> bus\n\nGraph Nodes:\nfrost;bus", (4, 1), Outside, "");
}

#[test]
fn pairs_as_python_prints_and_takes_them() {
    for text in [
        "[('frost', 'bus'), ('bus', 'late')]",
        "[[\"frost\", \"bus\"],\n [\"bus\", \"late\"],]",
        "{('frost', 'bus'), ('bus', 'late')}",
        "('frost', 'bus')\n('bus', 'late')",
        "(frost, bus), (bus, late)",
        "OutEdgeDataView([('frost', 'bus', {}), ('bus', 'late', {'weight': 2})])",
        "from pgmpy.models import DAG\nmodel = DAG([\n  ('frost', 'bus'),  # it's icy\n  ('bus', 'late'),\n])\nplot(figsize=(8, 6))",
        "G.add_nodes_from(['frost', 'bus'])\nG.add_edges_from([('frost', 'bus')])\nG.add_edge('bus', 'late', weight=2)",
    ] {
        check(text, CHAIN);
    }
    check("[[\"\\u5929\\u5019\", \"M. Work\"]]", "天候>M. Work");
}

#[test]
fn pairs_are_read_whole_or_not_at_all() {
    check_error("[('frost', 'bus'), ('frost', 'bus', 'late')]", (1, 20), NotPair, "");
    check_error("[('frost', ['bus', 'late']), ('bus', 'late')]", (1, 2), NotPair, "");
    check_error("a = [('frost', 'bus')]\nb = [('bus', 'late')]", (2, 5), Outside, "");
    check_error("g = DAG([('frost', 'bus')])\ng.link('bus', 'late')", (2, 9), Outside, "");
    check_error("g.remove_edges_from([('frost', 'bus')])", (1, 1), Outside, "");
    check_error("nx.Graph([('frost', 'bus')])", (1, 11), Undirected, "frost -- bus");
}
