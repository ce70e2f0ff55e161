//! Making a challenge, and answering one.

use axum::Router;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use maud::html;
use serde::Deserialize;
use touchline_text::t;

use super::layout::{Page, refusal};
use super::parts;
use super::session::{NoFields, Session, SignedForm};
use crate::formats::online::{Acceptance, ChallengeStatus, NewChallenge};
use crate::server::Shared;
use crate::server::error::{Error, Result};
use crate::server::store::{self, accounts, challenges, teams};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/challenges/new", get(new).post(create))
        .route("/challenges/{id}", get(show).post(accept))
        .route("/challenges/{id}/decline", post(decline))
        .route("/challenges/{id}/withdraw", post(withdraw))
}

/// A box that is not ticked is not sent.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Fields {
    opponent: String,
    entry: String,
    time: String,
    offset: String,
    knockout: Option<String>,
    own_traits: Option<String>,
}

async fn new(State(server): State<Shared>, session: Session, Query(fields): Query<Fields>) -> Result<Response> {
    new_page(&server, &session, &Fields { opponent: fields.opponent, ..Fields::default() }, None).await
}

async fn new_page(server: &Shared, session: &Session, fields: &Fields, error: Option<&Error>) -> Result<Response> {
    let user = session.user.clone();
    let (teams, others) = server.read(move |db| Ok((teams::own(db, &user)?, accounts::newest(db)?))).await?;
    Ok(Page::new(t!("web-new-challenge"), Some(session)).refused(error).with(html! {
        form.card.narrow method="post" {
            h1 { (t!("web-new-challenge")) }
            @if parts::can_play(&teams) {
                (session.form_token())
                label { (t!("web-opponent-name")) input name="opponent" value=(fields.opponent) list="users" required autocomplete="off" autocapitalize="none"; }
                datalist #users { @for name in others.iter().filter(|&name| *name != session.user.name) { option value=(name) {} } }
                (parts::entry_field(&teams, parts::entry_from(&fields.entry).ok().as_ref()))
                (parts::time_field(t!("web-kick-off-field"), &fields.time, false))
                label.tick { input type="checkbox" name="knockout" checked[fields.knockout.is_some()]; (t!("web-knockout-field")) }
                label.tick { input type="checkbox" name="own_traits" checked[fields.own_traits.is_some()]; (t!("web-offer-own-traits")) }
                (refusal(error))
                button.primary { (t!("online-send-challenge")) }
                p.dim { (t!("web-challenge-note")) }
            } @else { (parts::needs_a_team()) }
        }
    }))
}

async fn create(State(server): State<Shared>, SignedForm(session, fields): SignedForm<Fields>) -> Result<Response> {
    let (user, sent) = (session.user.clone(), fields.clone());
    let made = server.write(move |db| {
        let (entry, kick_off) = (parts::entry_from(&sent.entry)?, parts::time_from(&sent.time, &sent.offset)?);
        let (knockout, level_traits) = (Some(sent.knockout.is_some()), Some(sent.own_traits.is_none()));
        challenges::create(
            db,
            &user,
            &NewChallenge { opponent: sent.opponent, entry, kick_off, knockout, level_traits },
        )
    });
    match made.await {
        Ok(challenge) => Ok(back_to(&challenge.id)),
        Err(error) => new_page(&server, &session, &fields, Some(&error)).await,
    }
}

async fn show(State(server): State<Shared>, session: Session, Path(id): Path<String>) -> Result<Response> {
    challenge_page(&server, &session, id, None).await
}

async fn challenge_page(server: &Shared, session: &Session, id: String, error: Option<&Error>) -> Result<Response> {
    let user = session.user.clone();
    let (challenge, teams) =
        server.read(move |db| Ok((challenges::get(db, &user, &id)?, teams::own(db, &user)?))).await?;
    if let Some(id) = &challenge.match_id {
        return Ok(Redirect::to(&format!("/matches/{id}")).into_response());
    }
    let (is_mine, here) =
        (challenge.challenger.as_ref() == Some(&session.user.name), format!("/challenges/{}", challenge.id));
    let seconds_to_go = challenge.kick_off.map_or(0, |at| at.as_second() - store::now());
    let look_again = match challenge.status {
        ChallengeStatus::Accepted => Some(seconds_to_go.clamp(1, 60)),
        ChallengeStatus::Open if is_mine => Some(10),
        _ => None,
    };
    let users = [&challenge.challenger, &challenge.opponent].map(|name| parts::user_link(name.as_ref()));
    Ok(Page::new(t!("web-challenge-title"), Some(session)).refused(error).with(html! {
        form.card.narrow method="post" action=(here) data-reload=[look_again] {
            h1 { (parts::sentence(users, |[challenger, opponent]| t!("web-challenge-heading", challenger, opponent))) }
            dl {
                dt { (t!("web-home-team")) } dd { (challenge.team) }
                dt { (t!("web-kick-off")) } dd { @if let Some(at) = challenge.kick_off { (parts::time(at)) } @else { (t!("online-when-accepted")) } }
                dt { (t!("web-if-drawn")) } dd { @if challenge.knockout { (t!("web-extra-time")) } @else { (t!("web-draw-stands")) } }
                dt { (t!("web-traits")) } dd { @if challenge.level_traits { (t!("web-traits-equal")) } @else { (t!("web-traits-own-if-agreed")) } }
                dt { (t!("web-seed-hash")) } dd { code { (challenge.seed_hash) } }
            }
            (session.form_token())
            (refusal(error))
            @match challenge.status {
                ChallengeStatus::Open if is_mine => {
                    p { (parts::sentence([parts::time(challenge.expires)], |[time]| t!("web-waiting-until", time))) }
                    p.buttons { (parts::copy_link_button()) button formaction={ (here) "/withdraw" } { (t!("online-withdraw")) } }
                },
                ChallengeStatus::Open => {
                    @if parts::can_play(&teams) { (parts::entry_field(&teams, None)) } @else { (parts::needs_a_team()) }
                    @if !challenge.level_traits { label.tick { input type="checkbox" name="own_traits"; (t!("web-agree-own-traits")) } }
                    p.buttons {
                        @if parts::can_play(&teams) { button.primary { (t!("online-accept")) } }
                        button formaction={ (here) "/decline" } formnovalidate { (t!("online-decline")) }
                    }
                },
                ChallengeStatus::Accepted if seconds_to_go <= 0 => p.done role="status" { (t!("web-being-played")) },
                ChallengeStatus::Accepted => p.done role="status" { (t!("web-accepted")) },
                status => p.warning { (t!("web-challenge-ended", status = status.label())) },
            }
        }
    }))
}

async fn accept(
    State(server): State<Shared>,
    Path(id): Path<String>,
    SignedForm(session, fields): SignedForm<Fields>,
) -> Result<Response> {
    let (user, which) = (session.user.clone(), id.clone());
    let accepted = server.write(move |db| {
        let acceptance =
            Acceptance { entry: parts::entry_from(&fields.entry)?, level_traits: Some(fields.own_traits.is_none()) };
        challenges::accept(db, &user, &which, &acceptance)
    });
    match accepted.await {
        Ok(challenge) => Ok(back_to(&challenge.id)),
        Err(error) => challenge_page(&server, &session, id, Some(&error)).await,
    }
}

async fn decline(
    State(server): State<Shared>,
    Path(id): Path<String>,
    SignedForm(session, _): SignedForm<NoFields>,
) -> Result<Redirect> {
    server.write(move |db| challenges::decline(db, &session.user, &id)).await.map(|_| Redirect::to("/"))
}

async fn withdraw(
    State(server): State<Shared>,
    Path(id): Path<String>,
    SignedForm(session, _): SignedForm<NoFields>,
) -> Result<Redirect> {
    server.write(move |db| challenges::withdraw(db, &session.user, &id)).await.map(|_| Redirect::to("/"))
}

fn back_to(id: &str) -> Response {
    Redirect::to(&format!("/challenges/{id}")).into_response()
}
