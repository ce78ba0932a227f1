//! The coin's part of a link.

use super::{
    AHEAD, Action, COUNT, Coin, CoinLab, Data, Error, Experiment, LEVEL, MAX_RIVALS, Record, SPEED, Settings,
    check_observations, checked_prior, sequence,
};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bayes::coin::{Beta, Counts, Flips};
use kit::link::{Cause, Reader, Writer};
use kit::number::{self, Bounds, HYPERPARAMETER, PROBABILITY, SEED};
use std::ops::Range;

/// Up to this many flips are written as letters, which a person can read and edit.
const MAX_LETTERS: usize = 100;

impl CoinLab {
    /// Opening a link is one undo step, so it loses nothing.
    pub fn read_link(&mut self, reader: &mut Reader) {
        let panel = reader.keyword("panel");
        let experiment = if reader.is_bare() { Experiment::example() } else { read_experiment(reader) };
        let within_flips = Bounds::whole(0.0, experiment.record.flips().len().into());
        self.history.commit(experiment);
        self.interruptions += 1;
        self.rewind(whole(reader, "n", within_flips));
        self.settings = Settings { panel, ..read_settings(reader) };
    }

    /// The prior stays unless the link gives one.
    pub(super) fn read_sent(&mut self, reader: &mut Reader) {
        let prior = reader.number("a", HYPERPARAMETER).zip(reader.number("b", HYPERPARAMETER));
        let data = match reader.parsed("flips", |text| Ok(sequence::parse(text)?)) {
            Some(flips) => Data::Sequence(flips),
            None => {
                let [heads, tails] =
                    ["heads", "tails"].map(|name| whole(reader, name, COUNT).unwrap_or(0).into());
                Data::Counts { heads, tails }
            }
        };
        if let Err(error) = self.update(Action::Open { prior, data }) {
            reader.reject("flips", "", error.into());
        }
    }

    pub fn write_link(&self, writer: &mut Writer) {
        let Experiment { prior, coin, is_source, seed, record } = self.experiment();
        // a and b are always there, so that no state is mistaken for the bare link.
        writer.number("a", prior.a);
        writer.number("b", prior.b);
        write_record(record, writer);
        match *coin {
            Coin::Known(mu) if *is_source => writer.number("mu", mu),
            Coin::Known(mu) => writer.number_unless("bias", mu, Coin::FAIR.mu()),
            Coin::Mystery(code) => {
                writer.number("mystery", code.into());
                writer.flag("edited", !is_source);
            }
        }
        writer.number_unless("seed", (*seed).into(), 0.0);
        writer.number_unless("n", self.shown().into(), self.flips().len().into());
        write_settings(&self.settings, writer);
    }
}

fn whole(reader: &mut Reader, name: &str, bounds: Bounds) -> Option<u32> {
    reader.number(name, bounds).map(|value| value as u32)
}

fn switch(reader: &mut Reader, name: &str) -> Option<bool> {
    reader.has(name).then(|| reader.flag(name))
}

fn read_experiment(reader: &mut Reader) -> Experiment {
    let [a, b] = ["a", "b"].map(|name| reader.number(name, HYPERPARAMETER).unwrap_or(1.0));
    let (coin, is_source) = match (whole(reader, "mystery", SEED), reader.number("mu", PROBABILITY)) {
        (Some(code), mu) => {
            if let Some(mu) = mu {
                reader.reject("mu", &mu.to_string(), Error::TwoCoins.into());
            }
            (Coin::Mystery(code), !reader.flag("edited"))
        }
        (None, Some(mu)) => (Coin::Known(mu), true),
        (None, None) => (reader.number("bias", PROBABILITY).map_or(Coin::FAIR, Coin::Known), false),
    };
    let (prior, seed) = (Beta::new(a, b), whole(reader, "seed", SEED).unwrap_or(0));
    let mut experiment = Experiment { prior, coin, is_source, seed, record: read_record(reader) };
    reader.parsed("draws", |text| Ok(experiment.flip(COUNT.read(text).ok_or(Cause::NotIn(COUNT))? as u32)?));
    experiment
}

fn read_record(reader: &mut Reader) -> Record {
    let [heads, tails] = ["heads", "tails"].map(|name| whole(reader, name, COUNT).unwrap_or(0));
    let shuffle = whole(reader, "shuffle", SEED).unwrap_or(0);
    let mut record = match check_observations((heads + tails).into()) {
        Ok(()) => Record::unordered(Counts::new(heads, tails), shuffle),
        Err(error) => {
            reader.reject("tails", &tails.to_string(), Error::from(error).into());
            Record::default()
        }
    };
    reader.parsed("flips", |text| Ok(record.append(&sequence::parse(text)?)?));
    reader.parsed("bits", |text| Ok(record.append(&unpack(text).ok_or(Cause::Malformed)?)?));
    record
}

fn write_record(record: &Record, writer: &mut Writer) {
    if let Some((counts, shuffle)) = record.shuffled() {
        writer.number("heads", counts.heads.into());
        writer.number("tails", counts.tails.into());
        writer.number_unless("shuffle", shuffle.into(), 0.0);
    }
    let (flips, mut spelled) = (record.flips(), record.spelled());
    // A coin's own run stays `draws`, since letters are given data.
    if !record.is_drawn() && (spelled.start..flips.len()).len() <= MAX_LETTERS {
        spelled.end = flips.len();
    }
    let draws = flips.len() - spelled.end;
    if spelled.len() > MAX_LETTERS {
        writer.text("bits", &pack(flips, spelled));
    } else if !spelled.is_empty() {
        let letters: String = spelled.map(|index| if flips.is_head(index) { 'H' } else { 'T' }).collect();
        writer.text("flips", &letters);
    }
    writer.number_unless("draws", draws.into(), 0.0);
}

/// The number of flips, a dot, and Base64 of one bit a flip, lowest bit first.
fn pack(flips: &Flips, range: Range<u32>) -> String {
    format!("{}.{}", range.len(), URL_SAFE_NO_PAD.encode(flips.packed(range.clone())))
}

fn unpack(text: &str) -> Option<Vec<bool>> {
    let (count, code) = text.split_once('.')?;
    let (count, bytes) = (COUNT.read(count)? as usize, URL_SAFE_NO_PAD.decode(code).ok()?);
    (bytes.len() == count.div_ceil(8))
        .then(|| (0..count).map(|position| bytes[position / 8] >> (position % 8) & 1 == 1).collect())
}

/// Two numbers round a colon.
fn pair(text: &str) -> Result<(f64, f64), Cause> {
    let (first, second) = text.split_once(':').ok_or(Cause::Malformed)?;
    number::parse(first).zip(number::parse(second)).ok_or(Cause::Malformed)
}

fn read_selection(text: &str) -> Result<(f64, f64), Cause> {
    let ends = Some(pair(text)?).filter(|&(from, to)| PROBABILITY.contains(from) && PROBABILITY.contains(to));
    ends.ok_or(Cause::NotIn(PROBABILITY))
}

fn read_rivals(text: &str) -> Result<Vec<Beta>, Cause> {
    let mut rivals = Vec::new();
    for item in text.split_terminator(',') {
        let (a, b) = pair(item)?;
        rivals.push(checked_prior(a, b).map_err(Error::from)?);
    }
    if rivals.len() > MAX_RIVALS { Err(Error::TooManyRivals.into()) } else { Ok(rivals) }
}

fn read_settings(reader: &mut Reader) -> Settings {
    let usual = Settings::default();
    Settings {
        panel: None,
        form: reader.keyword("form").unwrap_or(usual.form),
        likelihood: reader.flag("likelihood"),
        trail: switch(reader, "trail").unwrap_or(usual.trail),
        zoom: switch(reader, "zoom"),
        selection: reader.parsed("interval", read_selection),
        level: reader.number("level", LEVEL).unwrap_or(usual.level),
        rivals: reader.parsed("priors", read_rivals).unwrap_or(usual.rivals),
        ahead: whole(reader, "ahead", AHEAD).unwrap_or(usual.ahead),
        speed: whole(reader, "speed", SPEED).unwrap_or(usual.speed),
    }
}

fn write_settings(settings: &Settings, writer: &mut Writer) {
    let usual = Settings::default();
    if settings.form != usual.form {
        writer.keyword("form", settings.form);
    }
    writer.flag("likelihood", settings.likelihood);
    writer.number_unless("trail", settings.trail.into(), usual.trail.into());
    if let Some(zoom) = settings.zoom {
        writer.number("zoom", zoom.into());
    }
    if let Some((from, to)) = settings.selection {
        writer.text("interval", &format!("{from}:{to}"));
    }
    writer.number_unless("level", settings.level, usual.level);
    if settings.rivals != usual.rivals {
        let rivals: Vec<_> = settings.rivals.iter().map(|Beta { a, b }| format!("{a}:{b}")).collect();
        writer.text("priors", &rivals.join(","));
    }
    writer.number_unless("ahead", settings.ahead.into(), usual.ahead.into());
    writer.number_unless("speed", settings.speed.into(), usual.speed.into());
    if let Some(panel) = settings.panel {
        writer.keyword("panel", panel);
    }
}
