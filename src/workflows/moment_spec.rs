//! Naming a moment of a recorded match.

use std::str::FromStr;

use touchline_text::t;

use crate::engine::{Clock, EventKind, TICKS_PER_SECOND};
use crate::formats::Recording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentSpec {
    /// `67:24`, or `45+1:30` in added time.
    Clock(Clock),
    /// `goal` or `goal:2`, counted from 1.
    Goal(usize),
    /// `chance`: the shot with the most expected goals.
    BestChance,
    /// `tick:40440`
    Tick(u32),
}

impl FromStr for MomentSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let moment_spec = match text.trim().to_lowercase().as_str() {
            "goal" => Some(Self::Goal(1)),
            "chance" => Some(Self::BestChance),
            text => match text.split_once(':') {
                Some(("goal", nth)) => nth.parse().ok().filter(|&nth| nth > 0).map(Self::Goal),
                Some(("tick", tick)) => tick.parse().ok().map(Self::Tick),
                _ => clock(text).map(Self::Clock),
            },
        };
        moment_spec.ok_or_else(|| t!("workflow-moment-invalid").to_owned())
    }
}

fn clock(text: &str) -> Option<Clock> {
    const PERIOD_ENDS: [u32; 4] = [45, 90, 105, 120];
    let ticks = |text: &str| {
        let (minutes, seconds) = text.split_once(':').unwrap_or((text, "0"));
        let (minutes, seconds) = (minutes.parse::<u8>().ok()?, seconds.parse::<f32>().ok()?);
        (0.0..60.0)
            .contains(&seconds)
            .then(|| ((f32::from(minutes) * 60.0 + seconds) * TICKS_PER_SECOND as f32).round() as u32)
    };
    let (period, shown) = match text.split_once('+') {
        Some((end, added)) => {
            (PERIOD_ENDS.iter().position(|known| Ok(*known) == end.parse())?, ticks(end)? + ticks(added)?)
        }
        None => {
            let shown = ticks(text)?;
            (PERIOD_ENDS[..3].iter().take_while(|&&end| shown >= end * 60 * TICKS_PER_SECOND).count(), shown)
        }
    };
    let start = Clock::start_of(period as u8 + 1);
    Some(start.after(shown - start.seconds() as u32 * TICKS_PER_SECOND))
}

impl MomentSpec {
    pub fn find_in(self, recording: &Recording) -> Result<u32, String> {
        let (events, last) = (|| recording.ticks().flat_map(|tick| tick.events), recording.outcome().ticks - 1);
        match self {
            Self::Tick(tick) if tick <= last => Ok(tick),
            Self::Tick(_) => Err(t!("workflow-moment-after-end", last)),
            Self::Goal(nth) => {
                let goals: Vec<_> = events().filter(|event| matches!(event.kind, EventKind::Goal { .. })).collect();
                let goal = goals.get(nth - 1).map(|goal| goal.tick);
                goal.ok_or_else(|| t!("workflow-moment-no-goal", nth, count = goals.len()))
            }
            Self::BestChance => {
                let shots = events().filter_map(|event| {
                    if let EventKind::Shot { xg, .. } = event.kind { Some((xg, event.tick)) } else { None }
                });
                let (_, tick) = shots.max_by(|a, b| a.0.total_cmp(&b.0)).ok_or(t!("workflow-moment-no-shot"))?;
                Ok(tick)
            }
            Self::Clock(clock) => {
                // Without extra time, the clock runs on past 90:00 in the second half.
                let showing = recording.ticks().filter(|tick| tick.frame.clock.seconds() == clock.seconds());
                let found =
                    showing.map(|tick| tick.frame).filter(|frame| frame.clock.period() <= clock.period()).last();
                found.map(|frame| frame.tick).ok_or_else(|| t!("workflow-moment-no-such-time").to_owned())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::testing::short_recording;

    #[test]
    fn a_time_belongs_to_the_later_period_unless_it_is_written_as_added_time() {
        let at = |period, ticks| Ok(MomentSpec::Clock(Clock::start_of(period).after(ticks)));
        let read = ["0:01.5", "45:00", "45+1:30", " 67:24", "90+2", "121"].map(str::parse);
        assert_eq!(read, [at(1, 15), at(2, 0), at(1, 27_900), at(2, 13_440), at(2, 28_200), at(4, 9600)]);
        for nonsense in ["", "goal:0", "12:60", "44+1", "-1", "1:nan", "tick:x", "999"] {
            assert!(nonsense.parse::<MomentSpec>().is_err(), "{nonsense}");
        }
    }

    #[test]
    fn a_moment_is_found_or_refused_with_the_reason() {
        let recording = short_recording(30);
        let find = |text: &str| {
            text.parse::<MomentSpec>().unwrap().find_in(&recording).map_or_else(|why| why, |tick| tick.to_string())
        };
        let expected = [
            "20",
            "the clock never showed that time",
            "the last tick of the match is 29",
            "there is no goal 1; the match has 0",
        ];
        assert_eq!(["0:02", "0:03", "tick:30", "goal"].map(find), expected);
    }
}
