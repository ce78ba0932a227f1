//! The lab's study, as this device keeps it.

use crate::{NetworkLab, Origin, PAGE, Study, data};
use kit::keep::{Keeper, Standing, Stored, Summary, Title};
use kit::link::{Keyword, Writer};

impl Keeper for NetworkLab {
    fn serial(&self) -> u32 {
        self.history.serial()
    }

    fn standing(&self) -> Standing {
        self.standing
    }

    fn study_link(&self) -> String {
        let mut writer = Writer::default();
        writer.segment(PAGE.name);
        self.write_study(&mut writer);
        writer.finish()
    }

    fn summary(&self, link_id: String) -> Summary {
        let (study, table) = (self.study(), self.study().table());
        let title = match &study.data.origin {
            Origin::Example(example) => Title::Example(example.keyword().into()),
            Origin::Sample(_) => Title::Sample,
            Origin::Own(origin) if origin.name.is_empty() => Title::own(
                &table.variables().iter().map(|variable| &*variable.name).collect::<Vec<_>>().join(", "),
            ),
            Origin::Own(origin) => Title::own(&origin.name),
        };
        Summary {
            title,
            variables: table.variables().len() as u32,
            cases: table.case_count(),
            edges: study.graph.edges().count() as u32,
            table: self.own_table().unwrap_or_default().into(),
            link: link_id,
        }
    }

    fn own_table(&self) -> Option<&str> {
        Some(&data::Origin::of(&self.study().data)?.id)
    }

    fn private_table(&self) -> Option<Stored> {
        let (origin, table) = (data::Origin::of(&self.study().data)?, self.study().table());
        (!origin.is_spelled_out(table)).then(|| origin.stored(table))
    }

    fn link_for(&self, table: Stored) -> String {
        Self::new(Study::new(table.into())).study_link()
    }

    fn awaited_table(&self) -> Option<&str> {
        Some(&self.panels.data.awaited.as_ref()?.id)
    }

    fn supply(&mut self, table: Option<Stored>) {
        data::supply(self, table.map(Into::into));
    }

    fn dismiss(&mut self) {
        self.panels.data.move_on();
    }

    fn adopt(&mut self) {
        if self.standing == Standing::Opened {
            self.standing = Standing::Brought;
        }
    }
}
