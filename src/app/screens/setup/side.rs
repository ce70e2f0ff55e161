//! One side's half of match set-up.

use egui::Ui;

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
    let title = title(side);
    let (left, right) = widgets::row(ui, 56.0).split_left_right_at_fraction(0.58);
    let left = left.with_max_x(left.right() - 8.0);
    team_list(&mut widgets::top_down(ui, left), &format!("{title} team"), pick, team, stored_teams);
    let name = format!("{title} strategy");
    strategy_list(&mut widgets::top_down(ui, right), ["Strategy", &name], &mut pick.strategy, team);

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
            ui.button("Finish it on the Teams tab").clicked()
        }
    }
}

pub fn title(side: Side) -> &'static str {
    if side == Side::Home { "Home" } else { "Away" }
}

fn plan(ui: &mut Ui, side: Side, sheet: &TeamSheet, start: &Tactic) {
    ui.add_space(4.0);
    widgets::scroll(ui, side, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        plan::step(ui, "Start", &words::start(start), None);
        let mut switches: Vec<_> = sheet.strategy().switches.iter().collect();
        switches.sort_by_key(|switch| switch.minute);
        for switch in switches {
            plan::step(ui, &words::minutes(switch), &words::order(switch, sheet.team()), None);
        }
        if sheet.strategy().switches.is_empty() {
            plan::step(ui, "Then", "No switches: the same tactic to the end.", None);
        }
    });
}
