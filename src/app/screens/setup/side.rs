//! One side's half of match set-up.

use egui::Ui;
use touchline_text::t;

use crate::app::screens::picking::{Pick, strategy_list, team_list};
use crate::app::screens::{line_up, plan, words};
use crate::app::stored_teams::StoredTeams;
use crate::app::widgets::{self, MatchStrips, Pitch};
use crate::club::{SheetError, Tactic, Team, TeamSheet};
use crate::engine::Side;

/// The room kept under the pitch for the strategy in words.
const PLAN_HEIGHT: f32 = 136.0;

/// Returns whether the user asked for the Teams tab.
pub fn show(
    ui: &mut Ui,
    side: Side,
    pick: &mut Pick,
    team: &Team,
    sheet: &Result<TeamSheet, SheetError>,
    strips: &MatchStrips,
    stored_teams: &StoredTeams,
) -> bool {
    let (left, right) = widgets::row(ui, 56.0).split_left_right_at_fraction(0.58);
    let left = left.with_max_x(left.right() - 8.0);
    team_list(&mut widgets::top_down(ui, left), team_label(side), pick, team, stored_teams);
    let name = if side == Side::Home { t!("setup-home-strategy") } else { t!("setup-away-strategy") };
    strategy_list(&mut widgets::top_down(ui, right), [t!("strategy"), name], &mut pick.strategy, team);

    match sheet {
        Ok(sheet) => {
            if let Some(tactic) = sheet.strategy().start.as_deref().and_then(|name| team.tactic(name)) {
                let height = (ui.available_width() / Pitch::ASPECT).min(ui.available_height() - PLAN_HEIGHT).max(0.0);
                let rect = widgets::row(ui, height.floor());
                line_up::show(ui, rect, side, team, tactic, strips);
                plan(ui, side, sheet, tactic);
            }
            false
        }
        Err(error) => {
            widgets::error_text(ui, error.to_string());
            ui.button(t!("setup-finish-draft")).clicked()
        }
    }
}

pub fn team_label(side: Side) -> &'static str {
    if side == Side::Home { t!("setup-home-team") } else { t!("setup-away-team") }
}

fn plan(ui: &mut Ui, side: Side, sheet: &TeamSheet, start: &Tactic) {
    ui.add_space(4.0);
    widgets::scroll(ui, side, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        plan::step(ui, t!("setup-plan-start"), &words::start(start), None);
        let mut switches: Vec<_> = sheet.strategy().switches.iter().collect();
        switches.sort_by_key(|switch| switch.minute);
        for switch in switches {
            plan::step(ui, &words::minutes(switch), &words::order(switch, sheet.team()), None);
        }
        if sheet.strategy().switches.is_empty() {
            plan::step(ui, t!("setup-plan-then"), t!("setup-no-switches"), None);
        }
    });
}
