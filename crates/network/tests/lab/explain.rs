use crate::{assert_close, open};
use bayes::{Dataset, Edge, Variable};
use kit::App;
use kit::job::{Job, run_here};
use network::HasNetwork;
use network::all_graphs::RankGraphs;
use network::cases::order;
use network::cases::replay::{Replay, Step};
use network::compare::{ScoreGraphs, ess_grid};
use network::edges::{AllGains, Direction, directions};
use network::family::{Family, exact_score};

const CHAIN: &str = "#/network?graph=x1->x2,x2->x3";
const DENSE: &str = "#/network?data=coronary&graph=Smoking->Family,Pressure->Family,Proteins->Family,M.%20Work->Family,Smoking->Pressure";

fn run<J: Job>(job: J) -> J::Output {
    run_here(job, &mut Default::default())
}

fn family(app: &App, child: usize) -> Family<'_> {
    Family::new(app.network().scorer(), child, app.network().study().graph.parents(child))
}

fn step(app: &App, shuffle: Option<u32>, position: usize) -> Step {
    let study = app.network().study();
    Replay::new(study.table().clone(), shuffle).step(app.network().scorer(), &study.graph, position).unwrap()
}

#[test]
fn the_ten_cases_give_the_papers_fractions() {
    let app = open(CHAIN);
    let families = [0, 1, 2].map(|child| family(&app, child).exact_factor().unwrap().to_string());
    assert_eq!(families, ["1/2772", "1/900", "1/180"]);
    assert_eq!(
        exact_score(app.network().scorer(), &app.network().study().graph).unwrap().to_string(),
        "1/449064000"
    );
    let predictions: Vec<_> =
        (1..=10).map(|case| step(&app, None, case).prediction.exact.unwrap().to_string()).collect();
    assert_eq!(predictions, ["1/8", "1/9", "1/24", "1/5", "1/9", "9/112", "6/25", "4/25", "5/18", "20/99"]);
    assert_eq!(step(&app, Some(5), 10).product.exact.unwrap().to_string(), "1/449064000");
}

#[test]
fn the_running_product_is_the_gamma_formula_at_every_step() {
    for score in ["k2", "bdeu&ess=0.001", "bds&ess=3", "bd&alpha=0.5&cell-alpha=Pressure:<140,Smoking:no,40"]
    {
        let app = open(&format!("{DENSE}&score={score}"));
        for position in (0..50).chain([700, 1841]) {
            let step = step(&app, None, position);
            assert_close(step.product.ln, step.ln_formula);
            assert!(step.nodes.iter().all(|node| node.lit.is_some() == (position > 0)));
        }
        assert_ne!(step(&app, None, 700).product.ln, step(&app, Some(1), 700).product.ln);
        for shuffle in [None, Some(1)] {
            assert_close(step(&app, shuffle, 1841).product.ln, app.network().summary().total);
        }
    }
}

#[test]
fn a_billion_cases_replay_the_same_ten_thousand_in_any_order() {
    let variable = Variable { name: "A".into(), states: vec!["0".into(), "1".into(), "2".into()] };
    let table =
        Dataset::new(vec![variable], vec![vec![0, 1, 2]], Some(vec![750_000_000, 0, 250_000_000])).unwrap();
    let count = |shuffle, row| order::rows(&table, shuffle).iter().filter(|&&dealt| dealt == row).count();
    assert_eq!((count(None, 0) + count(None, 2), count(None, 1)), (10_000, 0));
    // Within four standard deviations of 7,500.
    assert!(count(None, 0).abs_diff(7500) < 175);
    assert_eq!(count(Some(3), 0), count(None, 0));
}

#[test]
fn a_row_outside_the_coins_limits_is_refused() {
    let app = open(&format!("{DENSE}&score=bdeu&ess=0.01"));
    let family = family(&app, 5);
    assert!(matches!(
        family.coin_refusal(&family.rows(0, 1)[0]),
        Some(kit::limits::Excess::PriorOutOfRange { .. })
    ));
}

#[test]
fn an_unseen_configuration_is_listed_with_the_factor_1() {
    let app = open("#/network?data=titanic&graph=Class->Survived,Age->Survived");
    let rows = family(&app, 3).rows(0, 99);
    let unseen: Vec<_> = rows.iter().filter(|row| row.count() == 0).collect();
    // No child was in the crew.
    assert_eq!(
        (rows.len(), unseen.len(), &unseen[0].configuration[..], unseen[0].ln_factor),
        (8, 1, &[3, 0][..], 0.0)
    );
}

#[test]
fn a_cell_lists_its_cases() {
    let app = open(&format!("{CHAIN}&cell=x2:present,x1:present"));
    assert_eq!(
        family(&app, 1).cases(app.network().selected_cell().unwrap()).collect::<Vec<_>>(),
        [1, 3, 6, 8]
    );
}

#[test]
fn gains_cover_every_toggle() {
    let app = open(CHAIN);
    let gains = run(AllGains::of(app.network()));
    assert_close(gains.matrix[0][2].unwrap(), (180.0f64 / 400.0).ln());
    assert_close(gains.matrix[1][2].unwrap(), (180.0f64 / 2310.0).ln());
    assert_eq!((gains.matrix[1][0], gains.matrix[2][0], gains.best()), (Some(0.0), None, None));
}

#[test]
fn directions_follow_the_equivalence_class() {
    let of = |link| directions(&open(link).network().study().graph);
    assert_eq!(of(CHAIN), [(Edge::new(0, 1), Direction::Free), (Edge::new(1, 2), Direction::FreeWithOthers)]);
    assert!(of("#/network?graph=x1->x2,x3->x2").iter().all(|edge| edge.1 == Direction::Compelled));
}

#[test]
fn the_ranking_matches_the_paper() {
    let app = open(CHAIN);
    let ranking = run(RankGraphs::of(app.network().study())).unwrap();
    let chain = ranking.graphs[ranking.position(&app.network().study().graph).unwrap()];
    assert_eq!((ranking.graphs.len(), ranking.classes.len(), chain.class, chain.rank), (25, 11, 0, 2));
    assert_eq!((chain.graph(3), ranking.ties(2)), (app.network().study().graph.clone(), 1));
    assert_close(ranking.ln_posterior(chain.score), -19.922675974524314 + 17.701960895818573);
    assert_close(ranking.classes.iter().map(|class| class.ln_posterior.exp()).sum(), 1.0);
}

#[test]
fn the_better_of_two_graphs_changes_with_ess() {
    let curves = run(ScoreGraphs::against_ess(open(&format!("{CHAIN}&pin=x2->x3")).network().study()));
    let at = |ess: f64| &curves[ess_grid().position(|value| (value / ess - 1.0).abs() < 1e-9).unwrap()];
    assert!(at(0.1)[0].gap == 0.0 && at(0.1)[1].gap < 0.0 && at(1.0)[0].gap < 0.0);
    assert_close(at(10.0)[1].score, -19.653412876524126);
}
