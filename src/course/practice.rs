//! An exercise: its question, the learner's answer, and the worked solution.

use super::{one_in, outcome};
use crate::browser;
use crate::prelude::*;
use bayes::coin::Counts;
use course::HasCourse;
use course::practice::{Action, Coin, Exercise, Kind, Mark, Table, Work};
use kit::link::Keyword;
use web_sys::HtmlInputElement;

fn kind_name(kind: Kind) -> String {
    match kind {
        Kind::Update => t!("practice.update"),
        Kind::Predictive => t!("practice.predictive"),
        Kind::Family => t!("practice.family"),
        Kind::Graphs => t!("practice.graphs"),
    }
}

#[component]
pub fn Practice(AppProps { app }: &AppProps) -> Html {
    let (kind, work) = (app.practice().task.kind, app.practice().work());
    let exercise = app.practice().exercise();
    let kinds = Kind::ALL.iter().map(|&other| {
        let pick = Callback::from(move |_| _ = dispatch(Action::Practise(other, browser::fresh_seed())));
        button(kind_name(other), pick).pressed(other == kind)
    });
    let reveal = Callback::from(|_| {
        change(|work| work.solution_shown = true);
        browser::focus_soon(".solution");
    });
    let another = Callback::from(move |_| {
        dispatch(Action::Practise(kind, browser::fresh_seed()));
        browser::focus_soon(".question");
    });
    html! {
        <>
            <h1>{t!("app.practice")}</h1>
            <div class="row" role="group" aria-label={t!("practice.kinds")}>{for kinds}</div>
            <section class="card exercise">
                <div class="columns">
                    <div class="stack" key="question">
                        {question(&exercise)}
                        {controls(&exercise, &work)}
                        <div role="status" data-testid="practice-mark">{work.mark(&exercise).map(feedback)}</div>
                    </div>
                    if work.solution_shown {
                        <div key="solution" class="stack solution" tabindex="-1" data-testid="practice-solution">
                            <h2>{t!("practice.solution")}</h2>
                            {solution(&exercise)}
                        </div>
                    }
                </div>
                <div class="row">
                    {button(t!("practice.another"), another).test_id("practice-another")}
                    if work.solution_shown {
                        {button(t!("practice.in-lab"), on(Action::CheckInLab)).quiet().test_id("practice-lab")}
                    } else {
                        {button(t!("practice.reveal"), reveal).quiet().test_id("practice-reveal").key("next")}
                    }
                </div>
            </section>
        </>
    }
}

fn question(exercise: &Exercise) -> Html {
    let coin = |coin: &Coin, task: String| {
        let side = |&head: &bool| if head { t!("practice.head") } else { t!("practice.tail") };
        let flips = coin.flips.iter().map(side).collect::<Vec<_>>().join(" ");
        (
            t!("practice.coin", a = coin.prior.a, b = coin.prior.b),
            html! { <p class="sequence">{flips}</p> },
            task,
        )
    };
    let counts = |Table(rows): &Table, task: String| {
        let row =
            |(x, row): (usize, &Counts)| vec![format!("X = {x}").into(), row.tails.into(), row.heads.into()];
        let head = vec![t!("practice.cases").into(), "Y = 0".into(), "Y = 1".into()];
        (
            t!("practice.table"),
            table(t!("practice.cases"), head, rows.iter().enumerate().map(row).collect()),
            task,
        )
    };
    let (setting, data, task) = match exercise {
        Exercise::Update(data) => coin(data, t!("practice.ask-update")),
        Exercise::Predictive(data) => coin(data, t!("practice.ask-predictive")),
        Exercise::Family(data) => counts(data, t!("practice.ask-family")),
        Exercise::Graphs(data) => counts(data, t!("practice.ask-graphs")),
    };
    html! { <><p class="question" tabindex="-1">{setting}</p>{data}<p><strong>{task}</strong></p></> }
}

fn change(change: impl FnOnce(&mut Work)) {
    let mut work = crate::store::app().practice().work();
    change(&mut work);
    dispatch(Action::Work(work));
}

fn controls(exercise: &Exercise, work: &Work) -> Html {
    let (labels, hint): (&[&str], _) = match exercise {
        Exercise::Update(_) => (&["â =", "b̂ ="], None),
        Exercise::Predictive(_) => (&["p(x* = 1 | X) ="], Some(t!("practice.hint"))),
        Exercise::Family(_) => (&["Y | X"], Some(t!("practice.hint-score"))),
        Exercise::Graphs(_) => {
            let choice = |label, edge: bool| {
                let choose = Callback::from(move |_| change(|work| work.edge_chosen = Some(edge)));
                button(label, choose).pressed(work.edge_chosen == Some(edge))
            };
            return html! { <div class="row">{choice(t!("practice.no-edge"), false)}{choice("X → Y".into(), true)}</div> };
        }
    };
    let onsubmit = |event: SubmitEvent| {
        event.prevent_default();
        change(|work| work.checked = true);
    };
    let take = |field: usize, event: &Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        // A mark belongs to the text that earned it.
        change(|work| (work.typed[field], work.checked) = (typed, false));
    };
    let oninput = |field| move |event: InputEvent| take(field, &event);
    let onkeydown = |field| {
        move |event: KeyboardEvent| {
            draft::press(event.clone());
            if event.key() == "Escape" {
                take(field, &event);
            }
        }
    };
    html! {
        <form class="stack" {onsubmit}>
            <div class="row">
                for (field, &label) in labels.iter().enumerate() {
                    <label class="labelled">{label}
                        <input type="text" autocomplete="off" spellcheck="false" data-testid={format!("practice-answer-{field}")}
                            value={work.typed[field].clone()} oninput={oninput(field)}
                            onfocus={draft::begin} onkeydown={onkeydown(field)} />
                    </label>
                }
                <button class="primary" data-testid="practice-check">{t!("practice.check")}</button>
            </div>
            {hint.map(note)}
        </form>
    }
}

fn feedback((mark, typed): (Mark, &str)) -> Html {
    match mark {
        Mark::Right => outcome(true, t!("practice.right")),
        Mark::Close => html! { <strong>{t!("practice.close")}</strong> },
        Mark::Wrong => outcome(false, t!("practice.wrong")),
        Mark::NotANumber if typed.trim().is_empty() => message(t!("practice.empty")),
        Mark::NotANumber => message(t!("practice.not-a-number", value = typed)),
    }
}

fn solution(exercise: &Exercise) -> Html {
    let working = |text: String| html! { <p class="working">{text}</p> };
    let updated = |coin: &Coin| {
        let (Counts { heads, tails }, prior, posterior) = (coin.counts(), coin.prior, coin.posterior());
        html! {
            <>
                <p>{t!("practice.count", heads = heads, tails = tails)}{" "}{lesson_link("coin/3.15", "(3.15)".into())}</p>
                {working(format!("â = {} + {heads} = {}", prior.a, posterior.a))}
                {working(format!("b̂ = {} + {tails} = {}", prior.b, posterior.b))}
            </>
        }
    };
    let factor = |name: &str, row: Counts| {
        let value = one_in(Table::ln_factor(row));
        working(format!("{name}:  {}! · {}! / {}! = {value}", row.tails, row.heads, row.total() + 1))
    };
    let with_edge = |table: Table| {
        let [first, second] = table.0.map(|row| one_in(Table::ln_factor(row)));
        html! {
            <>
                <p>{t!("practice.rows")}</p>
                {factor("X = 0", table.0[0])}
                {factor("X = 1", table.0[1])}
                {working(format!("Y | X:  {first} × {second} = {}", one_in(table.ln_with_edge())))}
            </>
        }
    };
    match exercise {
        Exercise::Update(coin) => updated(coin),
        Exercise::Predictive(coin) => {
            let posterior = coin.posterior();
            let decimal = format::probability(posterior.predictive(true));
            html! {
                <>
                    {updated(coin)}
                    <p>{t!("practice.mean")}{" "}{lesson_link("coin/3.22", "(3.22)".into())}</p>
                    {working(format!("â / (â + b̂) = {}/{} ≈ {decimal}", posterior.a, posterior.strength()))}
                </>
            }
        }
        &Exercise::Family(table) => {
            let ln = table.ln_with_edge();
            html! { <>{with_edge(table)}<p>{t!("practice.in-decimals", value = format::exp(ln), ln = format::score(ln))}</p></> }
        }
        &Exercise::Graphs(table) => {
            let times = format::exp(table.ln_bayes_factor().abs());
            html! {
                <>
                    {with_edge(table)}
                    <p>{t!("practice.pooled")}</p>
                    {factor("Y", table.pooled())}
                    <p>{if table.edge_wins() { t!("practice.edge-wins", factor = times) } else { t!("practice.edge-loses", factor = times) }}</p>
                </>
            }
        }
    }
}
