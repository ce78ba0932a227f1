//! The Family panel: one node's table, with each row's Γ terms.

mod row_detail;

use super::{alpha_text, configuration_name, stacked, turn_page};
use crate::network::scores;
use crate::prelude::*;
use bayes::Dataset;
use kit::View;
use network::HasNetwork;
use network::family::Action;
use network::family::{Family, Row};
use network::{Cell, NetworkLab};

/// A page holds about this many cells.
const CELLS_PER_PAGE: usize = 60;
/// Past this many states, the ratios that are 1 are left out of a row's Γ terms.
const MAX_PLAIN_TERMS: usize = 4;

fn gamma_terms(row: &Row) -> Html {
    let gamma = |value: f64| format!("Γ({})", alpha_text(value));
    let shown =
        (0..row.cells.len()).filter(|&state| row.cells.len() <= MAX_PLAIN_TERMS || row.cells[state].1 > 0);
    html! {
        <span class="gammas">
            {stacked(gamma(row.alpha()), gamma(row.weight(0).1))}
            {for shown.map(|state| stacked(gamma(row.weight(state).0), gamma(row.cells[state].0)))}
        </span>
    }
}

fn cell_button(family: &Family, row: &Row, state: usize, selected: Option<&Cell>, has_alpha: bool) -> Html {
    let (cell, (alpha, count)) = (family.cell(row, state), row.cells[state]);
    let mean = row.probability(state).map_or_else(|| format::UNDEFINED.into(), format::probability);
    html! {
        <button type="button" class="cell" aria-pressed={(selected == Some(&cell)).to_string()} onclick={on(Action::Select(cell))}>
            <span>
                <b>{format!("m = {}", format::count(count.into()))}</b>
                if has_alpha { <span class="prior">{format!(" α = {}", alpha_text(alpha))}</span> }
            </span>
            <span class={if has_alpha { "posterior" } else { "likelihood" }}>{mean}</span>
        </button>
    }
}

fn rows_table(lab: &NetworkLab, family: &Family, rows: &[Row], selected: Option<&Cell>) -> Html {
    let (data, scoring): (&Dataset, _) = (lab.study().table(), &lab.study().scoring);
    let has_alpha = lab.scorer().score().is_bayesian();
    let states = &data.variables()[family.child].states;
    let parents: Vec<_> = family.parents.iter().map(|parent| data.name(parent)).collect();
    let mut head = vec![if parents.is_empty() { t!("family.no-parents") } else { parents.join(", ") }];
    head.extend(states.iter().map(|state| format!("{} = {state}", data.name(family.child))));
    head.extend(if has_alpha {
        vec![t!("family.factor"), t!("family.gamma-terms")]
    } else {
        vec![t!("score.loglik")]
    });
    let opens_as_coin = has_alpha && states.len() == 2;
    head.extend(opens_as_coin.then(|| t!("family.as-coin")));
    let line = |row: &Row| {
        let mut cells = vec![configuration_name(data, family.parents, &row.configuration).into()];
        cells.extend((0..states.len()).map(|state| cell_button(family, row, state, selected, has_alpha)));
        if has_alpha {
            cells.push(html! { <b>{scores::probability(row.ln_factor, row.exact_factor())}</b> });
            cells.push(if row.count() == 0 { note(t!("family.unseen")) } else { gamma_terms(row) });
        } else {
            cells.push(scores::value(scoring, row.ln_factor).into());
        }
        cells.extend(opens_as_coin.then(|| row_detail::coin_button(family, row)));
        cells
    };
    table(
        scores::family_name(data, family.child, family.parents),
        head.into_iter().map(Html::from).collect(),
        rows.iter().map(line).collect(),
    )
}

fn total(lab: &NetworkLab, family: &Family) -> String {
    let (scorer, scoring) = (lab.scorer(), &lab.study().scoring);
    let (ln, penalty) =
        (scorer.family(family.child, family.parents), scorer.penalty(family.child, family.parents));
    if scorer.score().is_bayesian() {
        let product = scores::probability(ln, family.exact_factor());
        t!(
            "family.product",
            product = product,
            log = scores::log_symbol(scoring.base),
            value = scores::value(scoring, ln)
        )
    } else {
        t!("family.sum", penalty = scores::value(scoring, penalty), value = scores::value(scoring, ln))
    }
}

#[component]
pub fn FamilyPanel(AppProps { app }: &AppProps) -> Html {
    let lab = app.network();
    let Some(child) = lab.focused_node() else { return note(t!("network.no-variables")) };
    let (study, data) = (lab.study(), lab.study().table());
    let family = Family::new(lab.scorer(), child, study.graph.parents(child));
    let per_page =
        (CELLS_PER_PAGE / data.arity(child)).clamp(1, if app.view == Some(View::Projector) { 4 } else { 8 });
    let page = lab.table_page(per_page, family.row_count());
    let rows = family.rows(page * per_page, per_page);
    let selected = lab.selected_cell().cloned().or_else(|| Some(family.cell(rows.first()?, 0)));
    // The chart is of the selected state, so the coin must be too.
    let family = family.with_heads(selected.as_ref().map_or(0, |cell| cell.state));
    let option =
        |node| (data.name(node).to_owned(), scores::family_name(data, node, study.graph.parents(node)));
    let options: Vec<_> = (0..study.graph.node_count()).map(option).collect();
    let onchange = Callback::from(|node| _ = dispatch(Action::Focus(node)));
    html! {
        <>
            <div class="row">
                {labelled(t!("network.panel-family"), html! { <Select label={t!("network.panel-family")} {options} selected={child} {onchange} /> })}
                <b>{total(lab, &family)}</b>
            </div>
            {pager(page, per_page, family.row_count(), turn_page())}
            <div class="family-table">{rows_table(lab, &family, &rows, selected.as_ref())}</div>
            if family.unlisted() > 0.0 { {note(t!("family.unlisted", n = format::fixed(family.unlisted(), 0)))} }
            <p class="note detail">{if lab.scorer().score().is_bayesian() { t!("family.key") } else { t!("family.key-frequency") }}</p>
            if let Some(cell) = selected { {row_detail::view(lab, &family, &cell)} }
        </>
    }
}
