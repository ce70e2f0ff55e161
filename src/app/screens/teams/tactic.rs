//! One tactic's card: its name, the selected player's place, the instructions and the takers.

use egui::{Button, Label, Ui, vec2};

use super::draft::TeamDraft;
use super::fields;
use super::player::paint_pips;
use super::text_box::TextBox;
use super::view::View;
use crate::app::screens::words::capitalised;
use crate::app::theme;
use crate::app::widgets::{self, bold, small};
use crate::club::{Attribute, Field, Keyword, Player, Position, Role, Style, TacticField};

/// In a card lower than this, a line of strengths stands for the seven bars.
const ROOM_FOR_ATTRIBUTES: f32 = 540.0;

pub fn show(ui: &mut Ui, draft: &mut TeamDraft, view: &View) {
    let index = view.tactic;
    ui.spacing_mut().item_spacing.y = 6.0;
    name(ui, draft, index);
    keeper(ui, draft, index);
    ui.separator();
    selected_player(ui, draft, index, view.position);
    ui.separator();
    instructions(ui, draft, index);
    ui.add_space(6.0);
    takers(ui, draft, index);
}

/// His three best attributes, such as `Passing 8 · Stamina 6 · Control 6`.
pub fn strengths(player: &Player) -> String {
    let mut attributes = Attribute::ALL;
    attributes.sort_by_key(|&attribute| std::cmp::Reverse(player.attributes[attribute]));
    let describe = |&each: &Attribute| format!("{} {}", capitalised(each.name()), player.attributes[each]);
    attributes.iter().take(3).map(describe).collect::<Vec<_>>().join(" · ")
}

fn name(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    let (field, name) = (Field::Tactic(index, TacticField::Name), draft.team.tactics[index].name.clone());
    fields::row(ui, "Name", |ui| {
        TextBox::new(field, "Tactic name", ui.available_width()).show(ui, draft, name.clone(), |team, text| {
            if team.rename_tactic(&name, text) {
                Ok(())
            } else {
                Err(format!("another tactic is already called {text:?}"))
            }
        })
    });
    fields::remarks(ui, draft, |at| at == field);
}

fn keeper(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    let picked = fields::players(&draft.team, |number| draft.team.tactics[index].position_of(number).is_some());
    let keeper = &mut draft.team.tactics[index].goalkeeper;
    fields::row(ui, "In goal", |ui| fields::choice(ui, "Goalkeeper", ui.available_width(), keeper, picked, "Choose…"));
    fields::remarks(ui, draft, |field| field == Field::Tactic(index, TacticField::Goalkeeper));
}

fn selected_player(ui: &mut Ui, draft: &mut TeamDraft, index: usize, place: usize) {
    let tactic = &draft.team.tactics[index];
    let Some(player) = tactic.positions.get(place).and_then(|position| draft.team.player(position.player)) else {
        widgets::dim_text(ui, "Nobody is picked yet.");
        return;
    };
    let (number, role) = (player.number, tactic.role_of(player.number).map_or("", Role::title));
    ui.horizontal(|ui| {
        let name = bold(fields::shirt_and_name(player), 15.0);
        fields::cell(ui, ui.available_width() - 80.0, |ui| ui.label(name));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| widgets::dim_text(ui, role));
    });
    if ui.clip_rect().height() >= ROOM_FOR_ATTRIBUTES {
        attributes(ui, player);
    } else {
        ui.add(Label::new(small(strengths(player))).truncate());
    }

    let field = Field::Tactic(index, TacticField::Position(place));
    ui.horizontal(|ui| {
        widgets::dim_text(ui, "x");
        TextBox::new(field, "x", 56.0)
            .number(ui, draft, Position::X, |team| &mut team.tactics[index].positions[place].x)
            .on_hover_text("From −470, the team's own left, to 470");
        widgets::dim_text(ui, "y");
        TextBox::new(field, "y", 56.0)
            .number(ui, draft, Position::Y, |team| &mut team.tactics[index].positions[place].y)
            .on_hover_text("From −700, the opponents' goal line, to 700");
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if fields::reorder_button(ui, draft, |at| at == field, Button::new("Leave out")).clicked() {
                draft.team.tactics[index].replace(number, None);
                draft.typed.clear();
            }
        });
    });
    fields::remarks(ui, draft, |at| at == field);
}

fn attributes(ui: &mut Ui, player: &Player) {
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (20.0, 1.0);
        for attribute in Attribute::ALL {
            fields::row(ui, &capitalised(attribute.name()), |ui| {
                let (_, bar) = ui.allocate_space(vec2(ui.available_width() - 28.0, 20.0));
                paint_pips(ui, bar, player.attributes[attribute], theme::ACCENT);
                ui.label(bold(player.attributes[attribute], 13.0));
            });
        }
    });
}

fn instructions(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    let tactic = &mut draft.team.tactics[index];
    widgets::section_heading(ui, "Team instructions");
    let styles = Style::WORDS.iter().map(|&(style, word)| (style, capitalised(word))).collect();
    fields::row(ui, "Style", |ui| fields::choice(ui, "Style", ui.available_width(), &mut tactic.style, styles, ""));
    fields::row(ui, "Pressing", |ui| fields::keywords(ui, &mut tactic.pressing));
    fields::row(ui, "Tackling", |ui| fields::keywords(ui, &mut tactic.tackling));
}

fn takers(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    let candidates = [vec![(None, "Whoever suits best".to_owned())], fields::players(&draft.team, |_| true)].concat();
    let takers = &mut draft.team.tactics[index].takers;
    widgets::section_heading(ui, "Takers");
    for (label, taker) in
        [("Penalties", &mut takers.penalties), ("Free kicks", &mut takers.free_kicks), ("Corners", &mut takers.corners)]
    {
        fields::row(ui, label, |ui| fields::choice(ui, label, ui.available_width(), taker, candidates.clone(), ""));
    }
}
