//! Sixteen misconceptions. Each is settled by opening its own links and reading the labs, so the
//! answer, the figures in its explanation and what the learner sees cannot disagree.

use bayes::all_graphs::{ScoredGraph, ranked};
use bayes::coin::{Beta, Counts, Interval, binomial};
use bayes::score::ties;
use bayes::search::beats;
use bayes::{Dag, Edge, Move, Scorer};
use kit::link::Keyword;
use kit::{Action, App, Page, keywords};
use models::coin::{self, HasCoin};
use network::HasNetwork;
use network::scoring::ScoreKind;

keywords! {
    pub enum Challenge {
        ThreeHeads = "three-heads",
        Density = "density",
        Likelihood = "likelihood",
        SamePrediction = "same-prediction",
        PlugIn = "plug-in",
        Order = "order",
        PriorFades = "prior-fades",
        Narrowing = "narrowing",
        Flexible = "flexible",
        MoreEdges = "more-edges",
        TinyScore = "tiny-score",
        Winner = "winner",
        Direction = "direction",
        FlatPrior = "flat-prior",
        Association = "association",
        Greedy = "greedy",
    }
}

keywords! {
    pub enum Choice {
        A = "a",
        B = "b",
        C = "c",
    }
}

/// A number in an explanation, by how it reads best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Number(f64),
    Count(usize),
    /// A log score.
    Score(f64),
    /// A probability that is one over a whole number, given by its log.
    OneIn(f64),
}

pub struct Verdict {
    /// Whether each choice's statement holds. The tests see to it that just one does.
    pub holds: [bool; 3],
    /// The slots of the explanation.
    pub figures: Vec<(&'static str, Figure)>,
}

impl Verdict {
    pub fn is_right(&self, choice: Choice) -> bool {
        self.holds[choice as usize]
    }
}

impl Challenge {
    pub fn lab(self) -> Page {
        use Challenge::*;
        match self {
            ThreeHeads | Density | Likelihood | SamePrediction | PlugIn | Order | PriorFades | Narrowing
            | Flexible => coin::PAGE,
            MoreEdges | TinyScore | Winner | Direction | FlatPrior | Association | Greedy => network::PAGE,
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The links of the lab states that settle it.
    pub fn states(self) -> &'static [&'static str] {
        match self {
            Self::ThreeHeads => &["#/coin?flips=HHH"],
            Self::Density => &["#/coin?heads=7&tails=3&interval=0.6:0.8&trail=0"],
            Self::Likelihood => &["#/coin?heads=7&tails=3&likelihood=1&trail=0"],
            Self::SamePrediction => &["#/coin?flips=HHHHHHHHHH", "#/coin?a=100&b=100&flips=HHHHHHHHHH"],
            Self::PlugIn => &["#/coin?flips=HHH&panel=ahead&ahead=10"],
            Self::Order => &["#/coin?flips=HHHHHHHTTT&panel=time", "#/coin?flips=TTTHHHHHHH&panel=time"],
            Self::PriorFades => &[
                "#/coin?heads=7&tails=3&panel=compare&priors=10:10,2:8",
                "#/coin?heads=700&tails=300&panel=compare&priors=10:10,2:8",
            ],
            Self::Narrowing => &["#/coin?a=10&panel=summary", "#/coin?a=10&flips=T&panel=summary"],
            Self::Flexible => &["#/coin?heads=7&tails=3&panel=evidence"],
            Self::MoreEdges => &["#/network?graph=x1->x2,x2->x3", "#/network?graph=x1->x2,x2->x3,x1->x3"],
            Self::TinyScore => &["#/network?graph=x1->x2,x2->x3&panel=all-graphs"],
            Self::Winner => &["#/network?graph=x1->x2,x2->x3&score=bdeu&ess=0.1&panel=all-graphs"],
            Self::Direction => &[
                "#/network?graph=x1->x2,x2->x3&score=bdeu",
                "#/network?graph=x3->x2,x2->x1&score=bdeu",
                "#/network?graph=x2->x1,x2->x3&score=bdeu",
                "#/network?graph=x1->x2,x3->x2&score=bdeu",
            ],
            Self::FlatPrior => {
                &["#/network?score=bdeu&ess=0.1&panel=all-graphs", "#/network?score=bdeu&panel=all-graphs"]
            }
            Self::Association => &[
                "#/network?data=typed&var=X:0,1&var=Y:0,1&cases=00,01,10,11&counts=6,4,4,6",
                "#/network?data=typed&var=X:0,1&var=Y:0,1&cases=00,01,10,11&counts=30,20,20,30",
                "#/network?data=typed&var=X:0,1&var=Y:0,1&cases=00,01,10,11&counts=60,40,40,60",
            ],
            Self::Greedy => &[
                "#/network?data=typed&var=A:no,yes&var=B:no,yes&var=C:no,yes&cases=000,011,101,110&counts=10,10,10,10&panel=search",
                "#/network?data=typed&var=A:no,yes&var=B:no,yes&var=C:no,yes&cases=000,011,101,110&counts=10,10,10,10&panel=search&graph=A->C,B->C",
            ],
        }
    }

    pub fn verdict(self) -> Verdict {
        let open = |link: &&str| {
            let mut app = crate::app();
            app.update(Action::Open((*link).into())).expect("the tests open each of these links");
            app
        };
        let labs: Vec<App> = self.states().iter().map(open).collect();
        let (holds, figures) = self.settle(&labs);
        Verdict { holds, figures }
    }

    /// Each arm gives the truth of choices a, b and c, as `content/en/strings/quiz` words them.
    fn settle(self, labs: &[App]) -> ([bool; 3], Vec<(&'static str, Figure)>) {
        use Figure::{Count, Number, OneIn, Score};
        let coin = |state: usize| labs[state].coin();
        let ln_evidence = |state: usize| coin(state).prior().ln_evidence(coin(state).counts());
        let score = |state: usize| labs[state].network().scorer().total(graph(&labs[state]));
        let (posterior, counts) = (coin(0).posterior(), coin(0).counts());
        match self {
            Self::ThreeHeads => {
                let heads = posterior.predictive(true);
                let figures = vec![
                    ("heads", Number(heads)),
                    ("a", Count(posterior.a as usize)),
                    ("b", Count(posterior.b as usize)),
                ];
                ([heads == 1.0, 0.5 < heads && heads < 1.0, heads == 0.5], figures)
            }
            Self::Density => {
                let (height, area) = (posterior.density(0.7), posterior.probability(Interval::new(0.6, 0.8)));
                (
                    [height < 0.7, (0.7..=1.0).contains(&height), height > 1.0],
                    vec![("height", Number(height)), ("area", Number(area))],
                )
            }
            // Under a flat prior, the evidence is the likelihood's area.
            Self::Likelihood => (order(ln_evidence(0), 0.0), vec![("area", OneIn(ln_evidence(0)))]),
            Self::SamePrediction => {
                let [less, same, more] = order(ln_evidence(0), ln_evidence(1));
                (
                    [same, less, more],
                    vec![("flat", Number(ln_evidence(0).exp())), ("sure", Number(ln_evidence(1).exp()))],
                )
            }
            Self::PlugIn => {
                let run = Counts::new(coin(0).settings.ahead, 0);
                let (full, plug_in) = (posterior.beta_binomial(run), binomial(posterior.mean(), run));
                (
                    order(plug_in, full),
                    vec![
                        ("mean", Number(posterior.mean())),
                        ("full", Number(full)),
                        ("plug-in", Number(plug_in)),
                    ],
                )
            }
            Self::Order => {
                let figures = vec![("heads", Number(posterior.mean())), ("evidence", OneIn(ln_evidence(0)))];
                (order(posterior.mean(), coin(1).posterior().mean()), figures)
            }
            Self::PriorFades => {
                let [before, after] = [0, 1].map(|state| {
                    let mean = |prior: &Beta| prior.posterior(coin(state).counts()).mean();
                    let own = mean(&coin(state).prior());
                    let means = coin(state).settings.rivals.iter().map(mean);
                    (means.clone().fold(own, f64::min), means.fold(own, f64::max))
                });
                let shrunk = (after.1 - after.0) / (before.1 - before.0);
                let figures = vec![
                    ("low", Number(before.0)),
                    ("high", Number(before.1)),
                    ("late-low", Number(after.0)),
                    ("late-high", Number(after.1)),
                ];
                ([shrunk > 0.5, shrunk > 0.0 && shrunk < 0.1, shrunk == 0.0], figures)
            }
            Self::Narrowing => {
                let (before, after) = (posterior.sd(), coin(1).posterior().sd());
                (order(after, before), vec![("before", Number(before)), ("after", Number(after))])
            }
            Self::Flexible => {
                let (unknown, fair) = (ln_evidence(0), counts.ln_likelihood(0.5));
                (order(unknown, fair), vec![("fair", OneIn(fair)), ("unknown", OneIn(unknown))])
            }
            Self::MoreEdges => {
                let lab = labs[0].network();
                let loglik =
                    Scorer::new(lab.study().table().clone(), lab.study().scoring.score_of(ScoreKind::Loglik));
                let [fit, more_fit] = [0, 1].map(|state| loglik.total(graph(&labs[state])));
                let [family, larger] =
                    [0, 1].map(|state| lab.scorer().family(2, graph(&labs[state]).parents(2)));
                let (fits, scores) = (beats(more_fit, fit), beats(score(1), score(0)));
                let figures = vec![
                    ("fit", Score(fit)),
                    ("more-fit", Score(more_fit)),
                    ("family", OneIn(family)),
                    ("larger", OneIn(larger)),
                ];
                ([fits && scores, fits && !scores, !fits && !scores], figures)
            }
            Self::TinyScore => {
                let graphs = all_graphs(&labs[0]);
                let share = score(0).exp() / graphs.iter().map(|graph| graph.score.exp()).sum::<f64>();
                let figures = vec![
                    ("score", Number(score(0).exp())),
                    ("share", Number(share)),
                    ("graphs", Count(graphs.len())),
                ];
                ([share < 1e-6, (1e-6..=0.05).contains(&share), share > 0.05], figures)
            }
            Self::Winner => {
                let (best, truth) = (&all_graphs(&labs[0])[0], graph(&labs[0]));
                let lacks = |one: &Dag, other: &Dag| {
                    other.edges().any(|edge| !one.has(edge) && !one.has(edge.reversed()))
                };
                let (missing, extra) = (lacks(&best.dag, truth), lacks(truth, &best.dag));
                (
                    [!missing && !extra, missing, extra],
                    vec![("best", Score(best.score)), ("truth", Score(score(0)))],
                )
            }
            Self::Direction => {
                let [reversed, tie, chain] = order(score(0), score(1));
                ([tie, chain, reversed], vec![("chain", Score(score(0))), ("collider", Score(score(3)))])
            }
            Self::FlatPrior => {
                let [weak, usual] = [0, 1].map(|state| all_graphs(&labs[state])[0].dag.edges().count());
                (
                    [usual == weak, usual < weak, usual > weak],
                    vec![("weak", Count(weak)), ("usual", Count(usual))],
                )
            }
            Self::Association => {
                let add = Move::Add(Edge::new(0, 1));
                let [few, some, many] = [0, 1, 2]
                    .map(|state| labs[state].network().scorer().gain(graph(&labs[state]), add).exp());
                let figures = vec![("few", Number(few)), ("some", Number(some)), ("many", Number(many))];
                ([few > 1.0 && many > 1.0, few < 1.0 && many > 1.0, few < 1.0 && many < 1.0], figures)
            }
            Self::Greedy => {
                let graphs = all_graphs(&labs[0]);
                let edges = |dag: &Dag| dag.edges().count();
                let neighbour =
                    graphs.iter().find(|graph| edges(&graph.dag) == 1).map_or(score(0), |graph| graph.score);
                let (stuck, is_best) = (!beats(neighbour, score(0)), ties(score(0), graphs[0].score));
                let figures = vec![
                    ("empty", Score(score(0))),
                    ("neighbour", Score(neighbour)),
                    ("best", Score(graphs[0].score)),
                ];
                ([!stuck, stuck && is_best, stuck && !is_best], figures)
            }
        }
    }
}

/// Whether `left` is less than, equal to, or greater than `right`.
fn order(left: f64, right: f64) -> [bool; 3] {
    [beats(right, left), ties(left, right), beats(left, right)]
}

fn graph(app: &App) -> &Dag {
    &app.network().study().graph
}

fn all_graphs(app: &App) -> Vec<ScoredGraph> {
    ranked(app.network().scorer(), &app.network().study().constraints).unwrap_or_default()
}
