//! The Club form: names and colours.

use egui::{Button, Color32, Rect, Sense, Stroke, Ui, WidgetInfo, vec2};
use touchline_text::t;

use super::confirmation::Confirmation;
use super::draft::TeamDraft;
use super::fields::{self, LABEL_WIDTH};
use super::text_box::TextBox;
use super::view::View;
use crate::app::widgets::Strip;
use crate::app::{my_club, theme, widgets};
use crate::club::{Colour, Field, Kit, Pattern, Team};
use crate::store::Store;

pub fn palette() -> [(&'static str, u32); 12] {
    [
        (t!("teams-colour-white"), 0xffffff),
        (t!("teams-colour-black"), 0x11161c),
        (t!("teams-colour-red"), 0xe5484d),
        (t!("teams-colour-claret"), 0x8a1538),
        (t!("teams-colour-orange"), 0xff8a3d),
        (t!("teams-colour-yellow"), 0xf7c948),
        (t!("teams-colour-green"), 0x12805c),
        (t!("teams-colour-sky-blue"), 0x8fd3ff),
        (t!("teams-colour-blue"), 0x2f6fed),
        (t!("teams-colour-navy"), 0x14213d),
        (t!("teams-colour-purple"), 0x9b6bff),
        (t!("teams-colour-pink"), 0xf48fb1),
    ]
}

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
        if ui.place(right, fields::delete_button(t!("delete"))).clicked() {
            view.confirmation = Some(Confirmation::DeleteTeam);
        }
        ui.add_enabled_ui(draft.is_saved(), |ui| ui.place(left, Button::new(t!("teams-export"))).clicked()).inner
    })
}

fn names(ui: &mut Ui, draft: &mut TeamDraft) {
    widgets::section_heading(ui, t!("teams-club-heading"));
    let wide = (ui.available_width() - LABEL_WIDTH - 8.0).min(480.0);
    let mut line = |draft: &mut TeamDraft, field, label, width, hint, place: fn(&mut Team) -> &mut String| {
        let entry = TextBox::new(field, label, width).hint(hint);
        fields::row(ui, label, |ui| entry.text(ui, draft, place));
        under_field(ui, |ui| fields::remarks(ui, draft, |at| at == field));
    };
    line(draft, Field::Name, t!("name"), wide, "", |team| &mut team.name);
    line(draft, Field::ShortName, t!("teams-short-name"), 96.0, "", |team| &mut team.short_name);
    line(draft, Field::Coach, t!("coach"), wide, t!("teams-optional"), |team| &mut team.coach);
}

fn mine(ui: &mut Ui, draft: &TeamDraft, view: &mut View, store: &Store) {
    let mut is_mine = my_club::named(store) == Some(draft.id());
    let hint = t!("teams-my-club-hint");
    if widgets::checkbox(ui, &mut is_mine, t!("teams-my-club")).on_hover_text(hint).changed()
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
    widgets::section_heading(ui, t!("teams-kit"));
    let strip = Strip::of(&draft.team);
    let worn = draft.team.kit.unwrap_or(Kit::new(colour(strip.shirt), colour(strip.number)));
    let names = ["shirt", t!("teams-kit-shirt"), t!("teams-kit-shirt-colour")];
    colour_row(ui, draft, names, (worn, worn.shirt), |kit, colour| kit.shirt = colour);
    let mut pattern = worn.pattern;
    fields::row(ui, t!("teams-kit-pattern"), |ui| fields::keywords(ui, &mut pattern));
    if pattern != worn.pattern {
        draft.team.kit.get_or_insert(worn).pattern = pattern;
    }
    if pattern != Pattern::Plain {
        let second = worn.second.unwrap_or(colour(strip.second));
        let names = ["second", t!("teams-kit-second"), t!("teams-kit-second-colour")];
        colour_row(ui, draft, names, (worn, second), |kit, colour| kit.second = Some(colour));
    }
    let names = ["shorts", t!("teams-kit-shorts"), t!("teams-kit-shorts-colour")];
    colour_row(ui, draft, names, (worn, worn.shorts.unwrap_or(worn.shirt)), |kit, colour| kit.shorts = Some(colour));
    let names = ["number", t!("teams-kit-number"), t!("teams-kit-number-colour")];
    colour_row(ui, draft, names, (worn, worn.number), |kit, colour| kit.number = colour);
    if colour(strip.shirt) != worn.shirt {
        let note = t!("teams-kit-shirt-adjusted");
        under_field(ui, |ui| drop(widgets::warning_text(ui, note)));
    }
    if draft.team.kit.is_some_and(|kit| colour(Strip::of(&draft.team).number) != kit.number) {
        let note = t!("teams-kit-number-adjusted");
        under_field(ui, |ui| drop(widgets::warning_text(ui, note)));
    }
}

/// `part` is a key, `label` is shown, and `name` is for screen readers.
fn colour_row(
    ui: &mut Ui,
    draft: &mut TeamDraft,
    [part, label, name]: [&'static str; 3],
    (worn, current): (Kit, Colour),
    set: fn(&mut Kit, Colour),
) {
    let set_colour = |team: &mut Team, colour| set(team.kit.get_or_insert(worn), colour);
    fields::row(ui, label, |ui| {
        TextBox::new(None, name, 96.0).part(part).show(ui, draft, current.to_string(), |team, text| {
            Colour::try_from(text.to_owned()).map(|colour| set_colour(team, colour))
        });
        ui.spacing_mut().item_spacing.x = 2.0;
        for (shade, rgb) in palette() {
            if swatch(ui, &format!("{label}: {shade}"), theme::hex(rgb), colour(theme::hex(rgb)) == current) {
                set_colour(&mut draft.team, colour(theme::hex(rgb)));
                draft.typed.retain(|typed| typed.key.1 != part);
            }
        }
    });
    let refusal = draft.typed.iter().find(|typed| typed.key.1 == part).and_then(|typed| typed.refusal.clone());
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
    let counts = [
        (t!("players"), team.players.len()),
        (t!("teams-tactics"), team.tactics.len()),
        (t!("teams-strategies"), team.strategies.len()),
    ];
    for (label, count) in counts {
        ui.separator();
        egui::Sides::new().show(ui, |ui| widgets::dim_text(ui, label), |ui| ui.label(count.to_string()));
    }
}
