//! A lesson in concurrency under way: its experiments, and what they have shown so far. Nothing of it is stored.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use glam::{Vec2, vec2};
use parking_lot::Mutex;

use crate::engine::{Controls, Fixture, Frame, Match, MatchError, Protocol, Scene, Side, TickTrace};

/// For how many ticks a player's path is kept in a match.
const TRAIL: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Topic {
    #[default]
    Race,
    NoBarrier,
    Deadlock,
    SlowThread,
    Starvation,
}

/// Dropping it ends every thread.
pub(crate) struct Lesson {
    pub topic: Topic,
    /// `None` in a match.
    pub scene: Option<Scene>,
    pub controls: Arc<Mutex<Controls>>,
    /// With no barrier there are four: two of that, and then two ordinary ones.
    pub runs: Vec<Run>,
    /// How many cells each player has won from another, and lost, by side and shirt.
    pub contests: BTreeMap<(usize, u8), [u32; 2]>,
}

pub(crate) struct Run {
    game: Match,
    /// Where everybody stood in the latest ticks, the latest last.
    pub trail: VecDeque<Vec<Vec2>>,
    /// In ticks.
    pub overlaps: u32,
}

impl Lesson {
    /// `sleep` is [`Controls::sleep`].
    pub fn start(topic: Topic, fixture: &Fixture, is_a_match: bool, sleep: Duration) -> Result<Self, MatchError> {
        use Protocol::{Bids, FreeRunning};
        let (protocols, scene): (&[Protocol], _) = match topic {
            Topic::Race => (&[Protocol::LocksOff], Scene::HEAD_ON),
            Topic::NoBarrier => (&[FreeRunning, FreeRunning, Bids, Bids], Scene::CIRCLE),
            Topic::Deadlock => (&[Protocol::Deadlock], Scene::CROSSROADS),
            Topic::SlowThread => (&[Bids], Scene::CIRCLE),
            Topic::Starvation => (&[Bids], Scene::HEAD_ON),
        };
        let (scene, are_ranks_fixed) = (Some(scene).filter(|_| !is_a_match), topic == Topic::Starvation);
        let controls = Arc::new(Mutex::new(Controls { are_ranks_fixed, ..Controls::sleeping(sleep) }));
        let start = |&protocol: &Protocol| {
            let mut game = Match::experiment(fixture, protocol, scene, controls.clone())?;
            game.advance()?;
            Ok(Run { game, trail: VecDeque::new(), overlaps: 0 })
        };
        let runs = protocols.iter().map(start).collect::<Result<Vec<_>, MatchError>>()?;
        let last_player = runs[0].frame().players().last().map(|player| (player.side, player.number));
        controls.lock().slow = last_player.filter(|_| topic == Topic::SlowThread);
        Ok(Self { topic, scene, controls, runs, contests: BTreeMap::new() })
    }

    pub fn is_over(&self) -> bool {
        self.runs.iter().any(|run| run.game.outcome().is_some())
    }

    /// Takes one tick of every run, unless one is not ready. Gives whether it did.
    pub fn advance(&mut self) -> Result<bool, MatchError> {
        if self.is_over() || !self.runs.iter().all(|run| run.game.is_ready()) {
            return Ok(false);
        }
        for run in &mut self.runs {
            run.game.advance()?;
            run.overlaps += u32::from(run.frame().has_overlap());
            let kept = self.scene.map_or(TRAIL, |scene| (run.frame().tick % scene.round) as usize);
            run.trail.drain(..run.trail.len().saturating_sub(kept));
            run.trail.push_back(run.places().collect());
        }
        for collision in self.runs[0].trace().into_iter().flat_map(TickTrace::collisions) {
            for (nth, ((side, number), _)) in [collision.winner, collision.loser].into_iter().enumerate() {
                self.contests.entry((side as usize, number)).or_default()[nth] += 1;
            }
        }
        Ok(true)
    }

    pub fn contests(&self) -> impl Iterator<Item = ((Side, u8), [u32; 2])> {
        self.contests.iter().map(|(&(side, number), &record)| ((Side::BOTH[side], number), record))
    }
}

impl Run {
    pub fn frame(&self) -> &Frame {
        &self.game.latest().frame
    }

    pub fn trace(&self) -> Option<&TickTrace> {
        self.game.trace()
    }

    /// The most metres by which one player's place differs from his place in another run.
    pub fn drift_from(&self, other: &Self) -> f32 {
        self.places().zip(other.places()).map(|(here, there)| here.distance(there)).fold(0.0, f32::max)
    }

    fn places(&self) -> impl Iterator<Item = Vec2> {
        self.frame().players().iter().map(|player| vec2(player.x, player.y))
    }
}
