//! The players' places in their side's shape, in open play. The block shrinks the drawing and slides with the ball.
//! A man's place follows from his own drawn one, by a curve that always rises. Team-mates' places say only whether he is
//! in the back line.

use glam::{Vec2, vec2};

use super::Sight;
use super::routine::Routine;
use crate::club::{Focus, Movement, Position};
use crate::engine::instructions::{by_scale, times_by_scale};
use crate::engine::lanes::{Lanes, Points};
use crate::engine::maths::{Float, clamped, greater, lerp, lesser, ramp};
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::snapshot::{Phase, Snapshot};
use crate::engine::{RestartKind, Side, Tuning};

/// The drawn `x` of one who stands on our back line.
const BACK: f32 = -33.0;

/// With the ball, the side stretches from its back line to theirs, over these metres at most.
const LONGEST: f32 = 58.0;
/// Near its own goal it leaves the space behind to its keeper, down to this length, and to this far behind the ball.
const SHORTEST: f32 = 34.0;
const BEHIND_THE_BALL: f32 = 4.0;
/// An opponent within this many metres of that line holds it back.
const TO_BE_WATCHED: f32 = 17.9;
/// The metres that he means to stay onside by.
const ONSIDE_BY: f32 = 0.9;
/// The share more of his drawn way that one who is drawn beyond their line goes, as he must keep coming back.
const BEYOND_THEIR_LINE: f32 = 0.7;
/// And one who is drawn behind ours.
const BEHIND_OUR_LINE: f32 = 0.25;
/// From this many metres off, the ball is too far to find one who is drawn beyond their line, so he stands there.
const OUT_OF_RANGE: (f32, f32) = (18.0, 30.0);
/// How many seconds ahead of a man who runs with the ball his team-mates think.
const ANTICIPATION: f32 = 0.805;
/// The metres that he gains with the ball, at the ends of `runs`.
const RUNS: (f32, f32) = (-6.0, 3.5);
/// How many times further `mentality` moves a man of the back line who does not hold his place.
const FREE_TO_GO: f32 = 2.1;
/// The metres by which those who are free to go run ahead of the ball on the break.
const BREAKING: f32 = 8.0;
/// The metres by which a side leans to the flank that it attacks.
const LEANING: f32 = 3.0;
/// The metres of each movement.
const DROPPING: f32 = 7.0;
const STEPPING_UP: f32 = 8.0;
const COMING_INSIDE: f32 = 11.5;
const SWEEPING: f32 = 4.0;
const STEPPING_OUT: f32 = 1.5;
/// The metres by which a wide man pushes on, and pulls out, when the ball is on his side.
const ON_THE_BALLS_SIDE: (f32, f32) = (6.0, 2.5);
/// Near goal he gives up only the width that he is drawn beyond this many metres.
const THE_MIDDLE: f32 = 11.0;
/// The metres behind the ball at which he waits for a cut-back.
const HANGING_BACK: f32 = 9.0;
/// The `x` of a wide ball at which they set off for it, and by which they mean to be there.
const CROSS_IS_ON: (f32, f32) = (10.0, 29.0);

/// Without the ball, the furthest `x` to which the block follows it.
const FURTHEST_BALL: f32 = 32.0;
/// The `x` of the ball from which it gives ground more slowly, so as not to end up on its goal line.
const HOLDING_THE_AREA: f32 = -20.0;
/// The metres by which its back line pushes up on opponents who have left nobody upfield, and how far goal-side of
/// their foremost man it stays.
const PENNING_THEM_IN: f32 = 28.0;
const GOAL_SIDE_OF_THEM: f32 = 4.0;
/// A man who is drawn this many metres ahead of the back line is up with them already.
const ALREADY_UP: f32 = 80.0;
/// So many opponents are usually within so many metres of its back line.
const USUALLY_UP: f32 = 3.0;
const UP_WITH_THEM: f32 = 14.0;
/// The metres by which it drops off while it regroups.
const REGROUPING: f32 = 4.0;
/// The share by which the end of a scale changes the depth of the midfield in front of its goal.
const BETWEEN_THE_LINES: f32 = 0.35;
/// The least that they leave of it: any closer, and nobody guards the edge of the area.
const CLOSEST: f32 = 0.75;
/// The drawn metres from the back line at which the midfield ends.
const MIDFIELD: f32 = 30.0;
/// How many times as long the block is, at the ends of `compactness`.
const COMPACT_LENGTH: (f32, f32) = (1.03, 0.97);
/// The share longer that it is at the ends of `mentality`, as men stay forward.
const MENTALITY_LENGTH: (f32, f32) = (-0.12, 0.165);

/// With the keeper about to play it out, or to kick it long, the sides stand as if the ball were so far from halfway.
const GOAL_KICK_FOCUS: f32 = 33.0;
const LONG_KICK_FOCUS: f32 = 5.0;

/// With the ball at halfway, the `x` of its own back line.
const REST_DEFENCE: f32 = -21.5;
/// The share of the ball's way that this line follows.
const REST_DEFENCE_FOLLOWS: f32 = 0.62;
/// The `x` behind which it drops only with the ball.
const DEEPEST_BUILD_UP: f32 = -27.0;
/// The metres further up that the side stands when one of that line has the ball.
const BUILDING_UP: f32 = 16.1;
/// The metres by which a back line spreads to play out.
const SPLITTING: f32 = 4.5;
/// The share of his width that an attacker gives up near goal, unless the ball is on his flank.
const NARROWING: f32 = 0.65;
/// The `x` that a midfielder makes for when a cross is on.
const MIDFIELDER_IN_THE_BOX: f32 = 34.0;
/// And a forward.
const FORWARD_IN_THE_BOX: f32 = 47.0;
/// The share of a block's width that is left in front of its goal.
const NARROWEST: f32 = 0.5;
/// And against a narrow attack; and the deviation in metres of a wide one's places across the pitch, and of that one's.
const TUCKING_IN: f32 = 0.65;
const THEIR_WIDTH: (f32, f32) = (13.0, 9.0);
/// The metres deeper that one who tracks back defends.
const TRACKING_BACK: f32 = 3.7;

pub fn places(snapshot: &Snapshot, side: Side) -> Points {
    let stand = if snapshot.reading.views[side].attacking { with_the_ball } else { without_the_ball };
    let Points { x, y } = stand(snapshot, side, notional_ball(snapshot, side));
    Points { x: clamped(x, 2.0 - HALF_LENGTH, HALF_LENGTH - 2.0), y: clamped(y, 2.0 - HALF_WIDTH, HALF_WIDTH - 2.0) }
}

/// The furthest `x` at which he waits for the ball.
pub fn furthest_forward(sight: &Sight) -> f32 {
    let beyond = greater(sight.orders.with_ball.x - sight.tuning.front, 0.0);
    let out_of_range = ramp(sight.position.distance(sight.view.focus), OUT_OF_RANGE.0, OUT_OF_RANGE.1);
    sight.view.offside_line - ONSIDE_BY + beyond * (1.0 + BEYOND_THEIR_LINE) * out_of_range
}

/// How nearly he is drawn on their back line, and on a touchline, from 0 to 1. The nearer, the less he strays.
#[inline(always)]
pub fn up_front<R: Float>(drawn_x: R, tuning: &Tuning) -> R {
    ramp(drawn_x, 8.0, tuning.front)
}

#[inline(always)]
pub fn on_the_touchline<R: Float>(drawn_width: R) -> R {
    ramp(drawn_width, 20.0, 36.0)
}

fn notional_ball(snapshot: &Snapshot, side: Side) -> Vec2 {
    let (view, lineup) = (&snapshot.reading.views[side], &snapshot.lineups[side]);
    let keepers_ball = match snapshot.phase {
        Phase::Dead(restart) => restart.kind == RestartKind::GoalKick,
        _ => snapshot.ball.hold.is_some_and(|hold| hold.in_hands),
    };
    match snapshot.phase {
        Phase::Dead(restart) if view.attacking && Routine::of(lineup, &restart) == Some(Routine::LongKick) => {
            vec2(-LONG_KICK_FOCUS, 0.0)
        }
        _ if keepers_ball && view.attacking => vec2(-GOAL_KICK_FOCUS, 0.0),
        // How deep their last man stands shows which it will be.
        _ if keepers_ball => vec2(clamped(view.offside_line - 8.0, LONG_KICK_FOCUS, GOAL_KICK_FOCUS), 0.0),
        _ if view.attacking => {
            let (ball, carrier) = (&snapshot.ball, snapshot.ball.hold.map(|hold| hold.by));
            // Attackers go with a move that is running forward, and so arrive with it.
            let running =
                carrier.map_or(0.0, |_| ANTICIPATION * greater(ball.velocity.x * snapshot.direction[side], 0.0));
            // Nor do they all come back when it goes to a man whose place is behind them.
            let his_place = carrier.or(ball.meant_for).filter(|slot| slot.side() == side);
            let from_the_back = his_place.map_or(0.0, |slot| ramp(snapshot.man(slot).orders.with_ball.x, -5.0, BACK));
            view.focus + Vec2::X * (running + BUILDING_UP * from_the_back)
        }
        _ => view.focus,
    }
}

/// He starts each spell from his other place and takes time to arrive, so he aims a little beyond this one.
#[inline(always)]
fn aiming_beyond(place: Points, other: Points, share: Lanes) -> Points {
    place + (place - other) * share
}

fn with_the_ball(snapshot: &Snapshot, side: Side, ball: Vec2) -> Points {
    let (view, lineup, tuning) = (&snapshot.reading.views[side], &snapshot.lineups[side], &*snapshot.tuning);
    let (men, team, stance) = (&lineup.drawing, &lineup.orders, &view.stance);
    let drawn = aiming_beyond(men.with_ball, men.base, tuning.arrow.into());
    let (flank, width) = (Lanes::from(1.0).with_sign_of(drawn.y), drawn.y.abs());
    let (up_front, on_the_touchline) = (up_front(men.with_ball.x, tuning), on_the_touchline(men.with_ball.y.abs()));
    let (free, stays_out) = (1.0 - men.does(Movement::Hold), 1.0 - men.does(Movement::ComeInside));
    let ball_side =
        ramp(width, Position::WIDE - 4.0, Position::WIDE + 4.0) * stays_out * ramp(ball.y * flank, -12.0, 12.0);
    let from_the_back = tuning.from_the_back * lerp(1.0, FREE_TO_GO, free);
    let ordered = RUNS.1 * greater(men.runs, 0.0) - RUNS.0 * lesser(men.runs, 0.0)
        + by_scale(stance.mentality, (tuning.protecting, tuning.all_out))
            * Lanes::from(1.0).lerp(from_the_back, men.in_the_back_line * ramp(ball.x, -25.0, 15.0))
        + STEPPING_UP * men.does(Movement::StepUp)
        - DROPPING * men.does(Movement::Drop);

    // Only the front men stand off a lone deep defender.
    let their_line = lerp(view.their_back_line, view.offside_line, up_front) - ONSIDE_BY;
    let back = lesser(their_line - tuning.least_length, REST_DEFENCE + REST_DEFENCE_FOLLOWS * ball.x);
    let back = greater(back, lesser(their_line - SHORTEST, lesser(DEEPEST_BUILD_UP, ball.x - BEHIND_THE_BALL)));
    // It steps up into the room that their front men leave.
    let stepping_up = tuning.stepping_into_room
        * ramp(view.them.short_of(back[lineup.keeper] + TO_BE_WATCHED), 4.0, 0.5)
        * ramp(drawn.x, 20.0, BACK);
    // Those behind the forwards close up on an attack.
    let closing_up = tuning.closing_up
        * ramp(ball.x, 0.0, 25.0)
        * lesser(ramp(drawn.x, -48.0, -12.0), ramp(drawn.x, tuning.front, 8.0));
    let way_up = (drawn.x - BACK) / (tuning.front - BACK);
    // The midfield comes deep to build.
    let in_midfield = lesser(ramp(drawn.x, -16.0, 0.0), ramp(drawn.x, tuning.front, 0.0));
    let midfield = tuning.midfield_in_build_up * ramp(ball.x, 28.0, 2.0) * in_midfield;
    let x = back
        + lesser(their_line - back, LONGEST) * way_up
        + BEYOND_THEIR_LINE * greater(drawn.x - tuning.front, 0.0)
        + BEHIND_OUR_LINE * lesser(drawn.x - BACK, 0.0)
        + stepping_up
        + closing_up
        + midfield
        + BREAKING * stance.on_the_break * free * ramp(drawn.x, -30.0, -5.0)
        + ordered
        + ON_THE_BALLS_SIDE.0 * ball_side * men.does(Movement::Overlap);

    let splitting = SPLITTING * ramp(ball.x, 10.0, -25.0) * men.in_the_back_line * ramp(width, 0.0, 7.0);
    let inside = COMING_INSIDE * men.does(Movement::ComeInside) * ramp(width, 0.0, 18.0);
    let central = ramp(width, 24.0, 10.0) * ramp(drawn.x, -32.0, -14.0);
    let leaning = match team.focus {
        Focus::Left => LEANING,
        Focus::Right => -LEANING,
        Focus::Any | Focus::Centre => 0.0,
    };
    let narrowing = NARROWING
        * ramp(ball.x, 5.0, 35.0)
        * ramp(drawn.x, -12.0, 8.0)
        * ramp(ball.y * flank, 14.0, 2.0)
        * (1.0 - on_the_touchline);
    let in_the_middle = clamped(drawn.y, -THE_MIDDLE, THE_MIDDLE);
    // It is the wide men who stretch a side. Those in the middle would only leave it empty.
    let ordered_width = times_by_scale(team.width, (tuning.narrow_attack, tuning.wide_attack));
    let y = drawn.y.lerp(in_the_middle, narrowing)
        * tuning.spread
        * lerp(ordered_width, lesser(ordered_width, 1.0), ramp(width, 20.0, 10.0))
        + flank * (splitting * stays_out - inside + ON_THE_BALLS_SIDE.1 * ball_side)
        + ball.y * (tuning.slide + tuning.slide_in_the_middle * central) * (1.0 - on_the_touchline)
        + leaning;

    let cross_is_on = ramp(ball.x, CROSS_IS_ON.0, CROSS_IS_ON.1) * ramp(ball.y.abs(), 9.0, 15.0);
    if cross_is_on == 0.0 {
        return Points { x, y };
    }
    let attacker = drawn.x + 2.0 * ordered;
    let goes = cross_is_on * ramp(attacker, -16.0, 14.0) * free * (1.0 - greater(ball_side, on_the_touchline));
    // With the ball near the goal line, those who come from deep hang back for it.
    let hanging_back = greater(ball.x - HANGING_BACK, MIDFIELDER_IN_THE_BOX);
    let in_the_box = lerp(hanging_back, FORWARD_IN_THE_BOX, ramp(attacker, -4.0, 38.0));
    Points { x: x.lerp(in_the_box, goes), y: y.lerp(0.6 * in_the_middle, goes) }
}

fn without_the_ball(snapshot: &Snapshot, side: Side, ball: Vec2) -> Points {
    let (view, lineup, tuning) = (&snapshot.reading.views[side], &snapshot.lineups[side], &*snapshot.tuning);
    let (men, team, stance, engage) = (&lineup.drawing, &lineup.orders, &view.stance, view.stance.engage);
    // Behind his back line he would play them all onside.
    let base = aiming_beyond(men.base, men.with_ball, tuning.arrow * (1.0 - men.in_the_back_line));
    let in_our_half = ramp(ball.x, 15.0, -5.0);
    let ball = ball.with_x(lesser(ball.x, lerp(tuning.waiting_block, FURTHEST_BALL, lesser(1.0 + engage, 1.0))));
    // With the ball on its goal line, any back line stands much the same.
    let (room, threat) = (ramp(ball.x, -58.0, -14.0), ramp(ball.x, 8.0, -22.0));
    let line = by_scale(team.line, (tuning.deep_line, tuning.high_line));
    // A deep line stays back while the ball is far off, but holds the edge of its area like any other.
    let line = line * if line < 0.0 { ramp(ball.x, -28.0, 4.0) } else { room };
    let regrouping = if team.counter_press < 0.0 { lesser(stance.hunting, 0.0) } else { 0.0 };
    let following = tuning.following_along * greater(ball.x, HOLDING_THE_AREA)
        + tuning.following_near_goal * lesser(ball.x - HOLDING_THE_AREA, 0.0);
    let back_line = tuning.back_line + following + line + REGROUPING * regrouping * room;
    // Against many runners the line drops and the midfield comes back to it; against few, both step out to the ball.
    let extra_men = clamped(view.them.short_of(back_line + UP_WITH_THEM) - USUALLY_UP, -1.5, 1.5) * in_our_half;
    let back_line = back_line - tuning.dropping_for_numbers * extra_men * room;

    let ahead = base.x - BACK;
    let penning = clamped(stance.their_foremost - GOAL_SIDE_OF_THEM - back_line, 0.0, PENNING_THEM_IN)
        * stance.nobody_to_guard
        * ramp(ahead, ALREADY_UP, 0.0);
    // A side that means to sit has its midfield on top of its back line; one that means to press is slower to get there.
    let apart = clamped(
        1.0 + BETWEEN_THE_LINES * (team.line + engage + stance.mentality - 0.3 * team.compactness),
        CLOSEST,
        1.6,
    );
    let [midfield, forwards] = [apart, 1.0].map(|apart| {
        lerp(tuning.depth_far, tuning.depth_near * apart, threat) * (1.0 - tuning.helping_the_line * extra_men)
    });
    let ready_to_break =
        tuning.ready_to_break * stance.drawing_them_on * ramp(ball.x, tuning.waiting_block, HOLDING_THE_AREA);
    let depth = lerp(midfield, forwards, ramp(ahead, 40.0, 60.0)) * clamped(ahead, 0.0, MIDFIELD)
        + (lerp(tuning.depth_up_front_far, tuning.depth_up_front, threat) + ready_to_break)
            * greater(ahead - MIDFIELD, 0.0)
        + lerp(tuning.depth_near, tuning.depth_far, room) * lesser(ahead, 0.0);
    let length = times_by_scale(team.compactness, COMPACT_LENGTH)
        * (1.0 + by_scale(stance.mentality, MENTALITY_LENGTH) - 0.014 * greater(line, 0.0));
    let moved = STEPPING_OUT * men.does(Movement::StepOut) - SWEEPING * men.does(Movement::Sweep);
    let stepping_up = tuning.pressing_up * greater(engage, 0.0) * ramp(ball.x, 0.0, 25.0) * ramp(ahead, 0.0, MIDFIELD);
    let x = back_line + penning + stepping_up + depth * length + moved * room
        - TRACKING_BACK * threat * men.does(Movement::TrackBack);

    let near_goal = ramp(x, -22.0, -42.0);
    // However spread the side is, its middle stays together.
    let ordered_width = times_by_scale(team.compactness, (tuning.spread_block, tuning.close_block));
    // With nobody outside them, the wide men tuck in.
    let their_width = view.them.spread_across(snapshot.lineups[side.other()].outfield());
    let y = base.y
        * tuning.breadth
        * lerp(ordered_width, lesser(ordered_width, 1.0), ramp(base.y.abs(), 22.0, 12.0))
        * lesser(
            lerp(1.0, NARROWEST, near_goal),
            lerp(1.0, TUCKING_IN, ramp(their_width, THEIR_WIDTH.0, THEIR_WIDTH.1)),
        );
    Points { x, y: y + ball.y * tuning.following_across * lerp(1.0, 0.55, near_goal) }
}
