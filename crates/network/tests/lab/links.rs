use crate::{assert_close, open};
use kit::link::{Cause, Keyword};
use kit::{Action, App};
use kit::{Error, Language, View};
use network::HasNetwork;

/// Version 1 links, frozen: every later release must open them with these scores.
#[test]
fn version_1_links_keep_their_scores() {
    let chain = "graph=x1->x2,x2->x3";
    for (link, score) in [
        ("#/network".to_owned(), -(2772f64 * 900.0 * 2310.0).ln()),
        ("#/network?graph=".into(), -23.599651524135428),
        (format!("#/network?data=cooper-herskovits&{chain}&score=k2"), -19.922675974524314),
        ("#/network?v=1&graph=x1-%3Ex2%2Cx2-%3Ex3&score=bdeu&ess=1e+1".into(), -19.653412876524126),
        (
            format!("#/network?{chain}&score=bd&alpha=0.5&base=log2&panel=cases&case=4&shuffle=9"),
            -20.53335912804826,
        ),
        (
            format!("#/network?{chain}&score=bic&pin=x2->x3&pin=&at=x1:-10:20&gaps=1&page=2"),
            -20.193970891157385,
        ),
        // That row has 4 of 5 cases present: B(3+4, 1+1)/B(3, 1) = 3/56 takes the place of 1/30.
        (
            format!("#/network?{chain}&score=bd&cell-alpha=x2:present,x1:present,3"),
            (3.0f64 / 56.0 / 30.0 / 2772.0 / 180.0).ln(),
        ),
        // An edit for other parents does not apply.
        (
            format!("#/network?{chain}&score=bd&cell-alpha=x2:present,3&cell=x3:absent,x2:present"),
            -19.922675974524314,
        ),
    ] {
        assert_close(open(&link).network().summary().total, score);
    }
}

#[test]
fn every_reference_score_holds_through_its_link() {
    let rows: serde_json::Value =
        serde_json::from_str(include_str!("../../../bayes/tests/data/scores.json")).unwrap();
    let built_in: Vec<_> = rows.as_array().unwrap().iter().filter(|row| row["data"] != "asia-5000").collect();
    assert_eq!(built_in.len(), 18);
    for row in built_in {
        for (score, expected) in row["scores"].as_object().unwrap() {
            let (data, graph) =
                (row["data"].as_str().unwrap(), row["graph"].as_str().unwrap().replace(' ', "%20"));
            let app = open(&format!("#/network?data={data}&graph={graph}&score={score}"));
            assert_close(app.network().summary().total, expected.as_f64().unwrap());
            assert_eq!(app.network().study().table().case_count(), row["rows"].as_u64().unwrap());
        }
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_applies() {
    for (part, name, value) in [
        ("ess=0", "ess", "0"),
        ("ess=1000001", "ess", "1000001"),
        ("alpha=NaN", "alpha", "NaN"),
        ("graph=x1->x9", "graph", "x1->x9"),
        ("graph=x1->x2,x2->x1", "graph", "x1->x2,x2->x1"),
        ("graph=x1->x1", "graph", "x1->x1"),
        ("graph=x1->", "graph", "x1->"),
        ("score=k2", "score", "k2"),
        ("lang=fr", "lang", "fr"),
        ("alhpa=2", "alhpa", "2"),
        ("case=11", "case", "11"),
        ("at=x1:1", "at", "x1:1"),
        ("cell=x1:maybe", "cell", "x1:maybe"),
        ("cell-alpha=x1:absent,x1:absent,2", "cell-alpha", "x1:absent,x1:absent,2"),
    ] {
        let mut app = App::of::<network::NetworkLab>();
        let Err(Error::Link(problems)) = app.update(Action::Load(format!("#/network?score=aic&{part}")))
        else {
            panic!("{part} was accepted");
        };
        assert_eq!((problems.len(), &*problems[0].name, &*problems[0].value), (1, name, value));
        assert_close(app.network().summary().total, -23.59306028129147);
    }
}

#[test]
fn unknown_data_pages_and_versions_keep_what_the_learner_had() {
    for (link, cause) in [
        ("#/network?data=iris&graph=a->b", None),
        ("#/dice", Some(Cause::UnknownPage)),
        ("#/network?v=2&data=lizards", Some(Cause::NewerVersion)),
    ] {
        let mut app = open("#/network?data=titanic&graph=Sex->Survived");
        let before = app.link();
        let Err(Error::Link(problems)) = app.update(Action::Load(link.into())) else {
            panic!("{link} was accepted")
        };
        assert!(problems.len() == 1 && cause.is_none_or(|cause| cause == problems[0].cause));
        assert_eq!(app.link(), before);
    }
}

#[test]
fn written_links_hold_nothing_that_a_chat_program_would_cut() {
    let app = open("#/network?data=coronary&graph=Smoking->M.+Work&view=projector&lang=ja");
    assert_eq!(
        (app.page, app.language, app.view),
        (network::PAGE, Some(Language::from_keyword("ja").unwrap()), Some(View::Projector))
    );
    assert_eq!(
        app.link(),
        "#/network?data=coronary&graph=Smoking-%3EM.%20Work&score=k2&lang=ja&view=projector"
    );

    let mut writer = kit::link::Writer::default();
    writer.text("node", "(表) etc.");
    assert_eq!(writer.finish(), "#?node=%28%E8%A1%A8%29%20etc%2E");
}
