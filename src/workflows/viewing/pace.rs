//! How fast each stretch of a match is shown.

use crate::engine::{Card, Event, EventKind, KeeperTest, MatchState, RestartKind, ShotOutcome, TICKS_PER_SECOND, Tick};
use crate::workflows::SPEEDS;

/// How many times faster the wait before a restart passes, when it is hurried.
const HURRY: f32 = 8.0;
/// The ticks at each end of a stoppage that are never hurried, so that its cause and the restart are seen.
const UNHURRIED: u32 = 15;
/// The ticks that are shown before a key moment, and after it.
pub const BUILD_UP: u32 = 10 * TICKS_PER_SECOND;
pub const AFTERMATH: u32 = 3 * TICKS_PER_SECOND;
/// A shot with this chance is a key moment however it ends, so that slowing down gives no goal away.
const GOOD_CHANCE: f32 = 0.08;
/// Times real time between key moments.
const BETWEEN_MOMENTS: f32 = 150.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pace {
    /// Times real time, within [`SPEEDS`].
    pub speed: f32,
    /// Whether to hurry through the wait before a restart.
    pub hurry_restarts: bool,
    /// Whether to race through all but the key moments.
    pub key_moments: bool,
    /// Whether to show each goal again at once.
    pub replay_goals: bool,
    /// Whether that is done in slow motion.
    pub slow_replays: bool,
    /// Whether a live match pauses at half-time, and before each half of extra time.
    pub pause_at_intervals: bool,
    /// And on a red card, or an injury that forces a player off.
    pub pause_on_incidents: bool,
    /// Whether nobody has touched anything, so that such a pause ends by itself.
    pub unattended: bool,
}

impl Pace {
    /// Above this speed nobody is following the play, so goals are not replayed.
    pub const FOLLOWABLE: f32 = 10.0;

    /// The nearest legal speed.
    pub fn limit(speed: f32) -> f32 {
        if speed.is_nan() { *SPEEDS.start() } else { speed.clamp(*SPEEDS.start(), *SPEEDS.end()) }
    }

    pub(super) fn pauses_on(self, tick: &Tick) -> bool {
        let is_incident = |event: &Event| {
            matches!(
                event.kind,
                EventKind::Card { colour: Card::Red | Card::SecondYellow, .. }
                    | EventKind::Injury { plays_on: false, .. }
            )
        };
        match tick.frame.state {
            MatchState::Interval => self.pause_at_intervals && tick.frame.clock.period() < 4,
            MatchState::FullTime => false,
            _ => self.pause_on_incidents && tick.events.iter().any(is_incident),
        }
    }

    /// Times real time at this tick.
    pub(super) fn speed_at(self, tick: u32, hints: &PaceHints) -> f32 {
        match () {
            () if self.key_moments && !hints.is_key(tick) => BETWEEN_MOMENTS,
            () if self.hurry_restarts && hints.is_mid_wait(tick) => Self::limit(self.speed * HURRY),
            () => Self::limit(self.speed),
        }
    }
}

/// What sets the pace in each tick that has been played, shown or not. No screen sees it.
#[derive(Clone, Debug, Default)]
pub(super) struct PaceHints(Vec<PaceHint>);

#[derive(Clone, Copy, Debug)]
struct PaceHint {
    stopped: bool,
    key: bool,
}

impl PaceHints {
    /// How far ahead of the picture the ticks must be known.
    pub const LOOK_AHEAD: usize = BUILD_UP as usize + 1;

    /// Forgets whatever was noted for this tick and later ones, as a live order changes them.
    pub fn note(&mut self, tick: &Tick) {
        self.0.truncate(tick.frame.tick as usize);
        let stopped = matches!(tick.frame.state, MatchState::Goal(_) | MatchState::Restart(..));
        let key =
            matches!(tick.frame.state, MatchState::Goal(_)) || tick.events.iter().any(|event| is_key(&event.kind));
        self.0.push(PaceHint { stopped, key });
    }

    fn around(&self, tick: u32, before: u32, after: u32) -> &[PaceHint] {
        let end = self.0.len().min((tick + after + 1) as usize);
        self.0.get(tick.saturating_sub(before) as usize..end).unwrap_or_default()
    }

    fn is_mid_wait(&self, tick: u32) -> bool {
        self.around(tick, UNHURRIED, UNHURRIED).iter().all(|hint| hint.stopped)
    }

    fn is_key(&self, tick: u32) -> bool {
        self.around(tick, AFTERMATH, BUILD_UP).iter().any(|hint| hint.key)
    }
}

fn is_key(event: &EventKind) -> bool {
    match *event {
        EventKind::Shot { xg, .. } => xg >= GOOD_CHANCE,
        EventKind::ShotEnd { outcome, keeper, .. } => {
            outcome == ShotOutcome::Woodwork || keeper == Some(KeeperTest::Drawn)
        }
        EventKind::Award { kind, .. } => kind == RestartKind::Penalty,
        EventKind::Card { colour, .. } => colour != Card::Yellow,
        EventKind::Goal { .. } | EventKind::ShootoutKick { .. } => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{shot, tick};
    use crate::engine::Side;

    fn steady() -> Pace {
        Pace { speed: 2.0, ..Pace::default() }
    }

    /// Two stoppages, a poor shot and a good one.
    fn ticks_at(speed: f32, pace: Pace) -> Vec<u32> {
        let mut hints = PaceHints::default();
        for number in 0..800 {
            let xg = [(450, 0.02), (700, 0.3)].into_iter().filter(|shot| shot.0 == number);
            let mut tick = tick(1, 0, xg.map(|(_, xg)| shot(Side::Home, 9, xg)).collect());
            tick.frame.tick = number;
            if let 100..200 | 300..325 = number {
                tick.frame.state = MatchState::Restart(Side::Home, RestartKind::Corner);
            }
            hints.note(&tick);
        }
        (0..800).filter(|&tick| pace.speed_at(tick, &hints) == speed).collect()
    }

    #[test]
    fn only_the_middle_of_a_stoppage_is_hurried() {
        assert_eq!(ticks_at(16.0, Pace { hurry_restarts: true, ..steady() }), Vec::from_iter(115..185));
        assert_eq!(ticks_at(2.0, steady()).len(), 800);
    }

    #[test]
    fn a_key_moment_is_shown_with_its_build_up() {
        assert_eq!(ticks_at(2.0, Pace { key_moments: true, ..steady() }), Vec::from_iter(600..=730));
    }

    #[test]
    fn only_a_red_card_or_a_player_who_must_leave_is_worth_a_pause() {
        use serde_json::json;
        let pauses = |pace: Pace| {
            let events = [
                json!({"type": "card", "team": "home", "player": 4, "colour": "yellow"}),
                json!({"type": "card", "team": "home", "player": 4, "colour": "second_yellow"}),
                json!({"type": "injury", "team": "away", "player": 4, "plays_on": true}),
                json!({"type": "injury", "team": "away", "player": 4, "plays_on": false}),
            ];
            events.map(|json| pace.pauses_on(&tick(1, 0, vec![crate::analysis::testing::event(json)])))
        };
        assert_eq!(pauses(Pace { pause_on_incidents: true, ..steady() }), [false, true, false, true]);
        assert_eq!(pauses(steady()), [false; 4]);
    }

    #[test]
    fn no_speed_passes_the_limits() {
        assert_eq!([0.0, f32::NAN, 50.0, f32::INFINITY].map(Pace::limit), [1.0, 1.0, 50.0, 100.0]);
    }
}
