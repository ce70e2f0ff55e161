//! Leagues and cups.

use axum::Router;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use maud::{Markup, html};
use serde::Deserialize;
use touchline_text::t;

use super::layout::{Page, refusal};
use super::parts;
use super::session::{NoFields, Session, SignedForm, Visitor};
use crate::formats::online::{
    Competition, CompetitionKind, CompetitionLine, CompetitionStatus, NewCompetition, OwnTeam, Round,
};
use crate::server::Shared;
use crate::server::error::{Error, Result};
use crate::server::store::{competitions, teams};

/// Between rounds, in minutes.
fn gaps() -> [(&'static str, String); 6] {
    [
        ("1440", t!("web-gap-day").to_owned()),
        ("10080", t!("web-gap-week").to_owned()),
        ("60", t!("web-gap-hour").to_owned()),
        ("15", t!("count-minutes", count = 15)),
        ("5", t!("count-minutes", count = 5)),
        ("1", t!("count-minutes", count = 1)),
    ]
}

pub fn routes() -> Router<Shared> {
    let list = async |State(server): State<Shared>, session: Session| {
        list_page(&server, &session, &Fields::default(), None).await
    };
    Router::new()
        .route("/competitions", get(list).post(create))
        .route("/competitions/{id}", get(show).post(join))
        .route("/competitions/{id}/leave", post(leave))
        .route("/competitions/{id}/cancel", post(cancel))
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Fields {
    name: String,
    kind: String,
    two_legs: Option<String>,
    time: String,
    offset: String,
    gap: String,
    entry: String,
}

async fn list_page(server: &Shared, session: &Session, fields: &Fields, error: Option<&Error>) -> Result<Response> {
    let user = session.user.clone();
    let his = server.read(move |db| competitions::of_a_user(db, &user)).await?;
    Ok(Page::new(t!("web-competitions-title"), Some(session)).refused(error).with(html! {
        div.columns {
            section.card {
                h1 { (t!("web-your-competitions")) }
                @if his.is_empty() { p.dim { (t!("web-no-competitions")) } }
                ul.rows { @for line in &his {
                    li { a href={ "/competitions/" (line.id) } { span { (line.name) small { (line.format().title()) } } span.tag { (status_of(line)) } } }
                } }
            }
            form.card method="post" {
                h2 { (t!("web-new-competition")) }
                (session.form_token())
                label { (t!("name")) input name="name" value=(fields.name) required maxlength="60"; }
                label { (t!("web-kind")) select name="kind" { option value="league" { (t!("web-league")) } option value="cup" selected[fields.kind == "cup"] { (t!("web-cup")) } } }
                label.tick { input type="checkbox" name="two_legs" checked[fields.two_legs.is_some()]; (t!("web-two-legs")) }
                (parts::time_field(t!("web-first-round"), &fields.time, true))
                label { (t!("web-gap")) select name="gap" { @for (minutes, name) in gaps() { option value=(minutes) selected[fields.gap == minutes] { (name) } } } }
                (refusal(error))
                button.primary { (t!("web-create-competition")) }
            }
        }
    }))
}

async fn create(State(server): State<Shared>, SignedForm(session, fields): SignedForm<Fields>) -> Result<Response> {
    let (user, sent) = (session.user.clone(), fields.clone());
    let made = server.write(move |db| {
        let starts =
            parts::time_from(&sent.time, &sent.offset)?.ok_or_else(|| Error::invalid(t!("server-no-start")))?;
        let kind = if sent.kind == "cup" { CompetitionKind::Cup } else { CompetitionKind::League };
        let (two_legs, minutes_between_rounds) = (Some(sent.two_legs.is_some()), sent.gap.parse().unwrap_or(0));
        competitions::create(
            db,
            &user,
            &NewCompetition { name: sent.name, kind, two_legs, starts, minutes_between_rounds },
        )
    });
    match made.await {
        Ok(competition) => Ok(back_to(&competition)),
        Err(error) => list_page(&server, &session, &fields, Some(&error)).await,
    }
}

async fn show(State(server): State<Shared>, visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    competition_page(&server, &visitor, id, None).await
}

async fn competition_page(server: &Shared, visitor: &Visitor, id: String, error: Option<&Error>) -> Result<Response> {
    let user = visitor.user();
    let read = move |db: &_| {
        Ok((competitions::get(db, user.as_ref(), &id)?, user.map(|user| teams::own(db, &user)).transpose()?))
    };
    let (competition, teams) = server.read(read).await?;
    let (line, session) = (&competition.line, visitor.0.as_ref());
    let next = competition.rounds.iter().find(|round| round.fixtures.iter().any(|fixture| fixture.match_id.is_none()));
    let is_under_way = matches!(line.status, CompetitionStatus::Open | CompetitionStatus::Running);
    Ok(Page::new(&line.name, session).refused(error).with(html! {
        div.columns {
            div {
                section.card {
                    h1 { (line.name) " " span.tag { (status_of(line)) } }
                    p.dim { (parts::sentence([parts::user_link(line.organiser.as_ref())], |[organiser]| {
                        t!("web-competition-about", format = line.format().title(), organiser)
                    })) }
                    @match (line.status, &competition.winner, next) {
                        (CompetitionStatus::Open, ..) => p { (parts::sentence([parts::time(line.starts)], |[time]| t!("web-join-until", time))) },
                        (CompetitionStatus::Cancelled, ..) => p.warning { (t!("web-cancelled-note")) },
                        (_, Some(winner), _) => p.done {
                            (parts::sentence([parts::user_link(competition.winning_user.as_ref())], |[name]| t!("web-won-by", name, team = winner)))
                        },
                        (_, _, Some(next)) => p { (parts::sentence([parts::time(next.kick_off)], |[time]| t!("web-next-round", round = next.name, time))) },
                        _ => {},
                    }
                    (entry_form(&competition, session, teams.unwrap_or_default(), error))
                    @if let Some(session) = session.filter(|it| is_under_way && line.organiser.as_ref() == Some(&it.user.name)) {
                        form method="post" action={ "/competitions/" (line.id) "/cancel" } data-confirm=(t!("web-cancel-competition-question")) {
                            (session.form_token())
                            p { button.danger { (t!("web-cancel-competition")) } }
                        }
                    }
                }
                section.card { (members(&competition, session.map(|session| &session.user.name))) }
            }
            @if !competition.rounds.is_empty() { section.card { @for each in &competition.rounds { (round(each)) } } }
        }
    }))
}

fn entry_form(
    competition: &Competition,
    session: Option<&Session>,
    mut teams: Vec<OwnTeam>,
    error: Option<&Error>,
) -> Markup {
    let (entry, here) = (competition.your_entry.as_ref(), format!("/competitions/{}", competition.line.id));
    let is_open = competition.line.status == CompetitionStatus::Open;
    teams.retain(|team| is_open || entry.is_some_and(|entry| entry.team == team.short_name));
    let is_lost = entry.is_some_and(|entry| {
        !teams.iter().any(|team| {
            team.short_name == entry.team && team.strategies.iter().any(|it| Some(it) == entry.strategy.as_ref())
        })
    });
    html! {
        (refusal(error))
        @match session {
            None if is_open => a.button.primary href={ "/sign-in?next=" (here) } { (t!("web-sign-in-to-join")) },
            Some(_) if is_open && !parts::can_play(&teams) => (parts::needs_a_team()),
            Some(session) if is_open || (competition.line.status == CompetitionStatus::Running && parts::can_play(&teams)) => {
                form method="post" action=(here) {
                    (session.form_token())
                    @if is_lost { p.warning { (t!("web-strategy-lost")) } }
                    (parts::entry_field(&teams, entry))
                    p.buttons {
                        @if entry.is_some() { button { (t!("web-change-entry")) } } @else { button.primary { (t!("web-join")) } }
                        @if entry.is_some() && is_open { button formaction={ (here) "/leave" } { (t!("web-leave")) } }
                        (parts::copy_link_button())
                    }
                    p.dim { (t!("web-entry-note")) }
                }
            },
            _ => {},
        }
    }
}

fn members(competition: &Competition, me: Option<&String>) -> Markup {
    let has_a_table = competition.line.kind == CompetitionKind::League && !competition.rounds.is_empty();
    html! {
        h2 { @if has_a_table { (t!("web-table")) } @else { (t!("teams")) } }
        @if competition.members.is_empty() { p.dim { (t!("web-no-members")) } }
        table {
            @if has_a_table { thead { tr {
                th { "#" } th.wide { (t!("team")) }
                @for heading in [t!("column-won"), t!("column-drawn"), t!("column-lost"), t!("goals"), t!("column-points")] { th { (heading) } }
            } } }
            tbody { @for (member, place) in competition.members.iter().zip(1..) {
                tr.you[me.is_some() && me == member.user.as_ref()] {
                    @if has_a_table { td { (place) } }
                    td.wide {
                        (member.team)
                        small {
                            (parts::user_link(member.user.as_ref()))
                            @if !member.suspended.is_empty() && competition.winner.is_none() {
                                " · " (t!("web-suspended", count = member.suspended.len(), names = member.suspended.join(", ")))
                            }
                        }
                    }
                    @if has_a_table {
                        td { (member.won) } td { (member.drawn) } td { (member.lost) }
                        td { (member.goals_for) ":" (member.goals_against) } td { strong { (member.points) } }
                    }
                }
            } }
        }
    }
}

fn round(round: &Round) -> Markup {
    html! {
        h2 { (round.name) " " span.dim { (parts::time(round.kick_off)) } }
        ul.rows { @for fixture in &round.fixtures {
            li { a.result href=[fixture.match_id.as_ref().map(|id| format!("/matches/{id}"))] {
                span.home { (fixture.teams[0]) small { (fixture.users[0].as_deref().unwrap_or_default()) } }
                span.score {
                    @if let Some(goals) = &fixture.goals { (goals[0]) "–" (goals[1]) } @else { (t!("web-versus")) }
                    @if let Some(ending) = &fixture.ending { small { (ending) } }
                }
                span { (fixture.teams[1]) small { (fixture.users[1].as_deref().unwrap_or_default()) } }
            } }
        } }
        @if round.fixtures.iter().any(|fixture| fixture.match_id.is_none()) {
            details.hashes { summary { (t!("web-seed-hashes")) } @for fixture in &round.fixtures { p { code { (fixture.seed_hash) } } } }
        }
    }
}

async fn cancel(
    State(server): State<Shared>,
    Path(id): Path<String>,
    SignedForm(session, _): SignedForm<NoFields>,
) -> Result<Redirect> {
    server.write(move |db| competitions::cancel(db, &session.user, &id)).await.map(|()| Redirect::to("/competitions"))
}

async fn join(
    State(server): State<Shared>,
    Path(id): Path<String>,
    SignedForm(session, fields): SignedForm<Fields>,
) -> Result<Response> {
    let (user, which) = (session.user.clone(), id.clone());
    match server.write(move |db| competitions::join(db, &user, &which, &parts::entry_from(&fields.entry)?)).await {
        Ok(competition) => Ok(back_to(&competition)),
        Err(error) => competition_page(&server, &Visitor(Some(session)), id, Some(&error)).await,
    }
}

async fn leave(
    State(server): State<Shared>,
    Path(id): Path<String>,
    SignedForm(session, _): SignedForm<NoFields>,
) -> Result<Redirect> {
    server.write(move |db| competitions::leave(db, &session.user, &id)).await.map(|()| Redirect::to("/competitions"))
}

fn back_to(competition: &Competition) -> Response {
    Redirect::to(&format!("/competitions/{}", competition.line.id)).into_response()
}

fn status_of(line: &CompetitionLine) -> &'static str {
    match line.status {
        CompetitionStatus::Open => t!("web-competition-open"),
        CompetitionStatus::Running => t!("web-competition-running"),
        CompetitionStatus::Finished => t!("web-competition-finished"),
        CompetitionStatus::Cancelled => t!("web-competition-cancelled"),
    }
}
