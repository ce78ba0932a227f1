//! The network lab's part of a link, gathered from its topics.

use super::examples::Example;
use super::timeline::Change;
use super::{
    Data, NetworkLab, Origin, Study, editing, examples, explain, opening_example, own, recover, scoring,
    search, text,
};
use crate::app::Page;
use crate::link::{Cause, Keyword, Reader, Writer};

impl NetworkLab {
    /// Opening a link is one undo step, so it loses nothing.
    pub fn read(&mut self, reader: &mut Reader) {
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
        search::read(&mut self.search, &mut study, reader);
        self.explain = explain::read(&study, reader);
        text::read(&mut self.text, &mut study, reader);
        self.change(study, Change::Link);
        self.previous_graph = None;
    }

    fn read_data(&mut self, reader: &mut Reader) -> Option<Data> {
        let Some(word) = reader.text("data") else { return Some(Example::CooperHerskovits.into()) };
        if let Some(example) = Example::from_keyword(&word) {
            Some(example.into())
        } else if own::DATA_WORDS.contains(&&*word) {
            own::read_data(self, &word, reader)
        } else if recover::DATA_WORDS.contains(&&*word) {
            recover::read_data(&mut self.recover, &word, reader)
        } else {
            let examples = Example::ALL.iter().map(|example| example.keyword()).collect();
            reader.reject("data", &word, Cause::NotOneOf(examples));
            None
        }
    }

    pub fn write(&self, writer: &mut Writer) {
        if own::write_awaited(&self.own, writer) {
            return;
        }
        self.write_study(writer);
        explain::write(self, writer);
        text::write(self, writer);
        if let Some(panel) = self.panel {
            writer.keyword("panel", panel);
        }
    }

    /// The table, the graph and the settings, without what the panels happen to show.
    pub fn study_link(&self) -> String {
        let mut writer = Writer::default();
        writer.segment(Page::Network.keyword());
        self.write_study(&mut writer);
        writer.finish()
    }

    fn write_study(&self, writer: &mut Writer) {
        let study = self.study();
        match &study.data.origin {
            Origin::Example(example) => writer.keyword("data", *example),
            Origin::Own(origin) => own::write_data(self, origin, writer),
            Origin::Sample(origin) => recover::write_data(self, origin, writer),
        }
        editing::write(study, writer);
        scoring::write(study, writer);
        examples::write_labels(study, writer);
        search::write(self, writer);
    }
}
