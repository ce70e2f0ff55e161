//! Where a side stands for a kick-off, a corner, a free kick near goal, a penalty and a shoot-out.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::Routine;
use crate::club::Role;
use crate::engine::clock::ticks;
use crate::engine::field::zones::{AREA_EDGE, OUR_GOAL, THEIR_GOAL};
use crate::engine::lineup::{ELEVEN, FieldedPlayer, Lineup, Slot};
use crate::engine::maths::{bearing, ramp};
use crate::engine::pitch::{CIRCLE_RADIUS, HALF_LENGTH, PENALTY_AREA_HALF_WIDTH};
use crate::engine::restart::Restart;
use crate::engine::snapshot::{Phase, Snapshot};
use crate::engine::{RestartKind, Side};

/// For how many ticks after the kick the sides keep their places.
const DELIVERY: u32 = ticks(2.5);
/// The metres from one man of a wall to the next.
const WALL_SPACING: f32 = 1.2;
/// A free kick nearer goal than this many metres gets a wall.
const WALL_RANGE: f32 = 35.0;

// Places in the order that they are filled, best in the air first, with +y towards the ball.
#[rustfmt::skip]
const CORNER_ATTACK: [(f32, f32); 10] = [(42.0, 1.0), (43.5, 5.5), (42.5, -6.0), (39.5, -2.5), (47.5, -2.5),
    (34.0, 5.0), (32.0, -6.0), (4.0, -3.0), (16.0, 10.0), (24.0, -14.0)];
#[rustfmt::skip]
const CORNER_DEFENCE: [(f32, f32); 10] = [(-46.5, 0.5), (-47.5, 4.0), (-46.5, -4.0), (-43.0, -1.5), (-49.5, -2.5),
    (-50.0, 4.5), (-47.0, 1.8), (-43.0, 7.0), (-36.5, 0.0), (-24.0, 5.0)];
// `x` counts from the line that the defence holds.
#[rustfmt::skip]
const FREE_KICK_ATTACK: [(f32, f32); 10] = [(-1.2, -3.0), (-1.2, 2.0), (-1.2, -7.5), (-1.8, 6.5), (-3.0, -11.0),
    (-11.0, -3.0), (-13.0, 12.0), (-36.0, -5.0), (-26.0, 9.0), (-20.0, -14.0)];
#[rustfmt::skip]
const FREE_KICK_DEFENCE: [(f32, f32); 10] = [(0.0, -3.0), (0.0, 2.0), (0.0, -7.5), (0.0, 6.5), (0.0, -11.5),
    (0.0, -0.5), (0.0, 10.5), (6.0, -2.0), (8.0, 7.0), (16.0, -4.0)];

/// Where the man who comes short for a corner stands, and which of the places he leaves.
const SHORT_CORNER: (f32, f32) = (46.0, 26.0);
const COMES_SHORT: usize = 5;
/// The metres by which those in the middle lean towards the post that a corner is meant for.
const LEANING: f32 = 2.5;

/// Everybody's place and the `x` of the back line, unless the open-play shape will do.
pub fn places(snapshot: &Snapshot, side: Side) -> Option<([Vec2; ELEVEN], f32)> {
    let lineup = &snapshot.lineups[side];
    if snapshot.is_shootout() {
        return Some((std::array::from_fn(|index| watching_a_shootout(snapshot, Slot::new(side, index))), 0.0));
    }
    let restart = match snapshot.phase {
        Phase::Dead(restart) => restart,
        _ => snapshot.delivery.filter(|restart| restart.is_set_piece() && snapshot.since_touch() < DELIVERY)?,
    };
    if restart.kind == RestartKind::KickOff {
        return Some((lineup.men.each_ref().map(kick_off_place), -HALF_LENGTH));
    }
    if !restart.is_set_piece() {
        return None;
    }
    let (ours, spot) = (side == restart.side(), restart.spot_seen_by(side));
    let line = (restart.spot.x + 12.0).clamp(AREA_EDGE - 2.0, HALF_LENGTH - 5.5) * spot.x.signum();
    let wall = if ours { ArrayVec::new() } else { wall(&restart, lineup) };
    let mut anchors = [spot; ELEVEN];
    let free = by_presence(lineup, ours).into_iter();
    for (nth, index) in
        free.filter(|index| Slot::new(side, *index) != restart.taker && !wall.contains(index)).enumerate()
    {
        let (x, y) = match (restart.kind, ours) {
            (RestartKind::Corner, true) => corner_place(nth, Routine::of(snapshot, &restart)),
            (RestartKind::Corner, false) => CORNER_DEFENCE[nth],
            (RestartKind::Penalty, _) => penalty_place(nth, ours),
            (_, true) => (line + FREE_KICK_ATTACK[nth].0, FREE_KICK_ATTACK[nth].1),
            (_, false) => (line + FREE_KICK_DEFENCE[nth].0, FREE_KICK_DEFENCE[nth].1),
        };
        anchors[index] = vec2(x, if restart.kind == RestartKind::Penalty { y } else { y * spot.y.signum() });
    }
    let to_near_post = bearing(spot, OUR_GOAL + vec2(0.0, 1.5_f32.copysign(spot.y)));
    for (nth, &index) in wall.iter().enumerate() {
        let aside = (nth as f32 - (wall.len() - 1) as f32 / 2.0) * WALL_SPACING;
        anchors[index] = spot + to_near_post * (CIRCLE_RADIUS + 0.5) + to_near_post.perp() * aside;
    }
    Some((anchors, if restart.kind == RestartKind::FreeKick { line } else { -HALF_LENGTH }))
}

/// Those of the defending side who make the wall: more, the nearer and the more central the kick.
pub fn wall(restart: &Restart, defenders: &Lineup) -> ArrayVec<usize, ELEVEN> {
    let distance = restart.spot.distance(THEIR_GOAL);
    if restart.kind != RestartKind::FreeKick || distance > WALL_RANGE {
        return ArrayVec::new();
    }
    let size = 1.0 + 3.9 * ramp(distance, WALL_RANGE, 22.0) * ramp(restart.spot.y.abs(), 24.0, 8.0);
    by_presence(defenders, false).into_iter().rev().take(size as usize).collect()
}

/// The outfield players, from the one most wanted in the penalty area to the least.
fn by_presence(lineup: &Lineup, attacking: bool) -> ArrayVec<usize, ELEVEN> {
    let presence = |index: &usize| {
        let man = &lineup.men[*index];
        man.aerial_strength()
            + match (man.role, attacking) {
                (Role::Defender, _) if !man.is_wide() => 0.5,
                (Role::Defender, true) => -1.0,
                (Role::Defender, false) => 0.3,
                (Role::Forward, true) => 0.55,
                (Role::Forward, false) => -0.6,
                _ => 0.0,
            }
    };
    let mut order: ArrayVec<_, ELEVEN> = lineup.outfield().collect();
    order.sort_by(|a, b| presence(b).total_cmp(&presence(a)));
    order
}

fn corner_place(nth: usize, routine: Option<Routine>) -> (f32, f32) {
    let (x, y) = CORNER_ATTACK[nth];
    match routine {
        Some(Routine::ShortCorner) if nth == COMES_SHORT => SHORT_CORNER,
        Some(Routine::NearPost) if nth < 4 => (x + 1.0, y + LEANING),
        Some(Routine::FarPost) if nth < 4 => (x + 1.0, y - LEANING),
        _ => (x, y),
    }
}

fn kick_off_place(man: &FieldedPlayer) -> Vec2 {
    vec2((0.5 * man.base.x - 13.0).min(-1.0), 0.9 * man.base.y)
}

/// Round the edge of the area, the sides by turns; the last few stay out for a counter.
fn penalty_place(nth: usize, attacking: bool) -> (f32, f32) {
    let (direction, flank) = (if attacking { 1.0 } else { -1.0 }, if nth.is_multiple_of(2) { 1.0 } else { -1.0 });
    let y = flank * (8.2 + 3.2 * (nth / 2) as f32 + if attacking { 1.6 } else { 0.0 });
    if nth < 6 { ((AREA_EDGE - 0.8) * direction, y) } else { ((60.0 - 6.0 * nth as f32) * direction, y / 2.0) }
}

/// In the centre circle; or, for a keeper, where the penalty area meets the goal line.
fn watching_a_shootout(snapshot: &Snapshot, slot: Slot) -> Vec2 {
    let flank = if slot.side() == Side::Home { 1.0 } else { -1.0 };
    let place = if slot == snapshot.keeper(slot.side()) {
        vec2(HALF_LENGTH, PENALTY_AREA_HALF_WIDTH + 0.5)
    } else {
        // In files along the pitch, so that nobody has a wall between him and the spot.
        vec2(6.0 - 2.4 * (slot.index() / 2) as f32, 2.0 + 3.8 * (slot.index() % 2) as f32)
    };
    place * vec2(1.0, flank) * snapshot.direction[slot.side()]
}
