//! While the other side has the ball: one presses, one covers, the rest mark and keep the line.

use glam::{Vec2, vec2};

use super::{Behaviour, Intention, Run, Sight, TeamShape, dead_ball, marking, pressing, set_piece};
use crate::club::Movement;
use crate::engine::clock::DT;
use crate::engine::field::zones::OUR_GOAL;
use crate::engine::instructions::{by_scale, times_by_scale};
use crate::engine::maths::{bearing, clamped, greater, lerp, lesser, min_by_cost, ramp};
use crate::engine::reports::Task;
use crate::engine::snapshot::Phase;

/// Further than this many metres from the ball, closing it down is never his job.
const CLOSING_RANGE: f32 = 35.0;
/// Within this many metres, a second man joins in, and a third from nearer, when his side hunts the ball.
const DOUBLING_UP: f32 = 12.0;
/// How many times further he goes after his man near goal, when his side hunts the ball, and if his role is to.
const LEASH_NEAR_GOAL: f32 = 2.85;
const LEASH_WHEN_HUNTING: f32 = 4.0;
const LEASH_STEPPING_OUT: f32 = 1.7;
/// How far goal-side he stands of a man whom he follows everywhere, in metres.
const FOLLOWING: f32 = 0.9;
/// The metres within which he leaves him to go for another's ball.
const PASSING_BY: f32 = 5.0;
/// How many times faster again those near the ball close in when they all hunt it.
const SWARMING: f32 = 2.5;
/// The metres nearer goal that a man must come before a side that waits goes to him, and leaves a gap.
const KEEPING_ITS_ZONES: f32 = 4.0;
/// How closely he follows his man rather than his anchor, near goal.
const TIGHTEST: f32 = 0.9;
/// The share of that which the worst defender loses, and the seconds by which he is late to see his man move.
const LOSING_HIS_MAN: f32 = 0.45;
const SLOW_TO_SEE_IT: f32 = 0.5;
/// He matches a step of more than this many m/s.
const SHADOWING: f32 = 1.0;
/// He goes with a man who runs at goal faster than this many m/s.
const A_RUN: f32 = 3.1;
/// He drops off for one who is not his man above this many m/s, but not behind this `x`.
const A_SPRINT: f32 = 4.5;
const LAST_DITCH: f32 = -40.0;
/// A back line's speed as it springs its trap, in m/s.
const STEPPING_UP: f32 = 5.0;
/// How many times as long a side is slow to get back at the foot of `mentality`, and any side's speed then, in m/s.
const PROTECTING: f32 = 0.3;
const TURNING: f32 = 2.51;

/// How far goal-side of his man he stands away from goal, in metres.
const GOAL_SIDE: f32 = 3.3;
/// And near it.
const TOUCH_TIGHT: f32 = 1.26;
/// The share of his care that is left for a man who is behind the ball.
const BEHIND_THE_BALL: f32 = 0.5;
/// The metres that he leaves his place to mark a man, along the pitch.
const LEASH_ALONG: f32 = 3.9;
/// And across it.
const LEASH_ACROSS: f32 = 5.4;
/// And to shut a lane.
const SCREENING: f32 = 5.5;
/// The metres behind the ball at which the covering player stands.
const COVERING: f32 = 7.57;
/// From this many metres in front of the line he goes with a runner.
const TRACKING: f32 = 8.6;
/// A runner within this many metres to his side makes a man of the back line drop off.
const COVERING_RUNS: f32 = 9.69;
/// The seconds for which a side that has lost the ball upfield is slow to get back.
const TRANSITION: f32 = 1.0;

impl Behaviour {
    pub(super) fn defend(&mut self, sight: &Sight, shape: &TeamShape) {
        let (view, anchor, ball) = (sight.view, self.signal.anchor, &sight.snapshot.ball);
        let near = sight.position.distance(view.focus) < CLOSING_RANGE && !ball.hold.is_some_and(|hold| hold.in_hands);
        let (hunting, named) = (sight.stance.hunting, marking::named_man(sight));
        let rank = match (named, ball.hold) {
            _ if !near => usize::MAX,
            (Some(man), Some(hold)) if hold.by.index() == man => 0,
            (Some(_), _) if sight.position.distance(view.focus) > PASSING_BY => usize::MAX,
            _ => shape.rank(sight.index),
        };
        let presses = rank == 0
            || (rank <= 2 && sight.position.distance(view.focus) < DOUBLING_UP * (hunting - 0.3 * (rank - 1) as f32));
        let from = if named.is_some() { sight.position } else { anchor };
        if let Some(run) = presses.then(|| pressing::press(sight, from, hunting)).flatten() {
            (self.intention, self.run) = (Intention::Press, run);
            self.signal.task = if rank == 0 { Task::Press } else { Task::None };
            return;
        }
        if let Some(man) = named {
            let (place, velocity) = self.follow(sight, man);
            let speed = lesser(
                velocity.length() + sight.tuning.defence_stroll + sight.position.distance(place),
                sight.top_speed(),
            );
            (self.intention, self.run) = (Intention::Mark, Run::Track { place, velocity, speed });
            return;
        }
        let keeps_his_place =
            set_piece::under_way(sight.snapshot).is_some_and(|restart| !dead_ball::marks_at(sight, restart));
        let (mut place, following) =
            if keeps_his_place { (anchor, Vec2::ZERO) } else { self.defensive_place(sight, hunting) };
        let (danger, marking) = (ramp(view.focus.distance(OUR_GOAL), 50.0, 22.0), self.signal.task != Task::None);
        self.intention = if marking { Intention::Mark } else { Intention::HoldTheShape };
        if rank == 1 {
            self.intention = Intention::Cover;
            let behind = view.focus + bearing(view.focus, OUR_GOAL) * COVERING.min(view.focus.distance(OUR_GOAL) / 3.0);
            place = place.lerp(behind, danger * if marking { 0.45 } else { 0.85 });
        }
        let (place, following) =
            drop_off(sight, place).filter(|_| !keeps_his_place && following.x > -A_RUN).unwrap_or((place, following));
        self.run = if springs_the_trap(sight) {
            Run::To { place: place.with_x(anchor.x + sight.tuning.stepping_up), speed: STEPPING_UP }
        } else if following.length() > SHADOWING {
            let speed = lerp(
                speed_to(sight, place, danger, hunting) + following.length(),
                sight.top_speed(),
                ramp(following.length(), 2.0, A_RUN),
            );
            Run::Track { place, velocity: following, speed: lesser(speed, sight.top_speed()) }
        } else {
            Run::To { place, speed: speed_to(sight, place, danger, hunting) }
        };
    }

    /// Calls the man that his coach named. Gives the place goal-side of him, and its velocity.
    pub(super) fn follow(&mut self, sight: &Sight, man: usize) -> (Vec2, Vec2) {
        self.signal.task = Task::Follow(man as u8);
        let (at, velocity) = (sight.view.them.position_in(man, 0.1), sight.view.them.velocity(man));
        (at + (bearing(at, OUR_GOAL) * 1.3 + bearing(at, sight.view.focus) * 0.3) * FOLLOWING, velocity)
    }

    /// Picks a man in his zone, and calls it.
    pub(super) fn pick_a_man(&mut self, sight: &Sight) -> Option<usize> {
        let current = if let Task::Mark(man) = sight.task_of(sight.index) { Some(man.into()) } else { None };
        let man = marking::man_in_his_zone(sight, self.signal.anchor, current);
        self.signal.task = man.map_or(Task::None, |man| Task::Mark(man as u8));
        man
    }

    /// Where he should stand, between his anchor and his man; and the velocity of a run that he must track.
    pub(super) fn defensive_place(&mut self, sight: &Sight, hunting: f32) -> (Vec2, Vec2) {
        let (view, anchor) = (sight.view, self.signal.anchor);
        let Some(opponent) = self.pick_a_man(sight) else { return (screen(sight, anchor), Vec2::ZERO) };
        let poor = sight.man.poor_defending();
        let (man, running) =
            (view.them.position_in(opponent, 0.3 - SLOW_TO_SEE_IT * poor), view.them.velocity(opponent));
        let (threat, from_the_ball) = (
            ramp(man.distance(OUR_GOAL) + KEEPING_ITS_ZONES * sight.stance.waiting, 48.0, 18.0),
            man.distance(view.focus),
        );
        let in_the_move = ramp(from_the_ball, 45.0, 20.0).max(ramp(man.distance(OUR_GOAL), 25.0, 15.0));
        let hunted = greater(hunting, 0.0) * ramp(from_the_ball, 45.0, 25.0);
        let matters = lerp(0.4, 1.0, in_the_move)
            * lerp(BEHIND_THE_BALL, 1.0, greater(ramp(man.x - view.focus.x, 5.0, -3.0), threat));
        let tightness = lerp(
            lerp(sight.tuning.tightness * (1.0 - sight.stance.waiting), TIGHTEST, threat)
                * matters
                * (1.0 - LOSING_HIS_MAN * poor.max(-0.2)),
            1.0,
            hunted,
        ) * (1.0 + sight.tuning.letting_go * lesser(hunting, 0.0));
        let goal_side = man
            + bearing(man, OUR_GOAL) * lerp(GOAL_SIDE, TOUCH_TIGHT, greater(threat, hunted))
            + bearing(man, view.focus) * (0.7 + hunted);
        let live = sight.snapshot.phase == Phase::InPlay;
        let trapping = is_trapping(sight, man);
        if live && running.x < -A_RUN && man.x < goes_with_a_runner_from(sight) && !trapping {
            return (goal_side.lerp(anchor, 0.3 * (1.0 - tightness)), running);
        }
        let leash = vec2(LEASH_ALONG, LEASH_ACROSS)
            * lerp(1.0, LEASH_NEAR_GOAL, threat * threat).max(lerp(1.0, LEASH_WHEN_HUNTING, hunted))
            * lerp(1.0, LEASH_STEPPING_OUT, sight.orders.does(Movement::StepOut));
        let mut way = ((goal_side - anchor) * tightness).clamp(-leash, leash);
        // A back line leaves a man who stands beyond it there, offside.
        let holds_the_line = if sight.is_set_piece() && !live { 1.0 } else { sight.man.in_the_back_line };
        way.x = greater(way.x, -lerp(leash.x, 1.0 + 3.0 * ramp(anchor.x, -36.0, -44.0), holds_the_line));
        let shadowing =
            sight.tuning.shadowing * threat * ramp(from_the_ball, 40.0, 25.0) * if live { 1.0 } else { 0.0 };
        let with_him = if way.distance(goal_side - anchor) < 3.0 { running * shadowing } else { Vec2::ZERO };
        (anchor + way, with_him.with_x(with_him.x * if trapping { 0.0 } else { 1.0 }))
    }
}

fn speed_to(sight: &Sight, place: Vec2, danger: f32, hunting: f32) -> f32 {
    let (view, at_the_back, to_drop) = (sight.view, sight.man.in_the_back_line, sight.position.x - place.x);
    // Caught on the wrong side of the ball or of his man, he has to get back.
    let duty = 0.6 * ramp(sight.position.x - view.focus.x, -2.0, 4.0) * ramp(sight.man.base.x, 22.0, 10.0);
    let beaten = ramp(to_drop, 1.0, 6.0) * lerp(duty, 1.0, at_the_back);
    let dropping = ramp(to_drop, -1.0, 1.0) * (1.0 - at_the_back);
    let stepping_in =
        greater(hunting, 0.0) * (1.0 + SWARMING * hunting * hunting) * ramp(place.distance(view.focus), 35.0, 20.0);
    let briskness = sight.freshness()
        * lerp(1.0, times_by_scale(hunting, (sight.tuning.regrouping, sight.tuning.slow_to_get_back)), dropping)
        + stepping_in;
    // Those who were up with the attack take a moment to turn and get going.
    let committed = clamped(sight.stance.mentality, 0.0, 1.0);
    let since_the_turnover = (sight.tick - view.turnover) as f32 * DT;
    let turning = sight.their_view().won_deep
        && since_the_turnover
            < times_by_scale(sight.stance.mentality, (PROTECTING, sight.tuning.committed)) * TRANSITION;
    let turning = if turning { lerp(1.0, committed, at_the_back) * (1.0 - hunting.abs()) } else { 0.0 };
    let limit = lerp(
        lerp(lesser(sight.tuning.defence_cruising * briskness, sight.top_speed()), sight.top_speed(), beaten),
        TURNING,
        turning,
    );
    lesser(
        (sight.tuning.defence_stroll
            + sight.tuning.defence_hurry * (1.0 + danger + beaten) * sight.position.distance(place))
            * briskness,
        limit,
    )
}

/// The `x` within which a defender goes with a man who runs at goal.
fn goes_with_a_runner_from(sight: &Sight) -> f32 {
    let tuning = sight.tuning;
    TRACKING - sight.their_view().offside_line - tuning.on_the_front_foot * greater(sight.stance.engage, 0.0)
        + by_scale(sight.team.line, (tuning.dropping_early, -tuning.holding_the_line))
}

/// A man of the back line gives ground before a runner who is not his, so as not to be caught standing.
fn drop_off(sight: &Sight, place: Vec2) -> Option<(Vec2, Vec2)> {
    let them = &sight.view.them;
    let near = (them.positions.y - sight.position.y).abs().up_to(COVERING_RUNS);
    let runners =
        them.velocities.x.up_to(-A_SPRINT).among(them.positions.x.up_to(goes_with_a_runner_from(sight))).among(near);
    let runner = min_by_cost(runners, |index| them.positions.x[index]).filter(|_| sight.man.in_the_back_line > 0.5)?;
    let (man, velocity) = (them.position_in(runner, 0.5), them.velocity(runner));
    let has_room = place.x > LAST_DITCH && sight.view.ball.x > man.x && !is_trapping(sight, man);
    has_room.then(|| {
        (place.with_x(lesser(place.x, man.x - 1.5)), Vec2::X * velocity.x * ramp(man.x - sight.position.x, 12.0, 3.0))
    })
}

fn is_trapping(sight: &Sight, runner: Vec2) -> bool {
    sight.team.offside_trap
        && sight.snapshot.ball.hold.is_some()
        && has_room_for_a_trap(sight)
        && runner.x > -sight.their_view().offside_line - sight.tuning.trap_recovery
}

/// No line steps up in its own area, nor with the ball nearly level with it.
fn has_room_for_a_trap(sight: &Sight) -> bool {
    let line = -sight.their_view().offside_line;
    line > -38.0 && sight.view.ball.x > line + 7.0
}

/// Every man of the line sees the same runner, so they step up as one.
fn springs_the_trap(sight: &Sight) -> bool {
    let them = &sight.view.them;
    let runners =
        || them.velocities.x.up_to(-1.3).among(them.positions.x.up_to(TRACKING - sight.their_view().offside_line));
    sight.team.offside_trap
        && sight.man.in_the_back_line > 0.5
        && sight.snapshot.ball.hold.is_some()
        && has_room_for_a_trap(sight)
        && runners().next().is_some()
}

/// With nobody to mark, a midfielder stands in the lane to the most dangerous man behind him.
fn screen(sight: &Sight, anchor: Vec2) -> Vec2 {
    let view = sight.view;
    if sight.man.in_the_back_line == 1.0 || sight.snapshot.phase != Phase::InPlay {
        return anchor;
    }
    let behind_him = sight.their_outfield().among(view.them.positions.x.up_to(anchor.x - 2.0));
    let in_the_lane = behind_him.map(|index| view.them.position(index)).map(|man| {
        let (heading, length) = (bearing(view.focus, man), view.focus.distance(man));
        (view.focus + heading * clamped((anchor - view.focus).dot(heading), 0.3 * length, 0.85 * length), man)
    });
    let within_reach = in_the_lane.filter(|(place, _)| place.distance(anchor) < SCREENING);
    let lane =
        min_by_cost(within_reach, |(place, man)| place.distance(anchor) + 0.6 * man.distance(OUR_GOAL)).map(|it| it.0);
    lane.map_or(anchor, |lane| lane.lerp(anchor, sight.man.in_the_back_line))
}
