//! xlsx files, written here from their XML.

use crate::*;
use std::io::{Cursor, Write};
use tables::{Format, Limit, MAX_BYTES};
use zip::write::{SimpleFileOptions, ZipWriter};

fn zipped(entries: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each sheet is its name and the XML inside its `worksheet`.
pub fn workbook(sheets: &[(&str, String)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut entries, mut names, mut targets) = (Vec::new(), String::new(), String::new());
    for (id, (name, xml)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        targets +=
            &format!(r#"<Relationship Id="r{id}" Type="{KINDS}/worksheet" Target="worksheets/{id}.xml"/>"#);
        entries.push((format!("xl/worksheets/{id}.xml"), format!("<worksheet>{xml}</worksheet>")));
    }
    let root = format!(r#"<Relationship Id="r" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/>"#);
    entries.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    entries.push(("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{targets}</Relationships>")));
    entries.push((
        "xl/workbook.xml".into(),
        format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{names}</sheets></workbook>"#),
    ));
    zipped(&entries)
}

/// Comma-separated text as a sheet's cells.
pub fn cells(text: &str) -> String {
    let mut xml = String::new();
    for (row, line) in (1..).zip(text.lines()) {
        xml += &format!(r#"<row r="{row}">"#);
        for (column, cell) in ('A'..).zip(line.split(',')).filter(|(_, cell)| !cell.is_empty()) {
            let (kind, value) = match cell {
                "TRUE" => ("b", "<v>1</v>".into()),
                "#N/A" => ("e", "<v>#N/A</v>".into()),
                _ if cell.parse::<f64>().is_ok() => ("n", format!("<v>{cell}</v>")),
                _ => ("inlineStr", format!("<is><t>{cell}</t></is>")),
            };
            xml += &format!(r#"<c r="{column}{row}" t="{kind}">{value}</c>"#);
        }
        xml += "</row>";
    }
    format!("<sheetData>{xml}</sheetData>")
}

#[test]
fn the_first_sheet_with_a_table_is_proposed_and_another_can_be_chosen() {
    let file = workbook(&[
        ("Read me", cells("Collected in May\nBy post")),
        ("Data", cells(&format!("Commute survey\n\n{COMMUTE}"))),
        ("Kinds", cells("a,b,c\n1,TRUE,0.30000000000000004\n1.0,TRUE,0.3\n2,#N/A,0.3\n2,TRUE,")),
    ]);
    let preview = read(&file);
    assert_eq!((&*preview.sheets[preview.sheet], preview.header), ("Data", Some(3)));
    assert_eq!(tallies(&preview), COMMUTE_TALLIES);
    assert_eq!(
        tallies(&read_with(&file, |settings| settings.source.sheet = Some(2))),
        "a: 1 2; b: TRUE 2; c: 0.3 2"
    );
}

#[test]
fn a_merged_label_stands_for_each_of_its_rows() {
    let merged = r#"<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="A4:A5"/></mergeCells>"#;
    let file = workbook(&[("S", cells("rain,late,n\nyes,yes,2\n,no,1\nno,yes,1\n,no,3") + merged)]);
    assert_eq!(tallies(&read(file)), COMMUTE_TALLIES);
}

#[test]
fn hidden_rows_are_asked_about() {
    let filtered = cells(COMMUTE)
        .replace(r#"r="3">"#, r#"r="3" hidden="1">"#)
        .replace(r#"r="8">"#, r#"r="8" hidden="true">"#);
    let hidden_below = cells(COMMUTE).replace("</sheetData>", r#"<row r="9" hidden="1"/></sheetData>"#);
    let shown = cells(COMMUTE).replace(r#"r="3">"#, r#"r="3" hidden="0">"#);
    let file = workbook(&[("R&amp;D", filtered), ("Below", hidden_below), ("Shown", shown)]);
    assert_eq!((question(&file), read(&file).hidden_rows), (Problem::HiddenRows, 2));
    let answer = |keeps| tallies(&read_with(&file, |settings| settings.keeps_hidden = Some(keeps)));
    assert_eq!(answer(true), COMMUTE_TALLIES);
    assert_eq!(answer(false), "rain: yes 2, no 3; late: yes 2, no 3");
    for sheet in [1, 2] {
        assert_eq!(
            tallies(&read_with(&file, |settings| settings.source.sheet = Some(sheet))),
            COMMUTE_TALLIES
        );
    }
}

#[test]
fn a_far_cell_costs_no_memory() {
    let far = |place: &str| {
        cells(COMMUTE)
            .replace("</sheetData>", &format!(r#"<row><c r="{place}"><v>1</v></c></row></sheetData>"#))
    };
    assert_eq!(tallies(&read(workbook(&[("S", far("BXX1048576"))]))), COMMUTE_TALLIES);
    check_problem(workbook(&[("S", far("XFD1048576"))]), Problem::Past(Limit::Columns));
}

#[test]
fn a_workbook_that_swells_is_refused() {
    let file = workbook(&[("S", " ".repeat(MAX_BYTES))]);
    assert!(file.len() < MAX_BYTES / 50);
    check_problem(&file, Problem::Past(Limit::Bytes));

    // The same, with a directory that understates the size.
    let mut lying = file;
    let directory = lying.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    lying[directory + 24..directory + 28].copy_from_slice(&1000_u32.to_le_bytes());
    assert!(matches!(read(lying).problems[..], [Problem::Past(Limit::Bytes) | Problem::DamagedWorkbook]));
}

#[test]
fn other_archives_are_named() {
    check_problem(zipped(&[("content.xml".into(), String::new())]), Problem::OtherFormat(Format::Ods));
    check_problem(zipped(&[("a.csv".into(), COMMUTE.into())]), Problem::OtherFormat(Format::Zip));
    check_problem(&workbook(&[("S", cells(COMMUTE))])[..200], Problem::DamagedWorkbook);
}
