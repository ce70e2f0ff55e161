//! One player's card: his attributes and how they fade, or his traits.

use egui::{Color32, Popup, PopupCloseBehavior, Rect, Sense, Ui, vec2};
use touchline_text::t;

use super::confirmation::{Confirmation, Part};
use super::draft::TeamDraft;
use super::text_box::{TextBox, whole_number};
use super::view::View;
use super::{fatigue_chart, fields};
use crate::app::theme;
use crate::app::widgets::{self, bold};
use crate::club::{Attribute, Attributes, Field, Keyword, Player, PlayerField, PlayingPosition, Team, Traits, presets};

type TraitPlace = fn(&mut Traits) -> &mut u8;

const FIGURE_WIDTH: f32 = 36.0;

/// Each with its key and its label.
fn rated_traits() -> [(&'static str, &'static str, TraitPlace); 4] {
    [
        ("heading", t!("teams-trait-heading"), |traits| &mut traits.heading),
        ("intelligence", t!("teams-trait-intelligence"), |traits| &mut traits.intelligence),
        ("experience", t!("teams-trait-experience"), |traits| &mut traits.experience),
        ("form", t!("teams-trait-form"), |traits| &mut traits.form),
    ]
}

pub fn show(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let index = view.player;
    let name = egui::Label::new(bold(fields::shirt_and_name(&draft.team.players[index]), 15.0)).truncate();
    egui::Sides::new().shrink_left().show(ui, |ui| ui.add(name), |ui| positions(ui, &mut draft.team.players[index]));
    budget(ui, draft.team.players[index].attributes, &mut view.showing_traits);
    let (rest, bottom) = widgets::split_bottom(ui.available_rect_before_wrap(), theme::CONTROL_HEIGHT);
    let page = &mut widgets::top_down(ui, rest);
    if view.showing_traits {
        fields::scrolled(page, "traits", |ui| traits(ui, draft, index));
    } else {
        attributes(page, draft, index);
        fatigue_chart::show(page, draft.team.players[index].attributes);
    }
    let ui = &mut widgets::left_to_right(ui, bottom);
    preset(ui, draft, index);
    if ui.add(fields::delete_button(t!("teams-delete-player"))).clicked() {
        view.confirmation = Some(Confirmation::Delete(Part::Player(index)));
    }
}

/// A button with his own positions, which opens them laid out as on the pitch.
fn positions(ui: &mut Ui, player: &mut Player) {
    const ROWS: [&[&str]; 6] = [&["LW", "ST", "RW"], &["AM"], &["CM"], &["DM"], &["LB", "CB", "RB"], &["GK"]];
    const MOST_SHOWN: usize = 3;
    let shown = match player.plays.len() {
        0 => t!("teams-positions-none").to_owned(),
        count if count > MOST_SHOWN => {
            t!("teams-positions-and-more", position = player.plays[0].label(), count = count - 1)
        }
        _ => player.plays_in_words(),
    };
    let button = ui.button(shown).accessible_name(t!("teams-positions"));
    Popup::from_toggle_button_response(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(184.0);
        widgets::dim_text(ui, t!("teams-positions-hint"));
        for row in ROWS {
            let cells = widgets::columns(widgets::row(ui, theme::CONTROL_HEIGHT), 8.0, [56.0; 3]);
            let positions = row.iter().filter_map(|word| PlayingPosition::from_word(word));
            for (position, &cell) in positions.zip(&cells[usize::from(row.len() == 1)..]) {
                let rank = player.plays.iter().position(|&own| own == position);
                if ui.place(cell, widgets::toggle_button(position.label(), rank.is_some())).clicked() {
                    match rank {
                        Some(rank) => _ = player.plays.remove(rank),
                        None => player.plays.push(position),
                    }
                }
            }
        }
    });
}

fn attributes(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) =
        (0.0, if ui.available_height() > 420.0 { 28.0 } else { 22.0 });
    let colour =
        if draft.team.players[index].attributes.total() > Attributes::BUDGET { theme::DANGER } else { theme::ACCENT };
    let label_width = fields::widest(ui, Attribute::ALL.map(Attribute::label));
    for attribute in Attribute::ALL {
        fields::wide_row(ui, attribute.label(), label_width, |ui| {
            if pips(ui, ui.available_width() - 26.0, &mut draft.team.players[index].attributes[attribute], colour) {
                draft.forget_typed(Field::Player(index, PlayerField::Attribute(attribute)));
            }
            ui.label(bold(draft.team.players[index].attributes[attribute], 13.0));
        });
    }
    ui.add_space(12.0);
}

fn preset(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    let attributes = draft.team.players[index].attributes;
    let shown = presets()
        .into_iter()
        .find(|(_, preset)| *preset == attributes)
        .map_or(t!("teams-preset-none"), |(name, _)| name);
    let width =
        ui.available_width() - fields::button_width(ui, t!("teams-delete-player")) - ui.spacing().item_spacing.x;
    fields::drop_down(ui, t!("teams-preset"), width, shown, |ui| {
        for (name, preset) in presets() {
            if ui.selectable_value(&mut draft.team.players[index].attributes, preset, name).clicked() {
                for attribute in Attribute::ALL {
                    draft.forget_typed(Field::Player(index, PlayerField::Attribute(attribute)));
                }
            }
        }
    });
}

/// Beside the choice of page, so that it is always in view.
fn budget(ui: &mut Ui, attributes: Attributes, showing_traits: &mut bool) {
    let (spent, budget) = (attributes.total(), Attributes::BUDGET);
    let (text, colour) = match budget.checked_sub(spent) {
        Some(left) => (t!("teams-points-left", left, budget), theme::ACCENT),
        None => (t!("teams-points-over", over = spent - budget, budget), theme::DANGER),
    };
    let figure = bold(text, 13.0).color(colour);
    let pages = [(false, t!("teams-attributes")), (true, t!("teams-traits"))];
    egui::Sides::new().show(ui, |ui| widgets::segmented(ui, showing_traits, &pages), |ui| ui.label(figure));
}

fn traits(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    let field = |key| Field::Player(index, PlayerField::Trait(key));
    fields::row(ui, t!("teams-shirt-name"), |ui| {
        let name = TextBox::new(field("shirt_name"), t!("teams-shirt-name"), ui.available_width())
            .hint(t!("teams-shirt-name-hint"));
        name.text(ui, draft, |team| &mut team.players[index].shirt_name);
    });
    fields::row(ui, t!("age"), |ui| {
        let current = draft.team.players[index].age.map(|age| age.to_string()).unwrap_or_default();
        TextBox::new(field("age"), t!("age"), 48.0).centred().show(ui, draft, current, |team, text| {
            let age = (!text.trim().is_empty()).then(|| whole_number(text, t!("age"), &Player::AGES));
            age.transpose().map(|age| team.players[index].age = age)
        });
        widgets::dim_text(ui, t!("teams-age-hint"));
    });
    fields::remarks(ui, draft, |at| at == field("shirt_name") || at == field("age"));
    widgets::dim_text(ui, t!("teams-traits-are-free"));
    fields::row(ui, t!("teams-build"), |ui| {
        let height = TextBox::new(field("height"), t!("teams-height"), 48.0);
        height.number(ui, draft, Traits::HEIGHTS, |team| &mut team.players[index].traits.height);
        widgets::dim_text(ui, t!("teams-centimetres"));
        let weight = TextBox::new(field("weight"), t!("teams-weight"), 48.0);
        weight.number(ui, draft, Traits::WEIGHTS, |team| &mut team.players[index].traits.weight);
        widgets::dim_text(ui, t!("teams-kilograms"));
    });
    fields::remarks(ui, draft, |at| at == field("height") || at == field("weight"));
    fields::row(ui, t!("teams-foot"), |ui| fields::keywords(ui, &mut draft.team.players[index].traits.foot));
    for (key, label, place) in rated_traits() {
        rating(ui, draft, field(key), label, |team| place(&mut team.players[index].traits));
    }
}

/// A value from 0 to 10, as a bar to click and a box to type in.
fn rating(ui: &mut Ui, draft: &mut TeamDraft, field: Field, label: &str, place: impl Fn(&mut Team) -> &mut u8) {
    fields::row(ui, label, |ui| {
        if pips(ui, ui.available_width() - FIGURE_WIDTH - 8.0, place(&mut draft.team), theme::DIM) {
            draft.forget_typed(field);
        }
        TextBox::new(field, label, FIGURE_WIDTH).number(ui, draft, Traits::RATINGS, &place);
    });
    fields::remarks(ui, draft, |at| at == field);
}

/// Returns whether the user set the value. A click on the last lit pip puts it out, which reaches 0.
fn pips(ui: &mut Ui, width: f32, value: &mut u8, colour: Color32) -> bool {
    // The keyboard has a box for it, so the bar takes no focus.
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, ui.spacing().interact_size.y), Sense::CLICK | Sense::DRAG);
    let step = rect.width() / f32::from(Attributes::MAX);
    let pointed = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged());
    if let Some(pointer) = pointed {
        let pip = (((pointer.x - rect.left()) / step).ceil() as u8).min(Attributes::MAX);
        *value = if response.clicked() && pip == *value { pip.saturating_sub(1) } else { pip };
    }
    paint_pips(ui, rect, *value, colour);
    response.on_hover_cursor(egui::CursorIcon::PointingHand);
    pointed.is_some()
}

fn paint_pips(ui: &Ui, rect: Rect, value: u8, colour: Color32) {
    let step = rect.width() / f32::from(Attributes::MAX);
    for pip in 0..Attributes::MAX {
        let corner = rect.left_center() + vec2(step * f32::from(pip), -5.0);
        let fill = if pip < value { colour } else { theme::LINE };
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(step - 3.0, 10.0)), 2, fill);
    }
}
