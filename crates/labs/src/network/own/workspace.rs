//! The workspace as one JSON file: each lab's link at any length, the kept studies, and the tables
//! that those links only name.

use super::edit::check_names;
use super::{Origin, digits, stored};
use crate::app::Page;
use crate::hash::Hash;
use crate::job::{Context, Job, Program};
use crate::keep::{Bundle, Summary, Title};
use crate::link::Keyword;
use crate::{Action, App};
use bayes::{Dataset, Variable};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tables::{Limit, MAX_BYTES};

const FORMAT: &str = "bayes-lab-workspace";
const VERSION: u64 = 2;
const LABS: [Page; 2] = [Page::Coin, Page::Network];

/// What passes between the page and the worker, which alone knows JSON.
#[derive(Serialize, Deserialize)]
pub struct Workspace {
    /// The coin lab's, then the network lab's.
    links: [String; 2],
    coin_is_open: bool,
    /// As `stored` has it.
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
        let data = &app.network.study().data;
        let named = Origin::of(data).filter(|origin| !origin.is_spelled_out(&data.table));
        // The language belongs to whoever opens the file.
        let mut app = App { language: None, ..app.clone() };
        // A link that still awaits its file must not be given the table on screen.
        app.network.own.awaited = None;
        Self {
            links: LABS.map(|lab| app.link_to(lab, None)),
            coin_is_open: app.page == Page::Coin,
            table: named.map(|origin| stored::encode(origin, &data.table).into()),
            kept: Vec::new(),
        }
    }

    /// What opens the workspace, as one undo step in each lab.
    pub fn actions(self) -> Vec<Action> {
        let mut actions = Vec::from(self.links.map(Action::Open));
        if let Some(data) = self.table.and_then(|bytes| stored::decode(&bytes)) {
            actions.push(super::Action::Found(Some(data)).into());
        }
        actions.push(super::Action::Adopt.into());
        actions.push(Action::Go(if self.coin_is_open { Page::Coin } else { Page::Network }));
        actions
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    page: String,
    coin: String,
    network: String,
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
        let data = stored::decode(bytes)?;
        let (origin, table) = (Origin::of(&data)?, &data.table);
        let column = |(position, Variable { name, states }): (usize, Variable)| {
            let mut cases = String::new();
            table.column(position).iter().for_each(|&state| digits::push(&mut cases, state, states.len()));
            Column { name, states, cases }
        };
        Some(Self {
            name: origin.name.clone(),
            read: origin.decisions.clone(),
            all_cases: origin.all_cases,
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
            .filter(|table| !table.variables().is_empty())?;
        check_names(table.variables()).ok()?;
        let origin = Origin {
            name: self.name,
            all_cases: self.all_cases,
            decisions: self.read,
            ..Origin::typed(&table)
        };
        Some(StoredTable { bytes: stored::encode(&origin, &table).into(), id: origin.id })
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
        let Workspace { links: [coin, network], coin_is_open, table, kept } = self.0;
        let on_screen = table.as_ref().and_then(|bytes| stored::decode(bytes));
        let mut written: Vec<_> = on_screen.iter().map(|data| stored::id(&data.table)).collect();
        let table = table.and_then(|bytes| Table::from_stored(&bytes));
        let page = if coin_is_open { Page::Coin } else { Page::Network }.keyword().into();
        let mut file =
            File { format: FORMAT.into(), version: VERSION, page, coin, network, table, studies: Vec::new() };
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
        let links = [file.coin, file.network];
        if !links.iter().zip(LABS).all(|(link, lab)| opens(link, lab)) {
            return Err(Fault::Damaged);
        }
        let read =
            |table: Option<Table>| table.map(|table| table.into_stored().ok_or(Fault::Damaged)).transpose();
        let mut tables = Vec::from_iter(read(file.table)?);
        let table = tables.first().map(|table| table.bytes.clone());
        let mut kept = Vec::new();
        for KeptStudy { name, time, variables, cases, edges, link, table_id, table } in file.studies {
            let table = read(table)?;
            if !opens(&link, Page::Network) || table.as_ref().is_some_and(|table| table.id != table_id) {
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
        Ok(Workspace { links, coin_is_open: file.page == Page::Coin.keyword(), table, kept })
    }
}

fn opens(link: &str, lab: Page) -> bool {
    link.split('?').next().and_then(|path| path.strip_prefix("#/")) == Some(lab.keyword())
}
