//! The CSV download.

use bayes::{Dataset, Variable};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use tables::{Limit, Loss, to_csv};

fn table(name: &str, states: &[&str], column: Vec<u8>, weights: Option<Vec<u32>>) -> Dataset {
    let variable = Variable { name: name.into(), states: states.iter().map(|&state| state.into()).collect() };
    Dataset::new(vec![variable], vec![column], weights).unwrap()
}

#[test]
fn excel_gets_its_byte_order_mark_and_no_formula() {
    let states = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝A1", "-1", "+", "晴れ, \"雨\""];
    let table = table("=HYPERLINK(A2)", &states, (0..8).chain(0..8).collect(), None);
    let csv = String::from_utf8(to_csv(&table).unwrap().bytes).unwrap();
    let rows = "'=1+1\r\n'+A1\r\n'-2+3\r\n'@SUM(A1)\r\n'＝A1\r\n-1\r\n+\r\n\"晴れ, \"\"雨\"\"\"\r\n";
    assert_eq!(csv, format!("\u{FEFF}'=HYPERLINK(A2)\r\n{rows}{rows}"));
}

#[test]
fn a_download_reads_back_as_the_same_table() {
    for table in [
        table("count", &["=x", "y"], vec![0, 1], Some(vec![3, 4])),
        table("id", &["a", "b", "c"], vec![0, 1, 2], None),
        table("a", &["NA", "?", "∅", "*"], vec![0, 1, 2, 3], None),
        table("a", &["01", "1", "1.0", "yes", "Yes"], vec![0, 1, 2, 3, 4], None),
        table("a", &["'=x", "=x", "two  spaces", "two spaces"], vec![0, 1, 2, 3], None),
        table("age", &["≤ 18", "(18, 65]", "> 65"], vec![2, 0, 1], None),
        table("a", &["x", "never"], vec![0, 1], Some(vec![5, 0])),
        table("a", &["x", "Total"], vec![0, 1], Some(vec![5, 5])),
    ] {
        let csv = to_csv(&table).unwrap();
        assert_eq!((crate::read(csv.bytes).dataset, csv.loss), (Some(table), None));
    }
}

#[test]
fn what_a_file_cannot_hold_is_named() {
    let loss = |states, column| to_csv(&table("a", states, column, None)).unwrap().loss;
    let unused = Loss::UnusedStates { name: "a".into(), states: vec!["y".into()] };
    assert_eq!(loss(&["x", "y"], vec![0, 0]), Some(unused));
    assert_eq!(loss(&["x", "y"], vec![1, 0]), Some(Loss::StateOrder { name: "a".into() }));
    assert_eq!(loss(&["x", "y"], vec![]), Some(Loss::NoCases));
    assert_eq!(loss(&["x\ry"], vec![0]), Some(Loss::Spelling));
}

const NAMES: &[&str] = &[
    "a",
    "count",
    "Freq",
    "id",
    "N",
    "頻度",
    "name",
    "1",
    "2",
    "x",
    "NA",
    "# b",
    "=c",
    "d,e",
    "sep=;",
    "@relation",
];
const LABELS: &[&str] = &[
    "x", "X", "a", "0", "1", "01", "1.0", "2", "30", "99", "NA", "?", "∅", "*", "-", "33歳", "Total", "≤ 1",
    "(1, 2]", "'=x", "=x", "p;q", "p  q", "\"", "p, \"q", "p\nq", "e\u{301}", "\u{E9}", "```",
];

fn tables() -> impl Strategy<Value = Dataset> {
    let states = subsequence(LABELS, 1..4).prop_shuffle();
    let rows = prop::collection::vec((any::<[Index; 4]>(), select(vec![0, 1, 2, 40])), 1..25);
    let parts =
        (subsequence(NAMES, 1..=4).prop_shuffle(), prop::collection::vec(states, 4), rows, any::<bool>());
    parts.prop_map(|(names, states, rows, is_counted)| {
        let (mut variables, mut columns) = (Vec::new(), Vec::new());
        for (place, (name, states)) in names.iter().zip(states).enumerate() {
            columns.push(rows.iter().map(|(cells, _)| cells[place].index(states.len()) as u8).collect());
            variables.push(Variable {
                name: (*name).into(),
                states: states.into_iter().map(String::from).collect(),
            });
        }
        Dataset::new(variables, columns, is_counted.then(|| rows.iter().map(|&(_, cases)| cases).collect()))
            .unwrap()
    })
}

/// The names, and then each row's labels and count.
fn spelled_out(table: &Dataset) -> Vec<Vec<String>> {
    let variables = table.variables();
    let row = |row: usize| {
        let label = |(place, variable): (usize, &Variable)| {
            variable.states[usize::from(table.column(place)[row])].clone()
        };
        variables.iter().enumerate().map(label).chain([table.weight(row).to_string()]).collect()
    };
    let names = variables.iter().map(|variable| variable.name.clone()).collect();
    [names].into_iter().chain((0..table.row_count()).map(row)).collect()
}

proptest! {
    #![proptest_config(crate::properties::seeded())]

    #[test]
    fn every_case_comes_back_and_any_other_difference_is_named(table in tables()) {
        prop_assume!(table.case_count() > 0);
        let csv = to_csv(&table).unwrap();
        let read = crate::read(&csv.bytes).dataset.unwrap();
        prop_assert_eq!(spelled_out(&read), spelled_out(&table));
        let is_used = |place: usize| (0..table.arity(place)).all(|state| table.column(place).contains(&(state as u8)));
        let has_unused = !(0..table.variables().len()).all(is_used);
        prop_assert_eq!(matches!(csv.loss, Some(Loss::UnusedStates { .. })), has_unused);
        prop_assert_eq!(csv.loss.is_none(), read == table);
        // To other programs it is still a header and its rows.
        let records = csv::Reader::from_reader(&csv.bytes[..]).into_records().map(Result::unwrap);
        prop_assert_eq!(records.count(), table.row_count());
    }
}

#[test]
fn a_huge_download_is_refused() {
    let table = table("a", &[&"x".repeat(200)], vec![0; 1_000_000], None);
    assert_eq!(to_csv(&table), Err(Limit::Bytes));
}
