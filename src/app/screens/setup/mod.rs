//! Match set-up: two teams, a strategy each, a seed.

mod duel;
mod side;

use egui::text::LayoutJob;
use egui::{Key, Label, Rect, TextEdit, TextStyle, Ui, vec2};
use tap::Tap;
use touchline_text::t;

use self::duel::Duel;
use super::MatchOrigin;
use super::picking::{Pick, parse_seed, random_seed};
use crate::app::stored_teams::StoredTeams;
use crate::app::widgets::{self, MatchStrips};
use crate::app::{my_club, theme};
use crate::club::TeamSheet;
use crate::engine::{Fixture, Side};
use crate::store::TeamId;

const FOOTER_HEIGHT: f32 = 68.0;

/// What the user asked for.
pub enum Choice {
    KickOff(Box<Fixture>, MatchOrigin),
    EditTeams,
}

#[derive(Default)]
pub struct SetupScreen {
    /// Why the last match could not start.
    pub failure: Option<String>,
    picks: [Pick; 2],
    seed: String,
    knockout: bool,
    level_traits: bool,
    /// For two people who keep their strategies from each other.
    duel: Option<Duel>,
}

impl SetupScreen {
    pub fn put_at_home(&mut self, team: TeamId) {
        if self.picks[Side::Away].team == Some(team) {
            self.picks.reverse();
        }
        self.picks[Side::Home] = Pick { team: Some(team), strategy: None };
    }

    pub fn teams(&self) -> Vec<TeamId> {
        self.picks.iter().filter_map(|pick| pick.team).collect()
    }

    /// Both, once either of two players has locked in a strategy.
    pub fn secret_teams(&self) -> Vec<TeamId> {
        if Side::BOTH.into_iter().any(|side| self.locked_team(side).is_some()) { self.teams() } else { Vec::new() }
    }

    fn locked_team(&self, side: Side) -> Option<TeamId> {
        self.duel.as_ref()?.locked_team(side)
    }

    pub fn show(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) -> Option<Choice> {
        for side in Side::BOTH {
            let opponent = self.picks[side.other()].team;
            self.picks[side].keep_valid(stored_teams, opponent);
        }
        let [Some(home), Some(away)] = self.picks.each_ref().map(|pick| stored_teams.team(pick.team?)) else {
            return no_teams(ui);
        };
        let (teams, strips) = ([home, away], MatchStrips::new(home, away));
        let sheets = Side::BOTH.map(|side| TeamSheet::new(teams[side], self.picks[side].strategy.as_deref()));

        let (cards, footer) = widgets::split_bottom(ui.max_rect(), FOOTER_HEIGHT);
        let rects = widgets::columns(cards, theme::GAP, [0.0; 2]);
        let mut edit_teams = false;
        for side in Side::BOTH {
            let before = self.picks[side].clone();
            widgets::card_at(ui, rects[side], |ui| {
                let pick = &mut self.picks[side];
                if self.duel.as_mut().is_none_or(|duel| duel.show_or_hide(ui, side, pick, teams[side], stored_teams)) {
                    edit_teams |= side::show(ui, side, pick, teams[side], &sheets[side], &strips, stored_teams);
                }
            });
            // Its strategies would show here.
            if self.picks[side].team != before.team && self.picks[side].team == self.locked_team(side.other()) {
                (self.picks[side], self.failure) = (before, Some(t!("setup-team-taken").to_owned()));
            }
        }
        let [home, away] = sheets.map(Result::ok);
        let Some(fixture) = self.footer(ui, footer, home.zip(away)) else {
            return edit_teams.then_some(Choice::EditTeams);
        };
        let origin = if self.duel.is_some() { MatchOrigin::Duel } else { MatchOrigin::Live };
        self.start_picking_again();
        my_club::note_at_home(stored_teams.store(), self.picks[Side::Home].team);
        Some(Choice::KickOff(Box::new(fixture), origin))
    }

    /// Forgets secret picks, so that nothing shows them later.
    fn start_picking_again(&mut self) {
        if let Some(duel) = &mut self.duel {
            *duel = Duel::default();
            self.picks.iter_mut().for_each(|pick| pick.strategy = None);
        }
    }

    fn footer(&mut self, ui: &mut Ui, rect: Rect, sheets: Option<(TeamSheet, TeamSheet)>) -> Option<Fixture> {
        ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
        let row = rect.shrink2(vec2(theme::PADDING.into(), 0.0));
        let (options, start) = row.split_left_right_at_x(row.right() - 172.0);
        let mut enter = ui.memory(|memory| memory.focused().is_none());

        let ui = &mut widgets::left_to_right(ui, options);
        widgets::checkbox(ui, &mut self.knockout, t!("setup-knockout")).on_hover_text(t!("setup-knockout-hint"));
        ui.add_space(12.0);
        widgets::checkbox(ui, &mut self.level_traits, t!("level-traits")).on_hover_text(t!("level-traits-hint"));
        ui.add_space(12.0);
        let mut two_players = self.duel.is_some();
        let hint = t!("setup-two-players-hint");
        if widgets::checkbox(ui, &mut two_players, t!("setup-two-players")).on_hover_text(hint).changed() {
            self.start_picking_again();
            self.duel = two_players.then(Duel::default);
        }
        ui.add_space(24.0);
        let label = ui.label(t!("seed"));
        let field = TextEdit::singleline(&mut self.seed).hint_text(t!("setup-random-seed")).desired_width(120.0);
        enter |= ui.add(field).labelled_by(label.id).lost_focus();
        enter &= ui.input(|input| input.key_pressed(Key::Enter)) && !egui::Popup::is_any_open(ui);
        let seed = parse_seed(&self.seed);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        match seed.as_ref().err().or(self.failure.as_ref()) {
            Some(error) => {
                let font = TextStyle::Small.resolve(ui.style());
                let text = LayoutJob::simple(error.clone(), font, theme::DANGER, ui.available_width());
                ui.add(Label::new(text.tap_mut(|it| it.wrap.max_rows = 3)).wrap())
            }
            None => widgets::dim_text(ui, t!("setup-seed-hint")),
        };

        let ui = &mut widgets::right_to_left(ui, start);
        let ready = sheets.zip(seed.ok()).filter(|_| self.duel.as_ref().is_none_or(Duel::is_ready));
        let button = widgets::primary_button(t!("setup-kick-off")).min_size(vec2(160.0, 36.0));
        let pressed = ui.add_enabled(ready.is_some(), button).clicked() || enter;
        let ((home, away), seed) = ready.filter(|_| pressed)?;
        let fixture = Fixture::new(home, away, seed.unwrap_or_else(random_seed));
        Some(fixture.with_level_traits(self.level_traits).tap_mut(|it| it.knockout = self.knockout))
    }
}

fn no_teams(ui: &mut Ui) -> Option<Choice> {
    let rect = Rect::from_center_size(ui.max_rect().center(), vec2(440.0, 168.0));
    widgets::card_at(ui, rect, |ui| {
        ui.add_space(4.0);
        let advice = t!("setup-no-teams-hint");
        widgets::empty_screen(ui, t!("setup-no-teams"), advice, t!("setup-go-to-teams")).then_some(Choice::EditTeams)
    })
}
