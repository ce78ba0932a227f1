//! The network's figures, on the ten cases.

use super::{choice, picture, stepper, texts, turn};
use crate::prelude::*;
use ::network::family::{Family, Row};
use bayes::{Dag, Dataset, NodeSet, Score, Scorer};
use course::lessons::network::{self, CHAIN, COMPLETE, Induction, SWITCHES, switched, ten_cases};
use course::lessons::{Knob, State};

const RANKED: usize = 5;

/// A state as a dot, which keeps the tables narrow. `figure.key` explains it.
pub fn dot(state: u8) -> &'static str {
    if state == 0 { "●" } else { "○" }
}

/// "x3 | x1, x2", with each parent's state if a configuration is given.
fn family_name(data: &Dataset, dag: &Dag, child: usize, configuration: &[u8]) -> String {
    let mut name = data.name(child).to_owned();
    for (index, parent) in dag.parents(child).iter().enumerate() {
        name += if index == 0 { " | " } else { ", " };
        name += data.name(parent);
        name += configuration.get(index).map_or("", |&state| dot(state));
    }
    name
}

/// A row's name and its counts.
fn row_cells(data: &Dataset, dag: &Dag, child: usize, row: &Row) -> Vec<Html> {
    let name = family_name(data, dag, child, &row.configuration);
    texts([name, row.cells[0].1.to_string(), row.cells[1].1.to_string()])
}

fn count_table(last_column: Option<String>, rows: Vec<Vec<Html>>) -> Html {
    let mut head = texts([t!("figure.coin"), dot(0).into(), dot(1).into()]);
    head.extend(last_column.map(Html::from));
    html! { <>{table(t!("figure.counts"), head, rows)}{note(t!("figure.key"))}</> }
}

fn edge_switches(data: &Dataset, bits: u8) -> Html {
    let switch = |bit: usize| {
        let name = format!("{} → {}", data.name(SWITCHES[bit].from), data.name(SWITCHES[bit].to));
        button(name, turn(Knob::Edges, bits ^ (1 << bit))).pressed(bits >> bit & 1 == 1)
    };
    html! { <>{picture(data, &switched(bits), &|_| "")}<div class="row">{for (0..SWITCHES.len()).map(switch)}</div></> }
}

pub fn coins(state: &State) -> Html {
    let (scorer, bits) = (ten_cases(Score::K2), state.get(Knob::Edges));
    let (dag, mut rows) = (switched(bits), Vec::new());
    for child in 0..3 {
        for row in Family::new(&scorer, child, dag.parents(child)).rows(0, usize::MAX) {
            rows.push(row_cells(scorer.data(), &dag, child, &row));
        }
    }
    html! { <>{edge_switches(scorer.data(), bits)}{count_table(None, rows)}</> }
}

pub fn rows(state: &State) -> Html {
    let (scorer, dag, child) =
        (ten_cases(Score::K2), switched(CHAIN), usize::from(state.get(Knob::Family)) - 1);
    let (family, mut rows) = (Family::new(&scorer, child, dag.parents(child)), Vec::new());
    for row in family.rows(0, usize::MAX) {
        let (heads, tails) = (row.cells[0].1, row.cells[1].1);
        let factor = row.exact_factor().expect("ten cases are few");
        let mut cells = row_cells(scorer.data(), &dag, child, &row);
        cells.push(format!("{heads}! {tails}! / {}! = {factor}", heads + tails + 1).into());
        rows.push(cells);
    }
    let product = family.exact_factor().expect("ten cases are few");
    rows.push(texts([t!("figure.product"), String::new(), String::new(), product.to_string()]));
    html! {
        <>
            {picture(scorer.data(), &dag, &|node| if node == child { "lit" } else { "" })}
            {choice(t!("figure.family"), state, Knob::Family, &["x1", "x2", "x3"])}
            {count_table(Some(t!("figure.factor")), rows)}
        </>
    }
}

pub fn replay(state: &State) -> Html {
    let (scorer, dag, case) = (ten_cases(Score::K2), switched(CHAIN), usize::from(state.get(Knob::Case)) - 1);
    let (data, step) = (scorer.data(), Induction::at(scorer.data(), case));
    let mut rows = Vec::new();
    for (child, node) in step.nodes.iter().enumerate() {
        for (index, row) in node.rows.iter().enumerate() {
            let (mut cells, mut factor) = (row_cells(data, &dag, child, row), Html::default());
            if let Some((lit, state)) = node.lit
                && lit == index
            {
                cells[1 + state] = html! { <mark>{cells[1 + state].clone()}{" + 1"}</mark> };
                factor = step.factors[child].to_string().into();
            }
            cells.push(factor);
            rows.push(cells);
        }
    }
    let states: String =
        (0..3).map(|node| format!(" {}{}", data.name(node), dot(data.column(node)[case]))).collect();
    let Induction { before, prediction, after, formula, .. } = step;
    html! {
        <>
            <p>{t!("figure.case-of", case = case + 1)}{" "}<b>{states}</b></p>
            {count_table(Some(t!("figure.prediction")), rows)}
            <dl class="facts" aria-live="polite">
                <dt>{t!("figure.running")}</dt><dd>{format!("{before} × {prediction}")}</dd>
                <dt>{t!("figure.product")}</dt><dd><b>{after.to_string()}</b></dd>
                <dt>{t!("figure.formula")}</dt><dd><b>{formula.to_string()}</b></dd>
            </dl>
            {stepper(t!("figure.next-case"), state, Knob::Case)}
        </>
    }
}

pub fn families(state: &State) -> Html {
    let (scorer, bits) = (ten_cases(Score::K2), state.get(Knob::Edges));
    let dag = switched(bits);
    let row = |name, score: f64, alone: f64| {
        texts([
            name,
            format::score(score),
            if score == alone { String::new() } else { format::gain(score - alone) },
        ])
    };
    let family = |child| {
        let name = family_name(scorer.data(), &dag, child, &[]);
        row(name, scorer.family(child, dag.parents(child)), scorer.family(child, NodeSet::EMPTY))
    };
    let total = row(t!("figure.total"), scorer.total(&dag), scorer.total(&switched(0)));
    let head = texts([t!("figure.family"), t!("figure.family-score"), t!("figure.gained")]);
    html! {
        <>
            {edge_switches(scorer.data(), bits)}
            {table(t!("figure.score"), head, (0..3).map(family).chain([total]).collect())}
        </>
    }
}

pub fn ranking() -> Html {
    let (scorer, ranking) = (ten_cases(Score::K2), network::ranking());
    let share = |chance: f64| format!("{}%", format::fixed(100.0 * chance, 1));
    let row = |(dag, chance): &(Dag, f64)| {
        let text = share(*chance);
        let cell = if *dag == switched(CHAIN) {
            html! { <mark>{text}</mark> }
        } else {
            text.into()
        };
        vec![picture(scorer.data(), dag, &|_| ""), cell]
    };
    let (best, others) = ranking.split_at(RANKED);
    let rest =
        texts([t!("figure.others", n = others.len()), share(others.iter().map(|graph| graph.1).sum())]);
    let head = texts([t!("figure.graph"), "P(G | D)".into()]);
    table(t!("figure.graph"), head, best.iter().map(row).chain([rest]).collect())
}

/// Graphs down the side and scores across the top. Each score's winners are marked.
fn comparison(graphs: &[Dag], scores: &[(String, Scorer)]) -> Html {
    let row = |dag: &Dag| {
        let cell = |(_, scorer): &(String, Scorer)| {
            let score = scorer.total(dag);
            let beaten = graphs.iter().any(|other| bayes::search::beats(scorer.total(other), score));
            if beaten {
                format::score(score).into()
            } else {
                html! { <mark>{format::score(score)}</mark> }
            }
        };
        [picture(scores[0].1.data(), dag, &|_| "")].into_iter().chain(scores.iter().map(cell)).collect()
    };
    let head =
        [t!("figure.graph")].into_iter().chain(scores.iter().map(|score| score.0.clone())).map(Html::from);
    html! { <>{table(t!("figure.score"), head.collect(), graphs.iter().map(row).collect())}{note(t!("figure.higher"))}</> }
}

pub fn extra_edge() -> Html {
    let scores = [
        (t!("figure.best-fit"), ten_cases(Score::Loglik)),
        (t!("figure.family-score"), ten_cases(Score::K2)),
    ];
    comparison(&[CHAIN, COMPLETE].map(switched), &scores)
}

pub fn equivalence() -> Html {
    let bdeu = ten_cases(Score::Bdeu { ess: 1.0 });
    let scores = [(t!("figure.bdeu-score"), bdeu), (t!("figure.family-score"), ten_cases(Score::K2))];
    comparison(&network::through_the_middle(), &scores)
}
