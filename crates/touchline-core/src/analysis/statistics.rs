//! Each side's figures.

use serde::{Serialize, Serializer};

use super::passes::Passes;
use crate::engine::{Card, Clock, Event, EventKind, RestartKind, ShotOutcome, Side, TackleOutcome, Tick};

/// The figures of a match so far. A shoot-out counts for none but the cards.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    sides: [SideStatistics; 2],
    ticks_in_possession: [u32; 2],
    passes_ended: [u32; 2],
    passes: Passes,
    open_shot: Option<Side>,
    /// Who last shot from the spot, until somebody else has the ball.
    penalty_taker: Option<(Side, u8)>,
}

/// One side's figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SideStatistics {
    /// Its share of the time that the ball was in play, 0–100; 0 before the kick-off.
    #[serde(serialize_with = "to_hundredths")]
    pub possession: f64,
    /// Expected goals: the sum of its shots' chances.
    #[serde(serialize_with = "to_hundredths")]
    pub xg: f64,
    /// Every shot, blocked ones included.
    pub shots: u32,
    /// Shots that were scored or saved.
    pub shots_on_target: u32,
    /// Every pass, restarts included.
    pub passes: u32,
    /// Passes that a team-mate touched next, onside.
    pub passes_completed: u32,
    /// The share of its finished passes that were completed, 0–100; 0 before the first.
    #[serde(serialize_with = "to_hundredths")]
    pub pass_completion: f64,
    /// Corners taken.
    pub corners: u32,
    /// Fouls committed, with or without advantage.
    pub fouls: u32,
    /// Times caught offside.
    pub offsides: u32,
    /// Cautions, second ones included.
    pub yellow_cards: u32,
    /// Sendings-off, for a second caution too.
    pub red_cards: u32,
    /// Tackles that took the ball fairly.
    pub tackles_won: u32,
    /// The goals that it gained, in order.
    pub scorers: Vec<Scorer>,
}

/// Who scored a goal, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Scorer {
    /// His shirt number; for an own goal, in the other side.
    pub player: u8,
    /// The minute as a report gives it, such as `45+2`.
    pub minute: String,
    /// Whether he put it in his own net.
    pub own_goal: bool,
    /// Whether it came straight from a penalty kick.
    pub penalty: bool,
}

impl Statistics {
    /// Counts the next tick of the match.
    pub fn record(&mut self, tick: &Tick) {
        if let Some(side) = tick.frame.possession.filter(|_| tick.frame.clock.period() != Clock::SHOOTOUT) {
            self.ticks_in_possession[side] += 1;
            let in_play = self.ticks_in_possession.iter().sum();
            for side in Side::BOTH {
                self.sides[side].possession = percent(self.ticks_in_possession[side], in_play);
            }
        }
        self.count_all(&tick.events);
    }

    /// All but possession, which needs the frames.
    #[doc(hidden)]
    pub fn of_events(events: &[Event]) -> Self {
        let mut statistics = Self::default();
        statistics.count_all(events);
        statistics
    }

    fn count_all(&mut self, events: &[Event]) {
        for event in events {
            if event.clock.period() != Clock::SHOOTOUT || matches!(event.kind, EventKind::Card { .. }) {
                self.count(event);
            }
        }
    }

    /// One side's figures.
    pub fn side(&self, side: Side) -> &SideStatistics {
        &self.sides[side]
    }

    fn count(&mut self, event: &Event) {
        if let Some(pass) = self.passes.follow(event) {
            self.passes_ended[pass.team] += 1;
            let side = &mut self.sides[pass.team];
            side.passes_completed += u32::from(pass.is_complete());
            side.pass_completion = percent(side.passes_completed, self.passes_ended[pass.team]);
        }
        match event.kind {
            EventKind::Pass { team, .. } => {
                self.sides[team].passes += 1;

                self.penalty_taker = None;
            }

            EventKind::Shot { team, player, xg, restart, .. } => {
                self.sides[team].shots += 1;
                self.sides[team].xg += f64::from(xg);
                self.open_shot = Some(team);
                self.penalty_taker = (restart == Some(RestartKind::Penalty)).then_some((team, player));
            }
            EventKind::ShotEnd { outcome, .. } => {
                let Some(team) = self.open_shot.take() else { return };
                self.sides[team].shots_on_target +=
                    u32::from(matches!(outcome, ShotOutcome::Goal | ShotOutcome::Saved));
                if outcome != ShotOutcome::Goal {
                    self.penalty_taker = None;
                }
            }
            EventKind::Goal { team, player, own_goal } => {
                let penalty = self.penalty_taker.take() == Some((team, player)) && !own_goal;
                self.sides[team].scorers.push(Scorer { player, minute: event.clock.minute_label(), own_goal, penalty });
            }
            EventKind::Restart { team, kind: RestartKind::Corner } => self.sides[team].corners += 1,
            EventKind::Foul { team, .. } => self.sides[team].fouls += 1,
            EventKind::Offside { team, .. } => self.sides[team].offsides += 1,
            EventKind::Tackle { team, outcome: TackleOutcome::Won, .. } => self.sides[team].tackles_won += 1,
            EventKind::Card { team, colour, .. } => {
                self.sides[team].yellow_cards += u32::from(colour != Card::Red);
                self.sides[team].red_cards += u32::from(colour != Card::Yellow);
            }
            _ => {}
        }
    }
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole.max(1))
}

fn to_hundredths<S: Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64((value * 100.0).round() / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{pass, pass_end, penalty, shot, shot_end, tick};
    use crate::engine::Side::{Away, Home};

    fn after(period: u8, events: Vec<EventKind>) -> Statistics {
        let mut statistics = Statistics::default();
        statistics.record(&tick(period, 10, events));
        statistics
    }

    #[test]
    fn possession_leaves_out_the_dead_ball() {
        let mut statistics = Statistics::default();
        for possession in [Some(Home), None, Some(Home), Some(Away), None, Some(Home)] {
            let mut tick = tick(1, 0, vec![]);
            tick.frame.possession = possession;
            statistics.record(&tick);
        }
        assert_eq!(Side::BOTH.map(|side| statistics.side(side).possession), [75.0, 25.0]);
    }

    #[test]
    fn a_pass_in_flight_is_not_yet_a_failure() {
        let events = vec![pass(Home, 4), pass_end(Some(8)), pass(Home, 8), pass_end(None), pass(Home, 6)];
        let home = after(1, events).side(Home).clone();
        assert_eq!((home.passes, home.passes_completed, home.pass_completion), (3, 1, 50.0));
    }

    #[test]
    fn only_goals_and_saves_are_on_target() {
        use ShotOutcome::*;
        let events = [Goal, Saved, Blocked, Wide, Woodwork].map(|outcome| [shot(Away, 9, 0.25), shot_end(outcome)]);
        let statistics = after(1, events.concat());
        let away = statistics.side(Away);
        assert_eq!((away.shots, away.shots_on_target, away.xg), (5, 2, 1.25));
        assert_eq!(statistics.side(Home), &SideStatistics::default());
    }

    #[test]
    fn a_rebound_from_a_penalty_is_no_penalty_goal() {
        let goal = EventKind::Goal { team: Home, player: 9, own_goal: false };
        let scored = [penalty(Home, 9), shot_end(ShotOutcome::Goal), goal.clone()];
        let rebound = [penalty(Home, 9), shot_end(ShotOutcome::Saved), goal];
        let statistics = after(2, [scored, rebound].concat());
        let goals: Vec<_> = statistics.side(Home).scorers.iter().map(|goal| (&*goal.minute, goal.penalty)).collect();
        assert_eq!(goals, [("56", true), ("56", false)]);
    }

    #[test]
    fn offences_count_against_the_offender() {
        let card = |colour| EventKind::Card { team: Away, player: 4, colour };
        let tackle =
            |outcome| EventKind::Tackle { team: Away, player: 4, opponent: 9, x: 0.0, y: 0.0, draw_won: true, outcome };
        let events = vec![
            tackle(TackleOutcome::Won),
            tackle(TackleOutcome::Foul),
            EventKind::Foul { team: Away, player: 4, opponent: 9, x: 0.0, y: 0.0, advantage: true },
            EventKind::Offside { team: Away, player: 9, x: 0.0, y: 0.0 },
            EventKind::Restart { team: Away, kind: RestartKind::Corner },
            card(Card::Yellow),
            card(Card::SecondYellow),
        ];
        let away = after(1, events).side(Away).clone();
        assert_eq!([away.tackles_won, away.fouls, away.offsides, away.corners], [1; 4]);
        assert_eq!((away.yellow_cards, away.red_cards), (2, 1));
    }

    #[test]
    fn a_shoot_out_adds_no_shots() {
        assert_eq!(after(Clock::SHOOTOUT, vec![penalty(Home, 9), shot_end(ShotOutcome::Goal)]), Statistics::default());
    }

    #[test]
    fn json_rounds_away_the_noise() {
        let json = serde_json::to_value(after(1, vec![shot(Home, 9, 0.1)]).side(Home)).unwrap();
        assert_eq!(json["xg"], 0.1);
    }
}
