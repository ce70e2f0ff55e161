//! A player's place in his side's shape, in open play. The block shrinks the drawing and slides with the ball.
//! His place follows from his own drawn one, by a curve that always rises. Team-mates' places say only whether he is
//! in the back line.

use glam::{Vec2, vec2};

use super::Sight;
use super::routine::Routine;
use super::support::on_the_break;
use crate::club::{Focus, Movement, Position};
use crate::engine::RestartKind;
use crate::engine::field::zones;
use crate::engine::instructions::{by_scale, times_by_scale};
use crate::engine::maths::{clamped, greater, lerp, lesser, ramp};
use crate::engine::snapshot::Phase;

/// The drawn `x` of one who stands on our back line, and of one who stands on theirs.
const BACK: f32 = -33.0;
const FRONT: f32 = 34.0;

/// With the ball, a place is `drawn × SPREAD + ball × SLIDE` along and across the pitch, and `ADVANCE` metres on.
const SPREAD: (f32, f32) = (0.83, 0.88);
const SLIDE: (f32, f32) = (0.6, 0.25);
const ADVANCE: f32 = 17.6;
/// But he keeps this share of his drawn distance from their back line: as his side plays out, and near their goal.
const OFF_THEIR_LINE: (f32, f32) = (1.0, 0.28);
/// Beyond so many drawn metres from it, he keeps these shares.
const FRONT_HALF: f32 = 32.0;
const FAR_OFF_THEIR_LINE: (f32, f32) = (0.68, 0.56);
/// The metres that he means to stay onside by.
const ONSIDE_BY: f32 = 0.9;
/// From this many metres off, the ball is too far to find one who is drawn beyond their line, so he stands there.
const OUT_OF_RANGE: (f32, f32) = (18.0, 30.0);
/// How many seconds ahead of a man who runs with the ball his team-mates think.
const ANTICIPATION: f32 = 0.805;
/// The metres that he gains with the ball, at the ends of `runs` and of `mentality`.
const RUNS: (f32, f32) = (-6.0, 4.5);
const MENTALITY: (f32, f32) = (-2.2, 2.2);
/// How many times further that moves a man of the back line once the ball is upfield, if he holds his place and if
/// he is free to go: it is they who are committed, or not.
const FROM_THE_BACK: (f32, f32) = (2.6, 3.3);
/// The metres by which those who are free to go run ahead of the ball on the break.
const BREAKING: f32 = 8.0;
/// How many times as wide the side stands, at the ends of `width`.
const WIDTH: (f32, f32) = (0.72, 1.22);
/// The metres by which a side leans to the flank that it attacks.
const LEANING: f32 = 3.0;
/// The metres of each movement.
const DROPPING: f32 = 7.0;
const STEPPING_UP: f32 = 8.0;
const COMING_INSIDE: f32 = 11.5;
const SWEEPING: f32 = 4.0;
const STEPPING_OUT: f32 = 1.5;
const TRACKING_BACK: f32 = 8.0;
/// The metres by which a wide man pushes on, and pulls out, when the ball is on his side.
const ON_THE_BALLS_SIDE: (f32, f32) = (6.0, 2.5);
/// The share of his width that an attacker gives up near goal, unless the ball is on his flank.
const NARROWING: f32 = 0.42;
/// The metres by which a back line spreads to play out.
const SPLITTING: f32 = 4.5;
/// The metres by which midfielders push on as the ball nears the opponents' goal.
const JOINING_IN: f32 = 9.0;
/// The `x` that a midfielder and a forward make for when a cross is on, and the share of his width that each keeps.
const IN_THE_BOX: (f32, f32) = (41.0, 49.0);
const ACROSS_THE_BOX: f32 = 0.27;
/// The `x` of a wide ball at which they set off for it, and by which they mean to be there.
const CROSS_IS_ON: (f32, f32) = (10.0, 29.0);

/// Without the ball, the back line's `x` with the ball at halfway.
const BACK_LINE: f32 = -24.6;
/// The share of the ball's way that the block follows, along and across the pitch.
const FOLLOWING: (f32, f32) = (0.46, 0.31);
/// The metres by which `line` moves it.
const LINE: (f32, f32) = (-5.2, 6.2);
/// The furthest `x` to which the block follows the ball, at the foot of `engage` and from its middle.
const WAITING: (f32, f32) = (0.0, 40.0);
/// The share of its drawn depth that the block keeps up to its midfield: with the ball far off, and near.
const DEPTH: (f32, f32) = (0.57, 0.24);
/// The share by which the end of each of four scales changes the latter, for the midfield.
const BETWEEN_THE_LINES: f32 = 0.35;
/// The least that they leave of it: any closer, and nobody guards the edge of the area.
const CLOSEST: f32 = 0.75;
/// Beyond so many drawn metres from the back line, it keeps this share.
const DEPTH_UP_FRONT: (f32, f32) = (30.0, 0.55);
/// And this much more in a side that waits, whose front men are ready to break.
const READY_TO_BREAK: f32 = 0.13;
/// How many times as long and as wide it is, at the ends of `compactness`.
const COMPACT_LENGTH: (f32, f32) = (1.03, 0.97);
const COMPACT_WIDTH: (f32, f32) = (1.27, 0.86);
/// The share of its drawn width that it keeps, and the share of that which is left in front of its goal.
const BREADTH: f32 = 0.74;
const NARROWEST: f32 = 0.7;

/// The metres by which its wide men tuck in.
const TUCKING_IN: f32 = 1.8;

/// With the keeper about to play it out, or to kick it long, the sides stand as if the ball were so far from halfway.
const GOAL_KICK_FOCUS: f32 = 33.0;
const LONG_KICK_FOCUS: f32 = 5.0;

pub fn place(sight: &Sight) -> Vec2 {
    let ball = notional_ball(sight);
    zones::inside(if sight.view.attacking { with_the_ball(sight, ball) } else { without_the_ball(sight, ball) }, 2.0)
}

/// The furthest `x` at which he waits for the ball.
pub fn furthest_forward(sight: &Sight) -> f32 {
    let beyond = greater(sight.orders.with_ball.x - FRONT, 0.0);
    let out_of_range = ramp(sight.position.distance(sight.view.focus), OUT_OF_RANGE.0, OUT_OF_RANGE.1);
    sight.view.offside_line - ONSIDE_BY + beyond * out_of_range
}

/// How nearly he is drawn on their back line, and on a touchline, from 0 to 1. The nearer, the less he strays.
pub fn up_front(sight: &Sight) -> f32 {
    ramp(sight.orders.with_ball.x, 8.0, FRONT)
}

pub fn on_the_touchline(sight: &Sight) -> f32 {
    ramp(sight.orders.with_ball.y.abs(), 20.0, 36.0)
}

fn notional_ball(sight: &Sight) -> Vec2 {
    let (snapshot, view) = (sight.snapshot, sight.view);
    let keepers_ball = match snapshot.phase {
        Phase::Dead(restart) => restart.kind == RestartKind::GoalKick,
        _ => snapshot.ball.hold.is_some_and(|hold| hold.in_hands),
    };
    match snapshot.phase {
        Phase::Dead(restart) if view.attacking && Routine::of(sight.lineup, &restart) == Some(Routine::LongKick) => {
            vec2(-LONG_KICK_FOCUS, 0.0)
        }
        _ if keepers_ball && view.attacking => vec2(-GOAL_KICK_FOCUS, 0.0),
        // How deep their last man stands shows which it will be.
        _ if keepers_ball => vec2(clamped(view.offside_line - 8.0, LONG_KICK_FOCUS, GOAL_KICK_FOCUS), 0.0),
        // Attackers go with a move that is running forward, and so arrive with it.
        _ if view.attacking && snapshot.ball.hold.is_some() => {
            view.focus + Vec2::X * ANTICIPATION * greater(snapshot.ball.velocity.x * sight.direction, 0.0)
        }
        _ => view.focus,
    }
}

fn with_the_ball(sight: &Sight, ball: Vec2) -> Vec2 {
    let (his, team) = (sight.orders, sight.team);
    let (drawn, flank, free) = (his.with_ball, his.with_ball.y.signum(), 1.0 - his.does(Movement::Hold));
    let wide = ramp(drawn.y.abs(), Position::WIDE - 4.0, Position::WIDE + 4.0) * (1.0 - his.does(Movement::ComeInside));
    let (ball_side, near_goal) = (wide * ramp(ball.y * flank, -12.0, 12.0), ramp(ball.x, 5.0, 35.0));
    // The nearer their line he is drawn, the less further he can get; he runs in behind instead.
    let ordered = by_scale(his.runs, (RUNS.0, RUNS.1 * (1.0 - up_front(sight))))
        + by_scale(sight.mentality(), MENTALITY)
            * lerp(
                1.0,
                lerp(FROM_THE_BACK.0, FROM_THE_BACK.1, free),
                sight.man.in_the_back_line * ramp(ball.x, -25.0, 15.0),
            )
        + STEPPING_UP * his.does(Movement::StepUp)
        - DROPPING * his.does(Movement::Drop);

    let joining = JOINING_IN * near_goal * ramp(drawn.x, -26.0, -2.0) * free;
    let with_the_block = drawn.x * SPREAD.0 + ball.x * SLIDE.0 + ADVANCE + joining;
    let off_the_front = FRONT - drawn.x;
    let progress = ramp(ball.x, -25.0, 33.0);
    let off_their_line = lerp(OFF_THEIR_LINE.0, OFF_THEIR_LINE.1, progress) * lesser(off_the_front, FRONT_HALF)
        + lerp(FAR_OFF_THEIR_LINE.0, FAR_OFF_THEIR_LINE.1, progress) * greater(off_the_front - FRONT_HALF, 0.0);
    // Only the front men stand off a lone deep defender.
    let their_line = lerp(sight.view.their_back_line, sight.view.offside_line, up_front(sight));
    let x = lesser(with_the_block, their_line - ONSIDE_BY - off_their_line)
        + BREAKING * on_the_break(sight) * free * ramp(drawn.x, -30.0, -5.0);

    let splitting = SPLITTING * sight.man.in_the_back_line * ramp(ball.x, 10.0, -25.0) * ramp(drawn.y.abs(), 0.0, 7.0);
    let inside = COMING_INSIDE * his.does(Movement::ComeInside) * ramp(drawn.y.abs(), 0.0, 18.0);
    let leaning = match team.focus {
        Focus::Left => LEANING,
        Focus::Right => -LEANING,
        Focus::Any | Focus::Centre => 0.0,
    };
    let narrowing = NARROWING * near_goal * ramp(drawn.x, -12.0, 8.0) * ramp(ball.y * flank, 14.0, 2.0);
    let y =
        drawn.y * SPREAD.1 * times_by_scale(team.width, WIDTH) * (1.0 - narrowing * (1.0 - on_the_touchline(sight)))
            + flank * (splitting * (1.0 - his.does(Movement::ComeInside)) - inside + ON_THE_BALLS_SIDE.1 * ball_side)
            + ball.y * SLIDE.1 * (1.0 - on_the_touchline(sight))
            + leaning;
    let place = vec2(x + ordered + ON_THE_BALLS_SIDE.0 * ball_side * his.does(Movement::Overlap), y);

    let (cross_is_on, attacker) =
        (ramp(ball.x, CROSS_IS_ON.0, CROSS_IS_ON.1) * ramp(ball.y.abs(), 9.0, 15.0), drawn.x + 2.0 * ordered);
    let in_the_box = vec2(lerp(IN_THE_BOX.0, IN_THE_BOX.1, ramp(attacker, -6.0, 36.0)), drawn.y * ACROSS_THE_BOX);
    place.lerp(
        in_the_box,
        cross_is_on * ramp(attacker, -12.0, 2.0) * free * (1.0 - greater(ball_side, on_the_touchline(sight))),
    )
}

fn without_the_ball(sight: &Sight, ball: Vec2) -> Vec2 {
    let (his, team, base, engage) = (sight.orders, sight.team, sight.man.base, sight.engage());
    let ball = ball.with_x(lesser(ball.x, lerp(WAITING.0, WAITING.1, lesser(1.0 + engage, 1.0))));
    // With the ball on its goal line, any back line stands much the same.
    let (room, threat) = (ramp(ball.x, -58.0, -14.0), ramp(ball.x, 8.0, -22.0));
    let line = by_scale(team.line, LINE);
    // A deep line stays back while the ball is far off, but holds the edge of its area like any other.
    let line = line * if line < 0.0 { ramp(ball.x, -28.0, 4.0) } else { room };
    let back_line = BACK_LINE + FOLLOWING.0 * ball.x + line;

    let ahead = base.x - BACK;
    // A side that means to sit has its midfield on top of its back line; one that means to press is slower to get there.
    let apart =
        clamped(1.0 + BETWEEN_THE_LINES * (team.line + engage + sight.mentality() - team.compactness), CLOSEST, 1.6);
    let apart = lerp(apart, 1.0, ramp(ahead, 40.0, 60.0));
    let depth = lerp(DEPTH.0, DEPTH.1 * apart, threat) * clamped(ahead, 0.0, DEPTH_UP_FRONT.0)
        + (DEPTH_UP_FRONT.1 + READY_TO_BREAK * sight.waiting()) * greater(ahead - DEPTH_UP_FRONT.0, 0.0)
        + lerp(DEPTH.1, DEPTH.0, room) * lesser(ahead, 0.0);
    let length = times_by_scale(team.compactness, COMPACT_LENGTH)
        * (1.0 + 0.12 * sight.mentality() - 0.014 * greater(line, 0.0));
    let moved = STEPPING_OUT * his.does(Movement::StepOut) - SWEEPING * his.does(Movement::Sweep);
    let x = back_line + depth * length + moved * room - TRACKING_BACK * his.does(Movement::TrackBack) * threat;

    let near_goal = ramp(x, -22.0, -42.0);
    let across = base.y * BREADTH - TUCKING_IN * clamped(base.y / Position::WIDE, -1.0, 1.0);
    let y = across * times_by_scale(team.compactness, COMPACT_WIDTH) * lerp(1.0, NARROWEST, near_goal);
    vec2(x, y + ball.y * FOLLOWING.1 * lerp(1.0, 0.55, near_goal))
}
