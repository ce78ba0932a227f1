//! Tables that were made to be read by people: with totals, percentages, units and headings in several rows.

use crate::*;

const VOTES: &str = "sex: M 20, F 20; vote: yes 27, no 13";

/// With ` / ` for a line break, and yes as the answer to each question. Returns also how many there were.
fn agreed(file: &str) -> (String, usize) {
    agreed_to(file.replace(" / ", "\n").as_bytes())
}

fn agreed_to(file: &[u8]) -> (String, usize) {
    let (mut settings, mut offered) = (Settings::default(), None);
    for questions in 0..4 {
        let preview = read_with(file, |chosen| *chosen = settings.clone());
        match preview.problems.first() {
            Some(Problem::PerhapsTotals) => settings.drops_totals = Some(true),
            Some(&Problem::MoreHeader { rows, .. }) => settings.more_header = Some(rows),
            Some(&Problem::CrossTable { cases, .. }) => {
                (settings.unfolds, offered) = (Some(true), Some(cases))
            }
            Some(&Problem::PerhapsCounts { column, cases, .. }) => {
                (settings.choose(column).role, offered) = (Some(Role::Counts), Some(cases))
            }
            _ => {
                assert_eq!(offered.unwrap_or(preview.cases), preview.cases, "{}", tallies(&preview));
                return (tallies(&preview), questions);
            }
        }
    }
    panic!("the questions do not end")
}

#[track_caller]
fn check_all(files: &[(&str, &str, usize)]) {
    let found: Vec<_> = files.iter().map(|file| (file.0, agreed(file.0))).collect();
    let wrong: Vec<_> =
        found.iter().zip(files).filter(|((_, got), file)| *got != (file.1.into(), file.2)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn totals_beside_counts_are_no_cases() {
    check_all(&[
        ("sex,vote,count / M,yes,12 / M,no,8 / M,Total,20 / F,yes,15 / F,no,5 / F,Total,20", VOTES, 0),
        (
            "sex,vote,count / M,yes,12 / M,no,8 / M,小計,20 / F,yes,15 / F,no,5 / F,小計,20 / 合計,,40",
            VOTES,
            1,
        ),
        (
            "sex,vote,count / M,yes,12 / M,no,8 / M,小計,20 / F,yes,15 / F,no,5 / F,小計,20 / 合計,合計,40",
            VOTES,
            1,
        ),
        ("sex,vote,count / M,yes,12 / M,no,8 / 小計,,20 / F,yes,15 / F,no,5 / 小計,,20", VOTES, 2),
        (
            ",sex,vote,Freq / 1,M,yes,12 / 2,F,yes,15 / 3,Sum,yes,27 / 4,M,no,8 / 5,F,no,5 / 6,Sum,no,13 / 7,M,Sum,20 / 8,F,Sum,20 / 9,Sum,Sum,40",
            VOTES,
            0,
        ),
        (
            "性別,就業,人数 / 総数,総数,1000 / 総数,有,600 / 総数,無,400 / 男,総数,480 / 男,有,350 / 男,無,130 / 女,総数,520 / 女,有,250 / 女,無,270",
            "性別: 男 480, 女 520; 就業: 有 600, 無 400",
            1,
        ),
        (
            "性別,就業,人数 / 男,総数,481 / 男,有,350 / 男,無,130 / 女,総数,519 / 女,有,250 / 女,無,270",
            "性別: 男 480, 女 520; 就業: 有 600, 無 400",
            1,
        ),
        (
            "sex,vote,count / M,yes,12 / M,no,8 / M,男計,20 / F,yes,15 / F,no,5 / F,女計,20 / 全体,全体,40",
            VOTES,
            1,
        ),
        ("性別,人数 / 総数,1000 / 男,480 / 女,520", "性別: 男 480, 女 520", 1),
        (
            "sex,vote,count,pct / M,yes,12,60 / M,no,8,40 / M,Total,20,100 / F,yes,15,75 / F,no,5,25 / F,Total,20,100",
            VOTES,
            0,
        ),
        ("type,count / AA,25 / Aa2,50 / bb,25", "type: AA 25, Aa2 50, bb 25", 0),
    ]);
    let chance = read_with("size,count\nS,10\nM,20\nL,30\n", |settings| settings.drops_totals = Some(false));
    assert_eq!(tallies(&chance), "size: S 10, M 20, L 30");
}

#[test]
fn each_row_of_headings_is_a_variable() {
    let rows = "若年,12,8,15,5 / 中年,22,18,11,9 / 高年,7,31,14,25";
    let expected = "V1: 若年 40, 中年 60, 高年 77; V2: 男 98, 女 79; V3: 賛成 81, 反対 96";
    let pandas = "age: old 40, young 60; sex: F 60, M 40; vote: no 60, yes 40";
    check_all(&[
        (
            ",男,,女,,計 / ,賛成,反対,賛成,反対, / 若年,12,8,15,5,40 / 中年,22,18,11,9,60 / 高年,7,31,14,25,77 / 計,41,57,40,39,177",
            expected,
            0,
        ),
        (
            ",男,,女,,計 / ,賛成,反対,賛成,反対 / 若年,12,8,15,5,40 / 中年,22,18,11,9,60 / 高年,7,31,14,25,77",
            expected,
            1,
        ),
        (
            ",M,,F, / ,yes,no,yes,no / a,1,2,0,1 / b,2,1,3,0 / c,0,1,2,2",
            "V1: a 4, b 6, c 5; V2: M 7, F 8; V3: yes 8, no 7",
            1,
        ),
        (&format!(",男,男,女,女 / ,賛成,反対,賛成,反対 / {rows}"), expected, 1),
        (&format!("表1,,,,単位：人 / ,男,,女, / ,賛成,反対,賛成,反対 / {rows}"), expected, 1),
        (
            ",男,,,女,, / ,賛成,反対,小計,賛成,反対,小計 / 若年,12,8,20,15,5,20 / 中年,22,18,40,11,9,20 / 高年,7,31,38,14,25,39",
            expected,
            2,
        ),
        ("sex,F,F,M,M / vote,no,yes,no,yes / age,,,, / old,12,8,15,5 / young,22,18,11,9", pandas, 1),
        (
            "sex,F,F,M,M / vote,0,1,0,1 / age,,,, / old,12,8,15,5 / young,22,18,11,9",
            "age: old 40, young 60; sex: F 60, M 40; vote: 0 60, 1 40",
            1,
        ),
        (
            "late  no  yes / rain / no    55    5 / yes   10   30",
            "rain: no 60, yes 40; late: no 65, yes 35",
            1,
        ),
        ("late   0   1 / rain / 0     55   5 / 1     10  30", "rain: 0 60, 1 40; late: 0 65, 1 35", 1),
    ]);
    let merged = r#"<mergeCells><mergeCell ref="A1:A2"/><mergeCell ref="B1:C1"/><mergeCell ref="D1:E1"/></mergeCells>"#;
    let text = format!("年代,男,,女, / ,賛成,反対,賛成,反対 / {rows}").replace(" / ", "\n");
    let file = workbooks::workbook(&[("S", workbooks::cells(&text) + merged)]);
    assert_eq!(agreed_to(&file), (expected.replace("V1", "年代"), 1));
}

#[test]
fn counts_may_have_a_unit_or_no_name() {
    let cross = "V1: 男性 50, 女性 50; V2: 賛成 35, 反対 65";
    check_all(&[
        (
            "性別,賛否,人数 / 男,賛成,12人 / 男,反対,8人 / 女,賛成,15人 / 女,反対,5人",
            "性別: 男 20, 女 20; 賛否: 賛成 27, 反対 13",
            0,
        ),
        (",賛成,反対 / 男性,30人,20人 / 女性,5人,45人", cross, 1),
        (",賛成,反対 / 男性,30 (60%),20 (40%) / 女性,5 (10%),45 (90%)", cross, 1),
        ("x,u,10 / x,v,20 / y,u,30 / y,v,45", "V1: x 30, y 75; V2: u 40, v 65", 1),
        (
            "性別,年代,有,無 / 男,20代,3,9 / 男,30代,14,6 / 女,20代,8,7 / 女,30代,5,11",
            "性別: 男 32, 女 31; 年代: 20代 27, 30代 36; V3: 有 30, 無 33",
            1,
        ),
    ]);
}

#[test]
fn a_unit_alone_makes_no_counts() {
    check("a,dose\nx,10mg\ny,20mg\nz,10mg\nw,20mg\n", "a: x 1, y 1, z 1, w 1; dose: 10mg 2, 20mg 2");
    assert!(matches!(question("a,count\nx,12千人\ny,3千人\n"), Problem::BadCount { line: 2, .. }));
}

#[test]
fn a_first_count_is_not_taken_for_a_name() {
    let file = "yes,30\nno,12\nmaybe,7\n";
    assert!(matches!(question(file), Problem::NamesOrCase(_)));
    let headless = read_with(file, |settings| settings.header = tables::Header::Absent);
    assert!(matches!(headless.problems[..], [Problem::PerhapsCounts { cases: 49, .. }]));
}

#[test]
fn percentages_are_neither_cases_nor_states() {
    let list = "a: x 30, y 70; b: u 40, v 60";
    let cross = "sex: M 50, F 50; V2: yes 40, no 60";
    check_all(&[
        ("a,b,count,percent / x,u,10,10.0 / x,v,20,20.0 / y,u,30,30.0 / y,v,40,40.0", list, 0),
        ("a,b,n,prop / x,u,10,0.333 / x,v,20,0.667 / y,u,30,0.429 / y,v,40,0.571", list, 0),
        ("a,b,people,percent / x,u,10,10 / x,v,20,20 / y,u,30,30 / y,v,40,40", list, 1),
        ("sex,,yes,no,Total / M,Count,30,20,50 / ,%,60,40,100 / F,Count,10,40,50 / ,%,20,80,100", cross, 1),
        ("sex,,yes,no / M,Count,30,20 / ,Row pct,60,40 / F,Count,10,40 / ,Row pct,20,80", cross, 1),
        (
            "sex,,yes,no / M,Count,30,20 / ,% within vote,75.0%,33.3% / F,Count,10,40 / ,% within vote,25.0%,66.7%",
            cross,
            1,
        ),
        ("sex,yes,,no, / ,n,%,n,% / M,30,60,20,40 / F,10,20,40,80", cross, 1),
    ]);
}

#[test]
fn means_are_no_cases() {
    let rows: String = (0..20).map(|row| format!("p{row},{},{} / ", 1 + row % 3, 1 + row / 7)).collect();
    let expected = "q1: 1 7, 2 7, 3 6; q2: 1 7, 2 7, 3 6";
    for summary in
        ["平均,1.95,1.95", "平均,2.1,1.95", "Mean,1.95,2", "合計,39,39 / 平均,1.95,1.95 / SD,0.83,0.83"]
    {
        check_all(&[(&format!("name,q1,q2 / {rows}{summary}"), expected, 0)]);
    }
    assert_eq!(read(format!("name,q1,q2 / {rows}Zoe,2.5,1").replace(" / ", "\n")).cases, 21);
}

#[test]
fn tick_boxes_are_named_below_the_header() {
    let rows = ["Male,Bus,,Bike", "Female,,Train,", "Female,Bus,,", "Male,Bus,Train,"];
    let rows: String = (0..40).map(|row| format!(" / {},{}", 11_823_400 + 7 * row, rows[row % 4])).collect();
    check_all(&[(
        &format!("Respondent ID,Gender,Which do you use?,, / ,Response,Bus,Train,Bike{rows}"),
        "Gender: Male 20, Female 20; Bus: Bus 30, ∅ 10; Train: Train 20, ∅ 20; Bike: Bike 10, ∅ 30",
        1,
    )]);
}

#[test]
fn tables_that_r_prints_are_read() {
    check_all(&[
        (
            "# A tibble: 4 × 3 /   rain  late      n /   <chr> <chr> <int> / 1 no    no       55 / 2 no    yes       5 / 3 yes   no       10 / 4 yes   yes      30",
            "rain: no 60, yes 40; late: no 65, yes 35",
            0,
        ),
        ("    /      0  1 /   0 55  5 /   1 10 30", "V1: 0 60, 1 40; V2: 0 65, 1 35", 1),
        ("   b / a    0  1 /   0 55  5 /   1 10 30", "a: 0 60, 1 40; V2: 0 65, 1 35", 1),
    ]);
}

#[test]
fn most_of_a_file_is_not_offered_to_be_left_out() {
    let printed =
        read("rain  late\nno    no      55\n      yes      5\nyes   yes     30\n      no      10\n");
    assert!(matches!(printed.problems[..], [Problem::Ragged { .. }]) && printed.is_mostly_ragged);
    assert!(!read("a,b\nx,y\nx,y,z\nu,v\n").is_mostly_ragged);
}
