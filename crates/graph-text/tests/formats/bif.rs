use crate::{check_error, outline, strings};
use graph_text::Fault::*;
use graph_text::bif;

/// Six lines.
const VARIABLES: &str = "network unknown {\n}\n\
    variable A { type discrete [ 2 ] { <5, >=7.5 }; }\n\
    variable B { type discrete [ 2 ] { Asy/Patch, (2_ 3] }; }\n\
    variable M. Work { type discrete [ 2 ] { very high, low }; }\n\
    probability ( A ) { table 0.25, 0.75; } probability ( B ) { table 1, 0; }\n";

const BY_A_THEN_B: [f64; 8] = [0.1, 0.9, 0.2, 0.8, 0.3, 0.7, 0.4, 0.6];

fn last_table(family: &str) -> Vec<f64> {
    bif::parse(&format!("{VARIABLES}{family}")).unwrap().network.unwrap().tables.pop().unwrap()
}

#[test]
fn rows_are_matched_by_label_whatever_their_order() {
    let by_label = "probability ( M. Work | B, A ) {
        ((2_ 3], >=7.5) 0.4, 0.6; (Asy/Patch, <5) 0.1, 0.9;
        ( Asy/Patch, >=7.5 ) 3e-1 0.7; /* (x) */ ((2_ 3], <5) .2, .8; // done; }
    }";
    assert_eq!(last_table(by_label), BY_A_THEN_B);
}

#[test]
fn a_bare_table_has_the_child_slowest_and_the_last_parent_fastest() {
    assert_eq!(last_table("probability (M. Work | B, A) { table .1 .3 .2 .4 .9 .7 .8 .6; }"), BY_A_THEN_B);
}

#[test]
fn a_default_fills_the_other_rows_and_rounded_rows_are_rescaled() {
    let family = "probability (M. Work | A) { default 0.495, 0.495; (>=7.5) 0, 1; }";
    assert_eq!(last_table(family), [0.5, 0.5, 0.0, 1.0]);
}

#[test]
fn a_row_is_rescaled_only_as_far_as_its_rounding_explains() {
    let table = |row: &str| {
        let states: Vec<String> = (0..row.split(' ').count()).map(|state| format!("s{state}")).collect();
        let variable =
            format!("variable v {{ type discrete [{}] {{ {} }}; }}", states.len(), states.join(", "));
        let contents = bif::parse(&format!("{variable} probability (v) {{ table {row}; }}"));
        contents.map(|contents| contents.network.unwrap().tables.concat()).map_err(|error| error.fault)
    };
    for (row, first) in [
        (".17 .17 .17 .17 .17 .17", 1.0 / 6.0),
        (".14 .14 .14 .14 .14 .14 .14", 1.0 / 7.0),
        (".13 .13 .38 .38", 13.0 / 102.0),
        (".3 .3 .3", 1.0 / 3.0),
    ] {
        assert!((table(row).unwrap()[0] - first).abs() < 1e-15, "{row}");
    }
    for row in [".5 .3 .1", ".4 .4", ".51 .51", ".171 .171 .171 .171 .171 .171"] {
        assert_eq!(table(row), Err(RowSum), "{row}");
    }
}

#[test]
fn tables_that_are_still_to_be_learned_leave_the_graph() {
    for body in [
        "table -1 -1 -1 -1;",
        "(<5) -1.0, -1.0; (>=7.5) .5, .5;",
        "table 0 0 0 0;",
        "table ? ? ? ?;",
        "table;",
        "",
    ] {
        let contents = bif::parse(&format!("{VARIABLES}probability (M. Work | A) {{ {body} }}")).unwrap();
        assert_eq!((&*outline(&contents.graph), contents.network), ("A>M. Work|B", None), "{body}");
    }
}

#[test]
fn quoted_names_properties_and_blocks_in_any_order() {
    let network = bif::parse(
        "\u{feff}// written by a tool\r\nnetwork \"Two nodes\" { property \"a; }\" ; }\r\n\
         probability ( \"wet grass\" \"rain\" ) { table 0.9 0.2 0.1 0.8 ; }\r\n\
         variable \"rain\" { type discrete[2] { \"true\" \"false\" }; property position = (1, 2) ; }\r\n\
         variable \"wet grass\" { property x = {1}; type discrete[2] {yes, no}; }\r\n\
         probability (rain) { table 0.009999999776482582 0.9900000095367432; }",
    )
    .unwrap()
    .network
    .unwrap();
    assert_eq!(network.variables[0].states, strings(&["true", "false"]));
    assert_eq!(network.variables[1].name, "wet grass");
    assert_eq!(network.tables[1], [0.9, 0.1, 0.2, 0.8]);
    assert!(network.is_well_formed());
}

#[test]
fn faults_are_named_with_their_place() {
    let check = |rest: &str, column, fault, subject| {
        check_error(&format!("{VARIABLES}{rest}"), (7, column), fault, subject);
    };
    check("probability (M. Work | A) { (<5) .5, .5; }", 1, MissingRow, "M. Work | A = >=7.5");
    check("probability (M. Work | A) { (<5) .5, .5; (<5) 1, 0; }", 42, Repeated, "M. Work | A = <5");
    check("probability (M. Work | A) { (<6) .5, .5; }", 30, Undeclared, "<6");
    check("probability (M. Work | Z) { }", 24, Undeclared, "Z");
    check("probability (M. Work) { table .5, .4; }", 25, RowSum, "0.9");
    check("probability (M. Work) { table NaN, 1; }", 31, NotProbability, "NaN");
    check("probability (M. Work) { table 1; }", 31, WrongCount, "2");
    check("probability (M. Work | M. Work) { }", 24, Cycle, "M. Work → M. Work");
    check("probability (A) { table 1, 0; }", 14, Repeated, "A");
    check("probability (M. Work) { table 1, 0;", 23, Unclosed, "{");
    check("variable C { type continuous; }", 10, NotDiscrete, "C");
    check("variable C { type discrete [2] { x, x }; }", 37, Repeated, "x");
    check("variable C { type discrete [256] { x }; }", 10, TooManyStates, "C");
    check_error(VARIABLES, (5, 10), MissingRow, "M. Work");
}

#[test]
fn a_default_row_cannot_swell_past_the_limit() {
    let names: Vec<String> = (0..40).map(|node| format!("v{node}")).collect();
    let mut text: String =
        names.iter().map(|v| format!("variable {v} {{ type discrete [2] {{ a, b }}; }}\n")).collect();
    text += &format!("probability (v0 | {}) {{ default .5, .5; }}", names[1..].join(", "));
    check_error(&text, (41, 1), TooManyCells, "");
}

#[test]
fn writing_renames_without_collisions_and_pads_a_constant() {
    let network = bif::parse(
        "variable 雨 { type discrete [1] { <5 }; } variable table { type discrete [2] { a b, a_b }; }
         probability (雨) { table 1; } probability (table | 雨) { (<5) 0.25, 0.75; }",
    );
    let written = bif::write(&network.unwrap().network.unwrap());
    assert_eq!(
        written.text,
        "network unknown {\n}\n\
         variable u96E8 {\n  type discrete [ 2 ] { lt_5, never };\n}\n\
         variable table_ {\n  type discrete [ 2 ] { a_b_2, a_b };\n}\n\
         probability ( u96E8 ) {\n  table 1.0, 0.0;\n}\n\
         probability ( table_ | u96E8 ) {\n  (lt_5) 0.25, 0.75;\n  (never) 0.25, 0.75;\n}\n"
    );
    assert_eq!((written.renamed.len(), written.padded), (4, strings(&["雨"])));
}
