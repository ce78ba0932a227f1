//! Separators, quotes, encodings and limits.

use crate::*;
use tables::{ENCODINGS, Format, Limit, MAX_BYTES, Separator};

#[test]
fn every_separator_and_line_end_gives_the_clean_result() {
    for separator in [",", ";", "\t", " ", "    ", " , ", ", ", "\t\t", "|", " | ", "，", "\u{3000}"] {
        for line_end in ["\n", "\r\n", "\r", "\r\r\n", " \n"] {
            let file = COMMUTE.replace(',', separator).replace('\n', line_end);
            check(&file, COMMUTE_TALLIES);
            check(file.trim_end(), COMMUTE_TALLIES);
            check(&format!("\u{FEFF}Commute survey{line_end}{line_end}{file}\u{1A}"), COMMUTE_TALLIES);
        }
    }
}

#[test]
fn a_separator_inside_labels_does_not_mislead() {
    check(
        "fruit,eats\napple;pear,y\napple;fig,n\napple;fig,n\n",
        "fruit: apple;pear 1, apple;fig 2; eats: y 1, n 2",
    );
    check("size, cm;dose, mg\na,b;c,d\na,b;e,f\n", "size, cm: a,b 2; dose, mg: c,d 1, e,f 1");
    check("age owns\n(0,18] n\n(0,18] n\n(18,65] y\n", "age: (0,18] 2, (18,65] 1; owns: n 2, y 1");
    check(
        "wind speed   play\nvery high    no\nlow          yes\n",
        "wind speed: very high 1, low 1; play: no 1, yes 1",
    );
    check("answer\nvery good\nnot good\nvery good\n", "answer: very good 2, not good 1");
    check("coin flip\nH\nT\nH\n", "coin flip: H 2, T 1");
    assert_eq!(
        tallies(
            &read_with("a b\nc d\nc d\n", |settings| settings.source.separator = Some(Separator::Nothing))
        ),
        "a b: c d 2"
    );
}

#[test]
fn tabs_and_spaces_can_be_mixed() {
    let rows = "x\tu\ny\tv\n".repeat(100);
    for file in [
        format!("a\tb\n{rows}x v\n"),
        format!("a b\n{rows}x\tv\n"),
        format!("a  b\n{}x v\n", rows.replace('\t', "  ")),
    ] {
        check(&file, "a: x 101, y 100; b: u 100, v 101");
    }
    // Where labels hold spaces, a space is no separator.
    let spaced = "a\tb\nx\ton time\nx late\ny\tlate\n";
    check_problem(spaced, Problem::Ragged { line: 3, fields: 1, expected: 2 });
    // A link that left such a row out still does.
    let skipped = read_with(format!("a\tb\n{rows}x v\n"), |settings| settings.skip_ragged = true);
    assert_eq!(skipped.cases, 200);
}

#[test]
fn quotes_hold_separators_quotes_and_line_breaks() {
    check("a, b\nx, \"p, q\"\ny, \"p, q\" \n", "a: x 1, y 1; b: p, q 2");
    check("a,b\n\"p, \"\"q\"\"\", \"u,v\"\n", "a: p, \"q\" 1; b: u,v 1");
    check("\"a\nb\",c\n\"5\"\" nail\",x\n5\" nail,\"x\"", "a b: 5\" nail 2; c: x 2");
    check("\"a\" \"b c\"\n\"1\" \"x y\" \"u\"\n\"2\" \"z\" \"u\"\n", "a: x y 1, z 1; b c: u 2");
}

#[test]
fn inches_written_as_two_quotes_leave_later_quotes_alone() {
    check("a,b\n5\"\" nail, \"p\"\nx, \"p\"\n", "a: 5\"\" nail 1, x 1; b: p 2");
}

#[test]
fn cells_that_come_again_are_read_as_they_were_at_first() {
    let long = "long".repeat(40);
    for end in ["\n", "\r\n"] {
        let rows = ["x,\"p,q\"", "x,\"p,r\"", "x,", "x,\"p\nq\"", "", "xx,p", &format!("x,{long}")];
        let file = format!("a,b{end}{}", (rows.join(end) + end).repeat(5));
        let preview = read(&file);
        assert_eq!(tallies(&preview), format!("a: x 20, xx 5; b: p,q 5, p,r 5, p q 5, p 5, {long} 5"));
        assert_eq!(preview.all_cases, 30);
        check_problem(file + "x,p,p", Problem::Ragged { line: 42, fields: 3, expected: 2 });
    }
}

#[test]
fn a_stray_quote_never_swallows_rows() {
    check_problem("a,b\nx,y\n\"x,y\nz,w\n", Problem::UnclosedQuote { line: 3 });
    check_problem("a,b\nx,y\nx,\"y\nz,w\nz,\"w\"\n", Problem::UnclosedQuote { line: 3 });
    check_problem("a,b\n\"x\ny\",z\nx,\"y", Problem::UnclosedQuote { line: 4 });
}

#[test]
fn spellings_that_look_identical_are_one_label() {
    check("a,b\ncaf\u{E9},x\ncafe\u{301},\u{A0}x\u{200B}\nが,x\nか\u{3099},x\n", "a: café 2, が 2; b: x 4");
}

#[test]
fn text_in_another_encoding_is_refused_until_that_is_chosen() {
    let files: [(&[u8], _, _); 4] = [
        (b"a,b\n\x90\xB0,x\n", "Shift_JIS", "晴"),
        (b"a,b\n\xC7\xE7,x\n", "GBK", "晴"),
        (b"a,b\n\xB4\xB8,x\n", "Big5", "晴"),
        (b"a,b\ncaf\xE9,x\n", "Windows-1252", "café"),
    ];
    for (file, encoding, label) in files {
        check_problem(file, Problem::NotInEncoding { line: 2, encoding: "UTF-8".into() });
        assert_eq!(read(file).excerpt[0].text, "a,b");
        let chosen = ENCODINGS.iter().position(|known| *known == encoding).unwrap();
        assert_eq!(
            tallies(&read_with(file, |settings| settings.source.encoding = chosen)),
            format!("a: {label} 1; b: x 1")
        );
    }
    assert!(ENCODINGS.iter().all(|label| encoding_rs::Encoding::for_label(label.as_bytes()).is_some()));
}

#[test]
fn utf_16_needs_its_mark_or_the_setting() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(tallies(&read(utf_16(&format!("\u{FEFF}{COMMUTE}")))), COMMUTE_TALLIES);
    check_problem(utf_16(COMMUTE), Problem::NotInEncoding { line: 1, encoding: "UTF-8".into() });
}

#[test]
fn other_formats_are_named() {
    check_problem("<?xml version=\"1.0\"?>\n<BIF>", Problem::OtherFormat(Format::Xml));
    check_problem("[\n  {\"a\": 1}]", Problem::OtherFormat(Format::Json));
    check_problem(
        "network n {}\nvariable a {\n type discrete [2] {x,y};\n}",
        Problem::OtherFormat(Format::Bif),
    );
    check_problem(b"\xD0\xCF\x11\xE0\xA1\xB1", Problem::OtherFormat(Format::Xls));
    check_problem(" \n,,\n", Problem::Empty);
    check_problem("", Problem::Empty);
    check_problem("a,b\n", Problem::NoUsableColumn);
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused() {
    let rows = |count: usize| format!("a\n{}", "x\n".repeat(count));
    assert_eq!(read(rows(1_000_000)).cases, 1_000_000);
    check_problem(rows(1_000_001), Problem::Past(Limit::Rows));

    let wide =
        |count: usize| (0..count).map(|n| format!("v{n},")).collect::<String>() + "\n" + &"x,".repeat(count);
    assert_eq!(read(wide(64)).dataset.unwrap().variables().len(), 64);
    check_problem(wide(65), Problem::Past(Limit::Variables));
    check_problem(wide(2001), Problem::Past(Limit::Columns));

    let states =
        |count: usize| format!("a\n{}", (0..count).map(|n| format!("s{n}\n")).collect::<String>().repeat(3));
    assert_eq!(read(states(255)).dataset.unwrap().arity(0), 255);
    assert_eq!(left_out(&read(states(256))), "a TooManyStates");
    let chosen = read_with(states(256), |settings| settings.choose(0).role = Some(Role::States));
    assert_eq!(chosen.problems, [Problem::TooManyStates { name: "a".into(), states: 256 }]);

    assert_eq!(read("a,count\nx,999999999\ny,1\n").cases, 1_000_000_000);
    check_problem("a,count\nx,999999999\ny,2\n", Problem::Past(Limit::Cases));
    check_problem("a,count\nx,4294967297\ny,1e30\n", Problem::Past(Limit::Cases));
    check_problem(vec![0; MAX_BYTES + 1], Problem::Past(Limit::Bytes));
}
