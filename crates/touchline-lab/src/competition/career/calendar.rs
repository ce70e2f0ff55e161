//! The days of a season, and going from one to the next.

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::Career;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Day {
    SummerWindow,
    /// This round of every division.
    League(usize),
    Cup(usize),
    WinterWindow,
    /// The season is over, and in the history.
    Review,
}

impl Day {
    pub fn is_a_window(self) -> bool {
        matches!(self, Self::SummerWindow | Self::WinterWindow)
    }
}

/// The cup's rounds are spread evenly, and its final ends the season.
pub(super) fn season(league_rounds: usize, cup_rounds: usize) -> Vec<Day> {
    let mut days = vec![Day::SummerWindow];
    for round in 0..league_rounds {
        days.push(Day::League(round));
        let cup_rounds_by = |played: usize| cup_rounds * played / league_rounds;
        days.extend((cup_rounds_by(round)..cup_rounds_by(round + 1)).map(Day::Cup));
        days.extend((round + 1 == league_rounds / 2).then_some(Day::WinterWindow));
    }
    days.push(Day::Review);
    days
}

impl Career {
    pub fn today(&self) -> Day {
        self.calendar[self.day]
    }

    /// From today on.
    pub(super) fn days_ahead(&self) -> &[Day] {
        &self.calendar[self.day..]
    }

    pub fn day_name(&self, day: Day) -> String {
        match day {
            Day::SummerWindow => t!("competition-day-summer-window").to_owned(),
            Day::League(round) => t!("competition-day-league", number = round + 1),
            Day::Cup(round) => {
                t!("competition-day-cup", stage = self.cup().competition.round_name(round).to_lowercase())
            }
            Day::WinterWindow => t!("competition-day-winter-window").to_owned(),
            Day::Review => t!("competition-day-review").to_owned(),
        }
    }

    /// Whether there is anything today for the user to decide or to see.
    pub fn needs_you(&self) -> bool {
        !matches!(self.today(), Day::League(_) | Day::Cup(_)) || self.your_fixture().is_some()
    }

    /// Goes on to tomorrow, unless a match is still due.
    pub fn end_day(&mut self) {
        match self.today() {
            _ if !self.due().is_empty() => return,
            Day::Review => return self.next_season(),
            Day::SummerWindow | Day::WinterWindow => self.let_computer_clubs_trade(),
            Day::League(_) | Day::Cup(_) => self.end_match_day(),
        }
        self.follow_squads();
        self.day += 1;
        if self.today() == Day::Review {
            self.close_season();
        }
    }

    fn end_match_day(&mut self) {
        let match_days = self.calendar.iter().filter(|day| matches!(day, Day::League(_) | Day::Cup(_))).count();
        for club in &mut self.clubs {
            club.squad_mut().for_each(|(player, profile)| profile.recover(player));
        }
        self.train(match_days);
    }
}

#[test]
fn a_season_has_every_round_once_and_ends_with_the_cup_final() {
    for (league, cup) in [(22, 5), (6, 3), (6, 7), (38, 7)] {
        let days = season(league, cup);
        let rounds =
            |wanted: fn(usize) -> Day| days.iter().filter(move |&&day| (0..99).any(|round| wanted(round) == day));
        assert!(rounds(Day::League).copied().eq((0..league).map(Day::League)));
        assert!(rounds(Day::Cup).copied().eq((0..cup).map(Day::Cup)));
        assert_eq!((days.len(), days[days.len() - 2]), (league + cup + 3, Day::Cup(cup - 1)));
    }
}
