//! Which board and which page of the Tactics form are open.

use touchline_text::t;

use super::preview::Preview;
use crate::club::{SetPiece, Tactic, TacticField};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Board {
    #[default]
    WithoutBall,
    WithBall,
    SetPiece(Kick),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kick {
    Corner,
    FreeKick,
}

impl Kick {
    pub fn title(self) -> &'static str {
        if self == Self::Corner { t!("tactics-corner") } else { t!("tactics-free-kick") }
    }

    pub fn routine(self, tactic: &mut Tactic) -> &mut SetPiece {
        if self == Self::Corner { &mut tactic.orders.corner } else { &mut tactic.orders.free_kick }
    }
}

/// Of the card beside the two boards of open play.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Player,
    Team,
}

#[derive(Default)]
pub struct State {
    pub board: Board,
    pub page: Page,
    /// While it is on.
    pub preview: Option<Preview>,
    /// The tactic before the drag that is under way.
    pub before_drag: Option<Tactic>,
    /// Who takes the set piece on the board.
    pub taker: Option<u8>,
}

impl State {
    /// Opens whatever holds this field, and gives the position that it belongs to.
    pub fn reveal(&mut self, field: TacticField) -> Option<usize> {
        let (board, place) = match field {
            TacticField::Position(place) => (Board::WithoutBall, place),
            TacticField::PlayerOrder(place, _) => (Board::WithBall, place),
            _ => return None,
        };
        (self.board, self.page) = (board, Page::Player);
        Some(place)
    }

    /// Opens the board on which the two differ, if the open one cannot show it.
    pub fn reveal_change(&mut self, before: &Tactic, after: &Tactic) {
        if before.positions != after.positions || before.player_orders != after.player_orders {
            self.board = if self.board == Board::WithBall { Board::WithBall } else { Board::WithoutBall };
        } else if before.orders.corner != after.orders.corner {
            self.board = Board::SetPiece(Kick::Corner);
        } else if before.orders.free_kick != after.orders.free_kick {
            self.board = Board::SetPiece(Kick::FreeKick);
        } else if before.orders.scales != after.orders.scales {
            self.page = Page::Team;
        }
    }
}
