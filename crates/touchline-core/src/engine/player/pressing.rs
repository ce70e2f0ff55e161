//! Closing the ball down: whether it is his job, how hard he goes, and when he tackles.

use glam::Vec2;

use super::{Behaviour, Run, Sight, marking};
use crate::club::{Movement, Tackling};
use crate::engine::Side;
use crate::engine::action::Request;
use crate::engine::ball::TACKLE_REACH;
use crate::engine::clock::DT;
use crate::engine::field::zones::{self, OUR_GOAL};
use crate::engine::instructions::{by_scale, times_by_scale};
use crate::engine::lanes::{Lanes, PlayerSet};
use crate::engine::lineup::Slot;
use crate::engine::maths::{bearing, clamped, greater, lerp, lesser, ramp};
use crate::engine::reports::Task;
use crate::engine::snapshot::Snapshot;

/// The seconds by which another must be nearer before the man who is pressing leaves it to him.
const PRESSERS_CLAIM: f32 = 0.25;
/// The seconds that it counts against a player, near his goal, that he is not between it and the ball.
const WRONG_SIDE: f32 = 1.34;
/// The seconds that the top of `closing_down` counts for him, and its foot against him.
const EAGERNESS: f32 = 0.5;
/// The most metres that he leaves his place to close the ball down.
const FURTHEST: f32 = 40.0;
/// The share of his usual distance at which he stays when his side hunts the ball.
const GETTING_TIGHT: f32 = 0.45;
/// The metres that the ends of `closing_down` add to the limit up to which he presses in earnest.
const CLOSING_DOWN: (f32, f32) = (-22.0, 22.0);
/// How many times likelier he is to go in, at the ends of `closing_down`, and while his side regroups.
const TACKLES_BY_CLOSING_DOWN: (f32, f32) = (0.7, 1.3);
const TACKLES_WHEN_REGROUPING: f32 = 0.1;
/// And on the one man that he is there to stop.
const TACKLES_ON_HIS_MAN: f32 = 2.5;

/// The metres that he stands off the ball where he does not press in earnest.
const STANDING_OFF: f32 = 4.9;
/// The metres further that the worst defender backs off near his goal.
const BACKING_OFF: f32 = 1.3;
/// His speed as he closes it down there, in m/s.
const CLOSING_IDLY: f32 = 2.4;
/// And the metres that he goes to do so.
const LEAVING_HIS_PLACE: f32 = 15.0;
/// The share of his wish to go in that is left from behind.
const TACKLE_FROM_BEHIND: f32 = 0.5;

/// How badly placed each is to close the ball down, in seconds; and those who have no other job.
pub fn costs(snapshot: &Snapshot, side: Side) -> (Lanes, PlayerSet) {
    let (view, lineup) = (&snapshot.reading.views[side], &snapshot.lineups[side]);
    let (goalward, danger) = (bearing(view.focus, OUR_GOAL), ramp(view.focus.distance(OUR_GOAL), 55.0, 32.0));
    let times = view.us.times_to(view.focus + goalward * 2.5);
    let behind_the_ball = ramp(-(view.us.positions - view.focus).dot(goalward), -1.0, 1.5);
    // One who would have to leave his own part of the pitch is the second choice.
    let mut costs = times + (view.anchors - view.focus).length() * 0.02 + behind_the_ball * (WRONG_SIDE * danger)
        - lineup.drawing.closing_down * EAGERNESS;
    let mut rivals = lineup.outfield();
    for mate in rivals {
        match snapshot.signals[Slot::new(side, mate)].task {
            Task::Press => costs[mate] -= PRESSERS_CLAIM,
            Task::Follow(_) => rivals = rivals.without(mate),
            _ => {}
        }
    }
    (costs, rivals)
}

/// Gets between the ball and the goal, as tight as the orders and the danger call for. `None` if it is not
/// worth leaving `anchor` for.
pub fn press(sight: &Sight, anchor: Vec2, hunting: f32) -> Option<Run> {
    let view = sight.view;
    let usual = sight.stance.pressing(by_scale(sight.orders.closing_down, CLOSING_DOWN));
    let danger = ramp(view.focus.distance(OUR_GOAL), 35.0, 25.0);
    let earnest = greater(greater(usual * (1.0 + sight.tuning.delaying * lesser(hunting, 0.0)), hunting), danger);
    // A close block gives up the flanks: he goes only part of the way out, so as not to leave a gap inside him.
    let out_wide = greater(sight.team.compactness, 0.0) * ramp(view.focus.y.abs(), 28.0, 31.5);
    let earnest = earnest * (1.0 - sight.tuning.leaving_the_flanks * out_wide);
    let range = lerp(LEAVING_HIS_PLACE, FURTHEST, earnest) + 5.0 * sight.orders.does(Movement::StepOut);
    if anchor.distance(view.focus) > range {
        return None;
    }
    let (ball, velocity) = match sight.snapshot.ball.hold {
        Some(hold) => (view.ball, view.them.velocity(hold.by.index())),
        None => (view.focus, Vec2::ZERO),
    };
    let goalward = bearing(ball, OUR_GOAL);
    // From behind he runs to head his man off, not to where he is; a side that hunts the ball goes straight at it.
    let behind = (ball - sight.position).dot(goalward).max(0.0) * (1.0 - greater(hunting, 0.0));
    let jockeying = sight.tuning.jockeying * lerp(1.0, GETTING_TIGHT, ramp(hunting, 0.4, 1.0))
        + BACKING_OFF * danger * sight.man.poor_defending().max(0.0);
    let stand_off = lerp(STANDING_OFF, jockeying, earnest) + 0.5 * behind;
    // Upfield he comes from the inside, which shows his man towards the touchline.
    let inside = sight.tuning.showing_outside * clamped(-ball.y / 12.0, -1.0, 1.0) * ramp(ball.x, -20.0, 5.0);
    let place =
        ball + (goalward + Vec2::Y * inside).normalize_or(goalward) * stand_off.min(ball.distance(OUR_GOAL) / 2.0);
    // He gives ground more slowly than his man takes it, or he would never stop him.
    let giving_ground = lerp(1.0, 0.6, ramp(ball.distance(OUR_GOAL), 45.0, 25.0) * ramp(behind, 0.5, 0.0));
    let urgent = ramp(velocity.dot(goalward), 2.0, 5.0).max(ramp(ball.distance(OUR_GOAL), 35.0, 20.0)).max(hunting);
    let effort = lerp(
        lerp(CLOSING_IDLY, sight.tuning.closing_in_earnest, earnest) * sight.freshness(),
        sight.top_speed(),
        urgent * earnest,
    );
    Some(Run::Track { place, velocity: velocity * giving_ground, speed: effort.min(sight.top_speed()) })
}

impl Behaviour {
    /// Each tick, for whoever is next to an opponent who has the ball.
    pub(super) fn consider_a_tackle(&mut self, sight: &Sight) {
        let Some(hold) = sight.snapshot.ball.hold.filter(|hold| hold.by.side() != sight.side() && !hold.in_hands)
        else {
            if self.request == Request::Tackle {
                self.request = Request::Take;
            }
            return;
        };
        let (view, carrier) = (sight.view, hold.by.index());
        let ball = view.ball + view.them.velocity(carrier) * DT;
        let gap = (sight.position + sight.velocity * DT).distance(ball);
        self.request = Request::Take;
        if gap > TACKLE_REACH || sight.snapshot.is_frozen(sight.slot) {
            return;
        }
        let getting_past = ramp(view.them.velocity(carrier).dot(bearing(ball, OUR_GOAL)), 1.5, 5.0);
        let from_behind =
            sight.position.distance(view.them.position(carrier)) + 0.3 < sight.position.distance(view.ball);
        let mut appetite = match sight.team.tackling {
            Tackling::Passive => 0.55,
            Tackling::Normal => 1.0,
            Tackling::Hard => 1.6,
        } * times_by_scale(sight.orders.closing_down, TACKLES_BY_CLOSING_DOWN)
            * if sight.stance.has_just_lost_it {
                times_by_scale(sight.stance.hunting, (TACKLES_WHEN_REGROUPING, sight.tuning.hunting_tackles))
            } else {
                let pressing = greater(sight.stance.engage, sight.stance.nobody_to_guard);
                lerp(1.0, sight.tuning.pressing_tackles, pressing * ramp(ball.x, -15.0, 5.0))
            };
        appetite *= lerp(1.0, sight.tuning.tackle_near_goal, ramp(ball.distance(OUR_GOAL), 42.0, 26.0));
        if marking::named_man(sight) == Some(carrier) {
            appetite *= TACKLES_ON_HIS_MAN;
        }
        for (wary, share) in
            [(from_behind, TACKLE_FROM_BEHIND), (sight.man.booked, 0.7), (zones::in_our_area(ball), 0.6)]
        {
            appetite *= if wary { share } else { 1.0 };
        }
        if self.rng.happens(appetite * lerp(sight.tuning.patient_tackle, sight.tuning.last_chance_tackle, getting_past))
        {
            self.request = Request::Tackle;
        }
    }
}
