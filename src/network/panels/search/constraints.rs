//! The constraints in force, and a form that adds one.

use crate::errors::excerpt;
use crate::prelude::*;
use bayes::{Dataset, Edge};
use network::HasNetwork;
use network::search::Action;
use network::search::rules::{self, Rule};
use std::cell::Cell;

/// The choice in each of the form's menus.
#[derive(Default)]
struct Draft([Cell<usize>; 3]);

const KIND: usize = 0;
const FIRST: usize = 1;
const SECOND: usize = 2;

fn describe(table: &Dataset, rule: Rule) -> String {
    let name = |node| excerpt(table.name(node));
    let arrow = |edge: Edge| format!("{} → {}", name(edge.from), name(edge.to));
    match rule {
        Rule::Required(edge) => t!("search.rule-required", edge = arrow(edge)),
        Rule::Forbidden(edge) => t!("search.rule-forbidden", edge = arrow(edge)),
        Rule::NoParents(node) => t!("search.rule-no-parents", node = name(node)),
        Rule::NoChildren(node) => t!("search.rule-no-children", node = name(node)),
        Rule::MaxParents(cap) => t!("search.rule-cap", n = cap),
    }
}

#[component]
pub fn ConstraintList(AppProps { app }: &AppProps) -> Html {
    let draft = use_ref(Draft::default);
    let study = app.network().study();
    let (table, rules) = (study.table(), rules::list(&study.constraints));
    let content = html! {
        <>
            <div class="row search-rule-form">{form(table, &draft)}</div>
            {cap_menu(table.variables().len(), study.constraints.max_parents)}
            {note(t!("search.constraints-help"))}
        </>
    };
    html! {
        <>
            {more(t!("search.constraints"), content)}
            if !rules.is_empty() {
                <ul class="row search-rules" aria-label={t!("search.constraints")}>
                    for rule in rules {
                        <li>
                            {describe(table, rule)}
                            {button(t!("search.lift", rule = describe(table, rule)), on(Action::Lift(rule))).icon(Icon::Close)}
                        </li>
                    }
                </ul>
            }
        </>
    }
}

fn form(table: &Dataset, draft: &Rc<Draft>) -> Html {
    let count = table.variables().len();
    if count < 2 {
        return Html::default();
    }
    let [kind, first, second] = [KIND, FIRST, SECOND].map(|menu| draft.0[menu].get());
    let first = if first < count { first } else { 0 };
    let second = if second < count && second != first { second } else { (first + 1) % count };
    let edge = Edge::new(first, second);
    let rule =
        [Rule::Required(edge), Rule::Forbidden(edge), Rule::NoParents(first), Rule::NoChildren(first)][kind];
    let choose = |menu: usize, label, texts, selected, left_out: Option<usize>| {
        let draft = draft.clone();
        let onchange = Callback::from(move |chosen: usize| {
            draft.0[menu].set(chosen + usize::from(left_out.is_some_and(|gap| chosen >= gap)));
            crate::store::redraw();
        });
        select(label, texts, selected, onchange)
    };
    let names = |left_out| {
        (0..count).filter(|&node| Some(node) != left_out).map(|node| excerpt(table.name(node))).collect()
    };
    let kinds = vec![
        t!("search.required"),
        t!("search.forbidden"),
        t!("search.no-parents"),
        t!("search.no-children"),
    ];
    html! {
        <>
            {choose(KIND, t!("search.kind"), kinds, kind, None)}
            if matches!(rule, Rule::Required(_) | Rule::Forbidden(_)) {
                <span class="labelled">
                    {choose(FIRST, t!("search.parent"), names(None), first, None)}
                    <span aria-hidden="true">{"→"}</span>
                    {choose(SECOND, t!("search.child"), names(Some(first)), second - usize::from(second > first), Some(first))}
                </span>
            } else {
                {choose(FIRST, t!("search.variable"), names(None), first, None)}
            }
            {button(t!("search.impose"), on(Action::Impose(rule))).test_id("search-impose")}
        </>
    }
}

fn cap_menu(variables: usize, cap: Option<usize>) -> Html {
    let caps = (0..variables.max(cap.map_or(0, |cap| cap + 1))).map(|cap| cap.to_string());
    let onchange = Callback::from(|chosen: usize| {
        dispatch(match chosen.checked_sub(1) {
            Some(cap) => Action::Impose(Rule::MaxParents(cap)),
            None => Action::Lift(Rule::MaxParents(0)),
        });
    });
    let texts = [t!("search.no-cap")].into_iter().chain(caps).collect();
    labelled(t!("search.cap"), select(t!("search.cap"), texts, cap.map_or(0, |cap| cap + 1), onchange))
}

fn select(label: String, texts: Vec<String>, selected: usize, onchange: Callback<usize>) -> Html {
    let options: Vec<_> = texts.into_iter().map(|text| (text.clone(), text)).collect();
    html! { <Select {label} {options} {selected} {onchange} /> }
}
