//! A few graphs under many scores.

use super::PanelState;
use crate::NetworkLab;
use crate::Study;
use crate::scoring::ScoreKind;
use crate::summary::difference;
use bayes::{Dag, Dataset, Score, Scorer};
use kit::job::{ByAddress, Context, Job, Request};
use kit::link::{Keyword, Reader, Writer};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The plot against ess runs between these powers of ten.
pub const ESS_DECADES: (i32, i32) = (-2, 3);
const POINTS_PER_DECADE: i32 = 5;

pub fn ess_grid() -> impl Iterator<Item = f64> {
    let steps = ESS_DECADES.0 * POINTS_PER_DECADE..=ESS_DECADES.1 * POINTS_PER_DECADE;
    steps.map(|step| 10f64.powf(f64::from(step) / f64::from(POINTS_PER_DECADE)))
}

/// The pinned graphs, and then the drawn one unless it is among them.
pub fn graphs(study: &Study) -> Vec<Dag> {
    study.pins.iter().chain(Some(&study.graph).filter(|graph| !study.pins.contains(graph))).cloned().collect()
}

/// The score whose ess the plot varies.
pub fn plotted_kind(study: &Study) -> ScoreKind {
    if study.scoring.kind == ScoreKind::Bds { ScoreKind::Bds } else { ScoreKind::Bdeu }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ScoreGraphs {
    #[serde(skip)]
    table: ByAddress<Dataset>,
    graphs: Vec<Dag>,
    scores: Vec<Score>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Standing {
    pub score: f64,
    /// Below the best of the graphs; exactly 0 for the best and its ties.
    pub gap: f64,
}

impl ScoreGraphs {
    /// In the order of `ScoreKind::ALL`.
    pub fn under_every_score(study: &Study) -> Self {
        Self::new(study, ScoreKind::ALL.iter().map(|&kind| study.scoring.score_of(kind)).collect())
    }

    /// In the order of `ess_grid`.
    pub fn against_ess(study: &Study) -> Self {
        let sparse = plotted_kind(study) == ScoreKind::Bds;
        Self::new(
            study,
            ess_grid().map(|ess| if sparse { Score::Bds { ess } } else { Score::Bdeu { ess } }).collect(),
        )
    }

    fn new(study: &Study, scores: Vec<Score>) -> Self {
        Self { table: ByAddress(study.table().clone()), graphs: graphs(study), scores }
    }
}

impl Job for ScoreGraphs {
    const NAME: &'static str = "compare";
    type Progress = ();
    /// By score, then by graph.
    type Output = Vec<Vec<Standing>>;

    fn kept_table(&mut self) -> Option<&mut Rc<Dataset>> {
        Some(&mut self.table.0)
    }

    fn run(self, _: &mut Context<()>) -> Self::Output {
        let standings = |score| {
            let scorer = Scorer::new(self.table.0.clone(), score);
            let totals = self.graphs.iter().map(|graph| scorer.total(graph));
            let best = totals.clone().fold(f64::NEG_INFINITY, f64::max);
            totals.map(|score| Standing { score, gap: difference(score, best) }).collect()
        };
        self.scores.into_iter().map(standings).collect()
    }
}

#[derive(Clone, Default)]
pub struct State {
    /// Whether the plot against ess shows each graph's gap to the best, not its score.
    pub gaps: bool,
}

#[derive(Clone)]
pub struct ShowGaps(pub bool);

action!(ShowGaps, |lab: &mut NetworkLab, ShowGaps(gaps)| lab.panels.compare.gaps = gaps);

impl PanelState for State {
    fn read(&mut self, _: &mut Study, reader: &mut Reader) {
        self.gaps = reader.flag("gaps");
    }

    fn write(&self, _: &NetworkLab, writer: &mut Writer) {
        writer.flag("gaps", self.gaps);
    }

    fn compute(request: &mut Request) {
        request.offer::<ScoreGraphs>();
    }
}
