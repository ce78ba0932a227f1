//! The Search panel.

mod constraints;
mod order;
mod result;
mod stepper;

use crate::browser::worker::{self, Event, Ticket};
use crate::errors::excerpt;
use crate::prelude::*;
use crate::widgets::player::use_player;
use bayes::search::MAX_EXACT;
use kit::job::Program;
use kit::link::Keyword;
use kit::number::SEED;
use network::HasNetwork;
use network::NetworkLab;
use network::search::{self, Action, Error, Method, Outcome, Plan, Progress, Search, Start};
use std::cell::RefCell;

#[derive(Default)]
struct Status {
    progress: Progress,
    outcome: Option<Rc<Outcome>>,
}

/// The job in the worker, and the request that it answers.
#[derive(Default)]
struct Tracked {
    request: Option<(u32, Plan)>,
    status: Rc<RefCell<Status>>,
    is_started: bool,
    ticket: Option<Ticket>,
}

impl Tracked {
    /// Starts over when the request changes, so that no earlier result is shown beside it.
    fn follow(&mut self, lab: &NetworkLab, plan: Option<Plan>, redraw: UseForceUpdateHandle) {
        let request = plan.map(|plan| (lab.panels.search.serial, plan));
        if self.is_started && self.request == request {
            return;
        }
        *self = Self { request, is_started: true, ..Self::default() };
        let status = self.status.clone();
        let on_event = move |event: Event<Search>| {
            match event {
                Event::Progress(progress) => status.borrow_mut().progress = progress,
                Event::Done(outcome) => status.borrow_mut().outcome = Some(Rc::new(outcome)),
                Event::Failed => _ = crate::store::dispatch_quietly(Action::Cancel.into()),
            }
            redraw.force_update();
        };
        match &self.request {
            Some((_, plan)) => {
                let search = Search { table: lab.study().table().clone(), plan: plan.clone() };
                self.ticket = Some(worker::run(search, on_event));
            }
            None => worker::warm(Program::Compute),
        }
    }
}

#[component]
pub fn SearchPanel(AppProps { app }: &AppProps) -> Html {
    let lab = app.network();
    let method = search::run(lab).map(|run| run.method);
    let plan = method.map(|method| search::plan(lab, method));
    let tracked = use_mut_ref(Tracked::default);
    tracked.borrow_mut().follow(lab, plan.clone().and_then(Result::ok), use_force_update());
    let status = tracked.borrow().status.clone();
    let status = status.borrow();
    let stepper = stepper::Stepper::new(search::run(lab), status.outcome.as_deref());
    let is_ahead = matches!(plan, Some(Ok(_))) && !stepper.is_at_end();
    let player = use_player(is_ahead, stepper.period(), stepper.tick());

    let mut spoken = String::new();
    let content = match (plan, &status.outcome) {
        (None, _) => html! { <>{note(t!("search.intro"))}{lesson_link("search", t!("search.lesson"))}</> },
        (Some(Err(error)), _) => refusal(&error),
        (Some(Ok(_)), None) => working(lab, status.progress),
        (Some(Ok(plan)), Some(outcome)) => {
            let shown = result::Shown::new(lab, plan.method, outcome, stepper.shown());
            spoken = shown.verdict();
            html! {
                <>
                    {shown.summary()}
                    <result::Figures app={app.clone()} method={plan.method} outcome={outcome.clone()} step_count={stepper.shown()} />
                </>
            }
        }
    };
    html! {
        <div class="search stack">
            {methods(lab, method)}
            <constraints::ConstraintList app={app.clone()} />
            if method == Some(Method::K2) { <order::OrderList app={app.clone()} /> }
            if method.is_none_or(Method::has_steps) { {stepper.view(&player)} }
            <div class={classes!("stack", method.map(|_| "search-result"))}>{content}</div>
            <Announce text={spoken} />
        </div>
    }
}

fn method_name(method: Method) -> String {
    match method {
        Method::HillClimb => t!("search.hill-climb"),
        Method::K2 => t!("search.k2"),
        Method::Harder => t!("search.harder"),
        Method::Exact => t!("search.exact"),
    }
}

fn methods(lab: &NetworkLab, current: Option<Method>) -> Html {
    let choice = |(&method, id)| {
        button(method_name(method), on(Action::Run(method))).pressed(current == Some(method)).test_id(id)
    };
    let start_name = |start| match start {
        Start::Empty => t!("search.from-empty"),
        Start::Drawn => t!("search.from-drawn"),
    };
    let set_seed = Callback::from(|seed: f64| _ = dispatch(Action::SetSeed(seed as u32)));
    html! {
        <div class="row">
            {for Method::ALL.iter().zip(["search-hill-climb", "search-k2", "search-best", "search-exact"]).map(choice)}
            if current != Some(Method::Exact) {
                {labelled(t!("search.from"), menu(t!("search.from"), lab.panels.search.start, start_name, Action::SetStart))}
            }
            if current == Some(Method::Harder) {
                {labelled(t!("search.seed"), number_field(t!("search.seed"), lab.panels.search.seed.into(), SEED, set_seed))}
            }
        </div>
    }
}

fn working(lab: &NetworkLab, progress: Progress) -> Html {
    html! {
        <div class="row search-progress">
            <progress aria-label={t!("search.working")} max="100" value={progress.done.map(|done| graph::whole(100.0 * done))} />
            {button(t!("search.cancel"), on(Action::Cancel)).test_id("search-cancel")}
            <span class="note">{match progress.score {
                Some(score) => t!("search.best-so-far", score = crate::network::scores::value(&lab.study().scoring, score)),
                None => t!("search.working"),
            }}</span>
        </div>
    }
}

fn refusal(error: &Error) -> Html {
    let offer = |method| button(method_name(method), on(Action::Run(method)));
    html! {
        <>
            {message(error.explain())}
            if matches!(error, Error::TooManyForExact { .. }) {
                <div class="row">{offer(Method::Harder).primary()}{offer(Method::HillClimb)}</div>
            }
        </>
    }
}

impl Explain for Error {
    fn explain(&self) -> String {
        match self {
            Self::TooManyForExact { variables } => t!("search.too-many", most = MAX_EXACT, n = variables),
            Self::AgainstOrder { from, to } => {
                t!("search.against-order", from = excerpt(from), to = excerpt(to))
            }
        }
    }
}
