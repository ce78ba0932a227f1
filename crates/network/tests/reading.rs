//! The preview's answers in a link's `read=`, and cut points as they are typed.

use kit::number;
use kit::{Action, App};
use network::HasNetwork;
use network::data::{self, Origin};
use tables::{BadCuts, Importer, Settings, read_cuts};

fn open(link: &str) -> App {
    let mut app = App::of::<network::NetworkLab>();
    app.update(Action::Load(link.into())).unwrap();
    app
}

fn settings(link: &str) -> Settings {
    open(link).network().panels.data.awaited.clone().unwrap().settings
}

#[test]
fn each_answer_is_a_word_of_the_link_and_settles_its_question() {
    for (file, words, cases) in [
        ("a,N\nx,2\nx,3\ny,4\n", "2:counts", 9),
        ("a,N\nx,2\nx,3\ny,4\n", "2:states", 3),
        ("a,b\nx,u\n*,u\nx,v\n", "1:missing:*", 2),
        ("a,b\nx,u\n*,u\nx,v\n", "1:state:*", 3),
        ("a,b\n3,u\n3kg,u\n4,v\n", "1:units:out", 3),
        ("a,b\n3,u\n3kg,u\n4,v\n", "1:units:in", 3),
        ("a,count\nx,10\ny,20\nz,30\n", "totals:out", 30),
        ("a,count\nx,10\ny,20\nz,30\n", "totals:in", 60),
        ("a,b,count\nx,u,55\n,v,5\ny,v,30\n,u,10\n", "blanks:above", 100),
        ("a,b,count\nx,u,55\n,v,5\ny,v,30\n,u,10\n", "blanks:missing", 85),
        (",u,v\nx,30,10\ny,5,55\n", "cross:yes", 100),
        (",u,v\nx,30,10\ny,5,55\n", "cross:no", 2),
        ("a,b\nThe first question,The second question\nx,u\nx,v\n", "more-header:1", 2),
        ("a,b\nThe first question,The second question\nx,u\nx,v\n", "more-header:0", 3),
        ("x,u\nx,v\ny,u\n", "header:1,hidden:out", 2),
        ("x,u\nx,v\ny,u\n", "header:none,hidden:in", 3),
    ] {
        let mut importer = Importer::new(file.into());
        assert!(importer.preview(&Settings::default(), &mut |_| {}).dataset.is_none(), "{file}");
        let answered = settings(&format!("#/network?data=file&id=0&read={words}"));
        let preview = importer.preview(&answered, &mut |_| {});
        let table = preview.dataset.clone().unwrap_or_else(|| panic!("{words}: {:?}", preview.problems));
        assert_eq!(table.case_count(), cases, "{words}");

        let mut app = open("#/network");
        let data = Origin::imported("a.csv", kit::keep::table::id(&table), &answered, &preview).with(table);
        app.update(data::Action::Accept(data).into()).unwrap();
        assert_eq!(settings(&app.link()), answered);
    }
}

fn cuts(text: &str, least: f64, greatest: f64) -> Result<Vec<f64>, BadCuts> {
    read_cuts(&text.chars().map(number::narrow).collect::<String>(), &(least..greatest), number::parse)
}

#[test]
fn thousands_in_cut_points_are_thousands() {
    for text in [
        "30,000, 60,000",
        "30,000 60,000",
        "30,000;60,000",
        "30,000、60,000",
        "３０，０００，　６００００",
        "30000，60000",
        "30 000, 60 000",
        "30.000; 60.000",
        "3e4, 6e4,",
    ] {
        assert_eq!(cuts(text, 12_000.0, 90_000.0), Ok(vec![30_000.0, 60_000.0]), "{text}");
    }
    assert_eq!(cuts("30,000, 60,000", 20.0, 100.0), Ok(vec![30_000.0, 60_000.0]));
    assert_eq!(cuts("1,500, 2,500", 0.0, 3000.0), Ok(vec![1500.0, 2500.0]));
    assert_eq!(cuts("1 500; 2 500", 0.0, 3000.0), Ok(vec![1500.0, 2500.0]));
    assert_eq!(cuts("30,000", 0.0, 90_000.0), Ok(vec![30_000.0]));
}

#[test]
fn decimal_commas_in_cut_points_are_read() {
    for text in ["1,5; 2,5", "1,5 2,5", "1,5, 2,5", "1.5,2.5", "１．５、２．５", "3/2, 5/2"] {
        assert_eq!(cuts(text, 0.0, 10.0), Ok(vec![1.5, 2.5]), "{text}");
    }
    assert_eq!(cuts("-0,5; 1.200,5", -1.0, 2000.0), Ok(vec![-0.5, 1200.5]));
}

#[test]
fn a_bare_comma_is_settled_by_the_values_or_refused() {
    assert_eq!(cuts("18,65", 0.4, 80.0), Ok(vec![18.0, 65.0]));
    assert_eq!(cuts("1,75", 1.5, 2.1), Ok(vec![1.75]));
    assert_eq!(cuts("100,200", 50.0, 300.0), Ok(vec![100.0, 200.0]));
    assert_eq!(cuts("100 200", 50.0, 300.0), Ok(vec![100.0, 200.0]));
    assert_eq!(cuts("1,2,3", 0.0, 5.0), Ok(vec![1.0, 2.0, 3.0]));
    assert_eq!(cuts("65, 18", 0.0, 80.0), Ok(vec![65.0, 18.0]));
    assert_eq!(cuts("1,5", 0.0, 10.0), Err(BadCuts::Ambiguous));
    assert_eq!(cuts("1,500", 0.0, 5000.0), Err(BadCuts::Ambiguous));
    for text in ["", " , ,", "18, old", "30,000,60,000", "NaN", "1e999"] {
        assert_eq!(cuts(text, 0.0, 90_000.0), Err(BadCuts::NotNumbers), "{text}");
    }
}
