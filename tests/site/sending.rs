//! What the network lab sends to the coin.

use crate::*;
use bayes::coin::Beta;
use network::family::Family;

/// Of Cooper and Herskovits's five cases with x1 absent, x2 is absent in four.
#[test]
fn a_familys_row_opens_with_the_selected_state_as_heads() {
    let mut app = open("#/network?data=cooper-herskovits&graph=x1->x2&score=k2");
    let table = app.network().study().table().clone();
    let absent = |variable: usize| {
        table.variables()[variable].states.iter().position(|state| state == "absent").unwrap() as u8
    };
    let family = Family::new(app.network().scorer(), 1, app.network().study().graph.parents(1));
    let family = family.with_heads(absent(1));
    let link = family.as_coin(&family.row(&[absent(0)]));
    act(&mut app, Action::Send(link));
    assert_eq!(app.coin().posterior(), Beta::new(5.0, 2.0));
}

#[test]
fn a_row_has_the_same_evidence_as_its_coin() {
    let chain = "#/network?graph=x1->x2,x2->x3&score=bdeu";
    let dense = "#/network?data=coronary&graph=Smoking->Family,Pressure->Family,Proteins->Family,M.%20Work->Family,Smoking->Pressure&score=bdeu&ess=10";
    for (link, child) in [(chain, 2), (dense, 5)] {
        let app = open(link);
        let family = Family::new(app.network().scorer(), child, app.network().study().graph.parents(child));
        for row in family.rows(0, 16) {
            let mut there = app.clone();
            act(&mut there, Action::Send(family.as_coin(&row)));
            let ln_evidence = there.coin().prior().ln_evidence(there.coin().counts());
            assert!((ln_evidence - row.ln_factor).abs() <= 1e-10 * row.ln_factor.abs().max(1.0));
            assert_eq!(there.coin().posterior(), row.marginal(0).unwrap().1);
        }
    }
}

#[test]
fn a_two_valued_column_becomes_the_coins_flips() {
    let mut app = commuting();
    let link = network::flips::of_column(app.network().study().table(), 1, 0).unwrap();
    act(&mut app, Action::Send(link));
    assert!(app.link_to(models::coin::PAGE, None).contains("flips=HHTTTHT"));

    let mut app = open("#/network?data=typed&var=A:x,y&cases=0,1,0&counts=2,3,4");
    let link = network::flips::of_column(app.network().study().table(), 0, 0).unwrap();
    act(&mut app, Action::Send(link));
    assert!(app.link_to(models::coin::PAGE, None).contains("heads=6&tails=3"));
}
