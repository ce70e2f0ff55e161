//! A match's page, which anybody may open.

use axum::extract::{Path, State};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use maud::{Markup, html};
use serde_json::Value;
use touchline_text::{decimal, t};

use super::layout::Page;
use super::parts;
use super::session::{NoFields, Session, SignedForm, Visitor};
use crate::formats::online::{Match, MatchSide};
use crate::server::error::Result;
use crate::server::limits::{Address, RECORDING_DAYS};
use crate::server::store::matches;
use crate::server::{Shared, api};

/// Each with its key among the statistics, and its decimal places.
fn figures() -> [(&'static str, &'static str, usize); 11] {
    [
        (t!("web-stat-possession"), "possession", 0),
        (t!("web-stat-xg"), "xg", 2),
        (t!("web-stat-shots"), "shots", 0),
        (t!("web-stat-on-target"), "shots_on_target", 0),
        (t!("web-stat-passes"), "passes", 0),
        (t!("web-stat-pass-completion"), "pass_completion", 0),
        (t!("web-stat-tackles"), "tackles_won", 0),
        (t!("web-stat-corners"), "corners", 0),
        (t!("web-stat-fouls"), "fouls", 0),
        (t!("web-stat-yellow-cards"), "yellow_cards", 0),
        (t!("web-stat-red-cards"), "red_cards", 0),
    ]
}

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/matches/{id}", get(show))
        .route("/matches/{id}/recording", get(download))
        .route("/matches/{id}/reveal", post(reveal))
}

async fn show(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Response> {
    server.rates.large_requests.count(&address)?;
    let user = visitor.user();
    let (played, commentary) =
        server.read(move |db| Ok((matches::get(db, user.as_ref(), &id)?, matches::commentary(db, &id)?))).await?;
    let (home, away) = (&played.home, &played.away);
    let title = format!("{} {}–{} {}", home.team.name, home.goals, away.goals, away.team.name);
    Ok(Page::new(&title, visitor.0.as_ref()).with(html! {
        section.card {
            h1.result {
                span.home { span.kit hidden {} (home.team.name) small { (parts::user_link(home.user.as_ref())) } (scorers(home, away)) }
                span.score { (home.goals) "–" (away.goals) small { (ending(&played)) } }
                span { span.kit hidden {} (away.team.name) small { (parts::user_link(away.user.as_ref())) } (scorers(away, home)) }
            }
        }
        div.columns.replay-first {
            div {
                section.card { @if played.has_recording { (replay(&played)) } @else { p.dim { (t!("web-replay-expired", days = RECORDING_DAYS)) } } }
                section.card { (about(&played, visitor.0.as_ref())) }
            }
            div {
                section.card {
                    h2 { (t!("web-statistics")) }
                    table.figures { tbody { @for (name, key, places) in figures() {
                        @let figure = |side: &MatchSide| decimal(side.statistics.get(key).and_then(Value::as_f64).unwrap_or(0.0), places);
                        tr { td { (figure(home)) } th scope="row" { (name) } td { (figure(away)) } }
                    } } }
                }
                section.card {
                    h2 { (t!("web-commentary")) }
                    ol #commentary tabindex="0" { @for remark in &commentary {
                        li.key[remark.is_key] data-tick=(remark.tick) { span.dim { (remark.minute) "′" } span { (remark.text) } }
                    } }
                }
            }
        }
    }))
}

fn ending(played: &Match) -> String {
    match (played.home.shootout, played.away.shootout) {
        _ if played.abandoned => t!("web-abandoned").to_owned(),
        (Some(home), Some(away)) => t!("web-on-penalties", home, away),
        _ => (if played.extra_time { t!("web-after-extra-time") } else { "" }).to_owned(),
    }
}

fn scorers(side: &MatchSide, other: &MatchSide) -> Markup {
    html! {
        @for goal in side.statistics.get("scorers").and_then(Value::as_array).into_iter().flatten() {
            @let squad = if goal["own_goal"] == true { &other.team.players } else { &side.team.players };
            small.scorer {
                (squad.iter().find(|player| goal["player"] == player.number).map_or("", |player| &player.shirt_name))
                " " (goal["minute"].as_str().unwrap_or_default()) "′"
                @if goal["own_goal"] == true { " " (t!("web-own-goal-mark")) } @else if goal["penalty"] == true { " " (t!("web-penalty-mark")) }
            }
        }
    }
}

fn replay(played: &Match) -> Markup {
    let teams = serde_json::to_string(&[&played.home.team, &played.away.team]).unwrap_or_default();
    html! {
        div #replay data-match=(played.id) data-ticks=(played.ticks) data-teams=(teams) data-fetch-failed=(t!("web-replay-failed")) {
            p.board { strong #clock { "00:00" } span #saying {} strong #score { "0–0" } }
            canvas role="img" aria-label=(t!("web-replay-picture")) {}
            input #position type="range" min="0" max=(played.ticks - 1) value="0" aria-label=(t!("web-replay-position"));
            p.buttons {
                button.primary #play type="button" data-play=(t!("web-replay-play")) data-pause=(t!("pause")) { (t!("web-replay-play")) }
                button #next type="button" title=(t!("web-highlights-hint")) { (t!("web-highlights")) }
                select #speed aria-label=(t!("web-replay-speed")) { @for speed in [1, 3, 10, 30] { option value=(speed) selected[speed == 3] { (speed) "×" } } }
            }
            noscript { p.dim { (t!("web-replay-needs-script")) } }
        }
        script src="/replay.js" defer {}
    }
}

fn about(played: &Match, session: Option<&Session>) -> Markup {
    let sides = [[&played.home, &played.away], [&played.away, &played.home]];
    let his = session.and_then(|session| {
        Some((session, sides.into_iter().find(|[side, _]| side.user.as_ref() == Some(&session.user.name))?))
    });
    html! {
        dl {
            dt { (t!("web-played-at")) } dd {
                (parts::time(played.played)) @if let Some(id) = &played.competition { " · " a href={ "/competitions/" (id) } { (t!("web-see-competition")) } }
            }
            dt { (t!("web-traits")) } dd { @if played.level_traits { (t!("web-traits-equal")) } @else { (t!("web-traits-own")) } }
            dt { (t!("web-seed-hash")) } dd { code { (played.seed_hash) } }
            @if let Some((seed, digest)) = played.seed.zip(played.digest.as_ref()) {
                dt { (t!("seed")) } dd { code { (seed) } }
                dt { (t!("web-digest")) } dd { code { (digest) } }
            }
        }
        form method="post" action={ "/matches/" (played.id) "/reveal" } data-confirm=(t!("web-reveal-question")) {
            p.buttons {
                (parts::copy_link_button())
                @if played.has_recording { a.button href={ "/matches/" (played.id) "/recording" } { (t!("web-download-recording")) } }
                @if let Some((session, _)) = his.filter(|(_, [own, other])| !own.revealed && other.user.is_some() && played.has_recording) {
                    (session.form_token()) button { (t!("web-reveal")) }
                }
            }
            @match his.map(|(_, sides)| sides.map(|side| side.revealed)) {
                Some([true, true]) if played.has_full_recording => p.dim { (t!("web-both-revealed")) },
                Some([true, false]) => p.dim { (t!("web-you-revealed")) },
                Some([false, true]) => p.dim { (t!("web-opponent-revealed")) },
                _ => {},
            }
        }
    }
}

async fn download(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Response> {
    api::recording_file(&server, address, visitor.user(), id).await
}

async fn reveal(
    State(server): State<Shared>,
    Path(id): Path<String>,
    SignedForm(session, _): SignedForm<NoFields>,
) -> Result<Redirect> {
    server.reveal(session.user, id.clone()).await.map(|()| Redirect::to(&format!("/matches/{id}")))
}
