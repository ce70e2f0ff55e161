//! A tactic's preview: the ball is held still, and the players take up position as they would in a match.

use glam::{Vec2, vec2};

use super::action::BallAction;
use super::clock::ticks;
use super::field::{Field, claim, zones};
use super::lineup::{ELEVEN, Slot};
use super::maths::min_by_cost;
use super::player::{Players, Sight, set_piece};
use super::referee::{Award, place};
use super::restart::Restart;
use super::runner::inline::Inline;
use super::snapshot::{BallState, Hold, LastTouch, Phase, Snapshot};
use super::{Fixture, RestartKind, Side, TouchKind, reading};

/// Where the free kick of a preview is, on the right.
const FREE_KICK: Vec2 = vec2(27.0, -22.0);
/// Long enough for the scramble after a turnover to be over.
const SINCE_THE_TURNOVER: u32 = ticks(30.0);
/// The ticks that they get to find their places, and then those that are averaged.
const SETTLING: u32 = ticks(2.0);
const WATCHING: u32 = ticks(6.0);

/// Each player's mean place while `holders` have the ball at `ball`. Home attacks +x.
pub fn shape_preview(fixture: &Fixture, holders: Side, ball: Vec2) -> Vec<(Side, u8, Vec2)> {
    let (mut game, ball) = (Inline::new(fixture), zones::inside(ball, 1.0));
    let carrier = set_up(&mut game, holders, ball);
    let Inline { snapshot: now, field, players, .. } = &mut game;
    players.leave_out(carrier);
    let mut sums = [Vec2::ZERO; Slot::COUNT];
    for tick in 0..SETTLING + WATCHING {
        players.decide_and_bid(now, field);
        move_without_the_ball(now, players, field);
        if tick >= SETTLING {
            now.playing().for_each(|slot| sums[slot] += now.bodies.of(slot).position);
        }
    }
    now.playing().map(|slot| (slot.side(), now.man(slot).number, sums[slot] / WATCHING as f32)).collect()
}

/// The rest of a tick after the bids, with no turn for the ball or the referee.
pub(super) fn move_without_the_ball(now: &mut Snapshot, players: &mut Players, field: &mut impl Field) {
    players.step(now, field);
    for slot in players.who() {
        now.bodies.set(slot, players.reports.bodies.of(slot));
        now.signals[slot] = players.reports.signals[slot];
    }
    (now.tick, now.lined_up) = (now.tick + 1, false);
    reading::update(now, false);
}

/// Where the home side's outfield players stand for its corner, or else a free kick, on the right; and who takes it.
pub fn set_piece_preview(fixture: &Fixture, kind: RestartKind) -> (Vec<(u8, Vec2)>, u8) {
    let Inline { snapshot: now, referee, .. } = &mut Inline::new(fixture);
    let award = match kind {
        RestartKind::Corner => Award::corner(Side::Home, FREE_KICK),
        _ => Award::direct_free_kick(Side::Home, FREE_KICK),
    };
    referee.stop_play(now, award);
    let Phase::Dead(restart) = now.phase else { return Default::default() };
    // As the ball is struck, with a signal that calls for no short one.
    (now.phase, now.delivery) = (Phase::InPlay, Some(Restart { signal: 5, ..restart }));
    now.ball.last_touch =
        Some(LastTouch { by: restart.taker, tick: now.tick, action: BallAction::Touch(TouchKind::Control) });
    let outfield = now.lineups[Side::Home].outfield().map(|index| Slot::new(Side::Home, index));
    (
        outfield.filter_map(|slot| Some((now.man(slot).number, set_piece::place(now, slot)?))).collect(),
        now.man(restart.taker).number,
    )
}

/// Puts everybody at his anchor, and the nearest on the ball. Gives who that is.
fn set_up(Inline { snapshot: now, field, .. }: &mut Inline, holders: Side, ball: Vec2) -> Slot {
    let held_by = |by| {
        let hold = Some(Hold { by, since: 0, in_hands: false, settled_at: 0, from: None });
        BallState { position: ball.extend(0.0), hold, possession: Some(holders), ..BallState::default() }
    };
    (now.phase, now.ball) = (Phase::InPlay, held_by(now.keeper(holders)));
    let mut places = [Vec2::ZERO; Slot::COUNT];
    Slot::all().for_each(|slot| claim::remove(field, slot, now.bodies.of(slot).position));
    // The defenders first, since the attackers stand off their line.
    for side in [holders.other(), holders] {
        reading::update(now, true);
        for slot in (0..ELEVEN).map(|index| Slot::new(side, index)) {
            let anchor = if slot == now.keeper(side) { now.man(slot).base } else { Sight::new(now, slot).anchor() };
            places[slot] = anchor * now.direction[side];
            now.bodies.change(slot, |body| body.position = places[slot]);
        }
    }
    let carrier =
        min_by_cost(now.playing_for(holders), |slot| places[slot].distance(ball)).unwrap_or(now.keeper(holders));
    places[carrier] = ball - vec2(0.45 * now.direction[holders], 0.0);
    for slot in [carrier].into_iter().chain(Slot::all().filter(|&slot| slot != carrier)) {
        place(now, slot, places[slot], field);
    }
    // With his back to goal, so that nobody sets off on a run.
    now.bodies.change(carrier, |body| body.facing *= -1.0);
    (now.ball, now.tick, now.lined_up) = (held_by(carrier), SINCE_THE_TURNOVER, true);
    reading::update(now, true);
    carrier
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::engine::scenario::plain_fixture;
    use crate::engine::{Match, MatchState, Runner};

    #[test]
    fn it_puts_players_where_they_are_in_matches_with_the_ball_there() {
        let spots = [vec2(-25.0, 15.0), vec2(-12.0, -8.0), vec2(0.0, -24.0), vec2(25.0, 20.0)];
        let mut seen: BTreeMap<_, (Vec2, f32)> = BTreeMap::new();
        for seed in 0..8 {
            let mut since = (None, 0);
            let watch = |tick: &crate::engine::Tick| {
                let (frame, way) = (&tick.frame, Side::Home.direction(tick.frame.clock.period()));
                since = if frame.possession == since.0 { since } else { (frame.possession, frame.tick) };
                if frame.tick < since.1 + ticks(8.0) {
                    return;
                }
                let near = spots.iter().position(|spot| spot.distance(vec2(frame.ball.x, frame.ball.y) * way) < 6.0);
                let Some((spot, (holders, _))) =
                    near.zip(frame.ball.carrier).filter(|_| frame.state == MatchState::InPlay)
                else {
                    return;
                };
                for player in frame.players().iter().filter(|player| player.side == Side::Home) {
                    let (sum, count) = seen.entry((spot, holders, player.number)).or_default();
                    (*sum, *count) = (*sum + vec2(player.x, player.y) * way, *count + 1.0);
                }
            };
            Match::start(&plain_fixture(seed), Runner::Inline).unwrap().finish(watch).unwrap();
        }
        let mut misses = Vec::new();
        for (spot, holders) in (0..spots.len()).flat_map(|spot| Side::BOTH.map(|side| (spot, side))) {
            for (_, number, place) in
                shape_preview(&plain_fixture(0), holders, spots[spot]).into_iter().filter(|man| man.0 == Side::Home)
            {
                let (sum, count) = seen[&(spot, holders, number)];
                misses.push(place.distance(sum / count));
            }
        }
        let mean = misses.iter().sum::<f32>() / misses.len() as f32;
        // In a match they are seldom quite there before the ball moves on.
        assert!(mean < 5.0, "{mean} {misses:.0?}");
    }
}
