//! A career being played, which is saved after every change and every day.

use super::season::SeasonError;
use crate::club::{Team, TeamSheet, name_key};
use crate::competition::career::{Career, CareerFixture, Picker};
use crate::competition::{PlayedFixture, PreparedFixture};
use crate::engine::{EventKind, Fixture};
use crate::formats::{EventRecord, Recording};
use crate::lab::{Lab, LabError};
use crate::store::{CareerId, CareerMatch, MatchId, Store, StoreError, TeamId};

#[derive(Clone)]
pub(crate) struct SavedCareer {
    pub id: CareerId,
    /// As it is in the store.
    career: Career,
    revision: i64,
}

impl SavedCareer {
    /// Plays a new one's friendlies, and stores it, unless the lab is stopped first.
    pub fn add(store: &Store, lab: &Lab, mut career: Career) -> Result<Option<Self>, SeasonError> {
        career.play_friendlies(lab)?;
        let id = (!lab.stop.is_requested()).then(|| store.add_career(&career)).transpose()?;
        Ok(id.map(|id| Self { id, career, revision: 0 }))
    }

    pub fn open(store: &Store, id: CareerId) -> Result<Self, StoreError> {
        store.career(id).map(|(career, revision)| Self { id, career, revision })
    }

    pub fn career(&self) -> &Career {
        &self.career
    }

    /// It is left as it was if that fails.
    pub fn save(
        &mut self,
        store: &Store,
        next: Career,
        matches: &[CareerMatch<'_>],
    ) -> Result<Option<MatchId>, StoreError> {
        let watched = store.save_career(self.id, self.revision, &next, matches)?;
        (self.career, self.revision) = (next, self.revision + 1);
        Ok(watched)
    }

    /// Plays what is due today, and goes on to tomorrow. With no `picker` the user's own match is left to be watched.
    pub fn play_day(&mut self, store: &Store, lab: &Lab, picker: Option<Picker>) -> Result<(), SeasonError> {
        let (today, mut next, mut matches) = (&self.career, self.career.clone(), Vec::new());
        let mut due = today.due();
        due.retain(|fixture| picker.is_some() || !fixture.clubs.contains(&Career::YOURS));
        let play = |nth: u64| {
            let fixture = due[nth as usize];
            let prepared = today.prepare(fixture, picker.unwrap_or(Picker::You))?;
            let played = prepared.play()?;
            Ok::<_, LabError>((kept(fixture, &prepared.fixture, &played, None), prepared.fixture, played))
        };
        lab.each(due.len() as u64, play, |(kept, sheets, played)| {
            next.record(kept.fixture, &sheets, &played);
            matches.push(kept);
            Ok(())
        })?;
        next.end_day();
        Ok(self.save(store, next, &matches).map(drop)?)
    }

    /// Plays today, and every day after it that does not need the user.
    pub fn go_on(&mut self, store: &Store, lab: &Lab) -> Result<(), SeasonError> {
        self.play_day(store, lab, Some(Picker::You))?;
        while !self.career.needs_you() && !lab.stop.is_requested() {
            self.play_day(store, lab, Some(Picker::You))?;
        }
        Ok(())
    }

    /// Counts the user's match that was played live, and keeps it in the history.
    pub fn save_watched(
        &mut self,
        store: &Store,
        prepared: &PreparedFixture,
        recording: &Recording,
    ) -> Result<MatchId, SeasonError> {
        let fixture = self.career.your_fixture().ok_or(SeasonError::AlreadyPlayed)?;
        let (mut next, played) = (self.career.clone(), prepared.conclude(recording.ticks(), recording.outcome()));
        next.record(fixture, recording.fixture(), &played);
        next.end_day();
        let kept = kept(fixture, recording.fixture(), &played, Some(recording));
        self.save(store, next, &[kept])?.ok_or(SeasonError::AlreadyPlayed)
    }
}

fn kept<'a>(
    fixture: CareerFixture,
    sheets: &Fixture,
    played: &PlayedFixture,
    recording: Option<&'a Recording>,
) -> CareerMatch<'a> {
    // These are most of a match's bytes, and a report gets them by playing it again.
    let is_routine = |kind: &EventKind| {
        use EventKind::{Award, Clearance, Pass, PassEnd, Restart, Tackle, Touch};
        matches!(
            kind,
            Pass { .. }
                | PassEnd { .. }
                | Touch { .. }
                | Tackle { .. }
                | Clearance { .. }
                | Award { .. }
                | Restart { .. }
        )
    };
    let events = Vec::from_iter(played.events.iter().filter(|event| !is_routine(&event.kind)).cloned());
    let event_record = EventRecord::new(sheets.clone(), played.result.outcome, events).to_bytes();
    CareerMatch { fixture, event_record, recording }
}

/// The stored teams that can play, up to `room` of them. Those stored nearest to the user's come first, since a league
/// is imported together.
pub(crate) fn usual_rivals<'a>(stored: &'a [(TeamId, Team)], yours: &Team, room: usize) -> Vec<&'a (TeamId, Team)> {
    let is_yours = |team: &Team| name_key(&team.short_name) == name_key(&yours.short_name);
    let place = stored.iter().position(|(_, team)| is_yours(team)).unwrap_or(0);
    let mut nearest = Vec::from_iter(stored.iter().enumerate());
    nearest.sort_by_key(|(nth, _)| nth.abs_diff(place));
    let others = nearest.into_iter().map(|(_, it)| it).filter(|(_, team)| !is_yours(team));
    others.filter(|(_, team)| TeamSheet::new(team, None).is_ok()).take(room).collect()
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::competition::career::{Day, Size};
    use crate::formats::testing::short_recording;
    use crate::workflows::season::recording_of;

    /// On its first match day.
    fn saved() -> (TempDir, Store, SavedCareer, Lab) {
        let (folder, store) = Store::temporary();
        let [yours, rival] = [0, 1].map(|nth| store.teams().unwrap().remove(nth).1);
        let career = Career::start(yours, vec![rival], Size { divisions: 2, clubs: 4 }, u64::MAX).unwrap();
        let lab = Lab::new(None, |_, _| {}).unwrap();
        let mut saved = SavedCareer::add(&store, &lab, career).unwrap().unwrap();
        saved.go_on(&store, &lab).unwrap();
        (folder, store, saved, lab)
    }

    #[test]
    fn it_reads_back_as_it_was_and_of_two_programs_that_play_a_day_only_the_first_counts() {
        let (_folder, store, mut one, lab) = saved();
        let (teams, mut other, fixture) = (store.teams().unwrap(), one.clone(), one.career.your_fixture().unwrap());
        one.play_day(&store, &lab, Some(Picker::You)).unwrap();
        let refusal = other.play_day(&store, &lab, Some(Picker::Assistant)).unwrap_err();
        assert_eq!(
            (refusal.to_string().as_str(), other.career.today()),
            ("the career has been changed by another program", Day::League(0))
        );
        assert!(SavedCareer::open(&store, one.id).unwrap().career == one.career);
        assert_eq!((one.career.meetings.len(), store.teams().unwrap()), (1, teams));

        let again = recording_of(&store, store.career_match(one.id, 1, fixture).unwrap()).unwrap();
        assert_eq!(
            again.outcome(),
            one.career.competitions[fixture.competition].competition.results[&fixture.pairing.slot].outcome
        );
    }

    #[test]
    fn it_goes_on_after_a_match_that_another_version_of_the_engine_played() {
        let (_folder, store, mut saved, lab) = saved();
        saved.play_day(&store, &lab, None).unwrap();
        let fixture = saved.career.your_fixture().unwrap();
        assert_eq!(saved.career.due(), [fixture]);
        let prepared = saved.career.prepare(fixture, Picker::You).unwrap();
        let watched = saved.save_watched(&store, &prepared, &short_recording(20).by_engine(0)).unwrap();
        store.delete_matches(&[watched]).unwrap();
        let replay = recording_of(&store, store.career_match(saved.id, 1, fixture).unwrap());
        assert!(matches!(replay, Err(SeasonError::OtherEngine(_))));

        let mut saved = SavedCareer::open(&store, saved.id).unwrap();
        saved.go_on(&store, &lab).unwrap();
        assert_eq!(saved.career.meetings.len(), 2);
        store.delete_career(saved.id).unwrap();
        assert!(matches!(saved.go_on(&store, &lab), Err(SeasonError::Store(StoreError::NoSuchCareer(_)))));
    }
}
