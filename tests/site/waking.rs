//! A page whose code arrives late ends up as if it had been there from the start.

use crate::*;
use course::{challenges, lessons, practice};
use kit::Error;
use models::coin::CoinLab;
use network::NetworkLab;

fn asleep() -> App {
    App::new(course::app().pages().collect())
}

fn wake_all(app: &mut App) -> Vec<Error> {
    let outcomes = [
        app.wake::<CoinLab>(),
        app.wake::<NetworkLab>(),
        app.wake::<lessons::State>(),
        app.wake::<challenges::State>(),
        app.wake::<practice::State>(),
    ];
    outcomes.into_iter().filter_map(Result::err).collect()
}

#[test]
fn a_late_page_has_the_same_state_and_the_same_complaints() {
    for link in [
        "#/coin?a=2&b=-1&flips=HHT&panel=time&lang=ja",
        "#/network?data=titanic&graph=Sex->Survived&nonsense=1&view=projector",
        "#/coin?flips=HHH&challenge=three-heads&guess=b",
        "#/coin?flips=HHH&challenge=greedy&guess=b",
        "#/lessons/coin/3.17?a=4&flips=TT",
        "#/practice/family?seed=7",
    ] {
        let (mut early, mut late) = (course::app(), asleep());
        let complaints = Vec::from_iter(early.update(Action::Load(link.into())).err());
        act(&mut late, Action::Load(link.into()));
        assert_eq!(wake_all(&mut late), complaints, "{link}");
        assert_eq!(late.link(), early.link());
    }
}

#[test]
fn a_sleeping_lab_keeps_its_link_and_later_undoes_to_it() {
    let mut app = asleep();
    act(&mut app, Action::Load("#/coin?a=5&b=1&flips=HT&panel=time".into()));
    app.forget_history();
    assert_eq!(app.link(), "#/coin?a=5&b=1&flips=HT&panel=time");
    act(&mut app, Action::Send("#/coin?flips=TTT".into()));
    wake_all(&mut app);
    assert_eq!(app.link(), "#/coin?a=5&b=1&flips=TTT&panel=time");
    act(&mut app, models::coin::Action::Undo);
    assert_eq!(app.link(), "#/coin?a=5&b=1&flips=HT&panel=time");
    assert!(!app.coin().can_undo());
}

#[test]
fn forgetting_reaches_a_sleeping_lab() {
    let mut app = asleep();
    act(&mut app, Action::Load("#/network?data=typed&var=Secret:x,y&cases=0".into()));
    act(&mut app, Action::Forget);
    assert_eq!(app.link(), "#/network");
    wake_all(&mut app);
    assert!(!app.link().contains("Secret") && !app.network().history().can_undo());
}
