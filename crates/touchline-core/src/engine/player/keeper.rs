//! The keeper without the ball: narrowing the angle, getting across to a shot, coming for a loose ball.

use glam::{Vec2, vec2};

use super::{Behaviour, Intention, Run, Sight};
use crate::club::Movement;
use crate::engine::RestartKind;
use crate::engine::action::{BallAction, Request};
use crate::engine::ball::reach::REACTION;
use crate::engine::clock::ticks;
use crate::engine::field::zones::{self, OUR_GOAL};
use crate::engine::maths::{bearing, lerp, min_by_cost, ramp};
use crate::engine::pitch::GOAL_HALF_WIDTH;
use crate::engine::reports::Task;

/// How far off his line he stands, in metres, with the ball in shooting range and with it at the far end; and
/// how much further a sweeper keeper does.
const SET_POSITION: f32 = 2.2;
const SWEEPING: f32 = 17.0;
const SWEEPER_KEEPER: f32 = 9.0;
/// He stands this share of the way from the usual `x` of a keeper's base position to where he is drawn.
const AS_DRAWN: f32 = 0.8;
const USUAL_PLACE: f32 = -48.0;
/// How far he comes out to a man who is clean through, as a share of the way.
const RUSHING: f32 = 0.45;
/// How far he goes towards the ball's side for a pass back, as a share of the way.
const SHOWING_FOR_IT: f32 = 0.22;
/// He uses his hands only this many metres inside his area, to be safe.
const INSIDE_BY: f32 = 0.3;

impl Behaviour {
    pub(super) fn keep_goal(&mut self, sight: &Sight) {
        self.intention = Intention::Save;
        let ball = &sight.snapshot.ball;
        let penalty = sight.snapshot.delivery.is_some_and(|restart| restart.kind == RestartKind::Penalty);
        if penalty && ball.meant_for.is_none() && !sight.took_the_restart() && sight.snapshot.since_touch() == 0 {
            self.request = Request::Handle { dive: self.rng.sign() };
            (self.run, self.next_thought) = (Run::Stand, sight.tick + ticks(1.0));
            return;
        }
        if ball.threatens == Some(sight.side()) && ball.meant_for != Some(sight.slot) {
            self.request = Request::Take;
            self.get_across(sight);
        } else if self.go_for_the_ball(sight) {
            (self.intention, self.signal.task) = (Intention::MeetTheBall, Task::KeepersBall);
        } else {
            self.intention = Intention::GuardTheGoal;
            let place = station(sight);
            let speed = lerp(2.0 + 0.3 * sight.position.distance(place), 6.0, ramp(sight.view.focus.x, -15.0, -32.0));
            self.run = Run::To { place, speed };
        }
        let meeting = if let Run::Meet { place, .. } = self.run { place } else { sight.position };
        let well_inside = |place: Vec2| zones::near_their_area(-place, -INSIDE_BY - 1.4);
        let wants_it = self.request != Request::Leave;
        if wants_it && may_handle(sight) && well_inside(meeting) && well_inside(sight.position + sight.velocity * 0.7) {
            self.request = Request::Handle { dive: 0.0 };
        }
    }

    fn get_across(&mut self, sight: &Sight) {
        if sight.snapshot.keeper_has_seen_it_for() < ticks(REACTION) {
            self.run = Run::Stand;
            return;
        }
        let path = sight.ball_path(sight.tick).filter(|(_, ball)| ball.z < sight.man.leap());
        if let Some((tick, ball)) = min_by_cost(path, |(_, ball)| ball.truncate().distance_squared(sight.position)) {
            self.run = Run::Meet { place: ball.truncate(), tick };
        }
    }
}

/// Not from a team-mate's deliberate kick or throw-in, nor again after releasing it himself.
fn may_handle(sight: &Sight) -> bool {
    sight.snapshot.ball.last_touch.is_none_or(|touch| match touch.action {
        _ if touch.by.side() != sight.side() => true,
        // His own poor touch does not make a back-pass his to pick up.
        BallAction::Touch(crate::engine::TouchKind::Miscontrol) => touch.by != sight.slot,
        action => !action.bars_the_keepers_hands(),
    })
}

/// On the line from the goal to the ball.
pub fn station(sight: &Sight) -> Vec2 {
    let view = sight.view;
    let (heading, distance) = (bearing(OUR_GOAL, view.focus), view.focus.distance(OUR_GOAL));
    let drawn = if view.attacking { sight.orders.with_ball } else { sight.man.base } - vec2(USUAL_PLACE, 0.0);
    let sweeping = SWEEPING + SWEEPER_KEEPER * sight.orders.does(Movement::Sweep);
    // Wherever he is drawn, he is back in his goal for a shot.
    let out_of_range = ramp(distance, 22.0, 40.0);
    let mut out =
        (lerp(SET_POSITION, sweeping, ramp(distance, 28.0, 90.0)) + AS_DRAWN * drawn.x * out_of_range).max(1.0);
    let carried = sight.snapshot.ball.hold.is_some_and(|hold| hold.by.side() != sight.side());
    if carried && distance < 20.0 && heading.x > 0.5 && view.us.goal_side_of(view.focus, OUR_GOAL) < 1.5 {
        out = out.max(RUSHING * distance);
    }
    let place = OUR_GOAL + heading * out.min(distance * 0.6);
    let aside = AS_DRAWN * drawn.y * out_of_range;
    let (ball, race) = (&sight.snapshot.ball, view.first_outfield.zip(sight.their_view().first_outfield));
    let first_to_it = race.is_some_and(|(ours, theirs)| ours.tick + ticks(0.5) < theirs.tick);
    let safely_ours = view.attacking && (ball.hold.is_some() || ball.meant_for.is_some() || first_to_it);
    if safely_ours && view.focus.x < 15.0 {
        // He offers himself for a pass back, off to the ball's side of the goal.
        let out = lerp(5.0, sight.tuning.keeper_supports, ramp(view.focus.x, -35.0, 0.0));
        return vec2(place.x.max(OUR_GOAL.x + out), view.focus.y * SHOWING_FOR_IT + aside);
    }
    // With the ball out wide, he stays where he can still get to the far post.
    let limit = GOAL_HALF_WIDTH * lerp(0.25, 0.8, ramp(distance, 26.0, 12.0)) + 0.4 * (place.x - OUR_GOAL.x);
    vec2(place.x.max(OUR_GOAL.x + 0.6), place.y.clamp(-limit, limit) + aside)
}
