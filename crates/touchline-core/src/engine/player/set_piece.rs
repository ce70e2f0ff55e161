//! Where a side stands for a kick-off, a corner, a free kick near goal, a penalty and a shoot-out.

use glam::{Vec2, vec2};

use super::routine::{self, Routine};
use crate::club::Delivery;
use crate::engine::clock::ticks;
use crate::engine::field::zones::{AREA_EDGE, OUR_GOAL, THEIR_GOAL};
use crate::engine::lineup::{Lineup, Slot};
use crate::engine::maths::{bearing, ramp};
use crate::engine::pitch::{CIRCLE_RADIUS, HALF_LENGTH, PENALTY_AREA_HALF_WIDTH};
use crate::engine::restart::{Restart, WALL_RANGE};
use crate::engine::snapshot::{Phase, Snapshot};
use crate::engine::{RestartKind, Side};

/// For how many ticks after the kick the sides keep their places.
const DELIVERY: u32 = ticks(2.5);
/// The metres from one man of a wall to the next.
const WALL_SPACING: f32 = 1.2;

// Places in the order that they are filled, best in the air first, with +y towards the ball.
#[rustfmt::skip]
const CORNER_ATTACK: [(f32, f32); 10] = [(42.0, 1.0), (43.5, 5.5), (42.5, -6.0), (39.5, -2.5), (47.5, -2.5),
    (34.0, 5.0), (32.0, -6.0), (4.0, -3.0), (16.0, 10.0), (24.0, -14.0)];
#[rustfmt::skip]
const CORNER_DEFENCE: [(f32, f32); 10] = [(-46.5, 0.5), (-47.5, 4.0), (-46.5, -4.0), (-43.0, -1.5), (-49.5, -2.5),
    (-50.0, 4.5), (-47.0, 1.8), (-43.0, 7.0), (-36.5, 0.0), (-37.5, -8.0)];
// `x` counts from the line that the defence holds.
#[rustfmt::skip]
const FREE_KICK_ATTACK: [(f32, f32); 10] = [(-1.2, -3.0), (-1.2, 2.0), (-1.2, -7.5), (-1.8, 6.5), (-3.0, -11.0),
    (-11.0, -3.0), (-13.0, 12.0), (-36.0, -5.0), (-26.0, 9.0), (-20.0, -14.0)];
#[rustfmt::skip]
const FREE_KICK_DEFENCE: [(f32, f32); 10] = [(0.0, -3.0), (0.0, 2.0), (0.0, -7.5), (0.0, 6.5), (0.0, -11.5),
    (0.0, -0.5), (0.0, 10.5), (6.0, -2.0), (8.0, 7.0), (5.0, -10.0)];
const STAYING_UP: [(f32, f32); 3] = [(-20.0, 3.0), (-13.0, -12.0), (-9.0, 14.0)];

/// Which of the places is left by the man who comes short, or waits on the edge of the area.
const OUTSIDE_THE_BOX: usize = 5;
/// The metres by which those in the middle lean towards the post that a corner is meant for.
const LEANING: f32 = 2.5;
/// The metres short of where the ball is sent from which its target starts his run.
const RUN_UP: f32 = 2.5;

/// The set piece that the sides stand for, until just after it is taken.
pub fn under_way(snapshot: &Snapshot) -> Option<&Restart> {
    match &snapshot.phase {
        Phase::Dead(restart) => Some(restart),
        _ => snapshot.delivery.as_ref().filter(|_| snapshot.since_touch() < DELIVERY),
    }
    .filter(|restart| restart.is_set_piece())
}

/// His place, unless the open-play shape will do.
pub fn place(snapshot: &Snapshot, slot: Slot) -> Option<Vec2> {
    let (side, lineup) = (slot.side(), &snapshot.lineups[slot.side()]);
    if snapshot.is_shootout() {
        return Some(watching_a_shootout(snapshot, slot));
    }
    if matches!(snapshot.phase, Phase::Dead(restart) if restart.kind == RestartKind::KickOff) {
        let base = snapshot.man(slot).base;
        return Some(vec2((0.5 * base.x - 13.0).min(-1.0), 0.9 * base.y));
    }
    let restart = under_way(snapshot)?;
    let (ours, spot) = (side == restart.side(), restart.spot_seen_by(side));
    if slot == restart.taker || slot.index() == lineup.keeper {
        return Some(spot);
    }
    let towards_the_ball = vec2(1.0, spot.y.signum());
    Some(match restart.kind {
        RestartKind::Penalty => {
            let others = lineup.by_presence(ours).filter(|&index| Slot::new(side, index) != restart.taker);
            penalty_place(others.take_while(|&index| index != slot.index()).count(), ours).into()
        }
        RestartKind::FreeKick if ours && snapshot.phase != Phase::InPlay => {
            // He arrives at a place that is drawn beyond their line.
            let place = attacking_place(lineup, restart, slot.index());
            place.with_x(place.x.min(routine::free_kick_line(restart) - 1.2)) * towards_the_ball
        }
        _ if ours => attacking_place(lineup, restart, slot.index()) * towards_the_ball,
        _ => match duty(lineup, restart, slot.index()) {
            Duty::Area(nth) if restart.kind == RestartKind::Corner => {
                Vec2::from(CORNER_DEFENCE[nth]) * towards_the_ball
            }
            Duty::Area(nth) => {
                (Vec2::from(FREE_KICK_DEFENCE[nth]) - Vec2::X * routine::free_kick_line(restart)) * towards_the_ball
            }
            Duty::StayUp(nth) => Vec2::from(STAYING_UP[nth]) * towards_the_ball,
            Duty::Wall { aside } => {
                let to_near_post = bearing(spot, OUR_GOAL + vec2(0.0, 1.5_f32.copysign(spot.y)));
                spot + to_near_post * (CIRCLE_RADIUS + 0.5) + to_near_post.perp() * aside
            }
        },
    })
}

/// A defender's part at a set piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duty {
    /// The place in the area that is filled in this turn.
    Area(usize),
    /// So many metres from its middle.
    Wall {
        aside: f32,
    },
    StayUp(usize),
}

/// The least wanted in the area stay up, and the next make the wall: more, the nearer and the more central the kick.
/// A man-marker does neither.
pub fn duty(defenders: &Lineup, restart: &Restart, index: usize) -> Duty {
    let has_a_man = |index: usize| defenders.men[index].orders.mark.is_some();
    let order = defenders.by_presence(false).filter(|&other| !has_a_man(other));
    let distance = restart.spot.distance(THEIR_GOAL);
    let nth = order.clone().take_while(|&other| other != index).count();
    let (from_last, stay_up) =
        (order.count().saturating_sub(nth + 1), defenders.orders.set_piece_defence.stay_up.into());
    let danger = ramp(distance, WALL_RANGE, 22.0) * ramp(restart.spot.y.abs(), 24.0, 8.0);
    let wall = if restart.has_a_wall() { (1.0 + 3.9 * danger) as usize } else { 0 };
    match from_last.checked_sub(stay_up) {
        _ if has_a_man(index) => Duty::Area(nth),
        None => Duty::StayUp(from_last),
        Some(nth) if nth < wall => Duty::Wall { aside: (nth as f32 - (wall - 1) as f32 / 2.0) * WALL_SPACING },
        Some(_) => Duty::Area(nth),
    }
}

/// With +y towards the ball. Those who are not drawn fill the usual places that nobody is drawn near.
fn attacking_place(lineup: &Lineup, restart: &Restart, index: usize) -> Vec2 {
    /// A usual place within this many metres of a drawn one is taken.
    const TAKEN: f32 = 1.5;
    let routine = Routine::of(lineup, restart);
    let drawn = |index: usize| restart.crossed_kind().and_then(|kind| lineup.men[index].orders.set_pieces[kind].place);
    if let Some(place) = drawn(index) {
        return place;
    }
    let undrawn = lineup.by_presence(true).filter(|&other| other != restart.taker.index() && drawn(other).is_none());
    let (delivery, target) = match routine {
        Some(Routine::Ordered { delivery, target }) => (delivery, target),
        Some(Routine::ShortCorner) => (Delivery::Short, None),
        _ => (Delivery::Mixed, None),
    };
    let outside = matches!(delivery, Delivery::Edge | Delivery::Short);
    let aim = routine::aim(restart, delivery);
    let target = target.or_else(|| {
        undrawn.clone().take(if outside { OUTSIDE_THE_BOX + 1 } else { 1 }).last().filter(|_| aim.is_some())
    });
    let usual = |nth: usize| {
        let leaning = match routine {
            Some(Routine::NearPost) if nth < 4 => vec2(1.0, LEANING),
            Some(Routine::FarPost) if nth < 4 => vec2(1.0, -LEANING),
            _ => Vec2::ZERO,
        };
        match restart.kind {
            RestartKind::Corner => Vec2::from(CORNER_ATTACK[nth]) + leaning,
            _ => Vec2::from(FREE_KICK_ATTACK[nth]) + Vec2::X * routine::free_kick_line(restart),
        }
    };
    let vacated = target.filter(|&target| drawn(target).is_none()).map(|_| if outside { OUTSIDE_THE_BOX } else { 0 });
    let run_up = if delivery == Delivery::Short { 0.0 } else { RUN_UP };
    let targets_place = vacated.map(|_| aim.map_or(usual(0), |aim| aim - Vec2::X * run_up));
    if let Some(place) = targets_place.filter(|_| target == Some(index)) {
        return place;
    }
    let is_free = |place: &Vec2| {
        lineup.outfield().filter_map(drawn).chain(targets_place).all(|taken| taken.distance(*place) > TAKEN)
    };
    let places = (0..CORNER_ATTACK.len()).filter(|&nth| Some(nth) != vacated).map(usual).filter(is_free);
    let others = undrawn.filter(|&other| Some(other) != target);
    // However many are drawn in the area, the last two of the rest stay back.
    let (nth, count) = (others.clone().take_while(|&other| other != index).count(), others.count());
    let his = if count - nth <= 2 { places.rev().nth(count - nth - 1) } else { places.into_iter().nth(nth) };
    his.unwrap_or(usual(CORNER_ATTACK.len() - 1))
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
