//! The end of one season, the summer, and the start of the next.

use super::club::MOST_PLAYERS;
use super::development::{self, YOUTH};
use super::{Career, ClubCompetition, News, PlayerId, SeasonSummary, calendar, position, transfers};
use crate::club::Player;
use crate::competition::Slot;
use crate::engine::Side;

impl Career {
    /// How many of a division's clubs go up, and how many down.
    pub fn moves(&self, division: usize) -> [usize; 2] {
        let count = self.competitions[division].clubs.len().div_ceil(7);
        [division > 0, division + 1 < self.divisions().len()].map(|can| if can { count } else { 0 })
    }

    pub(super) fn open_season(&mut self, divisions: usize) {
        let draw = |division| {
            ClubCompetition::draw(
                &self.clubs,
                division,
                self.seed_for(format_args!("draw {}", division.unwrap_or(divisions))),
            )
        };
        self.competitions = (0..divisions).map(Some).chain([None]).map(draw).collect();
        self.calendar = calendar::season(self.competitions[0].competition.rounds(), self.cup().competition.rounds());
        self.set_target();
        self.grant_budgets();
    }

    pub(super) fn close_season(&mut self) {
        let tables = Vec::from_iter(self.divisions().iter().map(ClubCompetition::table));
        let (mut promoted, mut relegated) = (Vec::new(), Vec::new());
        for (division, table) in tables.iter().enumerate() {
            let [up, down] = self.moves(division);
            promoted.extend(table[..up].iter().map(|row| row.entrant));
            relegated.extend(table[table.len() - down..].iter().map(|row| row.entrant));
        }
        let ClubCompetition { clubs, competition: cup } = self.cup();
        let finalists = cup.pairing(Slot { round: cup.rounds() - 1, nth: 0 }).map(|it| it.teams).unwrap_or_default();
        let winner = if cup.winner() == Some(finalists[Side::Home]) { Side::Home } else { Side::Away };
        let cup_final = [winner, winner.other()].map(|side| clubs[finalists[side]]);
        let division = self.your_club().division;
        let place = self.competitions[division].place_of(Self::YOURS).unwrap_or(1);
        let top = &self.competitions[0];
        let top_scorer = top.competition.leaderboards().goals.into_iter().next();
        // The cup does not make up for going down.
        let verdict = self.target.verdict(place, cup_final[0] == Self::YOURS && !relegated.contains(&Self::YOURS));
        self.history.push(SeasonSummary {
            season: self.season,
            tables,
            promoted,
            relegated,
            cup_final,
            top_scorer: top_scorer.map(|row| (row.name, top.clubs[row.entrant], row.figure as u32)),
            division,
            place,
            target: self.target,
            verdict,
        });
    }

    pub(super) fn next_season(&mut self) {
        let divisions = self.divisions().len();
        if let Some(SeasonSummary { promoted, relegated, .. }) = self.history.last() {
            promoted.iter().for_each(|&club| self.clubs[club].division -= 1);
            relegated.iter().for_each(|&club| self.clubs[club].division += 1);
        }
        (self.season, self.day, self.news) = (self.season + 1, 0, Vec::new());
        (0..self.clubs.len()).for_each(|club| self.spend_the_summer(club));
        self.open_season(divisions);
    }

    fn spend_the_summer(&mut self, club: usize) {
        let mut retiring = Vec::new();
        for (player, profile) in self.clubs[club].squad_mut() {
            if profile.is_retiring(player) {
                retiring.push(profile.id);
                continue;
            }
            let declined = development::grow_older(player).filter(|_| club == Self::YOURS);
            self.news.extend(declined.map(|attribute| (0, News::changed(player, attribute, false))));
            profile.take_the_summer_off();
            profile.begin_season(self.season, club, player);
        }
        // Reserves go first, so that none of them inherits a place.
        let tactics = &self.clubs[club].team.tactics;
        let picks =
            |(_, player, _): (_, &Player, _)| tactics.iter().filter_map(|it| it.position_of(player.number)).count();
        retiring.sort_by_key(|&id| self.player(id).map(picks));
        let rng = &mut self.rng(format_args!("youths {club}"));
        // Those who retire are replaced before they go, so that no tactic is left with a gap.
        let (mut has_had_a_youth, standard) = (false, self.standard_of_youths(club));
        for id in retiring {
            let needed = self.player(id).filter(|(_, player, _)| !self.clubs[club].can_spare(player));
            if let Some(line) = needed.map(|(_, player, _)| position(player).role()) {
                has_had_a_youth |= self.add_youth(club, line, YOUTH, standard, rng);
            }
            self.retire(id);
        }
        while (!has_had_a_youth || self.clubs[club].is_short())
            && self.add_youth(club, self.clubs[club].thinnest_line(), YOUTH, standard, rng)
        {
            has_had_a_youth = true;
        }
        while club != Self::YOURS && self.clubs[club].team.players.len() > MOST_PLAYERS {
            let spare = self.clubs[club].squad().filter(|(player, _)| self.clubs[club].can_spare(player));
            let Some((_, profile)) = spare.min_by_key(|(player, profile)| transfers::value(player, profile)) else {
                break;
            };
            self.retire(profile.id);
        }
    }

    fn retire(&mut self, id: PlayerId) {
        let Some((club, number)) = self.player(id).map(|(club, player, _)| (club, player.number)) else { return };
        let place = |career: &Self| career.starting_tactic().map(|tactic| tactic.positions.clone()).unwrap_or_default();
        let before = place(self);
        let Some((player, profile)) = self.clubs[club].remove(number) else { return };
        if club == Self::YOURS {
            let heir = place(self).into_iter().find(|now| !before.contains(now));
            let heir = heir.and_then(|place| self.your_club().team.player(place.player)).map(|it| it.name.clone());
            self.news.push((0, News::retired(&player, heir)));
        }
        self.remember(player, profile);
    }
}
