//! A side's shape in open play. A base position is an anchor, not a spot: the block slides with the
//! ball, spreads when it has it and tightens when it has not.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::{Routine, View};
use crate::club::{Position, Pressing, Role, Style};
use crate::engine::field::zones;
use crate::engine::lineup::{ELEVEN, FieldedPlayer, Lineup};
use crate::engine::maths::{lerp, min_by_cost, ramp};
use crate::engine::pitch::HALF_LENGTH;
use crate::engine::snapshot::{Phase, Snapshot};
use crate::engine::{RestartKind, Side};

/// How a block follows the ball. An anchor is `base × spread + ball × slide`, and `advance` metres on.
struct Block {
    spread: Vec2,
    slide: Vec2,
    advance: f32,
}

const WITH_THE_BALL: Block = Block { spread: vec2(0.66, 0.935), slide: vec2(0.633, 0.274), advance: 14.5 };
const WITHOUT_THE_BALL: Block = Block { spread: vec2(0.434, 0.64), slide: vec2(0.538, 0.368), advance: -13.6 };
/// How many seconds ahead of a man who runs with the ball his team-mates think.
const ANTICIPATION: f32 = 0.78;
/// The metres by which a high press moves the back line up, and those in front of it; a low one moves
/// them back. So a press stretches a side, and sitting deep closes the gap between its lines.
const PRESSING_SHIFT: (f32, f32) = (2.5, 3.6);
/// The metres by which a block moves up on a side whose foremost man is posted on his own goal line.
const NOBODY_TO_MARK: f32 = 32.0;
/// The metres by which a side that is chasing the game pushes up.
const URGENCY_SHIFT: f32 = 4.0;
/// The metres by which a full-back pushes on when the ball is on his side.
const FULL_BACKS_PUSH: f32 = 8.5;
/// The metres by which the wide men pull further out on the ball's side.
const HUGGING_THE_LINE: f32 = 3.0;
/// The metres by which midfielders push on as the ball nears the opponents' goal.
const JOINING_IN: f32 = 9.0;
/// The metres further that they go when there is only one forward.
const WITH_A_LONE_STRIKER: f32 = 4.0;
/// The `x` that a back line holds with the ball in front of its area, and with it on the goal line.
const HOLDING_THE_BOX: (f32, f32) = (-33.5, -46.4);
/// Those in front of the back line stay so, by this share of the gap between their base positions.
const BETWEEN_THE_LINES: f32 = 0.215;
/// The share of its width that the block keeps in front of its own goal.
const NARROWEST: f32 = 0.663;
/// The mean `x` of a usual formation. The further a side's is from it, the more its players make up
/// the difference, by this share of it and up to so many metres forward and back: defensive sides
/// still have to attack, and attacking ones to defend.
const USUAL_MEAN_X: f32 = -9.0;
const MAKING_UP: f32 = 0.66;
const MOST_MADE_UP: (f32, f32) = (5.0, 2.5);
/// The `x` of the base position from which a man with a flank to himself attacks.
const WING_BACKS_PUSH: f32 = 2.0;
/// How far he goes towards the back line to defend it, as a share of the way.
const WING_BACKS_DROP: f32 = 0.75;
/// The metres by which a wide forward tracks back.
const TRACKING_BACK: f32 = 6.0;
/// The metres by which a centre-forward stays up, to be there for a break.
const STAYING_UP: f32 = 3.6;
/// With the keeper about to play it out, or to kick it long, both sides stand as if the ball were at this `x`.
const GOAL_KICK_FOCUS: f32 = 30.0;
const LONG_KICK_FOCUS: f32 = 17.0;
/// Where attackers make for when a cross is on, with +y towards the ball: the far post, the near
/// post, the spot and the edge of the area.
const BOX_PLACES: [Vec2; 4] = [vec2(46.0, -3.5), vec2(47.0, 2.5), vec2(41.5, -0.5), vec2(35.0, -4.0)];

/// Everybody's anchor, and the `x` of the back line.
pub fn places(snapshot: &Snapshot, side: Side) -> ([Vec2; ELEVEN], f32) {
    let (view, lineup) = (&snapshot.reading.views[side], &snapshot.lineups[side]);
    let keepers_ball = match snapshot.phase {
        Phase::Dead(restart) if Routine::of(snapshot, &restart) == Some(Routine::LongKick) => Some(LONG_KICK_FOCUS),
        Phase::Dead(restart) => (restart.kind == RestartKind::GoalKick).then_some(GOAL_KICK_FOCUS),
        _ => snapshot.ball.hold.filter(|hold| hold.in_hands).map(|_| GOAL_KICK_FOCUS),
    };
    let ball = keepers_ball.map_or(view.focus, |x| vec2(x.copysign(view.focus.x), 0.0));
    let back_line = back_line(ball, view, lineup);
    // Attackers go with a move that is running forward, and so arrive with it.
    let carried = snapshot.ball.hold.map_or(0.0, |_| snapshot.ball.velocity.x * snapshot.direction[side]);
    let ball = if view.attacking { ball + Vec2::X * ANTICIPATION * carried.max(0.0) } else { ball };
    let mut anchors = std::array::from_fn(|index| {
        let place = if view.attacking {
            attacking(index, ball, view, lineup)
        } else {
            defending(index, ball, back_line, view, lineup)
        };
        zones::inside(place, 2.0)
    });
    if view.attacking && ball.x > 24.0 && ball.y.abs() > 11.0 {
        fill_the_box(&mut anchors, ball, lineup);
    }
    (anchors, back_line)
}

/// Orders and base positions say how high a line stands. Near its own area, though, any line does the same.
fn back_line(ball: Vec2, view: &View, lineup: &Lineup) -> f32 {
    let ordered = depth_without_the_ball(lineup.back_line, ball, view, lineup);
    let holding_the_box = lerp(HOLDING_THE_BOX.0, HOLDING_THE_BOX.1, ramp(ball.x, -20.0, -50.0));
    let line = if ordered > holding_the_box {
        lerp(ordered, holding_the_box, ramp(ball.x, -6.0, -22.0))
    } else {
        // Only defenders who are posted very deep sink further.
        lerp(holding_the_box, ordered, ramp(lineup.back_line, -35.0, -50.0))
    };
    line.min(-0.5)
}

fn attacking(index: usize, ball: Vec2, view: &View, lineup: &Lineup) -> Vec2 {
    let (man, block) = (&lineup.men[index], &WITH_THE_BALL);
    let (width, advance) = match lineup.style {
        Style::Wings => (1.12, 0.0),
        Style::Short => (0.95, 0.0),
        Style::Counter if man.role == Role::Defender => (1.0, -2.0),
        Style::Long if man.role == Role::Forward => (0.85, 4.0),
        _ => (1.0, 0.0),
    };
    let wing_back = man.role == Role::Midfielder && lineup.foremost_wide.has(index);
    let base = if wing_back { man.base.with_x(man.base.x.max(WING_BACKS_PUSH)) } else { man.base };
    let mut place = base * block.spread * vec2(1.0, width) + ball * block.slide;
    place.x += block.advance + advance + made_up(man, lineup) + URGENCY_SHIFT * view.urgency;
    let wide = ramp(man.base.y.abs(), Position::WIDE - 4.0, Position::WIDE + 4.0);
    let ball_side = ramp(ball.y * man.base.y.signum(), -12.0, 12.0);
    place.y += HUGGING_THE_LINE * wide * ball_side * man.base.y.signum();
    if man.role == Role::Defender {
        let alone = if lineup.foremost_wide.has(index) { 2.0 } else { 1.0 };
        place.x += wide * alone * FULL_BACKS_PUSH * lerp(0.3, 1.0, ball_side);
        // Centre-backs split when the ball is deep, and stay behind it to take it back.
        place.y *= lerp(1.0 + 0.7 * ramp(ball.x, 10.0, -25.0), 1.0, wide);
        place.x = lerp(place.x.min(ball.x - 3.0).max(-46.0), place.x, wide);
    } else {
        if man.role == Role::Midfielder {
            place.x += (JOINING_IN + if lineup.forwards < 2 { WITH_A_LONE_STRIKER } else { 0.0 })
                * ramp(ball.x, 0.0, 25.0)
                * ramp(man.base.x, -16.0, -4.0);
        }
        // The far winger comes in as the goal nears.
        place.y *= 1.0 - 0.4 * ramp(place.x, 22.0, 42.0) * (1.0 - ball_side);
    }
    place
}

fn defending(index: usize, ball: Vec2, back_line: f32, view: &View, lineup: &Lineup) -> Vec2 {
    let (man, block) = (&lineup.men[index], &WITHOUT_THE_BALL);
    let depth = depth_without_the_ball(man.base.x, ball, view, lineup) + made_up(man, lineup).min(0.0);
    let depth = depth.max(back_line + BETWEEN_THE_LINES * (man.base.x - lineup.back_line).min(35.0));
    let under_threat = ramp(ball.x, 15.0, -15.0);
    let x = match man.role {
        Role::Defender => back_line + 0.15 * (man.base.x - lineup.back_line),
        Role::Midfielder if lineup.hindmost_wide.has(index) => {
            lerp(depth, back_line.min(depth), WING_BACKS_DROP * under_threat)
        }
        Role::Forward if man.is_wide() => depth - TRACKING_BACK * under_threat,
        Role::Forward if lineup.style == Style::Counter => depth + 2.0 * STAYING_UP * under_threat,
        Role::Forward if lineup.pressing != Pressing::Low => depth + STAYING_UP * under_threat,
        _ => depth,
    };
    let near_goal = ramp(x, -22.0, -42.0);
    let y = man.base.y * block.spread.y * lerp(1.0, NARROWEST, near_goal);
    vec2(x, y + ball.y * block.slide.y * lerp(1.0, 0.55, near_goal))
}

fn made_up(man: &FieldedPlayer, lineup: &Lineup) -> f32 {
    let metres = (MAKING_UP * (USUAL_MEAN_X - lineup.mean_x)).clamp(-MOST_MADE_UP.1, MOST_MADE_UP.0);
    if man.role == Role::Defender && !man.is_wide() { 0.0 } else { metres }
}

fn depth_without_the_ball(base: f32, ball: Vec2, view: &View, lineup: &Lineup) -> f32 {
    let block = &WITHOUT_THE_BALL;
    let press = match lineup.pressing {
        Pressing::Low => -1.0,
        Pressing::Mid => 0.0,
        Pressing::High => 1.0,
    } - if lineup.style == Style::Counter { 0.5 } else { 0.0 };
    let pushing_up = PRESSING_SHIFT.0 + (PRESSING_SHIFT.1 - PRESSING_SHIFT.0) * ramp(base, -30.0, -5.0);
    // A low block gives up ground in front of its line more readily than behind it.
    let press = if press < 0.0 { press * ramp(base, -38.0, -12.0) } else { press };
    let orders = pushing_up * (press + 0.5 * view.urgency) * ramp(ball.x, -45.0, -15.0);
    let unthreatened = NOBODY_TO_MARK * ramp(view.their_front, 0.0, -HALF_LENGTH) * ramp(ball.x, -20.0, 10.0);
    let x = base * block.spread.x + ball.x * block.slide.x + block.advance + orders + unthreatened;
    // The lines close up in front of goal, but do not fall into it.
    x.max(-HALF_LENGTH + 2.5 + 0.14 * (base + HALF_LENGTH))
}

fn fill_the_box(anchors: &mut [Vec2; ELEVEN], ball: Vec2, lineup: &Lineup) {
    /// Nobody comes from further than this many metres.
    const LONGEST_RUN: f32 = 19.0;
    let flank = ball.y.signum();
    let mut free: ArrayVec<_, ELEVEN> =
        lineup.outfield().filter(|&index| lineup.men[index].base.y * flank < Position::WIDE).collect();
    for place in BOX_PLACES.map(|place| place * vec2(1.0, flank)) {
        let run = |index: usize| anchors[index].distance(place);
        if let Some(nearest) = min_by_cost(free.iter().copied(), run).filter(|&index| run(index) < LONGEST_RUN) {
            anchors[nearest] = anchors[nearest].lerp(place, ramp(ball.x, 22.0, 32.0));
            free.retain(|index| *index != nearest);
        }
    }
}
