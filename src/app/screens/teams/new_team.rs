//! The dialog that makes a team: generated, copied or empty.

use egui::{Button, Color32, Key, TextEdit, Ui, vec2};
use touchline_text::{capitalised, t};

use super::club::{colour, palette, swatch};
use super::starting_point::StartingPoint;
use super::{DialogState, fields};
use crate::app::stored_teams::StoredTeams;
use crate::app::{theme, widgets};
use crate::club::{Kit, Team, give_brazilian_names, unused_name, unused_short_name};
use crate::store::Change;

/// Each player's points.
fn strengths() -> [(u32, &'static str); 4] {
    [
        (18, t!("teams-new-amateur")),
        (22, t!("teams-new-semi-pro")),
        (26, t!("teams-new-professional")),
        (30, t!("teams-new-top-class")),
    ]
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Squad {
    Generated,
    Copy,
    Empty,
}

pub struct NewTeam {
    name: String,
    squad: Squad,
    strength: u32,
    start: StartingPoint,
    is_brazilian: bool,
    /// `None` until one is picked.
    shirt: Option<Color32>,
    has_had_focus: bool,
    failure: Option<String>,
}

impl NewTeam {
    /// The number of teams picks the tactic that is offered, so that those made one after another differ.
    pub fn new(teams: usize) -> Self {
        let (name, shirt, has_had_focus, failure) = Default::default();
        let start = StartingPoint::nth_ready(teams);
        Self { name, squad: Squad::Generated, strength: 30, start, is_brazilian: false, shirt, has_had_focus, failure }
    }

    /// `open` is the team that a copy would be of.
    pub fn show(&mut self, ui: &Ui, open: Option<&Team>, stored_teams: &mut StoredTeams) -> DialogState {
        let (answer, dismissed) = widgets::dialog(ui, t!("teams-new"), 480.0, |ui| {
            let entered = self.name(ui);
            self.squad(ui, open);
            self.kit(ui);
            self.failure.iter().for_each(|failure| drop(widgets::error_text(ui, capitalised(failure))));
            widgets::button_row(ui, |ui| {
                let create = widgets::primary_button(t!("teams-new-create")).min_size(vec2(88.0, 0.0));
                widgets::buttons(ui, [(create, true), (Button::new(t!("cancel")), false)]).or(entered.then_some(true))
            })
        });
        if answer == Some(true) {
            let stored = stored_teams
                .reload()
                .and_then(|()| stored_teams.apply(vec![Change::add(self.team(open, stored_teams))], None));
            match stored.as_deref() {
                Ok(ids) => return ids.first().map_or(DialogState::Closed, |&id| DialogState::Stored(id)),
                Err(error) => self.failure = Some(error.to_string()),
            }
        }
        if answer == Some(false) || dismissed { DialogState::Closed } else { DialogState::NotYet }
    }

    /// Returns whether Enter was pressed in it.
    fn name(&mut self, ui: &mut Ui) -> bool {
        let edit =
            TextEdit::singleline(&mut self.name).hint_text(t!("teams-new-name-hint")).desired_width(f32::INFINITY);
        let field = fields::row(ui, t!("name"), |ui| ui.add(edit)).accessible_name(t!("teams-new-name"));
        self.has_had_focus |= field.has_focus();
        if !self.has_had_focus {
            field.request_focus();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn squad(&mut self, ui: &mut Ui, open: Option<&Team>) {
        let copy = open.map(|team| (Squad::Copy, t!("teams-new-copy", team = team.short_name)));
        let kinds = [
            Some((Squad::Generated, t!("teams-new-generated").to_owned())),
            copy,
            Some((Squad::Empty, t!("teams-new-empty").to_owned())),
        ];
        fields::row(ui, t!("teams-new-squad"), |ui| {
            widgets::segmented(ui, &mut self.squad, &Vec::from_iter(kinds.into_iter().flatten()))
        });
        ui.add_enabled_ui(self.squad == Squad::Generated, |ui| {
            fields::row(ui, t!("teams-new-strength"), |ui| widgets::segmented(ui, &mut self.strength, &strengths()));
            let names = [(false, t!("teams-new-names-international")), (true, t!("teams-new-names-brazilian"))];
            fields::row(ui, t!("teams-new-names"), |ui| widgets::segmented(ui, &mut self.is_brazilian, &names));
            fields::row(ui, t!("tactic"), |ui| {
                fields::drop_down(ui, t!("tactic"), ui.available_width(), self.start.label(), |ui| {
                    self.start = StartingPoint::menu(ui).unwrap_or(self.start);
                });
            });
        });
        let about = match self.squad {
            Squad::Generated => {
                t!("teams-new-generated-about", points = self.strength, tactic = self.start.about())
            }
            Squad::Copy => t!("teams-new-copy-about").to_owned(),
            Squad::Empty => t!("teams-new-empty-about").to_owned(),
        };
        fields::row(ui, "", |ui| ui.add(egui::Label::new(widgets::dim(about)).wrap()));
    }

    fn kit(&mut self, ui: &mut Ui) {
        fields::row(ui, t!("teams-kit-shirt"), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (shade, shirt) in palette().map(|(shade, rgb)| (shade, theme::hex(rgb))) {
                if swatch(ui, shade, shirt, self.shirt == Some(shirt)) {
                    self.shirt = Some(shirt);
                }
            }
        });
    }

    fn team(&self, open: Option<&Team>, stored_teams: &StoredTeams) -> Team {
        let mut team = match (self.squad, open) {
            (Squad::Generated, _) => self.start.generate_team(self.strength, rand::random()),
            (Squad::Copy, Some(open)) => open.clone(),
            _ => Team::new("New team", ""),
        };
        if self.squad == Squad::Generated && self.is_brazilian {
            give_brazilian_names(&mut team, rand::random());
        }
        let others = stored_teams.teams().iter().map(|(_, other)| other);
        team.name = match self.name.trim() {
            "" => unused_name(&team.name, others.clone().map(|other| &other.name)),
            typed => typed.to_owned(),
        };
        team.short_name = unused_short_name(&team.name, others.map(|other| &other.short_name));
        if let Some(shirt) = self.shirt {
            team.kit = Some(Kit::new(colour(shirt), colour(widgets::Strip::plain(shirt).number)));
        }
        team
    }
}
