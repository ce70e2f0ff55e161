//! One player: what he is like, his seasons, and what the user can do about him.

use egui::{Align2, Label, Rect, Ui};
use touchline_text::{decimal, percent, t};

use super::player_actions::PlayerActions;
use super::{Action, Tab, player_tables};
use crate::app::theme;
use crate::app::widgets::{self, Table, bold, dim, paint_text};
use crate::club::{Attribute, Attributes, Player};
use crate::competition::career::{Career, PlayerId, Profile, Refusal, ability};

const SIDE_WIDTH: f32 = 290.0;

pub struct PlayerPage {
    id: PlayerId,
    name: String,
    seasons: Table<()>,
    actions: PlayerActions,
}

impl PlayerPage {
    /// `None` for one who has left the game, and is not remembered.
    pub fn of(career: &Career, id: PlayerId) -> Option<Self> {
        let former = || career.former_players.iter().find(|him| him.id == id).map(|him| (&him.name, &him.seasons));
        let (name, seasons) =
            career.player(id).map(|(_, player, profile)| (&player.name, &profile.seasons)).or_else(former)?;
        Some(Self {
            id,
            name: name.clone(),
            seasons: player_tables::seasons(career, seasons),
            actions: PlayerActions::of(career, id),
        })
    }

    /// After a change to the career. A trial goes on.
    pub fn refreshed(self, career: &Career) -> Option<Self> {
        let mut page = Self::of(career, self.id)?;
        page.actions.trial = self.actions.trial;
        Some(page)
    }

    pub fn refuse(&mut self, refusal: &Refusal) {
        self.actions.refuse(refusal);
    }

    /// `tab` is the one to go back to.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, career: &Career, tab: Tab) -> Option<Action> {
        let [left, middle, right] = widgets::columns(rect, theme::GAP, [SIDE_WIDTH, 0.0, SIDE_WIDTH]);
        let found = career.player(self.id);
        let back = widgets::card_at(ui, left, |ui| {
            let back = ui.button(format!("‹ {}", t!("back"))).clicked().then_some(Action::Go(tab));
            ui.add(Label::new(bold(&self.name, 20.0)).truncate());
            match found {
                Some((club, player, profile)) => {
                    widgets::scroll(ui, "about", |ui| about(ui, career.club_name(club), player, profile))
                }
                None => drop(widgets::dim_text(ui, t!("career-player-gone"))),
            }
            back
        });
        let middle = if found.is_some() { middle } else { middle.union(right) };
        widgets::titled_card(ui, middle, t!("career-seasons"), |ui| self.seasons.show(ui));
        let action = found.and_then(|found| {
            widgets::card_at(ui, right, |ui| widgets::scroll(ui, "actions", |ui| self.actions.show(ui, career, found)))
        });
        action.or(back)
    }
}

fn about(ui: &mut Ui, club: &str, player: &Player, profile: &Profile) {
    let traits = player.traits;
    ui.spacing_mut().item_spacing.y = 2.0;
    let (positions, age) = (player.plays_in_words(), player.age.unwrap_or_default());
    widgets::dim_text(ui, t!("career-player-summary", positions, age, club));
    let foot = traits.foot.label().to_lowercase();
    widgets::dim_text(ui, t!("career-player-build", height = traits.height, weight = traits.weight, foot));
    if profile.is_retiring(player) {
        widgets::warning_text(ui, t!("career-player-retiring"));
    }
    ui.add_space(8.0);
    let name_width = Attribute::ALL.map(|it| widgets::text_width(ui, it.label())).into_iter().fold(0.0, f32::max);
    for attribute in Attribute::ALL {
        let [name, bar, figure] = widgets::columns(widgets::row(ui, 22.0), 8.0, [name_width, 0.0, 20.0]);
        let value = player.attributes[attribute];
        paint_text(ui, name, Align2::LEFT_CENTER, attribute.label());
        widgets::paint_bar(ui, bar, 8.0, 1.0, theme::LINE);
        widgets::paint_bar(ui, bar, 8.0, f32::from(value) / f32::from(Attributes::MAX), theme::ACCENT);
        paint_text(ui, figure, Align2::RIGHT_CENTER, bold(value, 13.0));
    }
    ui.add_space(8.0);
    let points = player.attributes.total();
    let points = if profile.is_growing(player) {
        t!("career-points-and-potential", points, potential = profile.potential(player))
    } else {
        points.to_string()
    };
    let fitness = match (profile.injury, profile.stamina_lost()) {
        (0, 0) => percent(profile.fitness(), 0),
        (0, lost) => t!("career-fitness-and-stamina", fitness = percent(profile.fitness(), 0), lost),
        (days, _) => t!("career-injured-for", days),
    };
    let facts = [
        (t!("points"), points),
        (t!("career-ability"), decimal(ability(player), 1).to_string()),
        (t!("career-fitness"), fitness),
        (t!("career-form"), t!("career-form-out-of-ten", form = decimal(profile.form.round(), 0))),
        (t!("career-value"), profile.value(player).to_string()),
    ];
    for (name, fact) in facts {
        let row = widgets::row(ui, 22.0);
        paint_text(ui, row, Align2::LEFT_CENTER, dim(name));
        widgets::text_in(ui, row, Align2::RIGHT_CENTER, fact);
    }
}
