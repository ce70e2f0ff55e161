//! The figures of a match that a coach's choices should move.

use crate::analysis::Count::*;
use crate::analysis::Tally;

#[derive(Clone, Copy, Debug)]
pub struct Metric {
    pub title: &'static str,
    /// Its value in one match, from our tally and theirs; `None` if the match gave nothing to measure it on.
    pub read: fn(&Tally, &Tally) -> Option<f64>,
}

const fn metric(title: &'static str, read: fn(&Tally, &Tally) -> Option<f64>) -> Metric {
    Metric { title, read }
}

pub const PASS_LENGTH: Metric = metric("pass length, m", |us, _| us.ratio(PassMetres, OpenPasses));
pub const PASS_COMPLETION: Metric = metric("passes completed %", |us, _| us.percent(Completed, OpenPasses));
pub const CROSSES: Metric = metric("crosses", |us, _| Some(us[Crosses]));
pub const BREAK_SHOTS: Metric = metric("shots on the break %", |us, _| us.percent(BreakShots, Shots));
pub const POSSESSION: Metric = metric("possession %", |us, them| {
    let in_play = us[TicksInPossession] + them[TicksInPossession];
    (in_play > 0.0).then(|| 100.0 * us[TicksInPossession] / in_play)
});
pub const BALL_WON_HEIGHT: Metric = metric("ball won upfield, m", |us, _| us.ratio(BallWonMetres, BallsWon));
pub const CHANCES_CONCEDED: Metric = metric("xG against", |_, them| Some(them[ExpectedGoals]));
pub const SHOTS: Metric = metric("shots", |us, _| Some(us[Shots]));
pub const TACKLES_WON: Metric = metric("tackles won", |us, _| Some(us[TacklesWon]));
pub const FOULS: Metric = metric("fouls", |us, _| Some(us[Fouls]));
pub const LATE_GOALS_FOR: Metric = metric("goals for after 60'", |us, _| Some(us[GoalsAfterTheHour]));
pub const LATE_GOALS_AGAINST: Metric = metric("goals against after 60'", |_, them| Some(them[GoalsAfterTheHour]));
