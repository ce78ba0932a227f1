//! Lists whose outer labels are written only where they change. The tallies are added up by hand.

use crate::*;

const COUNTS: &str = "rain,late,count\nno,no,55\n,yes,5\nyes,yes,30\n,no,10\n";

fn answered(file: &str, repeats: bool) -> String {
    tallies(&read_with(file, |settings| settings.repeats_labels = Some(repeats)))
}

#[test]
fn an_outline_is_asked_about_and_read_either_way() {
    assert_eq!(question(COUNTS), Problem::Outline { columns: vec![0] });
    assert_eq!(answered(COUNTS, true), "rain: no 60, yes 40; late: no 65, yes 35");
    assert_eq!(answered(COUNTS, false), "rain: no 55, yes 30; late: no 55, yes 30");
}

#[test]
fn inner_labels_start_afresh_under_each_outer_one() {
    let file = "sex,rain,late,count\nf,no,no,11\n,,yes,2\n,yes,no,3\n,,yes,7\nm,no,no,13\n,,yes,1\n,yes,no,4\n,,yes,9\n";
    assert_eq!(question(file), Problem::Outline { columns: vec![0, 1] });
    assert_eq!(answered(file, true), "sex: f 23, m 27; rain: no 27, yes 23; late: no 31, yes 19");
}

#[test]
fn cases_and_subtotals_may_stand_under_an_outline() {
    let cases = "rain,late\nyes,yes\n,yes\n,no\nno,no\n,no\n,yes\n,no\n";
    assert_eq!(question(cases), Problem::Outline { columns: vec![0] });
    assert_eq!(answered(cases, true), COMMUTE_TALLIES);
    let totalled = "rain,late,count\nno,no,55\n,yes,5\n,Total,60\nyes,yes,30\n,no,10\n,Total,40\n";
    assert_eq!(answered(totalled, true), "rain: no 60, yes 40; late: no 65, yes 35");
}

#[test]
fn scattered_gaps_are_missing_values() {
    check("rain,late\nyes,yes\n,yes\nyes,no\nno,no\n,no\nno,yes\n", "rain: yes 2, no 2; late: yes 2, no 2");
}
