//! The network lab's part of a link, gathered from its panels.

use super::examples::Example;
use super::timeline::Change;
use super::{Data, NetworkLab, Origin, Study, data, editing, examples, opening_example, sample, scoring};
use kit::link::{Cause, Keyword, Reader, Writer};
use kit::number::Bounds;

const TABLE_PAGE: Bounds = Bounds::whole(1.0, 1_000_000.0);

impl NetworkLab {
    /// Opening a link is one undo step, so it loses nothing.
    pub(crate) fn read_link(&mut self, reader: &mut Reader) {
        let panel = reader.keyword("panel");
        let mut study = if reader.is_bare() {
            opening_example()
        } else if let Some(data) = self.read_data(reader) {
            Study::new(data)
        } else {
            return reader.skip_rest();
        };
        self.panel = panel;
        if study.data == self.study().data {
            // Keeps the counts that are cached on the data.
            study.data = self.study().data.clone();
        }
        editing::read(&mut study, reader);
        scoring::read(&mut study, reader);
        examples::read_labels(&mut study, reader);
        self.panels.read(&mut study, reader);
        self.table_page = reader.number("page", TABLE_PAGE).map_or(0, |page| page as usize - 1);
        self.nudged = None;
        self.change(study, Change::Link);
        self.previous_graph = None;
    }

    fn read_data(&mut self, reader: &mut Reader) -> Option<Data> {
        let Some(word) = reader.text("data") else { return Some(Example::CooperHerskovits.into()) };
        if let Some(example) = Example::from_keyword(&word) {
            Some(example.into())
        } else if data::DATA_WORDS.contains(&&*word) {
            data::read_data(self, &word, reader)
        } else if sample::DATA_WORDS.contains(&&*word) {
            sample::read_data(&mut self.panels.sample, &word, reader)
        } else {
            let examples = Example::ALL.iter().map(|example| example.keyword()).collect();
            reader.reject("data", &word, Cause::NotOneOf(examples));
            None
        }
    }

    pub(crate) fn write_link(&self, writer: &mut Writer) {
        // While a link awaits its file, it stays the lab's link, so that a reload still asks.
        if let Some(awaited) = &self.panels.data.awaited {
            return Reader::for_page(&awaited.fragment).copy_to(writer);
        }
        self.write_study(writer);
        self.panels.write(self, writer);
        writer.number_unless("page", self.table_page as f64 + 1.0, 1.0);
        if let Some(panel) = self.panel {
            writer.keyword("panel", panel);
        }
    }

    pub(crate) fn write_study(&self, writer: &mut Writer) {
        let study = self.study();
        match &study.data.origin {
            Origin::Example(example) => writer.keyword("data", *example),
            Origin::Own(origin) => data::write_data(self, origin, writer),
            Origin::Sample(origin) => sample::write_data(self, origin, writer),
        }
        editing::write(study, writer);
        scoring::write(study, writer);
        examples::write_labels(study, writer);
        self.panels.write_study(self, writer);
    }
}
