//! The user's own teams.

use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use maud::html;
use serde::Deserialize;
use touchline_text::t;

use super::layout::{Page, refusal};
use super::session::{Session, SignedForm};
use crate::club::{Attribute, ReadyTactic, Team, printable};
use crate::formats::online::in_a_url;
use crate::server::error::{Error, Result};
use crate::server::limits::Address;
use crate::server::store::teams::{self, NewTeam};
use crate::server::{Shared, middleware, teams as making};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route(
            "/teams",
            get(async |State(server): State<Shared>, session: Session| list(&server, &session, [None, None]).await),
        )
        .route("/teams/generate", post(generate))
        .route("/teams/upload", post(upload))
        .route("/teams/delete", post(delete))
        .route("/team", get(show))
        .route("/team/file", get(download))
}

/// It is no part of the path, since a short name may be `..`.
#[derive(Deserialize)]
struct Which {
    team: String,
}

/// With why a team was not generated, or not uploaded.
async fn list(server: &Shared, session: &Session, errors: [Option<&Error>; 2]) -> Result<Response> {
    let user = session.user.clone();
    let own = server.read(move |db| teams::own(db, &user)).await?;
    Ok(Page::new(t!("web-your-teams"), Some(session)).refused(errors[0].or(errors[1])).with(html! {
        section.card {
            h1 { (t!("web-your-teams")) }
            @if own.is_empty() { p.dim { (t!("web-no-teams")) } }
            ul.rows {
                @for team in &own {
                    li { a href={ "/team?team=" (in_a_url(&team.short_name)) } {
                        span { (team.name) small { @if team.strategies.is_empty() { (t!("web-no-strategy-ready")) } @else { (team.strategies.join(" · ")) } } }
                        span.tag { (team.short_name) }
                    } }
                }
            }
        }
        div.columns {
            form.card method="post" action="/teams/generate" {
                h2 { (t!("web-generate-title")) }
                (session.form_token())
                label { (t!("web-generate-name")) input name="name" maxlength="60"; }
                label { (t!("web-generate-tactic")) select name="tactic" { @for ready in ReadyTactic::all() { option value=(ready.name) { (ready.label()) } } } }
                (refusal(errors[0]))
                button.primary[own.is_empty()] { (t!("web-generate")) }
            }
            form.card method="post" action="/teams/upload" enctype="multipart/form-data" {
                h2 { (t!("web-upload-title")) }
                (session.form_token())
                label { (t!("web-upload-file")) input type="file" name="file" required; }
                label { (t!("web-upload-name")) input name="name" maxlength="60"; }
                (refusal(errors[1]))
                button { (t!("web-upload")) }
                p.dim { (t!("web-upload-note")) }
            }
        }
    }))
}

#[derive(Deserialize)]
struct Generation {
    name: String,
    tactic: String,
}

async fn generate(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    SignedForm(session, form): SignedForm<Generation>,
) -> Result<Response> {
    match enter(&server, address, &session, move |own| {
        Ok((making::generated(&form.tactic, &form.name, own)?, Vec::new()))
    })
    .await
    {
        Ok((team, _)) => Ok(Redirect::to(&format!("/team?team={}", in_a_url(&team.short_name))).into_response()),
        Err(error) => list(&server, &session, [Some(&error), None]).await,
    }
}

async fn upload(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    session: Session,
    mut form: Multipart,
) -> Result<Response> {
    let unreadable = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => middleware::too_large(),
        _ => Error::invalid(t!("server-unreadable-form")),
    };
    let (mut token, mut name, mut file_name, mut bytes) = <(String, String, String, axum::body::Bytes)>::default();
    while let Some(field) = form.next_field().await.map_err(unreadable)? {
        match field.name() {
            Some("csrf") => token = field.text().await.map_err(unreadable)?,
            Some("name") => name = field.text().await.map_err(unreadable)?,
            Some("file") => {
                (file_name, bytes) = (
                    printable(field.file_name().unwrap_or(t!("server-unnamed-file"))),
                    field.bytes().await.map_err(unreadable)?,
                )
            }
            _ => {}
        }
    }
    session.check_form_token(&token)?;
    match enter(&server, address, &session, move |own| making::from_an_upload(&bytes, &file_name, &name, own)).await {
        Ok((team, warnings)) => Ok(team_page(&session, &team, &warnings)),
        Err(error) => list(&server, &session, [None, Some(&error)]).await,
    }
}

/// `make` is given the names and short names of his teams.
async fn enter(
    server: &Shared,
    address: Address,
    session: &Session,
    make: impl FnOnce(&[(String, String)]) -> Result<(Team, Vec<String>)> + Send + 'static,
) -> Result<(Team, Vec<String>)> {
    server.rates.large_requests.count(&address)?;
    let (user, owner) = (session.user.clone(), session.user.clone());
    let own = server.read(move |db| teams::own(db, &user)).await?;
    let own = Vec::from_iter(own.into_iter().map(|team| (team.name, team.short_name)));
    let (new, made) =
        server.large_work.run(move || make(&own).and_then(|made| Ok((NewTeam::of(&made.0)?, made)))).await?;
    server.write(move |db| teams::put(db, &owner, &new)).await.map(|_| made)
}

async fn show(State(server): State<Shared>, session: Session, Query(which): Query<Which>) -> Result<Response> {
    let user = session.user.id;
    let team = server.read(move |db| teams::parse(&teams::file(db, user, &which.team)?)).await?;
    Ok(team_page(&session, &team, &[]))
}

fn team_page(session: &Session, team: &Team, warnings: &[String]) -> Response {
    let drafts = team.problems();
    Page::new(&team.name, Some(session)).with(html! {
        section.card {
            h1 { (team.name) " " span.tag { (team.short_name) } }
            @for warning in warnings { p.warning { (t!("web-import-warning", warning)) } }
            @if let Some(draft) = drafts.first() { p.warning { (t!("web-team-has-drafts", problem = draft)) } }
            p.dim { (t!("web-team-note")) }
            form.buttons method="post" action="/teams/delete" data-confirm=(t!("web-delete-team-question")) {
                (session.form_token())
                input type="hidden" name="team" value=(team.short_name);
                a.button.primary href="/challenges/new" { (t!("web-new-challenge")) }
                a.button href={ "/team/file?team=" (in_a_url(&team.short_name)) } { (t!("web-download")) }
                button.danger { (t!("delete")) }
            }
        }
        div.columns {
            section.card {
                h2 { (t!("web-squad")) }
                table.attributes {
                    thead {
                        tr { th { "#" } th.wide { (t!("player")) } @for attribute in Attribute::ALL { th { abbr title=(attribute.label()) { (attribute.abbreviation()) } } } }
                    }
                    tbody { @for player in &team.players {
                        tr { td { (player.number) } td.wide { (player.name) } @for attribute in Attribute::ALL { td { (player.attributes[attribute]) } } }
                    } }
                }
            }
            section.card {
                h2 { (t!("web-strategies")) }
                ul.rows { @for strategy in &team.strategies {
                    @let ready = ReadyTactic::all().iter().find(|ready| Some(&ready.name) == strategy.start.as_ref());
                    li { span {
                        (strategy.name)
                        small { @match (ready, &strategy.start) {
                            (Some(ready), _) => (ready.about()),
                            (None, Some(start)) => (t!("web-starting-tactic", tactic = start)),
                            (None, None) => (t!("web-draft")),
                        } }
                    } }
                } }
            }
        }
    })
}

async fn download(State(server): State<Shared>, session: Session, Query(which): Query<Which>) -> Result<Response> {
    let name = format!("attachment; filename*=UTF-8''{}.toml", in_a_url(&which.team));
    let file = server.read(move |db| teams::file(db, session.user.id, &which.team)).await?;
    Ok(([(header::CONTENT_TYPE, "application/toml; charset=utf-8"), (header::CONTENT_DISPOSITION, &name)], file)
        .into_response())
}

async fn delete(State(server): State<Shared>, SignedForm(session, which): SignedForm<Which>) -> Result<Redirect> {
    server.write(move |db| teams::delete(db, &session.user, &which.team)).await.map(|()| Redirect::to("/teams"))
}
