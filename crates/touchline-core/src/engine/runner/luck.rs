//! How far each shot's result was from what that very shot gives on average.
//!
//! The average is found by taking the shot again with other seeds. So luck adds up to nothing in the long run for any
//! shooter and any keeper, which goals less the expected goals of an average player would not.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::inline::Inline;
use crate::engine::Side;
use crate::engine::action::{BallAction, Contact, Purpose, Request, Strike};
use crate::engine::clock::TICKS_PER_MINUTE;
use crate::engine::snapshot::{Phase, Snapshot};

/// With these, a thirteenth of the variance of the luck is the replays' own.
const REPLAYS: u8 = 12;

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotLuck {
    pub side: Side,
    /// That side's, before the shot and on aggregate.
    pub lead: i32,
    pub minutes_left: f32,
    /// 1 if it went in and 0 if not, less the share of its replays that did.
    pub goals: f32,
}

impl Inline {
    /// Of a shot that is about to be struck. Call it once the players have stepped, and before the ball is played.
    pub(super) fn luck_of_a_shot(&self) -> Option<ShotLuck> {
        let is_a_shot = |request| matches!(request, Request::Strike(Strike { purpose: Purpose::Shot, .. }));
        if !self.players.reports.requests.into_iter().any(is_a_shot) || self.snapshot.is_shootout() {
            return None;
        }
        let now = &self.snapshot;
        let seed = |nth: u8| xxh3_64_with_seed(&(u64::from(now.tick) << 8 | u64::from(nth)).to_le_bytes(), now.seed);
        // Whether there is a shot must not be judged from the draws that it is really taken with.
        let other_draws = Snapshot { seed: seed(REPLAYS), ..now.clone() };
        let Some(Contact { by, action: BallAction::Shot { .. }, .. }) =
            self.ball.clone().play(&other_draws, &self.players.reports).contact
        else {
            return None;
        };
        let side = by.side();
        let scored = (0..REPLAYS).filter(|&nth| self.clone().forked(seed(nth)).ends_in_a_goal_for(side)).count();
        let goals = f32::from(self.clone().ends_in_a_goal_for(side)) - scored as f32 / f32::from(REPLAYS);
        let full_time = if now.clock.period() <= 2 { 90.0 } else { 120.0 };
        let minutes_left = full_time - now.clock.regulation_ticks() as f32 / TICKS_PER_MINUTE as f32;
        Some(ShotLuck { side, lead: now.lead(side), minutes_left, goals })
    }

    fn forked(mut self, seed: u64) -> Self {
        self.referee.fork(&mut self.snapshot, seed);
        self
    }

    /// Plays on for as long as the ball is going in.
    fn ends_in_a_goal_for(mut self, side: Side) -> bool {
        let before = self.snapshot.score[side];
        self.play_the_ball();
        while self.snapshot.phase == Phase::InPlay && self.snapshot.ball.threatens == Some(side.other()) {
            self.play_tick();
        }
        self.snapshot.score[side] > before
    }
}

#[cfg(test)]
mod tests {
    use crate::club::Attribute;
    use crate::club::TeamSheet;
    use crate::club::testing::plain_team;
    use crate::engine::scenario::plain_fixture;
    use crate::engine::{EventKind, Fixture, Match, Runner, Side};

    #[test]
    fn measuring_luck_changes_nothing_in_the_match() {
        let start = || Match::start(&plain_fixture(5), Runner::Inline).unwrap();
        let mut shots = 0;
        let count = |events: &[crate::engine::Event]| {
            events.iter().filter(|it| matches!(it.kind, EventKind::Shot { .. })).count()
        };
        let plain = start().finish(|tick| shots += count(&tick.events)).unwrap();
        let (outcome, luck) = start().finish_with_luck(|_| {}).unwrap();
        assert_eq!(outcome, plain);
        assert!(shots > 5 && luck.len().abs_diff(shots) <= 3, "{} for {shots} shots", luck.len());
    }

    #[test]
    fn goals_against_a_hopeless_keeper_are_not_luck() {
        let mut hopeless = plain_team("Blues");
        for player in &mut hopeless.players {
            (player.attributes[Attribute::Goalkeeping], player.attributes[Attribute::Stamina]) = (0, 0);
        }
        let [home, away] = [plain_team("Reds"), hopeless].map(|team| TeamSheet::new(&team, None).unwrap());
        let (mut goals, mut luck) = (0.0, 0.0);
        for seed in 0..8 {
            let game = Match::start(&Fixture::new(home.clone(), away.clone(), seed), Runner::Inline).unwrap();
            let (outcome, shots) = game.finish_with_luck(|_| {}).unwrap();
            goals += f32::from(outcome.score[Side::Home]);
            luck += shots.iter().filter(|shot| shot.side == Side::Home).map(|shot| shot.goals).sum::<f32>();
        }
        assert!(goals > 28.0 && luck != 0.0 && luck.abs() < 2.0 * goals.sqrt(), "{luck} of {goals}");
    }
}
