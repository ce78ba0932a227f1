//! The workspace as one JSON file: each lab's link at any length, the kept studies, and the tables
//! that those links only name.

use crate::hash::Hash;
use crate::job::{Context, Job, Program};
use crate::keep::{self, Bundle, Stored, Summary, Title, table};
use crate::link::digits;
use crate::{Action, App};
use bayes::{Dataset, Variable};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use serde_json::{Map, Value};
use tables::{Limit, MAX_BYTES};

const FORMAT: &str = "bayes-lab-workspace";
const VERSION: u64 = 2;
/// Every file has these keys. Any further lab has one of its own.
const FIRST_LABS: [&str; 2] = ["coin", STUDIES_LAB];
const STUDIES_LAB: &str = "network";

/// What passes between the page and the worker, which alone knows JSON.
#[derive(Serialize, Deserialize)]
pub struct Workspace {
    /// One for each lab.
    links: Vec<String>,
    /// The name of the lab that is open.
    page: String,
    /// As `Stored` has it.
    table: Option<ByteBuf>,
    /// Newest first.
    pub kept: Vec<Bundle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    NotAWorkspace,
    Newer,
    Damaged,
}

impl Workspace {
    /// What is on screen, with no kept study yet.
    pub fn of(app: &App) -> Self {
        let mut app = app.clone();
        // The language belongs to whoever opens the file.
        app.language = None;
        // A link that still awaits its file must not be given the table on screen.
        if let Some(lab) = app.keeper_mut() {
            lab.dismiss();
        }
        Self {
            links: app.labs().map(|lab| app.link_to(lab, None)).collect(),
            page: app.page.name.into(),
            table: app.keeper().and_then(|(_, lab)| lab.private_table()).map(|table| table.encode().into()),
            kept: Vec::new(),
        }
    }

    /// What opens the workspace, as one undo step in each lab.
    pub fn actions(self) -> Vec<Action> {
        let mut actions: Vec<_> = self.links.into_iter().map(Action::Open).collect();
        if let Some(table) = self.table.and_then(|bytes| Stored::decode(&bytes)) {
            actions.push(keep::supply(Some(table)));
        }
        actions.push(Action::change(move |app| {
            if let Some(lab) = app.keeper_mut() {
                lab.adopt();
            }
            app.page = app.page_named(&self.page).filter(|page| page.is_lab()).unwrap_or(app.page);
            Ok(())
        }));
        actions
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    page: String,
    /// Each lab's link, under its name.
    #[serde(flatten)]
    labs: Map<String, Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<Table>,
    /// Since version 2.
    #[serde(default)]
    studies: Vec<KeptStudy>,
}

#[derive(Serialize, Deserialize)]
struct KeptStudy {
    name: String,
    /// Milliseconds since 1970.
    time: u64,
    variables: u32,
    cases: u64,
    edges: u32,
    link: String,
    table_id: String,
    /// Absent if the link spells the table out, or if it stands earlier in the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<Table>,
}

#[derive(Serialize, Deserialize)]
struct Table {
    name: String,
    read: String,
    all_cases: Option<u64>,
    variables: Vec<Column>,
    counts: Option<Vec<u32>>,
}

#[derive(Serialize, Deserialize)]
struct Column {
    name: String,
    states: Vec<String>,
    /// Each row's state, as in a link's `cases`.
    cases: String,
}

impl Table {
    fn from_stored(bytes: &[u8]) -> Option<Self> {
        let Stored { name, decisions, all_cases, table, .. } = Stored::decode(bytes)?;
        let column = |(position, Variable { name, states }): (usize, Variable)| {
            let mut cases = String::new();
            table.column(position).iter().for_each(|&state| digits::push(&mut cases, state, states.len()));
            Column { name, states, cases }
        };
        Some(Self {
            name,
            read: decisions,
            all_cases,
            variables: table.variables().iter().cloned().enumerate().map(column).collect(),
            counts: table.weights().map(<[u32]>::to_vec),
        })
    }

    fn into_stored(self) -> Option<StoredTable> {
        let (mut variables, mut columns) = (Vec::new(), Vec::new());
        for Column { name, states, cases } in self.variables {
            let mut cases = cases.bytes();
            let column =
                std::iter::from_fn(|| (cases.len() > 0).then(|| digits::take(&mut cases, states.len())));
            columns.push(column.collect::<Option<_>>()?);
            variables.push(Variable { name, states });
        }
        let table = Dataset::new(variables, columns, self.counts)
            .ok()
            .filter(|table| !table.variables().is_empty() && table::bad_name(table.variables()).is_none())?;
        let (id, table) = (table::id(&table), table.into());
        let stored = Stored { name: self.name, id, decisions: self.read, all_cases: self.all_cases, table };
        Some(StoredTable { bytes: stored.encode().into(), id: stored.id })
    }
}

struct StoredTable {
    id: String,
    bytes: ByteBuf,
}

#[derive(Serialize, Deserialize)]
pub struct Save(pub Workspace);

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub json: ByteBuf,
    /// The kept studies that the file had room for.
    pub kept: Vec<Summary>,
}

impl Job for Save {
    const NAME: &'static str = "save-workspace";
    const PROGRAM: Program = Program::Files;
    type Progress = ();
    /// A file that could not be opened again is not written.
    type Output = Result<Saved, Limit>;

    fn run(self, _: &mut Context<()>) -> Self::Output {
        let Workspace { links, page, table, kept } = self.0;
        let on_screen = table.as_ref().and_then(|bytes| Stored::decode(bytes));
        let mut written: Vec<_> = on_screen.iter().map(|stored| table::id(&stored.table)).collect();
        let table = table.and_then(|bytes| Table::from_stored(&bytes));
        let labs =
            links.iter().filter_map(|link| Some((lab_of(link)?.into(), link.as_str().into()))).collect();
        let mut file =
            File { format: FORMAT.into(), version: VERSION, page, labs, table, studies: Vec::new() };
        let mut room = MAX_BYTES.checked_sub(json(&file).len()).ok_or(Limit::Bytes)?;
        let mut saved = Vec::new();
        for Bundle { summary, time, link, table } in kept {
            let Summary { title: Title::Own(name), variables, cases, edges, table: table_id, .. } =
                summary.clone()
            else {
                continue;
            };
            let table =
                table.filter(|_| !written.contains(&table_id)).and_then(|bytes| Table::from_stored(&bytes));
            let study = KeptStudy { name, time, variables, cases, edges, link, table_id, table };
            // One more for the comma between two studies.
            let Some(left) = room.checked_sub(json(&study).len() + 1) else { continue };
            room = left;
            written.extend(study.table.as_ref().map(|_| study.table_id.clone()));
            file.studies.push(study);
            saved.push(summary);
        }
        Ok(Saved { json: json(&file).into(), kept: saved })
    }
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("a workspace is plain data")
}

#[derive(Serialize, Deserialize)]
pub struct Open(pub ByteBuf);

impl Job for Open {
    const NAME: &'static str = "open-workspace";
    const PROGRAM: Program = Program::Files;
    type Progress = ();
    type Output = Result<Workspace, Fault>;

    fn run(self, _: &mut Context<()>) -> Self::Output {
        #[derive(Deserialize)]
        struct Stamp {
            format: String,
            version: u64,
        }
        // An editor may have added a byte order mark.
        let json = self.0.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&self.0);
        match serde_json::from_slice::<Stamp>(json) {
            Ok(stamp) if stamp.format != FORMAT => return Err(Fault::NotAWorkspace),
            Ok(stamp) if stamp.version > VERSION => return Err(Fault::Newer),
            Err(_) if !json.windows(FORMAT.len()).any(|text| text == FORMAT.as_bytes()) => {
                return Err(Fault::NotAWorkspace);
            }
            _ => {}
        }
        let file: File = serde_json::from_slice(json).map_err(|_| Fault::Damaged)?;
        let link_under = |name: &str| file.labs.get(name)?.as_str().filter(|link| lab_of(link) == Some(name));
        let links = file.labs.keys().filter_map(|name| link_under(name)).map(String::from).collect();
        if !FIRST_LABS.iter().all(|name| link_under(name).is_some()) {
            return Err(Fault::Damaged);
        }
        let read =
            |table: Option<Table>| table.map(|table| table.into_stored().ok_or(Fault::Damaged)).transpose();
        let mut tables = Vec::from_iter(read(file.table)?);
        let table = tables.first().map(|table| table.bytes.clone());
        let mut kept = Vec::new();
        for KeptStudy { name, time, variables, cases, edges, link, table_id, table } in file.studies {
            let table = read(table)?;
            if lab_of(&link) != Some(STUDIES_LAB) || table.as_ref().is_some_and(|table| table.id != table_id)
            {
                return Err(Fault::Damaged);
            }
            tables.extend(table);
            let table = tables.iter().find(|table| table.id == table_id).map(|table| table.bytes.clone());
            let summary = Summary {
                title: Title::own(&name),
                variables,
                cases,
                edges,
                table: table_id,
                link: Hash::of(&link),
            };
            kept.push(Bundle { summary, time, link, table });
        }
        Ok(Workspace { links, page: file.page, table, kept })
    }
}

fn lab_of(link: &str) -> Option<&str> {
    link.split('?').next()?.strip_prefix("#/")
}
