//! The score beside the graph: its total, the last change, and each family's share.

use crate::browser;
use crate::network::scores;
use crate::prelude::*;
use kit::link::Keyword;
use kit::number::HYPERPARAMETER;
use network::family::{self, exact_score};
use network::scoring::{Action, ScoreKind, Scoring};
use network::summary::FamilyShare;
use network::{NetworkLab, Panel};

/// K2 and BDeu, the present score if it is another, and the way to the rest.
fn score_menu(current: ScoreKind) -> Html {
    let common = |kind: &ScoreKind| matches!(kind, ScoreKind::K2 | ScoreKind::Bdeu) || *kind == current;
    let kinds: Vec<ScoreKind> = ScoreKind::ALL.iter().copied().filter(common).collect();
    let mut options: Vec<_> =
        kinds.iter().map(|&kind| (kind.keyword().to_owned(), scores::name(kind))).collect();
    options.push(("more".into(), t!("score.more")));
    let selected = kinds.iter().position(|&kind| kind == current).unwrap_or(0);
    let onchange = Callback::from(move |chosen: usize| match kinds.get(chosen) {
        Some(&kind) => _ = dispatch(Action::Choose(kind)),
        None => {
            dispatch(network::Action::ShowPanel(Some(Panel::Compare)));
            browser::after_render(reveal_panel);
        }
    });
    html! { <Select label={t!("score.score")} {options} {selected} {onchange} /> }
}

pub fn prior_slider(scoring: &Scoring) -> Html {
    let (name, value, action): (_, _, fn(f64) -> Action) = match scoring.kind {
        ScoreKind::Bdeu | ScoreKind::Bds => ("ess", scoring.ess, Action::SetEss),
        ScoreKind::Bd => ("α", scoring.alpha, Action::SetAlpha),
        _ => return Html::default(),
    };
    let onchange = Callback::from(move |value| _ = dispatch(action(value)));
    slider_field(name.into(), value, Scale::Log { from: -2, to: 3 }, HYPERPARAMETER, onchange)
}

fn verdict(change: Option<f64>, is_bayesian: bool) -> String {
    match change {
        None => t!("score.no-change-yet"),
        Some(0.0) => t!("score.tied"),
        Some(change) if !is_bayesian && change > 0.0 => t!("score.higher"),
        Some(_) if !is_bayesian => t!("score.lower"),
        Some(change) if change > 0.0 => t!("score.likelier", factor = format::exp(change)),
        Some(change) => t!("score.less-likely", factor = format::exp(change), inverse = format::exp(-change)),
    }
}

fn family(lab: &NetworkLab, family: &FamilyShare) -> Html {
    let study = lab.study();
    let open = on(family::Action::OpenFamily(family.child)).reform(|event: MouseEvent| {
        browser::after_render(reveal_panel);
        event
    });
    let change =
        family.change.map(|change| t!("score.family-changed", change = scores::gain(&study.scoring, change)));
    html! {
        <li>
            <button type="button" class={classes!(change.is_some().then_some("changed"))} onclick={open}>
                <span class="name">{scores::family_name(study.table(), family.child, family.parents)}</span>
                <span class="change">{change.unwrap_or_default()}</span>
                <span>{scores::value(&study.scoring, family.score)}</span>
                <progress aria-hidden="true" max="1000" value={((family.share * 1000.0) as u32).to_string()} />
            </button>
        </li>
    }
}

pub fn card(lab: &NetworkLab) -> Html {
    let (study, summary) = (lab.study(), lab.summary());
    let (scoring, is_bayesian) = (&study.scoring, lab.scorer().score().is_bayesian());
    let quantity = if is_bayesian {
        format!("{} P(D | G)", scores::log_symbol(scoring.base))
    } else {
        scores::name(scoring.kind)
    };
    let (total, verdict) = (scores::value(scoring, summary.total), verdict(summary.change, is_bayesian));
    let spoken = format!("{quantity} = {total}. {verdict}");
    let exact = exact_score(lab.scorer(), &study.graph)
        .filter(|exact| exact.numerator < 100 && exact.denominator > 1);
    let exact = exact.map(|exact| format!(" = {}", scores::fraction(exact)));
    html! {
        <section class="card score-card" aria-label={t!("score.score")}>
            <div class="card-head">
                {labelled(t!("score.score"), score_menu(scoring.kind))}
                <span class="detail">{lesson_link("network/theorem", t!("score.lesson"))}</span>
            </div>
            {prior_slider(scoring)}
            <div class="total">
                <p class="row">
                    <span>{quantity}{" ="}</span>
                    <span class="big">{readout("score", summary.total, total)}</span>
                    if let Some(change) = summary.change {
                        <b class={classes!("delta", scores::gain_class(change))}>{scores::gain(scoring, change)}</b>
                    }
                </p>
                if is_bayesian {
                    <p>{"P(D | G) = "}<b>{format::exp(summary.total)}</b><span class="note">{exact.unwrap_or_default()}</span></p>
                }
                <p class={classes!("verdict", summary.change.is_none().then_some("note"))}>{verdict}</p>
            </div>
            <ul class="families" aria-label={t!("score.families")}>{for summary.families.iter().map(|share| family(lab, share))}</ul>
            {note(scores::caption(scoring))}
            <Announce text={spoken} />
        </section>
    }
}
