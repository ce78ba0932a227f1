use crate::{check, check_error, outline, read, strings};
use bayes::Edge;
use graph_text::Fault::*;
use graph_text::{NamedGraph, arrows, dagitty, dot, model_string, tikz};

#[test]
fn arrows_as_people_type_them() {
    check("", "");
    check("A -> B\r\nB->C, D;\n\n", "A>B|B>C|D");
    check("\u{feff}A --> B <- C → D, A->B", "A>B|C>B|C>D");
    check("Smoking->M. Work,x-ray -> age<5", "Smoking>M. Work|x-ray>age<5");
    check("天気　－＞　コーヒー，コーヒーー＞眠気、「A、B」→眠気", "天気>コーヒー|コーヒー>眠気|A、B>眠気");
    check(r#""a, \"b\"" -> 'c->d' -> “e” -> it's"#, "a, \"b\">c->d|c->d>e|e>it's");
    check("network -> graph -> \"{\"", "network>graph|graph>{");
}

#[test]
fn errors_give_line_and_column_in_characters() {
    check_error("A -> B\r\n天気 ->\nC", (2, 6), ExpectedName, "");
    check_error("-> B", (1, 1), ExpectedName, "");
    check_error("A -> \"B\nC -> D", (1, 6), Unclosed, "\"");
    check_error("\"A\" \"B\" -> C", (1, 5), Expected, "->");
    check_error("[A][B|A", (1, 8), Expected, "]");
    check_error("[A]\n[A]", (2, 2), Repeated, "A");
    check_error("digraph {\n  a -> ;\n}", (2, 8), ExpectedName, "");
    check_error("digraph {\n  a -> b", (1, 9), Unclosed, "{");
    check_error("digraph { a } b -> c", (1, 15), Trailing, "");
}

#[test]
fn edges_that_a_dag_cannot_hold_are_named() {
    check_error("A -> B, B -- C, D -- A", (1, 11), Undirected, "B -- C, D -- A");
    check_error("A ↔ B", (1, 3), TwoHeaded, "A <-> B");
    check_error("dag {\nU <-> V [pos=\"1,2\"]\nU -> W\nW <-> V\n}", (2, 3), TwoHeaded, "U <-> V, W <-> V");
    check_error("pag { a @-> b }", (1, 9), Undirected, "a -- b");
    check_error("graph { a -- b }", (1, 11), Undirected, "a -- b");
    check_error(
        "digraph { edge [dir=none] a -> b; edge [dir=forward] b -> c }",
        (1, 29),
        Undirected,
        "a -- b",
    );
    check_error("digraph { a -> b [dir=both] }", (1, 13), TwoHeaded, "a <-> b");
}

#[test]
fn model_strings_as_r_prints_them() {
    check("[A][P. Work|A][C|A:P. Work][D]\n", "A>P. Work|A>C|P. Work>C|D");
    check("   [A][B|A]\n   [C|B] ", "A>B|B>C");
    check("[1] \"[A][B|A]\"\n", "A>B");
    check("model2network(\"[A][B|A]\")", "A>B");
    check("[1][2|1]", "1>2");
}

#[test]
fn dot_and_dagitty_in_full() {
    check(
        r#"/* by hand */ strict DiGraph "a -> b" {
          graph [size="5"]; node [shape=box, label=<<b>x</b>>] rankdir=LR
          # a comment
          a:e -> {b; c} -> "d" + "e" [tooltip="0&nbsp;->&nbsp;1]"][color=red] // x -> y
          subgraph cluster_0 { label="group"; edge [dir=back]; f -> a }
          g -> b; b -> c [style=invis]; h, i
        }"#,
        "a>b|a>c|b>de|c>de|a>f|g>b|h|i",
    );
    check("dag {\nbb=\"-3,0,2,1\"\nX [exposure,pos=\"-1,0\"]\nZ\nX <- 雨 -> Y X -> Y\n}", "雨>X|雨>Y|X>Y|Z");
}

#[test]
fn other_formats_are_named() {
    for (text, format) in [
        ("<?xml version=\"1.0\"?>\n<!-- <BIF> --><graphml>", "GraphML"),
        ("% weather\n\n@RELATION weather\n@attribute a {x, y}", "ARFF"),
        ("net\n{\n}\nnode a {", "Hugin NET"),
        ("belief network \"unknown\"", "DSC"),
        ("<?xml version=\"1.0\"?><smile>", "XDSL"),
        ("{ \"nodes\": [] }", "JSON"),
        (&tikz::write(&NamedGraph::default(), &[]), "TikZ"),
    ] {
        check_error(text, (1, 1), OtherFormat, format);
    }
}

#[test]
fn swelling_texts_are_refused() {
    let many: Vec<String> = (0..100_000).map(|node| format!("v{node}")).collect();
    assert_eq!(read(&many.join(",")).unwrap_err().fault, TooManyVariables);
    assert_eq!(read(&format!("digraph {}", "{".repeat(100_000))).unwrap_err().fault, TooDeep);
}

#[test]
fn names_match_apart_from_width_and_stored_accents_but_never_merge() {
    let over = |text, names| outline(&graph_text::read(text, &strings(names)).unwrap().graph);
    assert_eq!(over("ｘ１ -> cafe\u{301} -> X1", &["x1", "café"]), "x1>café|café>X1");
    assert_eq!(over("ｘ１ -> x1", &["x1"]), "ｘ１>x1");
    assert_eq!(
        over("digraph { 0 [label=Rain] 1 [label=\"Wet grass\"] 0 -> 1 }", &["Rain", "Wet grass"]),
        "Rain>Wet grass"
    );
    assert_eq!(over("digraph { a [label=b] a -> c }", &["a", "b", "c"]), "a>c");
}

#[test]
fn each_writer_keeps_names_as_text() {
    let graph = NamedGraph { nodes: strings(&["a:b", "a_b", "\\x{&}\""]), edges: vec![Edge::new(0, 1)] };
    let positions = [(0, 0), (120, -30), (60, 90)];
    assert_eq!(arrows::write(&graph), "a:b -> a_b\n\"\\\\x{&}\\\"\"\n");
    assert_eq!(arrows::compact([("M. Work", "a,b"), ("x-", "y")].into_iter()), "M. Work->\"a,b\",\"x-\"->y");

    let written = model_string::write(&graph);
    assert_eq!(written.text, "[a_b_2][a_b|a_b_2][_x{&}_]\n");
    assert_eq!(written.renamed[0], ("a:b".to_owned(), "a_b_2".to_owned()));

    assert!(dot::write(&graph).contains(r#"  "\\x{&}\"" [label="\\x{&amp;}\""];"#));
    assert!(dagitty::write(&graph, &positions).text.contains("a_b [pos=\"1.2,-0.3\"]\n"));
    let picture = tikz::write(&graph, &positions);
    assert!(
        picture.contains(r"(n3) at (1.00, -1.50) {\textbackslash{}x\{\&\}\texttt{\char34}};"),
        "{picture}"
    );
}
