//! The chosen score, its prior, and the base in which logs are shown.

use super::{Error, NetworkLab, Study};
use crate::keywords;
use crate::link::{Cause, Reader, Writer, escape, unescape};
use crate::number::HYPERPARAMETER;
use bayes::score::AlphaEdit;
use bayes::{Dataset, NodeSet, Score};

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
    EditAlpha(AlphaEdit),
    /// Returns a family to the common α.
    ResetAlphas {
        child: usize,
        parents: NodeSet,
    },
}

pub fn update(lab: &mut NetworkLab, action: Action) -> Result<(), Error> {
    let mut study = lab.study().clone();
    let scoring = &mut study.scoring;
    let gesture = match action {
        Action::SetEss(_) => Some("ess"),
        Action::SetAlpha(_) | Action::EditAlpha(_) => Some("alpha"),
        _ => None,
    };
    match action {
        Action::Choose(kind) => scoring.kind = kind,
        Action::SetEss(ess) => scoring.ess = ess,
        Action::SetAlpha(alpha) => scoring.alpha = alpha,
        Action::SetBase(base) => scoring.base = base,
        Action::EditAlpha(edit) => scoring.set_edit(edit),
        Action::ResetAlphas { child, parents } => {
            scoring.edits.retain(|edit| (edit.child, edit.parents) != (child, parents));
        }
    }
    match gesture {
        Some(gesture) => lab.commit_gesture(gesture, study),
        None => lab.commit(study),
    }
    Ok(())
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

    fn set_edit(&mut self, edit: AlphaEdit) {
        self.edits.retain(|old| AlphaEdit { alpha: edit.alpha, ..old.clone() } != edit);
        self.edits.push(edit);
    }

    /// An edit survives a change of data if its variables and the labels of its states do.
    pub(super) fn carried_over(&self, old: &Dataset, new: &Dataset, moved: &[Option<usize>]) -> Self {
        let carry = |edit: &AlphaEdit| {
            let find = |(variable, state): (usize, u8)| {
                let label = &old.variables()[variable].states[usize::from(state)];
                assignment(new, moved[variable]?, label)
            };
            edit_from(assignments(edit).map(find).collect::<Option<_>>()?, edit.alpha)
        };
        Self { edits: self.edits.iter().filter_map(carry).collect(), ..self.clone() }
    }
}

/// The child with its state, then each parent with its state.
fn assignments(edit: &AlphaEdit) -> impl Iterator<Item = (usize, u8)> {
    [(edit.child, edit.state)].into_iter().chain(edit.parents.iter().zip(edit.configuration.iter().copied()))
}

fn assignment(table: &Dataset, variable: usize, label: &str) -> Option<(usize, u8)> {
    Some((variable, table.variables()[variable].states.iter().position(|state| state == label)? as u8))
}

/// The inverse of `assignments`, with parents in any order. `None` if a variable occurs twice.
fn edit_from(assignments: Vec<(usize, u8)>, alpha: f64) -> Option<AlphaEdit> {
    let (&(child, state), given) = assignments.split_first()?;
    let parents: NodeSet = given.iter().map(|&(parent, _)| parent).collect();
    let state_of = |parent| given.iter().find(|pair| pair.0 == parent).map(|pair| pair.1);
    let configuration = parents.iter().filter_map(state_of).collect();
    (parents.without(child).len() == given.len()).then_some(AlphaEdit {
        child,
        parents,
        configuration,
        state,
        alpha,
    })
}

/// `x2:present,x1:absent,2.5` is α = 2.5 for x2 = present, given x1 = absent.
fn read_edit(table: &Dataset, text: &str) -> Result<AlphaEdit, Cause> {
    let (cell, alpha) = text.rsplit_once(',').ok_or(Cause::Malformed)?;
    let alpha = HYPERPARAMETER.read(alpha).ok_or(Cause::NotIn(HYPERPARAMETER))?;
    let read_pair = |pair: &str| {
        let (name, label) = pair.split_once(':').ok_or(Cause::Malformed)?;
        let variable = super::names::variable(table, &unescape(name))?;
        assignment(table, variable, &unescape(label))
            .ok_or_else(|| Error::UnknownState(unescape(label)).into())
    };
    edit_from(cell.split(',').map(read_pair).collect::<Result<_, Cause>>()?, alpha).ok_or(Cause::Malformed)
}

pub(super) fn read(study: &mut Study, reader: &mut Reader) {
    let scoring = &mut study.scoring;
    scoring.kind = reader.keyword("score").unwrap_or(scoring.kind);
    scoring.ess = reader.number("ess", HYPERPARAMETER).unwrap_or(scoring.ess);
    scoring.alpha = reader.number("alpha", HYPERPARAMETER).unwrap_or(scoring.alpha);
    scoring.base = reader.keyword("base").unwrap_or(scoring.base);
    for text in reader.all("cell-alpha") {
        match read_edit(&study.data.table, &text) {
            Ok(edit) => scoring.set_edit(edit),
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
        let mut text = String::new();
        for (variable, state) in assignments(edit) {
            let variable = &study.table().variables()[variable];
            text += &format!("{}:{},", escape(&variable.name), escape(&variable.states[usize::from(state)]));
        }
        writer.text("cell-alpha", &format!("{text}{}", edit.alpha));
    }
}
