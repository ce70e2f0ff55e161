//! A competition's standings, fixtures and players, worked out once for each new result and not for each frame.

use egui::{Rect, Ui};
use touchline_text::t;

use super::bracket;
use super::fixtures::Fixtures;
use super::players::Players;
use super::table::Table;
use crate::competition::{Competition, Kind, Pairing, Tie};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Standings,
    Fixtures,
    Players,
    /// Whoever offers it shows it.
    Forecast,
}

enum Standings {
    Table(Table),
    /// With the stage that it was last scrolled to.
    Bracket(Vec<Vec<Tie>>, Option<usize>),
}

pub struct Views {
    standings: Standings,
    fixtures: Fixtures,
    players: Players,
}

impl Tab {
    pub fn titles(competition: &Competition) -> [(Self, &'static str); 4] {
        let standings = if competition.format.kind == Kind::League {
            t!("competitions-screen-table")
        } else {
            t!("competitions-screen-bracket")
        };
        [
            (Self::Standings, standings),
            (Self::Fixtures, t!("competitions-screen-fixtures")),
            (Self::Players, t!("players")),
            (Self::Forecast, t!("competitions-screen-forecast")),
        ]
    }
}

impl Views {
    /// `moves` are how many of a league's teams go up, and how many down.
    pub fn of(competition: &Competition, moves: [usize; 2]) -> Self {
        let standings = match competition.format.kind {
            Kind::League => Standings::Table(Table::of(competition, moves)),
            Kind::Cup => Standings::Bracket(competition.bracket(), None),
        };
        Self { standings, fixtures: Fixtures::of(competition), players: Players::of(competition) }
    }

    /// Gives the fixture that was clicked. `followed` is the only team whose fixtures are listed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        competition: &Competition,
        tab: &mut Tab,
        followed: &mut Option<usize>,
    ) -> Option<Pairing> {
        match (*tab, &mut self.standings) {
            (Tab::Standings, Standings::Table(table)) => {
                if let Some(team) = table.show(ui, rect, competition) {
                    (*tab, *followed) = (Tab::Fixtures, Some(team));
                }
            }
            (Tab::Standings, Standings::Bracket(ties, shown)) => {
                return bracket::show(ui, rect, competition, ties, shown);
            }
            (Tab::Fixtures, _) => return self.fixtures.show(ui, rect, competition, followed),
            (Tab::Players, _) => self.players.show(ui, rect, competition),
            (Tab::Forecast, _) => {}
        }
        None
    }
}
