//! A few matches in the background, to see where a tactic's players really stand.

use tap::Tap;

use crate::analysis::MeanPlaces;
use crate::club::{Formation, Tactic, Team, TeamSheet, generate_team};
use crate::engine::{Fixture, Match, MatchError, Runner};
use crate::lab::{Lab, LabError};
use crate::workflows::task::{State, Task};

pub const MATCHES: u64 = 3;

/// The tactic against an ordinary 4-4-2 as strong as its squad, unless it is not fit to play.
pub fn fixture(team: &Team, tactic: &Tactic) -> Option<Fixture> {
    // Under one name, so that renaming it is no change.
    let ours = TeamSheet::with_tactic(team, &tactic.clone().tap_mut(|it| it.name = "Trial".to_owned())).ok()?;
    let points: u32 = team.players.iter().map(|player| player.attributes.total()).sum();
    let theirs = generate_team(Formation::ALL[0], points.checked_div(team.players.len() as u32)?, 0);
    Some(Fixture::new(ours, TeamSheet::new(&theirs, None).ok()?, 0))
}

/// Dropping it stops the match that is being played.
pub struct Trials {
    pub fixture: Fixture,
    task: Task<Found>,
}

#[derive(Clone, Default)]
pub struct Found {
    pub matches: u64,
    pub places: MeanPlaces,
}

impl Trials {
    pub fn start(fixture: &Fixture) -> Self {
        let mut next = fixture.clone();
        let task = Task::start(Found::default(), move |lab, found| {
            let mut places = MeanPlaces::default();
            for seed in 0..MATCHES {
                next.seed = seed;
                play(lab, &next, &mut places).map_err(|source| LabError::Match { seed, source })?;
                if lab.stop.is_requested() {
                    break;
                }
                *found.lock() = Found { matches: seed + 1, places: places.clone() };
            }
            Ok(())
        });
        Self { fixture: fixture.clone(), task }
    }

    /// The state is read first, so that nothing is found after it says that the work is over.
    pub fn so_far(&self) -> (State, Found) {
        (self.task.state(), self.task.found().clone())
    }
}

fn play(lab: &Lab, fixture: &Fixture, places: &mut MeanPlaces) -> Result<(), MatchError> {
    let mut game = Match::start(fixture, Runner::Inline)?;
    while let Some(tick) = game.advance()?.filter(|_| !lab.stop.is_requested()) {
        places.record(&tick.frame);
    }
    Ok(())
}
