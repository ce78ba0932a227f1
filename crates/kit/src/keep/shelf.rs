//! What the storage holds, and the writes that bring it in line with the screen.

use super::{Bundle, Content, Item, Keeper, Standing, Summary};
use crate::App;
use crate::hash::Hash;

/// Earlier versions, which only an old link can name, go oldest first once they pass either budget.
pub const EARLIER_BYTES: u64 = 500_000_000;
pub const EARLIER_ITEMS: usize = 2000;

/// To be carried out whole or not at all.
#[derive(Default)]
pub struct Writes {
    pub delete: Vec<String>,
    pub put: Vec<(String, Vec<u8>)>,
}

impl Writes {
    pub fn is_empty(&self) -> bool {
        self.delete.is_empty() && self.put.is_empty()
    }
}

/// One tab's view of the storage, which other tabs change too.
#[derive(Clone, Default)]
pub struct Shelf {
    items: Vec<Item>,
    claims: Vec<Claim>,
}

/// An entry of the list that follows one of this tab's studies. If another tab has replaced it
/// meanwhile, this tab's next change makes an entry of its own, and neither loses anything.
#[derive(Clone)]
struct Claim {
    serial: u32,
    entry: Item,
}

impl Shelf {
    /// Takes in what the storage really holds, once every write so far has succeeded or failed.
    pub fn see(&mut self, keys: &[String]) {
        self.items = keys.iter().filter_map(|key| Item::from_key(key)).collect();
        self.claims.retain(|claim| self.items.contains(&claim.entry));
    }

    /// The list, newest first. A table of version 1 stands for its study until that has an entry.
    pub fn studies(&self) -> Vec<&Item> {
        let mut studies: Vec<&Item> = Vec::new();
        for item in &self.items {
            let is_first_table = matches!(item.content, Content::FirstTable { .. });
            if item.is_study() || (is_first_table && !self.has_entry(&item.owner)) {
                studies.insert(studies.partition_point(|other| other.time > item.time), item);
            }
        }
        studies
    }

    /// The study that was last on screen, unless it is there now. If it has been deleted, the newest in the list.
    pub fn to_resume(&self, lab: &dyn Keeper) -> Option<&Item> {
        let item = self.last().or_else(|| self.studies().first().copied())?;
        (item.summary()?.link != Hash::of(&lab.study_link())).then_some(item)
    }

    fn last(&self) -> Option<&Item> {
        self.items.iter().filter(|item| matches!(item.content, Content::Last(_))).max_by_key(|item| item.time)
    }

    pub fn table(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.holds_table(id))
    }

    pub fn find(&self, content: &Content) -> Option<&Item> {
        self.items.iter().find(|item| item.content == *content)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn is_on_screen(&self, entry: &Item, lab: &dyn Keeper) -> bool {
        self.claimed(lab).contains(entry) || lab.own_table().is_some_and(|id| entry.holds_table(id))
    }

    /// Whether the lab would keep the study again at once, if it were deleted.
    pub fn is_in_use(&self, entry: &Item, lab: &dyn Keeper) -> bool {
        let Some(id) = lab.own_table() else { return false };
        let mut after = self.clone();
        after.delete(entry);
        self.is_on_screen(entry, lab) || (self.table(id).is_some() && after.table(id).is_none())
    }

    /// Brings the storage in line with the screen. `too_large` is the link, if its address only names it.
    pub fn keep(&mut self, app: &App, too_large: Option<&str>, now: u64) -> Writes {
        let mut draft = Draft { shelf: self, now, writes: Writes::default() };
        let shown = app.keeper().filter(|(page, lab)| {
            *page == app.page && lab.standing() != Standing::Untouched && lab.awaited_table().is_none()
        });
        let owner = shown.map(|(_, lab)| draft.keep_study(lab)).unwrap_or_default();
        if let Some(link) = too_large {
            let content = Content::Link(Hash::of(link));
            if draft.shelf.find(&content).is_none() {
                draft.put(&owner, content, link.into());
            }
        }
        draft.finish()
    }

    /// Makes room for the file that the table on screen was read from, and gives the key to store it under.
    pub fn keep_file(&mut self, table: &str, bytes: u64, now: u64) -> Option<String> {
        let content = Content::File(table.into());
        let owner = self.table(table).filter(|_| self.find(&content).is_none())?.owner.clone();
        self.items.push(Item { owner, time: now, bytes, content });
        self.items.last().map(Item::key)
    }

    /// Adds a workspace's studies to the list, unless they are there.
    pub fn add(&mut self, bundles: Vec<Bundle>) -> Writes {
        let mut draft = Draft { shelf: self, now: 0, writes: Writes::default() };
        for Bundle { summary, time, link, table } in bundles {
            draft.now = time;
            let owner = draft.shelf.owner_of(&summary.table).unwrap_or_else(|| summary.table.clone());
            if let Some(table) = table.filter(|_| draft.shelf.table(&summary.table).is_none()) {
                draft.put(&owner, Content::Table(summary.table.clone()), table.into_vec());
            }
            if draft.shelf.entry_of(&summary.link).is_none() {
                draft.put(&owner, Content::Study(summary), link.into());
            }
        }
        draft.finish()
    }

    /// Removes a study with its earlier versions, but nothing that another study in the list needs.
    pub fn delete(&mut self, entry: &Item) -> Writes {
        let mut draft = Draft { shelf: self, now: 0, writes: Writes::default() };
        let Some(summary) = entry.summary() else { return draft.writes };
        draft.remove(|item| item.is_study() && item == entry);
        let needed = draft.shelf.tables_named(Item::is_study);
        let is_last_of_owner = !draft.shelf.has_entry(&entry.owner);
        draft.remove(|item| {
            let concerns = |table: &String| {
                !needed.contains(table)
                    && (*table == summary.table || (is_last_of_owner && item.owner == entry.owner))
            };
            match &item.content {
                Content::Table(id) | Content::File(id) | Content::FirstTable { id, .. } => concerns(id),
                Content::Last(last) => last.link == summary.link || concerns(&last.table),
                Content::Link(_) => is_last_of_owner && item.owner == entry.owner,
                Content::Study(_) => false,
            }
        });
        draft.writes
    }

    fn has_entry(&self, owner: &str) -> bool {
        self.items.iter().any(|item| item.is_study() && item.owner == owner)
    }

    fn entry_of(&self, link_id: &str) -> Option<&Item> {
        self.items.iter().find(|item| matches!(&item.content, Content::Study(study) if study.link == link_id))
    }

    fn owner_of(&self, table: &str) -> Option<String> {
        Some(self.table(table)?.owner.clone())
    }

    fn claimed(&self, lab: &dyn Keeper) -> Vec<Item> {
        let claims = self.claims.iter().filter(|claim| claim.serial == lab.serial());
        claims.map(|claim| claim.entry.clone()).filter(|entry| self.items.contains(entry)).collect()
    }

    fn tables_named(&self, by: fn(&Item) -> bool) -> Vec<String> {
        self.items.iter().filter(|item| by(item)).filter_map(|item| Some(item.summary()?.table)).collect()
    }
}

/// Changes the shelf, and notes the writes that do the same to the storage.
struct Draft<'a> {
    shelf: &'a mut Shelf,
    now: u64,
    writes: Writes,
}

impl Draft<'_> {
    fn put(&mut self, owner: &str, content: Content, value: Vec<u8>) -> Item {
        let item = Item { owner: owner.into(), time: self.now, bytes: value.len() as u64, content };
        self.writes.put.push((item.key(), value));
        self.shelf.items.push(item.clone());
        item
    }

    fn remove(&mut self, doomed: impl Fn(&Item) -> bool) {
        self.writes
            .delete
            .extend(self.shelf.items.extract_if(.., |item| doomed(item)).map(|item| item.key()));
    }

    /// Gives the study's owner.
    fn keep_study(&mut self, lab: &dyn Keeper) -> String {
        let link = lab.study_link();
        let summary = lab.summary(Hash::of(&link));
        let owner = match lab.own_table() {
            Some(id) => self.keep_own(lab, id, &summary, &link),
            None => String::new(),
        };
        let last = Content::Last(summary);
        if self.shelf.last().is_none_or(|item| item.content != last) {
            self.remove(|item| matches!(item.content, Content::Last(_)));
            self.put(&owner, last, link.into());
        }
        owner
    }

    fn keep_own(&mut self, lab: &dyn Keeper, id: &str, summary: &Summary, link: &str) -> String {
        let serial = lab.serial();
        let mut entries = self.shelf.claimed(lab);
        if entries.is_empty()
            && lab.standing() != Standing::Changed
            && let Some(entry) = self.shelf.entry_of(&summary.link).cloned()
        {
            self.shelf.claims.push(Claim { serial, entry: entry.clone() });
            entries.push(entry);
        }
        let owner = entries.first().map(|entry| entry.owner.clone());
        let owner = owner.or_else(|| self.shelf.owner_of(id)).unwrap_or_else(|| id.into());

        let private = lab.private_table();
        let is_private = private.is_some();
        if let Some(table) = private
            && self.shelf.table(id).is_none()
        {
            self.put(&owner, Content::Table(id.into()), table.encode());
        }
        // Looking at a link is not yet work, so an old bookmark never overwrites a newer study.
        let is_work = lab.standing() != Standing::Opened && summary.cases > 0;
        let is_listed = !entries.is_empty() || is_work || (is_private && !self.shelf.has_entry(&owner));
        let content = Content::Study(summary.clone());
        if is_listed && !entries.iter().any(|entry| entry.content == content) {
            self.remove(|item| entries.contains(item));
            let entry = self.put(&owner, content, link.into());
            self.shelf.claims.push(Claim { serial, entry });
        }
        owner
    }

    fn finish(mut self) -> Writes {
        if self.writes.put.is_empty() {
            return self.writes;
        }
        let needed = self.shelf.tables_named(|_| true);
        let is_earlier = |item: &Item| match &item.content {
            Content::Table(id) => !needed.contains(id),
            Content::File(_) | Content::Link(_) => true,
            Content::Study(_) | Content::Last(_) | Content::FirstTable { .. } => false,
        };
        loop {
            let earlier = || self.shelf.items.iter().filter(|item| is_earlier(item));
            let bytes: u64 = earlier().map(|item| item.bytes).sum();
            let is_over = bytes > EARLIER_BYTES || earlier().count() > EARLIER_ITEMS;
            match earlier().min_by_key(|item| item.time).filter(|_| is_over).cloned() {
                Some(oldest) => self.remove(|item| *item == oldest),
                None => return self.writes,
            }
        }
    }
}
