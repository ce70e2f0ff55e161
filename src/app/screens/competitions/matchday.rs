//! Fixtures being played in the background, each stored as it ends.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::app::screens::progress;
use crate::competition::{Competition, MatchResult, Pairing, PreparedFixture, Slot};
use crate::lab::time_left;
use crate::store::{CompetitionId, Store};
use crate::workflows::season::{Season, SeasonError};
use crate::workflows::task::{State, Task};

#[derive(Clone, Copy)]
pub enum Play {
    /// This fixture live, and the rest of its round meanwhile.
    Live(Pairing),
    Round,
    ToTheEnd,
}

/// What the screen has not yet taken.
#[derive(Default)]
pub struct Updates {
    pub results: Vec<(Slot, Arc<MatchResult>)>,
    pub live: Option<PreparedFixture>,
}

pub struct Matchday {
    task: Task<Updates>,
    /// With the hard coaches' trials.
    to_play: usize,
}

impl Matchday {
    pub fn start(play: Play, competition: &Competition, id: CompetitionId, store: &Store) -> Self {
        let (path, round) = (store.path().to_owned(), competition.round());
        let task = Task::start_with(Updates::default(), move |lab, updates| {
            let store = Store::open(path)?;
            let mut season = Season::resume(&store, id)?;
            let tell = |slot, result: &Arc<MatchResult>| updates.lock().results.push((slot, Arc::clone(result)));
            match play {
                Play::ToTheEnd => season.play_rounds(lab, usize::MAX, tell),
                // Another program has gone on, and the user has not seen the round that is due.
                _ if season.competition.round() != round => Ok(()),
                Play::Round => season.play_rounds(lab, 1, tell),
                Play::Live(watched) => {
                    let (live, others): (Vec<_>, _) =
                        season.competition.due().into_iter().partition(|it| *it == watched);
                    let live = season.competition.prepare(lab, &live).map_err(SeasonError::from)?.pop();
                    updates.lock().live = live;
                    season.play(lab, &others, tell)
                }
            }
        });
        let to_play = match play {
            Play::Live(_) => competition.due().len().saturating_sub(1),
            Play::Round => competition.due().len(),
            Play::ToTheEnd => competition.matches_left(),
        };
        Self { task, to_play: to_play + competition.trials_ahead(matches!(play, Play::ToTheEnd)) }
    }

    /// Once the state is over, these updates are the last.
    pub fn take_updates(&mut self) -> (State, Updates) {
        (self.task.state(), std::mem::take(&mut *self.task.found()))
    }

    pub fn show_progress(&self, ui: &mut Ui, rect: Rect) {
        show_progress(ui, rect, &self.task, self.task.played(), self.to_play);
    }
}

/// The lab only knows of the round in hand, so the share comes from the count of matches.
pub fn show_progress<T: Send + 'static>(ui: &mut Ui, rect: Rect, task: &Task<T>, played: usize, to_play: usize) {
    let mut state = task.state();
    if let State::Running(share, left) = &mut state {
        *share = (played as f64 / to_play.max(1) as f64).min(1.0);
        *left = time_left(*share, task.elapsed());
    }
    if progress::show(ui, rect, &state, played as u64) {
        task.stop();
    }
}
