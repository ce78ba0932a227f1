//! Structure search and its constraints. The state says which search is wanted; the worker finds its result.

mod job;
mod link;
pub mod rules;

pub use job::{Outcome, Plan, Progress, Search};

use super::PanelState;
use crate::editing::check_nodes;
use crate::{NetworkLab, Study};
use bayes::search::{MAX_EXACT, against_order};
use bayes::{Dag, Dataset};
use kit::job::Request;
use kit::keywords;
use kit::link::{Reader, Writer};
use rules::Rule;
use std::rc::{Rc, Weak};

const DEFAULT_SEED: u32 = 1;

keywords! {
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Method {
        HillClimb = "hill-climb",
        K2 = "k2",
        Harder = "harder",
        Exact = "exact",
    }
}

impl Method {
    pub fn has_steps(self) -> bool {
        matches!(self, Self::HillClimb | Self::K2)
    }
}

keywords! {
    pub enum Start {
        Empty = "empty",
        Drawn = "drawn",
    }
}

/// A search that the learner asked for. It follows the score and the constraints, and lapses with its data.
#[derive(Clone)]
pub struct Run {
    pub method: Method,
    /// How many steps are shown. `None` is all of them.
    pub step: Option<usize>,
    table: Weak<Dataset>,
}

/// What this topic keeps outside the undo history.
#[derive(Clone)]
pub struct State {
    run: Option<Run>,
    /// Counts the requests, so that asking again searches again.
    pub serial: u32,
    pub start: Start,
    pub seed: u32,
    /// K2's order, by name. Variables that it lacks come last.
    order: Vec<String>,
}

impl Default for State {
    fn default() -> Self {
        Self { run: None, serial: 0, start: Start::Empty, seed: DEFAULT_SEED, order: Vec::new() }
    }
}

#[derive(Clone)]
pub enum Action {
    /// Searches to the end.
    Run(Method),
    /// Shows the search after this many steps, or at its end. With no search, starts hill climbing.
    Show(Option<usize>),
    Cancel,
    SetStart(Start),
    SetSeed(u32),
    /// Moves the variable at one place of K2's order to another place.
    Reorder {
        from: usize,
        to: usize,
    },
    Impose(Rule),
    Lift(Rule),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    TooManyForExact {
        variables: usize,
    },
    /// An edge of the starting graph points backwards in K2's order.
    AgainstOrder {
        from: String,
        to: String,
    },
}

action!(Action, update);

fn update(lab: &mut NetworkLab, action: Action) -> Result<(), crate::Error> {
    let table = lab.study().table().clone();
    match action {
        Action::Run(method) => lab.panels.search.request(method, &table),
        Action::Show(step) => {
            if run(lab).is_none() {
                lab.panels.search.request(Method::HillClimb, &table);
            }
            if let Some(run) = &mut lab.panels.search.run {
                run.step = step;
            }
        }
        Action::Cancel => lab.panels.search.run = None,
        Action::SetStart(start) => lab.panels.search.start = start,
        Action::SetSeed(seed) => lab.panels.search.seed = seed,
        Action::Reorder { from, to } => {
            let mut order = order(lab);
            check_nodes(lab.study(), &[from, to])?;
            let moved = order.remove(from);
            order.insert(to, moved);
            lab.panels.search.order = order.iter().map(|&node| table.name(node).to_owned()).collect();
        }
        Action::Impose(rule) => lab.commit(rules::imposed(lab.study(), rule)?),
        Action::Lift(rule) => {
            rule.check(lab.study())?;
            lab.commit(rules::lifted(lab.study(), rule));
        }
    }
    Ok(())
}

impl PanelState for State {
    fn read(&mut self, study: &mut Study, reader: &mut Reader) {
        link::read(self, study, reader);
    }

    fn write_study(&self, lab: &NetworkLab, writer: &mut Writer) {
        link::write(lab, writer);
    }

    fn compute(request: &mut Request) {
        request.offer::<Search>();
    }
}

impl State {
    fn request(&mut self, method: Method, table: &Rc<Dataset>) {
        self.run = Some(Run { method, step: None, table: Rc::downgrade(table) });
        self.serial = self.serial.wrapping_add(1);
    }
}

/// The search wanted on the present data.
pub fn run(lab: &NetworkLab) -> Option<&Run> {
    lab.panels.search.run.as_ref().filter(|run| run.table.as_ptr() == Rc::as_ptr(lab.study().table()))
}

fn start_graph(lab: &NetworkLab, start: Start) -> Dag {
    let study = lab.study();
    match start {
        Start::Drawn => study.graph.clone(),
        Start::Empty => {
            study.constraints.smallest_graph(study.graph.node_count()).expect("the drawn graph is allowed")
        }
    }
}

/// K2's order. Until the learner sets one, it is the first that suits the starting graph.
pub fn order(lab: &NetworkLab) -> Vec<usize> {
    let named = lab.panels.search.order.iter().filter_map(|name| lab.study().table().position(name));
    let mut order = Vec::new();
    for node in named.chain(start_graph(lab, lab.panels.search.start).topological_order()) {
        if !order.contains(&node) {
            order.push(node);
        }
    }
    order
}

/// All that the method's result depends on, but for the data.
pub fn plan(lab: &NetworkLab, method: Method) -> Result<Plan, Error> {
    let (study, table) = (lab.study(), lab.study().table());
    let variables = table.variables().len();
    let mut plan = Plan {
        method,
        score: study.scoring.score(),
        constraints: study.constraints.clone(),
        start: start_graph(lab, if method == Method::Exact { Start::Empty } else { lab.panels.search.start }),
        order: Vec::new(),
        seed: lab.panels.search.seed,
    };
    if method == Method::Exact && variables > MAX_EXACT {
        return Err(Error::TooManyForExact { variables });
    } else if method == Method::K2 {
        plan.order = order(lab);
        if let Some(edge) = against_order(&plan.start, &plan.order) {
            return Err(Error::AgainstOrder {
                from: table.name(edge.from).into(),
                to: table.name(edge.to).into(),
            });
        }
    }
    Ok(plan)
}
