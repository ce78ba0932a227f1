//! What each column is taken for, and which states it has.

use crate::*;
use tables::Bins;

const PEOPLE: &str = "id,name,height,age,class,remark,blank\n\
    11,Ann,1.5,23,10,,\n12,Bob,1.6,45,2,,\n14,Cy,1.7,31,1,late,\n15,Di,1.8,67,2,,\n17,Ed,1.9,52,10,,\n19,Flo,2.1,38,1,,\n";

#[test]
fn ids_measurements_and_free_text_start_out_unused() {
    check(PEOPLE, "class: 1 2, 2 2, 10 2");
    assert_eq!(
        left_out(&read(PEOPLE)),
        "id Id, name FreeText, height Measurement, age Measurement, remark MostlyMissing, blank Empty"
    );
    check("编号,好瓜\n1,是\n2,否\n", "好瓜: 是 1, 否 1");
    check("A,B\n0,x\n1,y\n2,x\n", "A: 0 1, 1 1, 2 1; B: x 2, y 1");
}

#[test]
fn many_codes_are_states_but_many_ages_are_not() {
    let file = |name: &str| {
        format!("{name}\n{}", (1..=47).map(|code| format!("{code}\n")).collect::<String>().repeat(3))
    };
    assert_eq!(read(file("prefecture")).dataset.unwrap().arity(0), 47);
    assert_eq!(left_out(&read(file("age"))), "age Measurement");
}

#[test]
fn numbers_can_be_binned() {
    let binned = |file: &str, column, bins| {
        let all = tallies(&read_with(file, |settings| settings.choose(column).role = Some(Role::Bins(bins))));
        all.split("; ").next().unwrap().to_owned()
    };
    assert_eq!(binned(PEOPLE, 2, Bins::EqualCounts(3)), "height: ≤ 1.6 2, (1.6, 1.8] 2, > 1.8 2");
    assert_eq!(binned(PEOPLE, 2, Bins::EqualWidths(2)), "height: ≤ 1.8 4, > 1.8 2");
    assert_eq!(binned(PEOPLE, 3, Bins::Cuts(vec![65.0, 31.0])), "age: ≤ 31 2, (31, 65] 3, > 65 1");
    assert_eq!(binned("x;y\n1,5;a\n2,5;a\n1.200,5;a\n3;a\n", 0, Bins::EqualCounts(2)), "x: ≤ 2.5 2, > 2.5 2");
    assert_eq!(binned("x,count\n1,1\n2,1\n3,8\n4,10\n", 0, Bins::EqualCounts(2)), "x: ≤ 3 10, > 3 10");
    assert_eq!(binned("x\n0\n9\n9\n9\n", 0, Bins::EqualCounts(2)), "x: ≤ 0 1, > 0 3");
}

#[test]
fn a_column_of_counts_is_proposed_as_weights() {
    for name in
        ["count", "Freq", "n", "N", "度数", "频数", "人数", "Count (people)", "ｎ", "NumCases", "n_cases"]
    {
        check(&format!("a,{name}\nx,2\ny,3\nz,0\n"), "a: x 2, y 3");
    }
    check("grade,count\n1,5\n2,6\n3,7\n4,8\n5,9\n", "grade: 1 5, 2 6, 3 7, 4 8, 5 9");
    check("a,count\nx,\"1,200\"\ny,3.0\nz,１２\nw,1 000\n", "a: x 1200, y 3, z 12, w 1000");
    check("a;count\nx;1.200\ny;3,0\n", "a: x 1200, y 3");
}

#[test]
fn a_variable_with_such_a_name_is_not() {
    check("m,n\n0,1\n1,0\n1,1\n", "m: 0 1, 1 2; n: 0 1, 1 2");
    check("a,frequency\nx,daily\ny,weekly\n", "a: x 1, y 1; frequency: daily 1, weekly 1");
    check("a,人数\nx,2\nx,3\nx,2\ny,3\ny,2\ny,2\n", "a: x 3, y 3; 人数: 2 4, 3 2");
    let plain = read_with("a,count\nx,2\ny,3\n", |settings| settings.choose(1).role = Some(Role::States));
    assert_eq!(tallies(&plain), "a: x 1, y 1; count: 2 1, 3 1");
}

#[test]
fn a_count_that_is_not_plain_is_asked_about() {
    for text in ["-1", "2.5", "many", "1.200", "2.000"] {
        let file = format!("a,count\nx,2\ny,{text}\nz,4\n");
        check_problem(
            &file,
            Problem::BadCount { column: 1, name: "count".into(), line: 3, text: text.into() },
        );
        assert_eq!(tallies(&read_with(&file, |settings| settings.skip_bad_counts = true)), "a: x 2, z 4");
    }
    check_problem(
        "a,count\nx,0.25\ny,0.75\n",
        Problem::BadCount { column: 1, name: "count".into(), line: 2, text: "0.25".into() },
    );
}

#[test]
fn missing_values_are_counted_and_can_be_states() {
    let file = "a,b\nNone,x\nNA,x\nNA,y\nN/A,x\nNaN,x\n?,x\n,x\nSome,x\nSome,x\nSome,x\n";
    let preview = read(file);
    assert_eq!(tallies(&preview), "a: None 1, Some 3; b: x 4");
    assert_eq!((preview.cases, preview.all_cases), (4, 10));
    let markers: Vec<_> =
        preview.columns[0].markers.iter().map(|marker| (&*marker.text, marker.rows)).collect();
    assert_eq!(markers, [("", 1), ("NA", 2), ("N/A", 1), ("NaN", 1), ("?", 1)]);
    let kept = read_with(file, |settings| settings.choose(0).kept_markers = vec!["NA".into(), String::new()]);
    assert_eq!(tallies(&kept), "a: None 1, NA 2, Some 3, ∅ 1; b: x 6, y 1");
    let without = read_with(file, |settings| settings.choose(0).role = Some(Role::LeftOut));
    assert_eq!(tallies(&without), "b: x 9, y 1");
    check_problem("a,b\nx,\n,y\n", Problem::NoCompleteRow);
}

#[test]
fn labels_that_look_alike_are_never_merged_or_split_silently() {
    for other in ["Yes", "ｙｅｓ", "yes.", "YES。"] {
        let file = format!("a\n{other}\nyes\nno\nyes\n");
        check_problem(
            &file,
            Problem::LookAlikes {
                column: 0,
                name: "a".into(),
                groups: vec![vec![other.into(), "yes".into()]],
            },
        );
        let answer = |merge| tallies(&read_with(&file, |settings| settings.choose(0).merge = Some(merge)));
        assert_eq!(answer(true), "a: yes 3, no 1");
        assert_eq!(answer(false), format!("a: {other} 1, yes 2, no 1"));
    }
    check_problem(
        "a\n01\n1\n",
        Problem::LookAlikes { column: 0, name: "a".into(), groups: vec![vec!["01".into(), "1".into()]] },
    );
    check("a\n1.0\n1\n2.0\n1E+00\n", "a: 1 3, 2 1");
}
