//! The bar at the top of every page.

use super::{keys, theme};
use crate::browser::storage;
use crate::parts::page_name;
use crate::prelude::*;
use crate::{i18n, share};
use kit::Action;
use kit::link::Keyword;
use kit::{Language, Page, View};

fn page_link(app: &App, page: Page) -> Html {
    let onclick = move |event: MouseEvent| {
        // A modified click opens the address in another tab. A plain one keeps the lab as it is.
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            dispatch(Action::Go(page));
        }
    };
    let current = (app.page == page).then_some("page");
    html! { <a href={format!("#/{}", page.name)} aria-current={current} {onclick}>{page_name(page)}</a> }
}

#[component]
pub fn Header(AppProps { app }: &AppProps) -> Html {
    let help_open = use_state(|| false);
    let show_help = |open| {
        let help_open = help_open.clone();
        Callback::from(move |()| help_open.set(open))
    };
    if app.view == Some(View::Embed) {
        return html! {
            <header class="site-header"><a href={app.link_to(app.page, None)} target="_blank">{t!("app.open-site")}</a></header>
        };
    }
    let projecting = app.view == Some(View::Projector);
    let choose_language = |language: Language| {
        storage::LOCAL.set("language", language.keyword());
        Action::SetLanguage(language)
    };
    let projector = on(Action::SetView((!projecting).then_some(View::Projector)));
    html! {
        <header class="site-header">
            <span class="brand">{icon(Icon::Logo)}{"Bayes Lab"}</span>
            <nav aria-label={t!("app.pages")}>{for app.pages().map(|page| page_link(app, page))}</nav>
            <div class="tools">
                {share::control(app)}
                {menu(t!("app.language"), app.language.unwrap_or_else(i18n::language), |language| language.own_name.into(), choose_language)}
                {button(t!("app.projector"), projector).icon(Icon::Projector).class("wide-only").pressed(projecting)}
                {button(t!("app.theme"), Callback::from(|_| theme::toggle())).icon(Icon::Theme)}
                {button(t!("app.shortcuts"), show_help(true).reform(|_| ())).icon(Icon::Help).class("wide-only").key("help")}
            </div>
            if *help_open {
                <Dialog title={t!("app.shortcuts")} onclose={show_help(false)}>{keys::help()}</Dialog>
            }
        </header>
    }
}
