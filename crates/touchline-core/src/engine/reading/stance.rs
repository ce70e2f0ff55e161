//! What a side's orders come to at this moment, given the score, the ball and the opponents. All its players know it.

use super::View;
use crate::engine::Side;
use crate::engine::clock::{DT, ticks};
use crate::engine::instructions::by_scale;
use crate::engine::maths::{clamped, greater, lerp, lesser, ramp};
use crate::engine::snapshot::Snapshot;

/// The shares of its need for a goal that a side adds to `mentality` and to `engage`.
const CHASING: (f32, f32) = (0.8, 0.25);

/// The metres that the top of `engage` adds to the limit up to which it presses in earnest.
const PRESSING_THEIR_KEEPER: f32 = 30.0;
/// Over how many metres beyond that limit the press fades out.
const PRESS_FADES: f32 = 22.0;
/// For how many ticks after losing the ball it tries to win it back at once, or else regroups.
const JUST_LOST: u32 = ticks(5.0);

/// With so many opponents behind the ball a break is not on, and with so few it is there for the taking.
const BEHIND_THE_BALL: (f32, f32) = (9.2, 5.2);
/// For how many ticks after winning the ball it is on the break.
const BREAK: u32 = ticks(9.0);
/// How keen a side with no orders is then, what the ends of `tempo` add, and the most that it comes to.
const USUAL_BREAK: f32 = 0.27;
const BREAKING_BY_TEMPO: (f32, f32) = (-0.06, 0.22);
const KEENEST: f32 = 1.9;
/// The share of that which it is when it has had the ball for longer, and is past most of the opponents.
const PRESS_BEATEN: f32 = 0.9;
/// What it adds to its keenness that the opponents have left hardly anybody back.
const WIDE_OPEN: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Stance {
    /// The two orders, with what the score and the clock add to them.
    pub mentality: f32,
    pub engage: f32,
    /// How far it waits for the opponents instead of going to them, from 0 to 1.
    pub waiting: f32,
    /// How far it draws them on, by waiting or by a deep line, to break into the space that they leave.
    pub drawing_them_on: f32,
    /// 0 while the ball has just changed hands, and 1 once both sides have their shapes.
    pub settled: f32,
    /// How keen it is to break before the opponents get back: 0 once the moment has gone, and 1 for a side that
    /// plays for it.
    pub on_the_break: f32,
    /// The `x` of the opponent who is furthest upfield.
    pub their_foremost: f32,
    /// 1 if all the opponents are so deep that pressing them leaves nobody free behind, unless it is told to stay back.
    pub nobody_to_guard: f32,
    pub has_just_lost_it: bool,
    /// 1 if all who are near the ball hunt it, −1 if they all drop back, and 0 if one closes it down while the rest
    /// keep their shape.
    pub hunting: f32,
    /// The metres by which the ball is beyond the limit up to which it presses in earnest.
    beyond_the_press: f32,
}

impl Stance {
    pub fn new(snapshot: &Snapshot, side: Side) -> Self {
        let (view, orders, tuning) = (&snapshot.reading.views[side], &snapshot.lineups[side].orders, &snapshot.tuning);
        let (urgency, since_the_turnover) = (snapshot.urgency(side), snapshot.tick + 1 - view.turnover);
        // A side that is level or ahead has no need to go and get the ball.
        let chasing = if snapshot.lead(side) < 0 { urgency } else { 0.0 };
        let engage = clamped(orders.engage + CHASING.1 * chasing, -1.0, 1.0);
        let waiting = greater(-engage, 0.0);
        let drawing_them_on = greater(waiting, -orders.line * tuning.deep_line_breaks);
        let not_outfield = snapshot.lineups[side.other()].outfield().others(f32::MAX / 2.0);
        let their_foremost = (view.them.positions.x + not_outfield).least();
        let behind_the_ball = view.them.beyond(view.focus.x);
        let keenness = USUAL_BREAK
            + WIDE_OPEN * ramp(behind_the_ball, 6.5, 4.5)
            + by_scale(orders.tempo, BREAKING_BY_TEMPO)
            + tuning.lying_in_wait * drawing_them_on;
        let limit = tuning.pressing_limit + by_scale(engage, (tuning.waiting_limit, PRESSING_THEIR_KEEPER));
        let stance = Self {
            mentality: clamped(orders.mentality + CHASING.0 * urgency, -1.0, 1.3),
            engage,
            waiting,
            drawing_them_on,
            settled: ramp(since_the_turnover as f32 * DT, 4.0, 14.0),
            on_the_break: lesser(keenness, KEENEST) * chance_to_break(view, behind_the_ball, since_the_turnover),
            their_foremost,
            nobody_to_guard: ramp(their_foremost, 15.0, 32.0) * (1.0 - drawing_them_on),
            has_just_lost_it: view.in_open_play && since_the_turnover < JUST_LOST,
            hunting: 0.0,
            beyond_the_press: view.focus.x - limit,
        };
        Self { hunting: stance.hunt(snapshot, side), ..stance }
    }

    /// 1 where a man presses in earnest, and 0 where he only stands off, if he goes so many metres `further` than most.
    pub fn pressing(&self, further: f32) -> f32 {
        ramp(self.beyond_the_press - further, PRESS_FADES, 0.0)
    }

    fn hunt(&self, snapshot: &Snapshot, side: Side) -> f32 {
        let (ball, tuning) = (snapshot.reading.views[side].focus, &snapshot.tuning);
        // By the touchline the man on the ball has half his ways out, so that is where a side springs its press.
        let trap = tuning.touchline_trap * ramp(ball.y.abs(), 16.0, 27.0) * (1.0 - self.waiting);
        let ordered =
            lerp(trap, tuning.high_press, greater(self.engage, 0.0)) * ramp(ball.x, -30.0, -5.0) * self.pressing(0.0);
        let settled = greater(ordered, self.nobody_to_guard);
        if self.has_just_lost_it {
            let (usual, order) = (tuning.usual_counter_press, snapshot.lineups[side].orders.counter_press);
            // Deep in its own half a side has nowhere to regroup to.
            let upfield = if order < 0.0 { ramp(ball.x, -28.0, -6.0) } else { ramp(ball.x, -42.0, -22.0) };
            lerp((order + usual * (1.0 - order.abs())) * upfield, settled, 0.1)
        } else {
            settled
        }
    }
}

fn chance_to_break(view: &View, behind_the_ball: f32, since_the_turnover: u32) -> f32 {
    let opening = ramp(behind_the_ball, BEHIND_THE_BALL.0, BEHIND_THE_BALL.1);
    if view.won_deep && since_the_turnover < BREAK {
        lerp(0.25, 1.0, opening)
    } else {
        // A press that has been played through leaves as few behind the ball as an attack that has broken down.
        PRESS_BEATEN * opening * ramp(view.focus.x, 22.0, 8.0)
    }
}
