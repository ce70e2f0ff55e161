//! Off the ball while his side has it: offering an angle, running in behind, overlapping.

use glam::{Vec2, vec2};

use super::on_ball::chance_from;
use super::{Behaviour, Intention, Run, Sight, marking, shape};
use crate::club::Movement;
use crate::engine::clock::ticks;
use crate::engine::field::zones;
use crate::engine::instructions::{by_scale, times_by_scale};
use crate::engine::lineup::centred;
use crate::engine::maths::{bearing, greater, lerp, lesser, min_by_cost, ramp};
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};

/// How far from his anchor he looks for space, in metres along and across the pitch, and for how many seconds he
/// sticks with it.
const ROAMING: (f32, f32) = (5.2, 8.5);
const STICKING_WITH_IT: (f32, f32) = (1.2, 2.4);
/// How many times as far he looks if he holds his place, and if he comes to the ball.
const HOLDING: f32 = 0.8;
const SEEKING: f32 = 1.4;
/// What a place from which he would surely score is worth, where an open lane to him is 1.
const SCORING_PLACE: f32 = 7.0;
/// Further than this many metres from the ball he only keeps the shape.
const IN_THE_MOVE: f32 = 38.0;
/// The share of the way to his man that a man-marker stays, even with the ball.
const NEAR_HIS_MAN: f32 = 0.35;
/// His speed to his place, in m/s: this, and so much more for each metre that he is from it.
const STROLL: f32 = 0.4;
const HURRY_PER_METRE: f32 = 0.245;
/// How many times faster again he goes to join an attack, and to keep up with their back line.
const GETTING_FORWARD: f32 = 1.45;
const KEEPING_UP: f32 = 0.25;
/// The fastest that he will go just to keep the shape, in m/s.
const CRUISING: f32 = 4.83;

/// The chance, each time that he thinks and the moment is right, that he runs in behind or overlaps.
const RUN_IN_BEHIND: f32 = 0.016;
const OVERLAP: f32 = 0.102;
/// He runs from within this many metres of the line, and from this many more as the ball nears goal.
const ON_THE_SHOULDER: f32 = 13.0;
const FROM_DEEP: f32 = 7.0;
/// The share of his width that is left at the end of his run, which slants towards goal.
const SLANT: f32 = 0.4;
/// How many times keener a midfielder then is to go, as nobody is standing with him.
const THIRD_MAN: f32 = 4.2;
/// The share of that keenness which a man on the line loses, since somebody is standing with him.
const WATCHED: f32 = 0.6;
/// How many times as often he does if it is his role, and at the ends of `runs` and of `mentality`.
const HIS_ROLE: f32 = 1.2;
const RUNS: (f32, f32) = (0.0, 1.8);
const MENTALITY: (f32, f32) = (0.8, 1.1);
/// How many times as often he runs for a man who is closed down, wide or deep, and for one with time in the middle;
/// and the share more for each point of his passing over 5.
const PASSER_HAS_TIME: (f32, f32) = (0.45, 2.8);
const GOOD_PASSER: f32 = 0.24;
/// How many times more often he runs against a line that is up at halfway.
const HIGH_LINE: f32 = 10.0;
/// How many times more often again, on the break.
const ON_THE_BREAK: f32 = 7.0;
/// How keen a side is on the break, and what the ends of `tempo` and `directness` each add.
const BREAKING: f32 = 0.17;
const BREAKING_BY_ORDER: (f32, f32) = (-0.06, 0.52);
/// What it adds that the side has been waiting for it, and the most that they come to.
const LYING_IN_WAIT: f32 = 0.3;
const KEENEST: f32 = 1.05;
/// The share of that which it is when it has had the ball for longer, and is past most of the opponents.
const PRESS_BEATEN: f32 = 0.9;
/// For how many ticks after winning the ball a side is on the break.
const BREAK: u32 = ticks(9.0);

/// A sprint that he sees through.
#[derive(Clone, Copy, Debug)]
pub struct Sprint {
    place: Vec2,
    until: u32,
}

impl Behaviour {
    pub(super) fn support(&mut self, sight: &Sight) {
        self.sprint = self.sprint.filter(|sprint| sight.tick < sprint.until).or_else(|| self.start_a_sprint(sight));
        self.intention = if self.sprint.is_some() { Intention::MakeARun } else { Intention::FindSpace };
        if let Some(sprint) = self.sprint {
            self.run = Run::To { place: sprint.place, speed: sight.top_speed() };
            return;
        }
        let space = self.space(sight);
        let his_man = marking::named_man(sight).map(|man| sight.view.them.position(man));
        let place = his_man.map_or(space, |man| space.lerp(man, NEAR_HIS_MAN));
        let offside = sight.position.x > greater(sight.view.offside_line, place.x + 0.5);
        // When the move is going somewhere he gets up with it, and does not just follow.
        let joining = ramp(place.x - sight.position.x, 1.0, 5.0)
            * greater(ramp(sight.view.focus.x, 5.0, 25.0), on_the_break(sight));
        let hurry = 1.0 + GETTING_FORWARD * joining + KEEPING_UP * shape::up_front(sight);
        let limit = lerp(CRUISING, 0.95 * sight.top_speed(), joining);
        let speed = lesser((STROLL + HURRY_PER_METRE * sight.position.distance(place)) * hurry, limit);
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
            self.drift_until = sight.tick + ticks(self.rng.between(STICKING_WITH_IT.0, STICKING_WITH_IT.1));
            let (holds, seeks) = (sight.orders.does(Movement::Hold), sight.orders.does(Movement::SeekBall));
            let room = vec2(1.0 - 0.75 * shape::up_front(sight), 1.0 - shape::on_the_touchline(sight));
            let range = vec2(ROAMING.0, ROAMING.1) * room * lerp(1.0, HOLDING, holds) * lerp(1.0, SEEKING, seeks);
            let ideas: [Vec2; 4] =
                std::array::from_fn(|_| vec2(self.rng.between(-1.0, 1.0), self.rng.between(-1.0, 1.0)) * range);
            self.drift = if anchor.distance(view.focus) < IN_THE_MOVE {
                let to_feet = bearing(anchor, view.focus) * range;
                let candidates = [self.drift, to_feet].into_iter().chain(ideas);
                min_by_cost(candidates, |drift| -appeal(sight, place(drift))).unwrap_or_default()
            } else {
                self.drift.lerp(ideas[0], 0.3)
            };
        }
        place(self.drift)
    }

    fn start_a_sprint(&mut self, sight: &Sight) -> Option<Sprint> {
        let (view, man, his) = (sight.view, sight.man, sight.orders);
        let carrier = sight.snapshot.ball.hold.filter(|hold| !hold.in_hands)?.by;
        let looking_up = sight.snapshot.bodies[carrier].facing.x * sight.direction > -0.2;
        let to_ball = view.ball - sight.position;
        let keenness = (0.6 + 0.08 * man.now.stamina)
            * times_by_scale(his.runs, RUNS)
            * times_by_scale(sight.mentality(), MENTALITY)
            * (1.0 - his.does(Movement::Hold));
        let flank = his.with_ball.y.signum();
        let behind_a_winger = view.ball.x > 5.0 && view.ball.y * flank > 12.0 && (1.0..16.0).contains(&to_ball.x);
        if behind_a_winger && self.rng.happens(OVERLAP * keenness * his.does(Movement::Overlap)) {
            let place = zones::inside(vec2(view.ball.x + 13.0, view.ball.y + 7.0 * flank), 3.0);
            return Some(Sprint { place, until: sight.tick + ticks(3.5) });
        }
        let breaking = on_the_break(sight);
        let near_goal = ramp(view.ball.x, 8.0, 25.0);
        let on_the_shoulder = (0.0..ON_THE_SHOULDER + FROM_DEEP * near_goal + 25.0 * breaking)
            .contains(&(view.offside_line - sight.position.x));
        if !on_the_shoulder || !looking_up || to_ball.length() > 45.0 + 15.0 * sight.team.directness {
            return None;
        }
        let room_behind =
            ramp(HALF_LENGTH - view.offside_line, 8.0, 22.0) + HIGH_LINE * ramp(view.offside_line, 18.0, 3.0);
        let keenness = keenness
            * lerp(1.0, HIS_ROLE, his.does(Movement::RunBehind))
            * lerp(
                ramp(his.with_ball.x, -28.0, 28.0),
                THIRD_MAN * ramp(his.with_ball.x, -28.0, -8.0) * (1.0 - WATCHED * shape::up_front(sight)),
                near_goal,
            )
            * (1.0 - 0.8 * greater(his.does(Movement::HoldUp), his.does(Movement::SeekBall)))
            * (1.0 + 0.4 * greater(sight.team.directness, 0.0))
            * (1.0 + ON_THE_BREAK * breaking)
            * (1.0 + 0.3 * centred(man.traits.intelligence));
        // He goes when the man on the ball can find him: one who passes well, with time, in the middle.
        let has_time = ramp(view.them.nearest(view.ball, 0.3), 2.0, 5.0)
            * ramp(view.ball.y.abs(), 24.0, 10.0)
            * ramp(view.ball.x, -18.0, -2.0);
        let can_find_him = lerp(PASSER_HAS_TIME.0, PASSER_HAS_TIME.1, greater(has_time, 0.5 * breaking))
            * greater(1.0 + GOOD_PASSER * (sight.snapshot.man(carrier).now.passing - 5.0), 0.2);
        self.rng.happens(RUN_IN_BEHIND * keenness * room_behind * can_find_him).then(|| {
            let y = sight.position.y * SLANT + self.rng.between(-7.0, 7.0);
            let place = zones::inside(vec2(view.offside_line.min(sight.position.x + 9.0) + 16.0, y), 5.0);
            Sprint { place, until: sight.tick + ticks(self.rng.between(1.8, 2.8)) }
        })
    }
}

/// How keen his side is to break before the opponents get back: 0 once the moment has gone, and 1 for
/// a side that plays for it.
pub fn on_the_break(sight: &Sight) -> f32 {
    let view = sight.view;
    let just_won = view.won_deep && sight.tick - view.turnover < BREAK;
    // A press that has been played through leaves as few behind the ball as an attack that has broken down.
    let chance = if just_won {
        lerp(0.25, 1.0, view.opening)
    } else {
        PRESS_BEATEN * view.opening * ramp(view.focus.x, 22.0, 8.0)
    };
    let by_order = by_scale(sight.team.tempo, BREAKING_BY_ORDER) + by_scale(sight.team.directness, BREAKING_BY_ORDER);
    lesser(BREAKING + by_order + LYING_IN_WAIT * sight.waiting(), KEENEST) * chance
}

/// How good a place is to be found in: an open lane, room, a sight of goal, and not on top of a team-mate.
fn appeal(sight: &Sight, place: Vec2) -> f32 {
    let view = sight.view;
    let length = place.distance(view.focus);
    let lane = view.them.lane_safety(view.focus, bearing(view.focus, place), (length - 2.0).max(0.0), 13.0);
    let room = ramp(view.them.nearest(place, 0.3), 0.0, 8.0);
    let mut mates = view.us.distances(place, 0.5);
    mates[sight.index] = f32::MAX;
    let crowding = ramp(mates.least().min(length), 9.0, 2.0);
    lane + 0.8 * room - 1.2 * crowding + 0.012 * place.x + SCORING_PLACE * chance_from(place)
        - 0.04 * sight.orders.does(Movement::SeekBall) * length
        - 0.025 * place.distance(sight.position)
}
