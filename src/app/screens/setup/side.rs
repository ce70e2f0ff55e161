//! One side's half of match set-up.

use egui::{Align, ComboBox, Layout, Rect, RichText, ScrollArea, Sense, Ui, vec2};

use crate::app::catalogue::Catalogue;
use crate::app::screens::{plan, team_search, words};
use crate::app::theme;
use crate::app::widgets::{self, MatchStrips, Pitch, Shirt, Strip};
use crate::club::{SheetError, Tactic, Team, TeamSheet, name_key};
use crate::engine::Side;
use crate::store::TeamId;

/// The room kept under the pitch for the strategy in words.
const PLAN_HEIGHT: f32 = 136.0;

/// A side's team and strategy.
#[derive(Clone, Default, PartialEq)]
pub struct Pick {
    pub team: Option<TeamId>,
    /// `None` for the team's first that is no draft.
    pub strategy: Option<String>,
}

impl Pick {
    /// Replaces a team or strategy that is gone, or was never picked, with the first that can play.
    pub fn keep_valid(&mut self, catalogue: &Catalogue, opponent: Option<TeamId>) {
        if let Some(team) = self.team.and_then(|id| catalogue.team(id)) {
            self.strategy.take_if(|name| team.strategies.iter().all(|known| name_key(&known.name) != name_key(name)));
        } else {
            let teams = catalogue.teams().iter();
            let fit = || teams.clone().filter(|(_, team)| TeamSheet::new(team, None).is_ok());
            let best =
                fit().find(|(id, _)| Some(*id) != opponent).or_else(|| fit().next()).or(catalogue.teams().first());
            *self = Self { team: best.map(|(id, _)| *id), strategy: None };
        }
    }
}

/// Returns whether the user asked for the Teams tab.
pub fn show(
    ui: &mut Ui,
    side: Side,
    pick: &mut Pick,
    team: &Team,
    sheet: &Result<TeamSheet, SheetError>,
    strips: &MatchStrips,
    catalogue: &Catalogue,
) -> bool {
    let title = title(side);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
    let (left, right) = row.split_left_right_at_fraction(0.58);
    let column = Layout::top_down(Align::Min);
    team_list(&mut widgets::region(ui, left.with_max_x(left.right() - 8.0), column), title, pick, team, catalogue);
    strategy_list(&mut widgets::region(ui, right, column), title, pick, team, sheet.as_ref().ok());

    match sheet {
        Ok(sheet) => {
            if let Some(tactic) = sheet.strategy().start.as_deref().and_then(|name| team.tactic(name)) {
                shape(ui, side, team, tactic, strips);
                plan(ui, side, sheet, tactic);
            }
            false
        }
        Err(error) => {
            widgets::error_text(ui, error.to_string());
            ui.add(widgets::secondary_button("Finish it on the Teams tab")).clicked()
        }
    }
}

pub fn title(side: Side) -> &'static str {
    if side == Side::Home { "Home" } else { "Away" }
}

pub fn team_list(ui: &mut Ui, title: &str, pick: &mut Pick, picked: &Team, catalogue: &Catalogue) {
    let name = format!("{title} team");
    drop_down(ui, &name, &name, RichText::new(&picked.name).font(theme::bold(15.0)), |ui| {
        let (id, mut search) = (ui.scope_id().with("search"), String::new());
        ui.data_mut(|data| search = data.remove_temp(id).unwrap_or_default());
        let (teams, field) = team_search::show(ui, &mut search, catalogue);
        field.iter().for_each(egui::Response::request_focus);
        ui.data_mut(|data| data.insert_temp(id, search));
        ScrollArea::vertical().max_height(360.0).show_rows(ui, theme::CONTROL_HEIGHT, teams.len(), |ui, rows| {
            for (id, team) in &teams[rows] {
                if entry(
                    ui,
                    Some(Strip::of(team)),
                    &team.name,
                    pick.team == Some(*id),
                    TeamSheet::new(team, None).err(),
                ) {
                    *pick = Pick { team: Some(*id), strategy: None };
                }
            }
        });
    });
}

fn strategy_list(ui: &mut Ui, title: &str, pick: &mut Pick, team: &Team, sheet: Option<&TeamSheet>) {
    let picked = sheet.map(|sheet| sheet.strategy().name.clone()).or(pick.strategy.clone());
    let text = RichText::new(picked.as_deref().unwrap_or("None ready")).size(15.0);
    drop_down(ui, "Strategy", &format!("{title} strategy"), text, |ui| {
        for strategy in &team.strategies {
            let obstacle = TeamSheet::new(team, Some(&strategy.name)).err();
            if entry(ui, None, &strategy.name, picked.as_ref() == Some(&strategy.name), obstacle) {
                pick.strategy = Some(strategy.name.clone());
            }
        }
        if team.strategies.is_empty() {
            widgets::dim_text(ui, "Add one on the Teams tab.");
        }
    });
}

fn drop_down(ui: &mut Ui, heading: &str, name: &str, picked: RichText, entries: impl FnOnce(&mut Ui)) {
    widgets::section_heading(ui, heading);
    let width = ui.available_width();
    let list = ComboBox::from_id_salt(name)
        .width(width)
        .height(420.0)
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .truncate()
        .selected_text(picked)
        .show_ui(ui, |ui| {
            ui.set_max_width(width - 16.0);
            ui.spacing_mut().item_spacing.y = 4.0;
            entries(ui);
        });
    list.response.accessible_name(name);
}

/// One choice in a list. With an obstacle it cannot be picked, and says why.
fn entry(ui: &mut Ui, strip: Option<Strip>, name: &str, picked: bool, obstacle: Option<SheetError>) -> bool {
    let row = ui.horizontal(|ui| {
        if let Some(strip) = strip {
            widgets::kit_dot(ui, strip);
        }
        let draft = RichText::new(if obstacle.is_some() { "Draft" } else { "" }).small().color(theme::WARNING);
        let button = egui::Button::selectable(picked, name).right_text(draft).truncate();
        let button = ui.add_enabled(obstacle.is_none(), button.min_size(vec2(ui.available_width(), 0.0)));
        button
            .accessible_name(name)
            .on_disabled_hover_text(obstacle.as_ref().map(words::obstacle).unwrap_or_default())
            .clicked()
    });
    if row.inner {
        ui.close();
    }
    row.inner && !picked
}

/// The starting eleven, facing the way they will in the first half.
fn shape(ui: &mut Ui, side: Side, team: &Team, tactic: &Tactic, strips: &MatchStrips) {
    let height = (ui.available_width() / Pitch::ASPECT).min(ui.available_height() - PLAN_HEIGHT).max(0.0);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height.floor()), Sense::hover());
    let pitch = Pitch::new(rect);
    let radius = (height / 32.0).clamp(10.0, 16.0);
    let place = |position| rect.center() + (pitch.place_of(position) - rect.center()) * side.direction(1);
    pitch.paint(ui);
    for &position in &tactic.positions {
        if let Some(player) = team.player(position.player) {
            pitch.paint_caption(ui, place(position) + vec2(0.0, radius + 2.0), player.surname());
            let marker = Rect::from_pos(place(position)).expand(radius);
            ui.interact(marker, ui.scope_id().with((side, player.number)), Sense::hover()).on_hover_text(&player.name);
        }
    }
    let shirts = tactic.positions.iter().map(|&position| {
        let keeper = tactic.goalkeeper == Some(position.player);
        let strip = if keeper { strips.keepers[side] } else { strips.outfield[side] };
        Shirt::new(place(position), position.player, strip, keeper)
    });
    pitch.paint_shirts(ui, radius, shirts);
}

fn plan(ui: &mut Ui, side: Side, sheet: &TeamSheet, start: &Tactic) {
    ui.add_space(4.0);
    ScrollArea::vertical().id_salt(side).auto_shrink(false).show(ui, |ui| {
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
