use crate::{check_error, outline, read, strings};
use graph_text::Fault::*;

/// With the DTD that JavaBayes and Weka write. The parents of Wet are not in the variables' order.
pub const WET: &str = r#"<?xml version="1.0" encoding="US-ASCII"?>
<!-- <VARIABLE> -->
<!DOCTYPE BIF [ <!ELEMENT BIF ( NETWORK )*> <!ATTLIST BIF VERSION CDATA #REQUIRED> ]>
<BIF VERSION="0.3"><NETWORK><NAME>Lawn</NAME><PROPERTY/>
<VARIABLE TYPE="nature"><NAME> R&amp;&#x96E8; </NAME><OUTCOME>&lt; 5</OUTCOME><OUTCOME><![CDATA[>=5]]></OUTCOME></VARIABLE>
<VARIABLE><NAME>Hose</NAME><OUTCOME>off</OUTCOME><OUTCOME>low</OUTCOME><OUTCOME>high</OUTCOME></VARIABLE>
<variable><name>Wet</name><outcome>no</outcome><outcome>yes</outcome><PROPERTY>position = (1, 2)</PROPERTY></variable>
<DEFINITION><FOR>Wet</FOR><GIVEN>Hose</GIVEN><GIVEN>R&amp;雨</GIVEN>
<TABLE>.1 .9 .2 .8 <!-- low --> .3 .7 .4 .6
.5 .5 .6 .4</TABLE></DEFINITION>
<DEFINITION><FOR>Hose</FOR><TABLE>0.5 0.25 0.25</TABLE></DEFINITION>
<DEFINITION><FOR>R&amp;雨</FOR><TABLE>0.25 0.75</TABLE></DEFINITION>
</NETWORK></BIF>"#;

#[test]
fn a_table_has_the_child_fastest_and_the_first_parent_slowest() {
    let reading = read(&format!("\u{feff}{WET}")).unwrap();
    assert_eq!(outline(&reading.graph), "R&雨>Wet|Hose>Wet");
    let network = reading.network.unwrap();
    assert_eq!(network.variables[0].states, strings(&["< 5", ">=5"]));
    assert_eq!(network.tables[2], [0.1, 0.9, 0.3, 0.7, 0.5, 0.5, 0.2, 0.8, 0.4, 0.6, 0.6, 0.4]);
}

#[test]
fn a_file_without_a_table_still_gives_its_graph() {
    let reading = read(&WET.replace("<TABLE>0.25 0.75</TABLE>", "")).unwrap();
    assert_eq!((&*outline(&reading.graph), reading.network), ("R&雨>Wet|Hose>Wet", None));
}

#[test]
fn entities_are_not_expanded() {
    for declaration in [r#"<!ENTITY a "Ho"><!ENTITY e "&a;se">"#, r#"<!ENTITY e SYSTEM "name.txt">"#] {
        let text =
            WET.replace("<!ELEMENT", &format!("{declaration}<!ELEMENT")).replace("<NAME>Hose", "<NAME>&e;");
        check_error(&text, (6, 17), Entity, "&e;");
    }
}

#[test]
fn faults_are_named_with_their_place() {
    check_error(&WET.replace("<GIVEN>Hose", "<GIVEN>Tap"), (8, 34), Undeclared, "Tap");
    check_error(&WET.replace("Hose</GIVEN>", "Hose</FOR>"), (8, 38), Malformed, "");
    check_error(&WET.replace("<FOR>Hose</FOR>", ""), (11, 1), Expected, "<FOR>");
    check_error(&WET.replace("0.5 0.25 0.25", "0.5 0.5"), (11, 35), WrongCount, "3");
    check_error(&WET.replace("</NETWORK></BIF>", ""), (4, 20), Unclosed, "<NETWORK>");
    assert_eq!(read(&format!("<BIF>{}", "<a>".repeat(100_000))).unwrap_err().fault, Malformed);
}
