use crate::{assert_close, open};
use bayes::{Dag, Edge, Illegal};
use kit::Error;
use kit::link::Keyword;
use kit::{Action, App};
use network::HasNetwork;
use network::editing::Action as Edit;
use network::layout::Point;
use network::scoring::{Action as Score, LogBase, ScoreKind};
use network::{Action as Lab, Cell, Panel};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn toggle(app: &mut App, from: usize, to: usize) -> Result<(), Error> {
    app.update(Edit::Toggle(Edge::new(from, to)).into())
}

#[test]
fn a_toggle_scores_only_the_families_that_it_changes() {
    let mut app = open("#/network");
    app.network().summary();
    let computed = app.network().scorer().computed();
    toggle(&mut app, 1, 2).unwrap();
    let summary = app.network().summary();
    assert_eq!(app.network().scorer().computed(), computed + 1);
    assert_close(summary.total, -(449_064_000f64.ln()));
    assert_close(summary.change.unwrap().exp(), 2310.0 / 180.0);
    assert_eq!(
        summary.families.iter().map(|family| family.change.is_some()).collect::<Vec<_>>(),
        [false, false, true]
    );

    toggle(&mut app, 2, 1).unwrap();
    assert_eq!(app.network().summary().families.iter().filter(|family| family.change.is_some()).count(), 2);
}

#[test]
fn a_cycle_is_refused_and_named() {
    let mut app = open("#/network?graph=x1->x2,x2->x3");
    let link = app.link();
    let Err(Error::Refused(refusal)) = toggle(&mut app, 2, 0) else { panic!("nothing was refused") };
    let Some(network::Error::Illegal { illegal: Illegal::Cycle(cycle), .. }) = refusal.reason() else {
        panic!("the cycle was not refused");
    };
    assert_eq!((cycle.0.clone(), app.link()), (vec![0, 1, 2], link));
}

#[test]
fn equivalent_graphs_tie_exactly() {
    let mut app = open("#/network?data=coronary&graph=Smoking->Pressure&score=bdeu&ess=7");
    assert_eq!(app.network().gain(Edge::new(3, 0)), Ok(0.0));
    toggle(&mut app, 3, 0).unwrap();
    assert_eq!(app.network().summary().change, Some(0.0));
}

#[test]
fn other_data_keeps_the_score_and_can_be_undone() {
    let mut app = open("#/network?graph=x1->x2&score=bdeu&ess=10&pin=x2->x3");
    let link = app.link();
    app.update(Lab::UseExample(network::examples::Example::Titanic).into()).unwrap();
    assert_eq!(app.link(), "#/network?data=titanic&score=bdeu&ess=10");
    app.update(Lab::Undo.into()).unwrap();
    assert_eq!(app.link(), link);
}

#[test]
fn nudges_of_one_node_are_one_undo_step_and_of_another_the_next() {
    let mut app = open("#/network");
    let start = app.network().study().positions.clone();
    for (node, x) in [(0, 1), (0, 2), (1, 3), (1, 4)] {
        app.update(Edit::Nudge(node, Point { x, y: 0 }).into()).unwrap();
    }
    app.update(Lab::Undo.into()).unwrap();
    assert_eq!(app.network().study().positions, [Point { x: 2, y: 0 }, start[1], start[2]]);
    app.update(Lab::Undo.into()).unwrap();
    assert_eq!(app.network().study().positions, start);
}

#[test]
fn an_action_for_what_is_no_longer_there_is_refused() {
    use network::search::{Action as Search, rules::Rule};
    let mut app = open("#/network?data=sample&pin=x1->x2&pin=x2->x3");
    let unpin = Edit::Unpin(app.network().study().pins[0].clone());
    app.update(unpin.clone().into()).unwrap();
    let (link, point) = (app.link(), Point { x: 0, y: 0 });
    let probability = |child, cell| network::sample::Action::SetProbability { child, cell, value: 0.5 };
    let stale: [Action; 11] = [
        unpin.into(),
        Edit::Place(3, point).into(),
        Edit::Nudge(3, point).into(),
        Edit::Toggle(Edge::new(0, 3)).into(),
        Edit::Toggle(Edge::new(70, 0)).into(),
        Search::Impose(Rule::Forbidden(Edge::new(3, 0))).into(),
        Search::Impose(Rule::NoParents(3)).into(),
        Search::Lift(Rule::NoChildren(70)).into(),
        Search::Reorder { from: 3, to: 0 }.into(),
        probability(3, 0).into(),
        probability(0, 2).into(),
    ];
    for action in stale {
        assert_eq!(app.update(action), Err(network::Error::Stale.into()));
        assert_eq!(app.link(), link);
    }
}

#[test]
fn other_data_is_replayed_from_its_first_case_in_its_own_order() {
    let mut app = open("#/network?case=7&shuffle=3");
    app.update(Lab::UseExample(network::examples::Example::Titanic).into()).unwrap();
    assert_eq!((app.network().replay_position(), app.network().replay_shuffle()), (1, None));
    app.update(Lab::Undo.into()).unwrap();
    assert_eq!((app.network().replay_position(), app.network().replay_shuffle()), (7, Some(3)));
}

/// By peeling off nodes without parents, which shares nothing with the editor's own check.
fn is_acyclic(graph: &Dag) -> bool {
    let mut edges: Vec<Edge> = graph.edges().collect();
    for _ in 0..graph.node_count() {
        let heads: Vec<usize> = edges.iter().map(|edge| edge.to).collect();
        edges.retain(|edge| heads.contains(&edge.from));
    }
    edges.is_empty()
}

/// proptest prints its values, and actions are not `Debug`, which would weigh on the page.
#[derive(Clone)]
struct Step(Action);

impl Step {
    fn of(action: impl Into<Action>) -> Self {
        Self(action.into())
    }
}

impl std::fmt::Debug for Step {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("action")
    }
}

/// Actions on the coronary data, whose six variables are binary.
fn action() -> impl Strategy<Value = Step> {
    let hyperparameter = || (-3.0..6.0f64).prop_map(|power| 10f64.powf(power));
    let cell = || {
        (0..6usize, 0..64u64, 0..2u8, 0..2u8).prop_map(|(child, parents, given, state)| {
            let parents = bayes::NodeSet(parents).without(child);
            Cell { child, parents, configuration: vec![given; parents.len()], state }
        })
    };
    prop_oneof![
        12 => (0..6usize, 0..6usize).prop_map(|(from, to)| Step::of(Edit::Toggle(Edge::new(from, to)))),
        2 => (0..6usize, -900..900, -900..900).prop_map(|(node, x, y)| Step::of(Edit::Place(node, Point { x, y }))),
        1 => Just(Step::of(Edit::Tidy)),
        1 => Just(Step::of(Edit::Clear)),
        1 => Just(Step::of(Edit::Pin)),
        1 => prop::sample::select(ScoreKind::ALL).prop_map(|kind| Step::of(Score::Choose(kind))),
        1 => prop::sample::select(LogBase::ALL).prop_map(|base| Step::of(Score::SetBase(base))),
        1 => hyperparameter().prop_map(|ess| Step::of(Score::SetEss(ess))),
        1 => hyperparameter().prop_map(|alpha| Step::of(Score::SetAlpha(alpha))),
        1 => (cell(), hyperparameter()).prop_map(|(cell, alpha)| Step::of(Score::EditAlpha(cell, alpha))),
        1 => cell().prop_map(|cell| Step::of(network::family::Action::Select(cell))),
        1 => (0..2000usize).prop_map(|case| Step::of(network::cases::Action::GoToCase(case))),
        1 => any::<Option<u32>>().prop_map(|seed| Step::of(network::cases::Action::Shuffle(seed))),
        1 => prop::sample::select(Panel::ALL).prop_map(|panel| Step::of(Lab::ShowPanel(Some(panel)))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn edits_keep_the_graph_acyclic_and_undo_restores_it(actions in prop::collection::vec(action(), 0..60)) {
        let mut app = open("#/network?data=coronary");
        app.forget_history();
        let (start, score) = (app.network().study().clone(), app.network().summary().total);
        for action in actions {
            _ = app.update(action.0);
            prop_assert!(is_acyclic(&app.network().study().graph));
        }
        let end = app.network().study().clone();
        while app.network().history().can_undo() {
            app.update(Lab::Undo.into()).unwrap();
        }
        prop_assert_eq!(app.network().study(), &start);
        prop_assert_eq!(app.network().summary().total.to_bits(), score.to_bits());
        while app.network().history().can_redo() {
            app.update(Lab::Redo.into()).unwrap();
        }
        prop_assert_eq!(app.network().study(), &end);
    }

    #[test]
    fn a_state_read_back_from_its_link_is_the_same(actions in prop::collection::vec(action(), 0..40)) {
        let mut app = open("#/network?data=coronary");
        actions.into_iter().for_each(|action| _ = app.update(action.0));
        let (lab, copy) = (app.network(), open(&app.link()));
        prop_assert_eq!(copy.network().study(), lab.study());
        prop_assert_eq!((copy.network().panel, copy.network().selected_cell()), (lab.panel, lab.selected_cell()));
        prop_assert_eq!((copy.network().replay_position(), copy.network().replay_shuffle()), (lab.replay_position(), lab.replay_shuffle()));
        prop_assert_eq!(copy.link(), app.link());
    }
}
