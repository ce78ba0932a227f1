//! A browser in miniature: storage that outlives its tabs, and tabs that do what the site's glue does.

use crate::*;
use kit::keep::Stored;
use kit::keep::{Content, Item, Keeper, Shelf, Title, Writes, open_link};
use kit::link::Address;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Device {
    pub storage: RefCell<BTreeMap<String, Vec<u8>>>,
    pub is_full: Cell<bool>,
    clock: Cell<u64>,
}

impl Device {
    pub fn new() -> Rc<Self> {
        Rc::default()
    }

    pub fn write(&self, writes: Writes) {
        if !self.is_full.get() {
            let mut storage = self.storage.borrow_mut();
            writes.delete.iter().for_each(|key| _ = storage.remove(key));
            storage.extend(writes.put);
        }
    }

    pub fn read(&self, item: &Item) -> Vec<u8> {
        self.storage.borrow()[&item.key()].clone()
    }

    pub fn open(self: &Rc<Self>, address: &str) -> Tab {
        let mut tab = Tab { device: self.clone(), app: course::app(), shelf: Shelf::default() };
        tab.load(address);
        tab.app.forget_history();
        tab
    }

    /// Each study's name, cases and edges, newest first.
    pub fn list(self: &Rc<Self>) -> Vec<(String, u64, u32)> {
        let line = |item: &Item| {
            let summary = item.summary().unwrap();
            let Title::Own(name) = summary.title else { panic!("only own tables are listed") };
            (name, summary.cases, summary.edges)
        };
        self.open("#/coin").shelf.studies().into_iter().map(line).collect()
    }
}

pub struct Tab {
    device: Rc<Device>,
    pub app: App,
    pub shelf: Shelf,
}

impl Tab {
    pub fn look(&mut self) {
        self.shelf.see(&Vec::from_iter(self.device.storage.borrow().keys().cloned()));
    }

    pub fn address(&self) -> String {
        Address::of(&self.app.link()).fragment()
    }

    pub fn load(&mut self, address: &str) {
        self.look();
        let link = match Address::read(address) {
            Address::Whole(link) => kit::link::unpack(&link),
            Address::TooLarge { id, .. } => {
                String::from_utf8(self.device.read(self.shelf.find(&Content::Link(id)).unwrap())).unwrap()
            }
        };
        act(&mut self.app, Action::Load(link));
        if let Some(id) = self.app.network().awaited_table() {
            let table = self.shelf.table(id).and_then(|item| Stored::decode(&self.device.read(item)));
            act(&mut self.app, kit::keep::supply(table));
        }
        self.keep();
    }

    pub fn open(&mut self, item: &Item) {
        self.load(&open_link(self.app.network(), item, &self.device.read(item)));
    }

    pub fn open_listed(&mut self, position: usize) {
        self.look();
        self.open(&self.shelf.studies()[position].clone());
    }

    /// False if nothing is offered.
    pub fn resume(&mut self) -> bool {
        let offered = self.shelf.to_resume(self.app.network()).cloned();
        offered.inspect(|item| self.open(item)).is_some()
    }

    /// A refused action changes nothing.
    pub fn act(&mut self, action: impl Into<Action>) {
        let mut next = self.app.clone();
        if next.update(action.into()).is_ok() {
            self.app = next;
        }
        self.keep();
    }

    pub fn keep(&mut self) {
        self.device.clock.set(self.device.clock.get() + 1);
        let link = self.app.link();
        let too_large = matches!(Address::of(&link), Address::TooLarge { .. }).then_some(&*link);
        self.device.write(self.shelf.keep(&self.app, too_large, self.device.clock.get()));
        self.look();
    }

    pub fn delete_listed(&mut self, position: usize) {
        self.look();
        let entry = self.shelf.studies()[position].clone();
        if self.shelf.is_in_use(&entry, self.app.network()) {
            self.act(data::Action::Close);
        }
        self.device.write(self.shelf.delete(&entry));
        self.keep();
    }

    pub fn study(&self) -> &network::Study {
        self.app.network().study()
    }
}
