//! The chosen score, its prior, and the base in which logs are shown.

use super::{Cell, NetworkLab, Study};
use bayes::score::AlphaEdit;
use bayes::{Dataset, NodeSet, Score};
use kit::keywords;
use kit::link::{Cause, Reader, Writer};
use kit::number::HYPERPARAMETER;

keywords! {
    pub enum ScoreKind {
        K2 = "k2",
        Bdeu = "bdeu",
        Bd = "bd",
        Bds = "bds",
        Bic = "bic",
        Aic = "aic",
        Loglik = "loglik",
    }
}

keywords! {
    pub enum LogBase {
        Natural = "ln",
        Two = "log2",
        Ten = "log10",
    }
}

impl LogBase {
    /// A natural log, in this base.
    pub fn convert(self, ln: f64) -> f64 {
        match self {
            Self::Natural => ln,
            Self::Two => ln / std::f64::consts::LN_2,
            Self::Ten => ln / std::f64::consts::LN_10,
        }
    }
}

/// Each score's settings are kept while another score is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Scoring {
    pub kind: ScoreKind,
    pub ess: f64,
    pub alpha: f64,
    pub edits: Vec<AlphaEdit>,
    pub base: LogBase,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { kind: ScoreKind::K2, ess: 1.0, alpha: 1.0, edits: Vec::new(), base: LogBase::Natural }
    }
}

#[derive(Clone)]
pub enum Action {
    Choose(ScoreKind),
    SetEss(f64),
    SetAlpha(f64),
    SetBase(LogBase),
    EditAlpha(Cell, f64),
    /// Returns a family to the common α.
    ResetAlphas {
        child: usize,
        parents: NodeSet,
    },
}

action!(Action, update);

fn update(lab: &mut NetworkLab, action: Action) {
    let mut study = lab.study().clone();
    let scoring = &mut study.scoring;
    let gesture = match action {
        Action::SetEss(_) => Some("ess"),
        Action::SetAlpha(_) => Some("alpha"),
        _ => None,
    };
    match action {
        Action::Choose(kind) => scoring.kind = kind,
        Action::SetEss(ess) => scoring.ess = ess,
        Action::SetAlpha(alpha) => scoring.alpha = alpha,
        Action::SetBase(base) => scoring.base = base,
        Action::EditAlpha(cell, alpha) => scoring.set_alpha(cell, alpha),
        Action::ResetAlphas { child, parents } => {
            scoring.edits.retain(|edit| (edit.child, edit.parents) != (child, parents));
        }
    }
    match gesture {
        Some(gesture) => lab.commit_gesture(gesture, study),
        None => lab.commit(study),
    }
}

impl Scoring {
    pub fn score(&self) -> Score {
        self.score_of(self.kind)
    }

    pub fn score_of(&self, kind: ScoreKind) -> Score {
        match kind {
            ScoreKind::K2 => Score::K2,
            ScoreKind::Bd => Score::Bd { alpha: self.alpha, edits: self.edits.clone() },
            ScoreKind::Bdeu => Score::Bdeu { ess: self.ess },
            ScoreKind::Bds => Score::Bds { ess: self.ess },
            ScoreKind::Bic => Score::Bic,
            ScoreKind::Aic => Score::Aic,
            ScoreKind::Loglik => Score::Loglik,
        }
    }

    fn set_alpha(&mut self, cell: Cell, alpha: f64) {
        self.edits.retain(|edit| cell_of(edit) != cell);
        self.edits.push(edit_of(cell, alpha));
    }

    pub(super) fn carried_over(&self, old: &Dataset, new: &Dataset, moved: &[Option<usize>]) -> Self {
        let carry =
            |edit: &AlphaEdit| Some(edit_of(cell_of(edit).carried_over(old, new, moved)?, edit.alpha));
        Self { edits: self.edits.iter().filter_map(carry).collect(), ..self.clone() }
    }
}

fn cell_of(edit: &AlphaEdit) -> Cell {
    Cell {
        child: edit.child,
        parents: edit.parents,
        configuration: edit.configuration.clone(),
        state: edit.state,
    }
}

fn edit_of(Cell { child, parents, configuration, state }: Cell, alpha: f64) -> AlphaEdit {
    AlphaEdit { child, parents, configuration, state, alpha }
}

/// A cell, a comma, and its α.
fn read_edit(table: &Dataset, text: &str) -> Result<(Cell, f64), Cause> {
    let (cell, alpha) = text.rsplit_once(',').ok_or(Cause::Malformed)?;
    Ok((Cell::read(table, cell)?, HYPERPARAMETER.read(alpha).ok_or(Cause::NotIn(HYPERPARAMETER))?))
}

pub(super) fn read(study: &mut Study, reader: &mut Reader) {
    let scoring = &mut study.scoring;
    scoring.kind = reader.keyword("score").unwrap_or(scoring.kind);
    scoring.ess = reader.number("ess", HYPERPARAMETER).unwrap_or(scoring.ess);
    scoring.alpha = reader.number("alpha", HYPERPARAMETER).unwrap_or(scoring.alpha);
    scoring.base = reader.keyword("base").unwrap_or(scoring.base);
    for text in reader.all("cell-alpha") {
        match read_edit(&study.data.table, &text) {
            Ok((cell, alpha)) => scoring.set_alpha(cell, alpha),
            Err(cause) => reader.reject("cell-alpha", &text, cause),
        }
    }
}

pub(super) fn write(study: &Study, writer: &mut Writer) {
    let scoring = &study.scoring;
    writer.keyword("score", scoring.kind);
    writer.number_unless("ess", scoring.ess, 1.0);
    writer.number_unless("alpha", scoring.alpha, 1.0);
    if scoring.base != LogBase::Natural {
        writer.keyword("base", scoring.base);
    }
    for edit in &scoring.edits {
        writer.text("cell-alpha", &format!("{},{}", cell_of(edit).write(study.table()), edit.alpha));
    }
}
