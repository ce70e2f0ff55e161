//! The list of teams, with New team and Delete.

use egui::{Align, Layout, Rect, Ui, vec2};

use super::draft::Draft;
use super::fields;
use super::question::{Destination, Question};
use super::view::View;
use crate::app::catalogue::Catalogue;
use crate::app::widgets::Strip;
use crate::app::{theme, widgets};

const ROW_HEIGHT: f32 = 34.0;

/// Returns where the user asked to go.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    catalogue: &Catalogue,
    draft: Option<&Draft>,
    view: &mut View,
) -> Option<Destination> {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
    let (names, buttons) = fields::split_bottom(rect.shrink(8.0), theme::CONTROL_HEIGHT);
    let (heading, names) = fields::split_top(names, 24.0);
    let mut destination = None;

    let heading = heading.translate(vec2(8.0, 4.0));
    widgets::section_heading(&mut widgets::region(ui, heading, Layout::left_to_right(Align::Center)), "Teams");
    fields::scrolled(&mut widgets::region(ui, names, Layout::top_down(Align::Min)), "teams", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (id, stored) in catalogue.teams() {
            let open = draft.is_some_and(|draft| draft.id() == *id);
            let row = fields::list_row(ui, &stored.name, ROW_HEIGHT, open);
            if open && std::mem::take(&mut view.scroll_to_team) {
                row.scroll_to_me(None);
            }
            if ui.is_rect_visible(row.rect) {
                ui.painter().circle_filled(row.rect.left_center() + vec2(16.0, 0.0), 7.0, Strip::of(stored).on_panel());
                let font = if open { theme::bold(13.0) } else { theme::regular(13.0) };
                let place = row.rect.shrink(4.0).with_min_x(row.rect.left() + 32.0);
                fields::paint_line(ui, place, &stored.name, font, theme::TEXT);
            }
            if row.clicked() && !open {
                destination = Some(Destination::Team(*id));
            }
        }
    });

    let ui = &mut widgets::region(ui, buttons, Layout::left_to_right(Align::Center));
    let new = if draft.is_some() { widgets::secondary_button("New team") } else { widgets::primary_button("New team") };
    if ui.add(new.min_size(vec2(104.0, 0.0))).clicked() {
        destination = Some(Destination::NewTeam);
    }
    let delete = fields::danger_button("Delete").min_size(vec2(ui.available_width(), 0.0));
    if ui.add_enabled(draft.is_some(), delete).clicked() {
        view.question = Some(Question::DeleteTeam);
    }
    destination
}
