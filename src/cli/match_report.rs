//! A finished match, for people and for scripts.

use std::fmt::{self, Display};

use serde::Serialize;
use serde_json::{Value, json};
use touchline_text::{decimal, list, percent, t};

use super::Failure;
use super::figures::{pair, row, table};
use crate::analysis::{Scorer, SideStatistics, Statistics};
use crate::engine::{self, Fixture, Match, Outcome, Side, Tick};
use crate::formats::results::Entrant;

type Figure = fn(&SideStatistics) -> String;

fn figures() -> [(&'static str, Figure); 12] {
    [
        (t!("cli-possession"), |side| percent(side.possession, 0)),
        (t!("cli-expected-goals"), |side| decimal(side.xg, 2).to_string()),
        (t!("cli-shots"), |side| side.shots.to_string()),
        (t!("cli-on-target"), |side| side.shots_on_target.to_string()),
        (t!("cli-passes"), |side| side.passes.to_string()),
        (t!("cli-passes-completed"), |side| percent(side.pass_completion, 0)),
        (t!("cli-tackles-won"), |side| side.tackles_won.to_string()),
        (t!("cli-corners"), |side| side.corners.to_string()),
        (t!("cli-offsides"), |side| side.offsides.to_string()),
        (t!("cli-fouls"), |side| side.fouls.to_string()),
        (t!("cli-yellow-cards"), |side| side.yellow_cards.to_string()),
        (t!("cli-red-cards"), |side| side.red_cards.to_string()),
    ]
}

pub(super) struct Report<'a> {
    pub fixture: &'a Fixture,
    pub outcome: Outcome,
    pub statistics: Statistics,
    pub extra_time: bool,
}

#[derive(Serialize)]
struct SideReport<'a> {
    #[serde(flatten)]
    entrant: Entrant,
    goals: u16,
    #[serde(flatten)]
    statistics: &'a SideStatistics,
}

impl<'a> Report<'a> {
    /// Plays `game`, which is the fixture's, at full speed. It stops early if `watch` fails.
    pub fn play(
        fixture: &'a Fixture,
        game: Match,
        mut watch: impl FnMut(&Tick) -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        Self::play_until(fixture, game, |game| watch(game.latest()).map(|()| false))
    }

    /// `is_enough` is asked after each tick.
    pub fn play_until(
        fixture: &'a Fixture,
        mut game: Match,
        mut is_enough: impl FnMut(&Match) -> Result<bool, Failure>,
    ) -> Result<Self, Failure> {
        let (mut statistics, mut extra_time) = (Statistics::default(), false);
        while let Some(tick) = game.advance()? {
            statistics.record(tick);
            extra_time |= tick.frame.clock.period() > 2;
            if is_enough(&game)? {
                game.stop();
            }
        }
        let outcome = game.outcome().ok_or(t!("cli-no-result"))?;
        Ok(Self { fixture, outcome, statistics, extra_time })
    }

    pub fn to_json(&self) -> serde_json::Result<Value> {
        let side = |side: Side| {
            let (entrant, goals) = (Entrant::of(&self.fixture.sheets[side]), self.outcome.score[side]);
            serde_json::to_value(SideReport { entrant, goals, statistics: self.statistics.side(side) })
        };
        Ok(json!({
            "seed": self.fixture.seed,
            "home": side(Side::Home)?,
            "away": side(Side::Away)?,
            "knockout": self.fixture.knockout,
            "first_leg": self.fixture.first_leg.map(pair),
            "live_orders": self.fixture.orders.len(),
            "branched": !self.fixture.forks.is_empty(),
            "extra_time": self.extra_time,
            "shootout": self.outcome.shootout.map(pair),
            "abandoned": self.outcome.abandoned,
            "ticks": self.outcome.ticks,
            "digest": format!("{:016x}", self.outcome.digest),
            "engine": engine::VERSION,
        }))
    }

    fn goal(&self, side: Side, scorer: &Scorer) -> String {
        let team = self.fixture.sheets[if scorer.own_goal { side.other() } else { side }].team();
        let name = team.player(scorer.player).map_or("", |player| &player.name);
        let goal = format!("{name} {}'", scorer.minute);
        match scorer {
            Scorer { own_goal: true, .. } => t!("cli-own-goal", goal),
            Scorer { penalty: true, .. } => t!("cli-penalty-goal", goal),
            _ => goal,
        }
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [home, away] = Side::BOTH.map(|side| self.fixture.sheets[side].team());
        let [home_goals, away_goals] = self.outcome.score;
        let result = format!("{} {home_goals}–{away_goals} {}", home.name, away.name);
        let result = match self.outcome {
            Outcome { abandoned: true, .. } => t!("cli-result-abandoned", result),
            Outcome { shootout: Some([home, away]), .. } => t!("cli-result-on-penalties", result, home, away),
            _ if self.extra_time => t!("cli-result-after-extra-time", result),
            _ => result,
        };
        writeln!(f, "{result}")?;
        if let Some([home, away]) = self.fixture.first_leg.map(|_| self.fixture.aggregate(self.outcome.score)) {
            writeln!(f, "  {}", t!("cli-on-aggregate", home, away))?;
        }
        let scorers = Side::BOTH.into_iter().zip([home, away]).filter_map(|(side, team)| {
            let goals: Vec<_> = self.statistics.side(side).scorers.iter().map(|goal| self.goal(side, goal)).collect();
            (!goals.is_empty()).then(|| row!["", team.short_name, goals.join(", ")])
        });
        writeln!(f, "{}", table("<<<", scorers))?;
        let [home_side, away_side] = Side::BOTH.map(|side| self.statistics.side(side));
        let figures = figures().map(|(label, figure)| row![label, figure(home_side), figure(away_side)]);
        write!(f, "{}", table("<", [row!["", home.short_name, away.short_name]].into_iter().chain(figures)))?;

        let [home_plan, away_plan] = Side::BOTH.map(|side| &self.fixture.sheets[side].strategy().name);
        writeln!(f, "\n{}", t!("cli-strategies", home = home_plan, away = away_plan))?;
        let (Fixture { seed, forks, .. }, digest) = (self.fixture, format!("{:016x}", self.outcome.digest));
        let origin = match forks.is_empty() {
            true => t!("cli-seed-and-digest", seed, digest),
            false => t!("cli-seed-branch-and-digest", seed, ticks = list(forks.iter().map(|fork| fork.tick)), digest),
        };
        writeln!(f, "{origin}")
    }
}
