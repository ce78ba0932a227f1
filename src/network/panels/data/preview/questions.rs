//! What holds an import back, each with the answers that one click gives.

use super::super::import::decide;
use super::super::{click, focus_soon, words};
use super::{set_unfolding, variables};
use crate::prelude::*;
use bayes::dataset::MAX_VARIABLES;
use tables::{Header, Limit, Preview, Problem, Role, Settings};

const PROBLEMS_SHOWN: usize = 4;

pub fn view(preview: &Preview) -> Html {
    if preview.problems.is_empty() {
        return Html::default();
    }
    let question = |problem| {
        html! { <div class="row import-question"><span>{words::problem(problem, preview)}</span>{answers(problem, preview)}</div> }
    };
    let mut shown: Vec<_> = preview.problems.iter().take(PROBLEMS_SHOWN).map(question).collect();
    if preview.problems.len() > PROBLEMS_SHOWN {
        shown
            .push(html! { <p>{t!("import.more-problems", n = preview.problems.len() - PROBLEMS_SHOWN)}</p> });
    }
    let mut look_alikes = Vec::new();
    for problem in &preview.problems {
        if let Problem::LookAlikes { column, .. } = problem {
            look_alikes.push(*column);
        }
    }
    if look_alikes.len() > 1 {
        shown.push(html! { <div class="row">{merge_answers([t!("import.merge-all"), t!("import.keep-all-apart")], look_alikes)}</div> });
    }
    message(html! { <div class="stack">{for shown}</div> })
}

fn answer(label: String, decision: impl Fn(&mut Settings) + 'static) -> Html {
    fn boxed(label: String, decision: Box<dyn Fn(&mut Settings)>) -> Html {
        let onclick = click(move || {
            decide(&decision);
            focus_soon(".data-preview select");
        });
        button(label, onclick).into()
    }
    boxed(label, Box::new(decision))
}

/// The two answers to a question, of which the first is yes.
fn yes_or_no([yes, no]: [String; 2], decision: impl Fn(&mut Settings, bool) + 'static) -> Html {
    let decision = Rc::new(decision);
    let other = decision.clone();
    let yes = answer(yes, move |settings| decision(settings, true));
    html! { <>{yes}{answer(no, move |settings| other(settings, false))}</> }
}

fn merge_answers(labels: [String; 2], columns: Vec<usize>) -> Html {
    yes_or_no(labels, move |settings, merge| {
        columns.iter().for_each(|&column| settings.choose(column).merge = Some(merge))
    })
}

fn answers(problem: &Problem, preview: &Preview) -> Html {
    match problem.clone() {
        Problem::Ragged { .. } if preview.is_mostly_ragged => {
            html! { <span>{t!("import.mostly-ragged")}</span> }
        }
        Problem::Ragged { .. } => {
            answer(t!("import.skip-ragged", n = format::count(preview.ragged_rows as u64)), |settings| {
                settings.skip_ragged = true
            })
        }
        Problem::HiddenRows => {
            yes_or_no([t!("import.hidden-in"), t!("import.hidden-out")], |settings, yes| {
                settings.keeps_hidden = Some(yes)
            })
        }
        Problem::NamesOrCase(line) => {
            yes_or_no([t!("import.is-header"), t!("import.is-case")], move |settings, yes| {
                settings.header = if yes { Header::Line(line.number) } else { Header::Absent }
            })
        }
        Problem::MoreHeader { rows, .. } => {
            yes_or_no([t!("import.is-more-header"), t!("import.are-cases")], move |settings, yes| {
                settings.more_header = Some(if yes { rows } else { 0 })
            })
        }
        Problem::CrossTable { .. } => {
            yes_or_no([t!("import.unfold"), t!("import.rows-are-cases")], |settings, yes| {
                if yes { set_unfolding(settings, true) } else { settings.unfolds = Some(false) }
            })
        }
        Problem::PerhapsCounts { column, cases, rows, .. } => {
            let labels = [
                t!("import.are-counts", n = format::count(cases)),
                t!("import.are-not-counts", n = format::count(rows)),
            ];
            // Until the answer, the column is shown as what it would otherwise be.
            let view = preview.columns.iter().find(|view| view.column == column);
            let otherwise = view.map_or(Role::States, |view| view.role.clone());
            yes_or_no(labels, move |settings, yes| {
                settings.choose(column).role = Some(if yes { Role::Counts } else { otherwise.clone() })
            })
        }
        Problem::PerhapsTotals => {
            yes_or_no([t!("import.is-more-header"), t!("import.are-cases")], |settings, yes| {
                settings.drops_totals = Some(yes)
            })
        }
        Problem::Outline { .. } => {
            yes_or_no([t!("import.blanks-repeat"), t!("import.blanks-missing")], |settings, yes| {
                settings.repeats_labels = Some(yes)
            })
        }
        Problem::OddLabel { label, columns, .. } => {
            yes_or_no([t!("import.is-missing"), t!("import.is-state")], move |settings, yes| {
                columns.iter().for_each(|&column| settings.choose(column).set_state(&label, !yes))
            })
        }
        Problem::Units { column, .. } => {
            yes_or_no([t!("import.units-out"), t!("import.units-in")], move |settings, yes| {
                settings.choose(column).drops_units = Some(yes)
            })
        }
        Problem::LookAlikes { column, .. } => {
            merge_answers([t!("import.merge"), t!("import.keep-apart")], vec![column])
        }
        Problem::DuplicateName { name, columns, .. } => answer(t!("import.number-names"), move |settings| {
            for (place, &column) in columns.iter().enumerate() {
                settings.choose(column).name = Some(format!("{name}_{}", place + 1));
            }
        }),
        Problem::BadCount { column, .. } => html! {
            <>
                if preview.all_cases > 0 {
                    {answer(t!("import.skip-bad-counts", n = format::count(preview.bad_counts as u64)), |settings| settings.skip_bad_counts = true)}
                }
                {answer(t!("import.not-counts"), move |settings| settings.choose(column).role = Some(Role::LeftOut))}
            </>
        },
        Problem::Past(Limit::Variables) => {
            let rest: Vec<_> = variables(preview).skip(MAX_VARIABLES).map(|view| view.column).collect();
            answer(t!("import.first-variables", most = MAX_VARIABLES), move |settings| {
                rest.iter().for_each(|&column| settings.choose(column).role = Some(Role::LeftOut));
            })
        }
        _ => Html::default(),
    }
}
