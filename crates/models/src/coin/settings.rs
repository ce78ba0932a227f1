//! How the lab is being looked at. A link holds these; undo leaves them alone.

use super::{Error, checked_prior};
use bayes::coin::Beta;
use kit::keywords;
use kit::number::Bounds;

/// The summary's credible level, in percent.
pub const LEVEL: Bounds = Bounds::real(1.0, 99.9);
pub const AHEAD: Bounds = Bounds::whole(1.0, 1000.0);
/// Flips a second.
pub const SPEED: Bounds = Bounds::whole(1.0, 60.0);
pub const MAX_RIVALS: usize = 2;
const SUGGESTED_RIVALS: [Beta; MAX_RIVALS] = [Beta::new(10.0, 10.0), Beta::new(2.0, 8.0)];

keywords! {
    pub enum Panel {
        Data = "data",
        Summary = "summary",
        OverTime = "time",
        Compare = "compare",
        Ahead = "ahead",
        Evidence = "evidence",
    }
}

keywords! {
    pub enum PriorForm {
        Parameters = "ab",
        MeanAndStrength = "mean",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub panel: Option<Panel>,
    pub form: PriorForm,
    pub likelihood: bool,
    pub trail: bool,
    /// `None` zooms in on a posterior that is too narrow to read otherwise.
    pub zoom: Option<bool>,
    /// The ends of the interval being measured, in either order, so that typing one never moves the other.
    pub selection: Option<(f64, f64)>,
    pub level: f64,
    /// The priors that are compared with the lab's own.
    pub rivals: Vec<Beta>,
    pub ahead: u32,
    pub speed: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Panel(Option<Panel>),
    Form(PriorForm),
    Likelihood(bool),
    Trail(bool),
    Zoom(bool),
    Select(f64, f64),
    Deselect,
    Level(f64),
    Rival { index: usize, a: f64, b: f64 },
    AddRival,
    RemoveRival(usize),
    Ahead(u32),
    Speed(u32),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            panel: None,
            form: PriorForm::Parameters,
            likelihood: false,
            trail: true,
            zoom: None,
            selection: None,
            level: 95.0,
            rivals: SUGGESTED_RIVALS.to_vec(),
            ahead: 10,
            speed: 4,
        }
    }
}

impl Settings {
    pub(super) fn update(&mut self, setting: Setting) -> Result<(), Error> {
        match setting {
            Setting::Panel(panel) => self.panel = panel,
            Setting::Form(form) => self.form = form,
            Setting::Likelihood(on) => self.likelihood = on,
            Setting::Trail(on) => self.trail = on,
            Setting::Zoom(on) => self.zoom = Some(on),
            Setting::Select(from, to) => self.selection = Some((from, to)),
            Setting::Deselect => self.selection = None,
            Setting::Level(level) => self.level = level,
            Setting::Rival { index, a, b } if index < self.rivals.len() => {
                self.rivals[index] = checked_prior(a, b)?;
            }
            Setting::AddRival if self.rivals.len() < MAX_RIVALS => {
                self.rivals.extend(SUGGESTED_RIVALS.into_iter().find(|rival| !self.rivals.contains(rival)));
            }
            Setting::RemoveRival(index) if index < self.rivals.len() => _ = self.rivals.remove(index),
            Setting::Rival { .. } | Setting::AddRival | Setting::RemoveRival(_) => {}
            Setting::Ahead(flips) => self.ahead = flips,
            Setting::Speed(speed) => self.speed = speed,
        }
        Ok(())
    }
}
