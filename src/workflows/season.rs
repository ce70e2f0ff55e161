//! A competition being played, with each result stored as it comes in.

use std::sync::Arc;

use touchline_text::t;

use crate::competition::{Competition, MatchResult, Pairing, PreparedFixture, Slot};
use crate::engine::{self, MatchError};
use crate::formats::{EventRecord, Recording};
use crate::lab::{Lab, LabError};
use crate::store::{CompetitionId, MatchId, PreparedResult, Store, StoreError};

#[derive(Debug, thiserror::Error)]
pub(crate) enum SeasonError {
    #[error(transparent)]
    Lab(#[from] LabError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Match(#[from] MatchError),
    #[error("{}", t!("workflow-already-played"))]
    AlreadyPlayed,
    #[error("{}", t!("workflow-no-recording", current = engine::VERSION, original = .0))]
    OtherEngine(u32),
}

pub(crate) struct Season<'a> {
    pub competition: Competition,
    /// Where it is kept, if it is.
    pub home: Option<(&'a Store, CompetitionId)>,
}

impl<'a> Season<'a> {
    pub fn resume(store: &'a Store, id: CompetitionId) -> Result<Self, StoreError> {
        Ok(Self { competition: store.competition(id)?, home: Some((store, id)) })
    }

    /// What is left of the round under way counts as one. `tell` is called with each result once it is stored.
    pub fn play_rounds(
        &mut self,
        lab: &Lab,
        rounds: usize,
        mut tell: impl FnMut(Slot, &Arc<MatchResult>),
    ) -> Result<(), SeasonError> {
        for _ in 0..rounds.min(self.competition.rounds()) {
            if !lab.stop.is_requested() {
                self.play(lab, &self.competition.due(), &mut tell)?;
            }
        }
        Ok(())
    }

    /// These of the fixtures that are due.
    pub fn play(
        &mut self,
        lab: &Lab,
        pairings: &[Pairing],
        mut tell: impl FnMut(Slot, &Arc<MatchResult>),
    ) -> Result<(), SeasonError> {
        let kick_offs = self.competition.prepare(lab, pairings)?;
        let mut count = |slot, result| tell(slot, self.competition.results.entry(slot).or_insert(Arc::new(result)));
        let (matches, nth) = (kick_offs.len() as u64, |nth: u64| &kick_offs[nth as usize]);
        let Some((store, id)) = self.home else {
            let play = |at| Ok((nth(at).pairing.slot, nth(at).play()?.result));
            return lab.each(matches, play, |(slot, result)| {
                count(slot, result);
                Ok(())
            });
        };
        let play = |at| Ok((nth(at).pairing.slot, PreparedResult::new(nth(at), nth(at).play()?, None)));
        lab.each(matches, play, |(slot, prepared)| {
            count(slot, store.save_result(id, prepared)?.0);
            Ok(())
        })
    }
}

/// Counts a match that was played live, and keeps it in the history.
pub(crate) fn save_watched(
    store: &Store,
    id: CompetitionId,
    kick_off: &PreparedFixture,
    recording: &Recording,
) -> Result<MatchId, SeasonError> {
    let full_time = kick_off.conclude(recording.ticks(), recording.outcome());
    let (_, watched) = store.save_result(id, PreparedResult::new(kick_off, full_time, Some(recording)))?;
    watched.ok_or(SeasonError::AlreadyPlayed)
}

/// The one that was kept, or else the match played again from its seed and team sheets.
pub(crate) fn recording(store: &Store, id: CompetitionId, slot: Slot) -> Result<Recording, SeasonError> {
    recording_of(store, store.event_record(id, slot)?)
}

/// The same, for an event record and its match's number in the history.
pub(crate) fn recording_of(
    store: &Store,
    (event_record, watched): (EventRecord, Option<MatchId>),
) -> Result<Recording, SeasonError> {
    if let Some(watched) = watched {
        return Ok(store.recording(watched)?);
    }
    let again = (event_record.engine == engine::VERSION).then(|| Recording::of(&event_record.fixture)).transpose()?;
    again.filter(|again| again.outcome() == event_record.outcome).ok_or(SeasonError::OtherEngine(event_record.engine))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::competition::testing::{CUP, LEAGUE};
    use crate::competition::{Coach, Entrant, Format, LineUpNote};
    use crate::formats::testing::short_recording;

    fn stored(format: Format, teams: usize) -> (TempDir, Store, CompetitionId, Lab) {
        let (folder, store) = Store::temporary();
        let entrants = store.teams().unwrap().into_iter().take(teams).map(|(_, team)| Entrant::new(team, Coach::Easy));
        let competition = Competition::draw("It's \"ours\"; --", format, u64::MAX, entrants.collect()).unwrap();
        let id = store.add_competition(&competition).unwrap();
        assert_eq!(store.competition(id).unwrap(), competition);
        (folder, store, id, Lab::new(None, |_, _| {}).unwrap())
    }

    #[test]
    fn of_two_programs_that_play_one_fixture_only_the_first_counts_and_it_replays_from_its_seed() {
        let (_folder, store, id, lab) = stored(CUP, 2);
        let [mut one, mut other] = [(); 2].map(|()| Season::resume(&store, id).unwrap());
        let live = other.competition.prepare(&lab, &other.competition.due()).unwrap().remove(0);
        other.competition.seed = 1;
        [&mut one, &mut other].into_iter().for_each(|season| season.play_rounds(&lab, 9, |_, _| {}).unwrap());
        assert_eq!(
            (&other.competition.results, &store.competition(id).unwrap()),
            (&one.competition.results, &one.competition)
        );
        assert!(matches!(save_watched(&store, id, &live, &short_recording(20)), Err(SeasonError::AlreadyPlayed)));

        let (listed, winner) = (store.competitions().unwrap().remove(0), one.competition.winner().unwrap());
        assert_eq!((listed.played, listed.winner.as_deref()), (1, Some(one.competition.team_name(winner))));
        let (again, kept) =
            (recording(&store, id, live.pairing.slot).unwrap(), store.event_record(id, live.pairing.slot).unwrap());
        assert_eq!((Vec::from_iter(again.ticks().flat_map(|tick| tick.events)), None), (kept.0.events, kept.1));
        assert_eq!(store.matches("").unwrap(), []);
    }

    #[test]
    fn a_watched_match_keeps_its_recording_and_its_result_outlasts_that() {
        let (_folder, store, id, lab) = stored(LEAGUE, 3);
        let league = store.competition(id).unwrap();
        let live = league.prepare(&lab, &league.due()).unwrap().remove(0);
        let watched = save_watched(&store, id, &live, &short_recording(20).by_engine(0)).unwrap();
        assert_eq!(recording(&store, id, live.pairing.slot).unwrap().ticks().count(), 20);
        store.delete_matches(&[watched]).unwrap();
        assert!(matches!(recording(&store, id, live.pairing.slot), Err(SeasonError::OtherEngine(_))));
        assert_eq!(store.competition(id).unwrap().table()[0].points(), 3);
        store.delete_competition(id).unwrap();
        assert!(matches!(store.competition(id), Err(StoreError::NoSuchCompetition(_))));
    }

    #[test]
    fn an_edit_to_a_team_is_followed_and_a_deleted_team_plays_on() {
        let (_folder, store, id, _) = stored(LEAGUE, 2);
        let [(edited, mut team), (deleted, gone)] = [0, 1].map(|nth| store.teams().unwrap().remove(nth));
        team.remove_player(1);
        store.update(edited, &team).unwrap();
        store.delete(deleted).unwrap();
        let league = store.competition(id).unwrap();
        let place =
            |wanted: &crate::club::Team| league.entrants.iter().position(|entrant| entrant.team == *wanted).unwrap();
        let filled = LineUpNote::FillsEmptyPlace { player: "Ned Pellow".to_owned(), tactic: "4-4-2".to_owned() };
        assert_eq!(league.your_selection(place(&team)).unwrap().notes, [filled]);
        assert!(league.your_selection(place(&gone)).unwrap().notes.is_empty());
    }
}
