//! Searches and constraints, from a link or an action to the proposed graph.

use bayes::{Edge, Illegal};
use kit::App;
use kit::job::{Context, Job, Memory, run_here};
use kit::link::{Cause, Problem};
use network::search::rules::{self, Rule};
use network::search::{self, Action, Error, Method, Outcome, Search, Start};
use network::{NetworkLab, editing, examples::Example, names};
use std::cell::Cell;

const X1_X2: Edge = Edge { from: 0, to: 1 };
const X2_X3: Edge = Edge { from: 1, to: 2 };

fn read(query: &str) -> (NetworkLab, Vec<Problem>) {
    let mut app = App::of::<NetworkLab>();
    let problems = match app.update(kit::Action::Load(format!("#/network?{query}"))) {
        Err(kit::Error::Link(problems)) => problems,
        _ => Vec::new(),
    };
    (app.get::<NetworkLab>().clone(), problems)
}

fn open(query: &str) -> NetworkLab {
    let (lab, problems) = read(query);
    assert_eq!(problems, []);
    lab
}

fn query(lab: &NetworkLab) -> String {
    app_with(lab).link().split_once('?').unwrap().1.to_owned()
}

fn app_with(lab: &NetworkLab) -> App {
    let mut app = App::of::<NetworkLab>();
    *app.edit() = lab.clone();
    app
}

fn update(lab: &mut NetworkLab, action: impl Into<kit::Action>) -> Result<(), kit::Error> {
    let mut app = app_with(lab);
    let outcome = app.update(action.into());
    *lab = app.get::<NetworkLab>().clone();
    outcome
}

fn drawn(lab: &NetworkLab) -> String {
    names::write_edges(lab.study().table(), lab.study().graph.edges())
}

fn job(lab: &NetworkLab) -> Search {
    let plan = search::plan(lab, search::run(lab).unwrap().method).unwrap();
    Search { table: lab.study().table().clone(), plan }
}

fn outcome(lab: &NetworkLab) -> Outcome {
    run_here(job(lab), &mut Memory::default())
}

fn found(query: &str) -> String {
    let lab = open(query);
    names::write_edges(lab.study().table(), outcome(&lab).dag.edges())
}

#[test]
fn frozen_links_give_their_graphs() {
    for (query, graph) in [
        ("search=exact", "x2->x1,x3->x2"),
        ("search=harder&search-seed=7", "x2->x1,x3->x2"),
        ("search=k2", "x1->x2,x2->x3"),
        ("search=k2&search-order=x3,x2", "x2->x1,x3->x2"),
        ("search=exact&require=x1->x2", "x1->x2,x2->x3"),
        ("search=exact&no-parents=x1&no-children=x3", "x1->x2,x2->x3"),
        ("search=hill-climb&max-parents=0", ""),
        ("search=hill-climb&forbid=x1->x2,x2->x1,x1->x3,x3->x1,x3->x2", "x2->x3"),
        ("search=k2&graph=x1->x3&search-from=drawn", "x1->x2,x1->x3,x2->x3"),
    ] {
        assert_eq!(found(query), graph, "{query}");
    }
}

#[test]
fn every_method_keeps_to_every_constraint() {
    for method in ["hill-climb", "k2", "harder", "exact"] {
        let lab = open(&format!(
            "data=coronary&search={method}&require=Family->Smoking&forbid=Smoking->M. Work\
             &no-parents=Pressure&no-children=Proteins&max-parents=1"
        ));
        let dag = outcome(&lab).dag;
        assert_eq!(lab.study().constraints.check_graph(&dag), Ok(()));
        assert!(dag.edges().count() >= 3, "{method}");
    }
}

#[test]
fn each_step_shows_a_graph_with_its_own_score() {
    let lab = open("data=coronary&score=bdeu&graph=Family->Pressure&search-from=drawn&search=hill-climb");
    let outcome = outcome(&lab);
    assert_eq!(outcome.after(0).0, lab.study().graph);
    assert_eq!(outcome.after(outcome.steps.len()).0, outcome.dag);
    for count in 0..outcome.steps.len() + 2 {
        let (dag, score) = outcome.after(count);
        assert_eq!(lab.scorer().total(&dag), score);
    }
}

#[test]
fn a_proposal_changes_nothing_until_it_is_accepted_as_one_undo_step() {
    let mut lab = open("graph=x1->x3");
    update(&mut lab, Action::Run(Method::Exact)).unwrap();
    assert_eq!(drawn(&lab), "x1->x3");
    let proposal = outcome(&lab).dag;
    update(&mut lab, editing::Action::Replace(proposal)).unwrap();
    assert_eq!(drawn(&lab), "x2->x1,x3->x2");
    update(&mut lab, network::Action::Undo).unwrap();
    assert_eq!(drawn(&lab), "x1->x3");
}

#[test]
fn a_search_lapses_when_the_data_changes() {
    let mut lab = open("search=exact");
    update(&mut lab, network::Action::UseExample(Example::Lizards)).unwrap();
    assert!(search::run(&lab).is_none() && !query(&lab).contains("search"));
}

#[test]
fn progress_is_paced_by_the_clock() {
    let (now, mut shares) = (Cell::new(0.0), Vec::new());
    let clock = || now.replace(now.get() + 10.0);
    let report = &mut |progress: &search::Progress| shares.push(progress.done.unwrap());
    let outcome = job(&open("data=coronary&search=harder")).run(&mut Context {
        report,
        clock: &clock,
        memory: &mut Memory::default(),
    });
    assert!(shares.len() > 5 && shares.is_sorted());
    assert!(shares.len() as f64 <= outcome.milliseconds / 100.0);
}

#[test]
fn k2_names_an_edge_that_points_against_its_order() {
    let mut lab = open("graph=x3->x1");
    update(&mut lab, Action::SetStart(Start::Drawn)).unwrap();
    assert_eq!(search::order(&lab), [1, 2, 0]);
    update(&mut lab, Action::Reorder { from: 2, to: 0 }).unwrap();
    assert_eq!(search::order(&lab), [0, 1, 2]);
    assert_eq!(
        search::plan(&lab, Method::K2).err(),
        Some(Error::AgainstOrder { from: "x3".into(), to: "x1".into() })
    );
}

#[test]
fn a_rule_redraws_the_edges_that_it_names_in_one_undo_step() {
    for (rule, graph) in [
        (Rule::Required(Edge::new(0, 2)), "x1->x2,x1->x3,x2->x3"),
        (Rule::Required(X1_X2.reversed()), "x2->x1,x2->x3"),
        (Rule::Forbidden(X1_X2), "x2->x3"),
        (Rule::NoParents(2), "x1->x2"),
        (Rule::NoChildren(0), "x2->x3"),
        (Rule::MaxParents(1), "x1->x2,x2->x3"),
    ] {
        let mut lab = open("graph=x1->x2,x2->x3");
        let before = lab.study().clone();
        update(&mut lab, Action::Impose(rule)).unwrap();
        assert_eq!((drawn(&lab), rules::list(&lab.study().constraints)), (graph.into(), vec![rule]));
        assert_eq!(rules::list(&rules::lifted(lab.study(), rule).constraints), []);
        update(&mut lab, network::Action::Undo).unwrap();
        assert_eq!(*lab.study(), before);
    }
}

#[test]
fn a_conflict_is_refused_and_named() {
    let cycle = |nodes: &[usize]| Illegal::Cycle(bayes::dag::Cycle(nodes.into()));
    for (rule, conflict) in [
        (Rule::Forbidden(X1_X2), Illegal::Required(X1_X2)),
        (Rule::NoParents(1), Illegal::Required(X1_X2)),
        (Rule::NoChildren(0), Illegal::Required(X1_X2)),
        (Rule::MaxParents(0), Illegal::TooManyParents { node: 1, cap: 0 }),
        (Rule::Required(X1_X2.reversed()), Illegal::Required(X1_X2)),
        (Rule::Required(Edge::new(2, 0)), cycle(&[0, 1, 2])),
    ] {
        let mut lab = open("graph=x2->x3&require=x1->x2");
        let before = lab.study().clone();
        let refusal = network::Error::illegal(before.table(), conflict);
        assert_eq!((update(&mut lab, Action::Impose(rule)), lab.study()), (Err(refusal.into()), &before));
    }
}

#[test]
fn requiring_an_edge_that_is_ruled_out_names_the_rule() {
    for (rule, conflict) in [
        ("forbid=x1->x2", Illegal::Forbidden(X1_X2)),
        ("no-parents=x2", Illegal::IntoRoot(X1_X2)),
        ("no-children=x1", Illegal::OutOfLeaf(X1_X2)),
    ] {
        let mut lab = open(rule);
        let refusal = network::Error::illegal(lab.study().table(), conflict);
        assert_eq!(update(&mut lab, Action::Impose(Rule::Required(X1_X2))), Err(refusal.into()));
    }
}

#[test]
fn a_link_never_erases_its_own_graph_to_suit_a_rule() {
    let (lab, problems) = read("graph=x2->x3&forbid=x2->x3&no-parents=x1");
    let refusal = network::Error::illegal(lab.study().table(), Illegal::Forbidden(X2_X3));
    assert_eq!(
        problems,
        [Problem { name: "forbid".into(), value: "x2->x3".into(), cause: Cause::from(refusal) }]
    );
    assert_eq!(
        (drawn(&lab), rules::list(&lab.study().constraints)),
        ("x2->x3".into(), vec![Rule::NoParents(0)])
    );
}

#[test]
fn each_bad_parameter_is_reported_by_name() {
    for parameter in [
        "require=x1->x9",
        "forbid=x1->",
        "no-parents=x0",
        "max-parents=1.5",
        "search=tabu",
        "search-order=x1,x1",
        "search-step=2",
    ] {
        let names: Vec<String> = read(parameter).1.into_iter().map(|problem| problem.name).collect();
        assert_eq!(names, [parameter.split('=').next().unwrap()]);
    }
}

#[test]
fn a_link_holds_the_constraints_and_the_search() {
    let mut lab = open("data=coronary");
    let rules = [
        Rule::Required(X2_X3),
        Rule::Forbidden(X1_X2),
        Rule::NoParents(1),
        Rule::NoChildren(5),
        Rule::MaxParents(2),
    ];
    for action in rules.map(Action::Impose).into_iter().chain([
        Action::Run(Method::K2),
        Action::Reorder { from: 5, to: 0 },
        Action::SetStart(Start::Drawn),
        Action::SetSeed(9),
        Action::Show(Some(3)),
    ]) {
        update(&mut lab, action).unwrap();
    }
    let back = open(&query(&lab));
    assert_eq!(back.study(), lab.study());
    assert!(job(&back).plan == job(&lab).plan);
    assert_eq!(search::run(&back).unwrap().step, Some(3));
}
