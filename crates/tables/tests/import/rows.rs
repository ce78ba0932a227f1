//! Headers, titles, totals, notes and ragged rows.

use crate::*;
use tables::Header;

#[test]
fn what_surrounds_the_table_is_left_out() {
    let (header, body) = COMMUTE.split_once('\n').unwrap();
    for file in [
        format!("Commute survey\n{COMMUTE}"),
        format!("Commute survey,\n,\n{COMMUTE}"),
        format!("Commute survey, May\n\n{COMMUTE}"),
        format!("Exported,2020-05-01\nSource,Office\n\n{COMMUTE}"),
        format!("# Exported: May 1, 2020\n# Source: Office\n{COMMUTE}"),
        format!("sep=;\n{}", COMMUTE.replace(',', ";")),
        format!("```csv\n{COMMUTE}```\n"),
        format!("{header}\n---,---\n{body}"),
        format!("{header}\n\n{body}"),
        format!("{COMMUTE}\nCollected in May\n"),
        format!("{COMMUTE}Source: Office\n"),
        format!("{COMMUTE}Total,\n"),
        format!(
            ",,\n{}",
            COMMUTE.lines().map(|line| format!(",{},,\n", line.replace(',', ",,"))).collect::<String>()
        ),
        COMMUTE.replacen("no,no\n", "no,no\nrain,late\n# second day\n", 1),
    ] {
        check(&file, COMMUTE_TALLIES);
        assert_eq!(read(&file).all_cases, 7, "{file}");
    }
    check("Tosses\n\nflip\nH\nT\nH\n", "flip: H 2, T 1");
    check("a,dose\n-,(mg)\nx,1\nx,2\nx,1\n", "a: x 3; dose: 1 2, 2 1");
    check("| a | b |\n|:--|--:|\n| x | y |\n| z | y |\n", "a: x 1, z 1; b: y 2");
}

#[test]
fn a_total_must_add_up_and_can_be_kept() {
    let summed = "loss,n\nNone,3\nPartial,4\nTotal,7\n";
    check(summed, "loss: None 3, Partial 4");
    assert_eq!(
        tallies(&read_with(summed, |settings| settings.keep_asides = true)),
        "loss: None 3, Partial 4, Total 7"
    );
    check("loss,n\nNone,3\nPartial,4\nTotal,2\n", "loss: None 3, Partial 4, Total 2");
}

#[test]
fn a_rare_first_case_is_still_a_case() {
    check(
        &COMMUTE.replacen('\n', "\nhail,very\n", 1),
        "rain: hail 1, yes 3, no 4; late: very 1, yes 3, no 4",
    );
    check("a,b\n-,-\n+,+\n+,+\n+,+\n+,+\n", "a: - 1, + 4; b: - 1, + 4");
    check("a,b\n--,--\n++,+\n", "a: -- 1, ++ 1; b: -- 1, + 1");
    check("a,b\nx,y\n\np,q\nx,y\nx,z\nx,y\nx,y\n", "a: x 5, p 1; b: y 4, q 1, z 1");
    let rare = format!("a,b,c\nr,s,t\n{}", "x,y,z\n".repeat(40));
    check(&rare, "a: r 1, x 40; b: s 1, y 40; c: t 1, z 40");
}

#[test]
fn a_file_may_lack_a_header() {
    let body = COMMUTE.split_once('\n').unwrap().1;
    check(body, "V1: yes 3, no 4; V2: yes 3, no 4");
    check("H\nT\nH\n", "V1: H 2, T 1");
    assert_eq!(
        tallies(&read_with("a,b\nx,y\n", |settings| settings.header = Header::Absent)),
        "V1: a 1, x 1; V2: b 1, y 1"
    );
    assert_eq!(
        tallies(&read_with("A,B\nA,B\nB,A\n", |settings| settings.header = Header::Line(1))),
        "A: A 1, B 1; B: B 1, A 1"
    );
    check("0,1,2\n0,1,1\n1,0,2\n", "0: 0 1, 1 1; 1: 0 1, 1 1; 2: 1 1, 2 1");
    check("1,2,3\n0,1,0\n1,1,0\n", "1: 0 1, 1 1; 2: 1 2; 3: 0 2");
    check("2019,2020\n0,1\n1,1\n", "2019: 0 1, 1 1; 2020: 1 2");
}

#[test]
fn row_numbers_without_a_name_are_left_out() {
    for file in [",a\n0,x\n1,y\n2,x\n", "\"\",\"a\"\n\"1\",\"x\"\n\"2\",\"y\"\n\"3\",\"x\"\n"] {
        check(file, "a: x 2, y 1");
    }
    check("  a b\n1 x u\n2 y u\n4 x u\n", "a: x 2, y 1; b: u 3");
}

#[test]
fn row_names_under_a_short_header_are_left_out() {
    for file in [
        "\"a\" \"b\"\n\"Mazda RX4\" \"x\" \"u\"\n\"Fiat 128\" \"y\" \"u\"\n\"Volvo\" \"x\" \"u\"\n",
        "a\tb\n7\tx\tu\n3\ty\tu\n5\tx\tu\n",
        "a,b\n1,x,u\n1.1,y,u\n2,x,u\n",
        "   a  b\n0  x  u\n1  y  u\n2  x  u\n",
    ] {
        check(file, "a: x 2, y 1; b: u 3");
    }
    check("     age b\n1 (0,18] u\n2 (0,18] v\n3 (18,65] u\n", "age: (0,18] 2, (18,65] 1; b: u 2, v 1");
    // The ids have their name, so it is another that is missing.
    check_problem("id,a\n1,x,u\n2,y,u\n3,x,u\n", Problem::Ragged { line: 2, fields: 3, expected: 2 });
}

#[test]
fn a_ragged_row_is_reported_with_its_line() {
    let ragged = |line, fields, expected| Problem::Ragged { line, fields, expected };
    check_problem("a,b\r\nx,y\r\n\r\nx,y,z\r\nu,v\r\n", ragged(4, 3, 2));
    check_problem("a, b\nx, y\nx, y,z\nu, v\n", ragged(3, 3, 2));
    check_problem("a,b\n\"x\ny\",y\nu,v\nu\n", ragged(5, 1, 2));
    check_problem("a b\nx y z\nx v w\nu y w\n", ragged(2, 3, 2));
    check_problem("a,b\nx,y,z\nu,v,w\n", ragged(2, 3, 2));
    assert_eq!(
        tallies(&read_with("a,b\nx,y\nx,y,z\nu,v\n", |settings| settings.skip_ragged = true)),
        "a: x 1, u 1; b: y 1, v 1"
    );
}

#[test]
fn duplicate_names_are_reported_with_their_line() {
    let file = "Title\n\na,b,a \nx,y,z\n";
    check_problem(file, Problem::DuplicateName { name: "a".into(), line: Some(3), columns: vec![0, 2] });
    assert_eq!(
        tallies(&read_with(file, |settings| settings.choose(2).name = Some("c".into()))),
        "a: x 1; b: y 1; c: z 1"
    );
}
