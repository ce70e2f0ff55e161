//! Passages of play set up by hand, for tests.
//!
//! Places are in the attackers' frame, so one scenario plays at either end. Everybody stands still,
//! out of the way, unless he is given something to do or the scenario is left to play itself.

use glam::{Vec2, Vec3, vec2};

use super::action::{BallAction, Flight, Purpose, Request, Strike};
use super::field::claim;
use super::lineup::{FieldedPlayer, Slot};
use super::player::{Run, Sight};
use super::referee::{Award, place};
use super::runner::inline::Inline;
use super::snapshot::{BallState, Hold, LastTouch, Phase, Snapshot};
use super::{
    BodyPart, Clock, Event, EventKind, Fixture, Frame, PassKind, RestartKind, Side, clock, reading, shape_preview,
};
use crate::club::testing::plain_team;
use crate::club::{Team, TeamSheet};

pub fn plain_fixture(seed: u64) -> Fixture {
    let [home, away] = ["Reds", "Blues"].map(|name| TeamSheet::new(&plain_team(name), None).unwrap());
    Fixture::new(home, away, seed)
}

/// A shirt in the plain team: 1 keeps goal, 2–5 defend, 9 and 10 are the forwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Attacker(u8),
    Defender(u8),
}

/// Where and with what chance a scenario is played.
#[derive(Clone, Copy)]
pub struct End {
    pub attackers: Side,
    pub seed: u64,
}

pub fn at_both_ends(test: impl Fn(End)) {
    Side::BOTH.into_iter().for_each(|attackers| test(End { attackers, seed: 1 }));
}

impl End {
    pub fn defenders(self) -> Side {
        self.attackers.other()
    }

    /// The same end with this many seeds.
    pub fn times(self, count: u64) -> impl Iterator<Item = Self> {
        (0..count).map(move |seed| Self { seed, ..self })
    }

    pub fn scenario(self) -> Scenario {
        self.scenario_with(|_| ())
    }

    /// With a change to both teams.
    pub fn scenario_with(self, change: impl Fn(&mut Team)) -> Scenario {
        let [home, away] = ["Reds", "Blues"].map(|name| {
            let mut team = plain_team(name);
            change(&mut team);
            TeamSheet::new(&team, None).unwrap()
        });
        let game = Inline::new(&Fixture::new(home, away, self.seed));
        let mut scenario = Scenario { game, end: self, orders: Vec::new(), events: Vec::new(), frames: Vec::new() };
        scenario.now_mut().phase = Phase::InPlay;
        for number in 2..=11 {
            scenario = scenario.player(Who::Attacker(number), (-30.0, 2.0 * f32::from(number)));
        }
        scenario.back_line(45.0).player(Who::Attacker(1), (-50.0, 10.0)).player(Who::Defender(1), (51.0, -15.0))
    }
}

pub struct Scenario {
    pub game: Inline,
    end: End,
    orders: Vec<(Slot, Run, Request)>,
    pub events: Vec<Event>,
    pub frames: Vec<Frame>,
}

/// Setting the scene.
impl Scenario {
    pub fn player(mut self, who: Who, at: (f32, f32)) -> Self {
        let (slot, at) = (self.slot(who), self.on_pitch(at));
        claim::remove(&mut self.game.field, slot, self.game.snapshot.bodies.of(slot).position);
        place(&mut self.game.snapshot, slot, at, &mut self.game.field);
        self.refreshed()
    }

    /// Every outfield defender at this `x`, off to one side.
    pub fn back_line(self, x: f32) -> Self {
        (2..=11)
            .fold(self, |scenario, number| scenario.player(Who::Defender(number), (x, -18.0 - 1.5 * f32::from(number))))
    }

    pub fn with(mut self, who: Who, change: impl FnOnce(&mut FieldedPlayer)) -> Self {
        let slot = self.slot(who);
        change(&mut self.now_mut().lineups[slot.side()].men[slot.index()]);
        self.now_mut().lineups[slot.side()].note_speeds();
        self
    }

    /// At his feet, or in a keeper's hands.
    pub fn ball_with(mut self, who: Who, at: (f32, f32), in_hands: bool) -> Self {
        self = self.player(who, at);
        let (by, since) = (self.slot(who), self.now().tick);
        let body = self.now().bodies.of(by);
        let hold = Some(Hold { by, since, in_hands, settled_at: since, from: None });
        let position = (body.position + body.facing * 0.45).extend(0.0);
        self.now_mut().ball = BallState { position, hold, possession: Some(by.side()), ..BallState::default() };
        self.refreshed()
    }

    /// On its way from a kick by this player, a while ago.
    pub fn ball_flying(mut self, from: Who, at: [f32; 3], velocity: [f32; 3]) -> Self {
        let (by, direction) = (self.slot(from), self.now().direction[self.end.attackers]);
        let [position, velocity] = [at, velocity].map(|[x, y, z]| Vec3::new(x * direction, y * direction, z));
        let action = BallAction::Pass { kind: PassKind::Short, body: BodyPart::Foot };
        let last_touch = Some(LastTouch { by, tick: self.now().tick, action });
        self.now_mut().tick += 10;
        self.now_mut().ball =
            BallState { position, velocity, last_touch, possession: Some(by.side()), ..BallState::default() };
        self.refreshed()
    }

    /// Ready to be taken by this player, wherever the others stand.
    pub fn restart(mut self, award: Award, taker: Who) -> Self {
        self.game.referee.stop_play(&mut self.game.snapshot, award);
        let (slot, direction) = (self.slot(taker), self.now().direction[award.side]);
        let Phase::Dead(restart) = &mut self.game.snapshot.phase else { unreachable!() };
        (restart.taker, restart.ready) = (slot, true);
        let stands = restart.takers_place() * if award.side == self.end.attackers { 1.0 } else { -1.0 };
        self.now_mut().ball = BallState { position: (award.spot * direction).extend(0.0), ..BallState::default() };
        self.player(taker, stands.into())
    }

    /// For the referee and the players to arrange by themselves.
    pub fn award(mut self, award: Award) -> Self {
        self.game.referee.stop_play(&mut self.game.snapshot, award);
        self.refreshed()
    }

    /// Sets the clock, in the first half.
    pub fn at_minute(mut self, minute: f32) -> Self {
        self.now_mut().clock = Clock::start_of(1).after(clock::ticks(60.0 * minute));
        self
    }

    fn refreshed(mut self) -> Self {
        self.now_mut().lined_up = true;
        reading::update(self.now_mut(), true);
        self
    }
}

/// Giving orders, and playing.
impl Scenario {
    /// He stands, and does this whenever he can, until he is told otherwise.
    pub fn asks(self, who: Who, request: Request) -> Self {
        self.order(who, Run::Stand, request)
    }

    pub fn runs(self, who: Who, to: (f32, f32), request: Request) -> Self {
        let place = self.in_frame_of(who, to);
        self.order(who, Run::To { place, speed: 6.0 }, request)
    }

    pub fn dribbles(self, who: Who) -> Self {
        self.order(who, Run::Carry { heading: Vec2::X, speed: 5.0 }, Request::Leave)
    }

    /// A pass that is sure to be struck true.
    pub fn kicks(self, who: Who, target: (f32, f32), flight: Flight) -> Self {
        let purpose = Purpose::Pass { to: self.slot(who).index(), kind: PassKind::Short };
        let strike = Strike { purpose, target: self.in_frame_of(who, target), flight };
        self.with(who, |man| man.now.passing = 10.0).asks(who, Request::Strike(strike))
    }

    /// Along the ground to where the other stands, who takes it.
    pub fn passes(self, who: Who, to: Who) -> Self {
        let target = self.place_of(to).into();
        self.kicks(who, target, Flight::Ground { arriving_at: 8.0 }).asks(to, Request::Take)
    }

    pub fn shoots(self, who: Who, flight: Flight) -> Self {
        self.asks(who, Request::Strike(Strike { purpose: Purpose::Shot, target: vec2(52.5, 0.0), flight }))
    }

    fn order(mut self, who: Who, run: Run, request: Request) -> Self {
        let slot = self.slot(who);
        self.orders.retain(|order| order.0 != slot);
        self.orders.push((slot, run, request));
        self
    }

    /// Under orders.
    pub fn run_for(mut self, seconds: f32) -> Self {
        for _ in 0..clock::ticks(seconds) {
            let game = &mut self.game;
            for slot in game.players.who() {
                let order = self.orders.iter().find(|order| order.0 == slot);
                let (run, request) = order.map_or((Run::Stand, Request::Leave), |order| (order.1, order.2));
                game.players.obey(&game.snapshot, slot, run, request);
            }
            game.players.bid(&game.snapshot, &mut game.field);
            game.players.step(&game.snapshot, &mut game.field);
            game.play_the_ball();
            self.record();
        }
        self
    }

    /// The man on the ball stands still and keeps it, with his back to goal so that nobody runs in behind. Those who
    /// have no orders think for themselves.
    pub fn hold_the_ball_for(mut self, seconds: f32) -> Self {
        let carrier = self.now().ball.hold.unwrap().by;
        let back_to_goal = Run::Carry { heading: -Vec2::X, speed: 0.0 };
        for _ in 0..clock::ticks(seconds) {
            let Inline { snapshot: now, field, players, .. } = &mut self.game;
            let orders = self.orders.iter().copied().chain([(carrier, back_to_goal, Request::Leave)]);
            players.decide(now, players.who().without(orders.clone().map(|order| order.0).collect()));
            orders.for_each(|(slot, run, request)| players.obey(now, slot, run, request));
            players.bid(now, field);
            shape_preview::move_without_the_ball(now, players, field);
        }
        self
    }

    /// With everybody thinking for himself, until an event that `stops` it; at most for two minutes.
    pub fn play_until(mut self, stops: impl Fn(&EventKind) -> bool) -> Self {
        for _ in 0..clock::ticks(120.0) {
            self.game.play_tick();
            self.record();
            if self.game.tick.events.iter().any(|event| stops(&event.kind)) {
                return self;
            }
        }
        panic!("it never happened: {:?}", self.events);
    }

    fn record(&mut self) {
        self.events.extend_from_slice(&self.game.tick.events);
        self.frames.push(self.game.tick.frame.clone());
    }

    pub fn play_until_restarted(self) -> Self {
        self.play_until(|event| matches!(event, EventKind::Restart { .. }))
    }
}

/// What came of it.
impl Scenario {
    pub fn now(&self) -> &Snapshot {
        &self.game.snapshot
    }

    pub fn now_mut(&mut self) -> &mut Snapshot {
        &mut self.game.snapshot
    }

    pub fn slot(&self, who: Who) -> Slot {
        let (side, number) = match who {
            Who::Attacker(number) => (self.end.attackers, number),
            Who::Defender(number) => (self.end.defenders(), number),
        };
        Slot::new(side, self.now().lineups[side].find(number).unwrap())
    }

    pub fn place_of(&self, who: Who) -> Vec2 {
        self.now().seen_by(self.end.attackers, self.slot(who))
    }

    /// His place in his side's shape.
    pub fn anchor_of(&self, who: Who) -> Vec2 {
        self.in_frame_of(who, Sight::new(self.now(), self.slot(who)).anchor().into())
    }

    /// Where each of a side's outfield players stands.
    pub fn places(&self, side: Side) -> Vec<Vec2> {
        let outfield = self.now().lineups[side].outfield();
        outfield.map(|index| self.now().seen_by(self.end.attackers, Slot::new(side, index))).collect()
    }

    pub fn has_the_ball(&self, who: Who) -> bool {
        self.now().phase == Phase::InPlay && self.now().ball.hold.is_some_and(|hold| hold.by == self.slot(who))
    }

    /// The restarts that the referee gave.
    pub fn decisions(&self) -> Vec<(Side, RestartKind)> {
        self.all(|event| if let &EventKind::Award { team, kind, .. } = event { Some((team, kind)) } else { None })
    }

    /// Where the first was given, and whether it is indirect.
    pub fn spot(&self) -> (Vec2, bool) {
        let direction = self.now().direction[self.end.attackers];
        self.all(|event| match *event {
            EventKind::Award { x, y, indirect, .. } => Some((vec2(x, y) * direction, indirect)),
            _ => None,
        })[0]
    }

    pub fn all<T>(&self, pick: impl Fn(&EventKind) -> Option<T>) -> Vec<T> {
        self.events.iter().filter_map(|event| pick(&event.kind)).collect()
    }

    pub fn saw(&self, test: impl Fn(&EventKind) -> bool) -> bool {
        self.events.iter().any(|event| test(&event.kind))
    }

    fn on_pitch(&self, place: (f32, f32)) -> Vec2 {
        Vec2::from(place) * self.now().direction[self.end.attackers]
    }

    fn in_frame_of(&self, who: Who, place: (f32, f32)) -> Vec2 {
        Vec2::from(place) * if matches!(who, Who::Attacker(_)) { 1.0 } else { -1.0 }
    }
}

/// Whether a scenario had an event of this pattern.
macro_rules! saw {
    ($play:expr, $pattern:pat $(if $guard:expr)?) => {
        $play.saw(|event| matches!(*event, $pattern $(if $guard)?))
    };
}
pub(super) use saw;
