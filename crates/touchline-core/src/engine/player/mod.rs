//! A player's actor: he reads the last snapshot, decides for himself, and takes a step.
//!
//! Everything here is in his own team's frame, in which he attacks +x.

#[cfg(test)]
mod coaching_tests;
mod dead_ball;
mod defend;
mod group;
#[doc(hidden)]
mod intention;
mod keeper;
mod loose_ball;
mod marking;
mod movement;
mod on_ball;
mod pressing;
mod routine;
pub mod set_piece;
mod shape;
mod sight;
mod steering;
mod support;
mod team_shape;
#[cfg(test)]
mod tests;

use glam::Vec2;

pub use self::group::Players;
pub use self::intention::Intention;
use self::loose_ball::FirstTime;
use self::movement::Movement;
use self::on_ball::PlannedStrike;
pub use self::sight::Sight;
pub use self::steering::Run;
use self::steering::Steering;
use self::support::Sprint;
use self::team_shape::TeamShape;
use super::Side;
use super::action::{Purpose, Request, Strike};
use super::lineup::Slot;
use super::reports::{Signal, Task};
use super::restart::CELEBRATION;
use super::rng::Rng;
use super::snapshot::{Phase, Snapshot};

/// The ticks from one thought to the next: on or going for the ball, near it, and away from it.
const SHARP: u32 = 2;
const ALERT: u32 = 5;
const RELAXED: u32 = 10;
/// And the least and the most, while play is stopped.
const WAITING: (u32, u32) = (7, 40);
/// In metres.
const BESIDE_HIM: f32 = 12.0;

#[derive(Clone, Debug)]
pub struct Player {
    slot: Slot,
    number: u8,
    behaviour: Behaviour,
    /// The run that he last steered for, and the tick at which he looks again at where he is going.
    course: (Run, u32),
}

/// What he is doing, and what he remembers from one thought to the next.
#[derive(Clone, Debug)]
struct Behaviour {
    rng: Rng,
    intention: Intention,
    run: Run,
    request: Request,
    signal: Signal,
    next_thought: u32,
    /// From his anchor to the space that he has found, and the tick at which he looks again.
    drift: Vec2,
    drift_until: u32,
    sprint: Option<Sprint>,
    planned: Option<PlannedStrike>,
    first_time: Option<FirstTime>,
    /// How many times as soon as usual he wants to be rid of the ball that he has.
    haste: f32,
}

impl Player {
    /// The one who is in this slot of the snapshot.
    fn new(snapshot: &Snapshot, slot: Slot) -> Self {
        let number = snapshot.man(slot).number;
        let behaviour = Behaviour {
            rng: Rng::new(snapshot.seed, &thread_name((slot.side(), number))),
            intention: Intention::Wait,
            run: Run::Stand,
            request: Request::Leave,
            signal: Signal::default(),
            next_thought: 0,
            drift: Vec2::ZERO,
            drift_until: 0,
            sprint: None,
            planned: None,
            first_time: None,
            haste: 1.0,
        };
        Self { slot, number, behaviour, course: (Run::Stand, 0) }
    }

    /// His thread's name, such as `home-9`.
    pub fn name(&self) -> String {
        thread_name((self.slot.side(), self.number))
    }

    /// False once he has been replaced or sent off.
    pub fn is_playing(&self, snapshot: &Snapshot) -> bool {
        let man = snapshot.man(self.slot);
        man.on_pitch && man.number == self.number
    }

    fn intention(&self, snapshot: &Snapshot) -> (Intention, Option<Vec2>) {
        let behaviour = &self.behaviour;
        let strike = if let Request::Strike(strike) = behaviour.request {
            Some(strike)
        } else {
            behaviour.planned.map(|planned| planned.strike)
        };
        let (intention, place) = match (strike, behaviour.run) {
            _ if snapshot.is_frozen(self.slot) => (Intention::Recover, None),
            _ if behaviour.request == Request::Tackle => (Intention::Tackle, None),
            (Some(Strike { purpose: Purpose::Pass { .. }, target, .. }), _) => (Intention::Pass, Some(target)),
            (Some(Strike { purpose: Purpose::Shot, target, .. }), _) => (Intention::Shoot, Some(target)),
            (Some(Strike { purpose: Purpose::Clearance, target, .. }), _) => (Intention::Clear, Some(target)),
            (None, Run::To { place, .. } | Run::Track { place, .. } | Run::Meet { place, .. }) => {
                (behaviour.intention, Some(place))
            }
            (None, Run::Stand | Run::Carry { .. }) => (behaviour.intention, None),
        };
        (intention, place.map(|place| place * snapshot.direction[self.slot.side()]))
    }

    /// Thinks, if there is cause to, and sets his course. Gives the tick at which he next looks up.
    #[inline]
    fn look_up(&mut self, snapshot: &Snapshot, shape: &TeamShape, movement: &mut Movement) -> u32 {
        self.behaviour.rng.reseed_if_forked(snapshot.seed, || thread_name((self.slot.side(), self.number)));
        let sight = Sight::new(snapshot, self.slot);
        self.behaviour.think(&sight, shape);
        self.steer(&sight, movement);
        self.behaviour.next_thought.min(self.course.1)
    }

    #[inline]
    fn steer(&mut self, sight: &Sight, movement: &mut Movement) {
        let run = self.behaviour.run;
        if sight.tick >= self.course.1 || run != self.course.0 || sight.snapshot.lined_up {
            let steering = Steering::new(sight, run);
            movement.steer(self.slot, steering);
            // At an easy pace he does not look again just before he will think anyway.
            let next_thought = self.behaviour.next_thought;
            let soon = steering.until > sight.tick + 2 && next_thought <= steering.until + 2;
            self.course = (run, if soon { steering.until.max(next_thought) } else { steering.until });
        }
    }

    fn calls(&self) -> (Request, Signal) {
        (self.behaviour.request, self.behaviour.signal)
    }
}

/// That of the player on this side with this shirt.
pub fn thread_name((side, number): (Side, u8)) -> String {
    format!("{}-{number}", side.name())
}

/// Whether what has just happened makes him think again. He was ready for a pass to reach its man, unless it is beside him.
fn is_news(sight: &Sight) -> bool {
    let snapshot = sight.snapshot;
    let as_expected = snapshot.ball.hold.is_some_and(|hold| hold.from.is_some())
        && sight.position.distance_squared(sight.view.ball) > BESIDE_HIM * BESIDE_HIM;
    snapshot.lined_up || (snapshot.since_touch() == 0 && sight.is_near_the_ball() && !as_expected)
}

impl Behaviour {
    #[inline(always)]
    fn think(&mut self, sight: &Sight, shape: &TeamShape) {
        let snapshot = sight.snapshot;
        match snapshot.phase {
            Phase::Break => (self.intention, self.run, self.request) = (Intention::Wait, Run::Stand, Request::Leave),
            Phase::Dead(restart) => {
                let whistle = restart.awarded == snapshot.tick || (restart.ready && restart.taker == sight.slot);
                if whistle || sight.tick >= self.next_thought {
                    // The longer he has, the less it matters yet where he goes. Markers take a while to find their men.
                    let celebrating = restart.scorer.is_some() && sight.tick < restart.awarded + CELEBRATION;
                    let in_hand = if celebrating { 0 } else { restart.due.saturating_sub(sight.tick) };
                    self.next_thought =
                        sight.tick + (in_hand / if restart.is_set_piece() { 5 } else { 2 }).clamp(WAITING.0, WAITING.1);
                    self.prepare_for(sight, &restart, shape.anchor(sight));
                }
            }
            Phase::InPlay => match snapshot.ball.hold.filter(|hold| hold.by == sight.slot) {
                Some(hold) => self.use_the_ball(sight, hold),
                None => {
                    if sight.tick >= self.next_thought
                        || sight.is_chaser() && self.next_thought > sight.tick + SHARP
                        || snapshot.reading.has_changed && is_news(sight)
                    {
                        self.play_off_the_ball(sight, shape);
                    }
                    self.consider_a_tackle(sight);
                }
            },
        }
    }

    #[inline(never)]
    fn play_off_the_ball(&mut self, sight: &Sight, shape: &TeamShape) {
        self.signal =
            Signal { anchor: if sight.is_keeper() { sight.position } else { shape.anchor(sight) }, task: Task::None };
        let (is_chaser, is_near) = (sight.is_chaser(), sight.is_near_the_ball());
        self.next_thought = sight.tick
            + match () {
                () if is_chaser || (sight.is_keeper() && is_near) => SHARP,
                () if is_near => ALERT,
                () => RELAXED,
            };
        self.planned = None;
        if sight.snapshot.is_shootout() {
            return self.watch_the_shootout(sight);
        }
        // A team-mate's pass to somebody else is left to run.
        let others_ball = sight.snapshot.ball.meant_for.is_some_and(|to| to.side() == sight.side());
        self.request = if others_ball || sight.took_the_restart() { Request::Leave } else { Request::Take };
        if sight.is_keeper() {
            self.keep_goal(sight);
        } else if (is_chaser && self.go_for_the_ball(sight)) || (is_near && self.play_passing_ball(sight)) {
            (self.intention, self.sprint) = (Intention::MeetTheBall, None);
        } else if sight.view.attacking {
            self.support(sight);
        } else {
            self.sprint = None;
            self.defend(sight, shape);
            let pause = match (self.intention, self.signal.task) {
                (Intention::Press, _) if sight.position.distance_squared(sight.view.ball) < 25.0 => 1,
                (Intention::Press, _) => SHARP,
                (_, Task::Follow(_)) => ALERT,
                _ if sight.man.in_the_back_line > 0.0 => ALERT,
                _ => RELAXED,
            };
            self.next_thought = self.next_thought.min(sight.tick + pause);
        }
    }
}
