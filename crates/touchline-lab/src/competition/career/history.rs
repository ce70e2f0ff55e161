//! Past seasons, honours, records and head-to-heads.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};
use touchline_text::{t, whole};

use super::{Career, CareerFixture, PlayerId, PlayerSeason, Profile, Target, Verdict};
use crate::club::Player;
use crate::competition::{MatchResult, Standing};
use crate::engine::Side;

/// Clubs are named by their places in the career.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonSummary {
    pub season: u32,
    /// Of each division, with clubs in place of entrants.
    pub tables: Vec<Vec<Standing>>,
    pub promoted: Vec<usize>,
    pub relegated: Vec<usize>,
    /// The winners first.
    pub cup_final: [usize; 2],
    /// In the top division: his name, his club and his goals.
    pub top_scorer: Option<(String, usize, u32)>,
    /// The rest is the user's. His place is from 1.
    pub division: usize,
    pub place: usize,
    pub target: Target,
    pub verdict: Verdict,
}

/// One of the user's matches. Pairs are his first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    pub season: u32,
    pub competition: usize,
    pub round: usize,
    pub opponent: usize,
    pub goals: [u16; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormerPlayer {
    pub id: PlayerId,
    pub name: String,
    pub seasons: Vec<PlayerSeason>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Honours {
    pub titles: u32,
    pub cups: u32,
    pub promotions: u32,
    pub relegations: u32,
}

/// The user's matches against one club, as a table's row whose entrant is that club.
pub type HeadToHead = Standing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    PointsInASeason,
    GoalsInASeason,
    Goals,
    Matches,
    Fee,
    YourGoals,
    YourMatches,
    YourWin,
    YourDefeat,
    YourUnbeatenRun,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: RecordKind,
    pub figure: String,
    pub holder: String,
    pub player: Option<PlayerId>,
    pub season: Option<u32>,
}

impl SeasonSummary {
    pub fn champion(&self) -> usize {
        self.tables[0][0].entrant
    }
}

impl Meeting {
    pub(super) fn new(season: u32, fixture: CareerFixture, side: Side, result: &MatchResult) -> Self {
        let (competition, round, opponent) =
            (fixture.competition, fixture.pairing.slot.round, fixture.clubs[side.other()]);
        Self { season, competition, round, opponent, goals: [side, side.other()].map(|side| result.score()[side]) }
    }

    /// A match that went to penalties was drawn.
    pub fn verdict(self) -> Ordering {
        self.goals[0].cmp(&self.goals[1])
    }
}

impl RecordKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::PointsInASeason => t!("competition-record-season-points"),
            Self::GoalsInASeason => t!("competition-record-season-goals"),
            Self::Goals => t!("competition-record-goals"),
            Self::Matches => t!("competition-record-matches"),
            Self::Fee => t!("competition-record-fee"),
            Self::YourGoals => t!("competition-record-your-goals"),
            Self::YourMatches => t!("competition-record-your-matches"),
            Self::YourWin => t!("competition-record-your-win"),
            Self::YourDefeat => t!("competition-record-your-defeat"),
            Self::YourUnbeatenRun => t!("competition-record-your-unbeaten-run"),
        }
    }
}

/// The first of the greatest, since a record is held until it is beaten.
fn best<T, K: Ord>(all: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    all.min_by_key(|it| Reverse(key(it)))
}

impl Career {
    /// Keeps one who has left the game, if he played for the user or holds a record.
    pub(super) fn remember(&mut self, player: Player, Profile { id, seasons, .. }: Profile) {
        let was_yours = seasons.iter().any(|line| line.club == Self::YOURS && line.matches > 0);
        self.former_players.push(FormerPlayer { id, name: player.name, seasons });
        if !was_yours && self.player_records().all(|record| record.player != Some(id)) {
            self.former_players.pop();
        }
    }

    pub fn honours(&self, club: usize) -> Honours {
        let count =
            |is_his: &dyn Fn(&SeasonSummary) -> bool| self.history.iter().filter(|it| is_his(it)).count() as u32;
        Honours {
            titles: count(&|season| season.champion() == club),
            cups: count(&|season| season.cup_final[0] == club),
            promotions: count(&|season| season.promoted.contains(&club)),
            relegations: count(&|season| season.relegated.contains(&club)),
        }
    }

    pub fn head_to_head(&self, club: usize) -> HeadToHead {
        let mut row = HeadToHead { entrant: club, ..HeadToHead::default() };
        self.meetings.iter().filter(|meeting| meeting.opponent == club).for_each(|meeting| row.add(meeting.goals));
        row
    }

    /// Those that anybody holds yet.
    pub fn records(&self) -> Vec<Record> {
        let record =
            |kind, figure: String, holder: String, season| Record { kind, figure, holder, player: None, season };
        let rows = self.history.iter().flat_map(|it| it.tables[0].first().map(|row| (it.season, row)));
        let points = best(rows, |(_, row)| row.points()).map(|(season, row)| {
            record(
                RecordKind::PointsInASeason,
                row.points().to_string(),
                self.club_name(row.entrant).to_owned(),
                Some(season),
            )
        });
        let fee = best(self.transfers.iter(), |it| it.fee).map(|it| {
            let holder = t!("competition-record-fee-holder", player = it.name, club = self.club_name(it.to));
            record(RecordKind::Fee, it.fee.to_string(), holder, Some(it.season))
        });
        let margins = [(RecordKind::YourWin, [0, 1]), (RecordKind::YourDefeat, [1, 0])].map(|(kind, [more, fewer])| {
            let decided = self.meetings.iter().filter(|it| it.goals[more] > it.goals[fewer]);
            let it = best(decided, |it| (it.goals[more] - it.goals[fewer], it.goals[more]))?;
            let (score, against) = (format!("{}–{}", it.goals[0], it.goals[1]), self.club_name(it.opponent));
            Some(record(kind, score, t!("competition-record-against", club = against), Some(it.season)))
        });
        let run = best(self.meetings.split(|it| it.verdict() == Ordering::Less), |run| run.len()).and_then(|run| {
            let holder = self.club_name(Self::YOURS).to_owned();
            Some(record(RecordKind::YourUnbeatenRun, run.len().to_string(), holder, Some(run.last()?.season)))
        });
        let mut records =
            Vec::from_iter([points, fee, run].into_iter().chain(margins).flatten().chain(self.player_records()));
        records.sort_by_key(|record| record.kind as u8);
        records
    }

    fn player_records(&self) -> impl Iterator<Item = Record> {
        let former = self.former_players.iter().map(|him| (him.id, &him.name, &him.seasons));
        let everybody = former.chain(self.players().map(|(_, player, his)| (his.id, &player.name, &his.seasons)));
        let everybody = Vec::from_iter(everybody);
        type Count = fn(&PlayerSeason) -> u32;
        let counts: [(RecordKind, Count); 5] = [
            (RecordKind::GoalsInASeason, |line| line.goals),
            (RecordKind::Goals, |line| line.goals),
            (RecordKind::Matches, |line| line.matches),
            (RecordKind::YourGoals, |line| if line.club == Self::YOURS { line.goals } else { 0 }),
            (RecordKind::YourMatches, |line| if line.club == Self::YOURS { line.matches } else { 0 }),
        ];
        counts.into_iter().filter_map(move |(kind, count)| {
            let figures = everybody.iter().flat_map(|&(id, name, lines)| {
                let spans =
                    lines.chunk_by(move |one, next| kind != RecordKind::GoalsInASeason || one.season == next.season);
                spans.map(move |span| (span.iter().map(count).sum::<u32>(), span[0].season, id, name))
            });
            let (figure, season, id, name) = best(figures, |it| it.0).filter(|it| it.0 > 0)?;
            let season = (kind == RecordKind::GoalsInASeason).then_some(season);
            Some(Record { kind, figure: whole(figure).to_string(), holder: name.clone(), player: Some(id), season })
        })
    }
}
