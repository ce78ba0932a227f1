//! Seeded exercises, and the marking of a typed answer.

use bayes::coin::{Beta, Counts};
use bayes::score::ties;
use kit::{keywords, number};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

keywords! {
    #[derive(Default)]
    pub enum Kind {
        #[default]
        Update = "update",
        Predictive = "predictive",
        Family = "family",
        Graphs = "graphs",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    Update(Coin),
    Predictive(Coin),
    Family(Table),
    Graphs(Table),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Coin {
    pub prior: Beta,
    pub flips: Vec<bool>,
}

impl Coin {
    pub fn counts(&self) -> Counts {
        self.flips.iter().fold(Counts::default(), |counts, &head| counts.and(head))
    }

    pub fn posterior(&self) -> Beta {
        self.prior.posterior(self.counts())
    }
}

/// The counts of Y for each state of X. Under K2 each row is a coin with a flat prior, on which
/// Y = 1 is heads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table(pub [Counts; 2]);

impl Table {
    /// The counts of Y alone.
    pub fn pooled(self) -> Counts {
        let [first, second] = self.0;
        Counts::new(first.heads + second.heads, first.tails + second.tails)
    }

    /// ln of one row's K2 factor.
    pub fn ln_factor(row: Counts) -> f64 {
        Beta::FLAT.ln_evidence(row)
    }

    /// ln of the K2 score of Y with X as its parent.
    pub fn ln_with_edge(self) -> f64 {
        Self::ln_factor(self.0[0]) + Self::ln_factor(self.0[1])
    }

    pub fn ln_without_edge(self) -> f64 {
        Self::ln_factor(self.pooled())
    }

    pub fn ln_bayes_factor(self) -> f64 {
        self.ln_with_edge() - self.ln_without_edge()
    }

    pub fn edge_wins(self) -> bool {
        self.ln_bayes_factor() > 0.0
    }
}

/// A number from 1 to `most`. Links depend on this stream, so it must never change.
fn roll(generator: &mut Pcg32, most: u32) -> u32 {
    1 + generator.next_u32() % most
}

fn coin(generator: &mut Pcg32) -> Coin {
    let prior = Beta::new(roll(generator, 6).into(), roll(generator, 6).into());
    let flips = (0..4 + roll(generator, 8)).map(|_| roll(generator, 2) == 1).collect();
    Coin { prior, flips }
}

/// Small enough for factorials by hand, with both states of Y seen, and with no tie between the graphs.
fn table(generator: &mut Pcg32) -> Table {
    loop {
        let table = Table([(); 2].map(|()| {
            let cases = 2 + roll(generator, 4);
            let heads = roll(generator, cases + 1) - 1;
            Counts::new(heads, cases - heads)
        }));
        let Counts { heads, tails } = table.pooled();
        if heads > 0 && tails > 0 && !ties(table.ln_with_edge(), table.ln_without_edge()) {
            return table;
        }
    }
}

impl Kind {
    pub fn exercise(self, seed: u32) -> Exercise {
        let generator = &mut Pcg32::seed_from_u64(u64::from(seed) << 32 | self as u64);
        match self {
            Self::Update => Exercise::Update(coin(generator)),
            Self::Predictive => Exercise::Predictive(coin(generator)),
            Self::Family => Exercise::Family(table(generator)),
            Self::Graphs => Exercise::Graphs(table(generator)),
        }
    }
}

/// What a field asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Exact(f64),
    /// A fraction must be exact; a decimal, right to three significant digits.
    Probability(f64),
    /// As `Probability`, or its natural log to two decimals. Given by its log.
    Score(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// A decimal that is right to two significant digits only.
    Close,
    Wrong,
    NotANumber,
}

impl Answer {
    pub fn mark(self, typed: &str) -> Mark {
        let Some(given) = number::parse(typed) else { return Mark::NotANumber };
        let is_fraction = typed.chars().any(|character| number::narrow(character) == '/');
        let (exact, last_place) = match self {
            Self::Exact(exact) => (exact, 0.0),
            Self::Score(ln) if given < 0.0 => (ln, 0.01),
            Self::Score(ln) => return Self::Probability(ln.exp()).mark(typed),
            Self::Probability(exact) if is_fraction => (exact, 0.0),
            Self::Probability(exact) => (exact, 10f64.powf((exact.log10() + 1e-9).floor() - 2.0)),
        };
        let error = (given - exact).abs() - 1e-9 * exact.abs();
        match error {
            _ if error <= last_place / 2.0 => Mark::Right,
            _ if error <= last_place * 5.0 => Mark::Close,
            _ => Mark::Wrong,
        }
    }
}

impl Exercise {
    /// One for each field. Which graph wins is a choice, and has none.
    pub fn answers(&self) -> Vec<Answer> {
        match self {
            Self::Update(coin) => vec![Answer::Exact(coin.posterior().a), Answer::Exact(coin.posterior().b)],
            Self::Predictive(coin) => vec![Answer::Probability(coin.posterior().predictive(true))],
            Self::Family(table) => vec![Answer::Score(table.ln_with_edge())],
            Self::Graphs(_) => Vec::new(),
        }
    }

    /// The lab with this exercise's data.
    pub fn link(&self) -> String {
        match self {
            Self::Update(coin) | Self::Predictive(coin) => {
                let flips: String = coin.flips.iter().map(|&head| if head { 'H' } else { 'T' }).collect();
                format!("#/coin?a={}&b={}&flips={flips}", coin.prior.a, coin.prior.b)
            }
            Self::Family(Table([zero, one])) | Self::Graphs(Table([zero, one])) => {
                format!(
                    "#/network?data=typed&var=X:0,1&var=Y:0,1&cases=00,01,10,11&counts={},{},{},{}&graph=X->Y",
                    zero.tails, zero.heads, one.tails, one.heads
                )
            }
        }
    }
}
