//! The CSV download.

use bayes::{Dataset, Variable};
use tables::{Limit, to_csv};

fn table(name: &str, states: &[&str], column: Vec<u8>, weights: Option<Vec<u32>>) -> Dataset {
    let variable = Variable { name: name.into(), states: states.iter().map(|&state| state.into()).collect() };
    Dataset::new(vec![variable], vec![column], weights).unwrap()
}

#[test]
fn excel_gets_its_byte_order_mark_and_no_formula() {
    let states = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝A1", "-1", "+", "晴れ, \"雨\""];
    let table = table("=HYPERLINK(A2)", &states, (0..8).collect(), None);
    let csv = String::from_utf8(to_csv(&table).unwrap()).unwrap();
    assert_eq!(
        csv,
        "\u{FEFF}'=HYPERLINK(A2)\r\n'=1+1\r\n'+A1\r\n'-2+3\r\n'@SUM(A1)\r\n'＝A1\r\n-1\r\n+\r\n\"晴れ, \"\"雨\"\"\"\r\n"
    );
}

#[test]
fn a_download_reads_back_as_the_same_table() {
    let table = table("count", &["=x", "y"], vec![0, 1], Some(vec![3, 4]));
    assert_eq!(crate::read(to_csv(&table).unwrap()).dataset, Some(table));
}

#[test]
fn a_huge_download_is_refused() {
    let table = table("a", &[&"x".repeat(200)], vec![0; 1_000_000], None);
    assert_eq!(to_csv(&table), Err(Limit::Bytes));
}
