//! Going for a ball that nobody has.

use glam::Vec3;

use super::on_ball::{self, Technique};
use super::{Behaviour, Run, SHARP, Sight};
use crate::club::Movement;
use crate::engine::PassKind;
use crate::engine::action::{BallAction, Request};
use crate::engine::ball::reach::{FOOT_REACH, HEAD_HEIGHT, REACTION};
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones;
use crate::engine::instructions::by_scale;
use crate::engine::maths::{lerp, min_by_cost};
use crate::engine::reading::running::at_full_speed;
use crate::engine::reading::{Arrival, HEADABLE, LEAVE_IT};
use crate::engine::reports::Task;

/// A player who would be this many seconds later than an opponent closes him down instead, if the
/// ball is on the ground, and if it is in the air.
const LOST_CAUSE: [f32; 2] = [0.3, 0.7];
/// The seconds that it adds that his side is regrouping, and that it is hunting the ball.
const HUNTING: (f32, f32) = (-0.85, 1.0);
/// The ticks that he wants in hand over the first opponent before he lets a ball come to him.
const IN_HAND: u32 = ticks(0.6);
/// How many ticks before the ball arrives he decides what to do with it.
const MAKING_UP_HIS_MIND: u32 = ticks(0.2);
/// How many ticks ahead a player who is not chasing the ball sees it coming his way.
const PASSING_BALL: u32 = ticks(0.8);
/// In that time he gets to none that passes further off than this many metres.
const OUT_OF_ITS_WAY: f32 = 6.0;
/// He lets the opponents' ball run out if it will within this many ticks of when he could reach it.
const SHEPHERDING: u32 = ticks(2.2);
/// The seconds by which a keeper must beat every opponent to come out of his area, and the furthest from his goal
/// that he comes, in metres: if he stays at home, and if he sweeps.
const KEEPERS_MARGIN: (f32, f32) = (0.4, 0.2);
const KEEPERS_RANGE: (f32, f32) = (28.0, 38.0);
/// What a second's wait and a ball at head height each weigh, against running flat out.
const COST_OF_WAITING: f32 = 0.45;
const COST_OF_A_HEADER: f32 = 0.6;

/// What he has decided to do with a ball that is about to arrive, and when he did.
#[derive(Clone, Copy, Debug)]
pub struct FirstTime {
    request: Request,
    technique: Technique,
    tick: u32,
}

impl Behaviour {
    /// Whether this is his ball to go for; if so, he goes.
    pub(super) fn go_for_the_ball(&mut self, sight: &Sight) -> bool {
        let Some(arrival) = his_arrival(sight) else { return false };
        let ball = &sight.snapshot.ball;
        let rival = sight.their_view().first().filter(|rival| rival.in_time).map(|rival| rival.tick);
        let meant_for_him = ball.meant_for == Some(sight.slot);
        let in_the_air = rival.is_some_and(|tick| sight.snapshot.reading.forecast.at(tick).z > HEAD_HEIGHT);
        let hunting = if sight.view.attacking { 0.0 } else { by_scale(sight.stance.hunting, HUNTING) };
        let in_time = |rival: u32| {
            (arrival.tick as f32 - rival as f32) * DT <= LOST_CAUSE[usize::from(in_the_air)] + hunting + DT / 2.0
        };
        if !meant_for_him && !rival.is_none_or(in_time) {
            return false;
        }
        let they_touched_it = ball.last_touch.is_some_and(|touch| touch.by.side() != sight.side());
        if they_touched_it && sight.snapshot.reading.forecast.goes_out && rival.is_none() && ball.threatens.is_none() {
            let soon_out = sight.ball_path(arrival.tick).count() < SHEPHERDING as usize;
            if soon_out {
                // He goes with it, in case it should hold up.
                let place = sight.snapshot.reading.forecast.at(u32::MAX).truncate() * sight.direction;
                (self.run, self.request) = (Run::To { place, speed: 3.5 }, Request::Leave);
                return true;
            }
        }
        if !meant_for_him && sight.snapshot.since_touch() + 1 < ticks(REACTION) && they_touched_it {
            // He has not yet seen where it is going.
            return true;
        }
        let (tick, place) = meeting(sight, arrival, rival);
        self.meet(sight, tick, place);
        true
    }

    /// Whether a ball that is not his to chase will come so near that he plays it; if so, he does.
    pub(super) fn play_passing_ball(&mut self, sight: &Sight) -> bool {
        let ball = &sight.snapshot.ball;
        let Some(touch) = ball.last_touch.filter(|touch| ball.hold.is_none() && touch.by != sight.slot) else {
            return false;
        };
        let anybodys = touch.by.side() != sight.side()
            || matches!(touch.action, BallAction::Pass { kind: PassKind::Cross, .. } | BallAction::Touch(_));
        if !anybodys || sight.took_the_restart() || sight.snapshot.since_touch() + 1 < ticks(REACTION) {
            return false;
        }
        // No ball turns, short of the woodwork, so one whose line is far off will not come near.
        let way = ball.velocity.truncate() * sight.direction;
        let aside = way.perp_dot(sight.position - sight.view.ball);
        if aside * aside > OUT_OF_ITS_WAY * OUT_OF_ITS_WAY * way.length_squared() {
            return false;
        }
        let soon =
            sight.ball_path(sight.tick).take(PASSING_BALL as usize).filter(|(_, ball)| ball.z <= sight.man.leap());
        let shortfall = |(tick, ball): (u32, Vec3)| {
            sight.view.us.shortfall(sight.index, ball.truncate(), (tick + 1 - sight.tick) as f32 * DT, 0.0)
        };
        let Some((tick, place)) =
            min_by_cost(soon, shortfall).filter(|&point| shortfall(point) < FOOT_REACH + sight.tuning.lunge)
        else {
            return false;
        };
        // A team-mate who gets there first has it, unless they will both be jumping for it.
        if sight.view.first().is_some_and(|first| first.tick < tick) && place.z < HEAD_HEIGHT {
            return false;
        }
        self.meet(sight, tick, place);
        self.next_thought = sight.tick + SHARP;
        true
    }

    fn meet(&mut self, sight: &Sight, tick: u32, place: Vec3) {
        self.run = Run::Meet { place: place.truncate(), tick };
        self.request = Request::Take;
        if tick <= sight.tick + MAKING_UP_HIS_MIND {
            let technique = if place.z > HEAD_HEIGHT { Technique::Head } else { Technique::FirstTime };
            let still_holds = |made: &FirstTime| {
                let age = sight.tick - made.tick;
                age <= MAKING_UP_HIS_MIND && age <= sight.snapshot.since_touch() && made.technique == technique
            };
            let made = self.first_time.filter(still_holds).unwrap_or_else(|| {
                let opponent = sight.view.them.nearest(place.truncate(), (tick + 1 - sight.tick) as f32 * DT);
                let request = on_ball::first_time(sight, place, technique, opponent, &mut self.rng);
                FirstTime { request, technique, tick: sight.tick }
            });
            (self.request, self.first_time) = (made.request, Some(made));
        }
    }
}

/// When he can be at the ball, if it is his rather than a team-mate's.
fn his_arrival(sight: &Sight) -> Option<Arrival> {
    let (view, meant_for) = (sight.view, sight.snapshot.ball.meant_for.filter(|to| to.side() == sight.side()));
    if !sight.is_keeper() {
        let keeper = sight.lineup.keeper;
        let keepers = sight.task_of(keeper) == Task::KeepersBall || meant_for.is_some_and(|to| to.index() == keeper);
        return view.first_outfield.filter(|first| first.index == sight.index && !keepers);
    }
    let arrival = view.keepers_arrival?;
    let (place, sweeps) = (
        sight.snapshot.reading.forecast.at(arrival.tick).truncate() * sight.direction,
        sight.orders.does(Movement::Sweep),
    );
    let beats = |rival: Option<Arrival>, margin| rival.is_none_or(|rival| arrival.tick + margin <= rival.tick);
    let margin = if zones::in_our_area(place) { 0.0 } else { lerp(KEEPERS_MARGIN.0, KEEPERS_MARGIN.1, sweeps) };
    let comes = place.distance(zones::OUR_GOAL) < lerp(KEEPERS_RANGE.0, KEEPERS_RANGE.1, sweeps)
        && beats(view.first_outfield, if meant_for.is_some() { LEAVE_IT } else { 0 })
        && beats(sight.their_view().first_outfield, ticks(margin));
    (comes || meant_for == Some(sight.slot)).then_some(arrival)
}

/// When and where he meets it: as soon as he can if it is a race, otherwise where it is easiest.
fn meeting(sight: &Sight, arrival: Arrival, rival: Option<u32>) -> (u32, Vec3) {
    let soonest = arrival.tick.max(sight.tick);
    let latest = rival.map_or(u32::MAX, |rival| rival.saturating_sub(IN_HAND)).max(soonest);
    let cost = |(tick, ball): (u32, Vec3)| {
        let seconds = (tick + 1 - sight.tick) as f32 * DT;
        let running = at_full_speed(seconds);
        let miss = (sight.position + sight.velocity * (seconds - running)).distance(ball.truncate()) - 0.6;
        let effort = miss.max(0.0) / (running * sight.top_speed());
        effort + COST_OF_WAITING * seconds + if ball.z > HEAD_HEIGHT { COST_OF_A_HEADER } else { 0.0 }
    };
    let ceiling = if sight.is_keeper() { f32::MAX } else { HEADABLE };
    let playable = sight.ball_path(soonest).take_while(|&(tick, _)| tick <= latest);
    min_by_cost(playable.filter(|&(tick, ball)| ball.z <= if tick == soonest { ceiling } else { HEADABLE }), cost)
        .unwrap_or_else(|| {
            let ball = sight.snapshot.reading.forecast.at(soonest);
            let place = ball.truncate() * sight.direction;
            // He cannot get there in time, so he runs flat out.
            let flat_out = sight.tick + ticks(sight.view.us.time_to(sight.index, place));
            (soonest.min(flat_out), place.extend(ball.z))
        })
}
