//! Which tick is on show, and which comes next. It knows no threads, and is told the time.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::pace::{Pace, PaceHints};
use super::playhead::Playhead;
use super::shown_ticks::ShownTicks;
use crate::engine::{TICKS_PER_SECOND, Tick};

/// The ticks of celebration before a goal is shown again, and the ticks of it that the replay has before and after.
const CELEBRATION: u32 = 50;
const REPLAY: (u32, u32) = (70, 12);
/// Times real time, for a passage.
const PASSAGE_SPEED: f32 = 1.0;
/// A slow replay begins so many ticks before the goal, at this speed.
const SLOW_REPLAY: (u32, f32) = (40, 0.5);
/// How long a match that nobody attends to waits for its coach.
const UNATTENDED_PAUSE: Duration = Duration::from_secs(10);

pub(super) struct Playback {
    pub shown_ticks: ShownTicks,
    pub hints: PaceHints,
    pace: Pace,
    paused: bool,
    /// When the pause ends by itself, if it does.
    resume_at: Option<Instant>,
    /// The tick on show.
    at: u32,
    passage: Option<Passage>,
    /// The tick that the last passage came back to, where no other begins.
    replayed: Option<u32>,
    playhead: Playhead,
    /// Whether there are no more ticks than those in `shown_ticks`.
    complete: bool,
}

/// A stretch that is shown again, while the rest of the screen waits.
#[derive(Clone, Copy, Debug)]
struct Passage {
    until: u32,
    then: u32,
    then_paused: bool,
    /// Its tick, if this is a goal's replay.
    goal: Option<u32>,
}

impl Playback {
    pub fn new(shown_ticks: ShownTicks, hints: PaceHints, pace: Pace, now: Instant) -> Self {
        let (playhead, (paused, at, passage, replayed, complete)) = (Playhead::new(0.0, now), Default::default());
        let mut playback =
            Self { shown_ticks, hints, pace, paused, resume_at: None, at, passage, replayed, playhead, complete };
        playback.set_rate(now);
        playback
    }

    pub fn at(&self) -> u32 {
        self.at
    }

    /// The tick that the scoreboard shows: the one on show, or the one that a passage will go back to.
    pub fn held(&self) -> u32 {
        self.passage.map_or(self.at, |passage| passage.then)
    }

    pub fn in_passage(&self) -> bool {
        self.passage.is_some()
    }

    pub fn replayed_goal(&self) -> Option<u32> {
        self.passage?.goal
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn has_run_out(&self) -> bool {
        self.complete && self.passage.is_none() && self.at == self.shown_ticks.furthest()
    }

    /// Times real time; 0 if it stands still.
    pub fn speed(&self) -> f32 {
        match self.passage {
            _ if self.paused || self.has_run_out() => 0.0,
            Some(Passage { goal: Some(_), .. }) if self.pace.slow_replays => SLOW_REPLAY.1,
            Some(_) => PASSAGE_SPEED,
            None => self.pace.speed_at(self.at, &self.hints),
        }
    }

    pub fn due(&self) -> Option<Instant> {
        self.resume_at.or(self.playhead.due())
    }

    /// Pauses if this tick, which has just come on show for the first time, calls for the coach.
    pub fn wait_for_the_coach(&mut self, tick: &Tick, now: Instant) {
        if !self.paused && self.pace.pauses_on(tick) {
            self.set_paused(true, now);
            self.resume_at = self.pace.unattended.then(|| now + UNATTENDED_PAUSE);
        }
    }

    /// How much of the way from the tick before to the one on show has been drawn, 0–1.
    pub fn progress(&self, now: Instant) -> f32 {
        if self.speed() == 0.0 { 1.0 } else { self.playhead.progress(now) as f32 }
    }

    /// Whether the next step needs a tick that `shown_ticks` does not have.
    pub fn wants_a_new_tick(&self) -> bool {
        !self.complete
            && self.passage.is_none()
            && self.at == self.shown_ticks.furthest()
            && self.goal_to_replay().is_none()
    }

    /// Moves on by one tick, if there is one.
    pub fn step(&mut self, now: Instant) {
        if self.resume_at.is_some() {
            self.set_paused(false, now);
        }
        match (self.passage, self.goal_to_replay()) {
            (Some(passage), _) if self.at >= passage.until => self.end_passage(now),
            (None, Some(goal)) => {
                let before = if self.pace.slow_replays { SLOW_REPLAY.0 } else { REPLAY.0 };
                self.show_passage(goal.saturating_sub(before)..=goal + REPLAY.1, now);
                self.passage.iter_mut().for_each(|passage| passage.goal = Some(goal));
            }
            _ => self.at = (self.at + 1).min(self.shown_ticks.furthest()),
        }
        self.playhead.step(now);
        self.set_rate(now);
    }

    /// Plays these ticks, and then comes back to how things stood.
    pub fn show_passage(&mut self, ticks: RangeInclusive<u32>, now: Instant) {
        let (furthest, then_paused) =
            (self.shown_ticks.furthest(), self.passage.map_or(self.paused, |passage| passage.then_paused));
        self.passage = Some(Passage { until: furthest.min(*ticks.end()), then: self.held(), then_paused, goal: None });
        (self.at, self.paused) = (furthest.min(*ticks.start()), false);
        self.set_rate(now);
    }

    pub fn end_passage(&mut self, now: Instant) {
        self.paused |= self.passage.is_some_and(|passage| passage.then_paused);
        self.seek(self.held(), now);
    }

    /// No further than has been shown.
    pub fn seek(&mut self, tick: u32, now: Instant) {
        let replayed = self.passage.take().is_some();
        self.at = tick.min(self.shown_ticks.furthest());
        self.replayed = replayed.then_some(self.at);
        self.set_rate(now);
    }

    pub fn set_pace(&mut self, pace: Pace, now: Instant) {
        (self.pace, self.resume_at) = (pace, self.resume_at.filter(|_| pace.unattended));
        self.set_rate(now);
    }

    pub fn set_paused(&mut self, paused: bool, now: Instant) {
        // A pause shows the tick as it is, so that is where play goes on from.
        if self.paused && !paused {
            self.playhead = Playhead::arrived(now);
        }
        (self.paused, self.resume_at) = (paused, None);
        self.set_rate(now);
    }

    /// `shown_ticks` has the last tick that there will be.
    pub fn complete(&mut self, now: Instant) {
        self.complete = true;
        self.set_rate(now);
    }

    fn goal_to_replay(&self) -> Option<u32> {
        let wanted = self.pace.replay_goals && self.pace.speed <= Pace::FOLLOWABLE && !self.paused;
        let goal = self.at.checked_sub(CELEBRATION).filter(|goal| self.shown_ticks.goals.contains(goal));
        goal.filter(|_| wanted && self.replayed != Some(self.at))
    }

    fn set_rate(&mut self, now: Instant) {
        self.playhead.set_rate(f64::from(self.speed()) * f64::from(TICKS_PER_SECOND), now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{fixture, goal, tick};
    use crate::engine::Side;

    /// At the start of 300 ticks, with a goal in tick 100.
    fn playback(speed: f32) -> Playback {
        let mut shown_ticks = ShownTicks::new(&fixture());
        for number in 0..300 {
            let goal = (number == 100).then_some(goal(Side::Home, 9, false));
            let mut tick = tick(1, 0, goal.into_iter().collect());
            tick.frame.tick = number;
            tick.events.iter_mut().for_each(|event| event.tick = number);
            shown_ticks.add(tick, None);
        }
        let pace = Pace { speed, replay_goals: true, ..Pace::default() };
        let mut playback = Playback::new(shown_ticks, PaceHints::default(), pace, Instant::now());
        playback.complete(Instant::now());
        playback
    }

    /// Each tick shown until it stands still, with the scoreboard's.
    fn run(playback: &mut Playback) -> Vec<(u32, u32)> {
        let next = || {
            playback.step(playback.due()?);
            Some((playback.at(), playback.held()))
        };
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn a_goal_is_shown_again_once_while_the_scoreboard_waits() {
        let live = |ticks: std::ops::Range<u32>| ticks.map(|tick| (tick, tick));
        let expected: Vec<_> = live(1..151).chain((30..=112).map(|tick| (tick, 150))).chain(live(150..300)).collect();
        assert_eq!(run(&mut playback(3.0)), expected);
        assert_eq!(run(&mut playback(30.0)), Vec::from_iter(live(1..300)));
    }

    #[test]
    fn a_slow_replay_is_at_half_speed_and_can_be_skipped() {
        let (mut playback, now) = (playback(3.0), Instant::now());
        playback.set_pace(Pace { speed: 3.0, replay_goals: true, slow_replays: true, ..Pace::default() }, now);
        playback.seek(150, now);
        playback.step(now);
        assert_eq!((playback.at(), playback.speed(), playback.replayed_goal()), (60, 0.5, Some(100)));
        playback.end_passage(now);
        playback.step(now);
        assert_eq!((playback.at(), playback.speed(), playback.replayed_goal()), (151, 3.0, None));
    }

    #[test]
    fn half_time_waits_for_the_coach_unless_nobody_is_there() {
        let (mut interval, now) = (tick(1, 45, vec![]), Instant::now());
        interval.frame.state = crate::engine::MatchState::Interval;
        let ticks_shown = |pause_at_intervals, unattended| {
            let mut playback = playback(30.0);
            playback.set_pace(Pace { speed: 30.0, pause_at_intervals, unattended, ..Pace::default() }, now);
            playback.wait_for_the_coach(&interval, now);
            (playback.due().is_some_and(|due| due >= now + UNATTENDED_PAUSE), run(&mut playback).len())
        };
        let cases = [ticks_shown(true, false), ticks_shown(true, true), ticks_shown(false, false)];
        assert_eq!(cases, [(false, 0), (true, 299), (false, 299)]);
    }

    #[test]
    fn a_pause_outlasts_a_passage() {
        let mut playback = playback(3.0);
        playback.seek(60, Instant::now());
        playback.set_paused(true, Instant::now());
        playback.show_passage(58..=60, Instant::now());
        assert_eq!(run(&mut playback), [(59, 60), (60, 60), (60, 60)]);
    }

    #[test]
    fn a_moment_is_played_from_the_end_of_the_match_and_comes_back_to_it() {
        let mut playback = playback(30.0);
        playback.seek(u32::MAX, Instant::now());
        assert!(playback.has_run_out());
        playback.show_passage(100..=230, Instant::now());
        assert_eq!(run(&mut playback), Vec::from_iter((101..=230).chain([299]).map(|tick| (tick, 299))));
    }
}
