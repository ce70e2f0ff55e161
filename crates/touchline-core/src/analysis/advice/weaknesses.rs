//! The test for each weakness, and the order that answers it. The thresholds were set between the figures of sound
//! tactics and those of planted weaknesses.

use glam::{Vec2, vec2};
use touchline_text::{decimal, percent, t};

use super::attacks::SeenPass;
use super::{Advice, Weakness};
use crate::analysis::names::Names;
use crate::analysis::report::MatchReport;
use crate::club::{Focus, Instruction, Mark, Position, Role, SCALE, Tactic, TeamScale};
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{Fixture, Side, TICKS_PER_MINUTE};

/// The counts below are for so many minutes. Less of a match needs fewer, but never under this share of them.
const WHOLE_MATCH: f32 = 95.0;
const LEAST_SHARE: f32 = 0.4;
/// From the halfway line to a last third.
const THIRD: f32 = HALF_LENGTH / 3.0;

/// A flank is empty if, with the ball in the middle, the defence reaches so many metres less far out there than on
/// the other; and so many passes find a man there with so many metres of room.
const LOPSIDED: f32 = 6.0;
const FLANK_PASSES: f32 = 12.0;
/// It is overrun if it has this share of the attacks, and so many more such passes than the other.
const OVERRUN_ATTACKS: f32 = 0.55;
const OVERRUN_PASSES: f32 = 22.0;
const ROOM: f32 = 6.0;
/// A line is too high if it stands so many metres from its goal with the ball in the middle third, and so many passes
/// find a runner behind it.
const HIGH_LINE: f32 = 34.0;
const PASSES_IN_BEHIND: f32 = 8.0;
/// A playmaker's share of his side's passes and of the ground that they gain, taken together, and the passes that show it.
const PLAYMAKERS_SHARE: f32 = 0.19;
const PLAYMAKERS_PASSES: f32 = 50.0;
const LOST_AT_THE_BACK: f32 = 16.0;

pub(super) struct Evidence<'a> {
    report: &'a MatchReport,
    names: Names,
    side: Side,
    tactic: &'a Tactic,
    /// Of a whole match's counts, what is needed by now.
    share: f32,
}

struct Flank {
    /// The strength of either sign.
    empty: f32,
    overrun: f32,
    /// The passes to a free man.
    paths: Vec<[Vec2; 2]>,
    /// There, and in all.
    attacks: [usize; 2],
    /// Who was most often found free.
    freest: u8,
}

impl<'a> Evidence<'a> {
    pub fn new(report: &'a MatchReport, fixture: &Fixture, side: Side, tactic: &'a Tactic) -> Self {
        let minutes = report.periods().last().map_or(0, |period| period.end) as f32 / TICKS_PER_MINUTE as f32;
        Self { report, names: Names::new(fixture), side, tactic, share: (minutes / WHOLE_MATCH).max(LEAST_SHARE) }
    }

    pub fn all(&self) -> Vec<Advice> {
        let flanks = [1.0, -1.0].into_iter().flat_map(|flank| [self.empty_flank(flank), self.their_empty_flank(flank)]);
        flanks.chain([self.balls_in_behind(), self.playmaker(), self.caught_playing_out()]).flatten().collect()
    }

    fn passes(&self, side: Side) -> impl Iterator<Item = &'a SeenPass> + Clone + use<'a> {
        self.report.attacks.passes[side].iter()
    }

    fn completed(&self, side: Side) -> impl Iterator<Item = &'a SeenPass> + Clone + use<'a> {
        self.passes(side).filter(|pass| pass.receiver.is_some())
    }

    fn of_enough(&self, count: usize, needed: f32) -> f32 {
        count as f32 / (needed * self.share)
    }

    /// How `attackers` used their left flank (1) or their right (−1).
    fn flank(&self, attackers: Side, flank: f32) -> Option<Flank> {
        let free = |flank: f32| {
            let is_free = move |pass: &&SeenPass| pass.to.x > 5.0 && pass.to.y * flank > 14.0 && pass.room > ROOM;
            self.completed(attackers).filter(is_free)
        };
        let central = self.passes(attackers).filter(|pass| pass.from.y.abs() < 10.0);
        let lopsided = mean(central.map(|pass| (pass.cover[1] - pass.cover[0]) * flank))?;
        let all = &self.report.attacks.entries[attackers];
        let there = all.iter().filter(|&entry| entry * flank > HALF_WIDTH / 3.0).count();
        let (passes, share) = (free(flank).count(), there as f32 / all.len().max(1) as f32);
        let receivers = free(flank).filter_map(|pass| pass.receiver);
        let freest = receivers.clone().max_by_key(|&him| receivers.clone().filter(|&other| other == him).count())?;
        Some(Flank {
            empty: (lopsided / LOPSIDED).min(self.of_enough(passes, FLANK_PASSES)),
            overrun: (share / OVERRUN_ATTACKS)
                .min(self.of_enough(passes.saturating_sub(free(-flank).count()), OVERRUN_PASSES)),
            paths: free(flank).map(|pass| [pass.from, pass.to]).collect(),
            attacks: [there, all.len()],
            freest,
        })
    }

    fn empty_flank(&self, flank: f32) -> Option<Advice> {
        let Flank { empty, overrun, paths, attacks: [there, all], freest } = self.flank(self.side.other(), flank)?;
        let (name, passes) = (self.names.player(self.side.other(), freest), paths.len());
        let (heading, text) = match flank > 0.0 {
            true => (t!("advice-right-open"), t!("advice-right-open-text", name, passes, there, all)),
            false => (t!("advice-left-open"), t!("advice-left-open-text", name, passes, there, all)),
        };
        let back = self.outfield().map(|at| at.y).max()?;
        let full_back = Position { player: 0, x: 330 * flank as i16, y: back.saturating_sub(60) };
        let guards_it = |at: Position| at.is_wide() && at.x.signum() == full_back.x.signum() && at.y > 100;
        let orders = if self.outfield().any(guards_it) {
            self.shift(TeamScale::Compactness, -3)
        } else {
            let to = Position { player: self.nearest(self.outfield(), full_back.in_metres())?, ..full_back };
            let with_ball = self.tactic.orders_of(to.player).with_ball.map(|_| Instruction::PlaceWithBall(to));
            [Instruction::Place(to)].into_iter().chain(with_ball).collect()
        };
        Some(Advice {
            weakness: Weakness::EmptyFlank,
            heading: heading.to_owned(),
            text,
            paths: turned(paths),
            line: None,
            orders,
            strength: empty.max(overrun),
        })
    }

    fn their_empty_flank(&self, flank: f32) -> Option<Advice> {
        let Flank { empty, paths, freest, .. } = self.flank(self.side, flank)?;
        let (name, passes) = (self.names.player(self.side, freest), paths.len());
        let (focus, heading, text) = match flank > 0.0 {
            true => (Focus::Left, t!("advice-room-left"), t!("advice-room-left-text", name, passes)),
            false => (Focus::Right, t!("advice-room-right"), t!("advice-room-right-text", name, passes)),
        };
        Some(Advice {
            weakness: Weakness::TheirEmptyFlank,
            heading: heading.to_owned(),
            text,
            paths,
            line: None,
            orders: Vec::from_iter((self.tactic.orders.focus != focus).then_some(Instruction::Focus(focus))),
            strength: empty,
        })
    }

    fn balls_in_behind(&self) -> Option<Advice> {
        let lines = self.passes(self.side.other()).filter(|pass| pass.from.x.abs() < THIRD).map(|pass| pass.line[0]);
        let line = mean(lines)?;
        let behind = self.completed(self.side.other()).filter(|pass| {
            let [struck, ended] = pass.line;
            struck < 25.0 && pass.from.x < struck && pass.to.x > (struck + 3.0).max(ended - 2.0)
        });
        let (count, height) = (behind.clone().count(), HALF_LENGTH - line);
        let shots = behind.clone().filter(|pass| pass.led_to_a_shot).count();
        let mut orders = self.shift(TeamScale::Line, -5);
        if self.tactic.scale(TeamScale::Line) < 5 {
            let defenders = self.outfield().filter(|at| at.outfield_role() == Role::Defender);
            orders = defenders.map(|at| Instruction::Place(Position { y: at.y.saturating_add(100), ..at })).collect();
        }
        Some(Advice {
            weakness: Weakness::BallsInBehind,
            heading: t!("advice-in-behind").to_owned(),
            text: t!("advice-in-behind-text", metres = decimal(height, 0), passes = count, shots),
            paths: turned(behind.map(|pass| [pass.from, pass.to])),
            line: Some(-line),
            orders,
            // A line that is 4 m deeper is an ordinary one.
            strength: (1.0 + (height - HIGH_LINE) / 8.0).min(self.of_enough(count, PASSES_IN_BEHIND)),
        })
    }

    fn playmaker(&self) -> Option<Advice> {
        let them = self.side.other();
        let gain = |pass: &SeenPass| if pass.receiver.is_some() { (pass.to.x - pass.from.x).max(0.0) } else { 0.0 };
        let (passes, ground) = (self.passes(them).count(), self.passes(them).map(gain).sum::<f32>().max(1.0));
        let candidates = self.report.players(them).into_iter().filter(|line| line.role != Role::Goalkeeper);
        let figures = candidates.filter(|line| line.went_off.is_none() || self.report.is_over()).filter_map(|line| {
            let his = self.passes(them).filter(|pass| pass.passer == line.number);
            let (count, gained) = (his.clone().count(), his.clone().map(gain).sum::<f32>() / ground);
            let (place, _) = line.on_the_ball().filter(|(place, _)| place.y.abs() < Position::WIDE)?;
            Some(((count as f32 / passes.max(1) as f32 + gained) / 2.0, line.number, count, gained, place))
        });
        let (share, him, count, gained, place) = figures.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mark = |at: &Position| self.tactic.orders_of(at.player).mark;
        if self.outfield().any(|at| [Some(Mark::Playmaker), Some(Mark::Shirt(him))].contains(&mark(&at))) {
            return None;
        }
        let free = self.outfield().filter(|at| at.outfield_role() != Role::Defender && mark(at).is_none());
        let (marker, name) = (self.nearest(free, -place)?, self.names.player(them, him));
        let forward = self.completed(them).filter(|pass| pass.passer == him && gain(pass) > 10.0);
        Some(Advice {
            weakness: Weakness::UnmarkedPlaymaker(him),
            heading: t!("advice-playmaker", name),
            text: t!("advice-playmaker-text", name, number = him, count, passes, share = percent(100.0 * gained, 0)),
            paths: turned(forward.map(|pass| [pass.from, pass.to])),
            line: None,
            orders: vec![Instruction::Mark(marker, Some(Mark::Shirt(him)))],
            // Early on, somebody has a large share by chance.
            strength: (share * self.share.min(1.0).sqrt().sqrt() / PLAYMAKERS_SHARE)
                .min(self.of_enough(count, PLAYMAKERS_PASSES)),
        })
    }

    fn caught_playing_out(&self) -> Option<Advice> {
        let lost = self.passes(self.side).filter(|pass| pass.receiver.is_none() && pass.to.x < -THIRD);
        let paths = Vec::from_iter(lost.map(|pass| [pass.from, pass.to]));
        Some(Advice {
            weakness: Weakness::CaughtPlayingOut,
            heading: t!("advice-playing-out").to_owned(),
            text: t!("advice-playing-out-text", passes = paths.len()),
            strength: self.of_enough(paths.len(), LOST_AT_THE_BACK),
            paths,
            line: None,
            orders: self.shift(TeamScale::Directness, 3),
        })
    }

    fn outfield(&self) -> impl Iterator<Item = Position> + use<'a> {
        let keeper = self.tactic.goalkeeper;
        self.tactic.positions.iter().copied().filter(move |at| Some(at.player) != keeper)
    }

    fn nearest(&self, players: impl Iterator<Item = Position>, to: Vec2) -> Option<u8> {
        let distance = |at: &Position| at.in_metres().distance(to);
        players.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|at| at.player)
    }

    /// None if the scale is already at that end.
    fn shift(&self, scale: TeamScale, by: i8) -> Vec<Instruction> {
        let value = self.tactic.scale(scale).saturating_add_signed(by).min(*SCALE.end());
        Vec::from_iter((value != self.tactic.scale(scale)).then_some(Instruction::Scale(scale, value)))
    }
}

fn mean(values: impl Iterator<Item = f32> + Clone) -> Option<f32> {
    Some(values.clone().reduce(|sum, value| sum + value)? / values.count() as f32)
}

/// From the opponents' frame into ours.
fn turned(paths: impl IntoIterator<Item = [Vec2; 2]>) -> Vec<[Vec2; 2]> {
    paths.into_iter().map(|path| path.map(|place| place * vec2(-1.0, -1.0))).collect()
}
