//! The first page: what needs the user now.

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use maud::{Markup, html};
use touchline_text::t;

use super::layout::Page;
use super::parts;
use super::session::Visitor;
use crate::formats::online::{Challenge, ChallengeStatus};
use crate::server::Shared;
use crate::server::error::Result;
use crate::server::store::{challenges, matches, teams};

pub fn routes() -> Router<Shared> {
    Router::new().route("/", get(home))
}

async fn home(State(server): State<Shared>, Visitor(session): Visitor) -> Result<Response> {
    let Some(session) = session else { return Ok(Page::new(t!("online-welcome"), None).with(welcome())) };
    let user = session.user.clone();
    let (teams, challenges, results) = server
        .read(move |db| Ok((teams::own(db, &user)?, challenges::of_a_user(db, &user)?, matches::of_a_user(db, &user)?)))
        .await?;
    let listed = challenges.iter().filter(|challenge| challenge.status != ChallengeStatus::Played);
    let (current, ended): (Vec<_>, Vec<_>) =
        listed.partition(|it| matches!(it.status, ChallengeStatus::Open | ChallengeStatus::Accepted));
    Ok(Page::new(t!("web-play"), Some(&session)).with(html! {
        div.columns {
            section.card {
                h1 { (t!("online-challenges")) }
                @if current.is_empty() { p.dim { (t!("web-no-challenges")) } }
                ul.rows { @for challenge in current.into_iter().chain(ended.into_iter().take(3)) { (row(challenge, &session.user.name)) } }
                @if parts::can_play(&teams) { a.button.primary href="/challenges/new" { (t!("web-new-challenge")) } } @else { (parts::needs_a_team()) }
            }
            section.card { h2 { (t!("online-your-matches")) } (parts::results(&results)) }
        }
    }))
}

fn welcome() -> Markup {
    html! {
        section.card.narrow {
            h1 { (t!("online-welcome")) }
            p { (t!("web-welcome-note")) }
            p.buttons { a.button.primary href="/sign-up" { (t!("web-sign-up")) } a.button href="/sign-in" { (t!("web-sign-in")) } }
        }
    }
}

fn row(challenge: &Challenge, me: &String) -> Markup {
    let is_mine = challenge.challenger.as_ref() == Some(me);
    let other = if is_mine { &challenge.opponent } else { &challenge.challenger }
        .as_deref()
        .unwrap_or(t!("online-former-user"));
    html! {
        li {
            a href={ "/challenges/" (challenge.id) } {
                span {
                    @if is_mine { (t!("online-you-challenged", name = other)) } @else { (t!("web-challenged-you", name = other)) }
                    @if let Some(at) = challenge.kick_off { small { (parts::time(at)) } }
                }
                @match challenge.status {
                    ChallengeStatus::Open if is_mine => span.tag { (t!("web-tag-waiting")) },
                    ChallengeStatus::Open => span.tag.lit { (t!("web-tag-answer")) },
                    status => span.tag { (status.label()) },
                }
            }
        }
    }
}
