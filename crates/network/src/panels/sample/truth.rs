//! The network that a sample is drawn from: built in, or the learner's own.

use super::Error;
use bayes::dataset::{MAX_STATES, MAX_VARIABLES};
use bayes::network::{MAX_CELLS, Network};
use bayes::{Dag, Edge, Variable};
use kit::keywords;
use kit::link::packed::{self, Unpacking};
use kit::link::{Cause, escape, unescape};
use std::fmt::Write;

/// Room for the largest network with every digit of its probabilities.
const MAX_UNPACKED_BYTES: usize = 32 * MAX_CELLS;

keywords! {
    pub enum Preset {
        TenCases = "ten-cases",
        Sprinkler = "sprinkler",
        Xor = "xor",
        Asia = "asia",
    }
}

impl Preset {
    /// Links rebuild samples from these, so neither the figures nor their order may change.
    fn notation(self) -> &'static str {
        match self {
            // Cooper and Herskovits (1992).
            Self::TenCases => {
                "x1:present,absent::.6,.4;\
                 x2:present,absent:x1:.8,.2,.3,.7;\
                 x3:present,absent:x2:.9,.1,.15,.85"
            }
            Self::Sprinkler => {
                "Sprinkler:yes,no:Cloudy:.1,.9,.5,.5;\
                 Cloudy:yes,no::.5,.5;\
                 Rain:yes,no:Cloudy:.8,.2,.2,.8;\
                 Wet grass:yes,no:Sprinkler,Rain:.99,.01,.9,.1,.9,.1,0,1"
            }
            Self::Xor => "A:yes,no::.5,.5;C:yes,no:A,B:0,1,1,0,1,0,0,1;B:yes,no::.5,.5",
            // Lauritzen and Spiegelhalter (1988). In this order, no true edge crosses another on a ring.
            Self::Asia => {
                "Asia:yes,no::.01,.99;\
                 Tuberculosis:yes,no:Asia:.05,.95,.01,.99;\
                 Cancer:yes,no:Smoking:.1,.9,.01,.99;\
                 Smoking:yes,no::.5,.5;\
                 Bronchitis:yes,no:Smoking:.6,.4,.3,.7;\
                 Dyspnoea:yes,no:Bronchitis,Either:.9,.1,.8,.2,.7,.3,.1,.9;\
                 Either:yes,no:Tuberculosis,Cancer:1,0,1,0,1,0,0,1;\
                 X-ray:yes,no:Either:.98,.02,.05,.95"
            }
        }
    }
}

#[derive(Debug)]
pub struct Truth {
    /// `None` once a probability is edited.
    pub preset: Option<Preset>,
    pub network: Network,
    /// The whole network as one value of a link, unless it is a preset. Made here and not when a link
    /// is written, so that the first view needs no compressor.
    pub(super) packed: String,
}

impl PartialEq for Truth {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.preset == other.preset && self.network == other.network)
    }
}

impl From<Preset> for Truth {
    fn from(preset: Preset) -> Self {
        let network = read_notation(preset.notation()).expect("the built-in networks are well formed");
        Self { preset: Some(preset), network, packed: String::new() }
    }
}

impl From<Network> for Truth {
    fn from(network: Network) -> Self {
        Self { preset: None, packed: packed::pack(&write_notation(&network)), network }
    }
}

impl Truth {
    pub(super) fn unpack(value: &str) -> Result<Self, Cause> {
        let text = packed::unpack(value, MAX_UNPACKED_BYTES).map_err(|fault| match fault {
            Unpacking::Malformed => Cause::Malformed,
            Unpacking::Swells => crate::Error::from(Error::TooManyCells).into(),
        })?;
        Ok(Self {
            preset: None,
            network: read_notation(&text).ok_or(Cause::Malformed)?,
            packed: value.into(),
        })
    }
}

/// `name:states:parents:probabilities` for each variable, separated by semicolons.
fn write_notation(network: &Network) -> String {
    let list = |names: &mut dyn Iterator<Item = &String>| {
        names.map(|name| escape(name)).collect::<Vec<_>>().join(",")
    };
    let mut text = String::new();
    for (child, variable) in network.variables.iter().enumerate() {
        let mut parents = network.dag.parents(child).iter().map(|parent| &network.variables[parent].name);
        text.extend([&escape(&variable.name), ":", &list(&mut variable.states.iter()), ":"]);
        text.extend([&list(&mut parents), ":"]);
        for probability in &network.tables[child] {
            let tiny = *probability > 0.0 && *probability < 1e-4;
            _ = if tiny { write!(text, "{probability:e},") } else { write!(text, "{probability},") };
        }
        text.pop();
        text.push(';');
    }
    text.pop();
    text
}

fn read_notation(text: &str) -> Option<Network> {
    let (mut variables, mut families, mut tables) = (Vec::new(), Vec::new(), Vec::new());
    // Each `take` stops one past a limit, which `is_well_formed` then refuses.
    for entry in text.split(';').take(MAX_VARIABLES + 1) {
        let mut fields = entry.splitn(4, ':');
        let name = unescape(fields.next()?);
        let states = fields.next()?.split(',').take(MAX_STATES + 1).map(unescape).collect();
        variables.push(Variable { name, states });
        families.push(fields.next()?);
        let mut table = Vec::new();
        for number in fields.next()?.split(',').take(MAX_CELLS + 1) {
            table.push(kit::number::read_plain(number)?);
        }
        tables.push(table);
    }
    if variables.len() > MAX_VARIABLES {
        return None;
    }
    let mut edges = Vec::new();
    for (child, parents) in families.iter().enumerate().filter(|(_, parents)| !parents.is_empty()) {
        for name in parents.split(',').take(MAX_VARIABLES).map(unescape) {
            edges.push(Edge::new(variables.iter().position(|variable| variable.name == name)?, child));
        }
    }
    let network = Network { dag: Dag::from_edges(variables.len(), edges).ok()?, variables, tables };
    network.is_well_formed().then_some(network)
}
