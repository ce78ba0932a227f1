//! Seeded properties. For a longer run, set `PROPTEST_CASES`.

use crate::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tables::{Bins, Header, Separator};

const PIECES: &[&str] = &[
    ",",
    ",",
    ",",
    "\n",
    "\n",
    "\n",
    "\r",
    "\r\n",
    ";",
    "\t",
    " ",
    "  ",
    "|",
    "，",
    "\"",
    "\"\"",
    "a",
    "A",
    "b",
    "0",
    "1",
    "2",
    "1.5",
    "-1",
    "1e308",
    "-1e308",
    "1,000",
    "NA",
    "count",
    "n",
    "id",
    "Total",
    "#",
    "---",
    "sep=",
    "```",
    "晴",
    "e\u{301}",
    "\u{FEFF}",
    "\0",
    "\u{3000}",
    "'=",
    "a long label of many bytes",
];

const ARFF_PIECES: &[&str] = &[
    "\n@attribute a {x,y}\n",
    "\n@attribute b numeric\n",
    "\n@attribute ",
    "\n@data\n",
    "\n",
    "\n",
    "\n",
    "x",
    "y,1",
    "0 ",
    "1 ",
    "9 ",
    ",",
    "?",
    "{",
    "}",
    "{}",
    "{2}",
    "'",
    "''",
    "\"",
    "\\",
    "%",
    "晴",
    " ",
];
const CELLS: &[&str] = &[
    "", "a", "b", "c", "a\\b", "Total", "n", "0", "1", "2", "3", "30", "99", "-", "*", "3歳", "1e30", "%",
    "2.5",
];

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() }
}

fn settings() -> impl Strategy<Value = Settings> {
    let roles = vec![
        Role::LeftOut,
        Role::States,
        Role::Counts,
        Role::Bins(Bins::EqualCounts(3)),
        Role::Bins(Bins::EqualWidths(255)),
        Role::Bins(Bins::Cuts(vec![1.0, 0.0])),
    ];
    let headers =
        select(vec![Header::Proposed, Header::Proposed, Header::Absent, Header::Line(2), Header::Line(99)]);
    let choice = (0..4_usize, select(roles), any::<Option<bool>>(), any::<bool>());
    let answers = (any::<[Option<bool>; 5]>(), select(vec![None, None, Some(0), Some(2), Some(usize::MAX)]));
    (headers, any::<[bool; 3]>(), answers, prop::collection::vec(choice, 0..3)).prop_map(
        |(header, flags, answers, choices)| {
            let ([keeps_hidden, unfolds, drops_units, drops_totals, repeats_labels], more_header) = answers;
            let [skip_ragged, skip_bad_counts, keep_asides] = flags;
            let mut settings = Settings {
                header,
                more_header,
                keeps_hidden,
                unfolds,
                drops_totals,
                repeats_labels,
                skip_ragged,
                skip_bad_counts,
                keep_asides,
                ..Settings::default()
            };
            for (column, role, merge, keeps_empty) in choices {
                let choice = settings.choose(column);
                (choice.role, choice.merge) = (Some(role), merge);
                choice.drops_units = drops_units;
                choice.missing.extend(merge.map(|_| "1".into()));
                choice.kept_markers.extend(keeps_empty.then(String::new));
            }
            settings
        },
    )
}

fn check_consistent(file: impl AsRef<[u8]>, chosen: Settings) {
    let preview = read_with(file, |settings| *settings = chosen);
    assert_eq!(preview.dataset.is_some(), preview.problems.is_empty());
    assert!(preview.cases <= preview.all_cases);
    if let Some(table) = &preview.dataset {
        assert_eq!(table.case_count(), preview.cases);
        let used = preview.columns.iter().filter(|view| matches!(view.role, Role::States | Role::Bins(_)));
        assert!(used.map(|view| &view.name).eq(table.variables().iter().map(|variable| &variable.name)));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_text_panics(pieces in prop::collection::vec(select(PIECES), 0..60), settings in settings()) {
        check_consistent(pieces.concat(), settings);
    }

    #[test]
    fn no_arff_panics(pieces in prop::collection::vec(select(ARFF_PIECES), 0..20), settings in settings()) {
        check_consistent(format!("@relation r\n{}", pieces.concat()), settings.clone());
        check_consistent(format!("@attribute p {{x,y}}\n@data\n{}", pieces.concat()), settings);
    }

    #[test]
    fn no_exact_csv_panics(pieces in prop::collection::vec(select(PIECES), 0..30), settings in settings()) {
        check_consistent(format!("\u{FEFF}\"{}\r\n\n", pieces.concat()), settings);
    }

    #[test]
    fn no_grid_panics(width in 1..5_usize, cells in prop::collection::vec(select(CELLS), 0..20), settings in settings()) {
        check_consistent(cells.chunks(width).map(|row| row.join(",") + "\n").collect::<String>(), settings);
    }

    #[test]
    fn no_bytes_panic(bytes in any::<Vec<u8>>(), encoding in 0..tables::ENCODINGS.len(), mut settings in settings()) {
        settings.source.encoding = encoding;
        check_consistent(bytes, settings);
    }

    #[test]
    fn no_order_of_cells_panics(places in prop::collection::vec((prop::char::range('A', 'D'), 1..6), 0..12), settings in settings()) {
        let cells: String = places.iter().map(|(column, row)| format!(r#"<c r="{column}{row}"><v>{row}</v></c>"#)).collect();
        let merged = r#"<mergeCells><mergeCell ref="A2:B4"/></mergeCells>"#;
        check_consistent(workbooks::workbook(&[("S", format!("<sheetData><row hidden=\"1\">{cells}</row></sheetData>{merged}"))]), settings);
    }

    /// The csv crate writes the file, so the splitter's shortcuts are checked against another reading of the format.
    #[test]
    fn cells_come_back_as_they_were_written(
        labels in prop::collection::vec("x[a-c,;\" 晴]{0,20}y", 1..6),
        rows in prop::collection::vec(any::<[prop::sample::Index; 3]>(), 1..40),
        quote_all: bool,
    ) {
        let style = if quote_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut writer = csv::WriterBuilder::new().quote_style(style).from_writer(Vec::new());
        writer.write_record(["p", "q", "r"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row.map(|cell| cell.get(&labels))).unwrap());
        let table = read_with(writer.into_inner().unwrap(), |settings| {
            (settings.source.separator, settings.keep_asides) = (Some(Separator::Comma), true);
            (0..3).for_each(|column| settings.choose(column).role = Some(Role::States));
        }).dataset.unwrap();
        prop_assert_eq!(table.row_count(), rows.len());
        for (position, row) in rows.iter().enumerate() {
            for (column, cell) in row.iter().enumerate() {
                let written = cell.get(&labels).split_whitespace().collect::<Vec<_>>().join(" ");
                prop_assert_eq!(&table.variables()[column].states[usize::from(table.column(column)[position])], &written);
            }
        }
    }
}
