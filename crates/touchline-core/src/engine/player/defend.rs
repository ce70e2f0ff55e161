//! While the other side has the ball: one presses, one covers, the rest mark and keep the line.

use glam::Vec2;

use super::{Behaviour, Intention, Run, Sight};
use crate::club::{Role, Tackling};
use crate::engine::action::Request;
use crate::engine::ball::TACKLE_REACH;
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones::{self, OUR_GOAL};
use crate::engine::maths::{bearing, clamped, lerp, min_by_cost, ramp};
use crate::engine::snapshot::Phase;

/// How far off the ball he jockeys, in metres; and stands, where his side does not press.
const JOCKEYING: f32 = 1.38;
const STANDING_OFF: f32 = 5.3;
/// How fast he closes the ball down, in m/s, where his side does not press and where it does.
const CLOSING: (f32, f32) = (3.53, 6.81);
/// The `x` up to which a side presses in earnest: low, mid and high.
const PRESSING_LIMIT: [f32; 3] = [-8.0, 5.6, 18.0];
/// The metres further up that it presses when chasing the game, and for each point that it is better on the ball.
const CHASING: f32 = 12.0;
const SENSING_WEAKNESS: f32 = 8.0;
/// From how many seconds without the ball to how many a side comes to press it anywhere.
const WATCHING: (f32, f32) = (20.0, 60.0);
/// Over how many metres beyond that limit the press fades out.
const PRESS_FADES: f32 = 24.0;
/// How far behind the ball the covering player stands, in metres.
const COVERING: f32 = 8.7;
/// How far a defender steps out of the line after his man, in metres; near goal he goes further.
const STEPPING_OUT: f32 = 3.7;
/// How far goal-side of his man he stands away from goal, in metres.
const GOAL_SIDE: f32 = 3.03;
/// How far he leaves his anchor to shut a lane, in metres.
const SCREENING: f32 = 7.9;
/// How closely he follows his man rather than his anchor, near goal and far from it.
const TIGHTNESS: (f32, f32) = (0.939, 0.3);
/// He goes with a man who runs at goal faster than this many m/s, from this many metres in front of the line.
const TRACKING: (f32, f32) = (3.17, 5.8);
/// How many times tighter he stands and further he steps out, pressing low, mid and high; and the
/// metres later that each time more makes him in going with a runner.
const FRONT_FOOT: [f32; 3] = [0.85, 1.0, 1.8];
const HOLDING_ON: f32 = 7.0;
/// His speed to his place, in m/s: this, and so much more for each metre that he is from it.
const STROLL: f32 = 1.04;
const HURRY_PER_METRE: f32 = 0.415;
/// The fastest that he will go just to keep the shape, in m/s.
const CRUISING: f32 = 5.13;
/// How many times as briskly he drops off, pressing low, mid and high. A low block wants its shape back
/// at once; a pressing side stays up for as long as it dares, to win the ball there.
const GETTING_BACK: [f32; 3] = [1.3, 1.0, 0.77];
/// For how many ticks after losing the ball upfield a side is slow to get back, and its speed then, in m/s.
const TRANSITION: u32 = ticks(1.5);
const TURNING: f32 = 2.51;
/// The chance in each tick within reach that he goes in: while he holds his man up, and as his man
/// is getting past him.
const PATIENT_TACKLE: f32 = 0.0388;
const LAST_CHANCE_TACKLE: f32 = 0.21;

impl Behaviour {
    pub(super) fn defend(&mut self, sight: &Sight) {
        let view = sight.view;
        let keeper_has_it = sight.snapshot.ball.hold.is_some_and(|hold| hold.in_hands);
        if view.presser == Some(sight.index) && !keeper_has_it {
            (self.intention, self.run) = (Intention::Press, press(sight));
            return;
        }
        let (mut place, following) = defensive_place(sight);
        let danger = ramp(view.focus.distance(OUR_GOAL), 50.0, 22.0);
        self.intention = if view.marks[sight.index].is_some() { Intention::Mark } else { Intention::HoldTheShape };
        if view.cover == Some(sight.index) && !keeper_has_it {
            self.intention = Intention::Cover;
            let behind = view.focus + bearing(view.focus, OUR_GOAL) * COVERING.min(view.focus.distance(OUR_GOAL) / 3.0);
            let free = if view.marks[sight.index].is_some() { 0.45 } else { 0.85 };
            place = place.lerp(behind, free * danger);
        }
        // Caught on the wrong side of the ball or of his man, he has to get back.
        let beaten = ramp(sight.position.x - place.x, 1.0, 6.0)
            * match sight.man.role {
                Role::Defender => 1.0,
                Role::Midfielder => 0.6 * ramp(sight.position.x - view.focus.x, -2.0, 4.0),
                _ => 0.0,
            };
        // Those who were up with the attack take a moment to turn and get going.
        let turning =
            sight.man.role != Role::Defender && sight.their_view().won_deep && sight.tick - view.turnover < TRANSITION;
        let dropping = ramp(sight.position.x - place.x, -1.0, 1.0);
        let movement = freshness(sight) * lerp(1.0, GETTING_BACK[sight.lineup.pressing as usize], dropping);
        let limit = if turning { TURNING } else { lerp(CRUISING * movement, sight.top_speed(), beaten) };
        let speed = (STROLL + HURRY_PER_METRE * (1.0 + danger + beaten) * sight.position.distance(place)) * movement;
        self.run = if following.length() > 3.0 {
            Run::Track { place, velocity: following, speed: sight.top_speed() }
        } else {
            Run::To { place, speed: speed.min(limit) }
        };
    }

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
        let mut appetite = match sight.lineup.tackling {
            Tackling::Passive => 0.55,
            Tackling::Normal => 1.0,
            Tackling::Hard => 1.6,
        };
        for (wary, share) in [(from_behind, 0.5), (sight.man.booked, 0.7), (zones::in_our_area(ball), 0.6)] {
            appetite *= if wary { share } else { 1.0 };
        }
        if self.rng.happens(appetite * lerp(PATIENT_TACKLE, LAST_CHANCE_TACKLE, getting_past)) {
            self.request = Request::Tackle;
        }
    }
}

/// Tired legs close down and recover later.
fn freshness(sight: &Sight) -> f32 {
    (0.7 + 0.055 * sight.man.now.stamina).min(1.05)
}

/// Gets between the ball and the goal, as tight as the orders and the danger call for.
fn press(sight: &Sight) -> Run {
    let view = sight.view;
    // No side stands and watches for ever.
    let impatience = 70.0 * ramp((sight.tick - view.turnover) as f32 * DT, WATCHING.0, WATCHING.1);
    let limit = PRESSING_LIMIT[sight.lineup.pressing as usize]
        + CHASING * view.urgency.max(0.0)
        + SENSING_WEAKNESS * view.class
        + impatience;
    let earnest = ramp(view.focus.x, limit + PRESS_FADES, limit);
    let (ball, velocity) = match sight.snapshot.ball.hold {
        Some(hold) => (view.ball, view.them.velocity(hold.by.index())),
        None => (view.focus, Vec2::ZERO),
    };
    let goalward = bearing(ball, OUR_GOAL);
    // From behind he runs to head his man off, not to where he is.
    let behind = (ball - sight.position).dot(goalward).max(0.0);
    let stand_off = lerp(STANDING_OFF, JOCKEYING, earnest) + 0.5 * behind;
    let place = ball + goalward * stand_off.min(ball.distance(OUR_GOAL) / 2.0);
    // He gives ground more slowly than his man takes it, or he would never stop him.
    let giving_ground = lerp(1.0, 0.6, ramp(ball.distance(OUR_GOAL), 45.0, 25.0) * ramp(behind, 0.5, 0.0));
    let urgent = ramp(velocity.dot(goalward), 2.0, 5.0).max(ramp(ball.distance(OUR_GOAL), 35.0, 20.0));
    let effort = lerp(lerp(CLOSING.0, CLOSING.1, earnest) * freshness(sight), sight.top_speed(), urgent * earnest);
    Run::Track { place, velocity: velocity * giving_ground, speed: effort.min(sight.top_speed()) }
}

/// Where he should stand, between his anchor and his man; and the velocity of a run that he must track.
pub fn defensive_place(sight: &Sight) -> (Vec2, Vec2) {
    let (view, anchor) = (sight.view, sight.anchor());
    let Some(opponent) = view.marks[sight.index].map(usize::from) else { return (screen(sight), Vec2::ZERO) };
    let (man, running) = (view.them.position_in(opponent, 0.3), view.them.velocity(opponent));
    let threat = ramp(man.distance(OUR_GOAL), 48.0, 18.0);
    let in_the_move = ramp(man.distance(view.focus), 45.0, 20.0).max(ramp(man.distance(OUR_GOAL), 25.0, 15.0));
    let tightness = lerp(TIGHTNESS.1, TIGHTNESS.0, threat) * lerp(0.4, 1.0, in_the_move);
    let front_foot = FRONT_FOOT[sight.lineup.pressing as usize];
    let goal_side =
        man + bearing(man, OUR_GOAL) * lerp(GOAL_SIDE / front_foot, 1.1, threat) + bearing(man, view.focus) * 0.7;
    let mut place = anchor.lerp(goal_side, tightness);
    let live = sight.snapshot.phase == Phase::InPlay;
    let breaking =
        live && running.x < -TRACKING.0 && man.x < view.back_line + TRACKING.1 - HOLDING_ON * (front_foot - 1.0);
    if breaking {
        return (goal_side.lerp(place, 0.3), running);
    }
    let holds_the_line = sight.man.role == Role::Defender || !live;
    if holds_the_line && view.back_line > OUR_GOAL.x {
        // A man who stands beyond the line is left there, offside.
        place.x = place.x.max(view.back_line - 1.0 - 3.0 * ramp(view.back_line, -36.0, -44.0));
        if live {
            place.x = place.x.min(anchor.x + STEPPING_OUT * front_foot * (1.0 + 1.5 * threat));
        }
    }
    (place, Vec2::ZERO)
}

/// With nobody to mark, a midfielder stands in the lane to whoever is free behind him.
fn screen(sight: &Sight) -> Vec2 {
    let (view, anchor) = (sight.view, sight.anchor());
    if sight.man.role == Role::Defender || sight.snapshot.phase != Phase::InPlay {
        return anchor;
    }
    let behind_him =
        sight.opponents().outfield().map(|index| view.them.position(index)).filter(|man| man.x < anchor.x - 2.0);
    let in_the_lane = behind_him.map(|man| {
        let (heading, length) = (bearing(view.focus, man), view.focus.distance(man));
        view.focus + heading * clamped((anchor - view.focus).dot(heading), 0.3 * length, 0.85 * length)
    });
    let cost = |place: Vec2| place.distance(anchor) + 0.15 * place.y.abs();
    min_by_cost(in_the_lane, cost).filter(|place| place.distance(anchor) < SCREENING).unwrap_or(anchor)
}
