//! Which data the lab has: the menu, and a line with its credit.

use super::panels::{data, sample};
use crate::browser;
use crate::prelude::*;
use kit::link::Keyword;
use network::HasNetwork;
use network::examples::Example;
use network::{Action, Origin, Panel};

/// A name, and a line on the data with its credit.
pub fn describe_example(example: Example) -> (String, String) {
    match example {
        Example::CooperHerskovits => {
            (t!("examples.cooper-herskovits"), t!("examples.cooper-herskovits-about"))
        }
        Example::Lizards => (t!("examples.lizards"), t!("examples.lizards-about")),
        Example::UcbAdmissions => (t!("examples.ucb-admissions"), t!("examples.ucb-admissions-about")),
        Example::Titanic => (t!("examples.titanic"), t!("examples.titanic-about")),
        Example::Reinis => (t!("examples.reinis"), t!("examples.reinis-about")),
        Example::Coronary => (t!("examples.coronary"), t!("examples.coronary-about")),
    }
}

fn describe(app: &App) -> (String, String) {
    match &app.network().study().data.origin {
        Origin::Example(example) => describe_example(*example),
        Origin::Own(origin) => data::describe(app, origin),
        Origin::Sample(origin) => sample::describe(origin),
    }
}

pub fn menu(app: &App) -> Html {
    let mut options: Vec<_> = Example::ALL
        .iter()
        .map(|&example| (example.keyword().to_owned(), describe_example(example).0))
        .collect();
    options.push(("own".into(), t!("network.own-data")));
    let origin = &app.network().study().data.origin;
    let selected =
        Example::ALL.iter().position(|&example| *origin == Origin::Example(example)).unwrap_or_else(|| {
            options.push(("current".into(), describe(app).0));
            options.len() - 1
        });
    let onchange = Callback::from(|chosen: usize| match Example::ALL.get(chosen) {
        Some(&example) => _ = dispatch(Action::UseExample(example)),
        None => {
            dispatch(Action::ShowPanel(Some(Panel::Data)));
            browser::after_render(reveal_panel);
        }
    });
    html! { <Select label={t!("network.data-set")} {options} {selected} {onchange} /> }
}

pub fn description(app: &App) -> Html {
    let (cases, about) = (app.network().study().table().case_count(), describe(app).1);
    html! {
           <p class="note about-data detail">
               {readout("rows", cases as f64, t!("network.cases", n = format::count(cases)))}
    if !about.is_empty() { {" · "}{about} }
           </p>
       }
}
