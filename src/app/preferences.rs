//! The choices that are remembered from one run to the next.

use std::str::FromStr;

use crate::store::{Store, StoreError};
use crate::workflows::SPEEDS;

const SPEED: &str = "match.speed";
const SMOOTH: &str = "match.smooth";
const IN_3D: &str = "match.in_3d";
const HURRY_RESTARTS: &str = "match.hurry_restarts";
const REPLAY_GOALS: &str = "match.replay_goals";
const PAUSE_AT_INTERVALS: &str = "match.pause_at_intervals";
const PAUSE_ON_INCIDENTS: &str = "match.pause_on_incidents";

/// How the user likes to watch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    /// Times real time, 1–100; default 3.
    pub speed: f32,
    /// Whether to interpolate between ticks; default true.
    pub smooth: bool,
    /// Whether to watch in 3D; default false.
    pub in_3d: bool,
    /// Whether to hurry through the wait before a restart; default false.
    pub hurry_restarts: bool,
    /// Whether to show each goal again at once; default true.
    pub replay_goals: bool,
    /// Whether a live match pauses at half-time; default true.
    pub pause_at_intervals: bool,
    /// Whether it pauses on a red card, or an injury that forces a player off; default false.
    pub pause_on_incidents: bool,
}

impl Preferences {
    /// Whatever is missing or cannot be read takes its default.
    pub fn load(store: &Store) -> Self {
        Self {
            speed: read(store, SPEED).filter(|speed| SPEEDS.contains(speed)).unwrap_or(3.0),
            smooth: read(store, SMOOTH).unwrap_or(true),
            in_3d: read(store, IN_3D).unwrap_or(false),
            hurry_restarts: read(store, HURRY_RESTARTS).unwrap_or(false),
            replay_goals: read(store, REPLAY_GOALS).unwrap_or(true),
            pause_at_intervals: read(store, PAUSE_AT_INTERVALS).unwrap_or(true),
            pause_on_incidents: read(store, PAUSE_ON_INCIDENTS).unwrap_or(false),
        }
    }

    /// Stores what differs from `before`.
    pub fn save_changes(self, before: Self, store: &Store) -> Result<(), StoreError> {
        let changes = self.settings().into_iter().zip(before.settings()).filter(|(new, old)| new != old);
        changes.into_iter().try_for_each(|((key, value), _)| store.set_setting(key, &value))
    }

    fn settings(self) -> [(&'static str, String); 7] {
        [
            (SPEED, self.speed.to_string()),
            (SMOOTH, self.smooth.to_string()),
            (IN_3D, self.in_3d.to_string()),
            (HURRY_RESTARTS, self.hurry_restarts.to_string()),
            (REPLAY_GOALS, self.replay_goals.to_string()),
            (PAUSE_AT_INTERVALS, self.pause_at_intervals.to_string()),
            (PAUSE_ON_INCIDENTS, self.pause_on_incidents.to_string()),
        ]
    }
}

fn read<T: FromStr>(store: &Store, key: &str) -> Option<T> {
    store.setting(key).ok()??.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_come_back_and_nonsense_gives_the_default() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path().join("test.db")).unwrap();
        let defaults = Preferences::load(&store);
        assert_eq!(
            defaults,
            Preferences {
                speed: 3.0,
                smooth: true,
                in_3d: false,
                hurry_restarts: false,
                replay_goals: true,
                pause_at_intervals: true,
                pause_on_incidents: false
            }
        );
        let chosen = Preferences {
            speed: 30.0,
            smooth: false,
            in_3d: true,
            hurry_restarts: true,
            replay_goals: false,
            pause_at_intervals: false,
            pause_on_incidents: true,
        };
        chosen.save_changes(defaults, &store).unwrap();
        assert_eq!(Preferences::load(&store), chosen);
        for nonsense in ["fast", "NaN", "0", "101"] {
            store.set_setting(SPEED, nonsense).unwrap();
            assert_eq!(Preferences::load(&store).speed, 3.0);
        }
    }
}
