//! The figures of a match that a coach's choices should move.

use touchline_text::t;

use crate::analysis::Count::{self, *};
use crate::analysis::{Observed, ObservedPlayer};
use crate::lab::Label;

#[derive(Clone, Copy, Debug)]
pub struct Metric {
    pub title: Label,
    /// For a player's figure, his shirt and that of the opponent that it is about.
    shirts: (u8, u8),
    read: Read,
}

/// Each gives `None` if the match had nothing to measure it on.
#[derive(Clone, Copy, Debug)]
enum Read {
    /// From our match and theirs.
    Team(fn(&Observed, &Observed) -> Option<f64>),
    /// From our player's and their player's, with the latter's shirt.
    Player(fn(&ObservedPlayer, &ObservedPlayer, u8) -> Option<f32>),
}

impl Metric {
    /// A player's figure for our shirt `ours`, about their shirt `theirs`.
    pub fn of(self, ours: u8, theirs: u8) -> Self {
        Self { shirts: (ours, theirs), ..self }
    }

    pub fn key(&self) -> (&'static str, (u8, u8)) {
        (self.title.key(), self.shirts)
    }

    pub fn read(&self, us: &Observed, them: &Observed) -> Option<f64> {
        let (ours, theirs) = self.shirts;
        match self.read {
            Read::Team(read) => read(us, them),
            Read::Player(read) => read(us.players.get(&ours)?, them.players.get(&theirs)?, theirs).map(f64::from),
        }
    }
}

const fn team(title: Label, read: fn(&Observed, &Observed) -> Option<f64>) -> Metric {
    Metric { title, shirts: (0, 0), read: Read::Team(read) }
}

const fn player(title: Label, read: fn(&ObservedPlayer, &ObservedPlayer, u8) -> Option<f32>) -> Metric {
    Metric { title, shirts: (0, 0), read: Read::Player(read) }
}

fn in_play(count: Count, us: &Observed, them: &Observed) -> Option<f64> {
    let ticks = us.tally[TicksInPossession] + them.tally[TicksInPossession];
    (ticks > 0.0).then(|| us.tally[count] / ticks)
}

pub const PASS_LENGTH: Metric =
    team(Label(|| t!("balance-figure-pass-length")), |us, _| us.tally.ratio(PassMetres, OpenPasses));
pub const PASS_COMPLETION: Metric =
    team(Label(|| t!("balance-figure-pass-completion")), |us, _| us.tally.percent(Completed, OpenPasses));
pub const LONG_PASSES: Metric =
    team(Label(|| t!("balance-figure-long-passes")), |us, _| us.tally.percent(LongPasses, OpenPasses));
pub const TIME_ON_THE_BALL: Metric =
    team(Label(|| t!("balance-figure-time-on-ball")), |us, _| us.tally.ratio(SecondsOnTheBall, PassesOn));
pub const CROSSES: Metric = team(Label(|| t!("balance-figure-crosses")), |us, _| Some(us.tally[Crosses]));
pub const BREAK_SHOTS: Metric =
    team(Label(|| t!("balance-figure-break-shots")), |us, _| us.tally.percent(BreakShots, Shots));
pub const POSSESSION: Metric =
    team(Label(|| t!("balance-figure-possession")), |us, them| Some(100.0 * in_play(TicksInPossession, us, them)?));
pub const BALL_WON_HEIGHT: Metric =
    team(Label(|| t!("balance-figure-ball-won-height")), |us, _| us.tally.ratio(BallWonMetres, BallsWon));
pub const QUICK_REGAINS: Metric =
    team(Label(|| t!("balance-figure-quick-regains")), |us, _| Some(us.tally[QuickRegains]));
pub const LINE_HEIGHT: Metric =
    team(Label(|| t!("balance-figure-line-height")), |us, _| us.tally.ratio(LineHeight, BlockSamples));
pub const BLOCK_LENGTH: Metric =
    team(Label(|| t!("balance-figure-block-length")), |us, _| us.tally.ratio(BlockLength, BlockSamples));
pub const WIDTH: Metric =
    team(Label(|| t!("balance-figure-width")), |us, _| us.tally.ratio(WidthInPossession, TicksInPossession));
pub const BLOCK_WIDTH: Metric = team(Label(|| t!("balance-figure-block-width")), |us, them| {
    Some(us.tally[WidthOutOfPossession] / them.tally[TicksInPossession]).filter(|width| width.is_finite())
});
pub const CHANCES_CONCEDED: Metric =
    team(Label(|| t!("balance-figure-xg-against")), |_, them| Some(them.tally[ExpectedGoals]));
pub const CHANCES_LEAD: Metric = team(Label(|| t!("balance-figure-xg-difference")), |us, them| {
    Some(us.tally[ExpectedGoals] - them.tally[ExpectedGoals])
});
#[cfg(feature = "fit")]
pub const GOALS_LEAD: Metric =
    team(Label(|| t!("balance-figure-goal-difference")), |us, them| Some(us.tally[Goals] - them.tally[Goals]));
pub const SHOTS: Metric = team(Label(|| t!("balance-figure-shots")), |us, _| Some(us.tally[Shots]));
pub const SHOTS_AGAINST: Metric = team(Label(|| t!("balance-figure-shots-against")), |_, them| Some(them.tally[Shots]));
pub const ONE_ON_ONES_AGAINST: Metric =
    team(Label(|| t!("balance-figure-one-on-ones-against")), |_, them| Some(them.tally[OneOnOnes]));
pub const THEIR_OFFSIDES: Metric =
    team(Label(|| t!("balance-figure-their-offsides")), |_, them| Some(them.tally[Offsides]));
pub const TACKLES_WON: Metric = team(Label(|| t!("balance-figure-tackles-won")), |us, _| Some(us.tally[TacklesWon]));
pub const FOULS: Metric = team(Label(|| t!("balance-figure-fouls")), |us, _| Some(us.tally[Fouls]));
pub const YELLOW_CARDS: Metric = team(Label(|| t!("balance-figure-yellow-cards")), |us, _| Some(us.tally[YellowCards]));
pub const LATE_GOALS_FOR: Metric =
    team(Label(|| t!("balance-figure-late-goals-for")), |us, _| Some(us.tally[GoalsAfterTheHour]));
pub const LATE_GOALS_AGAINST: Metric =
    team(Label(|| t!("balance-figure-late-goals-against")), |_, them| Some(them.tally[GoalsAfterTheHour]));
pub const PLAY_IN_A_HALF: Metric = team(Label(|| t!("balance-figure-play-in-half")), |us, them| {
    Some((us.tally[TicksInPossession] + them.tally[TicksInPossession]) / TICKS_IN_TWO_MINUTES)
});
pub const LENGTH_OF_A_HALF: Metric =
    team(Label(|| t!("balance-figure-half-length")), |us, _| Some(us.tally[Ticks] / TICKS_IN_TWO_MINUTES));
pub const ATTACKS_ON_THE_LEFT: Metric =
    team(Label(|| t!("balance-figure-attacks-left")), |us, _| us.tally.percent(AttacksOnTheLeft, Attacks));
pub const ATTACKS_ON_THE_RIGHT: Metric =
    team(Label(|| t!("balance-figure-attacks-right")), |us, _| us.tally.percent(AttacksOnTheRight, Attacks));
pub const CENTRAL_ATTACKS: Metric = team(Label(|| t!("balance-figure-attacks-centre")), |us, _| {
    Some(100.0 - us.tally.percent(AttacksOnTheLeft, Attacks)? - us.tally.percent(AttacksOnTheRight, Attacks)?)
});
pub const NEAR_POST_CORNERS: Metric =
    team(Label(|| t!("balance-figure-near-post")), |us, _| us.tally.percent(NearPostCorners, Corners));
pub const FAR_POST_CORNERS: Metric =
    team(Label(|| t!("balance-figure-far-post")), |us, _| us.tally.percent(FarPostCorners, Corners));
pub const EDGE_CORNERS: Metric =
    team(Label(|| t!("balance-figure-edge")), |us, _| us.tally.percent(EdgeCorners, Corners));
pub const SHORT_CORNERS: Metric =
    team(Label(|| t!("balance-figure-short-corners")), |us, _| us.tally.percent(ShortCorners, Corners));

pub const HIS_HEIGHT: Metric =
    player(Label(|| t!("balance-figure-his-height")), |his, _, _| Some(his.mean_places[1]?.x));
pub const HIS_CARRYING: Metric =
    player(Label(|| t!("balance-figure-his-carrying")), |his, _, _| Some(his.metres_carried));
pub const HIS_SHOTS: Metric =
    player(Label(|| t!("balance-figure-his-shots")), |his, _, _| Some(his.counts.shots as f32));
pub const HIS_CROSSES: Metric =
    player(Label(|| t!("balance-figure-his-crosses")), |his, _, _| Some(his.crosses as f32));
pub const HIS_CHANCES_MADE: Metric =
    player(Label(|| t!("balance-figure-his-chances")), |his, _, _| Some(his.counts.key_passes as f32));
pub const HIS_COMPLETION: Metric = player(Label(|| t!("balance-figure-his-completion")), |his, _, _| {
    (his.counts.passes > 0).then(|| 100.0 * his.counts.passes_completed as f32 / his.counts.passes as f32)
});
pub const HIS_PRESSURES: Metric = player(Label(|| t!("balance-figure-his-pressures")), |his, _, _| {
    Some((his.pressures + his.counts.tackles_won + his.counts.tackles_lost) as f32)
});
pub const FROM_HIS_MAN: Metric = player(Label(|| t!("balance-figure-from-his-man")), |his, _, man| {
    his.distances.get(&man).map(|(sum, count)| sum / count)
});
pub const PASSES_TO_HIS_MAN: Metric =
    player(Label(|| t!("balance-figure-passes-to-his-man")), |_, man, _| Some(man.passes_received as f32));

const TICKS_IN_TWO_MINUTES: f64 = 2.0 * crate::engine::TICKS_PER_MINUTE as f64;
