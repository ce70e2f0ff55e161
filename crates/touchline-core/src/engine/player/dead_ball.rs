//! While play is stopped: getting into place for the restart, and taking it.

use glam::{Vec2, vec2};

use super::set_piece::{self, Duty};
use super::{Behaviour, Intention, Run, Sight, keeper, marking, on_ball};
use crate::club::Marking;
use crate::engine::RestartKind;
use crate::engine::action::Request;
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones::{self, OUR_GOAL};
use crate::engine::maths::{bearing, min_by_cost};
use crate::engine::reports::{Signal, Task};
use crate::engine::restart::{CELEBRATION, KEEPER_AT_KICK_OFF, Restart};

/// His speed to his place, in m/s, with all the time in the world and with none.
const AMBLE: f32 = 1.23;
const HURRY: f32 = 4.4;
/// The seconds before the restart is due by which he wants to be in place.
const IN_GOOD_TIME: f32 = 3.0;
/// How far he shifts about while he waits for a set piece, in metres.
const JOSTLING: f32 = 1.3;
/// Within this many metres of his place, he does not hold a restart up to get there.
const NEAR_ENOUGH: f32 = 7.0;
/// The ticks for which a restart must be overdue before even a wall opens to let a man through.
const GIVING_GROUND: u32 = ticks(6.0);
/// The ticks for which it must be overdue before whoever holds it up is taken to be stuck.
const STUCK: u32 = ticks(25.0);
/// And before everybody gives up his place, which may lie across the ball and keep moving, for the nearest lawful one.
const LAST_CALL: u32 = ticks(35.0);
/// The metres ahead at which one who is stuck looks for a way round.
const FEW_STEPS: f32 = 4.0;
/// How far goal-side of his man he stands at a corner, in metres.
const TOUCH_TIGHT: f32 = 1.4;
/// The two nearest to a throw-in come to within this many metres of it.
const COMING_SHORT: f32 = 11.0;
/// Where a scorer runs, on his own flank, and at how many m/s. Team-mates within so many metres go after him.
const BY_THE_CORNER_FLAG: Vec2 = vec2(48.0, 29.0);
const CELEBRATING: f32 = 5.0;
const JOINING_IN: f32 = 25.0;

impl Behaviour {
    #[inline(never)]
    pub(super) fn prepare_for(&mut self, sight: &Sight, restart: &Restart, anchor: Vec2) {
        (self.request, self.sprint, self.planned) = (Request::Leave, None, None);
        (self.intention, self.signal) = (Intention::TakeHisPlace, Signal { anchor, task: Task::None });
        if let Some(run) = after_a_goal(sight, restart) {
            self.run = run;
            return;
        }
        let place = if restart.taker == sight.slot {
            self.intention = Intention::TakeTheRestart;
            if restart.ready {
                self.request = Request::Strike(on_ball::restart(sight, restart, &mut self.rng));
            }
            restart.takers_place()
        } else if sight.snapshot.is_shootout() && !(sight.is_keeper() && sight.side() != restart.side()) {
            self.signal.anchor
        } else {
            let desired = self.place_for(sight, restart);
            let place = restart.lawful_place(sight.side(), sight.is_keeper(), desired);
            if sight.tick > restart.overdue_from() && !sight.is_keeper() {
                self.place_when_overdue(sight, restart, place)
            } else {
                place
            }
        };
        let seconds = restart.due.saturating_sub(sight.tick) as f32 * DT - IN_GOOD_TIME;
        let distance = sight.position.distance(place);
        let marking = restart.is_set_piece() && self.signal.task != Task::None;
        let speed = (distance / seconds.max(if marking { 0.8 } else { 2.5 })).clamp(AMBLE, HURRY);
        self.run = Run::To { place, speed };
    }

    /// While a kick of the shoot-out is on its way, only the keeper moves.
    pub(super) fn watch_the_shootout(&mut self, sight: &Sight) {
        (self.intention, self.run, self.request) = (Intention::Wait, Run::Stand, Request::Leave);
        if sight.is_keeper() && sight.snapshot.delivery.is_some_and(|kick| kick.side() != sight.side()) {
            self.keep_goal(sight);
        }
    }

    /// Once the restart is overdue, anywhere lawful near his place will do. One who is still in the way
    /// is hemmed in, so he tries other ways out, and those beside him give ground.
    fn place_when_overdue(&mut self, sight: &Sight, restart: &Restart, place: Vec2) -> Vec2 {
        let (side, here) = (sight.side(), sight.position);
        let lawful = |desired: Vec2| restart.lawful_place(side, false, zones::inside(desired, 0.0));
        let (in_the_way, stuck) = (restart.forbids(side, false, here), sight.tick > restart.overdue_from() + STUCK);
        let is_last_call = sight.tick > restart.overdue_from() + LAST_CALL;
        let place = if is_last_call { lawful(here) } else { place };
        if here.distance(place) > NEAR_ENOUGH {
            if !(in_the_way && stuck) {
                return place;
            }
            // Another spot so far off would lie behind the same bodies, so he aims a few steps ahead.
            return zones::inside(here + bearing(here, place) * FEW_STEPS + self.way_out(sight), 0.0);
        }
        if in_the_way {
            // In a corner of the pitch, every way onwards leads to the same spot, which may be taken.
            let onwards = if is_last_call { here + self.way_out(sight) } else { place + bearing(here, place) * 2.0 };
            return lawful(onwards + self.way_out(sight));
        }
        let now = sight.snapshot;
        let taker = now.seen_by(side, restart.taker);
        if stuck && taker.distance(here) < 2.0 {
            return lawful(here + bearing(taker, here) * 1.5);
        }
        let hemmed_in = now.playing().filter(|&other| other != restart.taker).find(|&other| {
            now.seen_by(side, other).distance(here) < 2.0
                && restart.forbids(other.side(), other == now.keeper(other.side()), now.seen_by(other.side(), other))
        });
        match hemmed_in {
            Some(other) if sight.tick > restart.overdue_from() + GIVING_GROUND => {
                lawful(here + bearing(now.seen_by(side, other), here) * 1.5)
            }
            // A marker stays with a man who has come up late.
            None if restart.kind == RestartKind::Corner => place,
            _ => here,
        }
    }

    /// An offset from his aim, which he keeps for a few seconds before he tries another.
    fn way_out(&mut self, sight: &Sight) -> Vec2 {
        if sight.tick >= self.drift_until {
            self.drift_until = sight.tick + ticks(3.0);
            self.drift = vec2(self.rng.between(-1.0, 1.0), self.rng.between(-1.0, 1.0)) * NEAR_ENOUGH / 2.0;
        }
        self.drift
    }

    fn place_for(&mut self, sight: &Sight, restart: &Restart) -> Vec2 {
        let ours = sight.side() == restart.side();
        match restart.kind {
            RestartKind::Penalty if sight.is_keeper() && !ours => OUR_GOAL,
            RestartKind::KickOff if sight.is_keeper() => KEEPER_AT_KICK_OFF,
            _ if sight.is_keeper() => keeper::station(sight),
            RestartKind::KickOff | RestartKind::Penalty => self.signal.anchor,
            _ if !ours => self.place_to_defend(sight, restart),
            _ if restart.is_set_piece() => {
                if sight.tick >= self.drift_until {
                    self.drift_until = sight.tick + ticks(self.rng.between(1.5, 4.0));
                    self.drift = vec2(self.rng.between(-1.0, 0.0), self.rng.between(-1.0, 1.0)) * JOSTLING;
                }
                self.signal.anchor + self.drift
            }
            RestartKind::ThrowIn if comes_short(sight, restart) => {
                let space = self.space(sight);
                restart.spot + bearing(restart.spot, space) * space.distance(restart.spot).min(COMING_SHORT)
            }
            _ => self.space(sight),
        }
    }

    fn place_to_defend(&mut self, sight: &Sight, restart: &Restart) -> Vec2 {
        if let Some(man) = marking::named_man(sight).filter(|&man| man != restart.taker.index()) {
            return self.follow(sight, man).0;
        }
        if !restart.is_set_piece() {
            return self.defensive_place(sight, sight.stance.hunting).0;
        }
        if !marks_at(sight, restart) {
            return self.signal.anchor;
        }
        if restart.kind == RestartKind::FreeKick {
            return self.defensive_place(sight, 0.0).0;
        }
        let man = self.pick_a_man(sight).map(|man| sight.view.them.position(man));
        man.map_or(self.signal.anchor, |man| man + bearing(man, OUR_GOAL) * TOUCH_TIGHT)
    }
}

/// The beaten keeper fetches the ball. The scorer runs off with those near him, unless his side is still behind.
fn after_a_goal(sight: &Sight, restart: &Restart) -> Option<Run> {
    if sight.is_keeper() {
        let ball = sight.view.ball;
        let in_his_net = restart.kind == RestartKind::KickOff && ball.x < OUR_GOAL.x;
        return in_his_net.then(|| Run::To { place: ball - vec2(0.0, 0.6_f32.copysign(ball.y)), speed: AMBLE });
    }
    let scorer = restart.scorer.filter(|scorer| scorer.side() == sight.side())?;
    if sight.tick >= restart.awarded + CELEBRATION || sight.snapshot.lead(sight.side()) < 0 {
        return None;
    }
    let his = sight.view.us.position(scorer.index());
    let place = if scorer == sight.slot {
        BY_THE_CORNER_FLAG * vec2(1.0, his.y.signum())
    } else {
        his + bearing(his, sight.position) * TOUCH_TIGHT
    };
    (his.distance(sight.position) < JOINING_IN).then_some(Run::To { place, speed: CELEBRATING })
}

/// Whether he takes a man at the other side's set piece, rather than a place.
pub fn marks_at(sight: &Sight, restart: &Restart) -> bool {
    sight.team.set_piece_defence.marking == Marking::Man
        && matches!(set_piece::duty(sight.lineup, restart, sight.index), Duty::Area(_))
}

fn comes_short(sight: &Sight, restart: &Restart) -> bool {
    let gap = |index: usize| sight.view.anchors.get(index).distance(restart.spot);
    let others = sight.lineup.outfield().filter(|&index| index != restart.taker.index());
    let nearest = min_by_cost(others.clone(), gap);
    let next = min_by_cost(others.filter(|&index| Some(index) != nearest), gap);
    [nearest, next].contains(&Some(sight.index))
}
