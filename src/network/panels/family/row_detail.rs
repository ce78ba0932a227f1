//! The selected cell of a family's table: its row as a coin, its cases, and its α.

use crate::network::panels::{alpha_text, state_name};
use crate::network::scores;
use crate::prelude::*;
use crate::store;
use bayes::Dataset;
use bayes::coin::{Beta, Interval};
use kit::number::HYPERPARAMETER;
use network::HasNetwork;
use network::family::{Family, Row};
use network::scoring::{Action, ScoreKind};
use network::{Cell, Error, NetworkLab};

const MAX_CURVES: usize = 6;
const MAX_CASES_LISTED: usize = 30;
const MAX_COLUMNS_LISTED: usize = 10;

pub fn coin_button(family: &Family, row: &Row) -> Html {
    let cell = family.cell(row, family.heads.into());
    // The flips are gathered only on the click, since there may be a million.
    let open = Callback::from(move |_| {
        let app = store::app();
        let table = app.network().study().table();
        if !cell.exists_in(table) || table.arity(cell.child) != 2 {
            return report(Error::Stale);
        }
        let family = Family::new(app.network().scorer(), cell.child, cell.parents).with_heads(cell.state);
        dispatch(kit::Action::Send(family.as_coin(&family.row(&cell.configuration))));
    });
    match family.coin_refusal(row) {
        Some(refusal) => {
            button(t!("family.open-coin"), open).quiet().disabled(true).described_as(refusal.explain())
        }
        None => button(t!("family.open-coin"), open).quiet(),
    }
    .into()
}

/// "x2 = present | x1 = absent".
fn cell_name(table: &Dataset, cell: &Cell) -> String {
    let pair = |(variable, &state): (usize, &u8)| {
        format!("{} = {}", table.name(variable), state_name(table, variable, state.into()))
    };
    let given: Vec<_> = cell.parents.iter().zip(&cell.configuration).map(pair).collect();
    let event = pair((cell.child, &cell.state));
    if given.is_empty() { event } else { format!("{event} | {}", given.join(", ")) }
}

fn beta_name(beta: Beta) -> String {
    format!("Beta({}, {})", alpha_text(beta.a).replace(',', ""), alpha_text(beta.b).replace(',', ""))
}

/// A two-state row shows the selected state's prior and posterior; a larger one, each state's marginal.
fn beta_chart(table: &Dataset, cell: &Cell, row: &Row) -> Option<Html> {
    let selected = usize::from(cell.state);
    let (prior, posterior) = row.marginal(selected)?;
    let is_coin = row.cells.len() == 2;
    let first = if is_coin { selected } else { selected / MAX_CURVES * MAX_CURVES };
    let states = (first..row.cells.len()).take(if is_coin { 1 } else { MAX_CURVES });
    let curves: Vec<(usize, Beta)> =
        states.filter_map(|state| Some((state, row.marginal(state)?.1))).collect();
    let top = 1.12 * curves.iter().map(|(_, beta)| beta.height(Interval::UNIT)).fold(1.0, f64::max);
    let curve = |beta: Beta| beta.curve(Interval::UNIT, 2.0 * top);
    let mut marks = vec![Mark::new(
        Shape::Area(curve(posterior)),
        if is_coin { Ink::Posterior } else { Ink::Series(selected) },
    )];
    let description = if is_coin {
        marks.push(
            Mark::new(Shape::Line(curve(prior)), Ink::Prior)
                .dashed()
                .label_at(if posterior.mean() > 0.5 { 0.15 } else { 0.85 }, t!("family.prior")),
        );
        marks.push(Mark::new(Shape::Line(curve(posterior)), Ink::Posterior).label(t!("family.posterior")));
        t!(
            "family.coin-chart",
            prior = beta_name(prior),
            posterior = beta_name(posterior),
            heads = state_name(table, cell.child, selected)
        )
    } else {
        let line = |&(state, beta): &(usize, Beta)| {
            Mark::new(Shape::Line(curve(beta)), Ink::Series(state))
                .label(state_name(table, cell.child, state).into())
        };
        marks.extend(curves.iter().map(line));
        t!(
            "family.die-chart",
            state = state_name(table, cell.child, selected),
            posterior = beta_name(posterior)
        )
    };
    let x_title =
        if is_coin { format!("θ = P({})", cell_name(table, cell)) } else { t!("family.state-probability") };
    let plot = Plot { x: Axis::new(x_title, 0.0, 1.0), y: Axis::new(t!("family.density"), 0.0, top), marks };
    Some(html! { <>{chart(plot, description.clone())}{note(description)}</> })
}

fn cases(data: &Dataset, family: &Family, cell: &Cell, count: u32) -> Html {
    let title = t!("family.cases-in-cell", n = format::count(count.into()), cell = cell_name(data, cell));
    let rows: Vec<usize> = family.cases(cell).take(MAX_CASES_LISTED.min(count as usize)).collect();
    let in_family = cell.parents.with(cell.child);
    let few = data.variables().len() <= MAX_COLUMNS_LISTED;
    let columns: Vec<usize> =
        (0..data.variables().len()).filter(|&variable| few || in_family.contains(variable)).collect();
    let mut head = vec![if data.weights().is_some() { t!("family.count") } else { t!("family.case") }];
    head.extend(columns.iter().map(|&variable| data.name(variable).to_owned()));
    let line = |&row: &usize| {
        let number = if data.weights().is_some() { data.weight(row).into() } else { row as u64 + 1 };
        let value = |&variable: &usize| {
            let state = state_name(data, variable, data.column(variable)[row].into());
            if in_family.contains(variable) {
                html! { <b>{state}</b> }
            } else {
                state.into()
            }
        };
        [format::count(number).into()].into_iter().chain(columns.iter().map(value)).collect()
    };
    let listed: u32 = rows.iter().map(|&row| data.weight(row)).sum();
    html! {
        <div class="stack cell-cases">
            <h3>{title.clone()}</h3>
            if count > 0 { {table(title, head.into_iter().map(Html::from).collect(), rows.iter().map(line).collect())} }
            if listed < count { {note(t!("family.more-cases", n = format::count((count - listed).into())))} }
        </div>
    }
}

fn alpha_editor(lab: &NetworkLab, cell: &Cell, row: &Row) -> Html {
    let (study, cell) = (lab.study(), cell.clone());
    if study.scoring.kind != ScoreKind::Bd {
        let choose = button(t!("score.use", score = "BD"), on(Action::Choose(ScoreKind::Bd)));
        return html! { <>{note(t!("family.alpha-needs-bd", score = scores::name(study.scoring.kind)))}{choose}</> };
    }
    let (child, parents) = (cell.child, cell.parents);
    let is_edited = study.scoring.edits.iter().any(|edit| (edit.child, edit.parents) == (child, parents));
    let (label, alpha) =
        (format!("α({})", cell_name(study.table(), &cell)), row.cells[usize::from(cell.state)].0);
    let key = cell.write(study.table());
    let onchange = Callback::from(move |alpha| _ = dispatch(Action::EditAlpha(cell.clone(), alpha)));
    html! {
        <>
            <div class="row">
                <span aria-hidden="true">{&label}</span>
                <span>{for [html! { <NumberField {key} label={label.clone()} value={alpha} bounds={HYPERPARAMETER} {onchange} /> }]}</span>
                {button(t!("family.reset-alpha"), on(Action::ResetAlphas { child, parents })).disabled(!is_edited)}
            </div>
            {note(t!("family.alpha-note"))}
        </>
    }
}

pub fn view(lab: &NetworkLab, family: &Family, cell: &Cell) -> Html {
    let (study, row) = (lab.study(), family.row(&cell.configuration));
    let has_alpha = lab.scorer().score().is_bayesian();
    let refusal = (has_alpha && row.cells.len() == 2).then(|| family.coin_refusal(&row)).flatten();
    html! {
        <>
            if has_alpha { <div class="detail">{more(t!("family.edit-alpha"), alpha_editor(lab, cell, &row))}</div> }
            <div class="columns row-detail">
                <div class="stack">
                    if has_alpha { {beta_chart(study.table(), cell, &row)} } else { {scores::offer_bd(&study.scoring)} }
                    if let Some(refusal) = refusal { {note(t!("family.no-coin", reason = refusal.explain()))} }
                </div>
                {cases(study.table(), family, cell, row.cells[usize::from(cell.state)].1)}
            </div>
        </>
    }
}
