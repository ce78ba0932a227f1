//! The data as a CSV file.

use crate::keeping::workspace::run;
use crate::prelude::*;
use crate::{browser, store};
use kit::link::Keyword;
use network::HasNetwork;
use network::Origin;
use network::data::jobs::WriteCsv;
use tables::MAX_BYTES;

pub fn download() {
    let data = store::app().network().study().data.clone();
    let name = match &data.origin {
        Origin::Example(example) => format!("{}.csv", example.keyword()),
        Origin::Own(origin) if !origin.name.is_empty() => {
            // Another name, so that the learner's own file is not overwritten by a part of itself.
            format!("{}-cases.csv", origin.name.rsplit_once('.').map_or(&*origin.name, |(stem, _)| stem))
        }
        _ => "cases.csv".into(),
    };
    run(WriteCsv(data.table), move |csv| match csv {
        Ok(csv) => {
            browser::download(&name, &browser::blob(&csv.bytes, "text/csv"));
            if let Some(loss) = csv.loss {
                report(loss);
            }
        }
        Err(_) => report(|| t!("import.csv-too-large", most = MAX_BYTES / 1_000_000)),
    });
}
