//! The learner's own flips, as a sequence or as counts.

use crate::errors::excerpt;
use crate::models::coin::words;
use crate::parts::{self, Part};
use crate::prelude::*;
use crate::widgets::draft;
use gloo::utils::document;
use js_sys::JsString;
use models::coin::HasCoin;
use models::coin::{Action, COUNT, Data};

pub fn view(app: &Shared<App>) -> Html {
    let counts = app.coin().counts();
    let count_field = |head| {
        html! {
            <label class="labelled">
                <span>{words::side(head)}</span>
                <input id={count_id(head)} type="text" inputmode="numeric" autocomplete="off" placeholder="0"
                    onfocus={draft::begin} onkeydown={draft::press} />
            </label>
        }
    };
    let onsubmit = |event: SubmitEvent| {
        event.prevent_default();
        use_counts();
    };
    html! {
        <div class="columns coin-entry">
            <Sequence language={crate::i18n::language()} />
            <form class="stack" {onsubmit}>
                <h3>{t!("coin.counts")}</h3>
                <div class="row">{count_field(true)}{count_field(false)}</div>
                <button type="submit">{t!("coin.use-counts")}</button>
            </form>
            <div class="stack detail">{parts::view(Part::ColumnPicker, app)}</div>
            <div class="stack">
                <h3>{t!("coin.order")}</h3>
                <p class="note detail">{t!("coin.order-help")}</p>
                {button(t!("coin.shuffle"), on(Action::Shuffle)).repeats().disabled(counts.heads == 0 || counts.tails == 0)}
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SequenceProps {
    language: kit::Language,
}

#[component]
fn Sequence(_: &SequenceProps) -> Html {
    let text = use_mut_ref(|| JsString::from(""));
    let kept = text.clone();
    let ontext = Callback::from(move |text| _ = kept.replace(text));
    let enter = Callback::from(move |_| _ = dispatch(Action::Enter(String::from(&*text.borrow()))));
    html! {
        <div class="stack">
            <h3>{t!("coin.sequence")}</h3>
            <PasteBox label={t!("coin.sequence")} placeholder={t!("coin.sequence-example")} {ontext} />
            <p class="note detail">{t!("coin.sequence-help")}</p>
            {button(t!("coin.use-sequence"), enter)}
        </div>
    }
}

fn count_id(head: bool) -> &'static str {
    if head { "coin-heads" } else { "coin-tails" }
}

fn typed(id: &str) -> String {
    let value = |field: web_sys::Element| js_sys::Reflect::get(&field, &"value".into()).ok()?.as_string();
    document().get_element_by_id(id).and_then(value).unwrap_or_default()
}

fn use_counts() {
    let texts = [true, false].map(|head| typed(count_id(head)));
    if texts.iter().all(|text| text.trim().is_empty()) {
        return report(|| t!("coin.nothing-typed"));
    }
    let mut counts = [0; 2];
    for (side, text) in texts.into_iter().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        let Some(count) = COUNT.read(&text) else {
            return report(move || {
                t!(
                    "app.bad-number",
                    name = words::side(side == 0),
                    value = excerpt(&text),
                    reason = COUNT.explain()
                )
            });
        };
        counts[side] = count as u64;
    }
    dispatch(Action::Open { prior: None, data: Data::Counts { heads: counts[0], tails: counts[1] } });
}
