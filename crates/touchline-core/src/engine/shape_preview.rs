//! A tactic's preview: the ball is held still, and the players take up position as they would in a match.

use glam::{Vec2, vec2};

use super::clock::{TICKS_PER_MINUTE, ticks};
use super::field::{claim, zones};
use super::lineup::Slot;
use super::maths::min_by_cost;
use super::referee::place;
use super::runner::inline::Inline;
use super::snapshot::{BallState, Hold, Phase};
use super::{Clock, Fixture, Side, reading};

/// The minute at which no side is cautious any more, nor urgent yet.
const CALM_MINUTE: u32 = 40;
/// Long enough for the scramble after a turnover to be over.
const SINCE_THE_TURNOVER: u32 = ticks(30.0);
/// The ticks that they get to find their places, and then those that are averaged.
const SETTLING: u32 = ticks(2.0);
const WATCHING: u32 = ticks(6.0);

/// Each player's mean place while `holders` have the ball at `ball`. Home attacks +x.
pub fn shape_preview(fixture: &Fixture, holders: Side, ball: Vec2) -> Vec<(Side, u8, Vec2)> {
    let (mut game, ball) = (Inline::new(fixture), zones::inside(ball, 1.0));
    let carrier = set_up(&mut game, holders, ball);
    let Inline { snapshot: now, field, players, reports, .. } = &mut game;
    players.retain(|player| player.slot() != carrier);
    let mut sums = [Vec2::ZERO; Slot::COUNT];
    for tick in 0..SETTLING + WATCHING {
        players.iter_mut().for_each(|player| player.decide_and_bid(now, field));
        for player in players.iter_mut() {
            player.step(field, &mut reports[player.slot()]);
            now.bodies[player.slot()] = reports[player.slot()].body;
        }
        (now.tick, now.lined_up) = (now.tick + 1, false);
        reading::update(now, false);
        if tick >= SETTLING {
            now.playing().for_each(|slot| sums[slot] += now.bodies[slot].position);
        }
    }
    now.playing().map(|slot| (slot.side(), now.man(slot).number, sums[slot] / WATCHING as f32)).collect()
}

/// Puts everybody at his anchor, and the nearest on the ball. Gives who that is.
fn set_up(Inline { snapshot: now, field, .. }: &mut Inline, holders: Side, ball: Vec2) -> Slot {
    let held_by = |by| {
        let hold = Some(Hold { by, since: 0, in_hands: false, settled_at: 0, from: None });
        BallState { position: ball.extend(0.0), hold, possession: Some(holders), ..BallState::default() }
    };
    (now.phase, now.ball) = (Phase::InPlay, held_by(now.keeper(holders)));
    now.clock = Clock::start_of(1).after(CALM_MINUTE * TICKS_PER_MINUTE);
    reading::update(now, true);
    let mut places = [Vec2::ZERO; Slot::COUNT];
    for slot in now.playing() {
        let anchor = now.reading.views[slot.side()].anchors.get(slot.index());
        places[slot] =
            if slot == now.keeper(slot.side()) { now.man(slot).base } else { anchor } * now.direction[slot.side()];
        claim::remove(field, slot, now.bodies[slot].position);
    }
    let carrier =
        min_by_cost(now.playing_for(holders), |slot| places[slot].distance(ball)).unwrap_or(now.keeper(holders));
    places[carrier] = ball - vec2(0.45 * now.direction[holders], 0.0);
    for slot in [carrier].into_iter().chain(Slot::all().filter(|&slot| slot != carrier)) {
        place(now, slot, places[slot], field);
    }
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
