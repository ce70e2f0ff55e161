//! Who does what to the ball, and when. It is read from the events, which recordings of every age have.

use glam::{Vec2, Vec3, vec3};

use super::track::{REACH, TICK, centre_of_the_ball, find, place};
use crate::club::Role;
use crate::engine::pitch::{GOAL_HALF_WIDTH, GOAL_HEIGHT, HALF_LENGTH, PENALTY_SPOT};
use crate::engine::{
    BodyPart, EventKind, Frame, MatchState, PlayerAction, PlayerFrame, RestartKind, Side, TackleOutcome, TouchKind,
};
use crate::workflows::viewing::NearbyTicks;

/// Above this many metres the ball's centre is met with the head or the chest, when nothing says how it was played.
const TOO_HIGH_TO_KICK: f32 = 1.5;
const TOO_HIGH_TO_TRAP: f32 = 1.05;
/// A keeper dives for a ball of over so many m/s that is over so many metres from him.
const WORTH_A_DIVE: (f32, f32) = (6.0, 0.85);
/// He does not try for one that passes further off than this.
const HOPELESS: f32 = 5.0;
/// A tackler goes to ground for a ball that is over this many metres from him.
const WORTH_A_SLIDE: f32 = 1.2;
/// By how many metres a player misses a ball that he does not get.
const MISS: f32 = 0.35;
/// The ticks before a throw-in at which the ball is picked up.
pub const PICK_UP: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// How hard, 0–1.
    Kick(f32),
    /// A foot put out to the ball.
    Trap,
    Slide,
    Header,
    Chest,
    Catch,
    Dive,
    /// With where the ball lay, for a throw-in.
    Throw(Option<Vec3>),
    Fall,
}

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub who: (Side, u8),
    pub kind: Move,
    /// From the tick on show.
    pub tick: i32,
    /// Where he meets the ball's centre, or believes that he will.
    pub ball: Vec3,
    /// Unit vectors: the way that the ball comes, and the way that it goes.
    pub coming: Vec2,
    pub going: Vec2,
}

/// In order of time.
pub fn nearby(ticks: &NearbyTicks) -> Vec<Contact> {
    let mut contacts = Vec::new();
    for (offset, tick) in (-REACH..=REACH).filter_map(|offset| Some((offset, ticks.get(offset)?))) {
        let (frame, first) = (&tick.frame, contacts.len());
        let (ball, before) = (centre_of_the_ball(frame), ticks.get(offset - 1).map_or(frame, |tick| &tick.frame));
        let ball_at = |offset| ticks.get(offset).map_or(ball, |tick| centre_of_the_ball(&tick.frame));
        // The tick of a contact is cut short, so the one before says how fast the ball came.
        let coming = (ball_at(offset - 1) - ball_at(offset - 2)).truncate() / TICK;
        let going = (ball_at(offset + 1) - ball) / TICK;
        let contact = |him: &PlayerFrame, kind, ball: Vec3| {
            let from_him = (ball.truncate() - place(him)).normalize_or(him.facing.into());
            let (coming, going) = (coming.normalize_or(-from_him), going.truncate().normalize_or(from_him));
            Contact { who: (him.side, him.number), kind, tick: offset, ball, coming, going }
        };
        let short_of_it = |him: &PlayerFrame, metres| ball.move_towards(place(him).extend(ball.z), metres);
        let strike = |body, restart| match body {
            BodyPart::Head => Move::Header,
            BodyPart::Hands if restart == Some(RestartKind::ThrowIn) => Move::Throw(Some(ball_at(offset - PICK_UP))),
            BodyPart::Hands if ball.z > TOO_HIGH_TO_KICK => Move::Throw(None),
            BodyPart::Hands => Move::Catch,
            _ => Move::Kick((going.length() / 26.0).clamp(0.3, 1.0)),
        };
        for event in &tick.events {
            let (who, kind) = match event.kind {
                EventKind::Pass { team, player, body, restart, .. }
                | EventKind::Shot { team, player, body, restart, .. } => ((team, player), strike(body, restart)),
                EventKind::Clearance { team, player, .. } => (
                    (team, player),
                    strike(if ball.z > TOO_HIGH_TO_KICK { BodyPart::Head } else { BodyPart::Foot }, None),
                ),
                EventKind::Touch { team, player, kind: TouchKind::Catch | TouchKind::Parry, .. } => {
                    ((team, player), find(frame, (team, player)).map_or(Move::Catch, |him| save(him, ball, coming)))
                }
                EventKind::Touch { team, player, .. } if ball.z > TOO_HIGH_TO_KICK => ((team, player), Move::Header),
                EventKind::Touch { team, player, .. } if ball.z > TOO_HIGH_TO_TRAP => ((team, player), Move::Chest),
                EventKind::Touch { team, player, .. } => ((team, player), Move::Trap),
                EventKind::Tackle { team, player, outcome, .. } => {
                    let Some(him) = find(frame, (team, player)) else { continue };
                    let slides = place(him).distance(ball.truncate()) > WORTH_A_SLIDE;
                    let aim = if outcome == TackleOutcome::Won { ball } else { short_of_it(him, MISS) };
                    contacts.push(contact(him, if slides { Move::Slide } else { Move::Trap }, aim));
                    continue;
                }
                EventKind::Foul { team, opponent, advantage: false, .. } => ((team.other(), opponent), Move::Fall),
                _ => continue,
            };
            contacts.extend(find(frame, who).map(|him| contact(him, kind, ball)));
        }
        for him in frame.players().iter().filter(|him| him.action == PlayerAction::Header) {
            let who = (him.side, him.number);
            let has_just_jumped = find(before, who).is_some_and(|was| was.action != PlayerAction::Header);
            if has_just_jumped && contacts[first..].iter().all(|contact| contact.who != who) {
                contacts.push(contact(him, Move::Header, short_of_it(him, 2.0 * MISS) - MISS * Vec3::Z));
            }
        }
        if let (MatchState::Goal(side), MatchState::InPlay) = (frame.state, before.state) {
            contacts.extend(beaten_keeper(ticks, offset, side.other()));
        }
        if frame.state == MatchState::Shootout {
            let seen = seen_in_a_shootout(frame, coming, going.truncate(), ball_at(offset - 1) == ball);
            contacts.extend(seen.map(|(him, kind)| contact(him, kind, ball)));
        }
        for event in &tick.events {
            let was_saved = contacts.last().is_some_and(|last| matches!(last.kind, Move::Dive | Move::Catch));
            if let (EventKind::ShootoutKick { team, .. }, false) = (&event.kind, was_saved) {
                contacts.extend(beaten_keeper(ticks, offset, team.other()));
            }
        }
    }
    contacts.sort_by_key(|contact| contact.tick);
    contacts
}

fn save(keeper: &PlayerFrame, ball: Vec3, coming: Vec2) -> Move {
    let dives = coming.length() > WORTH_A_DIVE.0 && place(keeper).distance(ball.truncate()) > WORTH_A_DIVE.1;
    if dives { Move::Dive } else { Move::Catch }
}

/// A shoot-out has no events for its kicks and saves, so they are read from the ball's velocity before and after.
fn seen_in_a_shootout(frame: &Frame, coming: Vec2, going: Vec2, lay_still: bool) -> Option<(&PlayerFrame, Move)> {
    let ball = centre_of_the_ball(frame);
    let gap = |him: &PlayerFrame| place(him).distance(ball.truncate());
    let nearest = frame.players().iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    let is_on_the_spot = ball.truncate().abs().distance(Vec2::X * (HALF_LENGTH - PENALTY_SPOT)) < 0.1;
    let is_in_the_mouth = ball.abs().cmplt(vec3(HALF_LENGTH - 0.25, GOAL_HALF_WIDTH, GOAL_HEIGHT + 0.2)).all();
    let is_turned = coming.length() > WORTH_A_DIVE.0 && going.dot(coming) < 0.5 * coming.length_squared();
    if lay_still && is_on_the_spot && going.x * ball.x.signum() > WORTH_A_DIVE.0 {
        Some((nearest, Move::Kick(0.9)))
    } else {
        (is_turned && is_in_the_mouth && nearest.role == Role::Goalkeeper && gap(nearest) < HOPELESS)
            .then(|| (nearest, save(nearest, ball, coming)))
    }
}

/// His dive at the ball as it passed him, shortly before this tick.
fn beaten_keeper(ticks: &NearbyTicks, goal: i32, side: Side) -> Option<Contact> {
    let keeper =
        |frame: &Frame| frame.players().iter().find(|it| it.side == side && it.role == Role::Goalkeeper).copied();
    let passing = |offset: i32| {
        let (frame, before) = (&ticks.get(offset)?.frame, &ticks.get(offset - 1)?.frame);
        let (him, from, to) = (keeper(frame)?, centre_of_the_ball(before), centre_of_the_ball(frame));
        let way = (to - from).truncate();
        let share = ((place(&him) - from.truncate()).dot(way) / way.length_squared().max(1e-6)).clamp(0.0, 1.0);
        let ball = from.lerp(to, share);
        (way.length() > WORTH_A_DIVE.0 * TICK).then(|| (ball.truncate().distance(place(&him)), offset, him, ball, way))
    };
    let (gap, tick, him, ball, way) = (goal - 10..=goal).filter_map(passing).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let reached = place(&him).extend(0.8).move_towards(ball, (gap - MISS).clamp(0.2, 2.3));
    let (kind, coming) = (if gap > WORTH_A_DIVE.1 { Move::Dive } else { Move::Catch }, way.normalize());
    (gap < HOPELESS).then_some(Contact { who: (side, him.number), kind, tick, ball: reached, coming, going: coming })
}
