//! The whole workspace as one JSON file: each lab's link at any length, and the table that a link only names.

use super::edit::check_names;
use super::{Origin, digits, stored};
use crate::app::Page;
use crate::job::{Context, Job};
use crate::link::Keyword;
use crate::{Action, App};
use bayes::{Dataset, Variable};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tables::{Limit, MAX_BYTES};

const FORMAT: &str = "bayes-lab-workspace";
const VERSION: u64 = 1;
const LABS: [Page; 2] = [Page::Coin, Page::Network];

/// What passes between the page and the worker, which alone knows JSON.
#[derive(Serialize, Deserialize)]
pub struct Workspace {
    /// The coin lab's, then the network lab's.
    links: [String; 2],
    coin_is_open: bool,
    /// As `stored` has it.
    table: Option<ByteBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    NotAWorkspace,
    Newer,
    Damaged,
}

impl Workspace {
    pub fn of(app: &App) -> Self {
        let data = &app.network.study().data;
        let named = Origin::of(data).filter(|origin| !origin.is_spelled_out(&data.table));
        // The language belongs to whoever opens the file.
        let app = App { language: None, ..app.clone() };
        Self {
            links: LABS.map(|lab| app.link_to(lab, None)),
            coin_is_open: app.page == Page::Coin,
            table: named.map(|origin| stored::encode(origin, &data.table).into()),
        }
    }

    /// What opens the workspace, as one undo step in each lab.
    pub fn actions(self, app: &App) -> Vec<Action> {
        let mut actions = Vec::from(self.links.map(Action::Load));
        actions.extend(
            self.table
                .and_then(|bytes| stored::decode(&bytes))
                .map(|data| super::Action::Accept(data).into()),
        );
        actions.push(Action::Go(if self.coin_is_open { Page::Coin } else { Page::Network }));
        actions.push(Action::SetView(app.view));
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
    fn new(origin: &Origin, table: &Dataset) -> Self {
        let column = |(position, Variable { name, states }): (usize, Variable)| {
            let mut cases = String::new();
            table.column(position).iter().for_each(|&state| digits::push(&mut cases, state, states.len()));
            Column { name, states, cases }
        };
        Self {
            name: origin.name.clone(),
            read: origin.decisions.clone(),
            all_cases: origin.all_cases,
            variables: table.variables().iter().cloned().enumerate().map(column).collect(),
            counts: table.weights().map(<[u32]>::to_vec),
        }
    }

    fn stored(self) -> Option<ByteBuf> {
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
        Some(stored::encode(&origin, &table).into())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Save(pub Workspace);

impl Job for Save {
    const NAME: &'static str = "save-workspace";
    type Progress = ();
    /// A file that could not be opened again is not written.
    type Output = Result<ByteBuf, Limit>;

    fn run(self, _: &mut Context<()>) -> Self::Output {
        let Workspace { links: [coin, network], coin_is_open, table } = self.0;
        let data = table.and_then(|bytes| stored::decode(&bytes));
        let table = data.and_then(|data| Some(Table::new(Origin::of(&data)?, &data.table)));
        let page = if coin_is_open { Page::Coin } else { Page::Network }.keyword().into();
        let file = File { format: FORMAT.into(), version: VERSION, page, coin, network, table };
        let json = serde_json::to_vec_pretty(&file).expect("a workspace is plain data");
        if json.len() > MAX_BYTES { Err(Limit::Bytes) } else { Ok(json.into()) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Open(pub ByteBuf);

impl Job for Open {
    const NAME: &'static str = "open-workspace";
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
        let opens = |(link, lab): (&String, Page)| {
            link.split('?').next().and_then(|path| path.strip_prefix("#/")) == Some(lab.keyword())
        };
        if !links.iter().zip(LABS).all(opens) {
            return Err(Fault::Damaged);
        }
        let table = file.table.map(|table| table.stored().ok_or(Fault::Damaged)).transpose()?;
        Ok(Workspace { links, coin_is_open: file.page == Page::Coin.keyword(), table })
    }
}
