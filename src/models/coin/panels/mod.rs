//! The panels under the lab.

mod ahead;
mod compare;
mod data;
pub mod evidence;
mod over_time;
mod summary;

use crate::parts;
use crate::prelude::*;
use kit::link::Keyword;
use models::coin::HasCoin;
use models::coin::panels::Timeline;
use models::coin::{Panel, Setting};

pub fn view(app: &Shared<App>) -> Html {
    let lab = app.coin();
    let tab = |&panel: &Panel| Tab {
        word: panel.keyword(),
        name: name(panel),
        is_open: lab.settings.panel == Some(panel),
        open: on(Setting::Panel(Some(panel))),
    };
    let content = parts::panel(app);
    panels(Panel::ALL.iter().map(tab).collect(), on(Setting::Panel(None)), content)
}

pub fn content(app: &Shared<App>) -> Html {
    let lab = app.coin();
    match lab.settings.panel {
        None => Html::default(),
        Some(Panel::Data) => data::view(app),
        Some(Panel::Summary) => summary::view(lab),
        Some(Panel::OverTime) => over_time::view(lab),
        Some(Panel::Compare) => compare::view(lab),
        Some(Panel::Ahead) => ahead::view(lab),
        Some(Panel::Evidence) => evidence::view(lab),
    }
}

fn name(panel: Panel) -> String {
    match panel {
        Panel::Data => t!("coin.own-data"),
        Panel::Summary => t!("coin.summary"),
        Panel::OverTime => t!("coin.over-time"),
        Panel::Compare => t!("coin.compare"),
        Panel::Ahead => t!("coin.ahead"),
        Panel::Evidence => t!("coin.evidence"),
    }
}

/// The axis spans every flip, so that it holds still during a replay.
fn flips_axis<T>(timeline: &Timeline<T>) -> Axis {
    let end = f64::from(timeline.total.max(1));
    if timeline.logarithmic {
        Axis::log(t!("coin.flips-log-axis"), 1.0, end)
    } else {
        Axis::whole(t!("coin.flips-axis"), 0.0, end)
    }
}

/// A panel's words and numbers beside its chart.
fn beside(text: Html, chart: Html) -> Html {
    html! { <div class="columns coin-panel"><div class="stack">{text}</div>{chart}</div> }
}

/// A table whose cells are plain text.
fn text_table(label: String, head: &[String], rows: &[[String; 3]]) -> Html {
    let cells = |row: &[String]| row.iter().map(Html::from).collect();
    table(label, cells(head), rows.iter().map(|row| cells(row)).collect())
}
