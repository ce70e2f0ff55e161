//! Off the ball while his side has it: offering an angle, running in behind, overlapping.

use glam::{Vec2, vec2};

use super::on_ball::chance_from;
use super::{Behaviour, Intention, Run, SHARP, Sight, marking, shape};
use crate::club::Movement;
use crate::engine::clock::ticks;
use crate::engine::field::zones::{self, THEIR_GOAL};
use crate::engine::instructions::times_by_scale;
use crate::engine::lineup::centred;
use crate::engine::maths::{bearing, greater, lerp, lesser, min_by_cost, ramp};
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::snapshot::Phase;

/// How many times as far he looks for space if he holds his place, and if he comes to the ball.
const HOLDING: f32 = 0.8;
const SEEKING: f32 = 1.4;
/// And across the pitch, if his place is on a flank.
const ON_A_FLANK: f32 = 0.65;
/// And in the area, while the ball is on one.
const FOR_A_CROSS: f32 = 0.6;
/// Further than this many metres from the ball he only keeps the shape.
const IN_THE_MOVE: f32 = 38.0;
/// The share of the way to his man that a man-marker stays, even with the ball.
const NEAR_HIS_MAN: f32 = 0.25;
/// How many times faster again he goes to keep up with their back line.
const KEEPING_UP: f32 = 0.7;

/// A one-two is played over less than this many metres, with an opponent within this many; he runs on for this many.
const ONE_TWO: (f32, f32) = (18.0, 5.0);
const RUNNING_ON: f32 = 12.0;
/// He runs in behind from within this many metres of the line, and from this many more as the ball nears goal.
const ON_THE_SHOULDER: f32 = 13.0;
const FROM_DEEP: f32 = 7.0;
/// He bends his run when he is this many seconds from being offside.
const CHECKING_HIS_RUN: f32 = 0.35;
/// The share of his width that is left at the end of his run, which slants towards goal.
const SLANT: f32 = 0.4;
/// The share of a third man's keenness that a man on the line loses, since somebody is standing with him.
const WATCHED: f32 = 0.55;
/// How many times as often he does if it is his role, and at the ends of `runs` and of `mentality`.
const HIS_ROLE: f32 = 1.2;
const RUNS: (f32, f32) = (0.0, 1.8);
const MENTALITY: (f32, f32) = (0.95, 1.05);
/// How many times as often he runs for a man who is closed down, wide or deep, and for one with time in the middle;
/// and the share more for each point of his passing.
const PASSER_HAS_TIME: (f32, f32) = (0.45, 2.8);
const GOOD_PASSER: f32 = 0.22;
/// How many times more often again, on the break.
const ON_THE_BREAK: f32 = 7.0;

/// The seconds for which he keeps to the space that he has found.
const STICKING_WITH_IT: f32 = 1.8;
/// What a place near a man who is closed down is worth, where an open lane is 1.
const COMING_SHORT: f32 = 0.7;
/// His greatest speed to his place when he is not joining an attack, in m/s.
const SUPPORT_CRUISING: f32 = 6.0;
/// How many times more often he runs in behind a line at halfway.
const AGAINST_A_HIGH_LINE: f32 = 6.0;
/// How many times as keen a midfielder is near goal, as nobody is standing with him.
const THIRD_MAN: f32 = 3.99;
/// The chance that he bends a run in behind along the line, if the ball has not come.
const TIMING: f32 = 0.53;
/// The chance that a full-back overlaps, each time that he thinks and the moment is right.
const OVERLAP: f32 = 0.075;
/// The chance that he runs on after a short pass with a man on him.
const GOING_FOR_THE_RETURN: f32 = 0.24;

/// A sprint that he sees through.
#[derive(Clone, Copy, Debug)]
pub struct Sprint {
    place: Vec2,
    until: u32,
    /// Whether he keeps himself onside until the ball comes.
    timed: bool,
}

impl Behaviour {
    pub(super) fn support(&mut self, sight: &Sight) {
        self.sprint = self.sprint.filter(|sprint| sight.tick < sprint.until).or_else(|| self.start_a_sprint(sight));
        self.intention = if self.sprint.is_some() { Intention::MakeARun } else { Intention::FindSpace };
        if let Some(sprint) = self.sprint {
            let (here, line) = (sight.position, sight.view.offside_line);
            let too_soon = sprint.timed && here.x + CHECKING_HIS_RUN * sight.velocity.x > line;
            let along_the_line = vec2(line - 0.5, here.y + 8.0_f32.copysign(sprint.place.y - here.y));
            let place = if too_soon { zones::inside(along_the_line, 2.0) } else { sprint.place };
            (self.run, self.next_thought) = (Run::To { place, speed: sight.top_speed() }, sight.tick + SHARP);
            return;
        }
        let space = self.space(sight);
        let his_man = marking::named_man(sight).map(|man| sight.view.them.position(man));
        let place = his_man.map_or(space, |man| space.lerp(man, NEAR_HIS_MAN));
        let offside = sight.position.x > greater(sight.view.offside_line, place.x + 0.5);
        // When the move is going somewhere he gets up with it, and does not just follow.
        let joining = ramp(place.x - sight.position.x, 1.0, 5.0)
            * greater(ramp(sight.view.focus.x, 5.0, 25.0), sight.stance.on_the_break);
        let checking = sight.tuning.checking * ramp(sight.position.distance(sight.view.focus), 26.0, 14.0);
        let hurry = 1.0
            + greater(sight.tuning.getting_forward * joining, checking)
            + KEEPING_UP * shape::up_front(sight.orders.with_ball.x, sight.tuning);
        let limit = lerp(SUPPORT_CRUISING, 0.95 * sight.top_speed(), joining);
        let speed = lesser(
            (sight.tuning.support_stroll + sight.tuning.support_hurry * sight.position.distance(place)) * hurry,
            limit,
        );
        self.run = Run::To { place, speed: if offside { speed.max(2.8) } else { speed } };
    }

    /// The place near his anchor from which he can best be found.
    pub(super) fn space(&mut self, sight: &Sight) -> Vec2 {
        let view = sight.view;
        let set_piece = sight.snapshot.delivery.is_some_and(|restart| restart.is_set_piece());
        let line = if set_piece { HALF_LENGTH } else { shape::furthest_forward(sight) };
        let anchor = self.signal.anchor.min(vec2(line, HALF_WIDTH));
        let place = |drift: Vec2| zones::inside((anchor + drift).min(vec2(line, HALF_WIDTH)), 1.5);
        if sight.tick >= self.drift_until {
            self.drift_until = sight.tick + ticks(STICKING_WITH_IT * self.rng.between(0.67, 1.33));
            let (holds, seeks) = (sight.orders.does(Movement::Hold), sight.orders.does(Movement::SeekBall));
            let room = vec2(
                1.0 - 0.75 * shape::up_front(sight.orders.with_ball.x, sight.tuning),
                lerp(1.0, ON_A_FLANK, ramp(sight.orders.with_ball.y.abs(), 12.0, 22.0))
                    * lerp(1.0, FOR_A_CROSS, ramp(anchor.x, 34.0, 40.0) * ramp(view.focus.y.abs(), 14.0, 22.0))
                    * (1.0 - shape::on_the_touchline(sight.orders.with_ball.y.abs())),
            );
            let range = vec2(sight.tuning.roaming_along, sight.tuning.roaming_across)
                * room
                * lerp(1.0, HOLDING, holds)
                * lerp(1.0, SEEKING, seeks);
            let ideas: [Vec2; 3] =
                std::array::from_fn(|_| vec2(self.rng.between(-1.0, 1.0), self.rng.between(-1.0, 1.0)) * range);
            let in_a_while =
                matches!(sight.snapshot.phase, Phase::Dead(restart) if restart.due > sight.tick + ticks(8.0));
            self.drift = if anchor.distance(view.focus) < IN_THE_MOVE && !in_a_while {
                let to_feet = bearing(anchor, view.focus) * range;
                let candidates = [self.drift, to_feet].into_iter().chain(ideas);
                let needs_help = lerp(0.3, 1.0, ramp(view.them.nearest(view.focus, 0.5), 8.0, 3.0));
                min_by_cost(candidates, |drift| -appeal(sight, place(drift), needs_help)).unwrap_or_default()
            } else {
                self.drift.lerp(ideas[0], 0.3)
            };
        }
        place(self.drift)
    }

    fn start_a_sprint(&mut self, sight: &Sight) -> Option<Sprint> {
        let (view, man, his) = (sight.view, sight.man, sight.orders);
        let ball = &sight.snapshot.ball;
        // A third man sets off while the ball is still on its way to the one who will find him.
        let on_its_way = ball.meant_for.filter(|to| ball.hold.is_none() && to.side() == sight.side());
        let carrier = ball.hold.filter(|hold| !hold.in_hands).map(|hold| hold.by).or(on_its_way)?;
        let looking_up = sight.snapshot.bodies.of(carrier).facing.x * sight.direction > -0.2;
        let to_ball = view.focus - sight.position;
        let keenness = (1.04 - 0.08 * man.tiredness())
            * times_by_scale(his.runs, RUNS)
            * times_by_scale(sight.stance.mentality, MENTALITY)
            * (1.0 - his.does(Movement::Hold));
        if let Some(place) = return_ball(sight)
            && self.rng.happens(GOING_FOR_THE_RETURN * keenness)
        {
            return Some(Sprint { place, until: sight.tick + ticks(2.2), timed: true });
        }
        let flank = his.with_ball.y.signum();
        let behind_a_winger = view.focus.x > 5.0 && view.focus.y * flank > 12.0 && (1.0..16.0).contains(&to_ball.x);
        if behind_a_winger && self.rng.happens(OVERLAP * keenness * his.does(Movement::Overlap)) {
            let place = zones::inside(vec2(view.focus.x + 13.0, view.focus.y + 7.0 * flank), 3.0);
            return Some(Sprint { place, until: sight.tick + ticks(3.5), timed: true });
        }
        let breaking = sight.stance.on_the_break;
        let near_goal = ramp(view.focus.x, 8.0, 25.0);
        // There is room for only so many runs, so he goes the more often, and from deeper, the fewer are there already.
        let others_up = view.us.beyond(view.offside_line - ON_THE_SHOULDER)
            - ramp(sight.position.x - view.offside_line + ON_THE_SHOULDER, -2.0, 4.0);
        let room_to_run = ramp(others_up, 2.5, 0.9);
        let on_the_shoulder = (0.0..ON_THE_SHOULDER + FROM_DEEP * (near_goal + 2.0 * room_to_run) + 25.0 * breaking)
            .contains(&(view.offside_line - sight.position.x));
        if !on_the_shoulder || !looking_up || to_ball.length() > 45.0 + 15.0 * sight.team.directness {
            return None;
        }
        let in_reach = ramp(view.focus.distance(vec2(view.offside_line, 0.0)), 40.0, 25.0);
        let high_line = AGAINST_A_HIGH_LINE * ramp(view.offside_line, 18.0, 3.0)
            + sight.tuning.over_their_line
                * greater(sight.team.directness, 0.0)
                * ramp(view.offside_line, 14.0, 4.0)
                * in_reach;
        let room_behind = ramp(HALF_LENGTH - view.offside_line, 8.0, 22.0) + high_line;
        let keenness = keenness
            * lerp(1.0, HIS_ROLE, his.does(Movement::RunBehind))
            * lerp(
                ramp(his.with_ball.x, -28.0, 28.0),
                THIRD_MAN
                    * ramp(his.with_ball.x, -28.0, -8.0)
                    * (1.0 - WATCHED * shape::up_front(sight.orders.with_ball.x, sight.tuning)),
                near_goal,
            )
            * (1.0 - 0.8 * greater(his.does(Movement::HoldUp), his.does(Movement::SeekBall)))
            * (1.0
                + ON_THE_BREAK * breaking
                + sight.tuning.into_empty_space
                    * room_to_run
                    * (1.0 - shape::up_front(sight.orders.with_ball.x, sight.tuning)))
            * (1.0 + 0.3 * centred(man.traits.intelligence));
        // He goes when the man on the ball can find him: one who passes well, with time, in the middle.
        let has_time = ramp(view.them.nearest(view.focus, 0.3), 2.0, 5.0)
            * ramp(view.focus.y.abs(), 24.0, 10.0)
            * ramp(view.focus.x, -18.0, -2.0);
        let can_find_him = lerp(PASSER_HAS_TIME.0, PASSER_HAS_TIME.1, greater(has_time, 0.5 * breaking))
            * libm::expf(GOOD_PASSER * (sight.snapshot.man(carrier).now.passing - 5.5));
        self.rng.happens(sight.tuning.run_in_behind * keenness * room_behind * can_find_him).then(|| {
            let y = sight.position.y * SLANT + self.rng.between(-7.0, 7.0);
            let place = zones::inside(vec2(view.offside_line.min(sight.position.x + 9.0) + 16.0, y), 5.0);
            Sprint { place, until: sight.tick + ticks(self.rng.between(1.8, 2.8)), timed: self.rng.happens(TIMING) }
        })
    }
}

/// Where he could take the return, if he has just played a short pass with a man on him.
fn return_ball(sight: &Sight) -> Option<Vec2> {
    let (view, here) = (sight.view, sight.position);
    let just_passed = sight.snapshot.since_touch() == 0
        && sight.snapshot.delivery.is_none()
        && sight.snapshot.ball.last_touch.is_some_and(|touch| touch.by == sight.slot);
    let is_on = just_passed
        && here.x > -20.0
        && view.focus.x > here.x - 4.0
        && view.focus.distance(here) < ONE_TWO.0
        && view.them.nearest(here, 0.0) < ONE_TWO.1;
    is_on.then(|| zones::inside(here + (Vec2::X + bearing(here, THEIR_GOAL)).normalize_or(Vec2::X) * RUNNING_ON, 4.0))
}

/// How good a place is to be found in: an open lane, room, a sight of goal, and not on top of a team-mate.
fn appeal(sight: &Sight, place: Vec2, needs_help: f32) -> f32 {
    let view = sight.view;
    let length = place.distance(view.focus);
    let lane = view.them.lane_safety(
        view.focus,
        bearing(view.focus, place),
        (length - 2.0).max(0.0),
        13.0,
        sight.tuning.lane_fear,
    );
    let room = ramp(view.them.nearest(place, 0.3), 0.0, 8.0);
    let mut mates = view.us.distances(place, 0.5);
    mates[sight.index] = f32::MAX;
    let crowding = ramp(mates.least().min(length), sight.tuning.room_from_mates, 2.0);
    let near_him = COMING_SHORT * needs_help * ramp(length, 22.0, 8.0);
    lane + near_him + 0.55 * room - 1.2 * crowding + 0.03 * place.x + sight.tuning.scoring_place * chance_from(place)
        - 0.04 * sight.orders.does(Movement::SeekBall) * length
        - 0.025 * place.distance(sight.position)
}
