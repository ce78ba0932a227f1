//! A two-valued column as the coin's flips.

use super::{choice, click, open_panel, show, shown};
use crate::errors::excerpt;
use crate::prelude::*;
use bayes::Dataset;
use network::HasNetwork;

/// For the coin lab: the network lab's table, or the way to bring another.
pub fn column_as_flips(app: &App) -> Html {
    html! {
        <>
            {picker(app.network().study().table())}
            {button(t!("data.bring-table"), click(open_panel))}
        </>
    }
}

pub(super) fn picker(table: &Rc<Dataset>) -> Html {
    let (mut sides, mut names) = (Vec::new(), Vec::new());
    for (position, variable) in
        table.variables().iter().enumerate().filter(|(_, variable)| variable.states.len() == 2)
    {
        // Of 0 and 1, heads is 1.
        for heads in if variable.states[0] == "0" { [1, 0] } else { [0, 1] } {
            sides.push((position, heads));
            names.push(format!(
                "{} = {}",
                excerpt(&variable.name),
                excerpt(&variable.states[usize::from(heads)])
            ));
        }
    }
    let selected = shown().heads.min(sides.len().saturating_sub(1));
    let Some(&(variable, heads)) = sides.get(selected) else { return Html::default() };
    let table = table.clone();
    let open = move || match network::flips::of_column(&table, variable, heads) {
        Ok(link) => _ = dispatch(kit::Action::Send(link)),
        Err(excess) => report(excess),
    };
    html! {
        <>
            <h3>{t!("data.as-flips")}</h3>
            <div class="row">
                {labelled(t!("data.heads"), choice(t!("data.heads"), names, selected, |heads| show(|shown| shown.heads = heads)))}
                {button(t!("data.open-in-coin"), click(open))}
            </div>
            {note(t!("data.flips-in-link"))}
        </>
    }
}
