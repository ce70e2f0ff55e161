//! One player's card: his shirt, name, attributes and traits.

use egui::{Align, Color32, Layout, Rect, RichText, Sense, Ui, vec2};

use super::draft::Draft;
use super::entry::{Entry, whole_number};
use super::fields;
use super::question::{Part, Question};
use super::view::View;
use crate::app::screens::words::capitalised;
use crate::app::{theme, widgets};
use crate::club::{Attribute, Attributes, Field, Player, PlayerField, Team, Traits};

type TraitPlace = fn(&mut Traits) -> &mut u8;

const RATED_TRAITS: [(&str, TraitPlace); 4] = [
    ("heading", |traits| &mut traits.heading),
    ("intelligence", |traits| &mut traits.intelligence),
    ("experience", |traits| &mut traits.experience),
    ("form", |traits| &mut traits.form),
];
const FIGURE_WIDTH: f32 = 36.0;

pub fn show(ui: &mut Ui, draft: &mut Draft, view: &mut View) {
    let index = view.player;
    shirt_and_name(ui, draft, index);
    budget(ui, draft.team.players[index].attributes);
    let (rest, bottom) = fields::split_bottom(ui.available_rect_before_wrap(), theme::CONTROL_HEIGHT);
    fields::scrolled(&mut widgets::region(ui, rest, Layout::top_down(Align::Min)), "player", |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 24.0;
        for attribute in Attribute::ALL {
            let field = Field::Player(index, PlayerField::Attribute(attribute));
            let over = draft.team.players[index].attributes.total() > Attributes::BUDGET;
            let colour = if over { theme::DANGER } else { theme::ACCENT };
            rating(ui, draft, field, attribute.name(), colour, |team| &mut team.players[index].attributes[attribute]);
        }
        fields::remarks(ui, draft, |field| field == Field::Player(index, PlayerField::Total));
        ui.add_space(12.0);
        traits(ui, draft, index);
    });
    let ui = &mut widgets::region(ui, bottom, Layout::right_to_left(Align::Center));
    if ui.add(fields::danger_button("Delete player")).clicked() {
        view.question = Some(Question::Delete(Part::Player(index)));
    }
}

fn shirt_and_name(ui: &mut Ui, draft: &mut Draft, index: usize) {
    let [number_field, name_field] = [PlayerField::Number, PlayerField::Name].map(|field| Field::Player(index, field));
    let number = draft.team.players[index].number;
    ui.horizontal(|ui| {
        Entry::new(number_field, "Shirt number", 44.0).centred().show(ui, draft, number.to_string(), |team, text| {
            let wanted = whole_number(text, "the shirt number", &Player::NUMBERS)?;
            if team.renumber_player(number, wanted) {
                return Ok(());
            }
            Err(format!("{} already wears number {wanted}", team.player(wanted).map_or("", |other| &other.name)))
        });
        let name = Entry::new(name_field, "Player name", ui.available_width()).hint("Name");
        name.text(ui, draft, |team| &mut team.players[index].name);
    });
    fields::remarks(ui, draft, |field| field == number_field || field == name_field);
}

/// Stands outside the part that scrolls, so that it is always in view.
fn budget(ui: &mut Ui, attributes: Attributes) {
    let (spent, budget) = (attributes.total(), Attributes::BUDGET);
    let (text, colour) = match budget.checked_sub(spent) {
        Some(left) => (format!("{left} of {budget} points left"), theme::ACCENT),
        None => (format!("{} over the {budget} points", spent - budget), theme::DANGER),
    };
    let figure = RichText::new(text).font(theme::bold(13.0)).color(colour);
    egui::Sides::new().show(ui, |ui| widgets::section_heading(ui, "Attributes"), |ui| ui.label(figure));
}

fn traits(ui: &mut Ui, draft: &mut Draft, index: usize) {
    let field = |key| Field::Player(index, PlayerField::Trait(key));
    widgets::section_heading(ui, "Traits · cost no points");
    fields::row(ui, "Build", |ui| {
        let height = Entry::new(field("height"), "Height", 48.0);
        height.number(ui, draft, Traits::HEIGHTS, |team| &mut team.players[index].traits.height);
        widgets::dim_text(ui, "cm");
        let weight = Entry::new(field("weight"), "Weight", 48.0);
        weight.number(ui, draft, Traits::WEIGHTS, |team| &mut team.players[index].traits.weight);
        widgets::dim_text(ui, "kg");
    });
    fields::remarks(ui, draft, |at| at == field("height") || at == field("weight"));
    fields::row(ui, "Foot", |ui| fields::keywords(ui, &mut draft.team.players[index].traits.foot));
    for (key, place) in RATED_TRAITS {
        rating(ui, draft, field(key), key, theme::DIM, |team| place(&mut team.players[index].traits));
    }
}

/// A value from 0 to 10, as a bar to click and a box to type in.
fn rating(
    ui: &mut Ui,
    draft: &mut Draft,
    field: Field,
    name: &str,
    colour: Color32,
    place: impl Fn(&mut Team) -> &mut u8,
) {
    let label = capitalised(name);
    fields::row(ui, &label, |ui| {
        if pips(ui, ui.available_width() - FIGURE_WIDTH - 8.0, place(&mut draft.team), colour) {
            draft.typed.retain(|typed| typed.key.0 != Some(field));
        }
        Entry::new(field, &label, FIGURE_WIDTH).number(ui, draft, 0..=Attributes::MAX, &place);
    });
    fields::remarks(ui, draft, |at| at == field);
}

/// Returns whether the user set the value. A click on the last lit pip puts it out, which reaches 0.
fn pips(ui: &mut Ui, width: f32, value: &mut u8, colour: Color32) -> bool {
    // The keyboard has the box beside it, so the bar takes no focus.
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

pub fn paint_pips(ui: &Ui, rect: Rect, value: u8, colour: Color32) {
    let step = rect.width() / f32::from(Attributes::MAX);
    for pip in 0..Attributes::MAX {
        let corner = rect.left_center() + vec2(step * f32::from(pip), -5.0);
        let fill = if pip < value { colour } else { theme::LINE };
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(step - 3.0, 10.0)), 2, fill);
    }
}
