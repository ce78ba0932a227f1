//! Weka's ARFF.

use crate::*;

#[test]
fn quotes_comments_and_other_types_are_read() {
    let comments = "% A long account of the data.\n".repeat(200);
    let file = format!(
        "{comments}@RELATION 'the weather'\r\n\r\n@ATTRIBUTE 'wind speed' {{ 'very high', \"it's low\", 'a, b' }}\r\n\
         @attribute\tplay{{yes,no}} % the class\n@attribute heat REAL\n@attribute day date \"yyyy-MM-dd\"\n@DATA\n\
         'it\\'s low', no, 20.5, 2020-01-01\n% a remark\n'a, b'\tyes\t21.7\t2020-01-02\n'very high',no,19.1,2020-01-03 % late\n\
         ?,no,18.2,2020-01-04\n'a, b',no,17.3,2020-01-05\n'a, b',no,?,2020-01-06\n"
    );
    check(&file, "wind speed: very high 1, it's low 1, a, b 3; play: yes 1, no 4");
    assert_eq!((left_out(&read(&file)), read(&file).all_cases), ("heat Measurement, day FreeText".into(), 6));
}

#[test]
fn declared_states_are_the_states() {
    check(
        "@relation r\n@attribute id {3,2,1}\n@attribute count {NA,yes,Yes,*}\n@data\n1,NA\n2,yes\n3,Yes\n",
        "id: 3 1, 2 1, 1 1; count: NA 1, yes 1, Yes 1, * 0",
    );
}

#[test]
fn sparse_cases_and_weights_are_read() {
    let header = "@relation r\n@attribute a {x,y}\n@attribute b {u,v}\n@data\n";
    check(&format!("{header}{{1 v}}\n{{}}\n{{0 y, 1 v}}\n"), "a: x 2, y 1; b: u 1, v 2");
    check(&format!("{header}x,u,{{5}}\ny,v\n{{1 v}}, {{2}}\n"), "a: x 7, y 1; b: u 5, v 3");
}

#[test]
fn a_fault_is_named_with_its_line() {
    let file = |case: &str| format!("@relation r\n@attribute a {{x,y}}\n@data\nx\n{case}\n");
    check_problem(file("z"), Problem::Undeclared { name: "a".into(), line: 5, text: "z".into() });
    check_problem(file("x,y"), Problem::BadArff { line: 5 });
    check_problem(file("{7 x}"), Problem::BadArff { line: 5 });
    check_problem(file("'x"), Problem::UnclosedQuote { line: 5 });
    check_problem("@relation r\n@attribute bag relational\n", Problem::BadArff { line: 2 });
}
