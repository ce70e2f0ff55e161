//! Picking a team, a strategy and a seed.

use egui::{Button, ComboBox, RichText, ScrollArea, Ui, vec2};
use touchline_text::t;

use super::{team_search, words};
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{self, Strip, bold, small};
use crate::club::{SheetError, Team, TeamSheet, name_key};
use crate::store::TeamId;

/// A side's team and strategy.
#[derive(Clone, Default, PartialEq)]
pub struct Pick {
    pub team: Option<TeamId>,
    /// `None` for the team's first that is no draft.
    pub strategy: Option<String>,
}

impl Pick {
    /// Replaces a team or strategy that is gone, or was never picked, with the user's club or else the first that
    /// can play.
    pub fn keep_valid(&mut self, stored_teams: &StoredTeams, opponent: Option<TeamId>) {
        if let Some(team) = self.team.and_then(|id| stored_teams.team(id)) {
            self.strategy.take_if(|name| team.strategies.iter().all(|known| name_key(&known.name) != name_key(name)));
        } else {
            let teams = stored_teams.teams().iter();
            let fit = || teams.clone().filter(|(_, team)| TeamSheet::new(team, None).is_ok());
            let mine = stored_teams.my_club().filter(|&id| Some(id) != opponent);
            let best = mine.and_then(|mine| fit().find(|(id, _)| *id == mine));
            let best = best
                .or_else(|| fit().find(|(id, _)| Some(*id) != opponent))
                .or_else(|| fit().next())
                .or(stored_teams.teams().first());
            *self = Self { team: best.map(|(id, _)| *id), strategy: None };
        }
    }
}

/// Short enough to read off the screen and type again.
pub fn random_seed() -> u64 {
    rand::random_range(0..1_000_000)
}

/// `None` if the field is empty.
pub fn parse_seed(text: &str) -> Result<Option<u64>, String> {
    match text.trim() {
        "" => Ok(None),
        digits => digits.parse().map(Some).map_err(|error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow => t!("picker-seed-too-big", most = u64::MAX),
            _ => t!("picker-seed-invalid").to_owned(),
        }),
    }
}

pub fn team_list(ui: &mut Ui, name: &str, pick: &mut Pick, picked: &Team, stored_teams: &StoredTeams) {
    drop_down(ui, name, name, bold(&picked.name, 15.0), |ui| {
        let (id, mut search) = (ui.scope_id().with("search"), String::new());
        ui.data_mut(|data| search = data.remove_temp(id).unwrap_or_default());
        let (teams, field) = team_search::show(ui, &mut search, stored_teams);
        field.iter().for_each(egui::Response::request_focus);
        ui.data_mut(|data| data.insert_temp(id, search));
        ScrollArea::vertical().max_height(360.0).show_rows(ui, theme::CONTROL_HEIGHT, teams.len(), |ui, rows| {
            for (id, team) in &teams[rows] {
                let obstacle = TeamSheet::new(team, None).err();
                if entry(ui, Some(Strip::of(team)), &team.name, pick.team == Some(*id), obstacle) {
                    *pick = Pick { team: Some(*id), strategy: None };
                }
            }
        });
    });
}

/// `name` tells it from other lists with the same heading.
pub fn strategy_list(ui: &mut Ui, [heading, name]: [&str; 2], pick: &mut Option<String>, team: &Team) {
    let sheet = TeamSheet::new(team, pick.as_deref()).ok();
    let picked = sheet.map(|sheet| sheet.strategy().name.clone()).or(pick.clone());
    let text = RichText::new(picked.as_deref().unwrap_or(t!("picker-no-strategy-ready"))).size(15.0);
    drop_down(ui, heading, name, text, |ui| {
        let playable = std::collections::BTreeSet::from_iter(team.playable_strategies());
        for strategy in &team.strategies {
            let sheet = (!playable.contains(&*strategy.name)).then(|| TeamSheet::new(team, Some(&strategy.name)));
            let obstacle = sheet.and_then(Result::err);
            if entry(ui, None, &strategy.name, picked.as_ref() == Some(&strategy.name), obstacle) {
                *pick = Some(strategy.name.clone());
            }
        }
        if team.strategies.is_empty() {
            widgets::dim_text(ui, t!("picker-add-strategy"));
        }
    });
}

pub fn drop_down(ui: &mut Ui, heading: &str, name: &str, picked: RichText, entries: impl FnOnce(&mut Ui)) {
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
pub fn entry(ui: &mut Ui, strip: Option<Strip>, name: &str, picked: bool, obstacle: Option<SheetError>) -> bool {
    let row = ui.horizontal(|ui| {
        if let Some(strip) = strip {
            widgets::kit_dot(ui, strip);
        }
        let draft = small(if obstacle.is_some() { t!("picker-draft") } else { "" }).color(theme::WARNING);
        let button = Button::selectable(picked, name).right_text(draft).truncate();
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
