//! Cross tables.

use crate::*;

const UNFOLDED: &str = "rain: Rain 40, Dry 60; bus: Late 35, On time 65";

#[track_caller]
fn unfolded(file: &str) -> String {
    assert!(matches!(question(file), Problem::CrossTable { .. }), "{file}");
    tallies(&read_with(file, |settings| settings.unfolds = Some(true)))
}

#[test]
fn a_cross_table_is_asked_about_and_unfolded() {
    let file = ",Late,On time\nRain,30,10\nDry,5,55\n";
    assert_eq!(
        question(file),
        Problem::CrossTable { headings: vec!["Late".into(), "On time".into()], cases: 100 }
    );
    let table = read_with(file, |settings| settings.unfolds = Some(true)).dataset.unwrap();
    assert_eq!((table.column(0), table.column(1)), (&[0, 0, 1, 1][..], &[0, 1, 0, 1][..]));
    assert_eq!(table.weights(), Some(&[30, 10, 5, 55][..]));
    let as_written = read_with(file, |settings| settings.unfolds = Some(false));
    assert_eq!(tallies(&as_written), "Late: 5 1, 30 1; On time: 10 1, 55 1");
}

#[test]
fn the_corner_or_the_line_above_names_the_variables() {
    assert_eq!(unfolded("rain / bus,Late,On time\nRain,30,10\nDry,5,55\n"), UNFOLDED);
    assert_eq!(unfolded(",bus,\nrain,Late,On time\nRain,30,10\nDry,5,55\n"), UNFOLDED);
    check("rain＼bus,Late,On time\nRain,30,10\nDry,5,55\n", UNFOLDED);
}

#[test]
fn totals_are_no_cases() {
    for file in [
        "rain/bus,Late,On time,Total\nRain,30,10,40\nDry,5,55,60\n",
        "rain/bus,Late,On time\nRain,30,10\nDry,5,55\nZusammen,35,65\n",
    ] {
        assert_eq!(unfolded(file), UNFOLDED);
    }
    // Sums both ways leave no doubt.
    check("rain/bus,Late,On time,All\nRain,30,10,40\nDry,5,55,60\nAll,35,65,100\n", UNFOLDED);
    let totals_first = "rain/bus,総数,Late,On time\n総数,100,35,65\nRain,40,30,10\nDry,60,5,55\n";
    check(totals_first, UNFOLDED);
    assert_eq!(read(totals_first).margins, ["総数", "総数"]);
}

#[test]
fn tables_from_r_pandas_and_pivots_are_unfolded() {
    assert_eq!(unfolded("\"no\" \"yes\"\n\"a\" 3 1\n\"b\" 1 3\n"), "V1: a 4, b 4; V2: no 4, yes 4");
    assert_eq!(
        unfolded("     late\nrain  no yes\n  dry 30  10\n  wet  5  55\n"),
        "rain: dry 40, wet 60; V2: no 35, yes 65"
    );
    assert_eq!(
        unfolded("class,0,1\n1,80,136\n2,97,87\n3,372,119\n"),
        "class: 1 216, 2 184, 3 491; V2: 0 549, 1 342"
    );
    assert_eq!(
        unfolded("sex,age,no,yes\nf,young,12,\n,old,7,20\nm,young,-,9\n,old,15,4\n"),
        "sex: f 39, m 28; age: young 21, old 46; V3: no 34, yes 33"
    );
}

#[test]
fn remarks_and_slips_do_not_hide_a_cross_table() {
    assert_eq!(unfolded("rain\\bus,Late,On time,Late (%)\nRain,30,10,75%\nDry,5,55,8.3%\n"), UNFOLDED);
    assert_eq!(unfolded(",0,1\n0,0,12\n1,9,30\n"), "V1: 0 12, 1 39; V2: 0 9, 1 42");
    check_problem(
        "rain\\bus,Late,On time\nRain,about 30,10\nDry,5,55\n",
        Problem::BadCount { column: 2, name: "count".into(), line: 2, text: "about 30".into() },
    );
}

#[test]
fn the_unfolded_columns_can_be_renamed() {
    let preview = read_with(",Late,On time\nRain,30,10\nDry,5,55\n", |settings| {
        settings.unfolds = Some(true);
        settings.choose(0).name = Some("rain".into());
        settings.choose(1).name = Some("bus".into());
    });
    assert_eq!(tallies(&preview), UNFOLDED);
}

#[test]
fn cases_with_names_or_ids_are_no_cross_table() {
    check(",a,b\n0,5,20\n1,7,20\n2,5,30\n", "a: 5 2, 7 1; b: 20 2, 30 1");
    check("id,a,b\n1,5,20\n2,7,20\n3,5,30\n", "a: 5 2, 7 1; b: 20 2, 30 1");
    check(",q1,q2\nAnn,1,0\nBob,0,0\nCy,1,1\n", "q1: 0 1, 1 2; q2: 0 2, 1 1");
    check("a,dose,count\nx,10,4\ny,20,9\n", "a: x 4, y 9; dose: 10 4, 20 9");
}
