//! Two people picking strategies in turn, unseen by each other.

use egui::{Button, Ui, vec2};
use touchline_text::t;

use super::side;
use crate::app::screens::picking::{Pick, team_list};
use crate::app::stored_teams::StoredTeams;
use crate::app::widgets::{self, bold, primary_button};
use crate::club::{Team, TeamSheet};
use crate::engine::Side;
use crate::store::TeamId;

#[derive(Default)]
pub struct Duel {
    /// Whose card is face up.
    picking: Option<Side>,
    locked: [Option<Pick>; 2],
}

impl Duel {
    pub fn is_ready(&self) -> bool {
        self.picking.is_none() && self.locked.iter().all(Option::is_some)
    }

    pub fn locked_team(&self, side: Side) -> Option<TeamId> {
        self.locked[side].as_ref()?.team
    }

    /// Draws a side's card face down; or else its button, and gives true for the rest to be drawn face up.
    pub fn show_or_hide(
        &mut self,
        ui: &mut Ui,
        side: Side,
        pick: &mut Pick,
        team: &Team,
        stored_teams: &StoredTeams,
    ) -> bool {
        // The team may have been changed, or the strategy edited on the Teams tab.
        self.locked[side].take_if(|locked| locked != pick || TeamSheet::new(team, pick.strategy.as_deref()).is_err());
        let card = ui.max_rect();
        if self.picking == Some(side) {
            let foot = card.with_min_y(card.bottom() - 32.0);
            let button = primary_button(t!("setup-lock-in")).min_size(vec2(200.0, 32.0));
            if widgets::right_to_left(ui, foot).add(button).clicked() {
                (self.picking, self.locked[side]) = (None, Some(pick.clone()));
                ui.request_repaint();
            }
            ui.set_max_height(card.height() - 40.0);
            return true;
        }
        team_list(ui, side::team_label(side), pick, team, stored_teams);
        ui.add_space(ui.available_height() * 0.3);
        ui.vertical_centered(|ui| {
            let pick_one = if side == Side::Home { t!("setup-pick-home") } else { t!("setup-pick-away") };
            let (heading, hint, button) = match (&self.locked[side], self.picking) {
                (Some(_), _) => {
                    (t!("setup-locked-in"), t!("setup-locked-in-hint"), Button::new(t!("setup-pick-again")))
                }
                (None, Some(_)) => (t!("setup-look-away"), t!("setup-look-away-hint"), Button::new(pick_one)),
                (None, None) => (t!("setup-not-picked"), t!("setup-not-picked-hint"), primary_button(pick_one)),
            };
            ui.label(bold(heading, 20.0));
            widgets::dim_text(ui, hint);
            ui.add_space(8.0);
            if ui.add_enabled(self.picking.is_none(), button.min_size(vec2(0.0, 32.0))).clicked() {
                // Afresh, so that this button cannot be used to peek.
                (self.picking, self.locked[side], pick.strategy) = (Some(side), None, None);
                ui.request_repaint();
            }
        });
        false
    }
}
