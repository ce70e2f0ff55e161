//! Weighing one option against another.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::clearing;
use super::valuation::Valuation;
use crate::engine::RestartKind;
use crate::engine::action::Strike;
use crate::engine::field::zones::OUR_GOAL;
use crate::engine::instructions::times_by_scale;
use crate::engine::lineup::{ELEVEN, Slot, centred};
use crate::engine::maths::{bearing, ramp};
use crate::engine::player::Sight;
use crate::engine::player::routine::Routine;
use crate::engine::restart::Restart;
use crate::engine::rng::Rng;

/// How far off his judgement of the offside line is, in metres, and how many seconds out of date
/// his picture of a runner is, and of the line.
const OFFSIDE_MISJUDGEMENT: f32 = 0.65;
const LAST_GLANCE: f32 = 0.1;
const LAST_GLANCE_AT_THE_LINE: f32 = 0.3;

/// The share less that he misjudges his options for each point of passing.
const VISION: f32 = 0.17;

/// The share of passes straight at his own goal that he fears will go in; and that a keeper does, who has left it.
const OWN_GOAL_FEAR: (f32, f32) = (0.007, 0.1);

/// To each team-mate: one to his feet, two into space and two through the air.
const MOST_PASSES: usize = 5 * (ELEVEN - 1);

/// What he can play the ball with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    Foot,
    /// A foot, without controlling it.
    FirstTime,
    Head,
    ThrowIn,
    KeepersHands,
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Strike(Strike),
    Carry { heading: Vec2, speed: f32 },
}

/// One that he has weighed, but for his habits and orders.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub mate: usize,
    pub length: f32,
    /// In goals.
    pub value: f32,
    /// For a pass of its kind, as a share of what is at stake.
    pub liking: f32,
    pub strike: Strike,
}

/// The best that he has thought of so far.
pub struct Options<'a> {
    pub sight: &'a Sight<'a>,
    pub rng: &'a mut Rng,
    pub valuation: Valuation<'a>,
    /// Where the ball is played from.
    pub from: Vec2,
    pub technique: Technique,
    /// 0 with time and room, 1 with an opponent on him.
    pub pressure: f32,
    /// The metres to the nearest opponent.
    pub room: f32,
    pub restart: Option<Restart>,
    pub routine: Option<Routine>,
    /// The seconds for which he has had it.
    pub held: f32,
    /// The team-mate who gave it to him, and the way from that man.
    pub passer: Option<(usize, Vec2)>,
    /// What having the ball here is worth, against which doubts and habits are measured.
    pub stake: f32,
    /// How far off his idea of a value is, in goals.
    misjudgement: f32,
    offside_line: f32,
    passes: ArrayVec<Pass, MOST_PASSES>,
    best: (f32, Choice),
}

pub fn pressure(nearest_opponent: f32) -> f32 {
    ramp(nearest_opponent, 5.0, 1.5)
}

/// How many times as far off as usual his picture of the play is.
fn lack_of_vision(sight: &Sight) -> f32 {
    1.0 + VISION * (5.0 - sight.man.now.passing)
}

impl<'a> Options<'a> {
    pub fn new(sight: &'a Sight<'a>, from: Vec2, technique: Technique, rng: &'a mut Rng) -> Self {
        let valuation = Valuation::new(sight);
        // A line that is stepping up is further from its goal than when he last looked.
        let stale = sight
            .view
            .them
            .last_lines(Some(-LAST_GLANCE_AT_THE_LINE * lack_of_vision(sight)))
            .0
            .max(sight.view.offside_line);
        let offside_line = stale.max(from.x) + OFFSIDE_MISJUDGEMENT * lack_of_vision(sight) * rng.normal();
        let opponent = sight.view.them.nearest(from, 0.3);
        let (stake, tuning) = (valuation.of_territory(from), sight.tuning);
        let misjudgement = tuning.misjudgement
            * times_by_scale(sight.team.directness, (1.0, tuning.long_misjudgement))
            * lack_of_vision(sight)
            * (1.0 - 0.4 * centred(sight.man.traits.intelligence))
            * times_by_scale(sight.team.tempo, (tuning.slow_misjudgement, tuning.quick_misjudgement));
        Self {
            sight,
            rng,
            from,
            technique,
            pressure: if technique == Technique::KeepersHands { 0.0 } else { pressure(opponent) },
            room: opponent,
            restart: None,
            routine: None,
            held: 0.0,
            passer: None,
            stake,
            misjudgement: misjudgement * stake,
            passes: ArrayVec::new(),
            valuation,
            offside_line,
            best: (f32::MIN, Choice::Strike(clearing::upfield(from, technique))),
        }
    }

    pub fn came_from(&mut self, passer: Option<Slot>) {
        let way = |passer: usize| bearing(self.sight.view.us.position(passer), self.from);
        self.passer = passer.map(|passer| (passer.index(), way(passer.index())));
    }

    /// Considers every way of parting with the ball.
    pub fn strikes(&mut self) {
        self.shots();
        self.clearances();
        for mate in self.sight.lineup.playing().filter(|&mate| mate != self.sight.index) {
            if !self.looks_offside(mate) {
                self.passes_to(mate);
                self.lofts_to(mate);
            }
        }
        self.offer_passes();
    }

    /// Offers a choice whose expected value is `value`, in goals.
    #[inline]
    pub fn offer(&mut self, value: f32, choice: Choice) {
        let seen = value + self.misjudgement * self.rng.normal();
        if seen > self.best.0 {
            self.best = (seen, choice);
        }
    }

    pub fn note_pass(&mut self, pass: Pass) {
        self.passes.push(pass);
    }

    /// Adds how he likes each of those that he has noted. In one loop, what they share is worked out once.
    pub fn offer_passes(&mut self) {
        let mut values = ArrayVec::<f32, MOST_PASSES>::new();
        for &Pass { mate, length, value, liking, strike } in &self.passes {
            let liking = liking + self.liking_for(mate, strike.target, length);
            values.push(value + liking * self.stake - self.own_goal_fear(strike.target));
        }
        for (nth, value) in values.into_iter().enumerate() {
            self.offer(value, Choice::Strike(self.passes[nth].strike));
        }
    }

    fn own_goal_fear(&self, target: Vec2) -> f32 {
        if target.x > OUR_GOAL.x + 30.0 {
            return 0.0;
        }
        let heading = bearing(self.from, target);
        let at_our_goal = ramp(heading.perp_dot(OUR_GOAL - self.from).abs(), 7.0, 4.0)
            * ramp(target.distance(OUR_GOAL), 30.0, 10.0)
            * ramp(heading.x, 0.0, -0.3);
        at_our_goal * if self.sight.is_keeper() { OWN_GOAL_FEAR.1 } else { OWN_GOAL_FEAR.0 }
    }

    pub fn best(&self) -> Choice {
        self.best.1
    }

    /// 1 near his own area, and 0 from about halfway.
    pub fn at_the_back(&self) -> f32 {
        ramp(self.from.x, -8.0, -32.0)
    }

    pub fn is_restart(&self, kind: RestartKind) -> bool {
        self.restart.is_some_and(|restart| restart.kind == kind)
    }

    /// How much less sure a pass this way is, for one who must turn to play it or cannot set himself.
    pub fn awkwardness(&self, heading: Vec2) -> f32 {
        match self.technique {
            _ if self.restart.is_some() => 0.0,
            Technique::KeepersHands | Technique::ThrowIn => 0.0,
            Technique::Foot => {
                self.sight.tuning.turning_fear * self.pressure * ramp(self.sight.facing().dot(heading), 0.3, -0.8)
            }
            Technique::FirstTime | Technique::Head => {
                let coming = self.sight.snapshot.ball.velocity.truncate().normalize_or_zero() * self.sight.direction;
                self.sight.tuning.first_time_fear + 0.15 * ramp(coming.dot(heading), 0.0, 0.9)
            }
        }
    }

    /// The chance that he strikes a pass badly enough to matter over this many metres.
    pub fn mishit(&self, length: f32) -> f32 {
        let header = if self.technique == Technique::Head { 2.0 } else { 1.0 };
        (1.0 - self.sight.man.now.passing / 10.0)
            * header
            * (self.sight.tuning.mishit_fear * length)
            * (1.0 + self.pressure)
    }

    fn looks_offside(&self, mate: usize) -> bool {
        self.restart.is_none_or(|restart| restart.kind.has_offside())
            && self.sight.view.us.position_in(mate, -LAST_GLANCE).x > self.offside_line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scenario::Who::Attacker;
    use crate::engine::scenario::at_both_ends;

    #[test]
    fn an_intelligent_player_more_often_picks_the_better_of_two_close_options() {
        at_both_ends(|end| {
            let [dull, average, bright] = [0, 5, 10].map(|intelligence| {
                let play = end.scenario().with(Attacker(8), |man| man.traits.intelligence = intelligence);
                let (sight, mut rng) = (Sight::new(play.now(), play.slot(Attacker(8))), Rng::new(1, "home-8"));
                let mut picks_the_better = || {
                    let mut options = Options::new(&sight, Vec2::ZERO, Technique::Foot, &mut rng);
                    for (value, speed) in [(options.stake, 0.0), (1.07 * options.stake, 1.0)] {
                        options.offer(value, Choice::Carry { heading: Vec2::X, speed });
                    }
                    matches!(options.best(), Choice::Carry { speed: 1.0, .. })
                };
                (0..2000).filter(|_| picks_the_better()).count()
            });
            assert!(dull + 60 < average && average + 60 < bright, "{dull} {average} {bright}");
        });
    }
}
