//! The ladder, and each user's page.

use axum::Router;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::routing::get;
use maud::html;
use serde::Deserialize;
use touchline_text::t;

use super::layout::Page;
use super::parts;
use super::session::Visitor;
use crate::formats::online::in_a_url;
use crate::server::Shared;
use crate::server::error::Result;
use crate::server::store::accounts::{self, LADDER_PAGE};

pub fn routes() -> Router<Shared> {
    Router::new().route("/ladder", get(ladder)).route("/users/{name}", get(user))
}

#[derive(Deserialize)]
struct Which {
    page: Option<u16>,
}

async fn ladder(
    State(server): State<Shared>,
    Visitor(session): Visitor,
    Query(which): Query<Which>,
) -> Result<Response> {
    let page = u32::from(which.page.unwrap_or(1).max(1));
    let rated = server.read(move |db| accounts::ladder(db, page)).await?;
    let me = session.as_ref().map(|session| &session.user.name);
    Ok(Page::new(t!("web-ladder"), session.as_ref()).with(html! {
        section.card.medium {
            h1 { (t!("web-ladder")) }
            @if rated.is_empty() { p.dim { (t!("web-ladder-empty")) } } @else {
                table {
                    thead {
                        tr { th { "#" } th.wide { (t!("name")) } th { (t!("column-won")) } th { (t!("column-drawn")) } th { (t!("column-lost")) } th { (t!("web-rating")) } }
                    }
                    tbody { @for (user, place) in rated.iter().zip((page - 1) * LADDER_PAGE + 1..) {
                        tr.you[me == Some(&user.name)] {
                            td { (place) } td.wide { (parts::user_link(Some(&user.name))) }
                            td { (user.won) } td { (user.drawn) } td { (user.lost) } td { strong { (user.rating) } }
                        }
                    } }
                }
            }
            p.buttons {
                @if page > 1 { a.button href={ "?page=" (page - 1) } { (t!("web-previous-page")) } }
                @if rated.len() == LADDER_PAGE as usize { a.button href={ "?page=" (page + 1) } { (t!("web-next-page")) } }
            }
        }
    }))
}

async fn user(State(server): State<Shared>, Visitor(session): Visitor, Path(name): Path<String>) -> Result<Response> {
    let profile = server.read(move |db| accounts::profile(db, &name)).await?;
    let rated = &profile.rated;
    Ok(Page::new(&rated.name, session.as_ref()).with(html! {
        div.columns {
            section.card {
                h1 { (rated.name) }
                p { (parts::sentence([html! { strong { (rated.rating) } }], |[rating]| {
                    t!("web-user-record", rating, won = rated.won, drawn = rated.drawn, lost = rated.lost)
                })) }
                @if session.as_ref().is_none_or(|session| session.user.name != rated.name) {
                    a.button.primary href={ "/challenges/new?opponent=" (in_a_url(&rated.name)) } { (t!("web-challenge-user")) }
                }
                @for team in &profile.teams {
                    details {
                        summary { (team.name) }
                        ul.squad { @for player in &team.players { li { span.dim { (player.number) } " " (player.name) } } }
                    }
                }
            }
            section.card { h2 { (t!("web-results")) } (parts::results(&profile.results)) }
        }
    }))
}
