//! What is asked about, and what is not.

use crate::*;
use tables::{Bins, Header};

/// A file of one column beside a constant one.
fn column(labels: &str) -> String {
    format!("a,b\n{}", labels.split(' ').map(|label| format!("{label},k\n")).collect::<String>())
}

#[test]
fn a_name_alone_makes_no_counts() {
    for name in ["N", "n", "頻度", "frequency", "count", "NumCases"] {
        let file = format!("a,{name}\nx,2\nx,3\ny,4\ny,4\n");
        assert_eq!(
            question(&file),
            Problem::PerhapsCounts { column: 1, name: name.into(), cases: 13, rows: 4 }
        );
        let answer = |role| tallies(&read_with(&file, |settings| settings.choose(1).role = Some(role)));
        assert_eq!(answer(Role::Counts), "a: x 5, y 8");
        assert_eq!(answer(Role::States), format!("a: x 2, y 2; {name}: 2 1, 3 1, 4 2"));
    }
}

#[test]
fn rows_that_differ_by_chance_make_no_counts() {
    let wide = "a,b,c,d,e,頻度\nx,x,y,x,y,12\ny,x,y,y,x,3\nx,y,x,y,y,7\ny,y,x,x,x,30\n";
    let staged = "T,M,N\n1,0,0\n1,1,2\n2,0,1\n2,1,2\n3,0,0\n3,1,1\n";
    for file in [wide, staged] {
        assert!(matches!(question(file), Problem::PerhapsCounts { .. }));
    }
    assert_eq!(read(wide.replace("頻度", "visits")).cases, 4);
}

#[test]
fn counts_under_any_name_are_noticed() {
    let file = "w,a,b\n12,x,u\n3,x,v\n7,y,u\n3,y,v\n";
    assert_eq!(question(file), Problem::PerhapsCounts { column: 0, name: "w".into(), cases: 25, rows: 4 });
    assert!(matches!(question("answer,votes\nyes,30\nno,12\n"), Problem::PerhapsCounts { cases: 42, .. }));
    // A full design with a coded outcome.
    check("a,b,class\nx,u,1\nx,v,2\ny,u,2\ny,v,1\n", "a: x 2, y 2; b: u 2, v 2; class: 1 2, 2 2");
}

#[test]
fn one_quantity_among_others_is_not_taken_for_counts() {
    let rows = "x,u,12,40\nx,v,3,40\ny,u,7,25\ny,v,4,9\nz,u,2,9\n";
    assert!(matches!(question(format!("a,b,n,controls\n{rows}")), Problem::PerhapsCounts { column: 2, .. }));
    assert_eq!(read("height,weight\n1.6,55\n1.7,70\n1.9,64\n").problems, []);
}

#[test]
fn counts_beside_row_names_leave_a_variable() {
    check(
        ",boys,Freq\n1,0,3\n2,1,24\n3,2,104\n4,3,286\n5,4,670\n6,5,33\n",
        "boys: 0 3, 1 24, 2 104, 3 286, 4 670, 5 33",
    );
}

#[test]
fn leaving_a_column_out_raises_no_question_of_counts() {
    let file = "a,b,n\nx,u,12\nx,v,3\ny,u,7\ny,v,4\n";
    assert_eq!(
        tallies(&read_with(file, |settings| settings.choose(1).role = Some(Role::LeftOut))),
        "a: x 15, y 11"
    );
}

#[test]
fn a_label_that_does_not_fit_may_mark_a_missing_value() {
    for odd in ["*", ".", "-", "--", "－", "unknown", "不明", "約2", "NULL", "na", "99", "-99", "9", "-1"]
    {
        let file = column(&format!("1 2 {odd} 1 2 2"));
        assert_eq!(question(&file), Problem::OddLabel { label: odd.into(), columns: vec![0], cells: 1 });
        let answer = |is_state| read_with(&file, |settings| settings.choose(0).set_state(odd, is_state));
        assert_eq!(tallies(&answer(false)), "a: 1 2, 2 3; b: k 5");
        assert_eq!(answer(true).dataset.unwrap().arity(0), 3);
    }
    let among_words = "a,b\nyes,*\n*,no\nno,*\nyes,no\n";
    assert_eq!(question(among_words), Problem::OddLabel { label: "*".into(), columns: vec![0, 1], cells: 3 });
}

#[test]
fn a_column_may_have_words_and_signs_of_its_own() {
    for labels in [
        "2 4 more 2 4 more",
        "2 3 4 5more 2 3 4 5more",
        "0 1 2 0 1 2 0 1 2 3+",
        "- + - + ++ -",
        "○ × ○ △ × ○",
        "-1 0 1 -1 0 1",
        "-1 1 -1 1",
        "7 8 9 9 8 7",
        "yes no unknown yes no yes no",
        "1st 2nd 3rd 1st 2nd 3rd",
    ] {
        assert_eq!(read(column(labels)).problems, [], "{labels}");
    }
}

#[test]
fn any_label_can_be_marked_as_missing() {
    let file = column("yes no refused yes");
    assert_eq!(read(&file).columns[0].labels, ["yes", "no", "refused"]);
    let marked = read_with(&file, |settings| settings.choose(0).set_state("refused", false));
    assert_eq!((tallies(&marked), marked.all_cases), ("a: yes 2, no 1; b: k 3".into(), 4));
}

#[test]
fn a_number_with_a_unit_is_asked_about() {
    let file = column("20 33歳 45 33 ４５歳 20");
    let labels = vec!["33歳".into(), "４５歳".into()];
    assert_eq!(question(&file), Problem::Units { column: 0, name: "a".into(), labels });
    let answer = |drops| tallies(&read_with(&file, |settings| settings.choose(0).drops_units = Some(drops)));
    assert_eq!(answer(true), "a: 20 2, 33 2, 45 2; b: k 6");
    assert_eq!(answer(false), "a: 20 2, 33 1, 45 1, 33歳 1, ４５歳 1; b: k 6");
}

#[test]
fn measurements_are_asked_about_once_they_are_binned() {
    let file = column("21 35 48 52 67 29 70歳 . 44 58");
    assert_eq!(left_out(&read(&file)), "a Measurement");
    let binned = |settings: &mut Settings| settings.choose(0).role = Some(Role::Bins(Bins::Cuts(vec![50.0])));
    assert!(matches!(
        read_with(&file, binned).problems[..],
        [Problem::OddLabel { .. }, Problem::Units { .. }]
    ));
    let answered = read_with(&file, |settings| {
        binned(settings);
        settings.choose(0).drops_units = Some(true);
        settings.choose(0).set_state(".", false);
    });
    assert_eq!(tallies(&answered), "a: ≤ 50 5, > 50 4; b: k 9");
}

#[test]
fn further_rows_of_a_header_are_asked_about() {
    let cases = "yes,1\nno,2\nno,1\n".repeat(4);
    for (headings, rows) in [
        ("Do you study in the morning?,Cups a day\n{ImportId:QID1},{ImportId:QID2}\n", 2),
        ("朝に勉強しますか,杯数\n", 1),
        ("Response,Response\n", 1),
        ("discrete,discrete\nclass,meta\n", 2),
    ] {
        let file = format!("Q1,Q2\n{headings}{cases}");
        assert!(
            matches!(question(&file), Problem::MoreHeader { rows: asked, .. } if asked == rows),
            "{file}"
        );
        let answered = read_with(&file, |settings| settings.more_header = Some(rows));
        assert_eq!(tallies(&answered), "Q1: yes 4, no 8; Q2: 1 8, 2 4");
    }
    let rare = format!("a,b\nhail,very\n{}", "yes,no\nno,yes\n".repeat(6));
    assert!(matches!(question(&rare), Problem::MoreHeader { .. }));
    assert_eq!(read_with(&rare, |settings| settings.more_header = Some(0)).cases, 13);
}

#[test]
fn variables_that_always_agree_raise_no_question() {
    check(&format!("a,b,c\n{}", "x,x,x\ny,y,y\n".repeat(8)), "a: x 8, y 8; b: x 8, y 8; c: x 8, y 8");
}

#[test]
fn names_that_are_also_states_are_asked_about() {
    for file in ["rain,wet\nrain,dry\nsun,wet\nsun,dry\n", "rain,wet\nrain,wet\nsun,dry\nrain,wet\n"] {
        assert!(matches!(question(file), Problem::NamesOrCase(line) if line.number == 1));
        let cases =
            |header| read_with(file, |settings| settings.header = header).dataset.unwrap().case_count();
        assert_eq!((cases(Header::Line(1)), cases(Header::Absent)), (3, 4));
    }
}
