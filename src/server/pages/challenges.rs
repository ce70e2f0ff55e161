//! Making a challenge, and answering one.

use axum::Router;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use maud::html;
use serde::Deserialize;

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
    Ok(Page::new("Challenge somebody", Some(session)).refused(error).with(html! {
        form.card.narrow method="post" {
            h1 { "Challenge somebody" }
            @if parts::can_play(&teams) {
                (session.form_token())
                label { "Opponent's name" input name="opponent" value=(fields.opponent) list="users" required autocomplete="off" autocapitalize="none"; }
                datalist #users { @for name in others.iter().filter(|&name| *name != session.user.name) { option value=(name) {} } }
                (parts::entry_field(&teams, parts::entry_from(&fields.entry).ok().as_ref()))
                (parts::time_field("Kick-off; leave it empty to play on acceptance", &fields.time, false))
                label.tick { input type="checkbox" name="knockout" checked[fields.knockout.is_some()]; "Extra time and penalties if it is level" }
                label.tick { input type="checkbox" name="own_traits" checked[fields.own_traits.is_some()]; "Offer to play with our own traits, not level ones" }
                (refusal(error))
                button.primary { "Send the challenge" }
                p.dim { "Your team is frozen as it is now. Your opponent sees only its names, numbers and kit." }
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
    Ok(Page::new("A challenge", Some(session)).refused(error).with(html! {
        form.card.narrow method="post" action=(here) data-reload=[look_again] {
            h1 { (parts::user_link(challenge.challenger.as_ref())) " challenges " (parts::user_link(challenge.opponent.as_ref())) }
            dl {
                dt { "Home team" } dd { (challenge.team) }
                dt { "Kick-off" } dd { @if let Some(at) = challenge.kick_off { (parts::time(at)) } @else { "On acceptance" } }
                dt { "If level" } dd { @if challenge.knockout { "Extra time and penalties" } @else { "A draw" } }
                dt { "Traits" } dd { @if challenge.level_traits { "Level" } @else { "Each team's own, if both agree" } }
                dt { "Seed's hash" } dd { code { (challenge.seed_hash) } }
            }
            (session.form_token())
            (refusal(error))
            @match challenge.status {
                ChallengeStatus::Open if is_mine => {
                    p { "Waiting for an answer, until " (parts::time(challenge.expires)) "." }
                    p.buttons { (parts::copy_link_button()) button formaction={ (here) "/withdraw" } { "Withdraw" } }
                },
                ChallengeStatus::Open => {
                    @if parts::can_play(&teams) { (parts::entry_field(&teams, None)) } @else { (parts::needs_a_team()) }
                    @if !challenge.level_traits { label.tick { input type="checkbox" name="own_traits"; "Agree to play with our own traits" } }
                    p.buttons {
                        @if parts::can_play(&teams) { button.primary { "Accept" } }
                        button formaction={ (here) "/decline" } formnovalidate { "Decline" }
                    }
                },
                ChallengeStatus::Accepted if seconds_to_go <= 0 => p.done role="status" { "The match is being played…" },
                ChallengeStatus::Accepted => p.done role="status" { "Accepted. It will be played whether or not you are here." },
                status => p.warning { "This challenge is " (status.word()) "." },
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
