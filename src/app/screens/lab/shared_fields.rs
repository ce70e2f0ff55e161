//! The fields that the lab's forms share, and the card that holds a form.

use egui::{Align, Layout, Rect, TextEdit, Ui, vec2};
use tap::Tap;
use touchline_text::{capitalised, t};

use crate::app::screens::picking::{Pick, parse_seed, random_seed, strategy_list, team_list};
use crate::app::stored_teams::StoredTeams;
use crate::app::{theme, widgets};
use crate::club::{Team, TeamSheet};
use crate::engine::{Fixture, Side};
use crate::lab::Seeds;

const BUTTON_HEIGHT: f32 = 36.0;
/// Each match is listed, and the list must stay light.
const MOST_MATCHES: u32 = 100_000;

#[derive(Default)]
pub struct SharedFields {
    /// The user's team plays at home, which gives it no advantage.
    pub picks: [Pick; 2],
    pub knockout: bool,
    seed: String,
}

impl SharedFields {
    /// The list of teams for one side, and the team that is picked in it.
    pub fn team<'a>(&mut self, ui: &mut Ui, side: Side, stored_teams: &'a StoredTeams) -> Result<&'a Team, String> {
        let opponent = self.picks[side.other()].team;
        let pick = &mut self.picks[side];
        pick.keep_valid(stored_teams, opponent);
        let picked = |pick: &Pick| pick.team.and_then(|id| stored_teams.team(id)).ok_or(t!("lab-screen-no-teams"));
        team_list(
            ui,
            if side == Side::Home { t!("lab-screen-your-team") } else { t!("opponent") },
            pick,
            picked(pick)?,
            stored_teams,
        );
        Ok(picked(pick)?)
    }

    /// The lists of teams and of strategies for one side.
    pub fn sheet(&mut self, ui: &mut Ui, side: Side, stored_teams: &StoredTeams) -> Result<TeamSheet, String> {
        let team = self.team(ui, side, stored_teams)?;
        let name = if side == Side::Home { t!("lab-screen-your-strategy") } else { t!("lab-screen-their-strategy") };
        strategy(ui, name, &mut self.picks[side].strategy, team)
    }

    pub fn fixture(&self, home: TeamSheet, away: TeamSheet) -> Fixture {
        Fixture::new(home, away, 0).tap_mut(|it| it.knockout = self.knockout)
    }

    pub fn knockout_box(&mut self, ui: &mut Ui) {
        widgets::checkbox(ui, &mut self.knockout, t!("lab-screen-knockout"))
            .on_hover_text(t!("lab-screen-knockout-hint"));
    }

    /// The field for the first seed. Left empty, it gives a new one at every call.
    pub fn seed(&mut self, ui: &mut Ui) -> Result<u64, String> {
        field(ui, t!("lab-screen-first-seed"), &mut self.seed, t!("lab-screen-random"));
        Ok(parse_seed(&self.seed)?.unwrap_or_else(random_seed))
    }

    /// The fields for the number of matches, which is `usual` if left empty, and the first seed.
    pub fn seeds(&mut self, ui: &mut Ui, name: &str, matches: &mut String, usual: u32) -> Result<Seeds, String> {
        let [left, right] = widgets::columns(widgets::row(ui, 50.0), 8.0, [0.0, 0.0]);
        field(&mut widgets::top_down(ui, left), name, matches, &usual.to_string());
        let seed = self.seed(&mut widgets::top_down(ui, right))?;
        let count = if matches.trim().is_empty() { Some(usual) } else { matches.trim().parse().ok() };
        let count = count.filter(|count| (1..=MOST_MATCHES).contains(count));
        let count = count.ok_or_else(|| t!("lab-screen-bad-match-count", most = MOST_MATCHES))?;
        Seeds::new(seed, count).map_err(|error| error.to_string())
    }
}

pub fn strategy(ui: &mut Ui, name: &str, pick: &mut Option<String>, team: &Team) -> Result<TeamSheet, String> {
    strategy_list(ui, [name; 2], pick, team);
    TeamSheet::new(team, pick.as_deref()).map_err(|error| error.to_string())
}

fn field(ui: &mut Ui, name: &str, text: &mut String, hint: &str) {
    widgets::section_heading(ui, name);
    ui.add(TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY)).accessible_name(name);
}

/// A card of fields over a button. `fields` gives what they ask for, or why it cannot be done, which may
/// go without saying. What they ask for comes back when the button is pressed.
pub fn form<T>(ui: &mut Ui, rect: Rect, button: &str, fields: impl FnOnce(&mut Ui) -> Result<T, String>) -> Option<T> {
    widgets::card_at(ui, rect, |ui| {
        let inside = ui.max_rect();
        let (above, foot) = inside.split_top_bottom_at_y(inside.bottom() - BUTTON_HEIGHT);
        let above = above.with_max_y(above.bottom() - theme::GAP);
        let asked = widgets::scroll(&mut widgets::top_down(ui, above), "form", |ui| {
            ui.spacing_mut().item_spacing.y = 7.0;
            fields(ui).inspect_err(|obstacle| drop(widgets::error_text(ui, capitalised(obstacle))))
        });
        let button = widgets::primary_button(button).min_size(vec2(foot.width(), BUTTON_HEIGHT));
        let ui = &mut widgets::region(ui, foot, Layout::top_down(Align::Center));
        let pressed = ui.add_enabled(asked.is_ok(), button).clicked();
        asked.ok().filter(|_| pressed)
    })
}
