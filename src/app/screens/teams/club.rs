//! The Club form: names and colours.

use egui::{Button, Color32, Rect, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::confirmation::Confirmation;
use super::draft::TeamDraft;
use super::fields::{self, LABEL_WIDTH};
use super::text_box::TextBox;
use super::view::View;
use crate::app::widgets::Strip;
use crate::app::{my_club, theme, widgets};
use crate::club::{Colour, Field, Kit, Pattern, Team};
use crate::store::Store;

pub const PALETTE: [(&str, u32); 12] = [
    ("white", 0xffffff),
    ("black", 0x11161c),
    ("red", 0xe5484d),
    ("claret", 0x8a1538),
    ("orange", 0xff8a3d),
    ("yellow", 0xf7c948),
    ("green", 0x12805c),
    ("sky blue", 0x8fd3ff),
    ("blue", 0x2f6fed),
    ("navy", 0x14213d),
    ("purple", 0x9b6bff),
    ("pink", 0xf48fb1),
];

/// Returns whether the user asked to export the team.
pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View, store: &Store) -> bool {
    let (form, preview) = widgets::split_right(rect, (rect.width() - 580.0).clamp(200.0, fields::SIDE_CARD_WIDTH));
    widgets::card_at(ui, form, |ui| {
        fields::scrolled(ui, "club", |ui| {
            names(ui, draft);
            under_field(ui, |ui| mine(ui, draft, view, store));
            ui.add_space(16.0);
            kit(ui, draft);
        });
    });
    widgets::card_at(ui, preview, |ui| {
        summary(ui, &draft.team);
        let [left, right] =
            widgets::columns(widgets::split_bottom(ui.max_rect(), theme::CONTROL_HEIGHT).1, 4.0, [0.0; 2]);
        if ui.place(right, fields::delete_button("Delete")).clicked() {
            view.confirmation = Some(Confirmation::DeleteTeam);
        }
        ui.add_enabled_ui(draft.is_saved(), |ui| ui.place(left, Button::new("Export…")).clicked()).inner
    })
}

fn names(ui: &mut Ui, draft: &mut TeamDraft) {
    widgets::section_heading(ui, "The club");
    let wide = (ui.available_width() - LABEL_WIDTH - 8.0).min(480.0);
    let mut line = |draft: &mut TeamDraft, field, label, width, hint, place: fn(&mut Team) -> &mut String| {
        let entry = TextBox::new(field, label, width).hint(hint);
        fields::row(ui, label, |ui| entry.text(ui, draft, place));
        under_field(ui, |ui| fields::remarks(ui, draft, |at| at == field));
    };
    line(draft, Field::Name, "Name", wide, "", |team| &mut team.name);
    line(draft, Field::ShortName, "Short name", 96.0, "", |team| &mut team.short_name);
    line(draft, Field::Coach, "Coach", wide, "Optional", |team| &mut team.coach);
}

fn mine(ui: &mut Ui, draft: &TeamDraft, view: &mut View, store: &Store) {
    let mut is_mine = my_club::named(store) == Some(draft.id());
    let hint = "It is offered first everywhere, and the orders and the advice in its matches are for it";
    if widgets::checkbox(ui, &mut is_mine, "This is my club").on_hover_text(hint).changed()
        && let Err(error) = my_club::name(store, is_mine.then_some(draft.id()))
    {
        view.confirmation = Some(Confirmation::Failed(error.to_string()));
    }
}

fn under_field(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let margin = egui::Margin { left: LABEL_WIDTH as i8 + 8, ..egui::Margin::ZERO };
    egui::Frame::new().inner_margin(margin).show(ui, contents);
}

fn kit(ui: &mut Ui, draft: &mut TeamDraft) {
    widgets::section_heading(ui, "Kit");
    let strip = Strip::of(&draft.team);
    let worn = draft.team.kit.unwrap_or(Kit::new(colour(strip.shirt), colour(strip.number)));
    colour_row(ui, draft, "Shirt", (worn, worn.shirt), |kit, colour| kit.shirt = colour);
    let mut pattern = worn.pattern;
    fields::row(ui, "Pattern", |ui| fields::keywords(ui, &mut pattern));
    if pattern != worn.pattern {
        draft.team.kit.get_or_insert(worn).pattern = pattern;
    }
    if pattern != Pattern::Plain {
        let second = worn.second.unwrap_or(colour(strip.second));
        colour_row(ui, draft, "Second", (worn, second), |kit, colour| kit.second = Some(colour));
    }
    colour_row(ui, draft, "Shorts", (worn, worn.shorts.unwrap_or(worn.shirt)), |kit, colour| kit.shorts = Some(colour));
    colour_row(ui, draft, "Number", (worn, worn.number), |kit, colour| kit.number = colour);
    if colour(strip.shirt) != worn.shirt {
        let note = "That shirt would be lost on the grass, so it is worn darker or lighter.";
        under_field(ui, |ui| drop(widgets::warning_text(ui, note)));
    }
    if draft.team.kit.is_some_and(|kit| colour(Strip::of(&draft.team).number) != kit.number) {
        let note = "That number would not show on that shirt, so a plain one is worn.";
        under_field(ui, |ui| drop(widgets::warning_text(ui, note)));
    }
}

fn colour_row(
    ui: &mut Ui,
    draft: &mut TeamDraft,
    label: &str,
    (worn, current): (Kit, Colour),
    set: fn(&mut Kit, Colour),
) {
    let name = format!("{label} colour");
    let set_colour = |team: &mut Team, colour| set(team.kit.get_or_insert(worn), colour);
    fields::row(ui, label, |ui| {
        TextBox::new(None, &name, 96.0).show(ui, draft, current.to_string(), |team, text| {
            Colour::try_from(text.to_owned()).map(|colour| set_colour(team, colour))
        });
        ui.spacing_mut().item_spacing.x = 2.0;
        for (shade, rgb) in PALETTE {
            if swatch(ui, &format!("{label}: {shade}"), theme::hex(rgb), colour(theme::hex(rgb)) == current) {
                set_colour(&mut draft.team, colour(theme::hex(rgb)));
                draft.typed.retain(|typed| typed.key.1 != name);
            }
        }
    });
    let refusal = draft.typed.iter().find(|typed| typed.key.1 == name).and_then(|typed| typed.refusal.clone());
    under_field(ui, |ui| drop(refusal.map(|refusal| widgets::error_text(ui, refusal))));
}

pub fn swatch(ui: &mut Ui, label: &str, fill: Color32, selected: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(26.0, 26.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, selected, label));
    ui.painter().circle(rect.center(), 9.0, fill, Stroke::new(1.0, theme::DIM.gamma_multiply(0.5)));
    if selected || response.hovered() || response.has_focus() {
        ui.painter().circle_stroke(rect.center(), 12.0, (1.5, if selected { theme::ACCENT } else { theme::DIM }));
    }
    response.on_hover_text(label).clicked()
}

pub fn colour(colour: Color32) -> Colour {
    Colour([colour.r(), colour.g(), colour.b()])
}

fn summary(ui: &mut Ui, team: &Team) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ui.available_width().min(220.0)));
    super::kit_picture::paint(ui, rect, team);
    let counts =
        [("Players", team.players.len()), ("Tactics", team.tactics.len()), ("Strategies", team.strategies.len())];
    for (label, count) in counts {
        ui.separator();
        egui::Sides::new().show(ui, |ui| widgets::dim_text(ui, label), |ui| ui.label(count.to_string()));
    }
}
